"""The keyring holds the keys in use in this process.

The database has the last word, so a key that is revoked by any process stops working in all.
"""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass

from delve.store import keys
from delve.store.keys import Holder
from delve.store.store import Store

REVIEW_SECONDS = 1
REMEMBERED_SECONDS = 60


@dataclass(slots=True)
class _Known:
    hashed: str
    holder: Holder
    uses: int = 0
    last_used: float = 0


class Keyring:
    def __init__(self, store: Store, on_revoked: Callable[[], None]) -> None:
        self._store, self._on_revoked = store, on_revoked
        self._known: dict[str, _Known] = {}
        # One query at a time: a review cannot overtake a look-up, and guessed keys tie up only one thread.
        self._asking = asyncio.Lock()

    def holder(self, key: str) -> Holder | None:
        """Return who holds a key. Only the keys that are being `presented` are known."""
        return known.holder if (known := self._known.get(key)) else None

    @asynccontextmanager
    async def presented(self, key: str) -> AsyncIterator[Holder | None]:
        if key and key not in self._known:
            async with self._asking:
                hashed = keys.digest(key)
                if key not in self._known and (holder := await asyncio.to_thread(keys.look_up, self._store, hashed)):
                    self._known[key] = _Known(hashed, holder)
        if not (known := self._known.get(key)):
            yield None
            return
        known.uses += 1
        try:
            yield known.holder
        finally:
            known.uses -= 1
            known.last_used = time.monotonic()

    async def review(self) -> None:
        """Forget the keys that are idle or have been revoked."""
        async with self._asking:
            long_ago = time.monotonic() - REMEMBERED_SECONDS
            self._known = {key: known for key, known in self._known.items() if known.uses or known.last_used > long_ago}
            if not (hashes := [known.hashed for known in self._known.values()]):
                return
            if revoked := set(hashes) - await asyncio.to_thread(keys.still_valid, self._store, hashes):
                self._known = {key: known for key, known in self._known.items() if known.hashed not in revoked}
                self._on_revoked()

    async def keep_reviewing(self) -> None:
        while True:
            await asyncio.sleep(REVIEW_SECONDS)
            try:
                await self.review()
            except Exception as error:
                logging.getLogger(__name__).warning("Cannot check for revoked keys, and will try again: %s", error)
