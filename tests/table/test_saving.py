import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from delve.kernel.prompts import NOT_NOW
from delve.store.database import StoreError, open_database
from delve.store.schema import metadata
from delve.table.table import STALE, Draft

DETAIL = {"type": "add_detail"}


def test_a_resend_applies_once_even_across_a_restart(table):
    ap, request = table.world.ap, {"id": "the-same-id", "prompt": table.asked("Ann", "sheet")[0].id, "answer": DETAIL}
    table.send("Ann", "answer", **request)
    saved = table.saved()
    table.send("Ann", "answer", **request)
    table.restart()
    table.send("Ann", "answer", **request)
    assert (table.world.ap, table.saved()) == (ap - 1, saved)


def test_two_people_may_pick_the_same_request_id(table):
    for name in ("Ann", "Bob"):
        table.send(name, "say", id="the-same-id", text=f"I am {name}")
    assert table.log()[-2:] == ["I am Ann", "I am Bob"]


def test_a_question_cannot_be_answered_twice(table):
    prompt = table.asked("Ann", "sheet")[0].id
    table.send("Ann", "answer", prompt=prompt, answer=DETAIL)
    table.refuses(STALE, table.send, "Ann", "answer", prompt=prompt, answer=DETAIL)


def test_a_question_stays_answerable_while_others_act(table):
    prompt = table.asked("Ann", "sheet")[0].id
    table.answer("Bob", "sheet", "add_detail")
    table.send("Ann", "answer", prompt=prompt, answer=DETAIL)
    assert table.asked("Ann", "narrate")


@pytest.mark.parametrize(
    ("answer", "why"),
    [
        ({}, "does not fit"),
        ({"type": "wish"}, "does not fit"),
        ({"type": "overrule", "number": "ap", "value": "many"}, "does not fit"),
        ({"type": "reward", "extra": 1}, "does not fit"),
        ({"type": "rolled", "faces": [6, 6]}, NOT_NOW),
        ({"type": "leave"}, NOT_NOW),
        ({"type": "overrule", "number": "ap", "value": -1}, "from 0 to"),
    ],
)
def test_a_malformed_or_illegal_answer_is_refused_with_the_reason(table, answer, why):
    table.refuses(why, table.send, "Host", "answer", prompt=table.asked("Host", "rulings")[0].id, answer=answer)


def test_an_answer_and_the_roll_that_follows_are_one_transaction(table):
    # A bot might Assist, which is an answer of its own.
    table.assign("Bob", "p3", "Bob")
    before = table.table.version
    table.call_test("p1")
    assert table.world.tests[-1].dice
    assert table.sql("SELECT version FROM tables") == [(before + 1,)]


def test_a_save_that_fails_at_its_last_statement_changes_nothing_and_says_so(table):
    table.connect("Bob")
    table.heard["Bob"].clear()
    table.sql("CREATE TRIGGER full BEFORE INSERT ON checkpoints BEGIN SELECT RAISE(ABORT, 'disk is full'); END")
    table.refuses("disk is full.*nothing has changed", table.answer, "Ann", "sheet", "add_detail", error=StoreError)
    table.wait_until(lambda: True)
    [warning] = table.heard["Bob"]
    assert "disk is full" in warning["screen"]["unsaved"] and warning["lines"] == []
    table.sql("DROP TRIGGER full")
    table.answer("Ann", "sheet", "add_detail")
    assert [update["screen"]["unsaved"] for update in table.heard["Bob"][1:]] == [""]


def test_a_restart_in_mid_roll_keeps_the_dice_the_question_and_undo(table):
    before = table.table.snapshot
    table.call_test("p1")
    screen, log = table.screen("Ann"), table.log()
    [keep] = table.asked("Ann", "keep")
    table.restart()
    assert (table.screen("Ann"), table.log()) == (screen, log)
    table.press("Ann", keep, keep.buttons[0])
    assert table.world.tests[-1].kept
    table.undo("Host")
    table.undo("Host")
    assert table.table.snapshot == before


def test_when_another_server_saved_first_its_version_stands_and_play_goes_on(table):
    rival = Draft(table.table)
    rival.remark("From elsewhere.")
    table.store.save(rival, rival.finish())
    table.send("Ann", "say", text="Again")
    assert table.log()[-2:] == ["From elsewhere.", "Again"]


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ("UPDATE tables SET format = format + 1", "newer Delve Table"),
        ("UPDATE tables SET game = 'sequel'", "newer Delve Table"),
        ("UPDATE tables SET state = CAST('{\"world\": 3' AS BLOB)", "damaged"),
    ],
)
def test_a_save_that_cannot_be_read_is_refused_and_left_alone(sit, change, why):
    table = sit()
    table.sql(change)
    table.refuses(why, table.store.load, table.id, error=StoreError)


def test_a_database_from_a_newer_release_is_refused(sit):
    table = sit()
    table.sql("UPDATE alembic_version SET version_num = '999'")
    table.refuses("newer Delve Table", open_database, table.folder, error=StoreError)


def test_the_schema_is_what_the_migrations_make(tmp_path):
    engine = open_database(tmp_path)
    with engine.connect() as db:
        assert compare_metadata(MigrationContext.configure(db), metadata) == []
        assert [db.exec_driver_sql(f"PRAGMA {name}").scalar() for name in ("journal_mode", "synchronous")] == ["wal", 2]
    engine.dispose()


def test_a_solo_expedition_can_be_played_to_its_end_by_taking_each_suggestion(sit):
    table = sit()
    for _ in range(3000):
        if table.world.outcome:
            break
        questions = [question for question in table.screen("Host").questions if question.blocking]
        assert questions, "The table waits, but asks nothing."
        if suggested := [button for button in questions[0].buttons if button.suggested]:
            table.press("Host", questions[0], suggested[0])
        else:
            table.send("Host", "pass", role=questions[0].role)
    assert table.world.outcome
    assert table.store.load(table.id).state == table.table.state
    assert table.store.listings()[0].status == table.world.outcome.title()
