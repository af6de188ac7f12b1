"""The keys in use in this process. The database has the last word, so a key revoked by any process stops in all."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from delve.store import keys
from delve.store.keys import Holder
from delve.store.store import Store

REVIEW_SECONDS = 1
REMEMBERED_SECONDS = 60


class Keyring:
    def __init__(self, store: Store, on_revoked: Callable[[], None]) -> None:
        self._store, self._on_revoked = store, on_revoked
        self._holders: dict[str, Holder] = {}
        self._last_used: dict[str, float] = {}
        self._in_use: Counter[str] = Counter()
        # One query at a time: a review cannot overtake a look-up, and guessed keys tie up only one thread.
        self._asking = asyncio.Lock()

    def holder(self, key: str) -> Holder | None:
        """Knows only the keys that are being `presented`."""
        return self._holders.get(keys.digest(key))

    @asynccontextmanager
    async def presented(self, key: str) -> AsyncIterator[Holder | None]:
        hashed = keys.digest(key)
        if key and hashed not in self._holders:
            async with self._asking:
                if holder := self._holders.get(hashed) or await asyncio.to_thread(keys.look_up, self._store, hashed):
                    self._holders[hashed] = holder
        if hashed not in self._holders:
            yield None
            return
        self._in_use[hashed] += 1
        try:
            yield self._holders[hashed]
        finally:
            self._in_use[hashed] -= 1
            self._last_used[hashed] = time.monotonic()

    async def review(self) -> None:
        """Forget the keys that are idle or have been revoked."""
        async with self._asking:
            long_ago = time.monotonic() - REMEMBERED_SECONDS
            for hashed in [one for one, when in self._last_used.items() if when < long_ago and not self._in_use[one]]:
                self._holders.pop(hashed, None)
                del self._last_used[hashed], self._in_use[hashed]
            if not (known := list(self._holders)):
                return
            if revoked := set(known) - await asyncio.to_thread(keys.standing, self._store, known):
                for hashed in revoked:
                    del self._holders[hashed]
                self._on_revoked()

    async def keep_reviewing(self) -> None:
        while True:
            await asyncio.sleep(REVIEW_SECONDS)
            try:
                await self.review()
            except Exception as error:
                logging.getLogger(__name__).warning("Cannot check for revoked keys, and will try again: %s", error)
