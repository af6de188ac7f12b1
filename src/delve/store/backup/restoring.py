"""This module brings back one table from a backup, or everything."""

import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from delve.store import exports, keys, notices, waits
from delve.store.backup import backups, damage, running, syncing
from delve.store.database import FILE, StoreError, is_blank, open_database, size_of
from delve.store.schema import metadata
from delve.store.store import Store

LOGS = ("-wal", "-journal")
"""SQLite reads the files with these endings as part of a database."""
COPY_ATTEMPTS = 5


@contextmanager
def opened(backup: Path) -> Iterator[Store]:
    """Yield a store on a scratch copy of a backup, checked and brought up to date.

    The backup itself is never changed.
    """
    with ExitStack() as held:
        try:
            copy = Path(held.enter_context(tempfile.TemporaryDirectory()), FILE)
            _copy_with_logs(backup.resolve(), copy)
            with closing(sqlite3.connect(copy)) as db:
                whole = not damage.is_damaged(db) and {"alembic_version", "tables"} <= damage.table_names(db)
        except (OSError, sqlite3.Error) as error:
            why = getattr(error, "strerror", None) or error
            raise StoreError(f"Cannot open {backup.name}: {why}. Nothing has changed.") from None
        if not whole:
            raise StoreError(f"{backup.name} is damaged, or is not a backup. Nothing has changed. Try an earlier one.")
        store = Store(open_database(copy.parent, check=False))
        held.callback(store.engine.dispose)
        yield store


def _copy_with_logs(source: Path, target: Path) -> None:
    """Copy a database and its logs, since SQLite would write beside them to read them. Try again if a server changes
    them.
    """

    def versions() -> dict[str, tuple[int, int]]:
        endings = ("", *(ending for ending in LOGS if size_of(Path(f"{source}{ending}"))))
        found = {ending: Path(f"{source}{ending}").stat() for ending in endings}
        return {ending: (status.st_size, status.st_mtime_ns) for ending, status in found.items()}

    for _ in range(COPY_ATTEMPTS):
        for ending in LOGS:
            Path(f"{target}{ending}").unlink(missing_ok=True)
        for ending in (before := versions()):
            shutil.copyfile(f"{source}{ending}", f"{target}{ending}")
        if versions() == before:
            return
    raise StoreError(f"{source.name} keeps changing. Run `delve backup` on its folder, and restore that file.")


def copy_table(store: Store, backup: Path, table_id: str) -> str:
    """Add the table, as the backup has it, beside whatever is there now."""
    with opened(backup) as old, tempfile.TemporaryFile() as export_file:
        exports.export(old, table_id, export_file, compression=0)
        return exports.import_table(store, export_file)


def restore(backup: Path, folder: Path, url: str | None) -> Path | None:
    """Replace everything, and give the backup that holds what was replaced."""
    with running.stopped(folder, url), opened(backup) as old:
        # The backup may hold keys that have been revoked since.
        keys.revoke_all(old)
        with old.writing() as db:
            waits.restart_all(db, old.clock)
            # The original may still be sending to these addresses, or they may have been removed since.
            notices.forget_all(db)
        if is_blank(old.engine):
            # With no row at all, it would be refused as a database that has been emptied. Nobody is given this key.
            keys.issue(old, keys.THE_HOST)
        if url:
            return _replace_rows(old, folder, url)
        try:
            return _replace_file(old, folder)
        except OSError as error:
            raise StoreError(f"Cannot restore into {folder}: {error.strerror}.") from None


def _replace_file(old: Store, folder: Path) -> Path | None:
    file, aside = folder / FILE, None
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with syncing.atomic_write(file) as staged:
        backups.copy_sqlite(old.engine, staged)
        if present := [ending for ending in ("", *LOGS) if size_of(Path(f"{file}{ending}"))]:
            aside = backups.new_file(backups.backup_dir_in(folder), "replaced")
            # The database itself comes last, so that it is never listed without its log.
            for ending in reversed(present):
                with syncing.atomic_write(Path(f"{aside}{ending}")) as partial:
                    shutil.copyfile(f"{file}{ending}", partial)
            aside = Path(f"{aside}{present[0]}")
        for ending in (*LOGS, "-shm"):
            Path(f"{file}{ending}").unlink(missing_ok=True)
    return aside


def _replace_rows(old: Store, folder: Path, url: str) -> Path:
    tables, store = metadata.sorted_tables, Store(open_database(folder, url, check=False))
    try:
        with old.reading() as source, store.writing() as db:
            running.require_no_server(db, folder, url)
            aside = store.back_up("replaced")
            for table in reversed(tables):
                db.execute(table.delete())
            backups.copy_rows(tables, source, db)
    finally:
        store.engine.dispose()
    return aside
