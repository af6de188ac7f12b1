"""This queue runs a server's simulations one at a time, in other processes and at low priority.

1. `JobQueue.submit` accepts a `Job`, unless its owner or the queue has too many already.
2. One thread takes the jobs in order, and calls each one's `work` with a `BatchRunner`.
3. The work calls `Job.report` as it goes, which stops a job that is cancelled or that nobody is asking after.

The workers start when they are first needed, and are dismissed after `IDLE_SECONDS` without a job. Gauges have a
queue of their own, so that a long simulation keeps no reading waiting.
"""

import logging
import queue
import secrets
import threading
import time
from collections.abc import Callable, Hashable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from dataclasses import dataclass, field
from typing import Literal

from delve.kernel.game import Game
from delve.kernel.prompts import Refusal
from delve.workshop.simulator import replays
from delve.workshop.simulator.balancing import Balanced
from delve.workshop.simulator.batches import BATCH_SECONDS, BatchRunner
from delve.workshop.simulator.gauge import Gauge, Reading
from delve.workshop.simulator.scenario import Scenario
from delve.workshop.simulator.totals import Figures
from delve.workshop.simulator.workers import cores, workers

MAX_UNFINISHED, MAX_EACH = 6, 2
JOBS_KEPT = 24
MAX_WORKERS = 8
IDLE_SECONDS = 120
ABANDONED_SECONDS = 300
"""A job that nobody has asked after for this long is stopped."""
Status = Literal["waiting", "running", "done", "cancelled", "failed"]


class _Cancelled(Exception):
    pass


@dataclass(eq=False)
class Job:
    """A job is one simulation, search or gauge. Its `work` fills in the results and often calls `report`."""

    owner: Hashable
    table: str
    game: Game
    work: Callable[["Job", BatchRunner], None]
    id: str = field(default_factory=lambda: secrets.token_urlsafe(12))
    status: Status = "waiting"
    asked: float = field(default_factory=time.monotonic)
    fights: int = 0
    doing: str = ""
    """This says what the job is doing, or why it failed."""
    scenario: Scenario | None = None
    seed: int | str = 0
    figures: Figures | None = None
    balanced: Balanced | None = None
    gauge: Gauge | None = None
    reading: Reading | None = None

    @property
    def unfinished(self) -> bool:
        return self.status in ("waiting", "running")

    def touch(self) -> None:
        self.asked = time.monotonic()

    def cancel(self) -> None:
        if self.unfinished:
            self.status = "cancelled"

    def report(self, fights: int, doing: str = "") -> None:
        if self.status == "cancelled" or time.monotonic() - self.asked > ABANDONED_SECONDS:
            raise _Cancelled
        self.fights, self.doing = fights, doing

    def show(self, found: Balanced) -> None:
        self.scenario, self.seed, self.figures, self.balanced = found.scenario, found.seed, found.figures, found


class JobQueue:
    def __init__(self, most_workers: int = MAX_WORKERS, batch_seconds: float = BATCH_SECONDS) -> None:
        self.jobs: dict[str, Job] = {}
        self._waiting = queue.SimpleQueue[Job]()
        self._size = min(most_workers, max(1, cores() - 1))
        self._batch_seconds = batch_seconds
        self._pool: ProcessPoolExecutor | None = None
        self._lock = threading.Lock()
        threading.Thread(target=self._serve, name="simulations", daemon=True).start()

    def submit(self, job: Job) -> None:
        unfinished = [queued for queued in self.jobs.values() if queued.unfinished]
        if sum(queued.owner == job.owner for queued in unfinished) >= MAX_EACH:
            raise Refusal(f"You have {MAX_EACH} simulations going already. Wait for one to end, or cancel it.")
        if len(unfinished) >= MAX_UNFINISHED:
            raise Refusal(f"The simulator has {MAX_UNFINISHED} jobs in line already. Try again in a while.")
        finished = sorted(
            (queued for queued in self.jobs.values() if not queued.unfinished), key=lambda queued: -queued.asked
        )
        for old in finished[JOBS_KEPT:]:
            del self.jobs[old.id]
        self.jobs[job.id] = job
        self._waiting.put(job)

    def latest_gauge(self, owner: Hashable) -> Gauge | None:
        return next((job.gauge for job in reversed(self.jobs.values()) if job.owner == owner), None)

    def make_room_for(self, owner: Hashable) -> None:
        """Cancel an owner's oldest jobs, until they may submit one more."""
        own = [job for job in self.jobs.values() if job.unfinished and job.owner == owner]
        for job in own[: max(0, len(own) + 1 - MAX_EACH)]:
            job.cancel()

    def replay(self, scenario: Scenario, seed: int | str, run: int) -> bytes:
        """Return the replay of one fight. This blocks until a worker has played it again."""
        return self._workers().submit(replays.record_replay, scenario, seed, run).result()

    def _workers(self) -> ProcessPoolExecutor:
        with self._lock:
            self._pool = self._pool or workers(self._size, low_priority=True)
            return self._pool

    def _dismiss_workers(self) -> None:
        with self._lock:
            pool, self._pool = self._pool, None
        if pool:
            pool.shutdown(wait=False)

    def _serve(self) -> None:
        while True:
            try:
                self._run(self._waiting.get(timeout=IDLE_SECONDS))
            except queue.Empty:
                self._dismiss_workers()

    def _run(self, job: Job) -> None:
        if not job.unfinished:
            return
        job.status = "running"
        try:
            job.work(job, BatchRunner(self._workers(), self._size, self._batch_seconds))
            job.status = "done"
        except _Cancelled:
            job.status = "cancelled"
        except Refusal as reason:
            job.status, job.doing = "failed", str(reason)
        except Exception as error:
            job.status, job.doing = "failed", "Something went wrong in the program, so the simulation has stopped."
            if isinstance(error, BrokenExecutor):
                self._dismiss_workers()
            # A server that is being stopped takes its workers with it, and that is no fault.
            if threading.main_thread().is_alive():
                logging.getLogger(__name__).exception("A simulation failed.")
