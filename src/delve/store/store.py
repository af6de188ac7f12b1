"""This module saves and loads tables. The snapshot is the truth: loading replays nothing.

`Store.save` takes one transaction. It swaps the table's row if its version is unchanged, appends to the log, writes the
journal, the book, the waits and the checkpoints for undo, and tells any other servers.

`Store.load` decodes the row, after upgrading it if an earlier release saved it.
"""

import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from typing import Any

import msgspec
import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from delve.kernel.display import Line
from delve.kernel.events import Event
from delve.kernel.game import Game
from delve.kernel.prompts import Refusal
from delve.kernel.seats import Seat
from delve.store import card_edits, notices, pictures, upgrades, waits
from delve.store.backup import backups, holdings
from delve.store.clock import RunningClock
from delve.store.database import StoreError, cause
from delve.store.prepared import Prepared
from delve.store.schema import cards, checkpoints, journal, log, packs, private_notes, tables
from delve.table import awaiting
from delve.table.record import Entry, JournalEntry, Record
from delve.table.registry import GAMES
from delve.table.table import Draft, Table, decoder, token

MAX_JOURNAL_ENTRIES = 2000
"""The journal holds this many entries, and so do each person's private notes."""
CHANNEL = "delve"

_SWAP = Prepared(tables.update().where(tables.c.id == sa.bindparam("table"), tables.c.version == sa.bindparam("was")))
_APPEND = Prepared(log.insert())
_REMEMBER = Prepared(checkpoints.insert())
_FORGET = Prepared(
    checkpoints.delete().where(
        checkpoints.c.table_id == sa.bindparam("table"),
        (checkpoints.c.version < sa.bindparam("first")) | (checkpoints.c.version > sa.bindparam("last")),
    )
)
_NOTIFY = sa.select(sa.func.pg_notify(CHANNEL, sa.bindparam("news")))

ExtraWrite = Callable[[sa.Connection], object]


class Conflict(Exception):
    """Somebody else saved this table first."""


class Listing(msgspec.Struct):
    id: str
    game: str
    title: str
    status: str
    updated: float


