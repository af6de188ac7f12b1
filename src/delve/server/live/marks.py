"""A room's marks are its sketches and the pings of the last few seconds. Both are part of each person's screen.

A ping is never saved. Other processes hear of it as news, and each takes it down by its own clock.
"""

import asyncio
import logging
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections import defaultdict
from collections.abc import Callable

import msgspec
from msgspec.structs import replace

from delve.server.security.rate_limits import TokenBucket
from delve.store import sketches
from delve.store.store import Store
from delve.table.marks.sketching import Sketchbook
from delve.table.marks.types import Ping
from delve.table.screen import Screen
from delve.table.table import Table

logger = logging.getLogger(__name__)

PING_SECONDS = 4.0
PINGS_AT_ONCE, PINGS_A_SECOND = 5, 0.5
PING_NEWS = "ping:"


def read_sketchbook(store: Store, table: Table) -> Sketchbook:
    if not table.record.sketch_changes:
        return Sketchbook()
    with store.reading() as db:
        return Sketchbook(sketches.read(db, table.id))


def announce_ping(store: Store, table_id: str, ping: Ping) -> None:
    with store.writing() as db:
        store.announce(db, table_id, PING_NEWS + urlsafe_b64encode(msgspec.json.encode(ping)).decode())


def ping_in(news: str) -> Ping:
    return msgspec.json.decode(urlsafe_b64decode(news.removeprefix(PING_NEWS)), type=Ping)


class Marks:
    def __init__(self, on_change: Callable[[], None]) -> None:
        self.sketchbook = Sketchbook()
        self._on_change = on_change
        self._pings: list[Ping] = []
        self._allowances: dict[str, TokenBucket] = defaultdict(lambda: TokenBucket(PINGS_AT_ONCE, PINGS_A_SECOND))

    def take_allowance(self, person: str) -> bool:
        """Count a ping against a person, and say whether they had one to spare."""
        return self._allowances[person].take(1)

    def show(self, ping: Ping) -> None:
        self._pings = [*self._pings, ping]
        asyncio.get_running_loop().call_later(PING_SECONDS, self._take_down, ping)
        self._on_change()

    def _take_down(self, ping: Ping) -> None:
        self._pings = [other for other in self._pings if other is not ping]
        self._on_change()

    def added_to(self, screen: Screen, table: Table) -> Screen:
        try:
            shown = self.sketchbook.shown_to(table, table.seating.seat(screen.me))
        except Exception:
            # A table whose view cannot be built must still get its toolbar.
            logger.exception("The sketches could not be shown.")
            shown = []
        return replace(screen, sketches=shown, pings=self._pings) if shown or self._pings else screen
