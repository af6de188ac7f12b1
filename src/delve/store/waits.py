"""This module indexes the waits in the tables' records, so that they can be listed with no table loaded.

Times here are on the running clock. Add `RunningClock.lost` to show one to a person.
"""

from contextlib import suppress

import msgspec
import sqlalchemy as sa

from delve.store.clock import RunningClock
from delve.store.schema import tables, waits
from delve.table import awaiting
from delve.table.record import Record, Wait

_COLUMNS = (waits.c.table_id, *waits.c[Wait.__struct_fields__])


def save(db: sa.Connection, clock: RunningClock, table_id: str, before: list[Wait], after: list[Wait]) -> None:
    """Write what has changed. The row of a wait that goes on is kept."""
    old = {wait.id: wait for wait in before}
    if ended := old.keys() - {wait.id for wait in after}:
        db.execute(waits.delete().where(waits.c.table_id == table_id, waits.c.id.in_(ended)))
    for wait in after:
        if wait != old.get(wait.id):
            row = msgspec.structs.asdict(wait) | {"what": wait.what.replace("\0", "")}
            if wait.id in old:
                db.execute(waits.update().filter_by(table_id=table_id, id=wait.id).values(row))
            else:
                db.execute(waits.insert().values(table_id=table_id, **row))
    if after and not before:
        clock.start(db)


def due_tables(db: sa.Connection, now: float, most: int) -> list[str]:
    """Return the tables of the earliest deadlines that have passed."""
    query = sa.select(waits.c.table_id).where(waits.c.until <= now).order_by(waits.c.until).limit(most)
    return list(dict.fromkeys(db.scalars(query)))


def for_person(db: sa.Connection, person: str, table_id: str | None) -> list[tuple[str, Wait]]:
    """Return the waits for a person at one table, or with None at every table. Only the host is at more than one."""
    query = sa.select(*_COLUMNS).filter_by(person=person)
    return [(row[0], Wait(*row[1:])) for row in db.execute(query.filter_by(table_id=table_id) if table_id else query)]


def put_off(db: sa.Connection, table_id: str, due_by: float, until: float) -> None:
    """Put off the deadlines that could not be met, so that one broken table holds up no other."""
    db.execute(waits.update().where(waits.c.table_id == table_id, waits.c.until <= due_by).values(until=until))


def forget(db: sa.Connection, table_id: str) -> None:
    db.execute(waits.delete().filter_by(table_id=table_id))


def restart(db: sa.Connection, clock: RunningClock, table_id: str) -> None:
    """Give a table that has been brought back the full length of each deadline."""
    forget(db, table_id)
    # A record that is damaged, or from an earlier release, has no waits to restart.
    with suppress(msgspec.DecodeError):
        saved = db.execute(sa.select(tables.c.record).filter_by(id=table_id)).scalar_one()
        record = msgspec.json.decode(saved, type=Record)
        if record.waits:
            awaiting.restart(record, clock.now(db))
            db.execute(tables.update().filter_by(id=table_id).values(record=msgspec.json.encode(record)))
            save(db, clock, table_id, [], record.waits)


def restart_all(db: sa.Connection, clock: RunningClock) -> None:
    for table_id in db.scalars(sa.select(waits.c.table_id).distinct()).all():
        restart(db, clock, table_id)