class Store:
    def __init__(self, engine: sa.Engine, wall_clock: Callable[[], float] = time.time) -> None:
        self.engine = engine
        self.clock = RunningClock(wall_clock)
        self.id = token()
        """This id tells this process from the others on the database."""
        self.shared = engine.name == "postgresql"
        # Every read sees one moment, and holds up no writer.
        options: Any = {"isolation_level": "REPEATABLE READ"} if self.shared else {"reading": True}
        self._reader = engine.execution_options(**options)
        # SQLite's own wait for a busy database sleeps in steps, which would show as slow moves.
        self._write_lock = nullcontext() if self.shared else threading.RLock()
        self._game = lru_cache(maxsize=16)(self._read_game)

    @contextmanager
    def writing(self) -> Iterator[sa.Connection]:
        try:
            with self._write_lock, self.engine.begin() as db:
                yield db
        except (sa.exc.DBAPIError, sqlite3.Error) as error:
            place = "database" if self.shared else "data folder"
            raise StoreError(f"Cannot save to the {place} ({cause(error)}), so nothing has changed.") from None

    @contextmanager
    def reading(self) -> Iterator[sa.Connection]:
        try:
            with self._reader.connect() as db:
                yield db
        except sa.exc.DBAPIError as error:
            raise StoreError(f"Cannot read the saved games ({cause(error)}).") from None

    def now(self) -> float:
        """Return the time on the running clock, which deadlines are on."""
        with self.reading() as db:
            return self.clock.now(db)

    def back_up(self, reason: backups.Reason) -> Path:
        try:
            return backups.make(self.engine, reason)
        except OSError as error:
            raise StoreError(f"Cannot make a backup: {error.strerror}.") from None
        except sa.exc.DBAPIError as error:
            raise StoreError(f"Cannot make a backup: {cause(error)}.") from None

    def backup_is_due(self, seconds: float) -> bool:
        """Say whether the last automatic backup is `seconds` old, and the latest of any kind is out of date."""
        backup_folder = backups.backup_dir(self.engine)
        if seconds and backups.last_made(backup_folder, "automatic") > time.time() - seconds:
            return False
        with self.reading() as db:
            return holdings.differs(db, backups.latest(backup_folder))

    def announce(self, db: sa.Connection, table_id: str, news: int | str) -> None:
        """Tell the other processes a table's news, such as its new version, once the transaction commits."""
        if self.shared:
            db.execute(_NOTIFY, {"news": f"{self.id} {table_id} {news}"})

    def listings(self, deleted: bool = False) -> list[Listing]:
        query = sa.select(*(tables.c[name] for name in Listing.__struct_fields__)).filter_by(deleted=deleted)
        with self.reading() as db:
            return [Listing(*row) for row in db.execute(query.order_by(tables.c.updated.desc()))]

    def versions(self, table_ids: list[str]) -> dict[str, int]:
        query = sa.select(tables.c.id, tables.c.version).where(tables.c.id.in_(table_ids), ~tables.c.deleted)
        with self.reading() as db:
            return {row.id: row.version for row in db.execute(query).all()}

    def mark_deleted(self, table_id: str, deleted: bool) -> bool:
        """Delete a table or bring it back, and say whether there was such a table."""
        change = tables.update().where(id_matches(table_id), tables.c.deleted != deleted)
        with self.writing() as db:
            found = db.execute(change.values(deleted=deleted, version=tables.c.version + 1)).rowcount
            if found:
                self.announce(db, table_id, "deleted")
                waits.forget(db, table_id)
            if found and not deleted:
                waits.restart(db, self.clock, table_id)
                notices.mark_due(db, table_id)
        return bool(found)

    def erase(self, table_id: str) -> bool:
        """Remove a deleted table for good."""
        with self.writing() as db:
            if not db.scalar(sa.select(tables.c.deleted).where(id_matches(table_id)).with_for_update()):
                return False
            for part in (log, checkpoints, journal, private_notes, cards):
                db.execute(part.delete().filter_by(table_id=table_id))
            db.execute(tables.delete().filter_by(id=table_id))
            pictures.sweep(db)
        return True

    def load(self, table_id: str) -> Table | None:
        with self.reading() as db:
            row = db.execute(tables.select().where(id_matches(table_id), ~tables.c.deleted)).first()
        if row is None:
            return None
        upgrades.require_known(row.game, row.format)
        try:
            if row.format < GAMES[row.game].format:
                self._upgrade(row)
                return self.load(table_id)
            game = self._game(row.game, row.pack)
            record = msgspec.json.decode(row.record, type=Record)
            state = msgspec.json.decode(row.state, type=game.state_type)
        except msgspec.DecodeError as error:
            raise StoreError("This table's saved game is damaged. The host can bring it back from Backups.") from error
        return Table(row.id, game, row.version, record, state)

    def _upgrade(self, row: sa.Row[Any]) -> None:
        """Upgrade a table from an earlier format, after a backup. The one transaction commits only if the result can be
        read.
        """
        game_entry = GAMES[row.game]
        if backups.last_made(backups.backup_dir(self.engine), "upgrade") <= row.updated:
            self.back_up("upgrade")

        def upgraded(part: str, body: bytes) -> bytes:
            return upgrades.upgraded(row.game, row.format, part, body)

        with self.writing() as db:
            pack = upgraded("pack", db.execute(sa.select(packs.c.body).filter_by(hash=row.pack)).scalar_one())
            game = game_entry.bind(msgspec.json.decode(pack, type=game_entry.content_type))
            state, record = (
                upgraded("state", row.state),
                msgspec.json.decode(upgraded("record", row.record), type=Record),
            )
            record.proposal = None
            table = Table(row.id, game, row.version + 1, record, msgspec.json.decode(state, type=game.state_type))
            new = {**row_of(table), "pack": save_pack(db, game), "updated": row.updated}
            if not _SWAP.run(db, {"table": row.id, "was": row.version, **new}):
                return
            for old in db.execute(checkpoints.select().filter_by(table_id=row.id)).all():
                place = checkpoints.update().filter_by(table_id=row.id, version=old.version)
                db.execute(place.values(state=upgraded("state", old.state)))
            readers = decoders(game)
            for old in db.execute(log.select().where(log.c.table_id == row.id, log.c.kind != "answer")).all():
                readers[old.kind].decode(body := upgraded(old.kind, old.body))
                if body != old.body:
                    place = log.update().filter_by(table_id=row.id, version=old.version, position=old.position)
                    db.execute(place.values(body=body))

    def _read_game(self, name: str, pack: str) -> Game:
        with self.reading() as db:
            body = db.execute(sa.select(packs.c.body).where(packs.c.hash == pack)).scalar_one()
        return GAMES[name].bind(msgspec.json.decode(body, type=GAMES[name].content_type))

    def checkpoint(self, table_id: str, version: int) -> bytes:
        with self.reading() as db:
            snapshot: bytes | None = db.scalar(
                sa.select(checkpoints.c.state).filter_by(table_id=table_id, version=version)
            )
        if snapshot is None:
            raise Conflict
        return snapshot

    def journal(self, table_id: str, private_to: str | None = None) -> list[JournalEntry]:
        with self.reading() as db:
            return read_journal(db, table_id, private_to)

    def entries(
        self, table: Table, last: int | None = None, after: int = 0, counting: Seat | None = None
    ) -> list[Entry]:
        """Return the events and remarks that stand, oldest first, from the versions after `after` up to this table's.

        Only those that the seat `counting` has heard count toward `last`, or their number would betray the rest.
        """
        query = (
            sa.select(log.c.kind, log.c.audience, log.c.body, log.c.at)
            .where(log.c.table_id == table.id, log.c.version.between(after + 1, table.version))
            .where(log.c.kind != "answer", ~log.c.undone)
            .order_by(log.c.version.desc(), log.c.position.desc())
        )
        rows, counted = [], 0
        with self.reading() as db, db.execute(query.execution_options(yield_per=100)) as found:
            for row in found:
                rows.append(row)
                counted += counting is None or counting.hears(tuple(row.audience))
                if counted == last:
                    break
        readers = decoders(table.game)
        return [Entry(tuple(row.audience), _read_entry(readers[row.kind], row.body), row.at) for row in reversed(rows)]

    def save(
        self, draft: Draft, table: Table, also: ExtraWrite | None = None, on_waiting: Callable[[], object] | None = None
    ) -> None:
        """Save a table, and whatever `also` writes, in one transaction.

        `on_waiting` is called when all that is left is to wait for the disk.

        Raise Conflict unless the stored table is still the one that the draft began from.
        """
        if awaiting.concerns(table.record):
            awaiting.update(draft, table, self.now())
        before, row, steps = draft.before, row_of(table), table.record.steps
        entries = [_log_row(table, position, entry) for position, entry in enumerate(draft.entries)]
        if draft.private:
            # The host's list of tables shows this time.
            del row["updated"]
        first, last = (steps[0].version, steps[-1].version) if steps else (0, -1)
        with self.writing() as db:
            if before.version == 0 or table.game is not before.game:
                row["pack"] = save_pack(db, table.game)
            if before.version == 0:
                db.execute(tables.insert().values(id=table.id, game=table.game.id, **row))
            elif not _SWAP.run(db, {"table": table.id, "was": before.version, **row}):
                raise Conflict
            if draft.undone_after is not None:
                later = (log.c.table_id == table.id, log.c.version > draft.undone_after, log.c.kind != "line")
                db.execute(log.update().where(*later).values(undone=True))
            if entries:
                _APPEND.run(db, *entries)
            if table.record.waits != before.record.waits:
                waits.save(db, self.clock, table.id, before.record.waits, table.record.waits)
            if "post" in (table.record.tempo, before.record.tempo):
                notices.mark_due(db, table.id)
            _write_journal(db, draft)
            if draft.cards:
                card_edits.apply(db, table, draft.cards)
                # The record counts the changes that each person can see, which are known only now.
                db.execute(tables.update().filter_by(id=table.id).values(record=msgspec.json.encode(table.record)))
            if also:
                also(db)
            if draft.checkpoint:
                _REMEMBER.run(db, {"table_id": table.id, "version": before.version, "state": before.snapshot})
            if len(steps) != len(before.record.steps) + draft.checkpoint:
                _FORGET.run(db, {"table": table.id, "first": first, "last": last})
            self.announce(db, table.id, table.version)
            if on_waiting:
                on_waiting()


