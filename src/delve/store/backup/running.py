"""These locks keep a restore and a running server apart."""

import os
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

import sqlalchemy as sa

from delve.store.backup import damage
from delve.store.database import FILE, SERVING, StoreError, name_of, open_database, size_of


@contextmanager
def serving(folder: Path, url: str | None) -> Iterator[None]:
    """Keep any restore from replacing the folder's file meanwhile.

    On PostgreSQL, `peers.listen` holds a lock for that.
    """
    # Opening the database says what is wrong with a folder that cannot be made.
    with suppress(OSError):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with ExitStack() as held:
        if not url and not _lock(folder, held, alone=False):
            raise StoreError(f"`delve restore` is at work on {name_of(folder, url)}. Let it finish, and start again.")
        yield


@contextmanager
def stopped(folder: Path, url: str | None) -> Iterator[None]:
    """Refuse if a server is running, and keep one from starting on the folder's file meanwhile."""
    with ExitStack() as held:
        if url:
            engine = open_database(folder, url, check=False)
            held.callback(engine.dispose)
            with engine.begin() as db:
                require_no_server(db, folder, url)
        elif not _lock(folder, held, alone=True) or _is_open_elsewhere(folder / FILE):
            raise _in_use(folder, url)
        yield


def require_no_server(db: sa.Connection, folder: Path, url: str) -> None:
    """Refuse if a server is on this PostgreSQL database, and keep any off it until the transaction ends."""
    if not db.scalar(sa.select(sa.func.pg_try_advisory_xact_lock(SERVING))):
        raise _in_use(folder, url)


def _in_use(folder: Path, url: str | None) -> StoreError:
    return StoreError(f"Delve Table is running on {name_of(folder, url)}. Stop it with Ctrl+C, and then restore.")


def _lock(folder: Path, held: ExitStack, alone: bool) -> bool:
    """Lock the data folder. Return False only if somebody else holds the lock.

    SQLite's own lock will not do, since it is lost with a file that is deleted. Windows needs none, as it deletes no
    open file.
    """
    if sys.platform != "win32":
        import fcntl

        try:
            held.callback(os.close, descriptor := os.open(folder, os.O_RDONLY))
            fcntl.flock(descriptor, (fcntl.LOCK_EX if alone else fcntl.LOCK_SH) | fcntl.LOCK_NB)
        except OSError as error:
            return not isinstance(error, BlockingIOError)
    return True


def _is_open_elsewhere(file: Path) -> bool:
    # SQLite would delete the log beside an empty file.
    if not size_of(file):
        return False
    try:
        with closing(sqlite3.connect(file, timeout=0)) as db:
            db.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK")
    except sqlite3.Error as error:
        return damage.error_code(error) == sqlite3.SQLITE_BUSY
    return False
