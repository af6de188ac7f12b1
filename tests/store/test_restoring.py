"""`delve restore` reads all that SQLite would, replaces only what was named, and says what that was."""

import io
import shutil
import sys

import pytest

from delve.store.backup import backups, running
from delve.store.database import FILE


@pytest.fixture
def elsewhere(tmp_path_factory):
    return tmp_path_factory.mktemp("elsewhere")


@pytest.mark.parametrize("through_a_link", [False, True])
def test_a_file_is_restored_with_the_log_beside_it_and_neither_changes(
    table, delve, open_store, elsewhere, through_a_link
):
    for number in range(5):
        table.send("Ann", "write", text=f"Note {number}")
    (stick := elsewhere / "stick").mkdir()
    for ending in ("", "-wal"):
        shutil.copy(table.folder / f"{FILE}{ending}", stick)
    before, source = {file: file.read_bytes() for file in stick.iterdir()}, stick / FILE
    if through_a_link:
        (source := elsewhere / "link").symlink_to(stick / FILE)
    assert "5 journal entries" in delve("restore", source, "--data", elsewhere / "new").out
    assert [entry.text for entry in open_store(elsewhere / "new").journal(table.id)] == [f"Note {n}" for n in range(5)]
    assert {file: file.read_bytes() for file in stick.iterdir()} == before


def test_what_a_crash_left_in_the_log_is_kept_with_what_was_replaced(table, delve, open_store, elsewhere):
    early = table.store.back_up("manual")
    table.send("Ann", "write", text="Late")
    for ending in ("", "-wal"):
        shutil.copy(table.folder / f"{FILE}{ending}", elsewhere)
    assert delve("restore", early, "--data", elsewhere).code == 0
    [replaced] = backups.described(elsewhere / "backups")
    assert "1 journal entry" in replaced.holds
    assert sorted(file.name for file in elsewhere.iterdir()) == ["backups", FILE]
    assert open_store(elsewhere).journal(table.id) == []


def test_the_list_names_the_target_and_enter_skips_what_is_empty_or_damaged(
    table, delve, open_store, elsewhere, monkeypatch
):
    good, saved, title = table.store.back_up("automatic"), table.saved(), table.store.listings()[0].title
    zeroed = table.store.back_up("automatic")
    zeroed.write_bytes(zeroed.read_bytes()[:-4096] + bytes(4096))
    shutil.move(open_store(elsewhere).back_up("automatic"), good.parent)
    table.call_test("p1")
    table.store.engine.dispose()
    monkeypatch.setattr("sys.stdin", io.StringIO("\n"))
    lines = delve("restore", "--data", table.folder).out.splitlines()
    assert lines[0] == f"This replaces everything in {table.folder / FILE}."
    assert [line.partition("Automatic. ")[2] for line in lines[1:4]] == ["Empty.", "Damaged.", f"1 table ({title})."]
    assert f"Restored {table.folder / FILE} from {good}." in lines[4]
    assert table.saved() == saved


def test_a_running_server_is_refused_before_the_question_even_if_its_file_is_gone(served, delve):
    delve.json("backup", "--data", served.data)
    assert f"is running on {served.data / FILE}" in delve.refusal("restore", "--data", served.data)
    (served.data / FILE).unlink()
    assert "is running" in delve.refusal("restore", "--data", served.data)


def test_no_server_starts_during_a_restore(delve, tmp_path):
    with running.stopped(tmp_path, None):
        assert "`delve restore` is at work" in delve.refusal("--no-browser", "--port", 0, "--data", tmp_path)


def test_a_typed_folder_wins_over_both_variables(table, delve, elsewhere, monkeypatch):
    # Any use of this would be refused, since it is not PostgreSQL's.
    monkeypatch.setenv("DELVE_DATABASE", "club://")
    monkeypatch.setenv("DELVE_DATA", str(elsewhere / "club"))
    trial = elsewhere / "trial"
    assert "DELVE_DATABASE is not used" in delve.refusal("tables", "--data", trial)
    assert f"Restored {trial / FILE}" in delve("restore", table.store.back_up("manual"), "--data", trial).out
    assert [listing["id"] for listing in delve.json("tables", "--data", trial)["tables"]] == [table.id]
    assert "needs a PostgreSQL URL" in delve.refusal("tables")
    assert not (elsewhere / "club").exists()
    monkeypatch.delenv("DELVE_DATABASE")
    monkeypatch.setenv("DELVE_DATA", str(trial))
    assert [listing["id"] for listing in delve.json("tables")["tables"]] == [table.id]


@pytest.mark.skipif(sys.platform != "linux", reason="It names the user's data folder in Linux's way.")
def test_with_nothing_named_the_target_is_the_users_data_folder(table, delve, elsewhere, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(elsewhere))
    for name in ("DELVE_DATA", "DELVE_DATABASE"):
        monkeypatch.setenv(name, "")
    assert f"Restored {elsewhere / 'delve-table' / FILE}" in delve("restore", table.store.back_up("manual")).out
