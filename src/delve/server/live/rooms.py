"""This module holds the tables that this process has open, and keeps them current, backed up and few."""

import asyncio
import logging
import sys
import threading
import time
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path

from litestar.exceptions import NotFoundException

from delve.server.live import marks
from delve.server.live.gc_tuning import Collector
from delve.server.live.library_maps import LibraryMaps
from delve.server.live.recent_log import RecentLog
from delve.server.live.room import GONE, Room
from delve.server.live.scheduler import TICK_SECONDS, Scheduler
from delve.store import peers
from delve.store.backup import backups, second_folder
from delve.store.database import StoreError
from delve.store.store import Store
from delve.table.record import HOST
from delve.table.table import Draft
from delve.workshop.homebrew import table_content

logger = logging.getLogger(__name__)

YOUNG_GARBAGE_SECONDS = 0.1
SWEEP_SECONDS = 2
IDLE_SECONDS = 600
BACKUP_CHECK_SECONDS = 60
BACKUP_SECONDS = 3600


class Rooms:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.backup_failure = self.copy_failure = ""
        self._copied: Path | None = None
        """The second folder has this backup, so its disk is left to sleep until there is a later one."""
        self._rooms: dict[str, Room] = {}
        self.library_maps = LibraryMaps(store)
        self._tasks: set[asyncio.Future[None]] = set()
        self._stopping = threading.Event()
        self._unreported: set[str] = set()
        """Somebody has come or gone at these tables, and the other processes have not heard."""
        self._reporting = asyncio.Lock()
        self.scheduler = Scheduler(store, self._open)
        self._lost_shown = 0.0

    async def start(self) -> None:
        """Start the background tasks, once the event loop runs."""
        garbage = Collector()
        self._start_task(lambda: _every(YOUNG_GARBAGE_SECONDS, garbage.young))
        self._start_task(lambda: _every(SWEEP_SECONDS, garbage.all_if_grown))
        # A move gives up the GIL often, and by default would wait 5 ms each time for a thread that is busy with a PDF.
        sys.setswitchinterval(0.0004)
        self._start_task(lambda: _every(SWEEP_SECONDS, self.sweep))
        self._start_task(lambda: _every(BACKUP_CHECK_SECONDS, self.back_up_if_due))
        await _attempt(self.mark_time)
        self._start_task(lambda: _every(TICK_SECONDS, self.mark_time))
        self._start_task(lambda: _every(TICK_SECONDS, self.scheduler.meet_deadlines))
        self._start_task(lambda: _every(BACKUP_CHECK_SECONDS, self.copy_backups))
        if self.store.shared:
            soon = asyncio.get_running_loop().call_soon_threadsafe
            arguments = (
                self.store,
                lambda *news: soon(self._on_news, *news),
                lambda: soon(self._on_reconnect),
                self._stopping,
            )
            self._listener = threading.Thread(target=peers.listen, args=arguments, daemon=True)
            self._listener.start()

    def keep_doing(self, job: Callable[[], Awaitable[None]], every_seconds: float) -> None:
        self._start_task(lambda: _every(every_seconds, job))

    def _start_task(self, job: Callable[[], Awaitable[None]]) -> None:
        task = asyncio.ensure_future(_attempt(job))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def close(self) -> None:
        self._stopping.set()
        for task in list(self._tasks):
            task.cancel()
        for room in list(self._rooms.values()):
            await room.close()
        if self.store.shared:
            with suppress(StoreError):
                await asyncio.to_thread(peers.report, self.store, dict.fromkeys(self._rooms, frozenset()))
            await asyncio.to_thread(self._listener.join, 2)

    async def room(self, table_id: str) -> Room:
        if self.store.shared and table_id in self._rooms:
            # The request may have overtaken the news of what its sender has already seen.
            await self._catch_up([table_id])
        room = self._open(table_id) or await self._load(table_id)
        room.used = time.monotonic()
        return room

    def _open(self, table_id: str) -> Room | None:
        room = self._rooms.get(table_id)
        return room if room and not room.closed else None

    def looking_at(self, table_id: str) -> frozenset[str]:
        """Return the people who are looking at a table through this process."""
        return room.looking if (room := self._open(table_id)) else frozenset()

    async def _load(self, table_id: str) -> Room:
        table = await asyncio.to_thread(table_content.load, self.store, table_id)
        if table is None:
            raise NotFoundException(GONE)
        recent_log = await asyncio.to_thread(RecentLog.saved, self.store, table)
        sketchbook = await asyncio.to_thread(marks.read_sketchbook, self.store, table)
        if room := self._open(table_id):
            return room
        room = self._rooms[table_id] = Room(self.store, table, recent_log)
        room.library_maps, room.marks.sketchbook = self.library_maps, sketchbook
        if self.store.shared:
            room.on_presence = partial(self._note_presence, table_id)
            await self._catch_up([table_id])
            await self._refresh_presence([table_id])
        return room

    async def add(self, draft: Draft) -> str:
        table = draft.finish()
        await asyncio.to_thread(self.store.save, draft, table)
        return table.id

    async def mark_deleted(self, table_id: str, deleted: bool) -> None:
        if not await asyncio.to_thread(self.store.mark_deleted, table_id, deleted):
            raise NotFoundException("There is no such table.")
        await self._catch_up([table_id])

    async def sweep(self) -> None:
        """Close idle rooms, and notice what no news has told: SQLite sends none, and a connection can fail silently."""
        for table_id, room in list(self._rooms.items()):
            if room.closed or (not room.connected and time.monotonic() - room.used > IDLE_SECONDS):
                if self._rooms.get(table_id) is room:
                    del self._rooms[table_id]
                await room.close()
        await self._catch_up(self._rooms)
        if any(HOST in room.connected for room in self._rooms.values()):
            await self.refresh_maps()
        if self.store.shared and self._rooms:
            await self._report()
            await asyncio.to_thread(peers.heartbeat, self.store)
            await self._refresh_presence(list(self._rooms))

    @property
    def is_reachable(self) -> bool:
        """Say whether the people who could reach this server before still can."""
        return True

    async def mark_time(self) -> None:
        """Keep the running clock going. If time has been left out, screens are sent the later deadlines."""
        await asyncio.to_thread(self.scheduler.mark_time, self.is_reachable)
        if self._lost_shown != self.store.clock.lost:
            self._lost_shown = self.store.clock.lost
            for room in self._rooms.values():
                room.note_clock_changed()

    async def refresh_maps(self) -> None:
        if await self.library_maps.refresh():
            for room in self._rooms.values():
                room.note_library_changed()

    async def _catch_up(self, table_ids: Iterable[str]) -> None:
        rooms = [room for table_id in table_ids if (room := self._open(table_id))]
        stored = await asyncio.to_thread(self.store.versions, [room.table.id for room in rooms]) if rooms else {}
        for room in rooms:
            if stored.get(room.table.id) != room.table.version:
                await _attempt(room.catch_up)

    def _on_news(self, table_id: str, news: str) -> None:
        if room := self._open(table_id):
            if news == peers.PEOPLE:
                self._start_task(lambda: self._refresh_presence([table_id]))
            elif news.startswith(marks.PING_NEWS):
                room.marks.show(marks.ping_in(news))
            elif not news.isdigit() or int(news) > room.table.version:
                self._start_task(room.catch_up)

    def _on_reconnect(self) -> None:
        self._unreported.update(self._rooms)
        self._start_task(self.sweep)

    def _note_presence(self, table_id: str) -> None:
        self._unreported.add(table_id)
        self._start_task(self._report)

    async def _report(self) -> None:
        async with self._reporting:
            due, self._unreported = self._unreported, set()
            connected = {table_id: self.looking_at(table_id) for table_id in due}
            try:
                if connected:
                    await asyncio.to_thread(peers.report, self.store, connected)
            except StoreError:
                self._unreported |= due
                raise

    async def _refresh_presence(self, table_ids: list[str]) -> None:
        people = await asyncio.to_thread(peers.remote_presence, self.store, table_ids)
        for table_id in table_ids:
            if room := self._open(table_id):
                room.note_remote_people(people.get(table_id, frozenset()))

    async def back_up_if_due(self) -> None:
        try:
            if await asyncio.to_thread(self.store.backup_is_due, BACKUP_SECONDS):
                await asyncio.to_thread(self.store.back_up, "automatic")
        except StoreError as error:
            self.backup_failure = str(error)
            raise
        self.backup_failure = ""

    async def copy_backups(self, anyway: bool = False) -> None:
        """Bring the second backup folder up to date, if the host has named one."""
        latest = await asyncio.to_thread(backups.latest, backups.backup_dir(self.store.engine))
        if anyway or self.copy_failure or latest != self._copied:
            try:
                await asyncio.to_thread(second_folder.catch_up, backups.data_dir(self.store.engine))
            except StoreError as error:
                self.copy_failure = str(error)
                raise
            self._copied, self.copy_failure = latest, ""


async def _every(seconds: float, job: Callable[[], Awaitable[None]]) -> None:
    while True:
        await asyncio.sleep(seconds)
        await _attempt(job)


async def _attempt(job: Callable[[], Awaitable[None]]) -> None:
    try:
        await job()
    except StoreError as error:
        logger.error("%s", error)
    except Exception:
        logger.exception("A background task failed.")
