"""Backups, restoring, deleting, and closing idle rooms."""

import asyncio
import io
from datetime import datetime, timedelta

import pytest
from litestar.exceptions import NotFoundException

from delve.server import rooms
from delve.server.rooms import Rooms
from delve.store import backups, keys, restoring
from delve.store.database import FILE, StoreError
from tests.table.kit import Tab


def shelf(table):
    return backups.listed(backups.shelf_in(table.folder))


def test_an_automatic_backup_waits_for_an_hour_and_a_change(table, monkeypatch):
    def check():
        table.run(Rooms(table.store).back_up_if_due())
        return len(shelf(table))

    assert check() == 1
    table.send("Ann", "say", text="Hello")
    assert check() == 1
    monkeypatch.setattr(rooms, "BACKUP_SECONDS", 0)
    assert (check(), check()) == (2, 2)


def test_old_backups_are_thinned_to_the_latest_then_days_then_months():
    hours = [datetime(2030, 12, 31, 23) - timedelta(hours=back) for back in range(0, 24 * 365, 3)]
    made = [backups.Backup(f"{hour:%Y-%m-%d-%H}", 0, "automatic", 0, "") for hour in hours]
    made.append(backups.Backup("2001-01-01-00", 0, "manual", 0, ""))
    gone = {backup.name for backup in backups.superseded(made)}
    assert [backup.name for backup in made if backup.name not in gone] == [
        *(f"2030-12-31-{hour:02}" for hour in (23, 20, 17, 14, 11, 8)),
        *(f"2030-12-{day}-23" for day in range(30, 24, -1)),
        *(f"2030-{day}-23" for day in ("11-30", "10-31", "09-30", "08-31", "07-31")),
        "2001-01-01-00",
    ]


def test_a_backup_leaves_room_for_play_and_the_host_is_told(sit, monkeypatch):
    table = sit()
    monkeypatch.setattr(backups, "SPARE_BYTES", 10**18)
    house = Rooms(table.store)
    with pytest.raises(StoreError, match="too little room"):
        table.run(house.back_up_if_due())
    assert "too little room" in house.backup_failure and not shelf(table)


def test_one_table_comes_back_as_a_copy(table):
    state, file = table.table.state, table.store.back_up("manual")
    table.call_test("p1")
    copy = restoring.copy_table(table.store, file, table.id)
    assert (table.store.load(copy).state, table.store.load(table.id).state) == (state, table.table.state)


def test_a_ruined_database_is_restored_by_choosing_from_a_list(table, delve, open_store, monkeypatch):
    table.call_test("p1")
    key = keys.issue(table.store, keys.THE_HOST)
    delve.json("backup", "--data", table.folder)
    saved, [backup] = table.saved(), shelf(table)
    assert "is running" in delve.refusal("restore", table.folder / "backups" / backup.name, "--data", table.folder)
    table.store.engine.dispose()
    (table.folder / FILE).write_bytes(b"ruined" * 1000)
    assert "run `delve restore`" in delve.refusal("tables", "--data", table.folder)
    monkeypatch.setattr("sys.stdin", io.StringIO("\n"))
    assert delve("restore", "--data", table.folder).code == 0
    assert table.saved() == saved
    assert keys.look_up(open_store(table.folder), keys.digest(key)) is None
    assert (table.folder / "backups" / shelf(table)[0].name).read_bytes() == b"ruined" * 1000
    table.restart()
    [keep] = table.asked("Ann", "keep")
    table.press("Ann", keep, keep.buttons[0])


def test_a_restore_can_itself_be_undone(table):
    early = table.store.back_up("manual")
    table.call_test("p1")
    late = table.saved()
    table.store.engine.dispose()
    replaced = restoring.restore(early, table.folder, None)
    assert table.saved() != late
    restoring.restore(replaced, table.folder, None)
    assert table.saved() == late


@pytest.mark.parametrize("spoil", [lambda body: b"", lambda body: body[: len(body) // 2], lambda body: b"A letter"])
def test_a_damaged_backup_replaces_nothing(sit, spoil):
    table = sit()
    file = table.store.back_up("manual")
    file.write_bytes(spoil(file.read_bytes()))
    table.store.engine.dispose()
    table.refuses("damaged", restoring.restore, file, table.folder, None, error=StoreError)


def test_deleting_closes_the_table_and_can_be_undone_until_it_is_erased(table):
    store, house = table.store, Rooms(table.store)
    table.send("Ann", "write", text="A note")

    async def story():
        tab = Tab(await house.room(table.id))
        before = await tab.read()
        assert not store.erase(table.id)
        await house.mark_deleted(table.id, True)
        await tab.attending
        assert tab.unread.empty() and store.listings() == []
        with pytest.raises(NotFoundException):
            await house.room(table.id)
        await house.mark_deleted(table.id, False)
        assert await Tab(await house.room(table.id)).read() == before
        await house.mark_deleted(table.id, True)
        assert store.erase(table.id)

    asyncio.run(story())
    assert table.saved() == [[], [], []] and store.journal(table.id) == []


def test_a_room_closes_when_idle_but_not_while_watched(table, monkeypatch):
    monkeypatch.setattr(rooms, "IDLE_SECONDS", -1)
    house = Rooms(table.store)

    async def story():
        room = await house.room(table.id)
        await (tab := Tab(room)).read()
        await house.sweep()
        assert await house.room(table.id) is room
        await tab.close()
        await house.sweep()
        assert room.closed and (await house.room(table.id)).table.snapshot == room.table.snapshot

    asyncio.run(story())
