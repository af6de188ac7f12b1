"""Backups, restoring, deleting, and closing idle rooms."""

import asyncio
import io
from datetime import datetime, timedelta
from types import SimpleNamespace

import pytest
from litestar.exceptions import NotFoundException
from msgspec.structs import replace

from delve.server.live import rooms
from delve.server.live.rooms import Rooms
from delve.store import keys, library, pictures, roster
from delve.store.backup import backups, restoring, syncing
from delve.store.database import FILE, StoreError
from tests.table.kit import Tab


def shelf(table):
    return backups.listed(backups.backup_dir_in(table.folder))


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
    app_state = Rooms(table.store)
    with pytest.raises(StoreError, match="too little room"):
        table.run(app_state.back_up_if_due())
    assert "too little room" in app_state.backup_failure and not shelf(table)


def test_the_room_that_a_backup_needs_goes_by_the_database_as_it_is_now(table, monkeypatch):
    def free(count):
        monkeypatch.setattr("shutil.disk_usage", lambda _: SimpleNamespace(free=backups.SPARE_BYTES + count))

    free(2_000_000)
    table.store.back_up("manual")
    with table.store.writing() as db:
        pictures.save(db, b"map" * 1_000_000)
    with pytest.raises(StoreError, match="too little room"):
        table.store.back_up("manual")
    free(5_000_000)
    table.store.back_up("manual")
    table.sql("DELETE FROM pictures")
    free(2_000_000)
    assert table.store.back_up("manual").stat().st_size < 2_000_000


def test_backups_dated_in_the_future_neither_stop_nor_displace_nor_outrank_new_ones(table):
    first = table.store.back_up("automatic")
    for month in range(1, 10):
        first.with_name(f"2999-{month:02}-01-000000.000000Z-automatic.sqlite3").write_bytes(first.read_bytes())
    first.rename(first.with_name("2999-13-45-000000.000000Z-automatic.sqlite3"))
    table.run(Rooms(table.store).back_up_if_due())
    assert [backup.description for backup in shelf(table)] == ["Automatic", *["Automatic, dated in the future"] * 9]


def test_any_change_makes_the_backup_out_of_date_even_if_the_clock_has_gone_back(table, monkeypatch):
    store, pack = table.store, library.Pack("a", "adventurers", "Mine", "")
    monkeypatch.setattr("delve.store.store.time", SimpleNamespace(time=lambda: 1000.0 + table.table.version))
    heroes = []
    for change in (
        lambda: table.send("Ann", "say", text="Hello"),
        lambda: heroes.append(roster.add(store, roster.THE_HOST, "adventurers", b"{}")),
        lambda: roster.remove(store, roster.THE_HOST, "adventurers", heroes[0]),
        lambda: library.save(store, pack),
        lambda: library.revise(store, pack, lambda kept: replace(kept, deleted=True)),
        lambda: store.mark_deleted(table.id, True),
        lambda: store.erase(table.id),
    ):
        store.back_up("automatic")
        assert not store.backup_is_due(0)
        change()
        assert store.backup_is_due(0)


def test_each_backup_is_listed_with_what_it_holds(table):
    title = table.store.listings()[0].title
    ruined = table.store.back_up("manual")
    table.store.back_up("manual")
    table.send("Ann", "write", text="A note")
    table.send("Ann", "write", text="Another")
    roster.add(table.store, roster.THE_HOST, "adventurers", b"{}")
    library.save(table.store, library.Pack("a", "adventurers", "Mine", ""))
    table.store.back_up("manual")
    ruined.write_bytes(b"ruined" * 1000)
    assert [backup.holds for backup in backups.described(ruined.parent)] == [
        f"1 table ({title}), 2 journal entries, 1 Hero in the roster, 1 pack or map",
        f"1 table ({title})",
        "Damaged",
    ]
    assert len(list(ruined.parent.iterdir())) == 3


def test_macos_is_asked_to_write_through_the_drives_cache(table, tmp_path, monkeypatch):
    with table.store.reading() as db:
        assert db.exec_driver_sql("PRAGMA fullfsync").scalar() == 1
    asked = []
    monkeypatch.setattr(syncing, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr("fcntl.F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr("fcntl.fcntl", lambda _, command: asked.append(command))
    table.store.back_up("manual")
    assert asked == [51, 51], "the file, and then its folder"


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
    store, app_state = table.store, Rooms(table.store)
    table.send("Ann", "write", text="A note")

    async def story():
        tab = Tab(await app_state.room(table.id))
        before = await tab.read()
        assert not store.erase(table.id)
        await app_state.mark_deleted(table.id, True)
        await tab.streaming
        assert tab.unread.empty() and store.listings() == []
        with pytest.raises(NotFoundException):
            await app_state.room(table.id)
        await app_state.mark_deleted(table.id, False)
        assert await Tab(await app_state.room(table.id)).read() == before
        await app_state.mark_deleted(table.id, True)
        assert store.erase(table.id)

    asyncio.run(story())
    assert table.saved() == [[], [], []] and store.journal(table.id) == []


def test_a_room_closes_when_idle_but_not_while_watched(table, monkeypatch):
    monkeypatch.setattr(rooms, "IDLE_SECONDS", -1)
    app_state = Rooms(table.store)

    async def story():
        room = await app_state.room(table.id)
        await (tab := Tab(room)).read()
        await app_state.sweep()
        assert await app_state.room(table.id) is room
        await tab.close()
        await app_state.sweep()
        assert room.closed and (await app_state.room(table.id)).table.snapshot == room.table.snapshot

    asyncio.run(story())
