import pytest

from delve.games.multiverse.combat.humanoid import Drench, DropProne, Escape, Hide, LetGo, RollOut, Rouse, Seek, StandUp
from delve.games.multiverse.combat.movement import Move
from delve.games.multiverse.combat.reactions import DeclineReaction
from delve.games.multiverse.combat.rounds import Go, Pass
from delve.games.multiverse.combat.talents import Use
from delve.games.multiverse.map import grid
from delve.games.multiverse.model.events import Damaged
from delve.games.multiverse.referee.combat_tools import Give, Remove
from tests.multiverse.kit import adding, creature, guard, hero, scene, talent


def last_round_of(fight, letter, state):
    while state in fight.states(letter):
        assert fight.world.round < 20
        fight.next_round()
    return fight.world.round - 1


@pytest.mark.rule("M27")
@pytest.mark.parametrize(("first", "second", "last"), [(2, 6, 6), (6, 2, 6), (1, 1, 1), (2, 2, 2)])
def test_a_state_is_held_once_and_the_longer_duration_stands(first, second, last):
    fight = scene("A g")
    fight.give("g", "slowed", first)
    fight.give("g", "slowed", second)
    assert (len(fight["g"].conditions), last_round_of(fight, "g", "slowed")) == (1, last)


@pytest.mark.rule("M27")
def test_the_longer_duration_is_the_one_that_ends_later():
    fight = scene("A g")
    fight.give("g", "slowed", 3)
    fight.next_round()
    fight.next_round()
    fight.give("g", "slowed", 2)
    assert last_round_of(fight, "g", "slowed") == 4


@pytest.mark.rule("M27", "M42")
@pytest.mark.parametrize(("die", "last"), [(15, 2), (20, 6)], ids=["the next round", "a minute"])
def test_a_ghouls_touch_ends_on_time_though_the_ghoul_is_gone(die, last):
    fight = scene("g A . h", g=creature("ghoul", gear=["ghouls_claws"]))
    fight.set("A", heroics=0)
    fight.strike("g", "A", [die, 1])
    fight.set("g", hits=0)
    assert fight.states("A") == {"immobilized", "vulnerable"}
    assert (last_round_of(fight, "A", "immobilized"), fight.states("A")) == (last, set())


@pytest.mark.rule("M27", "M28")
def test_a_nested_state_counts_once_and_lasts_until_its_last_cause_ends():
    fight = scene("A g")
    fight.give("g", "blinded", 1)
    fight.give("g", "hampered", 3)
    assert fight.defenses("g") == (10, 10, 10, 10)
    assert (last_round_of(fight, "g", "vulnerable"), fight.defenses("g")) == (3, (12, 12, 12, 12))


@pytest.mark.rule("M28")
def test_being_outnumbered_as_well_makes_nobody_more_vulnerable():
    fight = scene("A g B")
    fight.give("g", "prone")
    assert fight.defenses("g") == (10, 10, 10, 10)


@pytest.mark.rule("M28")
@pytest.mark.parametrize("drawing", [". A g", ". A g B"], ids=["by a state", "outnumbered"])
def test_the_vulnerable_have_no_reactions(drawing):
    fight = scene(drawing, g=guard)
    if "B" not in drawing:
        fight.give("g", "vulnerable")
    fight.move("A", 0, 0)
    assert (fight.asked, fight.at("A")) == (("A", "turn"), (0, 0))


@pytest.mark.rule("M29")
def test_the_prone_crawl_at_half_speed_or_step_to_stand():
    fight = scene("A . . . . . g")
    fight.do("A", DropProne())
    assert fight.states("A") == {"prone", "vulnerable"}
    fight.refuses(Move(grid.at(1, 0), "step"), "stand up first")
    fight.set("A", actions=4)
    fight.move("A", 3, 0)
    assert fight["A"].actions == 2
    fight.say(StandUp())
    assert (fight["A"].actions, fight.at("A"), fight.states("A")) == (1, (3, 0), set())


