"""The Specials that change an attack. The others are tested with the rule that they bend."""

import pytest

from delve.games.adventurers.combat.fleeing import Flee
from delve.games.adventurers.combat.plans import Dash, MoveTo
from delve.games.adventurers.core.trait_tests import Boost, ToggleBurstTarget
from delve.games.adventurers.model.entries import Special, Weapon
from tests.adventurers.kit import Table, fight


def rolled(drawing: str, by: Weapon, white: int, black: int, ap: int = 5) -> Table:
    table = fight(drawing, ap)
    table.plan(table.world.party[0].name.lower(), by, "goblin")
    table.go(idle=True)
    table.roll(white, black)
    return table


def healths(table: Table) -> list[int]:
    return [monster.health for monster in table.world.area.monsters]


@pytest.mark.rule("A25")
@pytest.mark.parametrize(
    ("drawing", "by", "cost"),
    [
        ("wizard goblin | orc | wolf", "strike", 2),
        ("wizard | goblin | orc | wolf", "shoot", 2),
        ("wizard goblin | orc | wolf", "magic", 3),
    ],
)
def test_burst_hits_several_monsters_in_the_area_for_one_ap_each(drawing: str, by: Weapon, cost: int) -> None:
    table = rolled(drawing, by, 6, 6)
    table.say("wizard", ToggleBurstTarget(table["orc"].id))
    table.say("wizard", ToggleBurstTarget(table["wolf"].id))
    table.keep()
    assert (healths(table), table.pools) == ([2, 2, 2], (5 - cost, 5 + cost))


@pytest.mark.rule("A25")
def test_burst_must_beat_each_defense_and_goes_no_further_than_the_pool() -> None:
    table = rolled("ranger | goblin orc wolf troll", "shoot", 3, 3, ap=1)
    table.refuses("ranger", ToggleBurstTarget(table["troll"].id))
    table.say("ranger", ToggleBurstTarget(table["orc"].id))
    table.say("ranger", ToggleBurstTarget(table["wolf"].id))
    table.keep()
    assert (healths(table), table.pools) == ([2, 2, 3, 6], (0, 6))
    table = rolled("viking | goblin orc", "shoot", 6, 6)
    table.refuses("viking", ToggleBurstTarget(table["orc"].id))


@pytest.mark.rule("A38")
def test_improved_burst_covers_every_extra_target_with_one_ap() -> None:
    table = rolled("ranger+burst | goblin orc wolf", "shoot", 6, 6)
    table.say("ranger", ToggleBurstTarget(table["orc"].id))
    table.say("ranger", ToggleBurstTarget(table["wolf"].id))
    table.keep()
    assert (healths(table), table.pools) == ([2, 2, 2], (4, 6))


@pytest.mark.rule("A29", "A38")
@pytest.mark.parametrize(("who", "health"), [("swashbuckler", 3), ("swashbuckler+paralyze", 2)])
def test_paralyze_stops_the_next_turns_move_in_place_of_a_wound_or_with_it_if_improved(who: str, health: int) -> None:
    table = rolled(f"{who} | goblin", "shoot", 6, 6)
    table.keep(using="paralyze")
    assert (table["goblin"].health, table.pools) == (health, (4, 6))
    table.go()
    assert table["goblin"].place == 1
    table.go()
    assert table["goblin"].place == 0


@pytest.mark.rule("A29")
def test_a_paralyzed_adventurer_cannot_move_even_with_fast_but_still_fights() -> None:
    table = fight("viking goblin", goblin={"specials": ("paralyze",)})
    table.suffer(budget=1)
    table.refuses("viking", MoveTo(1), "Paralyzed")
    table.refuses("viking", Dash(1), "Paralyzed")
    assert (table["viking"].health, table.strike("viking", "goblin", 6).success) == (3, True)


@pytest.mark.rule("A30", "A38")
@pytest.mark.parametrize(("who", "cost"), [("shieldmaiden", 1), ("shieldmaiden+reach", 0)])
def test_reach_strikes_at_close_to_for_one_ap_or_none_if_improved(who: str, cost: int) -> None:
    table = fight(f"{who} | goblin | orc")
    table.say("shieldmaiden", MoveTo(0))
    assert not table.attacks("shieldmaiden", "strike", "orc", reach=True)
    table.plan("shieldmaiden", "strike", "goblin", reach=True)
    table.go(idle=True)
    assert (table.test(2).trait, table["shieldmaiden"].place) == ("strike", 0)
    assert (table["goblin"].health, table.pools) == (2, (5 - cost, 5 + cost))


