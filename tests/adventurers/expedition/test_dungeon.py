from random import Random

import pytest

from delve.games.adventurers.combat.fleeing import Flee, Pursue
from delve.games.adventurers.core.narration import AddDetail
from delve.games.adventurers.expedition.dungeon import ForceRow, RollArea, Secure
from delve.games.adventurers.expedition.exploring import Force, PushAhead, Travel
from delve.games.adventurers.model.entries import Feature
from delve.games.adventurers.model.events import Appeared, Entered, HazardRolled, TableRolled
from delve.games.adventurers.referee.hazards import AddMonster, AddTrap, LightsOut
from delve.games.adventurers.referee.rulings import PlantClue
from tests.adventurers import kit
from tests.adventurers.kit import Table, delve, room


def force(table: Table, feature: Feature) -> None:
    table.say("party", next(answer for answer in table.offered("party", Force) if answer.feature == feature))


def meet_the_boss_alone(table: Table) -> None:
    table.push_until("lair")
    table.world.area.monsters = [table["dragon"]]
    table["dragon"].place = 0


def prices(table: Table) -> dict[str, int]:
    return {o.answer.feature: o.cost for o in table.options("party", Force) if isinstance(o.answer, Force)}


@pytest.mark.rule("A08")
@pytest.mark.parametrize("size", [1, 3, 6])
def test_both_pools_start_with_a_point_for_each_adventurer(size: int) -> None:
    assert delve("elf " * size).pools == (size, size)


@pytest.mark.rule("A08", "A09")
def test_anyone_spends_from_the_one_pool_at_any_time_until_it_is_empty() -> None:
    table = room("elf knight bard", ap=2, hazard=0)
    table.call("bard", "move", 8)
    table.say("elf", AddDetail())
    table.say("knight", AddDetail())
    assert (table.pools, table.asked) == ((0, 2), ("bard", "roll"))
    table.refuses("bard", AddDetail(), "enough AP")


@pytest.mark.rule("A09", "A10")
def test_a_rolled_area_creates_ap_and_more_of_it_deeper_down() -> None:
    table = delve("knight")
    table.push(kit.EMPTY)
    assert table.pools == (2, 1)
    table.push_until("landing")
    table.set_pools(0, 0)
    table.push(kit.EMPTY)
    assert (table.world.area.depth, table.pools) == (2, (2, 0))


@pytest.mark.rule("A10")
def test_a_large_party_earns_more_for_pushing_ahead() -> None:
    table = delve("elf " * 6)
    table.push(kit.EMPTY)
    assert table.pools == (8, 6)


@pytest.mark.rule("A09", "A10", "A12")
def test_the_gamemaster_may_pay_to_force_what_is_there_and_no_ap_is_created() -> None:
    table = delve("knight")
    table.push()
    table.refuses("dungeon", ForceRow("Monsters"), "Hazard Pool")
    table.set_pools(0, 2)
    table.say("dungeon", ForceRow("Monsters"))
    assert table.pools == (2, 0)
    assert table.world.fight


@pytest.mark.rule("A10")
def test_only_the_gamemaster_sees_the_roll_on_the_dungeon_table() -> None:
    table = delve("knight")
    table.push(kit.GREY)
    assert [notice.audience for notice in table.log if isinstance(notice.event, TableRolled)] == [("referee",)]


@pytest.mark.rule("A11")
@pytest.mark.parametrize(
    ("feature", "kind", "cost"), [("corridor", "hall", 1), ("chamber", "chamber", 3), ("major_chamber", "chamber", 5)]
)
def test_the_party_forces_a_feature_instead_of_pushing_ahead(feature: Feature, kind: str, cost: int) -> None:
    table = delve("knight")
    table.set_pools(cost - 1, 0)
    table.refuses("party", Force(feature, table.world.area.exits[0].id), "enough AP")
    table.set_pools(cost, 0)
    force(table, feature)
    assert (table.world.area.kind, table.pools, table.world.area.way_out) == (kind, (0, cost), False)


@pytest.mark.rule("A11")
def test_forcing_costs_more_deeper_down_and_an_exit_is_never_for_sale() -> None:
    table = delve("knight")
    assert prices(table) == {"corridor": 1, "secret_door": 2, "chamber": 3, "major_chamber": 5}
    table.push_until("landing")
    assert prices(table) == {"corridor": 2, "secret_door": 3, "chamber": 4, "major_chamber": 6}


