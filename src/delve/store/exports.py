"""This module exports and imports a whole table as one file of gzipped JSON lines.

The first line is an `ExportHeader`, with the record, the state and the content. Each later line is one `Part`, such
as a row of the log or a card. The file holds no key, invitation, table id or dice seed, nothing that undo needs, and no
homebrew that is yet to be used. A file made for one person holds only what they may read of what others typed.

`import_table` checks and upgrades every line, tries the game in `import_sandbox`, and only then reads the file again to
write it in one transaction.
"""

import gzip
import io
import zlib
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256
from itertools import groupby, islice
from typing import IO, Annotated, Any, Literal

import msgspec
import sqlalchemy as sa
from msgspec import Meta, Raw, Struct
from msgspec.structs import asdict
from PIL import Image

from delve.kernel.cards import MAX_NAME
from delve.kernel.names import tidy_name
from delve.kernel.seats import people_in
from delve.packs.usage import Key
from delve.store import cards, library, pictures, schema, sketches, upgrades
from delve.store.database import StoreError
from delve.store.gallery import picture_exports
from delve.store.gallery.picture_exports import HeldPicture, PicturePart
from delve.store.met_homebrew import read_met
from delve.store.schema import journal, log, tables
from delve.store.store import MAX_JOURNAL_ENTRIES, Store, decoders, read_journal, row_of, save_pack
from delve.table import import_sandbox
from delve.table.book.cards import MAX_BOOK_BYTES, MAX_CARDS, KeptCard, as_shown_to, is_sound
from delve.table.marks.sketching import is_too_long
from delve.table.marks.types import Sketch
from delve.table.people import MAX_PEOPLE
from delve.table.record import HOST, MAX_DEADLINE_HOURS, Record
from delve.table.registry import GAMES, cut_down, index_of
from delve.table.table import Table, new_seed, new_table_id

MB = 1_000_000
MAX_BYTES, MAX_HEAD_BYTES, MAX_PICTURE_LINE_BYTES, MAX_LINE_BYTES = 500 * MB, 16 * MB, 48 * MB, MB
MAX_PIXELS = 25_000_000
LAYOUT = 2
NOT_OURS = "That is not a table exported by Delve Table."

Id = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{1,64}$")]
Moment = Annotated[float, Meta(ge=0, le=10**11)]


class ExportVersion(Struct):
    """Every release can read this much of a header."""

    delve_table: Annotated[int, Meta(ge=1)]


class ExportHeader(ExportVersion):
    game: str
    format: Annotated[int, Meta(ge=1)]
    record: Raw
    state: Raw
    pack: Raw


class LogRow(Struct, tag="log"):
    kind: Literal["event", "line", "answer"]
    audience: list[str]
    body: Raw
    undone: bool
    at: Moment


class JournalRow(Struct, tag="journal"):
    id: Id
    person: Id
    text: Annotated[str, Meta(max_length=4000, pattern=r"^[^\x00]*$")]
    written: Moment
    struck: bool


class NoteRow(JournalRow, tag="note"):
    """This is one of a person's private notes."""


class CardRow(Struct, tag="card"):
    kept: KeptCard


class SketchRow(Struct, tag="sketch"):
    sketch: Sketch


class Picture(Struct, tag="picture"):
    hash: str
    body: bytes


Part = LogRow | JournalRow | NoteRow | CardRow | SketchRow | Picture | PicturePart
MOST: dict[type, tuple[int, str]] = {
    LogRow: (2_000_000, "lines of log"),
    JournalRow: (MAX_JOURNAL_ENTRIES, "journal entries"),
    NoteRow: (MAX_JOURNAL_ENTRIES * MAX_PEOPLE, "private notes"),
    CardRow: (MAX_CARDS, "cards"),
    SketchRow: (sketches.MAX_AT_A_TABLE * MAX_PEOPLE, "sketches"),
    Picture: (200, "pictures"),
    **picture_exports.MOST,
}
_PART = msgspec.json.Decoder(Part)


def export(store: Store, table_id: str, file: IO[bytes], person: str | None = None, compression: int = 6) -> None:
    """Write a table to a file as it stood at one moment, even while it is being played.

    The file is for `person`. Without one it holds everything, as for whoever holds the database.
    """
    while True:
        if (table := store.load(table_id)) is None:
            raise StoreError("There is no such table.")
        has_packs = True
        # An export is also how a table is saved from a database whose other rows are damaged.
        with suppress(StoreError):
            has_packs = bool(library.pack_editions(store, table.game.content))
        with store.reading() as db:
            if db.scalar(sa.select(tables.c.version).filter_by(id=table_id)) == table.version:
                with gzip.GzipFile("", "wb", compression, file) as packed:
                    for part in _parts_of(db, table, has_packs, person):
                        packed.write(msgspec.json.encode(part) + b"\n")
                return


