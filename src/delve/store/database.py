"""Opening the database, and bringing its schema up to date."""

import logging
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from delve.store import backups

logging.getLogger("alembic").setLevel(logging.WARNING)

FILE = "delve.sqlite3"
MIGRATING, SERVING = 0x44454C01, 0x44454C02
"""PostgreSQL advisory locks."""


class StoreError(Exception):
    """The message is for the host."""


def open_database(folder: Path, url: str | None = None) -> sa.Engine:
    """A file in the data folder, or PostgreSQL at `url`. Either way, backups go in the folder."""
    engine = _postgres(url) if url else _sqlite(folder / FILE)
    engine.update_execution_options(folder=folder)
    name = "the database" if url else folder / FILE
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not _migrate(engine):
            raise StoreError(f"Cannot use {name}: it was saved by a newer Delve Table. Upgrade to open it.")
    except OSError as error:
        raise StoreError(f"Cannot use the data folder {folder}: {error.strerror}. Pick another with --data.") from None
    except sa.exc.DBAPIError as error:
        advice = "If it is damaged, run `delve restore`. Otherwise pick another folder with --data."
        raise StoreError(f"Cannot use {name}: {cause(error)}. {'Check --database.' if url else advice}") from None
    finally:
        engine.dispose()
    return engine


def cause(error: Exception) -> str:
    """Only the first line, since PostgreSQL goes on to quote the row."""
    return str(getattr(error, "orig", error)).partition("\n")[0]


def _migrate(engine: sa.Engine) -> bool:
    """False if the schema is one that this release does not know."""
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


def _postgres(url: str) -> sa.Engine:
    try:
        address = sa.make_url(url)
    except (sa.exc.ArgumentError, ValueError):
        address = None
    if address is None or address.drivername not in ("postgres", "postgresql", "postgresql+psycopg"):
        raise StoreError("--database needs a PostgreSQL URL, such as postgresql://delve@localhost/delve.")
    try:
        return sa.create_engine(
            address.set(drivername="postgresql+psycopg", query={"connect_timeout": "10", **address.query}),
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
    for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
        connection.execute(f"PRAGMA {pragma}")


def _begin(db: sa.Connection) -> None:
    # A writer takes the lock at once, so that two never both read one version.
    db.exec_driver_sql("BEGIN" if db.get_execution_options().get("reading") else "BEGIN IMMEDIATE")
