import pytest

from delve.games.adventurers.expedition.camping import Ambush, Camp, Rest
from delve.games.adventurers.expedition.exploring import Travel
from delve.games.adventurers.expedition.leaving import GainLevel, GiveUp, GoBackIn, Leave
from delve.games.adventurers.expedition.lobby import Bring, NewQuest
from delve.games.adventurers.referee.rulings import Overrule
from tests.adventurers import kit
from tests.adventurers.kit import Table, delve, room


def camp(table: Table, amount: int) -> None:
    table.say("party", Camp())
    table.say("dungeon", Rest(amount))


@pytest.mark.rule("A39")
def test_a_camp_heals_what_the_gamemaster_says_for_no_ap_and_wakes_the_unconscious() -> None:
    table = room("knight dwarf viking", ap=0)
    table["knight"].health, table["dwarf"].health = 1, 5
    table.say("referee", Overrule("p3/now", 0))
    camp(table, 2)
    assert [(who.health, who.state) for who in table.world.party] == [(n, "conscious") for n in (3, 6, 2)]
    assert (table.pools, table.world.supplies) == ((0, 5), 5)


@pytest.mark.rule("A39")
def test_a_camp_needs_a_room_that_holds_the_party() -> None:
    room("elf elf elf elf", size="small").refuses("party", Camp(), "too small")
    assert room("elf elf elf", size="small").offered("party", Camp)
    table = delve("elf")
    table.push(kit.HALL)
    table.refuses("party", Camp(), "needs a room")


@pytest.mark.rule("A31", "A39")
def test_supplies_last_two_camps_each_and_then_not_even_regenerate_heals() -> None:
    table = room("dwarf+regenerate knight")
    for _ in range(4):
        table["dwarf"].health = table["knight"].health = 1
        camp(table, 1)
        assert (table["dwarf"].health, table["knight"].health, table.pools) == (6, 2, (5, 5))
    table["dwarf"].health = 1
    table.say("party", Camp())
    assert (table["dwarf"].health, table["knight"].health, table.asked) == (1, 2, ("party", "explore"))


@pytest.mark.rule("A39")
def test_supplies_can_be_found_or_restocked_outside_but_not_hoarded() -> None:
    table = delve("knight elf")
    entry, table.world.supplies = table.world.here, 0
    table.push(kit.STORE)
    assert table.world.supplies == 2
    table.say("party", Travel(entry))
    for _ in range(2):
        table.say("party", Leave())
        table.say("party", GoBackIn())
        assert table.world.supplies == 4


@pytest.mark.rule("A14")
def test_a_camp_can_be_ambushed_once_and_only_in_a_dangerous_area() -> None:
    table = room("knight")
    table.say("party", Camp())
    table.say("dungeon", Ambush())
    assert (bool(table.world.fight), table.world.supplies, table.pools) == (True, 2, (7, 3))
    table.rout()
    for place in (table, delve("knight elf")):
        place.say("party", Camp())
        place.refuses("dungeon", Ambush())


@pytest.mark.rule("A40")
def test_the_party_leaves_together_by_the_entry() -> None:
    table = delve("knight elf")
    table.refuses("knight", Leave())
    table.say("party", Leave())
    assert table.asked == ("party", "outside")
    table.say("party", GiveUp())
    assert table.game.outcome(table.state) == "retreat"
    room("knight").refuses("party", Leave(), "no way out")


@pytest.mark.rule("A40", "A13")
def test_stairs_up_from_the_first_level_lead_out_unless_there_is_a_tower() -> None:
    table = delve("knight")
    table.push(kit.STAIRS)
    assert table.offered("party", Leave)
    table = delve("knight", quest="tower")
    table.push(kit.STAIRS)
    table.refuses("party", Leave(), "no way out")
    table.push()
    assert table.world.area.depth == 0


@pytest.mark.rule("A40", "A13")
def test_deeper_down_the_party_can_leave_only_by_an_exit() -> None:
    table = delve("knight")
    table.push_until("landing")
    table.refuses("party", Leave(), "no way out")
    table.push(kit.STAIRS)
    table.say("party", Leave())
    assert table.world.phase == "outside"


def out_by_the_stairs(party: str, ap: int) -> Table:
    table = delve(party)
    table.push(kit.STAIRS)
    table.set_pools(ap, 1)
    table.refuses("p1", GainLevel("health"))
    table.say("party", Leave())
    return table


@pytest.mark.rule("A09", "A41")
def test_on_leaving_each_adventurer_may_gain_one_level_for_an_ap_that_leaves_the_game() -> None:
    table = out_by_the_stairs("knight elf bard", ap=2)
    table.say("knight", GainLevel("health"))
    table.refuses("knight", GainLevel("fast"))
    table.say("elf", GainLevel("nightsight"))
    table.refuses("bard", GainLevel("health"), "enough AP")
    assert ([who.level for who in table.world.party], table.pools) == ([2, 2, 1], (0, 1))
    assert (table["knight"].full_health, table["elf"].grade("nightsight")) == (6, 2)


@pytest.mark.rule("A41")
def test_each_exit_discovered_is_good_for_one_level() -> None:
    table = out_by_the_stairs("knight", ap=5)
    table.say("knight", GainLevel("health"))
    table.say("party", GoBackIn())
    table.say("party", Leave())
    table.refuses("knight", GainLevel("health"))
    table.say("party", GoBackIn())
    table.push(kit.STAIRS)
    table.say("party", Leave())
    table.say("knight", GainLevel("health"))
    assert table["knight"].level == 3


@pytest.mark.rule("A41")
def test_the_entry_is_not_a_discovered_exit() -> None:
    table = delve("knight")
    table.say("party", Leave())
    table.refuses("knight", GainLevel("health"), "the entry is not one")


@pytest.mark.rule("A41")
def test_a_replacement_cannot_use_the_same_exit_again() -> None:
    table = out_by_the_stairs("elf knight", ap=5)
    table.say("elf", GainLevel("health"))
    table.say("party", GoBackIn())
    table.say("referee", Overrule("p1/now", -1))
    table.say("p1", Bring("bard"))
    table.say("party", Leave())
    table.refuses("bard", GainLevel("health"))


@pytest.mark.rule("A41")
def test_leaving_with_the_prize_wins_and_the_level_goes_on_to_the_next_quest() -> None:
    table = delve("knight")
    table.push_until("lair")
    table.rout()
    table.say("party", Leave())
    assert table.game.outcome(table.state) == "victory"
    table.say("knight", GainLevel("strong"))
    table.say("party", NewQuest())
    assert (table["knight"].level, table["knight"].grade("strong"), table.world.areas) == (2, 1, {})
