"""SQLite saves an ordinary move by one statement."""

import json
import shutil

import pytest
import sqlalchemy as sa

from delve.store import sqlite_fast_save
from delve.store.database import StoreError, open_database
from delve.store.store import Conflict, Store
from delve.table import table as tables
from delve.table.table import Draft

AWKWARD = "Łukasz's \"{[1]}\" \\u0000 \\ \n 🐉'); DROP TABLE log; --"


def rows(store):
    with store.reading() as db:
        found = {name: db.exec_driver_sql(f"SELECT * FROM {name}").all() for name in ("tables", "checkpoints", "log")}
    return found | {"log": [row._asdict() | {"audience": json.loads(row.audience)} for row in found["log"]]}


def test_it_writes_the_same_rows_as_separate_statements(table, tmp_path_factory, monkeypatch):
    monkeypatch.setattr(tables, "STEPS_KEPT", 3)
    monkeypatch.setattr("delve.store.store.time.time", lambda: 1_800_000_000.25)
    twin_folder = tmp_path_factory.mktemp("twin")
    shutil.copy(table.store.back_up("manual"), twin_folder / "delve.sqlite3")
    twin, save, ordinary = Store(open_database(twin_folder)), table.store.save, []

    def save_twice(draft, after, also):
        save(draft, after)
        ordinary.append(sqlite_fast_save.can_save(draft))
        with monkeypatch.context() as patch:
            patch.setattr(sqlite_fast_save, "can_save", lambda draft: False)
            twin.save(draft, after)

    monkeypatch.setattr(table.store, "save", save_twice)
    for _ in range(5):
        table.send("Ann", "say", text=AWKWARD)
        table.call_test("p1")
        table.send("Ann", "pass", role="p1")
    table.undo("Host")
    table.send("Ann", "pass", role="p1")
    assert ordinary.count(True) > 15 and ordinary.count(False) == 1
    assert rows(table.store) == rows(twin)
    assert len(rows(twin)["checkpoints"]) == 3
    twin.engine.dispose()


def test_a_move_from_a_version_that_has_been_left_behind_writes_nothing(table):
    late = Draft(table.table)
    late.remark("Too late.")
    table.send("Ann", "say", text="First")
    table.refuses(None, table.store.save, late, late.finish(), error=Conflict)


@pytest.mark.parametrize("spare_pages", [0, 1, 3, 8])
def test_wherever_in_the_statement_the_disk_fills_nothing_of_the_move_is_kept(table, spare_pages):
    [(pages,)] = table.sql("PRAGMA page_count")
    sa.event.listen(
        table.store.engine, "checkout", lambda db, *_: db.execute(f"PRAGMA max_page_count={pages + spare_pages}")
    )
    draft = Draft(table.table)
    draft.checkpoint = True
    for _ in range(100):
        draft.remark("x" * 1000)
    table.refuses("disk is full", table.store.save, draft, draft.finish(), error=StoreError)
