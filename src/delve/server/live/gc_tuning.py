"""The server chooses when to collect garbage. Left to itself, Python would often stop to search every table."""

import gc
import sys

GROWTH = 1.25


class Collector:
    def __init__(self) -> None:
        gc.freeze()
        gc.set_threshold(20_000, 20_000, 10)
        self._blocks = sys.getallocatedblocks()

    async def young(self) -> None:
        """Collect young garbage.

        That takes about a millisecond if it is done often, and a long pause if it is put off.
        """
        gc.collect(0)

    async def all_if_grown(self) -> None:
        """Collect all garbage, closed connections included, if memory has grown. The search stops every table."""
        if sys.getallocatedblocks() > GROWTH * self._blocks:
            gc.collect()
            self._blocks = sys.getallocatedblocks()