@pytest.mark.rule("M29")
def test_crawling_away_is_as_risky_as_any_stride():
    fight = scene(". A g", g=guard)
    fight.give("A", "prone")
    fight.move("A", 0, 0)
    assert fight.asked == ("g", "react")


@pytest.mark.rule("M27", "M30")
def test_the_unconscious_are_twelve_easier_to_hit_and_wake_prone():
    fight = scene("A B . g")
    fight.give("A", "unconscious", 1)
    assert (fight.states("A"), fight.defenses("A")) == ({"unconscious", "prone", "vulnerable"}, (0, 0, 0, 0))
    fight.say(Pass())
    assert (fight.asked, fight.offered(Go)) == (("B", "turn"), [])
    fight.next_round()
    assert fight.states("A") == {"prone", "vulnerable"}


@pytest.mark.rule("M30", "M32", "M42")
@pytest.mark.parametrize(("state", "sees"), [("unconscious", False), ("blinded", False), ("immobilized", True)])
def test_the_unconscious_and_blinded_see_nothing_but_the_immobilized_do(state, sees):
    fight = scene("B # A . g")
    fight.give("A", state)
    assert (fight.ids["g"] in [actor.id for actor in fight.view().actors]) == sees


@pytest.mark.rule("M31")
def test_damage_wakes_a_sleeper():
    fight = scene("A g")
    fight.give("g", "asleep")
    assert fight.states("g") == {"asleep", "unconscious", "prone", "vulnerable"}
    fight.strike("A", "g", [2, 1])
    assert fight.states("g") == {"prone", "vulnerable"}


@pytest.mark.rule("M31")
def test_an_interact_rouses_a_sleeper_within_reach():
    fight = scene("A B C . g")
    fight.give("B", "asleep")
    fight.give("C", "asleep")
    fight.turn("A")
    fight.refuses(Rouse(fight.ids["C"]))
    fight.say(Rouse(fight.ids["B"]))
    assert (fight.states("B"), fight["A"].actions) == ({"prone", "vulnerable"}, 2)


SHOUT = talent("shout", effect={"success": [{"do": "end", "state": "slowed"}]}, elements=["loud"])


@pytest.mark.rule("M31", "M32")
def test_a_loud_noise_wakes_those_nearby_who_can_hear():
    fight = scene("A d . . . . g h", adding(SHOUT), A=hero(talents=["shout"]))
    fight.turn("A")
    fight.give("d", "deafened")
    for letter in "dgh":
        fight.give(letter, "asleep")
    fight.use("A", "shout")
    assert ["asleep" in fight.states(letter) for letter in "dgh"] == [True, False, True]


@pytest.mark.rule("M27", "M31")
def test_waking_leaves_an_unconscious_state_that_has_another_cause():
    fight = scene("A g")
    fight.give("g", "unconscious")
    fight.give("g", "asleep")
    fight.strike("A", "g", [2, 1])
    assert fight.states("g") == {"unconscious", "prone", "vulnerable"}


@pytest.mark.rule("M32")
@pytest.mark.parametrize(("state", "modifiers"), [("blinded", [1, 1]), ("deafened", [3, 5])])
def test_lost_senses_hinder_seeking_and_attacking(state, modifiers):
    fight = scene("A g", A=hero(might=5, awareness=5))
    fight.give("A", state)
    fight.do("A", Seek(), [10])
    fight.strike("A", "g", [2])
    assert [roll.modifier for roll in fight.rolls] == modifiers
    assert ("vulnerable" in fight.states("A")) == (state == "blinded")


@pytest.mark.rule("M32")
def test_the_blinded_shoot_and_cast_at_nobody_else():
    fight = scene("B A g", A=hero(gear=["bow", "sword"], talents=["zap", "salve"]))
    fight.give("A", "blinded")
    fight.turn("A")
    blows = {fight.deed("strike", "g", weapon) for weapon in ("sword", "unarmed")}
    assert set(fight.offered(Use)) == {*blows, fight.deed("salve", "A")}
    fight.refuses(fight.deed("zap", "g"), "Blinded")


