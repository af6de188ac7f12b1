"""This module keeps where a table's notices go, and what each of those places has been told.

Addresses and topics are secrets. They are outside the table's record, so no screen, export or copy can hold them.
A target is the table's channel or one person's topic. Its times are on the running clock.
"""

from collections.abc import Iterator
from contextlib import contextmanager

import msgspec
import sqlalchemy as sa
from msgspec import Struct, field
from sqlalchemy.dialects import postgresql, sqlite

from delve.store.schema import notice_settings, notice_targets, tables
from delve.table.record import Record

CHANNEL = ""
"""The table's channel has this in place of a person's id."""


class Nudge(Struct):
    wait: str
    by: str
    at: float


class Settings(Struct):
    url: str = ""
    service: str = ""
    """This is Apprise's name for the service at `url`, such as Discord."""
    story: bool = False
    ntfy_server: str = ""
    mentions: dict[str, str] = field(default_factory=dict)
    topics: dict[str, str] = field(default_factory=dict)
    nudges: dict[str, Nudge] = field(default_factory=dict)
    """This has the latest nudge of each person."""
    tests: dict[str, list[float]] = field(default_factory=dict)
    """These are the times of each person's recent test notices."""

    def __repr__(self) -> str:
        return "Settings(...)"

    @property
    def targets(self) -> dict[str, str]:
        """Return the address or the topic of each target."""
        return ({CHANNEL: self.url} if self.url else {}) | (self.topics if self.ntfy_server else {})


class Ledger(Struct):
    """A ledger says what one target has been told. `told` and `reminded` hold the ids of waits."""

    told: list[str] = field(default_factory=list)
    reminded: list[str] = field(default_factory=list)
    nudged: dict[str, float] = field(default_factory=dict)
    looked: dict[str, float] = field(default_factory=dict)
    """This is when each person was last found looking at the table, while a notice for them was held back."""
    story_version: int | None = None
    """The story has been read up to this version of the table. It is None while no story is being sent."""
    story: list[str] = field(default_factory=list)
    """These lines have been read, and did not fit in the last message."""
    failures: int = 0
    failure: str = ""
    host_told_at: float | None = None


class Target(Struct):
    table_id: str
    person: str
    stamp: int
    """The stamp rises with every change, so that only one process can act on what it has read."""
    ledger: Ledger


class Heading(Struct):
    """A heading is as much of a table as a notice needs, and is read without loading the game."""

    title: str
    version: int
    record: Record


def heading(db: sa.Connection, table_id: str) -> Heading | None:
    query = sa.select(*tables.c["title", "version", "record"]).filter_by(id=table_id, deleted=False)
    row = db.execute(query).first()
    return Heading(row.title, row.version, msgspec.json.decode(row.record, type=Record)) if row else None


def settings(db: sa.Connection, table_id: str) -> Settings:
    body = db.scalar(sa.select(notice_settings.c.body).filter_by(table_id=table_id))
    return msgspec.json.decode(body, type=Settings) if body else Settings()


@contextmanager
def editing(db: sa.Connection, table_id: str) -> Iterator[Settings]:
    """Yield a table's settings, and save them. A target whose address has changed starts afresh."""
    insert = (sqlite if db.dialect.name == "sqlite" else postgresql).insert(notice_settings)
    db.execute(insert.values(table_id=table_id, body=b"{}").on_conflict_do_nothing())
    db.execute(sa.select(notice_settings.c.table_id).filter_by(table_id=table_id).with_for_update())
    edited = settings(db, table_id)
    before = edited.targets
    yield edited
    db.execute(notice_settings.update().filter_by(table_id=table_id).values(body=msgspec.json.encode(edited)))
    for person, _ in before.items() - edited.targets.items():
        db.execute(notice_targets.delete().filter_by(table_id=table_id, person=person))
    for person, _ in edited.targets.items() - before.items():
        row = {"table_id": table_id, "person": person, "stamp": 0, "not_before": 0, "ledger": b"{}"}
        db.execute(notice_targets.insert().values(row))
    mark_due(db, table_id)


def forget_person(db: sa.Connection, table_id: str, person: str) -> None:
    with editing(db, table_id) as edited:
        edited.topics.pop(person, None)
        edited.mentions.pop(person, None)


def forget_all(db: sa.Connection) -> None:
    db.execute(notice_targets.delete())
    db.execute(notice_settings.delete())


_MARK_DUE = (
    notice_targets.update()
    .where(notice_targets.c.table_id == sa.bindparam("table"))
    .values(due=notice_targets.c.not_before, stamp=notice_targets.c.stamp + 1)
)


def mark_due(db: sa.Connection, table_id: str) -> None:
    """Have each of a table's targets looked at, as soon as it may be sent another message."""
    db.execute(_MARK_DUE, {"table": table_id})


def due(db: sa.Connection, now: float, most: int) -> list[tuple[str, str]]:
    """Return the table and the person of each target that is to be looked at."""
    query = sa.select(*notice_targets.c["table_id", "person"]).where(notice_targets.c.due <= now)
    return [(row.table_id, row.person) for row in db.execute(query.order_by(notice_targets.c.due).limit(most))]


def targets(db: sa.Connection, table_id: str, due_by: float | None = None) -> dict[str, Target]:
    query = notice_targets.select().filter_by(table_id=table_id)
    return {
        row.person: Target(table_id, row.person, row.stamp, msgspec.json.decode(row.ledger, type=Ledger))
        for row in db.execute(query if due_by is None else query.where(notice_targets.c.due <= due_by))
    }


def _update(table_id: str, person: str) -> sa.Update:
    return notice_targets.update().filter_by(table_id=table_id, person=person).values(stamp=notice_targets.c.stamp + 1)


def look_again(db: sa.Connection, target: Target, ledger: Ledger, at: float | None) -> None:
    """Note when a target will next have something to be told, unless it has changed since it was read."""
    change = _update(target.table_id, target.person).filter_by(stamp=target.stamp)
    db.execute(change.values(due=at, ledger=msgspec.json.encode(ledger)))


def claim(db: sa.Connection, target: Target, until: float) -> bool:
    """Take the sole right to send to a target, and say whether it was still as it was read."""
    change = _update(target.table_id, target.person).filter_by(stamp=target.stamp)
    return bool(db.execute(change.values(due=until, not_before=until)).rowcount)


def release(db: sa.Connection, target: Target, claimed_until: float, ledger: Ledger, not_before: float) -> None:
    change = _update(target.table_id, target.person).filter_by(not_before=claimed_until)
    db.execute(change.values(due=not_before, not_before=not_before, ledger=msgspec.json.encode(ledger)))


def put_off(db: sa.Connection, table_id: str, person: str, until: float) -> None:
    db.execute(_update(table_id, person).values(due=until))


def note_working(db: sa.Connection, table_id: str, person: str) -> None:
    """End the back-off of a target that has taken a test notice."""
    target = targets(db, table_id).get(person)
    if target and target.ledger.failure:
        ledger = msgspec.structs.replace(target.ledger, failures=0, failure="", host_told_at=None)
        change = _update(table_id, person).filter_by(stamp=target.stamp)
        db.execute(change.values(due=0, not_before=0, ledger=msgspec.json.encode(ledger)))
