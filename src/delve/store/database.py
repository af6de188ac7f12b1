"""This module opens the database, and brings its schema up to date."""

import errno
import logging
import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from delve.store.backup import backups, damage, holdings
from delve.store.schema import metadata

logging.getLogger("alembic").setLevel(logging.WARNING)

FILE = "delve.sqlite3"
MIGRATING, SERVING = 0x44454C01, 0x44454C02
"""These numbers are the keys of PostgreSQL advisory locks."""
FULL_BYTES = 1_000_000
"""A disk with less room than this is full."""
_FREE_SPACE = "Free some space on the disk, and try again."


class StoreError(Exception):
    """The store raises this when it cannot do what was asked. The message is written for the host."""


def open_database(folder: Path, url: str | None = None, check: bool = True) -> sa.Engine:
    """Open the file in the data folder, or PostgreSQL at `url`, and migrate it. Either way, backups go in the folder.

    Without `check`, a database that is damaged or has been emptied is opened all the same, to be rescued or replaced.
    """
    engine = _postgres(url) if url else _sqlite(folder / FILE)
    engine.update_execution_options(folder=folder)
    name = name_of(folder, url)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if url:
            _require_unicode(engine, name)
        if check:
            _require_undamaged(engine, folder, name)
        if not _migrate(engine):
            raise StoreError(f"Cannot use {name}: it was saved by a newer Delve Table. Upgrade to open it.")
    except OSError as error:
        advice = _FREE_SPACE if error.errno in (errno.ENOSPC, errno.EDQUOT) else "Pick another with --data."
        raise StoreError(f"Cannot use the data folder {folder}: {error.strerror}. {advice}") from None
    except (sa.exc.DBAPIError, sqlite3.Error) as error:
        advice = "Check --database or DELVE_DATABASE." if url else _advice(getattr(error, "orig", error), folder)
        why = "the disk is full" if advice == _FREE_SPACE else cause(error)
        raise StoreError(f"Cannot use {name}: {why}. {advice}") from None
    finally:
        engine.dispose()
    return engine


def name_of(folder: Path, url: str | None) -> str:
    """Return the database's name as the host is shown it. It never holds the password."""
    if not url:
        return str((folder / FILE).absolute())
    address = _address(url)
    host = address.host or address.query.get("host") or "this computer"
    return f"the PostgreSQL database '{address.database or address.username}' on {host}" + (
        f":{address.port}" if address.port else ""
    )


def size_of(file: Path) -> int:
    """Return a file's size, or 0 if it is missing or out of reach."""
    try:
        return file.stat().st_size
    except OSError:
        return 0


def checkpoint_wal(engine: sa.Engine) -> None:
    """Move SQLite's write-ahead log into the database's own file, even if another process has that open."""
    if engine.name != "sqlite":
        return
    try:
        with closing(engine.raw_connection()) as db:
            _, written, folded = db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        # With -1 for both, another process is folding it.
        why = "another program is reading it" if written != folded else ""
    except (sa.exc.DBAPIError, sqlite3.Error) as error:
        why = cause(error)
    if why:
        raise StoreError(f"The latest moves are still in {engine.url.database}-wal ({why}), so keep that file.")


def is_blank(engine: sa.Engine) -> bool:
    """Say whether the database has no row at all.

    One that a server has used always has some, if only the host's key.
    """
    with engine.execution_options(reading=True).connect() as db:
        names = set(sa.inspect(db).get_table_names()) & metadata.tables.keys()
        return not any(db.scalar(sa.select(sa.exists().select_from(sa.table(name)))) for name in names)


def _require_undamaged(engine: sa.Engine, folder: Path, name: str) -> None:
    file, backup_folder = folder / FILE, backups.backup_dir_in(folder)
    if engine.name != "sqlite":
        # Backups beside a file are that file's, and say nothing of a new database for a club.
        blank = not file.exists() and is_blank(engine)
    elif size_of(file):
        with closing(engine.raw_connection()) as connection:
            if damage.is_damaged(connection.driver_connection):  # type: ignore[arg-type]
                raise StoreError(f"Cannot use {name}: it is damaged. {_how_to_restore(folder)}")
        blank = is_blank(engine)
    elif size_of(folder / f"{FILE}-wal"):
        # SQLite would delete the log, which may be all that is left.
        raise StoreError(f"Cannot use {name}: it is empty or missing, though its log is not. {_how_to_restore(folder)}")
    else:
        blank = True
    if blank and any(holdings.holds_anything(backup_folder / backup.name) for backup in backups.listed(backup_folder)):
        state = "empty" if engine.name != "sqlite" or file.exists() else "missing"
        raise StoreError(
            f"Cannot use {name}: it is {state}, though there are backups in {backup_folder}. "
            "To bring one back, run `delve restore`. To start afresh, move that folder away."
        )


