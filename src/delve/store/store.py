"""Saving and loading tables. The snapshot is the truth: loading replays nothing."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from hashlib import sha256
from itertools import islice

import msgspec
import sqlalchemy as sa

from delve.kernel.display import Line
from delve.kernel.events import Event
from delve.kernel.game import Game
from delve.kernel.prompts import Refusal
from delve.kernel.seats import Seat
from delve.store.database import StoreError
from delve.store.schema import checkpoints, journal, log, packs, tables
from delve.table.record import Entry, JournalEntry, Record
from delve.table.shelf import SHELF
from delve.table.table import Draft, Table

MOST_JOURNAL_ENTRIES = 2000


class Conflict(Exception):
    """Somebody else saved this table first."""


class Listing(msgspec.Struct):
    id: str
    game: str
    title: str
    status: str
    updated: float


class Store:
    def __init__(self, engine: sa.Engine) -> None:
        self.engine = engine
        self._game = lru_cache(maxsize=16)(self._read_game)

    @contextmanager
    def writing(self) -> Iterator[sa.Connection]:
        try:
            with self.engine.begin() as db:
                yield db
        except sa.exc.DBAPIError as error:
            raise StoreError(f"Cannot save to the data folder ({error.orig}), so nothing has changed.") from None

    @contextmanager
    def reading(self) -> Iterator[sa.Connection]:
        with self.engine.begin() as db:
            yield db

    def listings(self) -> list[Listing]:
        query = sa.select(*(tables.c[name] for name in Listing.__struct_fields__)).order_by(tables.c.updated.desc())
        with self.engine.begin() as db:
            return [Listing(*row) for row in db.execute(query)]

    def versions(self, table_ids: list[str]) -> dict[str, int]:
        query = sa.select(tables.c.id, tables.c.version).where(tables.c.id.in_(table_ids), ~tables.c.deleted)
        with self.reading() as db:
            return {row.id: row.version for row in db.execute(query)}

    def load(self, table_id: str) -> Table | None:
        with self.engine.begin() as db:
            row = db.execute(tables.select().where(tables.c.id == table_id)).first()
        if row is None:
            return None
        if row.game not in SHELF or row.format > SHELF[row.game].format:
            raise StoreError("This table was saved by a newer Delve Table. Upgrade to open it.")
        try:
            game = self._game(row.game, row.pack)
            record = msgspec.json.decode(row.record, type=Record)
            state = msgspec.json.decode(row.state, type=game.state_type)
        except msgspec.DecodeError as error:
            raise StoreError("This table's saved game is damaged, and cannot be opened.") from error
        return Table(row.id, game, row.version, record, state)

    def _read_game(self, name: str, pack: str) -> Game:
        with self.engine.begin() as db:
            body = db.execute(sa.select(packs.c.body).where(packs.c.hash == pack)).scalar_one()
        return SHELF[name].bind(msgspec.json.decode(body, type=SHELF[name].content_type))

    def checkpoint(self, table_id: str, version: int) -> bytes:
        query = sa.select(checkpoints.c.state).filter_by(table_id=table_id, version=version)
        with self.engine.begin() as db:
            snapshot: bytes = db.execute(query).scalar_one()
        return snapshot

    def journal(self, table_id: str) -> list[JournalEntry]:
        query = sa.select(*(journal.c[name] for name in JournalEntry.__struct_fields__)).filter_by(table_id=table_id)
        with self.reading() as db:
            return [JournalEntry(*row) for row in db.execute(query.order_by(journal.c.written))]

    def entries(
        self, table: Table, last: int | None = None, after: int = 0, heard_by: Seat | None = None
    ) -> list[Entry]:
        """The events and remarks that stand, oldest first, from the versions after `after` up to this table's."""
        versions = log.c.version.between(after + 1, table.version)
        query = log.select().where(log.c.table_id == table.id, versions, log.c.kind != "answer", ~log.c.undone)
        newest_first = query.order_by(log.c.version.desc(), log.c.position.desc())
        with self.reading() as db, db.execute(newest_first, execution_options={"yield_per": 500}) as found:
            rows = list(islice((row for row in found if not heard_by or heard_by.hears(tuple(row.audience))), last))
        decoders = {"event": msgspec.json.Decoder(table.game.event_type), "line": msgspec.json.Decoder(Line)}
        return [Entry(tuple(row.audience), decoders[row.kind].decode(row.body), row.at) for row in reversed(rows)]

    def save(self, draft: Draft, table: Table) -> None:
        """One transaction, which takes effect only if the stored table is still the one that the draft began from."""
        before = draft.before
        title, status = table.game.summary(table.state)
        row = {
            "format": table.game.format,
            "version": table.version,
            "title": title,
            "status": status,
            "updated": time.time(),
            "record": msgspec.json.encode(table.record),
            "state": table.snapshot,
        }
        with self.writing() as db:
            if before.version == 0 or table.game is not before.game:
                row["pack"] = _keep_pack(db, table.game)
            if before.version == 0:
                db.execute(tables.insert().values(id=table.id, game=table.game.id, **row))
            elif not db.execute(tables.update().filter_by(id=table.id, version=before.version).values(row)).rowcount:
                raise Conflict
            if draft.undone_after is not None:
                later = (log.c.table_id == table.id, log.c.version > draft.undone_after, log.c.kind != "line")
                db.execute(log.update().where(*later).values(undone=True))
            if draft.entries:
                db.execute(
                    log.insert(), [_log_row(table, position, entry) for position, entry in enumerate(draft.entries)]
                )
            _write_journal(db, draft)
            if draft.checkpoint:
                kept = [step.version for step in table.record.steps]
                db.execute(
                    checkpoints.delete().where(checkpoints.c.table_id == table.id, checkpoints.c.version.not_in(kept))
                )
                db.execute(
                    checkpoints.insert().values(table_id=table.id, version=before.version, state=before.snapshot)
                )


def _write_journal(db: sa.Connection, draft: Draft) -> None:
    table_id = draft.before.id
    if draft.written:
        if db.scalar(sa.select(sa.func.count()).where(journal.c.table_id == table_id)) == MOST_JOURNAL_ENTRIES:
            raise Refusal(f"The journal is full, at {MOST_JOURNAL_ENTRIES:,} entries. Add to an earlier one.")
        db.execute(journal.insert().values(table_id=table_id, **msgspec.structs.asdict(draft.written)))
    if entry := draft.rewritten:
        own = journal.update().filter_by(table_id=table_id, id=entry.id, person=entry.person)
        if not db.execute(own.values(text=entry.text, struck=entry.struck)).rowcount:
            raise Refusal("Only its writer can change a journal entry.")


def _keep_pack(db: sa.Connection, game: Game) -> str:
    body = msgspec.json.encode(game.content)
    digest = sha256(body).hexdigest()
    if db.scalar(sa.select(packs.c.hash).where(packs.c.hash == digest)) is None:
        db.execute(packs.insert().values(hash=digest, body=body))
    return digest


def _log_row(table: Table, position: int, entry: Entry) -> dict[str, object]:
    body = entry.body
    return {
        "table_id": table.id,
        "version": table.version,
        "position": position,
        "kind": "event" if isinstance(body, Event) else "line" if isinstance(body, Line) else "answer",
        "audience": entry.audience,
        "body": msgspec.json.encode(body),
        "undone": False,
        "at": time.time(),
    }
