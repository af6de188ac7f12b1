"""Opening the database, and bringing its schema up to date."""

from pathlib import Path
from typing import Any

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.util import CommandError


class StoreError(Exception):
    """The message is for the host."""


def open_database(folder: Path, url: str | None = None) -> sa.Engine:
    file = folder / "delve.sqlite3"
    engine = sa.create_engine(sa.URL.create("sqlite", database=str(file)), hide_parameters=True)
    sa.event.listen(engine, "connect", _configure)
    # Take the write lock at once, so that two writers never both read one version.
    sa.event.listen(engine, "begin", lambda connection: connection.exec_driver_sql("BEGIN IMMEDIATE"))
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with engine.begin() as connection:
            config = Config(attributes={"connection": connection})
            config.set_main_option("script_location", "delve.store:migrations")
            command.upgrade(config, "head")
    except OSError as error:
        raise StoreError(f"Cannot use the data folder {folder}: {error.strerror}. Pick another with --data.") from None
    except sa.exc.DBAPIError as error:
        raise StoreError(f"Cannot use {file}: {error.orig}. Pick another folder with --data.") from None
    except CommandError:
        raise StoreError(f"{file} was saved by a newer Delve Table. Upgrade to open it.") from None
    return engine


def _configure(connection: Any, _: object) -> None:
    connection.isolation_level = None
    for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
        connection.execute(f"PRAGMA {pragma}")