def _parts_of(db: sa.Connection, table: Table, has_packs: bool, person: str | None) -> Iterator[ExportHeader | Part]:
    game = cut_down(table.game, _used(db, table, has_packs))
    record, pack = msgspec.json.encode(_exportable_record(table.record, seed="")), msgspec.json.encode(game.content)
    yield ExportHeader(LAYOUT, game.id, GAMES[game.id].format, Raw(record), Raw(table.snapshot), Raw(pack))
    rows = log.select().filter_by(table_id=table.id).order_by(log.c.version, log.c.position)
    for row in db.execute(rows.execution_options(yield_per=500)):
        told = people_in(row.audience)
        if person is None or not told or person in told:
            yield LogRow(row.kind, row.audience, Raw(row.body), row.undone, row.at)
    yield from (JournalRow(**asdict(entry)) for entry in read_journal(db, table.id))
    for writer in [person] if person else [other.id for other in table.record.people]:
        yield from (NoteRow(**asdict(entry)) for entry in read_journal(db, table.id, writer))
    yield from map(CardRow, book := _cards_for(db, table, person))
    yield from picture_exports.parts_of(db, table.id, book, None if person == table.seating.referee_or_host else person)
    yield from map(SketchRow, _sketches_for(db, table, person))
    for digest in sorted(game.pictures(table.state)):
        if body := pictures.read(db, digest):
            yield Picture(digest, body)


def _cards_for(db: sa.Connection, table: Table, person: str | None) -> list[KeptCard]:
    """Return the whole book for whoever keeps it. A host who plays under another referee gets what they were shown."""
    book = cards.every(db, table.id)
    return book if person is None or person == table.seating.referee_or_host else as_shown_to(person, book)


def _sketches_for(db: sa.Connection, table: Table, person: str | None) -> list[Sketch]:
    """Return the sketches, without the secret ones for a host who plays under another referee."""
    secrets = person in (None, table.seating.referee_or_host)
    return [sketch for sketch in sketches.read(db, table.id) if secrets or not sketch.secret]


def _used(db: sa.Connection, table: Table, has_packs: bool) -> frozenset[Key]:
    """Return the homebrew that is in play or has been, with all that it needs."""
    index = index_of(table.game)
    if not index.homebrew:
        return frozenset()
    answers = sa.select(log.c.body).filter_by(table_id=table.id, kind="answer", undone=False)
    used = {*index.named_in(table.state), *read_met(db, table)}
    if not has_packs:
        # Where it differs from the built-in entries, it was imported so, or has those of an earlier release.
        used |= index.homebrew.keys() - index.added
    for body in db.scalars(answers.execution_options(yield_per=500)):
        with suppress(msgspec.DecodeError, RecursionError):
            used.update(index.named_in(msgspec.json.decode(body)))
    return index.in_force | index.with_needs(used)


def _exportable_record(record: Record, seed: str) -> Record:
    """Return the part of a record that an export carries, with `seed` in place of its own.

    With the real seed, whoever held the file could foresee every roll at the table that it came from.
    """
    carried = (
        "people",
        "seats",
        "loans",
        "automatic",
        "real_dice",
        "pace",
        "campaign",
        "tempo",
        "deadline_hours",
        "plot_locked",
    )
    kept = {name: getattr(record, name) for name in carried}
    # Any count but 0 has the sketches read, and the true one would tell of the secret ones.
    return Record(seed=seed, sketch_changes=1, **kept)


def import_table(store: Store, file: IO[bytes]) -> str:
    """Add the file's table as a new one, and give its id. All of it is checked before any of it is written."""
    try:
        table, parts = _read(file)
        for _ in parts:
            pass
        if not import_sandbox.loads_safely(table):
            raise _damaged("its game cannot be played")
        table.record.prompt_ids = {prompt.key: table.id_of(prompt) for prompt in table.prompts}
        with store.writing() as db:
            pack, row = save_pack(db, table.game), row_of(table)
            # Until somebody plays, nothing else would tell it from its original in a list.
            row["status"] = f"An unplayed copy. {row['status']}"
            db.execute(tables.insert().values(id=table.id, game=table.game.id, pack=pack, **row))
            _save_parts(db, table.id, _read(file)[1])
    except (EOFError, zlib.error, gzip.BadGzipFile):
        raise _damaged("it is cut short, or has been altered") from None
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise _damaged(str(error)[:200]) from None
    return table.id


def _damaged(why: str) -> StoreError:
    return StoreError(f"That table's file is damaged ({why}), so nothing was imported.")


def _too_large(limit: str) -> StoreError:
    return StoreError(f"That file holds more than a table may: the limit is {limit}.")


def _read(file: IO[bytes]) -> tuple[Table, Iterator[Part]]:
    file.seek(0)
    if file.read(2) != b"\x1f\x8b":
        raise StoreError(NOT_OURS)
    file.seek(0)
    lines = gzip.GzipFile(fileobj=file, mode="rb")
    if len(first := lines.readline(MAX_HEAD_BYTES)) == MAX_HEAD_BYTES:
        raise _too_large(f"{MAX_HEAD_BYTES // MB} MB for the game and its packs")
    try:
        layout = msgspec.json.decode(first, type=ExportVersion).delve_table
    except msgspec.DecodeError:
        raise StoreError(NOT_OURS) from None
    if layout > LAYOUT:
        raise StoreError("That file was exported by a newer Delve Table. Upgrade to import it.")
    head = msgspec.json.decode(first, type=ExportHeader)
    upgrades.require_known(head.game, head.format)

    def decode(part: str, kind: Any) -> Any:
        body = upgrades.upgraded(head.game, head.format, part, bytes(getattr(head, part)))
        return msgspec.json.decode(body, type=kind)

    game = GAMES[head.game].bind(decode("pack", GAMES[head.game].content_type))
    record = _exportable_record(decode("record", Record), new_seed())
    _check_people_and_seats(record)
    table = Table(new_table_id(), game, 1, record, decode("state", game.state_type))
    return table, _read_parts(lines, head, table)


