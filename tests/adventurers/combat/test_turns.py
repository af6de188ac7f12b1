import pytest

from delve.games.adventurers.combat.attacks import Aim
from delve.games.adventurers.combat.plans import Dash, MoveTo, Relight, Sneak
from delve.games.adventurers.core.loot import scatter
from delve.games.adventurers.core.trait_tests import Assist, Keep
from delve.games.adventurers.model.events import Appeared
from delve.games.adventurers.referee.hazards import AddMonster, LightsOut
from tests.adventurers.kit import GAMEMASTER, Table, fight, room


@pytest.mark.rule("A15")
@pytest.mark.parametrize(("to", "risky", "need"), [(2, False, 8), (3, False, 10), (1, True, 6), (2, True, 9)])
def test_a_move_is_harder_the_more_bands_it_crosses_and_on_risky_ground(to: int, risky: bool, need: int) -> None:
    table = fight("viking | . | . | goblin")
    table.world.area.broken_ground = risky
    table.say("viking", MoveTo(to))
    table.go(idle=True)
    move = table.test(need - 4)
    assert (move.trait, move.need, move.success, table["viking"].place) == ("move", need, True, to)


@pytest.mark.rule("A15")
def test_one_band_on_good_ground_needs_no_test_and_there_are_four_distances() -> None:
    table = fight("knight | . | . | goblin")
    assert [move.place for move in table.offered("knight", MoveTo)] == [0, 1, 2, 3]
    table.say("knight", MoveTo(1))
    table.go(idle=True)
    assert (table["knight"].place, table.tests) == (1, [])


@pytest.mark.rule("A15")
@pytest.mark.parametrize(("to", "ends"), [(3, 1), (1, 0)])
def test_a_failed_move_gains_one_band_unless_that_was_all_it_tried_for(to: int, ends: int) -> None:
    table = fight("knight | . | . | goblin")
    table.world.area.broken_ground = True
    table.say("knight", MoveTo(to))
    table.go(idle=True)
    table.test(1)
    assert table["knight"].place == ends


def lurker(party: str = "knight", specials: tuple[str, ...] = ()) -> Table:
    table = fight(f"{party} | goblin", goblin={"specials": specials})
    table["goblin"].hidden = True
    return table


@pytest.mark.rule("A16")
def test_an_unseen_monster_is_known_to_the_gamemaster_alone_until_it_is_revealed() -> None:
    table = room("knight")
    table.say("hazards", AddMonster("goblin", unseen=True))
    mine, theirs = table.view().scene, table.view(GAMEMASTER).scene
    assert mine and theirs and (len(mine.monsters), len(theirs.monsters), table.told(Appeared)) == (0, 1, [])
    table.go(idle=True)
    table.go(idle=True)
    assert [seen.name for seen in table.told(Appeared)] == ["Goblin"]


@pytest.mark.rule("A16", "A33")
@pytest.mark.parametrize(("specials", "hidden"), [((), False), (("sneak",), True)])
def test_after_movement_all_but_the_sneaking_are_revealed(specials: tuple[str, ...], hidden: bool) -> None:
    table = lurker(specials=specials)
    table.go(idle=True, budget=len(specials))
    assert (table["goblin"].hidden, table.pools) == (hidden, (5 + hidden, 5 - hidden))


@pytest.mark.rule("A38")
def test_improved_nightsight_lets_no_monster_sneak() -> None:
    table = lurker("dwarf+nightsight", ("sneak",))
    table.go(idle=True, budget=1)
    assert (table["goblin"].hidden, table.pools) == (False, (5, 5))


@pytest.mark.rule("A17", "A28")
@pytest.mark.parametrize(("name", "move"), [("thief", 1), ("elf", 6)])
def test_lights_out_drops_move_to_one_but_nightsight_ignores_it_for_free(name: str, move: int) -> None:
    table = room(name)
    table.say("hazards", LightsOut())
    table.call(name, "move", 8)
    assert (table.test(3).rating, table.pools) == (move, (7, 3))
    assert bool(table.options(name, Relight)) == (move == 1)


