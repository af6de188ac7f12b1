"""This module keeps what people have drawn on a table's maps. It is outside the snapshot, so undo leaves it alone."""

import time
from collections.abc import Iterable
from contextlib import suppress

import msgspec
import sqlalchemy as sa

from delve.kernel.prompts import Refusal
from delve.store.schema import sketches
from delve.table.marks.types import Sketch

MAX_ON_A_MAP, MAX_AT_A_TABLE = 300, 2000
"""These limits are for each person, so that a refusal says nothing of anybody else's secret sketches."""
_SKETCH = msgspec.json.Decoder(Sketch)


def read(db: sa.Connection, table_id: str) -> list[Sketch]:
    """Return a table's sketches, oldest first. A damaged one is left out, and does not keep the table shut."""
    found = []
    for body in db.scalars(
        sa.select(sketches.c.body).filter_by(table_id=table_id).order_by(*sketches.c["drawn", "id"])
    ):
        with suppress(msgspec.DecodeError, UnicodeDecodeError):
            found.append(_SKETCH.decode(body))
    return found


def add(db: sa.Connection, table_id: str, sketch: Sketch) -> None:
    own = db.execute(sa.select(sketches.c.id, sketches.c.map).filter_by(table_id=table_id, person=sketch.person)).all()
    if any(row.id == sketch.id for row in own):
        return
    if sum(row.map == sketch.map for row in own) >= MAX_ON_A_MAP:
        raise Refusal(f"You have {MAX_ON_A_MAP} sketches and labels on this map, which is the most. Erase some.")
    if len(own) >= MAX_AT_A_TABLE:
        raise Refusal(f"You have {MAX_AT_A_TABLE:,} sketches and labels at this table, which is the most. Erase some.")
    insert(db, table_id, [sketch], time.time())


def insert(db: sa.Connection, table_id: str, drawn: Iterable[Sketch], first: float) -> None:
    """Write sketches that have been checked. They are ordered from `first` on."""
    rows = [
        {"id": sketch.id, "map": sketch.map, "person": sketch.person}
        | {"table_id": table_id, "drawn": first + count, "body": msgspec.json.encode(sketch)}
        for count, sketch in enumerate(drawn)
    ]
    db.execute(sketches.insert(), rows)


def erase(db: sa.Connection, table_id: str, ids: Iterable[str]) -> None:
    db.execute(sketches.delete().where(sketches.c.table_id == table_id, sketches.c.id.in_(ids)))