def _how_to_restore(folder: Path) -> str:
    if backups.listed(backups.backup_dir_in(folder)):
        return "To go back to a backup, run `delve restore`."
    return (
        "Its folder has no backup. If you have one elsewhere, run `delve restore` with its name. "
        "Otherwise `delve export` may still rescue a table, and --data names a new folder."
    )


def _advice(error: BaseException, folder: Path) -> str:
    code = damage.error_code(error)
    if damage.means_damage(error):
        return _how_to_restore(folder)
    with suppress(OSError):
        if code == sqlite3.SQLITE_FULL or shutil.disk_usage(folder).free < FULL_BYTES:
            return _FREE_SPACE
    if code == sqlite3.SQLITE_BUSY:
        return "Close the other program that has it open, and try again."
    if code == sqlite3.SQLITE_IOERR:
        return "The disk may be full. Check that it has room and is connected, and try again."
    return "Check that you may write to it, or pick another folder with --data."


def _require_unicode(engine: sa.Engine, name: str) -> None:
    """Refuse a new PostgreSQL database that is not UTF8. One already in use passes, so that it can be backed up and
    moved.
    """
    with engine.connect() as db:
        encoding = db.exec_driver_sql("SHOW server_encoding").scalar()
        if encoding != "UTF8" and MigrationContext.configure(db).get_current_revision() is None:
            raise StoreError(
                f"Cannot use {name}: its encoding is {encoding}, and names in every language need UTF8. "
                "Make one with `createdb --encoding UTF8 --template template0`."
            )


def cause(error: Exception) -> str:
    """Return only the first line of a database error, since PostgreSQL goes on to quote the row."""
    return str(getattr(error, "orig", error)).partition("\n")[0]


def _migrate(engine: sa.Engine) -> bool:
    """Bring the schema up to date, after a backup. Return False if it is one that this release does not know."""
    config = Config()
    config.set_main_option("script_location", "delve.store:migrations")
    known = [script.revision for script in ScriptDirectory.from_config(config).walk_revisions()]
    with engine.begin() as db:
        if engine.name == "postgresql":
            db.execute(sa.select(sa.func.pg_advisory_xact_lock(MIGRATING)))
        current = MigrationContext.configure(db).get_current_revision()
        if current not in (None, *known):
            return False
        if current != known[0]:
            if current:
                backups.make(engine, "upgrade")
            config.attributes["connection"] = db
            command.upgrade(config, "head")
    return True


def _address(url: str) -> sa.URL:
    try:
        address = sa.make_url(url)
    except (sa.exc.ArgumentError, ValueError):
        address = None
    if address is None or address.drivername not in ("postgres", "postgresql", "postgresql+psycopg"):
        raise StoreError("--database or DELVE_DATABASE needs a PostgreSQL URL, such as postgresql://localhost/delve.")
    return address


def _postgres(url: str) -> sa.Engine:
    address = _address(url)
    # Left to the database or to PGCLIENTENCODING, text might come back as bytes.
    query = {"connect_timeout": "10", **address.query, "client_encoding": "utf8"}
    try:
        return sa.create_engine(
            address.set(drivername="postgresql+psycopg", query=query),
            hide_parameters=True,
            pool_pre_ping=True,
        )
    except ImportError:
        raise StoreError('PostgreSQL needs its driver. In the checkout, run: pip install ".[postgres]"') from None


def _sqlite(file: Path) -> sa.Engine:
    # One connection's write empties the others' caches, so the same one is used whenever it is free.
    engine = sa.create_engine(sa.URL.create("sqlite", database=str(file)), hide_parameters=True, pool_use_lifo=True)
    sa.event.listen(engine, "connect", _configure)
    sa.event.listen(engine, "begin", _begin)
    return engine


def _configure(connection: Any, _: object) -> None:
    connection.isolation_level = None
    # Without fullfsync, a commit on macOS gets no further than the drive's cache.
    for pragma in ("fullfsync = ON", "journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
        connection.execute(f"PRAGMA {pragma}")


def _begin(db: sa.Connection) -> None:
    # A writer takes the lock at once, so that two never both read one version.
    driver: Any = db.connection.driver_connection
    driver.execute("BEGIN" if db.get_execution_options().get("reading") else "BEGIN IMMEDIATE")
