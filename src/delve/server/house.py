"""Everything that one server holds: its store, its rooms, and the keys that open them."""

import secrets
from dataclasses import dataclass
from hashlib import sha256

from litestar.exceptions import NotAuthorizedException, PermissionDeniedException

from delve.server.room import Room
from delve.server.rooms import Rooms
from delve.store.store import Store
from delve.table.record import HOST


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


class House(Rooms):
    def __init__(self, store: Store, address: Address) -> None:
        super().__init__(store)
        self.address = address
        # Only hashes are kept, so each start makes a new key. The older ones still work.
        self.host_key, hashed = new_key()
        store.add_host_key(hashed)
        self._host_keys = store.host_keys()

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
