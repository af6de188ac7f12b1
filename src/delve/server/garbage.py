"""When to collect garbage. Left to itself, Python would do it in the middle of moves, which would show as slow ones."""

import gc
import sys

GROWTH = 1.25


class Collector:
    def __init__(self) -> None:
        gc.freeze()
        gc.set_threshold(20_000, 20_000, 10)
        self._blocks = sys.getallocatedblocks()

    def young(self) -> None:
        """For a lull between moves. It takes about a millisecond."""
        gc.collect(0)

    def all_if_grown(self) -> None:
        """A closed connection is garbage that has outlived `young`. The search stops every table, so it waits."""
        if sys.getallocatedblocks() > GROWTH * self._blocks:
            gc.collect()
            self._blocks = sys.getallocatedblocks()
