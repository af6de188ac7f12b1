"""Backups that are copied to a second folder."""

import errno
import shutil

import pytest

from delve.server.live.rooms import Rooms
from delve.store.backup import backups, second_folder
from delve.store.database import StoreError
from tests.served import Served
from tests.server.kit import client_of, open_table


@pytest.fixture
def disk(tmp_path_factory):
    return tmp_path_factory.mktemp("USB disk é")


def names(folder):
    return [backup.name for backup in backups.listed(folder)]


def test_a_table_comes_back_from_the_second_folder_after_its_disk_is_lost(tmp_path, disk, delve):
    served = Served(tmp_path / "data")
    try:
        with client_of(served) as web:
            assert web.put("/api/backups", json={"second_folder": str(disk)}).status_code == 204
            assert web.get("/api/backups").json()["second_folder"].startswith(str(disk))
            table = open_table(web)
        served.process.terminate()
        assert served.process.wait() == 0
    finally:
        served.kill()
    shutil.rmtree(served.data)
    [copy] = disk.glob("*/*.sqlite3")
    assert delve("restore", copy, "--data", served.data).code == 0
    assert [found["id"] for found in delve.json("tables", "--data", served.data)["tables"]] == [table.split("/")[-1]]


def test_the_command_keeps_the_folder_until_it_is_given_an_empty_one(table, disk, delve):
    for options in (("--also-to", disk), (), ("--also-to", "")):
        assert delve("backup", "--data", table.folder, *options).code == 0
    [copies] = disk.iterdir()
    assert names(copies) == names(backups.backup_dir_in(table.folder))[1:]


def test_an_unplugged_disk_is_reported_stops_no_backup_and_is_caught_up_when_it_returns(table, disk):
    second_folder.choose(table.folder, str(disk))
    [copies], rooms = disk.iterdir(), Rooms(table.store)
    away = copies.rename(table.folder / "away")
    table.run(rooms.back_up_if_due())
    with pytest.raises(StoreError, match="Is its disk connected"):
        table.run(rooms.copy_backups())
    assert str(copies) in rooms.copy_failure and not list(disk.iterdir())
    away.rename(copies)
    table.run(rooms.copy_backups())
    assert len(names(copies)) == 1 and rooms.copy_failure == ""


def test_copies_are_thinned_by_their_own_dates_and_outlive_the_originals(tmp_path, disk):
    second_folder.choose(tmp_path, str(disk))
    (originals := backups.backup_dir_in(tmp_path)).mkdir()
    made = [f"2020-01-01-{hour:02}0000.000000Z-automatic.sqlite3" for hour in range(9)]
    for name in made:
        (originals / name).write_text(name)
        copies = second_folder.catch_up(tmp_path)
    shutil.rmtree(originals)
    second_folder.catch_up(tmp_path)
    assert sorted(file.read_text() for file in copies.iterdir()) == made[-6:]


def test_a_full_disk_leaves_no_half_copy(table, disk, monkeypatch):
    def fill(_, copy):
        copy.write(b"SQLite")
        raise OSError(errno.ENOSPC, "No space left on device")

    second_folder.choose(table.folder, str(disk))
    table.store.back_up("manual")
    monkeypatch.setattr(shutil, "copyfileobj", fill)
    with pytest.raises(StoreError, match="No space left"):
        second_folder.catch_up(table.folder)
    assert not list(disk.glob("*/*"))


@pytest.mark.parametrize("typed", ['"{}"', " {}/ \n", "{}"])
def test_a_folder_is_the_same_however_it_is_pasted(tmp_path, disk, typed):
    second_folder.choose(tmp_path, str(disk))
    [copies] = disk.iterdir()
    for again in (typed.format(disk), typed.format(copies)):
        second_folder.choose(tmp_path, again)
        assert second_folder.chosen(tmp_path) == copies


@pytest.mark.parametrize(
    "typed, why",
    [("{disk}/nowhere", "no folder"), (".", "whole path"), ("{data}", "lost with it"), ("/" + "x" * 900, "too long")],
    ids=["missing", "relative", "the data folder", "too long"],
)
def test_a_bad_folder_is_refused_and_the_old_one_stays(tmp_path, disk, typed, why):
    second_folder.choose(tmp_path, str(disk))
    with pytest.raises(StoreError, match=why):
        second_folder.choose(tmp_path, typed.format(disk=disk, data=tmp_path))
    assert second_folder.chosen(tmp_path).parent == disk
