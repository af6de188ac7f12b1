"""A fault in a rule, a view, a wording or a bot spoils one answer, and the table can get past it."""

import pytest
import sqlalchemy as sa

from delve.games.adventurers.game import Adventurers
from delve.kernel.prompts import Rolled
from delve.server.live import room
from delve.store.database import StoreError


@pytest.fixture
def spoil(monkeypatch):
    """Makes one of the game's methods raise whenever `when` accepts its arguments, and lists the times."""

    def spoil(method, when):
        sound, failures = getattr(Adventurers, method), []

        def spoiled(game, *arguments):
            if when(*arguments):
                failures.append(arguments)
                raise ZeroDivisionError
            return sound(game, *arguments)

        monkeypatch.setattr(Adventurers, method, spoiled)
        return failures

    return spoil


def test_a_rule_that_fails_spoils_the_answer_and_the_referee_skips_the_step(table, spoil):
    table.call_test("p1")
    table.refuses("Nothing has gone wrong", table.send, "Host", "skip")
    spoil("apply", lambda state, prompt, answer: prompt.kind == "keep")
    [keep], before = table.asked("Ann", "keep"), table.table.snapshot
    with pytest.raises(ZeroDivisionError):
        table.press("Ann", keep, keep.buttons[0])
    table.restart()
    assert (table.table.snapshot, table.screen("Bob").faulted) == (before, True)
    table.refuses("Only the host or the gamemaster", table.send, "Ann", "skip")
    table.send("Host", "skip")
    assert table.asked("Ann", "explore") and not table.screen("Ann").faulted
    table.undo("Host")
    assert table.table.snapshot == before


def test_an_answer_after_which_a_view_fails_is_not_kept(table, spoil):
    ap = table.world.ap
    spoil("view", lambda state, *_: state.world.ap == ap - 1)
    with pytest.raises(ZeroDivisionError):
        table.answer("Ann", "sheet", "add_detail")
    assert table.store.load(table.id).state.world.ap == table.world.ap == ap
    table.call_test("p1")
    assert not table.screen("Ann").faulted


def test_a_saved_game_that_cannot_be_shown_still_offers_undo(table, spoil):
    table.answer("Ann", "sheet", "add_detail")
    ap = table.world.ap
    spoil("view", lambda state, *_: state.world.ap == ap)
    table.restart()
    assert table.screen("Host").faulted
    table.undo("Host")
    assert table.asked("Ann", "explore") and not table.screen("Host").faulted


def test_a_question_or_an_event_that_cannot_be_worded_leaves_the_rest(table, spoil):
    spoil("describe_prompt", lambda state, view, prompt: prompt.kind == "sheet")
    spoil("describe_event", lambda event: type(event).__name__ == "Embarked")
    table.restart()
    table.connect("Ann")
    [update] = table.heard["Ann"]
    assert update["screen"]["faulted"] and table.asked("Ann", "explore") and not table.asked("Ann", "sheet")
    assert sum("cannot put into words" in line["text"] for line in update["lines"]) == 1 < len(update["lines"])


def test_a_bot_that_cannot_decide_gives_a_plain_answer(table, spoil):
    failures = spoil("bot", lambda state, prompt, people: True)
    table.call_test("p3")
    assert failures and table.world.tests[-1].kept


def test_a_bot_whose_answer_fails_tries_another(table, spoil):
    failures = spoil("apply", lambda state, prompt, answer: prompt.kind == "keep" and not failures)
    table.call_test("p3")
    assert len(failures) == 1 and table.world.tests[-1].kept


def test_a_bot_with_no_working_answer_stops_trying_and_tells_the_table(table, spoil, monkeypatch):
    monkeypatch.setattr(room, "RETRY_SECONDS", 0)
    failures = spoil("apply", lambda state, prompt, answer: prompt.kind == "keep")
    table.rests = lambda: table.table.record.faulted
    table.call_test("p3")
    tried = len(failures)
    table.send("Ann", "say", text="Is it stuck?")
    assert len(failures) == tried
    del table.rests
    table.send("Host", "skip")
    assert table.asked("Ann", "explore")


def test_a_neighboring_table_plays_on(table, sit, spoil):
    neighbor = sit(referee=True)
    failures = spoil("apply", lambda state, prompt, answer: isinstance(answer, Rolled) and not failures)
    with pytest.raises(ZeroDivisionError):
        table.call_test("p1")
    neighbor.call_test("p1")
    assert neighbor.world.tests[-1].kept and not neighbor.screen("Host").faulted


def test_on_a_full_disk_a_bot_waits_and_then_goes_on(table, monkeypatch):
    monkeypatch.setattr(room, "RETRY_SECONDS", 0.01)
    table.call_test("p1")
    pages = {"most": 1}
    sa.event.listen(table.store.engine, "checkout", lambda db, *_: db.execute(f"PRAGMA max_page_count={pages['most']}"))
    with pytest.raises(StoreError, match="disk is full"):
        for _ in range(200):
            table.send("Ann", "write", text="x" * 4000)
    assert table.store.load(table.id).version == table.table.version
    pages["most"] = 10**6
    table.sql("CREATE TRIGGER full AFTER INSERT ON log WHEN NEW.kind = 'answer' BEGIN SELECT RAISE(ABORT, 'full'); END")
    table.connect("Bob")
    table.rests = lambda: table.heard["Bob"][-1]["screen"]["unsaved"].count("(full)")
    table.send("Ann", "automate", role="p1", on=True)
    assert not table.world.tests[-1].kept
    table.sql("DROP TRIGGER full")
    table.rests = lambda: table.world.tests[-1].kept
    table.wait_until(lambda: not table.heard["Bob"][-1]["screen"]["unsaved"])


def test_a_damaged_line_of_the_log_does_not_lock_the_table(table):
    table.sql("UPDATE log SET body = CAST('{' AS BLOB) WHERE kind = 'line'")
    table.restart()
    assert "A line of the log is damaged here." in table.log()
