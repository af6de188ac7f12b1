"""The tables that this process has open."""

import asyncio

from litestar.exceptions import NotFoundException

from delve.server.room import ENTRIES_SHOWN, Room
from delve.store.store import Store
from delve.table.table import Draft


class Rooms:
    def __init__(self, store: Store) -> None:
        self.store = store
        self._rooms: dict[str, Room] = {}
        self._opening = asyncio.Lock()

    async def start(self) -> None:
        """Called once the event loop runs."""

    async def room(self, table_id: str) -> Room:
        if table_id not in self._rooms:
            async with self._opening:
                if table_id not in self._rooms:
                    self._rooms[table_id] = await self._load(table_id)
        return self._rooms[table_id]

    async def _load(self, table_id: str) -> Room:
        table = await asyncio.to_thread(self.store.load, table_id)
        if table is None:
            raise NotFoundException("There is no table at this link. Ask the host to send it again.")
        return Room(self.store, table, await asyncio.to_thread(self.store.entries, table, ENTRIES_SHOWN))

    async def add(self, draft: Draft) -> str:
        table = draft.finish()
        await asyncio.to_thread(self.store.save, draft, table)
        return table.id

    async def close(self) -> None:
        for room in self._rooms.values():
            await room.close()
