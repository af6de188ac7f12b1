"""This module starts worker processes by spawning, which every system can do.

It imports no game, so that a worker's priority is set first.
"""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from concurrent.futures import ProcessPoolExecutor

NICENESS, BELOW_NORMAL_PRIORITY_CLASS = 10, 0x4000
"""This priority is low, but not the lowest, at which a busy computer would never get round to a simulation."""


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def _init_worker(low_priority: bool, gc_threshold: tuple[int, int, int]) -> None:
    gc.set_threshold(*gc_threshold)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_leave_with_the_parent, daemon=True).start()
    if not low_priority:
        return
    if sys.platform == "win32":
        from ctypes import c_void_p, windll

        windll.kernel32.SetPriorityClass(c_void_p(-1), BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(NICENESS)


def _leave_with_the_parent() -> None:
    """Exit when the parent process does. A pool's workers would otherwise outlive a parent that was killed."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def workers(count: int, low_priority: bool = False) -> ProcessPoolExecutor:
    """Return a pool of worker processes, which collect garbage as seldom as this one does."""
    return ProcessPoolExecutor(
        count, multiprocessing.get_context("spawn"), _init_worker, (low_priority, gc.get_threshold())
    )
