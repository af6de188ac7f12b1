"""A human gamemaster whose players have left the prepared story."""

from delve.games.adventurers.expedition.leaving import GainLevel
from delve.games.adventurers.referee.improvising import Conclude, Describe, Truce
from delve.games.adventurers.referee.rulings import GiveTreasure
from tests.adventurers.kit import delve, fight, room


def story(table):
    lines = (table.game.describe_event(notice.event) for notice in table.log)
    return [(line.speaker, line.text) for line in lines if line and line.story]


def test_the_gamemaster_tells_the_story_with_an_empty_pool_and_may_make_an_area_their_own():
    table = room("knight", hazard=0)
    table.say("referee", Describe("A voice asks for the toll."))
    assert table.view().chart[-1].name == "Room"
    table.say("referee", Describe("Stalls line the walls.", "Goblin Market"))
    view = table.view()
    assert (view.chart[-1].name, view.scene.text, table.pools) == ("Goblin Market", "Stalls line the walls.", (5, 0))
    assert story(table) == [("Gamemaster", "A voice asks for the toll."), ("Goblin Market", "Stalls line the walls.")]
    table.refuses("referee", Describe("  "), "Say what")
    table.refuses("knight", Describe("I am king."))


def test_a_truce_ends_a_fight():
    table = fight("knight goblin | orc")
    table.say("referee", Truce())
    assert (table.monsters, table.asked) == ([], ("party", "explore"))
    assert ("", "There is a truce, and the other side stands down.") in story(table)


def test_a_truce_with_the_boss_yields_the_prize():
    table = delve("knight")
    table.push_until("lair")
    table.say("referee", Truce())
    assert table.world.prize


def test_the_gamemaster_ends_the_quest_in_their_own_words():
    table = room("knight")
    table.say("referee", GiveTreasure("p1", "gem"))
    table.say("referee", Conclude("victory", "The crown is bought, fairly."))
    assert (table.world.outcome, table.view().quest.ending) == ("victory", "The crown is bought, fairly.")
    assert story(table)[-1] == ("Victory", "The crown is bought, fairly. The party's treasure is worth 10 gold.")
    assert not table.offered("knight", GainLevel), "A41: no exit was discovered"


def test_the_quest_cannot_be_ended_in_the_middle_of_a_fight():
    fight("knight goblin").refuses("referee", Conclude("victory"))
