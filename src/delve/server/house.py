"""Everything that one server holds: its store, its rooms, and the keys that open them."""

import asyncio
import secrets
from dataclasses import dataclass
from hashlib import sha256

from litestar.exceptions import NotAuthorizedException, NotFoundException, PermissionDeniedException

from delve.server.room import ENTRIES_SHOWN, Room
from delve.store.store import Store
from delve.table.record import HOST
from delve.table.table import Draft


def new_key() -> tuple[str, str]:
    """A key, and the hash that is all we keep of it."""
    key = secrets.token_urlsafe(18)
    return key, key_hash(key)


def key_hash(key: str) -> str:
    return sha256(key.encode()).hexdigest()


@dataclass(frozen=True)
class Address:
    url: str
    """Where friends reach the server."""
    shared: bool


class House:
    def __init__(self, store: Store, address: Address) -> None:
        self.store, self.address = store, address
        # Only hashes are kept, so each start makes a new key. The older ones still work.
        self.host_key, hashed = new_key()
        store.add_host_key(hashed)
        self._host_keys = store.host_keys()
        self._rooms: dict[str, Room] = {}
        self._opening = asyncio.Lock()

    def require_host(self, key: str) -> None:
        if key_hash(key) not in self._host_keys:
            raise PermissionDeniedException("Only the host can do that. Open the link that `delve` printed.")

    def person(self, room: Room, key: str) -> str:
        hashed = key_hash(key)
        if hashed in self._host_keys:
            return HOST
        for person in room.table.record.people:
            if secrets.compare_digest(person.key_hash, hashed):
                return person.id
        raise NotAuthorizedException("You have no seat at this table yet.")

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
