"""What a bot does with its turn, a scene for each habit."""

import pytest

from delve.games.multiverse.combat.endings import Retreat
from delve.games.multiverse.combat.humanoid import Door, Drag, Flee, Yield
from delve.games.multiverse.combat.movement import Move
from delve.games.multiverse.combat.reactions import DeclineReaction, React
from delve.games.multiverse.combat.rounds import Pass
from delve.games.multiverse.combat.standing_orders import SetSurge
from delve.games.multiverse.combat.talents import Use
from delve.games.multiverse.map import grid
from delve.games.multiverse.stats import modifiers
from delve.kernel.prompts import Answer
from tests.multiverse.kit import CONTENT, Fight, Placed, adding, brumtha, creature, guard, hero, scene, talent

NOBODY: frozenset[str] = frozenset()
archer = creature("archer", gear=["bow"])
coward = creature("coward", nerve=50)
ilsabet, odrun, ez = (CONTENT.heroes[name] for name in ("ilsabet", "odrun", "ez"))


def advice(fight: Fight, letter: str) -> Answer | None:
    fight.turn(letter)
    return fight.game.bot(fight.state, fight.prompt, NOBODY)


def play_turn(fight: Fight, letter: str, die: int = 2) -> list[Answer]:
    """The bot's answers in one turn. Every die shows this face, or its highest, and nobody reacts."""
    fight.turn(letter)
    said, now = [], fight.world.round
    while fight.world.active == fight.ids[letter] and fight.world.round == now and fight.asked[1] != "ending":
        if roll := fight.prompt.roll:
            fight.roll(*(min(die, sides) for sides in roll.sides))
        elif fight.asked[1] == "react":
            fight.say(DeclineReaction())
        else:
            said.append(fight.game.bot(fight.state, fight.prompt, NOBODY))
            fight.say(said[-1])
    return said


def talents_used(said: list[Answer]) -> list[str]:
    return [answer.deed.talent for answer in said if isinstance(answer, Use)]


def past_waiting(fight: Fight) -> Fight:
    fight.next_round()
    fight.next_round()
    return fight


def test_it_gangs_up_on_the_foe_whom_a_friend_has_engaged():
    fight = scene("A . . g . . B h")
    play_turn(fight, "g")
    assert fight.at("g") == (5, 0)
    assert "vulnerable" in fight.states("B")


def test_it_finishes_the_wounded_first():
    fight = scene("A g B")
    fight.set("B", hits=4)
    assert advice(fight, "g") == fight.deed("strike", "B", "sword")


def test_it_goes_where_it_is_going_in_one_move():
    fight = past_waiting(scene("g . . . . . . . A"))
    assert play_turn(fight, "g") == [Move(7), fight.deed("strike", "A", "sword")]


def test_it_waits_out_of_range_for_a_charge_but_not_for_ever():
    fight = scene("g . . . . . . . . . . . A")
    assert play_turn(fight, "g") == [Move(2), Pass()]
    assert play_turn(fight, "g") == [Pass()]
    play_turn(fight, "g")
    assert fight["g"].distance(fight["A"]) <= 4


def test_it_does_not_wait_to_be_shot():
    fight = scene("g . . . . . . . A", A=hero(gear=["bow"]))
    assert talents_used(play_turn(fight, "g")) == ["strike"]


def test_an_archer_under_fire_gets_behind_cover():
    fight = scene(
        """
        . . = . . . . . A
        g . . . . . . . .
        """,
        g=archer,
        A=hero(gear=["bow"], agility=4),
    )
    assert talents_used(play_turn(fight, "g")) == ["strike", "strike"]
    assert modifiers.has_cover(fight.world.ground, fight["g"], fight["A"])


def test_an_archer_steps_away_from_a_guard_before_shooting():
    fight = scene(". . A g", A=hero(gear=["bow"]), g=guard)
    fight.do("g", Pass())
    assert play_turn(fight, "A")[:2] == [Move(1, "step"), fight.deed("strike", "g", "bow")]


