"""This module makes and thins out backups. Each is a whole database in one SQLite file, whichever kind it came from."""

import errno
import re
import shutil
import sqlite3
import time
from collections.abc import Iterable
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Literal

import sqlalchemy as sa
from msgspec import Struct

from delve.store.backup import damage, holdings, syncing

Reason = Literal["automatic", "manual", "upgrade", "replaced"]
REASONS = {
    "automatic": "Automatic",
    "manual": "Made by hand",
    "upgrade": "Before an upgrade",
    "replaced": "Replaced by a restore",
}
LATEST_KEPT, DAYS_KEPT, MONTHS_KEPT = 6, 7, 6
SPARE_BYTES = 50_000_000
"""A backup leaves this much of the disk free, since it must never take the room that play needs."""
CLOCK_SLACK_SECONDS = 2
ROW_BYTES = 150
"""A row's numbers and index take about this many bytes in a backup."""
_STAMP = "%Y-%m-%d-%H%M%S.%fZ"
_NAME = re.compile(r"(\d{4}-\d\d-\d\d-\d{6}\.\d{6}Z)-(automatic|manual|upgrade|replaced)\.sqlite3")


class Backup(Struct):
    name: str
    made: float
    reason: Reason
    size: int
    description: str
    in_future: bool = False
    """This is true if the backup is dated later than now, which means that one of the two clocks was wrong."""
    holds: str = ""
    """This lists the backup's tables, Heroes and homebrew, in words. Only `described` fills it in."""


def data_dir(engine: sa.Engine) -> Path:
    return Path(engine.get_execution_options()["folder"])


def backup_dir(engine: sa.Engine) -> Path:
    return backup_dir_in(data_dir(engine))


def backup_dir_in(data: Path) -> Path:
    return data / "backups"


def new_file(backup_folder: Path, reason: Reason) -> Path:
    backup_folder.mkdir(mode=0o700, exist_ok=True)
    return backup_folder / f"{datetime.now(UTC):{_STAMP}}-{reason}.sqlite3"


def listed(backup_folder: Path) -> list[Backup]:
    """List the backups, newest first. Those dated in the future come last, since nobody knows when they were made."""
    files, now, found = sorted(backup_folder.glob("*.sqlite3"), reverse=True), time.time(), []
    for file in files:
        name: Any = _NAME.fullmatch(file.name)
        # Another server may have just thinned it out, or its name may hold no real date.
        with suppress(OSError, ValueError):
            if name:
                made = datetime.strptime(name[1], _STAMP).replace(tzinfo=UTC).timestamp()
                ahead = made > now + CLOCK_SLACK_SECONDS
                description = REASONS[name[2]] + (", dated in the future" if ahead else "")
                found.append(Backup(file.name, made, name[2], file.stat().st_size, description, ahead))
    return sorted(found, key=lambda backup: backup.in_future)


def described(backup_folder: Path) -> list[Backup]:
    """List the backups as `listed` does, each with what it holds."""
    found = listed(backup_folder)
    for backup in found:
        backup.holds = holdings.in_words(backup_folder / backup.name)
    return found


def last_made(backup_folder: Path, reason: Reason) -> float:
    """Return when the last backup for this reason was made, or 0 if there is none but in the future."""
    return next(
        (backup.made for backup in listed(backup_folder) if backup.reason == reason and not backup.in_future), 0
    )


def latest(backup_folder: Path) -> Path | None:
    """Return the latest backup's file, or None. The copy of what a restore has replaced does not count."""
    usable = (backup for backup in listed(backup_folder) if backup.reason != "replaced" and not backup.in_future)
    return next((backup_folder / backup.name for backup in usable), None)


def make(engine: sa.Engine, reason: Reason) -> Path:
    """Make a backup while play goes on, and delete the superseded ones.

    The file gets its name only once it is whole. This raises OSError or DBAPIError.
    """
    backup_folder = backup_dir(engine)
    file = new_file(backup_folder, reason)
    if shutil.disk_usage(backup_folder).free < SPARE_BYTES + _bytes_needed(engine):
        raise OSError(errno.ENOSPC, "there is too little room for a backup")
    with syncing.atomic_write(file) as partial:
        (copy_sqlite if engine.name == "sqlite" else _copy_postgres)(engine, partial)
    thin_out(backup_folder)
    return file


