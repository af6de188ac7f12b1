"""When to collect garbage. Left to itself, Python would often stop to search every table, and moves would wait."""

import gc
import sys

GROWTH = 1.25


class Collector:
    def __init__(self) -> None:
        gc.freeze()
        gc.set_threshold(20_000, 20_000, 10)
        self._blocks = sys.getallocatedblocks()

    async def young(self) -> None:
        """About a millisecond if it is done often, however busy the server is. Putting it off makes a long pause."""
        gc.collect(0)

    async def all_if_grown(self) -> None:
        """A closed connection is garbage that has outlived `young`. The search stops every table, so it waits."""
        if sys.getallocatedblocks() > GROWTH * self._blocks:
            gc.collect()
            self._blocks = sys.getallocatedblocks()