def test_it_opens_a_door_to_get_at_a_foe():
    fight = scene("g + . A")
    assert play_turn(fight, "g") == [Door(1), Move(2), fight.deed("strike", "A", "sword")]


def test_it_shuts_a_door_behind_it_as_it_runs():
    fight = scene("A . . g ' . . . . . . . . . >", g=coward)
    fight.set("g", hits=2)
    assert play_turn(fight, "g") == [Move(5), Door(4), Move(9)]


def test_it_stays_behind_its_barricade_until_a_foe_comes_near():
    cast = {"x": CONTENT.creatures["barricade"], "A": hero(gear=["bow"])}
    assert advice(scene("g x . . . . A", **cast), "g") == Pass()
    assert isinstance(advice(scene("g x . . A", **cast), "g"), Move)


def test_it_goes_round_a_foe_to_push_it_over_the_edge():
    fight = scene(
        """
        . . . . .
        . . A ! !
        . g . . .
        """,
        g=creature(might=4, talents=["shove"]),
    )
    assert play_turn(fight, "g")[:2] == [Move(grid.at(1, 1), "step"), fight.deed("shove", "A")]


def test_a_wizard_spends_essence_on_a_row_of_foes_but_not_through_a_friend():
    row = {"A": hero(knowledge=5, endurance=3, talents=["lightning_bolt", "ember"], gear=[])}
    assert talents_used([advice(scene("A . . g h i", **row), "A")]) == ["lightning_bolt"]
    assert talents_used([advice(scene("A B C D . g", **row | {"g": creature(hits=90)}), "A")]) == ["ember"]


def test_a_wizard_puts_a_crowd_to_sleep():
    brute = creature(might=5, hits=60)
    fight = scene(
        """
        A . . . . g h
        . . . . . i j
        """,
        A=hero(knowledge=5, talents=["slumber", "ember"], gear=[]),
        **dict.fromkeys("ghij", brute),
    )
    assert "slumber" in talents_used(play_turn(fight, "A"))


def test_a_caster_steps_off_dead_magic_to_cast():
    fight = scene("A . . . . g", A=hero(knowledge=5, talents=["ember"], gear=[]), g=archer)
    fight.world.terrain = fight.world.chart = ("%.....",)
    assert talents_used(play_turn(fight, "A")) == ["ember", "ember"]


def test_a_priest_walks_over_to_heal_the_dying():
    fight = scene("A . . . . . B g", A=odrun)
    fight.set("B", hits=0)
    assert talents_used(play_turn(fight, "A")) == ["cure_wounds"]
    assert fight["B"].hits > 0


@pytest.mark.parametrize(("hits", "spends"), [(60, True), (6, False)])
def test_flasks_and_sacrifices_are_kept_when_the_fight_is_won(hits, spends):
    fight = scene(
        """
        A . . g
        B . . h
        """,
        A=ez,
        B=ilsabet,
        **dict.fromkeys("gh", creature(might=4, hits=hits)),
    )
    said = [*play_turn(fight, "A"), *play_turn(fight, "B")]
    dear = [
        answer
        for answer in said
        if isinstance(answer, Use) and (answer.deed.sacrifice or answer.deed.item == "fire_flask")
    ]
    assert bool(dear) == spends


def test_a_guard_keeps_its_last_action_for_a_casters_spell():
    fight = scene("g A", g=guard, A=hero(talents=["ember"], gear=[], might=1, hits=40))
    assert play_turn(fight, "g")[2:] == [Pass()]
    fight.use("A", "ember", "g")
    assert isinstance(fight.game.bot(fight.state, fight.prompt, NOBODY), React)


def test_a_guard_uses_every_action_on_a_foe_who_will_not_provoke():
    assert talents_used(play_turn(scene("g A", g=guard), "g")) == ["strike"] * 3