def _check_people_and_seats(record: Record) -> None:
    ids = msgspec.convert([person.id for person in record.people], Annotated[list[Id], Meta(max_length=MAX_PEOPLE)])
    named = all(0 < len(person.name) <= 40 for person in record.people)
    seated = {HOST, *record.seats.values(), *record.loans.values()}
    if not (named and len(set(ids)) == len(ids) and seated <= set(ids) and record.loans.keys() <= record.seats.keys()):
        raise _damaged("its people and seats do not agree")
    if not 1 <= record.deadline_hours <= MAX_DEADLINE_HOURS:
        raise _damaged("its deadline cannot be used")
    if len(record.campaign) > MAX_NAME or tidy_name(record.campaign) != record.campaign:
        raise _damaged("its campaign's name cannot be used")


def _read_parts(lines: gzip.GzipFile, head: ExportHeader, table: Table) -> Iterator[Part]:
    counts, written, readers = Counter[type](), set[str](), decoders(table.game)
    card_sizes: dict[str, int] = {}
    drawn: set[str] = set()
    while line := lines.readline(MAX_PICTURE_LINE_BYTES):
        has_picture = line.startswith((b'{"type":"picture"', b'{"type":"held_picture"'))
        most = MAX_PICTURE_LINE_BYTES if has_picture else MAX_LINE_BYTES
        if len(line) >= most or lines.tell() > MAX_BYTES:
            raise _too_large(f"{most // MB} MB for one part, and {MAX_BYTES // MB} MB in all")
        part = _PART.decode(line)
        counts[type(part)] += 1
        if counts[type(part)] > MOST[type(part)][0]:
            raise _too_large("{:,} {}".format(*MOST[type(part)]))
        if isinstance(part, Picture):
            _check_picture(part)
        elif isinstance(part, PicturePart):
            if not picture_exports.is_sound(part):
                raise _damaged("the picture of a card or a Hero cannot be used")
        elif isinstance(part, CardRow):
            if part.kept.card.id in card_sizes or not is_sound(part.kept):
                raise _damaged("a card is there twice, or breaks the limits of a card")
            card_sizes[part.kept.card.id] = len(msgspec.json.encode(part.kept.card))
        elif isinstance(part, SketchRow):
            if part.sketch.id in drawn or is_too_long(part.sketch.points):
                raise _damaged("a sketch is there twice, or is too long")
            drawn.add(part.sketch.id)
        elif isinstance(part, JournalRow):
            if part.id in written:
                raise _damaged("a journal entry is there twice")
            written.add(part.id)
        elif part.kind != "answer":
            part.body = Raw(upgrades.upgraded(head.game, head.format, part.kind, bytes(part.body)))
            readers[part.kind].decode(part.body)
        yield part
    if sum(card_sizes.values()) > MAX_BOOK_BYTES:
        raise _too_large(f"{MAX_BOOK_BYTES // MB} MB for the book")


def _check_picture(picture: Picture) -> None:
    try:
        with Image.open(io.BytesIO(picture.body), formats=("WEBP", "PNG", "JPEG")) as image:
            sound = image.width * image.height <= MAX_PIXELS
    except (OSError, ValueError, Image.DecompressionBombError):
        sound = False
    if not sound or sha256(picture.body).hexdigest() != picture.hash:
        raise _damaged("a map's picture cannot be used")


def _save_parts(db: sa.Connection, table_id: str, parts: Iterator[Part]) -> None:
    position = drawn = 0
    for kind, run in groupby(parts, type):
        while batch := list[Any](islice(run, 1 if kind in (Picture, HeldPicture) else 200)):
            if kind is Picture:
                pictures.save(db, batch[0].body)
            elif issubclass(kind, PicturePart):
                for part in batch:
                    picture_exports.save(db, table_id, part)
            elif kind is CardRow:
                db.execute(schema.cards.insert(), [cards.row_of(table_id, row.kept) for row in batch])
            elif kind is SketchRow:
                sketches.insert(db, table_id, [row.sketch for row in batch], drawn)
                drawn += len(batch)
            elif kind in (JournalRow, NoteRow):
                pages = journal if kind is JournalRow else schema.private_notes
                db.execute(pages.insert(), [{"table_id": table_id, **asdict(entry)} for entry in batch])
            else:
                rows = [
                    asdict(row) | {"table_id": table_id, "version": 1, "position": place, "body": bytes(row.body)}
                    for place, row in enumerate(batch, position)
                ]
                db.execute(log.insert(), rows)
                position += len(rows)
