"""This module shares fights out among workers, a few at a time, so that progress shows and a stop is quick."""

import time
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait

from delve.workshop.simulator import fights
from delve.workshop.simulator.scenario import Scenario
from delve.workshop.simulator.totals import Totals, runs_for_precision

Progress = Callable[[Totals], None]
"""This callback is told the totals so far, now and then. It stops the work by raising."""
BATCH_SECONDS = 0.4
FEWEST_MORE = 20
"""A simulation that is not yet precise enough plays at least this many more fights."""


def _timed(scenario: Scenario, seed: int | str, runs: range) -> tuple[Totals, float]:
    began = time.perf_counter()
    return fights.play(scenario, seed, runs), (time.perf_counter() - began) / len(runs)


class BatchRunner:
    """A runner plays fights in batches on a pool of workers or, with no pool, in this process."""

    def __init__(self, pool: ProcessPoolExecutor | None = None, size: int = 1, seconds: float = BATCH_SECONDS) -> None:
        self._pool, self._size, self._seconds = pool, size, seconds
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
                done, busy = wait(busy, self._seconds, FIRST_COMPLETED)
                for batch in done:
                    some, seconds = batch.result()
                    totals.add(some)
                    self._batch = min(2 * self._batch, 1 + int(self._seconds / max(seconds, 1e-4)))
                progress(totals)
        finally:
            for batch in busy:
                batch.cancel()
        return totals

    def extend(self, scenario: Scenario, seed: int | str, totals: Totals, until: int, progress: Progress) -> Totals:
        """Return the totals after more fights, up to `until` in all. `progress` is told of the earlier ones too."""
        more = self.play(scenario, seed, range(totals.runs, until), lambda some: progress(totals.plus(some)))
        return totals.plus(more)

    def simulate(self, scenario: Scenario, seed: int, runs: int, precision: float | None, progress: Progress) -> Totals:
        """Play so many fights, or stop sooner once the win rate's interval is within `precision` points either way.

        Where it looks depends only on the results, so a seed stops at the same fight with any number of workers.
        """
        if precision is None:
            return self.play(scenario, seed, range(runs), progress)
        totals = Totals()
        while totals.runs < runs and (needed := runs_for_precision(totals.wins, totals.runs, precision / 100)):
            more = max(FEWEST_MORE, min(totals.runs, needed // 2))
            totals = self.extend(scenario, seed, totals, min(runs, totals.runs + more), progress)
        return totals

    def _hand_out(self, scenario: Scenario, seed: int | str, runs: range) -> Future[tuple[Totals, float]]:
        if self._pool:
            return self._pool.submit(_timed, scenario, seed, runs)
        batch = Future[tuple[Totals, float]]()
        batch.set_result(_timed(scenario, seed, runs))
        return batch