def id_matches(table_id: str) -> sa.ColumnElement[bool]:
    """Return a condition that matches a table's id. The id may come from a link, and PostgreSQL takes no NUL."""
    return tables.c.id == table_id if table_id.isprintable() else sa.false()


def row_of(table: Table) -> dict[str, object]:
    title, status = (text.replace("\0", "") for text in table.summary)
    return {
        "format": GAMES[table.game.id].format,
        "version": table.version,
        "title": title,
        "status": status,
        "updated": time.time(),
        "record": msgspec.json.encode(table.record),
        "state": table.snapshot,
    }


def decoders(game: Game) -> dict[str, msgspec.json.Decoder[Any]]:
    """Return a decoder for each kind of log row that is ever shown."""
    return {"event": decoder(game.event_type), "line": decoder(Line)}


def _read_entry(decoder: msgspec.json.Decoder[Any], body: bytes) -> Any:
    try:
        return decoder.decode(body)
    except msgspec.DecodeError:
        return Line("A line of the log is damaged here.", "aside")


def read_journal(db: sa.Connection, table_id: str, private_to: str | None = None) -> list[JournalEntry]:
    """Return the shared journal, or one person's private notes."""
    pages, whose = (private_notes, {"person": private_to}) if private_to else (journal, {})
    query = sa.select(*pages.c[JournalEntry.__struct_fields__]).filter_by(table_id=table_id, **whose)
    return [JournalEntry(*row) for row in db.execute(query.order_by(pages.c.written))]


