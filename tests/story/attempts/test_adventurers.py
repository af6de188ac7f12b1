"""Attempts and stunts in the Adventurer's Guide."""

import msgspec

from delve.games.adventurers.core import effects
from delve.games.adventurers.core.narration import Narrate, SellNarration, Veto
from delve.story.attempts import preview
from delve.story.attempts.trying import Try, Weigh
from tests.adventurers.kit import fight, room


def read(table, text, **corrections):
    return preview.read(table.game.play(table.state), {"p1"}, preview.AttemptRequest(text, **corrections))


def attempt(table, text, die):
    table.say("party", msgspec.convert(read(table, text).answer, Try))
    table.say("story", Weigh())
    table.test(die)


def stunt(table, text):
    table.say("dwarf", msgspec.convert(read(table, text).answer, Try))


def hall(table):
    table.world.area.text = "A statue leans over a brazier. There is no altar."
    return table


def test_scenery_comes_from_the_description_and_stays_changed():
    table = hall(room("dwarf"))
    assert {"The statue", "The brazier"} <= set(read(table, "").here) and "The altar" not in read(table, "").here
    reading = read(table, "I smash the statue")
    assert (reading.attribute, reading.verb, reading.target) == ("strike", "break", "The statue")
    attempt(table, "I smash the statue", 6)
    assert "smashed the statue" in table.world.area.text
    assert "too little left" in read(table, "I climb the statue").question


def test_trying_for_a_gain_costs_a_point_and_failing_another_or_else_health():
    table = hall(room("dwarf", ap=3, hazard=5))
    health = table["dwarf"].health
    attempt(table, "I study the statue", 1)
    assert (table.pools, table["dwarf"].health) == ((1, 7), health)
    attempt(table, "I study the brazier", 1)
    assert (table.pools, table["dwarf"].health) == ((0, 8), health - 1)
    assert "costs 1 AP" in read(table, "I study the door").question
    assert read(table, "I burn the door").answer


def test_attempts_find_one_clue_and_their_narrations_cannot_be_sold():
    table = hall(room("elf"))
    attempt(table, "I search the statue", 6)
    attempt(table, "I search the brazier", 6)
    assert (table.world.clues, table.world.ledger.clues) == (1, 2)
    assert table.offered("elf", Narrate) and not table.offered("elf", SellNarration)


def test_a_trap_that_was_set_hurts_a_foe_in_the_next_fight():
    table = room("thief")
    attempt(table, "I set a trap", 6)
    play = table.game.play(table.state)
    effects.spawn(play, [table.game.content.monsters["troll"]])
    play.run_until_prompt()
    assert (table["troll"].health, table.world.ledger.assets) == (5, [])


def test_a_stunt_is_a_detail_that_costs_a_point_and_can_be_vetoed():
    table = hall(fight("dwarf | goblin | . | .", ap=5))
    assert read(table, "I tip the brazier on the goblin").percent is None
    stunt(table, "I tip the brazier on the goblin")
    [detail] = table.world.area.details
    assert (detail.consequence, detail.text) == ("shove", "I tip the brazier on the goblin")
    assert (table["goblin"].place, table.world.ap) == (2, 4)
    assert "already" in read(table, "I tip the brazier").question
    table.say("party", Veto(detail.id))
    assert table["goblin"].place == 1


def test_barring_the_door_gives_cover_but_not_without_a_point():
    assert "1 AP" in read(fight("dwarf | goblin | . | .", ap=0), "I bar the door").question
    table = fight("dwarf | goblin | . | .")
    stunt(table, "I bar the door")
    assert table.world.area.has("cover")