@pytest.mark.rule("M33", "M34", "M43")
@pytest.mark.parametrize(
    ("state", "sides", "element"), [("burning", 6, "fire"), ("rimed", 4, "cold"), ("shocked", 4, "electricity")]
)
def test_flames_frost_and_lightning_hurt_at_the_end_of_each_of_their_rounds(state, sides, element):
    fight = scene("A . g")
    fight.give("g", state, 2)
    for _ in range(2):
        assert "vulnerable" in fight.states("g")
        fight.next_round()
        assert (fight.prompt.roll.sides, fight.state.stack[-1].blow.elements) == ((sides,), (element,))
        fight.roll(3)
    fight.next_round()
    assert [(dealt.amount, dealt.type) for dealt in fight.told(Damaged)] == [(3, element)] * 2
    assert (fight.world.round, fight.states("g")) == (4, set())


@pytest.mark.rule("M33")
def test_water_puts_out_flames_and_keeps_them_off():
    fight = scene("A ~ . g")
    fight.give("A", "burning")
    fight.move("A", 1, 0, "step")
    assert fight.states("A") == set()
    fight.give("A", "burning")
    assert fight.states("A") == set()


@pytest.mark.rule("M33")
def test_flames_are_rolled_out_by_going_prone_and_three_interacts():
    fight = scene("A . g")
    fight.give("A", "burning")
    fight.turn("A")
    fight.refuses(RollOut(), "Prone first")
    for answer in (DropProne(), RollOut(), RollOut()):
        fight.say(answer)
    assert "burning" in fight.states("A")
    fight.say(RollOut())
    assert (fight.states("A"), fight["A"].hits, fight.world.round) == ({"prone", "vulnerable"}, 20, 2)