def thin_out(backup_folder: Path) -> None:
    """Delete the superseded backups, and what a crash has left of unfinished ones."""
    for backup in superseded(listed(backup_folder)):
        # On Windows, one that is being read cannot be deleted until the next time.
        with suppress(OSError):
            (backup_folder / backup.name).unlink()
    for abandoned in backup_folder.glob(f"*{syncing.PARTIAL}"):
        with suppress(OSError):
            if abandoned.stat().st_mtime < time.time() - 86_400:
                abandoned.unlink()


def _bytes_needed(engine: sa.Engine) -> int:
    with engine.execution_options(reading=True).connect() as db:
        if engine.name == "sqlite":
            pages = "pragma_page_count, pragma_freelist_count, pragma_page_size"
            return int(
                db.exec_driver_sql(f"SELECT (page_count - freelist_count) * page_size FROM {pages}").scalar_one()
            )
        # PostgreSQL compresses long values, so its own size on disk would be too low.
        found, needed = sa.MetaData(), 0
        found.reflect(db)
        for table in found.tables.values():
            texts = (column for column in table.c if isinstance(column.type, sa.LargeBinary | sa.String))
            row = sum((sa.func.coalesce(sa.func.octet_length(column), 0) for column in texts), sa.literal(ROW_BYTES))
            needed += db.scalar(sa.select(sa.func.sum(row)).select_from(table)) or 0
        return needed


def superseded(backups: list[Backup]) -> list[Backup]:
    """Return the backups to delete, which are only ever automatic ones.

    Days and months count only if they have a backup, so a long break loses none.
    """
    automatic = [backup for backup in backups if backup.reason == "automatic" and not backup.in_future]
    kept = automatic[:LATEST_KEPT]
    for date, count in ((len("2000-01-31"), DAYS_KEPT), (len("2000-01"), MONTHS_KEPT)):
        last_of_each = {backup.name[:date]: backup for backup in reversed(automatic)}
        kept += list(last_of_each.values())[-count:]
    return [backup for backup in automatic if backup not in kept]


def copy_sqlite(engine: sa.Engine, file: Path) -> None:
    """Copy a SQLite database to a file, and check the copy.

    A damaged one fails here, and so displaces no good backup.
    """
    try:
        with closing(engine.raw_connection()) as connection:
            connection.cursor().execute("VACUUM INTO ?", (str(file),))
        with closing(sqlite3.connect(file)) as copy:
            if damage.is_damaged(copy):
                raise OSError(errno.EIO, "the database is damaged")
    except sqlite3.Error as error:
        raise OSError(errno.EIO, str(error)) from None


def _make_portable(_inspector: object, _table: object, column: dict[str, Any]) -> None:
    """Give a reflected column a type and a default that SQLite can read. PostgreSQL adds a cast to a default."""
    column["type"] = column["type"].as_generic()
    if column["default"]:
        column["default"] = column["default"].partition("::")[0]


def _copy_postgres(engine: sa.Engine, file: Path) -> None:
    # Reflected, because before an upgrade the schema is an older one than ours.
    found = sa.MetaData()
    sa.event.listen(found, "column_reflect", _make_portable)
    target = sa.create_engine(sa.URL.create("sqlite", database=str(file)), poolclass=sa.NullPool)
    with engine.execution_options(isolation_level="REPEATABLE READ").begin() as source, target.begin() as copy:
        found.reflect(source)
        found.create_all(copy)
        copy_rows(found.sorted_tables, source, copy)


def copy_rows(tables: Iterable[sa.Table], source: sa.Connection, target: sa.Connection) -> None:
    for table in tables:
        for rows in source.execute(table.select().execution_options(yield_per=200)).mappings().partitions():
            target.execute(table.insert(), [dict(row) for row in rows])
