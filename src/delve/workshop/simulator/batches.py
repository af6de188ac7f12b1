"""This module shares fights out among workers, a few at a time, so that progress shows and a stop is quick."""

import time
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait

from delve.workshop.simulator import fights
from delve.workshop.simulator.scenario import Scenario
from delve.workshop.simulator.totals import Totals

Progress = Callable[[Totals], None]
"""This callback is told the totals so far, now and then. It stops the work by raising."""
BATCH_SECONDS = 0.4


def _timed(scenario: Scenario, seed: int | str, runs: range) -> tuple[Totals, float]:
    began = time.perf_counter()
    return fights.play(scenario, seed, runs), (time.perf_counter() - began) / len(runs)


class BatchRunner:
    """A runner plays fights in batches on a pool of workers or, with no pool, in this process."""

    def __init__(self, pool: ProcessPoolExecutor | None = None, size: int = 1) -> None:
        self._pool, self._size = pool, size
        self._batch = 1

    def play(self, scenario: Scenario, seed: int | str, runs: range, progress: Progress = lambda _: None) -> Totals:
        totals, busy = Totals(), set[Future[tuple[Totals, float]]]()
        try:
            while runs or busy:
                while runs and len(busy) < (2 * self._size if self._pool else 1):
                    # Batches shrink toward the end, so that the workers finish together.
                    count = max(1, min(self._batch, len(runs) // (2 * self._size)))
                    busy.add(self._hand_out(scenario, seed, runs[:count]))
                    runs = runs[count:]
                done, busy = wait(busy, BATCH_SECONDS, FIRST_COMPLETED)
                for batch in done:
                    some, seconds = batch.result()
                    totals.add(some)
                    self._batch = min(2 * self._batch, 1 + int(BATCH_SECONDS / max(seconds, 1e-4)))
                progress(totals)
        finally:
            for batch in busy:
                batch.cancel()
        return totals

    def _hand_out(self, scenario: Scenario, seed: int | str, runs: range) -> Future[tuple[Totals, float]]:
        if self._pool:
            return self._pool.submit(_timed, scenario, seed, runs)
        batch = Future[tuple[Totals, float]]()
        batch.set_result(_timed(scenario, seed, runs))
        return batch
