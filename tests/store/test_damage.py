"""A database that is emptied or damaged is refused, and one on a full disk is not called damaged."""

import io
import random
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from delve.store import keys, library, pictures
from delve.store.backup import backups, restoring
from delve.store.database import FILE, StoreError, open_database
from tests.served import DELVE

PAGE = 4096


def refusal_to_serve(delve, folder):
    return delve.refusal("--no-browser", "--port", 0, "--data", folder)


@pytest.fixture(autouse=True)
def _no_serving(monkeypatch):
    monkeypatch.setattr("uvicorn.Server.run", lambda _, sockets: sockets[0].close())


def without_tables(file):
    file.unlink()
    with closing(sqlite3.connect(file)) as db:
        db.execute("PRAGMA journal_mode = WAL")


def without_rows(file):
    open_database(blank := file.parent / "blank")
    (blank / FILE).replace(file)


@pytest.mark.parametrize(
    "empty", [lambda file: file.write_bytes(b""), lambda file: file.unlink(), without_tables, without_rows]
)
def test_an_emptied_database_beside_backups_is_refused_until_it_is_restored(table, delve, monkeypatch, empty):
    backup, saved = table.store.back_up("automatic"), table.saved()
    table.store.engine.dispose()
    empty(table.folder / FILE)
    for _ in range(2):
        assert "run `delve restore`" in refusal_to_serve(delve, table.folder)
        assert "run `delve restore`" in delve.refusal("backup", "--data", table.folder)
    assert list(backup.parent.iterdir()) == [backup]
    monkeypatch.setattr("sys.stdin", io.StringIO("\n"))
    assert delve("restore", "--data", table.folder).code == 0
    assert table.saved() == saved
    assert delve("--no-browser", "--port", 0, "--data", table.folder).code == 0


def test_a_host_may_erase_everything_or_restore_an_empty_backup(table, open_store, tmp_path_factory):
    keys.issue(table.store, keys.THE_HOST)
    table.store.back_up("manual")
    table.store.mark_deleted(table.id, True)
    table.store.erase(table.id)
    table.store.engine.dispose()
    open_database(table.folder)
    restoring.restore(open_store(tmp_path_factory.mktemp("blank")).back_up("manual"), table.folder, None)
    assert open_store(table.folder).listings() == []


def test_the_log_of_an_emptied_file_is_kept(tmp_path, delve):
    (tmp_path / FILE).touch()
    (log := tmp_path / f"{FILE}-wal").write_bytes(b"The evening")
    assert "`delve restore`" in refusal_to_serve(delve, tmp_path)
    assert log.read_bytes() == b"The evening"


def test_any_one_page_zeroed_is_refused(table, tmp_path_factory):
    table.call_test("p1")
    library.save(table.store, library.Pack("a", "adventurers", "Mine", "# A long pack\n" * 1000))
    with table.store.writing() as db:
        pictures.save(db, random.Random(1).randbytes(20_000))
        pictures.save(db, b"A picture may end with zeros" + bytes(100))
    whole, folder = table.store.back_up("manual").read_bytes(), tmp_path_factory.mktemp("zeroed")
    (folder / FILE).write_bytes(whole)
    open_database(folder)
    for start in range(0, len(whole), PAGE):
        (folder / FILE).write_bytes(whole[:start] + bytes(PAGE) + whole[start + PAGE :])
        with pytest.raises(StoreError, match="`delve restore`"):
            open_database(folder)


def test_damage_that_comes_during_play_displaces_no_backup(table):
    table.sql("UPDATE packs SET body = zeroblob(5000)")
    with pytest.raises(StoreError, match="damaged"):
        table.store.back_up("automatic")
    assert list(backups.backup_dir_in(table.folder).iterdir()) == []


def test_a_whole_table_can_be_exported_from_a_damaged_database(table, delve, tmp_path_factory):
    table.sql("INSERT INTO packs VALUES ('ruined', zeroblob(5000))")
    assert "`delve export`" in refusal_to_serve(delve, table.folder)
    elsewhere = tmp_path_factory.mktemp("elsewhere")
    delve.json("export", table.id, elsewhere / "rescued.delve", "--data", table.folder)
    delve.json("import", elsewhere / "rescued.delve", "--data", elsewhere)


@pytest.mark.skipif(sys.platform == "win32", reason="It limits another process's files.")
def test_a_disk_that_takes_no_more_at_start_is_not_called_damage(table):
    import resource

    table.store.engine.dispose()
    started = subprocess.run(
        [DELVE, "--no-browser", "--port", "0", "--data", table.folder],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0)),
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert started.returncode == 2 and "full" in started.stderr
    assert "damaged" not in started.stderr and "restore" not in started.stderr