@pytest.mark.rule("A17")
def test_each_adventurer_relights_for_one_ap_and_their_whole_turn() -> None:
    table = fight("bard viking goblin")
    table.say("hazards", LightsOut())
    table.say("bard", MoveTo(1))
    table.say("bard", Relight())
    table.plan("viking", "strike", "goblin")
    table.go(idle=True)
    table.roll(1, 1)
    table.refuses("bard", Assist())
    assert table["bard"].dark
    table.keep()
    assert (table["bard"].dark, table["bard"].place, table["viking"].dark, table.pools) == (False, 0, True, (6, 4))


@pytest.mark.rule("A17")
def test_outside_a_fight_relighting_still_costs_one_ap() -> None:
    table = room("bard")
    table.say("hazards", LightsOut())
    table.say("bard", Relight())
    assert (table["bard"].dark, table.pools) == (False, (6, 4))


@pytest.mark.rule("A18")
def test_a_turn_runs_in_seven_steps_with_adventurers_first_in_each() -> None:
    table = fight("necromancer viking | . | berserker goblin | archer witch", goblin={"health": 9})
    assert table.view().fight.steps == (  # type: ignore[union-attr]
        "Move", "Reveal", "Pick Up Items", "Shoot", "Fast", "Strike", "Spell",
    )  # fmt: skip
    table.plan("necromancer", "magic", "goblin")
    table.plan("berserker", "strike", "goblin")
    table.say("viking", MoveTo(0))
    table.say("viking", Dash(2))
    table.plan("viking", "shoot", "goblin")
    table.go()
    order = []
    while table.world.fight and table.world.fight.turn == 1:
        if table.asked[0] == "monsters":
            table.roll(1)
        step, tested = table.world.fight.step, table.test(6)
        order.append((step, tested.about if tested.purpose == "defense" else tested.name))
    assert order == [
        (4, "Viking"), (4, "Archer"), (5, "Viking"), (6, "Berserker"), (6, "Goblin"), (7, "Necromancer"), (7, "Witch"),
    ]  # fmt: skip


@pytest.mark.rule("A18")
def test_items_are_picked_up_after_moving_and_before_shooting() -> None:
    table = fight("goblin | . | knight")
    scatter(table.game.play(table.state), 1)
    table.say("knight", MoveTo(3))
    table.plan("knight", "shoot", "goblin")
    table.go(idle=True)
    assert (table.asked, len(table["knight"].items)) == (("knight", "roll"), 1)


@pytest.mark.rule("A18")
def test_a_monster_with_three_weapons_still_attacks_once() -> None:
    table = fight("knight goblin", goblin={"attacks": {"strike": 4, "shoot": 4, "magic": 4}})
    table.suffer()
    assert (table["knight"].health, table.asked) == (4, ("monsters", "orders"))


@pytest.mark.rule("A19")
def test_any_foe_next_to_you_prevents_a_shot() -> None:
    table = fight("viking goblin | . | orc")
    table.say("viking", MoveTo(0))
    assert table.attacks("viking", "strike", "goblin")
    assert not [*table.attacks("viking", "shoot", "goblin"), *table.attacks("viking", "shoot", "orc")]
    assert not table.attacks("viking", "strike", "orc")


@pytest.mark.rule("A19")
def test_a_planned_shot_becomes_a_strike_when_the_monster_closes_in() -> None:
    table = fight("viking | goblin")
    table.plan("viking", "shoot", "goblin")
    table.go()
    assert table.test(6).trait == "strike"


@pytest.mark.rule("A19")
def test_a_planned_strike_becomes_a_shot_when_the_move_falls_short() -> None:
    table = fight("viking | . | . | goblin")
    table.plan("viking", "strike", "goblin")
    table.go(idle=True)
    table.test(1)
    assert table.test(6).trait == "shoot"