@pytest.mark.rule("A11")
def test_a_secret_door_can_be_forced_once_in_a_spent_room() -> None:
    delve("knight").refuses("party", Force("secret_door"), "no way left")
    table = room("knight")
    table.world.area.exits = []
    force(table, "secret_door")
    assert ([way.door for way in table.world.area.exits], table.pools) == (["a secret door"], (3, 7))
    spent = table.world.here
    table.push(kit.EMPTY)
    table.say("party", Travel(spent))
    table.refuses("party", Force("secret_door"), "nothing more")


@pytest.mark.rule("A11", "A13")
def test_on_the_last_level_a_major_chamber_is_the_lair() -> None:
    table = delve("knight")
    table.push_until("landing")
    table.set_pools(6, 0)
    force(table, "major_chamber")
    assert "dragon" in table.monsters


@pytest.mark.rule("A12")
def test_a_forced_hazard_costs_hazard_points() -> None:
    table = room("knight", ap=0, hazard=4)
    table.say("hazards", AddMonster("troll"))
    table.say("hazards", AddMonster("rat"))
    table.say("hazards", AddTrap("dart"))
    assert table.pools == (4, 0)
    table.refuses("hazards", AddMonster("rat"), "holds 0")
    table.refuses("hazards", AddTrap("dart"), "holds 0")


@pytest.mark.rule("A12", "A09")
@pytest.mark.parametrize(
    ("row", "hazard", "paid", "loot"), [(kit.MONSTERS, 3, 1, 0), (kit.MONSTERS, 0, 0, 0), (kit.GUARDED, 3, 0, 1)]
)
def test_monsters_with_no_treasure_pay_ap_from_the_hazard_pool(row: int, hazard: int, paid: int, loot: int) -> None:
    table = delve("knight")
    table.push(row)
    table.set_pools(0, hazard)
    table.rout()
    assert (table.pools, len(table.world.area.loot)) == ((paid, hazard - paid), loot)


@pytest.mark.rule("A13")
@pytest.mark.parametrize(
    ("row", "kind"),
    [(kit.HALL, "hall"), (kit.CROSSING, "intersection"), (kit.STAIRS, "stairs"), (kit.EMPTY, "room")],
)
def test_the_table_gives_each_kind_of_area(row: int, kind: str) -> None:
    table = delve("knight")
    table.push(row)
    assert (table.view().chart[-1].kind, table.asked) == (kind, ("party", "explore"))


@pytest.mark.rule("A13")
def test_rooms_hold_traps_and_clues_and_chambers_hold_champions_and_hoards() -> None:
    table = delve("knight elf bard")
    table.push(kit.CLUE)
    quest = table.view().quest
    assert quest and quest.clues == ["It has wings."]
    table.push(kit.HOARD)
    assert table.world.area.kind == "chamber" and "troll" in table.monsters and len(table.world.area.loot) >= 2
    table = delve("knight")
    table.push(kit.TRAPPED)
    table.roll(1)
    assert table.told(HazardRolled)[0].name == "Dart"


@pytest.mark.rule("A13")
def test_the_quests_object_lies_behind_the_boss() -> None:
    table = delve("knight")
    meet_the_boss_alone(table)
    assert (table.world.area.kind, table.world.area.depth, table.world.prize) == ("chamber", 2, False)
    table["dragon"].health = 1
    table.strike("knight", "dragon", 6)
    assert (table.world.fight, table.world.prize) == (None, True)


def test_clues_help_to_hit_the_boss_and_to_avoid_its_blows() -> None:
    table = delve("knight")
    for _ in range(3):
        table.say("referee", PlantClue())
    meet_the_boss_alone(table)
    table.plan("knight", "strike", "dragon")
    table.go()
    assert table.test(2).success  # 6 + 1 + 2 beats 8.
    table.roll(1)
    assert table.test(3).success  # 3 + 1 + 3 ties 6 + 1.


