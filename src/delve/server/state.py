"""`AppState` is everything that one server holds: its rooms, its address, and the keys that open them."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from litestar.exceptions import NotAuthorizedException, PermissionDeniedException

from delve.kernel.prompts import Refusal
from delve.server.listener import Listener
from delve.server.live.room import Room
from delve.server.live.rooms import Rooms
from delve.server.notices.notifier import TICK_SECONDS, Notifier
from delve.server.security.address import Address
from delve.server.security.keyring import Keyring
from delve.server.security.rate_limits import RateLimits
from delve.store import keys
from delve.store.store import Store
from delve.table.record import HOST

NETWORK_SECONDS = 5
THREADS = 32
"""There are enough threads that saving a move never queues behind other people's PDFs and pictures."""


class AppState(Rooms):
    def __init__(self, store: Store, address: Address, listener: Listener | None = None) -> None:
        super().__init__(store)
        self.address, self.listener = address, listener
        self.rate_limits = RateLimits()
        self.notifier = Notifier(store, self.looking_at)
        self.keyring = Keyring(store, on_revoked=self._recheck_access)
        self.access_changed = asyncio.Event()
        """This event is set, and replaced, whenever an open socket may have lost its right to be here."""
        # Only hashes are kept, so each start makes a new key. The older ones work until they lapse.
        self.host_key = keys.issue(store, keys.THE_HOST)

    async def start(self) -> None:
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(THREADS))
        self._reviewing = asyncio.create_task(self.keyring.keep_reviewing())
        self._following = asyncio.create_task(self._keep_following_network())
        await super().start()
        self.keep_doing(self.send_notices, TICK_SECONDS)

    async def close(self) -> None:
        self._reviewing.cancel()
        self._following.cancel()
        await super().close()
        await self.notifier.close()

    async def send_notices(self) -> None:
        """Send what is due, unless sharing is paused and nobody could follow the link."""
        if self.is_reachable:
            await self.notifier.send_due(self.address.url)

    @property
    def is_reachable(self) -> bool:
        return not (self.listener and self.listener.is_paused)

    async def follow_network(self) -> None:
        """Bring the address up to date. If the port cannot be reopened, sharing stays paused until the next look."""
        if self.listener:
            with suppress(Refusal, OSError):
                await self.listener.follow_network()
            if self.listener.address != self.address:
                self.move_to(self.listener.address)

    async def _keep_following_network(self) -> None:
        while True:
            await asyncio.sleep(NETWORK_SECONDS)
            await self.follow_network()

    def move_to(self, address: Address) -> None:
        self.address = address
        self._recheck_access()

    def _recheck_access(self) -> None:
        self.access_changed.set()
        self.access_changed = asyncio.Event()

    async def expect(self, holder: keys.Holder | None, table_id: str | None) -> None:
        """Catch up with a table if the key's holder has just joined it through another process."""
        if holder and table_id and holder.table_id == table_id:
            room = await self.room(table_id)
            if all(person.id != holder.person for person in room.table.record.people):
                await room.catch_up()

    def require_host(self, key: str) -> None:
        if self.keyring.holder(key) != keys.THE_HOST:
            raise PermissionDeniedException("Only the host can do that. Open the link that `delve` printed.")

    async def require_host_or_referee(self, key: str) -> None:
        """Refuse anyone but the host, or the referee of the key's own table."""
        holder = self.keyring.holder(key)
        referee = (await self.room(holder.table_id)).table.seating.referee if holder and holder.table_id else None
        if holder is None or holder.person not in (HOST, referee):
            raise PermissionDeniedException("Only the host or a table's referee can do that.")

    def person(self, room: Room, key: str) -> str:
        holder, table = self.keyring.holder(key), room.table
        if holder and holder.table_id in (None, table.id):
            for person in table.record.people:
                if person.id == holder.person:
                    return person.id
        raise NotAuthorizedException("You have no seat at this table yet.")