@pytest.mark.rule("A30")
def test_reach_costs_nothing_when_the_monster_comes_next_to_you_anyway() -> None:
    table = fight("shieldmaiden | goblin")
    table.plan("shieldmaiden", "strike", "goblin", reach=True)
    table.go()
    table.test(6)
    table.roll(1)
    table.test(6)
    assert (table["goblin"].health, table.pools) == (2, (5, 5))
    assert not fight("knight | goblin").attacks("knight", "strike", "goblin", reach=True)


@pytest.mark.rule("A32", "A38")
@pytest.mark.parametrize(("who", "defense"), [("knight", 6), ("knight+shatter", 5)])
def test_shatter_takes_one_defense_in_place_of_health_or_two_if_improved(who: str, defense: int) -> None:
    table = fight(f"{who} goblin")
    table.strike("knight", "goblin", 6, using="shatter")
    assert (table["goblin"].defense, table["goblin"].health, table.pools) == (defense, 3, (4, 6))
    assert table.strike("knight", "goblin", 1).success


@pytest.mark.rule("A32")
def test_shatter_stops_at_zero_and_lasts_for_the_encounter() -> None:
    table = fight("knight+shatter goblin", goblin={"defense": 1})
    table.world.area.cleared = False
    den = table.world.here
    table.strike("knight", "goblin", 6, using="shatter")
    assert table["goblin"].defense == 0
    table.say("party", Flee())
    table.test(6)
    assert table.world.areas[den].monsters[0].defense == 1


@pytest.mark.rule("A32")
def test_a_shattered_adventurer_defends_worse_until_the_fight_ends() -> None:
    table = fight("viking goblin", goblin={"specials": ("shatter",)})
    table.suffer(budget=1)
    assert (table["viking"].health, table.suffer().rating) == (3, 1)
    table.rout()
    table.call("viking", "defense", 8)
    assert table.test(1).rating == 2


@pytest.mark.rule("A35", "A38")
@pytest.mark.parametrize(("who", "health"), [("viking", 4), ("viking+strong", 3)])
def test_strong_takes_two_health_or_three_if_improved(who: str, health: int) -> None:
    table = fight(f"{who} troll")
    table.strike("viking", "troll", 6, using="strong")
    assert (table["troll"].health, table.pools) == (health, (4, 6))


@pytest.mark.rule("A29", "A32", "A35")
def test_a_hit_takes_only_one_of_paralyze_shatter_and_strong() -> None:
    table = rolled("viking+shatter+paralyze goblin", "strike", 6, 6)
    table.say("viking", Boost("paralyze"))
    table.say("viking", Boost("shatter"))
    table.keep(using="strong")
    goblin = table["goblin"]
    assert (goblin.health, goblin.defense, goblin.held, table.pools) == (1, 7, False, (4, 6))


@pytest.mark.rule("A35")
def test_a_special_is_paid_for_only_if_the_kept_die_uses_it() -> None:
    table = rolled("viking goblin", "strike", 6, 1)
    table.keep("black", using="strong")
    assert (table["goblin"].health, table.pools) == (3, (5, 5))
    rolled("viking goblin", "strike", 6, 6, ap=0).refuses("viking", Boost("strong"), "enough AP")
    rolled("knight goblin", "strike", 6, 6).refuses("knight", Boost("strong"))


@pytest.mark.parametrize(("special", "by"), [("tough", "shoot"), ("ward", "magic"), ("regenerate", "shoot")])
def test_a_monster_pays_hazard_points_to_shrug_off_a_hit_but_only_twice(special: Special, by: Weapon) -> None:
    table = fight("elf | goblin", ap=9, goblin={"specials": (special,)})
    left = []
    for _ in range(3):
        table.plan("elf", by, "goblin")
        table.go(idle=True, budget=1)
        table.test(6)
        left.append(table["goblin"].health)
    assert (left, table.world.hazard) == ([3, 3, 2], 3 + 3 * (by == "magic"))


def test_a_monster_uses_no_special_unless_the_gamemaster_allows_the_points() -> None:
    table = fight("knight goblin", goblin={"specials": ("strong",)})
    table.suffer(budget=0)
    assert (table["knight"].health, table.pools) == (4, (5, 5))
