"""This module saves an ordinary move to SQLite by one statement, which is its own transaction.

After each statement, the saving thread must win the GIL back from the event loop. On a busy server those handovers cost
more than the writing. `Store` does the same by separate statements, and a test holds the two to the same rows.

SQLite undoes the whole statement on any error but `RAISE(FAIL)` and `OR FAIL`, so the schema must use neither.
"""

import sqlite3
from contextlib import closing
from typing import Any

import msgspec
import sqlalchemy as sa

from delve.table.table import Draft

_STALE = "stale"
_ROW = ("format", "version", "title", "status", "updated", "record", "state")
_MOVE = ("id", "was", *_ROW, "log", "checkpoint", "first", "last")
_SAVE = f"INSERT INTO moves VALUES ({', '.join('?' * len(_MOVE))})"
# Both are temporary, so they belong to one connection and are no part of the saved format.
_SET_UP = f"""
CREATE TEMP VIEW IF NOT EXISTS moves AS SELECT {", ".join(f"NULL AS {name}" for name in _MOVE)};
CREATE TEMP TRIGGER saving INSTEAD OF INSERT ON moves BEGIN
    UPDATE tables SET {", ".join(f"{name} = new.{name}" for name in _ROW)} WHERE id = new.id AND version = new.was;
    SELECT RAISE(ABORT, '{_STALE}') WHERE changes() = 0;
    INSERT INTO log (table_id, version, position, kind, audience, body, undone, at)
        SELECT new.id, new.version, key, json_extract(value, '$.kind'), json_extract(value, '$.audience'),
            CAST(json_extract(value, '$.body') AS BLOB), FALSE, json_extract(value, '$.at')
        FROM json_each(new.log);
    INSERT INTO checkpoints (table_id, version, state)
        SELECT new.id, new.was, new.checkpoint WHERE new.checkpoint IS NOT NULL;
    DELETE FROM checkpoints WHERE table_id = new.id AND version NOT BETWEEN new.first AND new.last;
END;
"""


def can_save(draft: Draft) -> bool:
    """Say whether one statement can save this draft. A new table, changed content, an undo or a journal entry needs
    more.
    """
    ordinary = draft.before.version > 0 and draft.game is draft.before.game and draft.undone_after is None
    return ordinary and not (draft.written or draft.rewritten)


def save(
    engine: sa.Engine, draft: Draft, row: dict[str, Any], log: list[dict[str, Any]], kept: tuple[int, int]
) -> bool:
    """Save a move, or return False if somebody else saved first. `kept` spans the checkpoints that undo can reach."""
    before = draft.before
    lines = msgspec.json.encode([line | {"body": line["body"].decode()} for line in log]).decode()
    checkpoint = before.snapshot if draft.checkpoint else None
    with closing(engine.raw_connection()) as db:
        if "moves" not in db.info:
            db.executescript(_SET_UP)
            db.info["moves"] = True
        try:
            db.execute(_SAVE, (before.id, before.version, *(row[name] for name in _ROW), lines, checkpoint, *kept))
        except sqlite3.IntegrityError as error:
            if str(error) == _STALE:
                return False
            raise
    return True