@pytest.mark.rule("A14", "A16")
def test_a_grey_area_shows_its_size_and_then_is_dangerous_unless_paid_for() -> None:
    table = delve("knight")
    table.push(kit.GREY)
    entered = table.told(Entered)[-1]
    assert (entered.safe, entered.size, table.told(Appeared)) == (None, table.world.area.size, [])
    table.refuses("hazards", AddMonster("rat"), "yet to decide")
    table.say("party", Secure(pay=False))
    assert (table.world.area.safe, table.pools, bool(table.monsters)) == (False, (2, 1), True)


@pytest.mark.rule("A14")
def test_one_ap_makes_a_grey_area_safe_for_good() -> None:
    table = delve("knight")
    entry = table.world.here
    table.push(kit.GREY)
    table.say("party", Secure(pay=True))
    grey = table.world.here
    table.say("party", Travel(entry))
    table.say("party", Travel(grey))
    assert (table.world.area.safe, table.pools, table.monsters) == (True, (1, 2), [])


@pytest.mark.rule("A14")
def test_with_no_ap_a_grey_area_is_dangerous_and_cannot_be_bought_later() -> None:
    table = delve("knight")
    table.push()
    table.say("dungeon", RollArea())
    table.set_pools(-1, 1)  # The push's own AP makes it 0.
    table.roll(2, 2)
    table.rout()
    assert (table.world.area.safe, table.world.ap) == (False, 1)
    table.refuses("party", Secure(pay=True))


@pytest.mark.rule("A14")
def test_no_hazard_appears_in_a_safe_area_even_if_the_table_says_so() -> None:
    table = delve("knight elf")
    table.push(kit.STORE)
    assert (table.asked, table.world.supplies) == (("party", "explore"), 6)
    for hazard in (AddMonster("rat"), AddTrap("dart"), LightsOut()):
        table.refuses("hazards", hazard, "safe area")


@pytest.mark.rule("A14")
def test_hunters_pursue_into_a_dangerous_area_but_not_into_a_safe_one() -> None:
    table = delve("knight")
    table.push(kit.HALL)
    table.push(kit.EMPTY)
    table.set_pools(0, 2)
    table.say("hazards", AddMonster("wolf"))
    table.world.area.cleared = False
    table.say("party", Flee())
    table.say("monsters", Pursue(follow=True))
    assert (table.monsters, table.pools) == (["wolf"], (2, 0))
    table.world.area.cleared = False
    table.set_pools(0, 2)
    table.say("party", Flee())
    assert (table.world.area.safe, table.monsters, table.asked) == (True, [], ("party", "explore"))


@pytest.mark.parametrize("quest", ["quest", "tower"])
@pytest.mark.parametrize("salt", range(1, 7))
def test_the_dungeon_is_finite_and_has_a_boss_however_much_is_forced(quest: str, salt: int) -> None:
    table, rng = delve("knight", quest=quest, salt=salt), Random(salt)
    while ways := [*table.offered("party", PushAhead), *table.offered("party", Force)]:
        table.say("party", rng.choice(ways))
        if table.asked == ("dungeon", "next_area"):
            table.say("dungeon", RollArea())
            table.roll(1, rng.choice([kit.STAIRS, kit.EMPTY, kit.HALL]) - 1)
        table.rout()
        table.set_pools(9, 9)
        assert len(table.world.areas) < 40
    assert table.world.prize


def test_when_monsters_bar_every_passage_another_comes_to_light() -> None:
    table = delve("knight")
    for _ in range(3):
        table.push(kit.MONSTERS)
        table.say("party", Flee())
        assert table.offered("party", PushAhead)


@pytest.mark.rule("A09")
def test_walking_known_ways_and_stairs_earns_nothing() -> None:
    table = delve("knight")
    table.push_until("landing")
    before = table.pools
    for area in list(table.world.areas):
        table.say("party", Travel(area))
    assert table.pools == before


@pytest.mark.rule("A10")
@pytest.mark.parametrize(("setting", "earned"), [("down", 1), ("threshold", 2)])
def test_the_first_push_down_stairs_or_through_the_last_door_earns_ap(setting: str, earned: int) -> None:
    table = delve("knight")
    table.push_until(setting)
    ap, hazard = table.pools
    table.push()
    assert table.pools == (ap + earned, hazard)