@pytest.mark.rule("A19")
@pytest.mark.parametrize(("die", "health"), [(2, 3), (3, 2), (6, 2)])
def test_an_attack_must_exceed_the_defense_and_a_hit_costs_one_health(die: int, health: int) -> None:
    table = fight("viking goblin")
    table.strike("viking", "goblin", die)
    assert (table["goblin"].health, table.asked) == (health, ("monsters", "orders"))


@pytest.mark.rule("A20", "A04")
@pytest.mark.parametrize(("die", "health", "narrator"), [(4, 5, "p1"), (3, 4, "story")])
def test_the_hazard_rolls_first_in_the_open_and_a_tie_defends(die: int, health: int, narrator: str) -> None:
    table = fight("knight goblin")
    table.go()
    roll = table.prompts[0].roll
    assert roll and (roll.sides, roll.secret) == ((6,), False)
    table.roll(3)
    assert table.view().rolls[-1].goal == "needs 7"
    table.roll(die, 6)
    assert table.keep("white").trait == "defense"
    assert (table["knight"].health, table.narration.narrator) == (health, narrator)


def test_when_the_target_has_fallen_the_player_picks_another() -> None:
    table = fight("viking knight rat goblin troll")
    table.plan("viking", "strike", "rat")
    table.plan("knight", "strike", "rat")
    table.go(idle=True)
    table.test(6)
    table.say("knight", Aim(table["troll"].id))
    assert table.test(6).about == "Troll"


def test_after_one_side_question_the_best_die_is_kept_unasked() -> None:
    table = fight("viking | . | . | goblin")
    table.say("viking", MoveTo(2))
    table.say("viking", Dash(0))
    table.go(idle=True)
    table.roll(1, 6)
    assert table.prompts[0].standing_answer is None
    table.keep("black")
    table.roll(1, 6)
    assert table.prompts[0].standing_answer == Keep("black")


@pytest.mark.rule("A26")
def test_fast_is_a_second_move_in_step_five_for_one_ap() -> None:
    table = fight("viking | . | goblin")
    table.say("viking", MoveTo(1))
    table.say("viking", Dash(2))
    table.plan("viking", "strike", "goblin")
    table.go(idle=True)
    assert (table.test(6).trait, table["viking"].place, table.pools) == ("strike", 2, (4, 6))
    fight("knight | goblin").refuses("knight", Dash(1))
    fight("viking | goblin", ap=0).refuses("viking", Dash(1), "enough AP")


@pytest.mark.rule("A38")
def test_improved_fast_needs_no_test() -> None:
    table = fight("viking+fast | . | . | goblin")
    table.say("viking", Dash(3))
    table.go(idle=True)
    assert (table["viking"].place, table.tests, table.pools) == (3, [], (4, 6))


@pytest.mark.rule("A33")
def test_sneak_keeps_an_adventurer_unrevealed_and_unattacked_for_one_turn() -> None:
    table = fight("thief goblin")
    table.say("thief", Sneak())
    table.go()
    assert (table["thief"].hidden, table.pools, table.asked) == (True, (4, 6), ("monsters", "orders"))
    table.go()
    assert (table["thief"].hidden, table.asked) == (False, ("monsters", "roll"))
    fight("knight goblin").refuses("knight", Sneak())


@pytest.mark.rule("A38")
@pytest.mark.parametrize(("thief", "bonus"), [("thief", 1), ("thief+sneak", 3)])
def test_the_unseen_attack_better_and_improved_sneak_better_still(thief: str, bonus: int) -> None:
    table = fight(f"{thief} goblin", goblin={"defense": 9})
    table.say("thief", Sneak())
    assert [modifier.amount for modifier in table.strike("thief", "goblin", 1).modifiers] == [bonus]


def test_ap_set_aside_for_a_plan_comes_back_when_the_player_thinks_again() -> None:
    table = fight("thief+fast goblin")
    for toggle in (Sneak(), Dash(1)):
        table.say("thief", toggle)
        assert (table.pools, table.view().aside) == ((4, 5), 1)
        table.say("thief", toggle)
        assert (table.pools, table.view().aside) == ((5, 5), 0)