@pytest.mark.parametrize(("hits", "saves"), [(20, False), (5, True)])
def test_heroic_save_is_for_a_blow_that_matters(hits, saves):
    fight = scene("g A")
    fight.set("A", hits=hits)
    fight.strike("g", "A", [15])
    assert isinstance(fight.game.bot(fight.state, fight.prompt, NOBODY), React) == saves


def test_the_badly_hurt_run_from_a_losing_fight():
    fight = scene("> . . g . A", g=coward)
    fight.set("g", hits=3)
    assert play_turn(fight, "g") == [Move(0), Flee()]


def test_the_badly_hurt_stay_while_their_side_is_winning():
    fight = scene("> h i g A", g=coward)
    fight.set("g", hits=3)
    assert advice(fight, "g") == fight.deed("strike", "A", "sword")


def test_the_surrounded_surrender():
    fight = scene("> A g B", g=coward)
    fight.set("g", hits=3)
    assert advice(fight, "g") == Yield()


def test_a_beaten_party_retreats_and_drags_its_fallen():
    fight = scene("> . A B . . g h", **dict.fromkeys("gh", creature(might=5, hits=50)))
    morale = next(prompt for prompt in fight.prompts if prompt.kind == "morale")
    assert fight.game.bot(fight.state, morale, NOBODY) is None
    fight.set("B", hits=0)
    fight.give("B", "unconscious")
    assert fight.game.bot(fight.state, morale, NOBODY) == Retreat(True)
    fight.say(Retreat(True))
    assert play_turn(fight, "A") == [Drag(fight.ids["B"]), Move(0), Flee()]
    assert fight["B"].fate == "fled"


def orders(fight: Fight, people: frozenset[str] = NOBODY) -> Answer | None:
    prompt = next(prompt for prompt in fight.prompts if (prompt.role, prompt.kind) == ("p1", "orders"))
    return fight.game.bot(fight.state, prompt, people)


def test_a_hero_surges_to_finish_a_foe_and_then_stops():
    fight = scene("A g . . . . h")
    fight.turn("A")
    assert orders(fight) is None
    fight.set("g", hits=2)
    assert orders(fight, people=frozenset({"p1"})) is None
    assert orders(fight) == SetSurge(fight.ids["A"])
    fight.say(SetSurge(fight.ids["A"]))
    assert orders(fight) is None
    fight.next_round()
    assert fight.world.stage == "surge"
    fight.strike("A", "g", [15, 4])
    assert orders(fight) == SetSurge(fight.ids["A"])


def test_a_heros_bot_does_just_the_same_whatever_is_hidden():
    lurker = Placed(creature(), hidden=True)
    plain, ambushed = scene("A . . . . . . . g"), scene("A . . . . . . . g h", h=lurker)
    assert advice(past_waiting(plain), "A") == advice(past_waiting(ambushed), "A")


def test_it_plays_a_talent_that_it_has_never_met():
    hex_ = talent("hex", target="foe", range=5, effect={"success": [{"do": "state", "state": "immobilized"}]})
    fight = scene("g . . A", adding(hex_), g=creature(talents=["hex"]))
    assert talents_used(play_turn(fight, "g")) == ["hex", "strike"]


@pytest.mark.parametrize(
    ("helper", "remedy"),
    [(hero(talents=["cleanse"]), "cleanse"), (hero(gear=["sword", "smelling_salts"]), "wave_smelling_salts")],
)
def test_it_frees_a_friend_who_cannot_act(helper, remedy):
    fight = scene("A B g", A=helper, B=brumtha, g=creature(hits=90))
    fight.give("B", "immobilized", rounds=3)
    assert remedy in talents_used(play_turn(fight, "A"))
    assert "immobilized" not in fight.states("B")


def test_it_draws_on_its_reserves_when_essence_runs_low():
    for essence, used in ((1, ["deep_reserves"]), (3, [])):
        fight = scene(f"A{' .' * 16} g", A=hero(talents=["deep_reserves"], endurance=4, level=3), g=creature(hits=60))
        past_waiting(fight).set("A", essence=essence, heroics=1)
        assert talents_used(play_turn(fight, "A")) == used
