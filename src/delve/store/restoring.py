"""Bringing back one table from a backup, or everything."""

import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import sqlalchemy as sa

from delve.store import backups, keys, parcels
from delve.store.database import FILE, SERVING, StoreError, open_database
from delve.store.schema import whole_schema
from delve.store.store import Store

IN_USE = "Delve Table is running. Stop it with Ctrl+C, and then restore."


@contextmanager
def opened(backup: Path) -> Iterator[Store]:
    """A scratch copy, checked and brought up to date. The backup itself is never changed."""
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch, FILE)
        try:
            shutil.copyfile(backup, copy)
            with closing(sqlite3.connect(copy)) as db:
                db.execute("SELECT * FROM alembic_version, tables LIMIT 0")
                [verdict] = db.execute("PRAGMA quick_check").fetchone()
        except OSError as error:
            raise StoreError(f"Cannot read {backup.name}: {error.strerror}.") from None
        except sqlite3.Error as error:
            verdict = str(error)
        if verdict != "ok":
            raise StoreError(f"{backup.name} is damaged, or is not a backup. Nothing has changed. Try an earlier one.")
        store = Store(open_database(Path(scratch)))
        try:
            yield store
        finally:
            store.engine.dispose()


def copy_table(store: Store, backup: Path, table_id: str) -> str:
    """Add the table, as the backup has it, beside whatever is there now."""
    with opened(backup) as old, tempfile.TemporaryFile() as parcel:
        parcels.export(old, table_id, parcel)
        return parcels.import_table(store, parcel)


def restore(backup: Path, folder: Path, url: str | None) -> Path | None:
    """Replace everything, and give the backup that holds what was replaced."""
    with opened(backup) as old:
        # The backup may hold keys that have been revoked since.
        keys.revoke_all(old)
        if url:
            return _replace_rows(old, Store(open_database(folder, url)))
        try:
            return _replace_file(old.back_up("manual"), folder)
        except OSError as error:
            raise StoreError(f"Cannot restore into {folder}: {error.strerror}.") from None


def _replace_file(ready: Path, folder: Path) -> Path | None:
    file, staged, aside = folder / FILE, folder / f"{FILE}.restored", None
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    if file.exists():
        try:
            # This needs the file to itself, and folds the write-ahead log into it.
            with closing(sqlite3.connect(file, timeout=0)) as db:
                db.execute("PRAGMA journal_mode = DELETE")
        except sqlite3.Error as error:
            if error.sqlite_errorname.startswith("SQLITE_BUSY"):
                raise StoreError(IN_USE) from None
        aside = backups.new_file(backups.shelf_in(folder), "replaced")
        backups.copy_file(file, aside)
    backups.copy_file(ready, staged)
    for ending in ("-wal", "-shm"):
        if (stale := folder / f"{FILE}{ending}").exists():
            stale.replace(f"{aside or backups.new_file(backups.shelf_in(folder), 'replaced')}{ending}")
    staged.replace(file)
    return aside


def _replace_rows(old: Store, store: Store) -> Path:
    tables = whole_schema().sorted_tables
    with old.reading() as source, store.writing() as db:
        if not db.scalar(sa.select(sa.func.pg_try_advisory_xact_lock(SERVING))):
            raise StoreError(IN_USE)
        aside = store.back_up("replaced")
        for table in reversed(tables):
            db.execute(table.delete())
        backups.copy_rows(tables, source, db)
    store.engine.dispose()
    return aside
