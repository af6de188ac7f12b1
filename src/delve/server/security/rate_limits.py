"""Rate limits say how much one caller may ask. A caller is a key's holder or, without one, a network address."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Hashable, Iterator
from contextlib import asynccontextmanager, contextmanager
from time import monotonic

from litestar.exceptions import TooManyRequestsException

MAX_BODY_BYTES = 64_000
MAX_GUEST_UPLOAD_BYTES = 200_000
"""A route that takes more is for a host or a referee, unless it has `guests_upload` and counts each `upload`."""
UPLOADS_AT_ONCE = 8
MAX_NESTING = 32
MAX_VALUES = 200_000
BURST = 2_000
PER_SECOND = 200
COSTLY_PRICE = 20
AT_ONCE = 6
COSTLY_AT_ONCE = 2
MAX_WAITING = 256
SOCKETS_PER_SEAT = 10
MAX_SOCKETS = 4_000
CALLERS_KEPT = 10_000


class TokenBucket:
    def __init__(self, size: float, per_second: float) -> None:
        self._size, self._per_second = size, per_second
        self._level, self._filled = size, monotonic()

    def take(self, amount: float) -> bool:
        now = monotonic()
        self._level, self._filled = min(self._size, self._level + (now - self._filled) * self._per_second), now
        if amount > self._level:
            return False
        self._level -= amount
        return True


def _slow_down() -> TooManyRequestsException:
    return TooManyRequestsException("Too many requests. Wait a moment, and try again.", headers={"Retry-After": "1"})


class RateLimit:
    def __init__(self) -> None:
        self._bucket = TokenBucket(BURST, PER_SECOND)
        self._lanes = {False: asyncio.Semaphore(AT_ONCE), True: asyncio.Semaphore(COSTLY_AT_ONCE)}
        self._waiting = 0

    def charge(self, price: int) -> None:
        if not self._bucket.take(price):
            raise _slow_down()

    @asynccontextmanager
    async def turn(self, costly: bool) -> AsyncIterator[None]:
        """Wait for the caller's turn. Their requests queue behind each other, and not in front of anybody else's."""
        if self._waiting >= MAX_WAITING:
            raise _slow_down()
        self._waiting += 1
        try:
            async with self._lanes[costly]:
                yield
        finally:
            self._waiting -= 1


class RateLimits:
    def __init__(self) -> None:
        self._callers: dict[Hashable, RateLimit] = {}
        self._sockets: Counter[Hashable] = Counter()
        self._uploads = 0

    def of(self, caller: Hashable) -> RateLimit:
        """Return a caller's rate limit. The callers who have been quiet longest are forgotten."""
        self._callers[caller] = rate_limit = self._callers.pop(caller, None) or RateLimit()
        if len(self._callers) > CALLERS_KEPT:
            del self._callers[next(iter(self._callers))]
        return rate_limit

    @contextmanager
    def upload(self) -> Iterator[None]:
        """Count a picture that is arriving or waiting to be read, since each is held in memory until then."""
        if self._uploads >= UPLOADS_AT_ONCE:
            raise TooManyRequestsException("Many pictures are on their way here. Try again in a moment.")
        self._uploads += 1
        try:
            yield
        finally:
            self._uploads -= 1

    @contextmanager
    def socket(self, table_id: str, person: str) -> Iterator[None]:
        seat = table_id, person
        if self._sockets[seat] >= SOCKETS_PER_SEAT:
            raise TooManyRequestsException(f"This seat is open in {SOCKETS_PER_SEAT} tabs. Close one, and reload.")
        if self._sockets.total() >= MAX_SOCKETS:
            raise TooManyRequestsException("This server is full. Try again later.")
        self._sockets[seat] += 1
        try:
            yield
        finally:
            self._sockets[seat] -= 1
            if not self._sockets[seat]:
                del self._sockets[seat]
