"""What a gamemaster pays for or rules is what happens, and the screen says so."""

import pytest

from delve.games.adventurers.combat.fleeing import Flee
from delve.games.adventurers.expedition.dungeon import add_exit
from delve.games.adventurers.expedition.exploring import PushAhead
from delve.games.adventurers.expedition.lobby import Bring
from delve.games.adventurers.referee.hazards import AddMonster, InventMonster
from delve.games.adventurers.referee.improvising import Conclude
from delve.games.adventurers.referee.rulings import GiveTreasure, Overrule
from tests.adventurers.kit import fight, room


@pytest.mark.rule("A12")
@pytest.mark.parametrize(
    "ambush",
    [AddMonster("goblin"), AddMonster("goblin", unseen=True), InventMonster(name="Imp", defense=5, health=1, attack=3)],
)
def test_a_monster_added_while_the_party_pushes_ahead_stops_it_and_fights(ambush):
    table = room("knight")
    here = table.world.here
    way = PushAhead(add_exit(table.game.play(table.state), table.world.area).id)
    table.say("party", way)
    assert table.asked == ("dungeon", "next_area")
    table.say("hazards", ambush)
    assert (table.world.here, len(table.monsters), table.pools) == (here, 1, (6, 4))
    assert table.world.fight
    table.rout()
    table.say("party", way)
    assert table.asked == ("dungeon", "next_area")


@pytest.mark.rule("A12")
def test_nothing_is_paid_for_a_monster_that_the_fleeing_party_would_never_meet():
    table = fight("knight goblin")
    table.say("party", Flee())
    table.refuses("hazards", AddMonster("goblin"), "getting away")


@pytest.mark.rule("A21")
@pytest.mark.parametrize(
    ("outcome", "items", "note"),
    [
        ("victory", 1, "Survivors keep their Levels and treasure."),
        ("retreat", 1, "Survivors keep their Levels and treasure."),
        ("defeat", 0, "Survivors keep their Levels. Their treasure is lost."),
    ],
)
def test_the_last_screen_says_what_the_survivors_keep(outcome, items, note):
    table = room("knight")
    table.say("referee", GiveTreasure("p1", "gem"))
    table.say("referee", Conclude(outcome))
    assert (len(table["knight"].items), last_note(table)) == (items, note)


def test_the_last_screen_speaks_of_no_survivors_when_all_have_died():
    table = room("elf")
    table.say("referee", Overrule("p1/now", -1))
    assert last_note(table) == "Nobody survived, so a new party sets out."


def last_note(table):
    prompt = next(prompt for prompt in table.prompts if prompt.kind == "ended")
    return table.game.describe_prompt(table.state, table.view(), prompt).buttons[0].note


def test_an_overruled_defense_is_the_one_shown_even_if_it_was_shattered():
    table = fight("knight goblin")
    table["goblin"].shattered = 2
    table.say("referee", Overrule(f"{table['goblin'].id}/defense", 9))
    assert table.view().scene.monsters[0].defense == 9


def test_the_treasure_of_a_dead_adventurer_who_is_replaced_goes_on_with_the_party():
    table = room("elf knight")
    table.say("referee", GiveTreasure("p1", "gem"))
    table.say("referee", Overrule("p1/now", -1))
    table.say("p1", Bring("bard"))
    table.push()
    assert [item.kind.name for who in table.world.party for item in who.items] == ["Gem"]
