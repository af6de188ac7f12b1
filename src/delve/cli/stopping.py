"""This module stops the server so that it leaves one whole file and a current backup."""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

import typer

if TYPE_CHECKING:
    from delve.store.store import Store

SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
"""These signals come from Ctrl+C, a shutdown, a closed terminal, and Ctrl+Break on Windows."""


@contextmanager
def stop_requests() -> Iterator[Callable[[], bool]]:
    """Catch the stop signals, so that none interrupts anything, and yield a function that says whether any has come."""
    received: list[int] = []
    numbers = [getattr(signal, name) for name in SIGNALS if hasattr(signal, name)]
    # `nohup` asks for a closed terminal to be ignored.
    earlier = {
        number: signal.signal(number, lambda number, _: received.append(number))
        for number in numbers
        if not (number.name == "SIGHUP" and signal.getsignal(number) == signal.SIG_IGN)
    }
    try:
        yield lambda: bool(received)
    finally:
        for number, handler in earlier.items():
            # The process is about to end, and one more Ctrl+C would only make that look like a failure.
            signal.signal(number, signal.SIG_IGN if received else handler)


def close_and_back_up(store: "Store") -> None:
    """Fold the log into the database, back it up, and copy that. If one fails, do the rest and exit with status 1."""
    from delve.store.backup import backups, second_folder
    from delve.store.database import StoreError, checkpoint_wal

    _tell("Stopping…")
    failures = []
    try:
        checkpoint_wal(store.engine)
    except StoreError as error:
        failures.append(str(error))
    try:
        if store.backup_is_due(0):
            store.back_up("automatic")
    except StoreError as error:
        failures.append(f"{error} The latest backup is out of date.")
    store.engine.dispose()
    try:
        second_folder.catch_up(backups.data_dir(store.engine))
    except StoreError as error:
        failures.append(str(error))
    if failures:
        with suppress(OSError):
            print(*failures, sep="\n", file=sys.stderr)
        raise typer.Exit(1)
    latest = backups.latest(backups.backup_dir(store.engine))
    _tell(f"Stopped. Everything is saved, and backed up as {latest}." if latest else "Stopped.")


def _tell(text: str) -> None:
    # The terminal may be gone.
    with suppress(OSError):
        print(text, flush=True)
