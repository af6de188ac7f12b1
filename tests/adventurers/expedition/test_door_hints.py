"""A door's hint is true of whatever is rolled or forced beyond it."""

import pytest
from msgspec.structs import replace

from delve.games.adventurers.expedition.dungeon import ForceRow, Secure
from delve.games.adventurers.model.entries import DoorHint, built_in
from delve.games.adventurers.model.events import ClueFound, Told
from tests.adventurers import kit
from tests.adventurers.kit import delve

RICH = DoorHint(text="Bones.", adds=("strays", "treasure"))
SPARSE = DoorHint(text="Dust.", sparse=True)
PLAIN = DoorHint(text="Nothing.")


def at_doors(*hints, salt=1, rows=kit.ROWS):
    tables = {id: replace(table, rows=rows) for id, table in kit.CONTENT.tables.items()}
    content = replace(kit.CONTENT, house_rules={"standard": replace(kit.HOUSE, door_hints=hints)}, tables=tables)
    return delve("knight elf bard", content, salt=salt)


def found(hint, total):
    table = at_doors(hint)
    table.push(total)
    return len(table.monsters), len(table.world.area.loot)


@pytest.mark.parametrize(
    ("hint", "words"),
    [
        (RICH, "Bones. Unless it is safe: extra monsters, extra treasure."),
        (SPARSE, "Dust. Unless it is safe: fewer monsters, less treasure."),
        (PLAIN, "Nothing. The usual risk and reward."),
    ],
)
def test_a_door_says_what_its_hint_means(hint, words):
    table = at_doors(hint)
    question = table.game.describe_prompt(table.state, table.view(), table.prompts[0])
    assert question.buttons[0].note == words


@pytest.mark.rule("A10")
def test_a_hint_adds_or_takes_away_both_monsters_and_treasure():
    monsters, loot = zip(*(found(hint, kit.GUARDED) for hint in (SPARSE, PLAIN, RICH)), strict=True)
    assert loot == (0, 1, 2) and monsters[0] < monsters[1] < monsters[2]


def test_a_hint_holds_for_an_area_that_the_gamemaster_forces():
    table = at_doors(RICH)
    table.push()
    table.say("dungeon", ForceRow("Empty"))
    assert table.monsters and len(table.world.area.loot) == 1


def test_a_trap_that_a_door_promised_leaves_the_wonder_that_the_gamemaster_paid_for():
    table = at_doors(DoorHint(text="A dart.", adds=("trap",)), rows=built_in().tables["standard"].rows)
    table.push()
    table.say("dungeon", ForceRow("A wonder"))
    assert table.world.area.wonder.id == "shrine"
    assert [told.text for told in table.told(Told)].count("Click.") == 1, "a trap has sprung too"


@pytest.mark.rule("A14")
def test_a_safe_area_has_neither_the_risk_nor_the_reward():
    assert found(RICH, kit.CROSSING) == (0, 0)
    for pay in (True, False):
        table = at_doors(DoorHint(text="Notes.", adds=("clue",)))
        table.push(kit.GREY)
        table.say("party", Secure(pay))
        table.rout()
        assert len(table.told(ClueFound)) == (not pay)


@pytest.mark.parametrize("salt", range(1, 9))
def test_the_first_two_doors_promise_different_things(salt):
    first, second = (way.hint for way in at_doors(*built_in().house.door_hints, salt=salt).world.area.exits)
    assert (first.adds, first.sparse) != (second.adds, second.sparse)


@pytest.mark.parametrize("salt", range(1, 4))
def test_the_suggested_door_is_the_quiet_one_and_not_the_guarded_treasure(salt):
    table = at_doors(RICH, SPARSE, salt=salt)
    push = table.game.bot(table.state, table.prompts[0], frozenset())
    assert next(way.hint for way in table.world.area.exits if way.id == push.exit) == SPARSE
