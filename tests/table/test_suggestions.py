"""The filled button switches a Special on when that is the best play. Passing still answers in one go."""

from delve.games.adventurers.core.trait_tests import Boost, Keep
from delve.table.table import Draft
from tests.adventurers.kit import fight


def at_a_hit_on_plating(sit):
    table, staged = sit(quick="knight"), fight("knight dwarf viking troll", troll={"plating": 2})
    staged.plan("knight", "strike", "troll")
    staged.go(idle=True)
    staged.roll(6, 2)
    draft = Draft(table.table)
    staged.world.quest = draft.state.world.quest
    draft.state.world, draft.state.stack = staged.world, staged.state.stack
    table.store.save(draft, draft.finish())
    table.restart()
    return table


def suggested(table):
    (question,) = table.asked("Host", "keep")
    (button,) = [button for button in question.buttons if button.suggested]
    return question, button


def test_the_filled_button_switches_shatter_on_and_then_keeps_the_die(sit):
    table = at_a_hit_on_plating(sit)
    assert suggested(table)[1].answer == Boost("shatter")
    table.press("Host", *suggested(table))
    assert isinstance(suggested(table)[1].answer, Keep)
    table.press("Host", *suggested(table))
    assert table.world.area.monsters[0].defense == 6


def test_passing_keeps_the_die_at_once(sit):
    table = at_a_hit_on_plating(sit)
    table.send("Host", "pass", role="p1")
    assert table.world.area.monsters[0].health == 5
