"""Backups. Each is a whole database in one SQLite file, whichever database it came from."""

import errno
import os
import re
import secrets
import shutil
import sqlite3
from collections.abc import Iterable
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Literal

import sqlalchemy as sa
from msgspec import Struct

Reason = Literal["automatic", "manual", "upgrade", "replaced"]
REASONS = {
    "automatic": "Automatic",
    "manual": "Made by hand",
    "upgrade": "Before an upgrade",
    "replaced": "Replaced by a restore",
}
LATEST_KEPT, DAYS_KEPT, MONTHS_KEPT = 6, 7, 6
SPARE_BYTES = 50_000_000
"""A backup must never take the room that play needs."""
_STAMP = "%Y-%m-%d-%H%M%S.%fZ"
_NAME = re.compile(r"(\d{4}-\d\d-\d\d-\d{6}\.\d{6}Z)-(automatic|manual|upgrade|replaced)\.sqlite3")


class Backup(Struct):
    name: str
    made: float
    reason: Reason
    size: int
    description: str


def shelf_of(engine: sa.Engine) -> Path:
    return shelf_in(engine.get_execution_options()["folder"])


def shelf_in(data: Path) -> Path:
    return data / "backups"


def new_file(shelf: Path, reason: Reason) -> Path:
    shelf.mkdir(mode=0o700, exist_ok=True)
    return shelf / f"{datetime.now(UTC):{_STAMP}}-{reason}.sqlite3"


def listed(shelf: Path) -> list[Backup]:
    """Newest first."""
    found: list[Any] = [_NAME.fullmatch(file.name) for file in sorted(shelf.glob("*.sqlite3"), reverse=True)]
    return [
        Backup(name[0], _moment(name[1]), name[2], (shelf / name[0]).stat().st_size, REASONS[name[2]])
        for name in filter(None, found)
    ]


def _moment(stamp: str) -> float:
    return datetime.strptime(stamp, _STAMP).replace(tzinfo=UTC).timestamp()


def make(engine: sa.Engine, reason: Reason) -> Path:
    """Play goes on meanwhile. The file gets its name only once it is whole. Raises OSError or DBAPIError."""
    shelf = shelf_of(engine)
    file, earlier = new_file(shelf, reason), listed(shelf)
    if shutil.disk_usage(shelf).free < SPARE_BYTES + (earlier[0].size if earlier else 0):
        raise OSError(errno.ENOSPC, "there is too little room for a backup")
    partial = shelf / f"{secrets.token_urlsafe(6)}.partial"
    try:
        (_copy_sqlite if engine.name == "sqlite" else _copy_postgres)(engine, partial)
        _sync(partial)
        partial.replace(file)
    finally:
        partial.unlink(missing_ok=True)
    for backup in superseded(listed(shelf)):
        (shelf / backup.name).unlink(missing_ok=True)
    for abandoned in shelf.glob("*.partial"):
        if abandoned.stat().st_mtime < file.stat().st_mtime - 86_400:
            abandoned.unlink()
    return file


def copy_file(source: Path, target: Path) -> None:
    shutil.copyfile(source, target)
    _sync(target)


def _sync(file: Path) -> None:
    with file.open("r+b") as written:
        os.fsync(written.fileno())


def superseded(backups: list[Backup]) -> list[Backup]:
    """Only automatic ones go. Days and months count if they have a backup, so a long break loses none."""
    automatic = [backup for backup in backups if backup.reason == "automatic"]
    kept = automatic[:LATEST_KEPT]
    for date, count in ((len("2000-01-31"), DAYS_KEPT), (len("2000-01"), MONTHS_KEPT)):
        last_of_each = {backup.name[:date]: backup for backup in reversed(automatic)}
        kept += list(last_of_each.values())[-count:]
    return [backup for backup in automatic if backup not in kept]


def _copy_sqlite(engine: sa.Engine, file: Path) -> None:
    # VACUUM reads every row, so a damaged database fails here and displaces no good backup.
    try:
        with closing(engine.raw_connection()) as connection:
            connection.cursor().execute("VACUUM INTO ?", (str(file),))
    except sqlite3.Error as error:
        raise OSError(errno.EIO, str(error)) from None


def _copy_postgres(engine: sa.Engine, file: Path) -> None:
    # Reflected, because before an upgrade the schema is an older one than ours.
    found = sa.MetaData()
    sa.event.listen(found, "column_reflect", lambda _, __, column: column.update(type=column["type"].as_generic()))
    target = sa.create_engine(sa.URL.create("sqlite", database=str(file)), poolclass=sa.NullPool)
    with engine.execution_options(isolation_level="REPEATABLE READ").begin() as source, target.begin() as copy:
        found.reflect(source)
        found.create_all(copy)
        copy_rows(found.sorted_tables, source, copy)


def copy_rows(tables: Iterable[sa.Table], source: sa.Connection, target: sa.Connection) -> None:
    for table in tables:
        for rows in source.execute(table.select().execution_options(yield_per=200)).mappings().partitions():
            target.execute(table.insert(), [dict(row) for row in rows])
