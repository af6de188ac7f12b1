"""A move is saved whole or not at all."""

import pytest
import sqlalchemy as sa

from delve.store.database import StoreError
from delve.store.store import Conflict
from delve.table import table as tables
from delve.table.table import Draft

AWKWARD = "Łukasz's \"{[1]}\" \\u0000 \\ \n 🐉'); DROP TABLE log; --"


def test_awkward_text_is_saved_as_it_is_and_only_reachable_checkpoints_are_kept(table, monkeypatch):
    monkeypatch.setattr(tables, "STEPS_KEPT", 3)
    draft = Draft(table.table)
    draft.remark(AWKWARD)
    table.store.save(draft, saved := draft.finish())
    assert table.store.entries(saved)[-1].body.text == AWKWARD
    table.restart()
    for _ in range(5):
        table.call_test("p1")
        table.send("Ann", "pass", role="p1")
    assert table.sql("SELECT count(*) FROM checkpoints") == [(3,)]


def test_a_move_from_a_version_that_has_been_left_behind_writes_nothing(table):
    late = Draft(table.table)
    late.remark("Too late.")
    table.send("Ann", "say", text="First")
    table.refuses(None, table.store.save, late, late.finish(), error=Conflict)


@pytest.mark.parametrize("spare_pages", [0, 1, 3, 8])
def test_wherever_in_the_save_the_disk_fills_nothing_of_the_move_is_kept(table, spare_pages):
    [(pages,)] = table.sql("PRAGMA page_count")
    sa.event.listen(
        table.store.engine, "checkout", lambda db, *_: db.execute(f"PRAGMA max_page_count={pages + spare_pages}")
    )
    draft = Draft(table.table)
    draft.checkpoint = True
    for _ in range(100):
        draft.remark("x" * 1000)
    table.refuses("disk is full", table.store.save, draft, draft.finish(), error=StoreError)


def test_a_save_says_that_it_is_waiting_only_once_all_is_written_and_before_it_counts(table):
    draft, before, seen = Draft(table.table), table.table, []
    draft.remark("Soon.")
    table.store.save(
        draft,
        draft.finish(),
        also=lambda db: seen.append("written"),
        on_waiting=lambda: seen.append(table.store.versions([before.id])),
    )
    assert seen == ["written", {before.id: before.version}]
    assert table.store.versions([before.id]) == {before.id: before.version + 1}
