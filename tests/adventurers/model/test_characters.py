from typing import Any

import pytest

from delve.games.adventurers.core.loot import Give
from delve.games.adventurers.expedition.lobby import Bring, Embark, Enlist
from delve.games.adventurers.model.entries import SPECIALS, TRAITS, Gear, built_in
from delve.games.adventurers.model.record_sheet import RecordSheet
from delve.games.adventurers.referee.rulings import GiveTreasure, Overrule
from tests.adventurers.kit import Table, adding, delve, fight, room, treasure

BOOK = {
    "elf": "356124", "dwarf": "532461", "ranger": "365142", "viking": "564231", "berserker": "524631",
    "thief": "546231", "necromancer": "234516", "shieldmaiden": "625431", "swashbuckler": "534261",
    "wizard": "345216", "knight": "642351", "bard": "256134",
}  # fmt: skip


def custom(name="Ada", second="ward", gear=None, **changes: Any) -> Enlist:
    traits = {"strike": 6, "shoot": 5, "move": 4, "defense": 3, "health": 2, "magic": 1, **changes}
    gear = gear or built_in().profiles["knight"].gear
    return Enlist(RecordSheet(name=name, icon="cowled", traits=traits, specials=("fast", second), gear=gear))


@pytest.mark.rule("A01")
def test_a_new_sheet_has_six_traits_two_specials_gear_and_level_one() -> None:
    (sheet,) = delve("knight").view().party
    assert list(sheet.traits) == ["strike", "shoot", "move", "defense", "health", "magic"]
    assert (len(sheet.specials), sheet.level, sheet.items) == (2, 1, [])
    assert list(sheet.gear) == ["Ranged weapon", "Hand-to-hand weapon", "Defensive item"]


@pytest.mark.rule("A01")
def test_how_gear_is_described_changes_no_number() -> None:
    table = room("knight")
    table.say("p2", custom(gear=Gear(hand="Godslayer +5", ranged="A sock", defense="Nothing")))
    table.call("ada", "strike", 8)
    blow = table.test(2)
    assert (table["ada"].gear.hand, blow.rating, blow.modifiers) == ("Godslayer +5", 6, ())


@pytest.mark.rule("A02")
def test_the_twelve_profiles_have_the_numbers_in_the_book() -> None:
    profiles = built_in().profiles.values()
    assert {profile.id: "".join(str(profile.traits[trait]) for trait in TRAITS) for profile in profiles} == BOOK


@pytest.mark.rule("A01", "A02")
def test_the_profiles_use_all_fourteen_specials_and_keep_the_playtest_ones() -> None:
    specials = {profile.id: set(profile.specials) for profile in built_in().profiles.values()}
    assert all(len(held) >= 2 for held in specials.values())
    assert len(SPECIALS) == len({special for held in specials.values() for special in held}) == 14
    assert "assist" in specials["thief"] and "fast" in specials["viking"]
    assert "spellcasting" in specials["elf"] & specials["necromancer"]


@pytest.mark.rule("A02")
def test_a_custom_adventurer_arranges_one_to_six_and_picks_two_specials() -> None:
    table = Table()
    table.refuses("p1", custom(magic=6), "each number once")
    table.refuses("p1", custom(strike=7), "1 to 6")
    table.refuses("p1", custom(second="fast"), "two different")
    table.refuses("p1", custom(name=" "), "needs a name")
    table.say("p1", custom())
    ada = table["ada"]
    assert (list(ada.traits.values()), ada.specials, ada.health) == ([6, 5, 4, 3, 2, 1], ["fast", "ward"], 2)


def test_nobody_cannot_take_a_quest() -> None:
    Table().refuses("party", Embark(), "at least one")


def test_twins_are_told_apart() -> None:
    assert [who.name for who in delve("elf elf").world.party] == ["Elf", "Elf 2"]


@pytest.mark.rule("A38")
def test_a_special_gained_twice_is_improved_for_as_long_as_the_treasure_is_held() -> None:
    table = room("viking bard", content=adding(treasures=treasure("belt", special="strong")))
    table.say("referee", GiveTreasure("p1", "belt"))
    assert [badge.name for badge in table.view().party[0].specials] == ["Fast", "Improved Strong"]
    table.say("viking", Give(table["viking"].items[0].id, "p2"))
    assert (table["viking"].grade("strong"), table["bard"].grade("strong")) == (1, 1)


@pytest.mark.rule("A38")
def test_a_third_copy_of_a_special_adds_nothing() -> None:
    table = fight("viking+strong+strong goblin", goblin={"health": 9})
    table.strike("viking", "goblin", 6, using="strong")
    assert table["goblin"].health == 6


@pytest.mark.rule("A09")
def test_the_player_of_a_dead_adventurer_brings_in_another_after_the_fight_with_no_new_ap() -> None:
    table = fight("elf goblin | knight")
    table.say("referee", GiveTreasure("p1", "gem"))
    table.say("referee", Overrule("p1/now", -1))
    table.refuses("p1", Bring("bard"))
    table.rout()
    table.refuses("p2", Bring("bard"))
    table.say("p1", Bring("bard", "Wren"))
    assert [(who.name, who.health, who.level) for who in table.world.party] == [("Wren", 3, 1), ("Knight", 5, 1)]
    assert table.pools == (5, 5)
    carried = [item for who in table.world.party for item in who.items]
    assert [item.kind.name for item in (*carried, *table.world.area.loot)] == ["Gem"]
