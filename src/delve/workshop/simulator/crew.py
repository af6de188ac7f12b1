"""Worker processes. They are spawned, as every system can, and each is handed a few fights at a time."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait

from delve.workshop.simulator import fights
from delve.workshop.simulator.totals import Totals
from delve.workshop.simulator.trials import Trial

Progress = Callable[[Totals], None]
"""Told the totals so far, now and then. It stops the work by raising."""
BATCH_SECONDS = 0.4
IDLE_PRIORITY_CLASS = 0x40


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def _report_for_work(humbly: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_leave_with_the_parent, daemon=True).start()
    if not humbly:
        return
    if sys.platform == "win32":
        from ctypes import c_void_p, windll

        windll.kernel32.SetPriorityClass(c_void_p(-1), IDLE_PRIORITY_CLASS)
    else:
        os.nice(19)


def _leave_with_the_parent() -> None:
    """A pool's workers would otherwise outlive a parent that was killed."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def workers(count: int, humbly: bool = False) -> ProcessPoolExecutor:
    """`humbly` is at the lowest priority."""
    return ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _report_for_work, (humbly,))


def _timed(trial: Trial, seed: int | str, runs: range) -> tuple[Totals, float]:
    began = time.perf_counter()
    return fights.play(trial, seed, runs), (time.perf_counter() - began) / len(runs)


class Crew:
    """With no pool, it plays in this process."""

    def __init__(self, pool: ProcessPoolExecutor | None = None, size: int = 1) -> None:
        self._pool, self._size = pool, size
        self._batch = 1

    def play(self, trial: Trial, seed: int | str, runs: range, progress: Progress = lambda _: None) -> Totals:
        totals, busy = Totals(), set[Future[tuple[Totals, float]]]()
        try:
            while runs or busy:
                while runs and len(busy) < (2 * self._size if self._pool else 1):
                    # Batches shrink toward the end, so that the workers finish together.
                    count = max(1, min(self._batch, len(runs) // (2 * self._size)))
                    busy.add(self._hand_out(trial, seed, runs[:count]))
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

    def _hand_out(self, trial: Trial, seed: int | str, runs: range) -> Future[tuple[Totals, float]]:
        if self._pool:
            return self._pool.submit(_timed, trial, seed, runs)
        batch = Future[tuple[Totals, float]]()
        batch.set_result(_timed(trial, seed, runs))
        return batch
