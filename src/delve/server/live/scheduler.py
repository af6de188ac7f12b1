"""The scheduler meets the deadlines of tables that play by post, whether or not anybody has them open.

It asks the store's index what is due, so a sleeping table costs it nothing. Every process runs one. A deadline is met
by saving the table's next version, which only one of them can do.
"""

import asyncio
import logging
from collections.abc import Callable

from delve.server.live.recent_log import RecentLog
from delve.server.live.room import Room
from delve.store import peers, waits
from delve.store.store import Store
from delve.workshop.homebrew import table_content

logger = logging.getLogger(__name__)

TICK_SECONDS = 15
BATCH = 50
RETRY_SECONDS = 900


class Scheduler:
    def __init__(self, store: Store, open_room: Callable[[str], Room | None]) -> None:
        self._store, self._open_room = store, open_room

    def mark_time(self, reachable: bool = True) -> None:
        with self._store.reading() as db:
            started = self._store.clock.is_started(db)
        if started:
            with self._store.writing() as db:
                self._store.clock.mark(db, reachable)

    async def meet_deadlines(self) -> None:
        now = await asyncio.to_thread(self._store.now)
        while table_ids := await asyncio.to_thread(self._due, now):
            for table_id in table_ids:
                try:
                    await self._play(table_id, now)
                except Exception:
                    logger.exception("A table's deadline could not be met.")
                await asyncio.to_thread(self._put_off, table_id, now)

    def _due(self, now: float) -> list[str]:
        with self._store.reading() as db:
            return waits.due_tables(db, now, BATCH)

    def _put_off(self, table_id: str, now: float) -> None:
        with self._store.writing() as db:
            waits.put_off(db, table_id, now, now + RETRY_SECONDS)

    async def _play(self, table_id: str, now: float) -> None:
        """Play what is due. A table that nobody has open gets a room of its own, for only as long as that takes."""
        store = self._store
        if room := self._open_room(table_id):
            await room.meet_deadlines(now)
        elif table := await asyncio.to_thread(table_content.load, store, table_id):
            elsewhere = await asyncio.to_thread(peers.remote_presence, store, [table_id]) if store.shared else {}
            room = Room(store, table, await asyncio.to_thread(RecentLog.saved, store, table))
            try:
                room.note_remote_people(elsewhere.get(table_id, frozenset()))
                await room.meet_deadlines(now)
            finally:
                await room.close()
