"""This module finds damage in a SQLite database, and tells it from a disk that is only full."""

import sqlite3
from hashlib import sha256

_ZEROED = "substr({0}, -16) = zeroblob(16)"
# SQLite cannot tell that the last page of a long row is zeroed, since no other page hangs from it. JSON holds no zero
# byte, and a date follows each page of TOML.
_ZEROED_ROWS = {
    "tables": _ZEROED.format("state"),
    "checkpoints": _ZEROED.format("state"),
    "log": _ZEROED.format("body"),
    "packs": _ZEROED.format("body"),
    "roster": _ZEROED.format("hero"),
    "outlines": _ZEROED.format("body"),
    "deleted_entries": "deleted = 0 AND " + _ZEROED.format("CAST(text AS BLOB)"),
    "library": "updated = 0 AND " + _ZEROED.format("CAST(text AS BLOB)"),
}


def table_names(db: sqlite3.Connection) -> set[str]:
    return {name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}


def is_damaged(db: sqlite3.Connection) -> bool:
    """Read the whole database, and say whether it is damaged. Any other error, such as a full disk, is raised."""
    try:
        return db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",) or _has_zeroed_row(db)
    except sqlite3.Error as error:
        if means_damage(error):
            return True
        raise


def _has_zeroed_row(db: sqlite3.Connection) -> bool:
    names = table_names(db)
    for name in names & _ZEROED_ROWS.keys():
        if db.execute(f"SELECT 1 FROM {name} WHERE {_ZEROED_ROWS[name]} LIMIT 1").fetchall():
            return True
    if "pictures" not in names:
        return False
    suspects = db.execute(f"SELECT hash, body FROM pictures WHERE {_ZEROED.format('body')}").fetchall()
    return any(sha256(body).hexdigest() != digest for digest, body in suspects)


def error_code(error: BaseException | None) -> int:
    """Return SQLite's primary result code, which is the low byte of its extended one. Any other error gives 0."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def means_damage(error: BaseException | None) -> bool:
    # The plain error is what a mangled header or schema gives.
    return error_code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