def _write_journal(db: sa.Connection, draft: Draft) -> None:
    table_id, pages = draft.before.id, private_notes if draft.private else journal
    if draft.written:
        whose = {"person": draft.written.person} if draft.private else {}
        count = sa.select(sa.func.count()).select_from(pages).filter_by(table_id=table_id, **whose)
        if db.scalar(count) == MAX_JOURNAL_ENTRIES:
            full = "Your notes are full" if draft.private else "The journal is full"
            raise Refusal(f"{full}, at {MAX_JOURNAL_ENTRIES:,} entries. Add to an earlier one.")
        db.execute(pages.insert().values(table_id=table_id, **msgspec.structs.asdict(draft.written)))
    if entry := draft.rewritten:
        own = {"table_id": table_id, "id": entry.id, "person": entry.person}
        if (saved := db.scalar(sa.select(pages.c.text).filter_by(**own))) is None:
            raise Refusal("Only its writer can change a journal entry.")
        if draft.rewritten_from is not None and saved not in (draft.rewritten_from, entry.text):
            raise Refusal("That entry was changed somewhere else after you opened it. Nothing has been overwritten.")
        db.execute(pages.update().filter_by(**own).values(text=entry.text, struck=entry.struck))


def save_pack(db: sa.Connection, game: Game) -> str:
    body = msgspec.json.encode(game.content)
    digest = sha256(body).hexdigest()
    insert = (sqlite if db.dialect.name == "sqlite" else postgresql).insert(packs)
    db.execute(insert.values(hash=digest, body=body).on_conflict_do_nothing())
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