@pytest.mark.rule("M33")
@pytest.mark.parametrize(
    ("size", "width", "liters"),
    [("small", 1, 6), ("medium", 1, 6), ("large", 2, 12), ("huge", 3, 24), ("gargantuan", 4, 60)],
)
def test_drenching_takes_more_water_the_larger_the_creature(size, width, liters):
    drawing = "\n".join(f"{'.' if y else 'A'}{' g' * width}" for y in range(width))
    fight = scene(drawing, A=hero(gear=["bucket"] * (liters // 6 - 1)), g=creature(size=size))
    fight.give("g", "burning")
    fight.turn("A")
    fight.refuses(Drench(fight.ids["g"]), f"takes {liters} liters")
    fight.say(Give(fight.ids["A"], "bucket"))
    fight.say(Drench(fight.ids["g"]))
    assert (fight.states("g"), fight["A"].actions, {gear.left for gear in fight["A"].gear}) == (set(), 2, {0})


@pytest.mark.rule("M34")
def test_the_rimed_can_only_escape_and_by_might():
    fight = scene("A g .", g=creature(might=1, agility=5))
    fight.give("g", "rimed")
    assert fight.states("g") == {"rimed", "immobilized", "vulnerable"}
    assert [option.answer for option in fight.prompt.open_options] == [Escape(), Pass()]
    fight.refuses(Move(grid.at(2, 0), "step"), "Escape is the only action")
    fight.say(Escape(), [10])
    assert "rimed" in fight.states("g")
    fight.say(Escape(), [11])
    assert (fight.states("g"), fight["g"].actions) == (set(), 1)


@pytest.mark.rule("M34", "M37")
@pytest.mark.parametrize("pair", ["burning rimed", "rimed burning", "hastened slowed", "slowed hastened"])
def test_opposites_end_each_other_and_leave_neither(pair):
    fight = scene("A g")
    for state in pair.split():
        fight.give("g", state)
    assert fight.states("g") == set()


@pytest.mark.rule("M42")
def test_the_immobilized_get_no_turn():
    fight = scene("A g")
    fight.give("g", "immobilized")
    assert (fight.asked, fight.states("g")) == (("A", "turn"), {"immobilized", "vulnerable"})
    fight.next_round()
    assert (fight.world.round, fight.asked) == (2, ("A", "turn"))


def grabbed(**fields):
    fight = scene(". . g A . . . h", g=creature(talents=["grip"]), A=hero(talents=["heave"], **fields))
    fight.use("g", "grip", "A")
    assert fight.states("A") == {"grabbed", "vulnerable"}
    return fight


@pytest.mark.rule("M40")
@pytest.mark.parametrize("gait", ["stride", "step", "swim", "jump"])
def test_the_grabbed_cannot_move(gait):
    fight = grabbed()
    fight.turn("A")
    fight.refuses(Move(grid.at(4, 0), gait), "Grabbed")


@pytest.mark.rule("M40")
@pytest.mark.parametrize(("die", "free"), [(9, False), (10, True)])
def test_an_escape_must_reach_the_grips_mark(die, free):
    fight = grabbed(agility=4)
    fight.do("A", Escape(), [die])
    assert (fight.rolls[-1].mark, fight.states("A") == set()) == (14, free)


ENDS_A_GRIP = {
    "walks off": lambda fight: fight.move("g", 1, 0),
    "is pushed off": lambda fight: fight.use("A", "heave", "g"),
    "lets go": lambda fight: fight.say(LetGo()),
    "faints": lambda fight: fight.give("g", "unconscious"),
    "sleeps": lambda fight: fight.give("g", "asleep"),
    "is immobilized": lambda fight: fight.give("g", "immobilized"),
    "is rimed": lambda fight: fight.give("g", "rimed"),
    "dies": lambda fight: fight.set("g", hits=0),
    "flees": lambda fight: fight.say(Remove(fight.ids["g"])),
}


@pytest.mark.rule("M40")
@pytest.mark.parametrize("how", ENDS_A_GRIP)
def test_a_grip_ends_when_the_grabber(how):
    fight = grabbed()
    ENDS_A_GRIP[how](fight)
    assert fight.states("A") == set()


@pytest.mark.rule("M40")
def test_teleporting_ends_a_grip_and_risks_nothing():
    blinker = creature(speeds={"land": 4, "teleport": 3})
    fight = scene("A g . . .", A=hero(talents=["grip", "opportunity_strike"]), g=blinker)
    fight.use("A", "grip", "g")
    fight.move("g", 4, 0, "teleport")
    assert (fight.at("g"), fight.states("g"), fight.asked) == ((4, 0), set(), ("g", "turn"))


@pytest.mark.rule("M41")
@pytest.mark.parametrize(
    ("element", "stays"), [("attack", False), ("risky", False), ("vocal", False), ("loud", False), ("arcane", True)]
)
def test_hidden_ends_after_an_attack_or_anything_risky_vocal_or_loud(element, stays):
    fidget = talent("fidget", effect={"success": [{"do": "end", "state": "slowed"}]}, elements=[element])
    fight = scene("= A . g", adding(fidget), A=hero(talents=["fidget"]))
    fight.do("A", Hide(), [15])
    fight.use("A", "fidget")
    assert ("hidden" in fight.states("A")) == stays


@pytest.mark.rule("M41")
@pytest.mark.parametrize(("die", "seen"), [(9, True), (10, False)])
def test_nobody_can_aim_at_the_hidden(die, seen):
    fight = scene("= A . g", g=creature(gear=["bow"]))
    fight.do("A", Hide(), [die])
    fight.turn("g")
    assert (fight.deed("strike", "A", "bow") in fight.offered(Use)) == seen


@pytest.mark.rule("M43")
def test_the_shocked_cannot_stride_and_their_step_is_risky():
    fight = scene(". . A g", g=guard)
    fight.give("A", "shocked")
    fight.turn("A")
    fight.refuses(Move(grid.at(1, 0)), "Shocked: no Stride")
    fight.refuses(Move(grid.at(0, 0), "swim"), "cannot Swim there")
    fight.move("A", 1, 0, "step")
    assert fight.asked == ("g", "react")
    fight.say(DeclineReaction())
    assert fight.at("A") == (1, 0)
