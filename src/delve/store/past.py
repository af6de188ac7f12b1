"""This module keeps how far each person has seen their table, and reads back what a replay needs."""

import time
from collections import defaultdict
from contextlib import suppress
from typing import Literal

import msgspec
import sqlalchemy as sa
from msgspec import Raw, Struct
from sqlalchemy.dialects import postgresql, sqlite

from delve.kernel.events import Event
from delve.kernel.seats import EVERYONE
from delve.store.schema import checkpoints, last_seen, log
from delve.store.store import Store, decoders
from delve.table.past import replay
from delve.table.record import Answered, Entry
from delve.table.table import Table

Since = Literal["seen", "turn"]


class Seen(Struct):
    joined: int = 0
    """No replay of this person's goes back before this version."""
    version: int = 0
    at: float = 0
    """This is when they last looked, or 0 if they never have."""


class _LoggedAnswer(Struct):
    role: str
    answer: Raw


def _insert(db: sa.Connection, table: Table, person: str, seen: Seen) -> sqlite.Insert | postgresql.Insert:
    insert = (sqlite if db.dialect.name == "sqlite" else postgresql).insert(last_seen)
    values: sqlite.Insert | postgresql.Insert = insert.values(
        table_id=table.id, person=person, **msgspec.structs.asdict(seen)
    )
    return values


def note_joined(db: sa.Connection, table: Table, person: str) -> None:
    db.execute(_insert(db, table, person, Seen(table.version, table.version)).on_conflict_do_nothing())


def note_seen(store: Store, table: Table, person: str) -> None:
    seen = Seen(0, table.version, time.time())
    with store.writing() as db:
        changed = {"version": seen.version, "at": seen.at}
        db.execute(
            _insert(db, table, person, seen).on_conflict_do_update(index_elements=last_seen.primary_key, set_=changed)
        )


def seen_by(store: Store, table: Table, person: str) -> Seen:
    query = sa.select(*last_seen.c[Seen.__struct_fields__]).filter_by(table_id=table.id, person=person)
    with store.reading() as db:
        return Seen(*(db.execute(query).first() or ()))


def replay_for(store: Store, table: Table, person: str, since: Since) -> replay.Replay:
    """Replay what has happened since a person last looked, or since their last turn."""
    seen = seen_by(store, table, person)
    after = seen.version if since == "seen" else seen.joined
    versions = replay.anchors(table, after)
    with store.reading() as db:
        entries = _standing(db, table, versions[0] if versions else table.version)
        if since == "turn":
            eventful = (version for version, told in entries.items() if any(map(_is_public_event, told)))
            after = max(after, replay.last_turn(table, person, eventful))
            versions = replay.anchors(table, after)
        kept = sa.select(checkpoints.c.version, checkpoints.c.state).filter_by(table_id=table.id)
        snapshots = {row.version: row.state for row in db.execute(kept.where(checkpoints.c.version.in_(versions)))}
        out_of_reach = since == "seen" and _was_told_of(db, table, after, versions[0] if versions else table.version)
    found = replay.retrace(table, after, snapshots, entries)
    found.shortened |= out_of_reach
    return found


def _was_told_of(db: sa.Connection, table: Table, after: int, up_to: int) -> bool:
    """Say whether everybody was told of an event between two versions."""
    query = sa.select(log.c.audience).filter_by(table_id=table.id, kind="event", undone=False)
    between = query.where(log.c.version.between(after + 1, up_to)).execution_options(yield_per=20)
    with db.execute(between) as rows:
        return any(tuple(row.audience) == EVERYONE for row in rows)


def _is_public_event(entry: Entry) -> bool:
    return entry.audience == EVERYONE and isinstance(entry.body, Event)


def _standing(db: sa.Connection, table: Table, after: int) -> dict[int, list[Entry]]:
    """Return the entries that no undo has taken back, by version. An answer is left encoded."""
    query = (
        sa.select(log.c.version, log.c.kind, log.c.audience, log.c.body)
        .where(log.c.table_id == table.id, log.c.version.between(after + 1, table.version), ~log.c.undone)
        .order_by(log.c.version, log.c.position)
    )
    readers, entries = decoders(table.game), defaultdict(list)
    for row in db.execute(query):
        with suppress(msgspec.DecodeError):
            if row.kind == "answer":
                given = msgspec.json.decode(row.body, type=_LoggedAnswer)
                entries[row.version].append(Entry((), Answered(given.role, given.answer)))
            elif tuple(row.audience) == EVERYONE:
                entries[row.version].append(Entry(EVERYONE, readers[row.kind].decode(row.body)))
    return dict(entries)
