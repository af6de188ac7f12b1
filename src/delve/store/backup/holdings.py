"""This module reads what a backup holds from its file, without copying or changing it."""

import sqlite3
from contextlib import closing
from pathlib import Path

import sqlalchemy as sa

from delve.store.backup import damage
from delve.store.schema import metadata

DAMAGED, NOTHING = "Damaged", "Empty"
MAX_TITLES = 3
_MARKS = ("updated", "deleted", "version")
_OF_STANDING_TABLES = "table_id IN (SELECT id FROM tables WHERE NOT deleted)"
_COUNTED = {
    "journal": (f"NOT struck AND {_OF_STANDING_TABLES}", "journal entry", "journal entries"),
    "cards": (f"NOT deleted AND {_OF_STANDING_TABLES}", "card", "cards"),
    "roster": ("TRUE", "Hero in the roster", "Heroes in the roster"),
    "library": ("NOT deleted", "pack or map", "packs and maps"),
    "tables": ("deleted", "deleted table", "deleted tables"),
}


def _reading(file: Path) -> "closing[sqlite3.Connection]":
    return closing(sqlite3.connect(f"{file.absolute().as_uri()}?immutable=1&mode=ro", uri=True))


def in_words(file: Path) -> str:
    """Describe a backup, such as "2 tables (The Sunken Crown, Skirmish), 14 journal entries, 1 pack or map"."""
    try:
        with _reading(file) as db:
            titles = [title for (title,) in db.execute("SELECT title FROM tables WHERE NOT deleted ORDER BY -updated")]
            parts, names = [_tables(titles)] if titles else [], damage.table_names(db)
            for name, (condition, singular, plural) in _COUNTED.items():
                if name in names and (
                    count := db.execute(f"SELECT count(*) FROM {name} WHERE {condition}").fetchone()[0]
                ):
                    parts.append(f"{count:,} {singular if count == 1 else plural}")
    except sqlite3.Error:
        return DAMAGED
    return ", ".join(parts) or NOTHING


def _tables(titles: list[str]) -> str:
    shown = ", ".join("".join(filter(str.isprintable, str(title))) for title in titles[:MAX_TITLES])
    more = f" and {len(titles) - MAX_TITLES:,} more" if len(titles) > MAX_TITLES else ""
    return f"{len(titles):,} {'table' if len(titles) == 1 else 'tables'} ({shown}{more})"


def holds_anything(file: Path) -> bool:
    return in_words(file) not in (DAMAGED, NOTHING)


def is_whole(file: Path) -> bool:
    """Say whether a backup is undamaged. This reads all of the file, which `in_words` does not."""
    try:
        with _reading(file) as db:
            return not damage.is_damaged(db)
    except sqlite3.Error:
        return False


def differs(db: sa.Connection, file: Path | None) -> bool:
    """Say whether a table, a Hero or a pack has been added, changed or removed since that backup, or ever if there is
    none.

    The rows' dates are compared only for equality, so a clock that has been wrong does not matter.
    """
    for table in metadata.tables.values():
        if "updated" in table.c:
            # A whisper or a private note raises a table's version, and leaves its date alone.
            marks = [*table.primary_key, *(column for column in table.c if column.name in _MARKS)]
            query = sa.select(*marks)
            if {tuple(row) for row in db.execute(query)} != _rows(file, str(query)):
                return True
    return False


def _rows(file: Path | None, query: str) -> set[tuple[object, ...]] | None:
    if file is None:
        return set()
    try:
        with _reading(file) as db:
            return set(db.execute(query))
    except sqlite3.Error:
        return None
