"""This module reads a table's cards, one row each. `card_edits` changes them."""

import time
import unicodedata
from collections.abc import Iterable, Iterator

import msgspec
import sqlalchemy as sa
from msgspec import Struct

from delve.kernel.cards import Card, CardKind
from delve.kernel.names import name_key
from delve.store.database import StoreError
from delve.store.schema import cards
from delve.table.book.cards import CARD_ID, EVERYBODY, KeptCard, Reader, as_read

MAX_SEARCH_WORDS = 12
IDS_A_QUERY = 500
_ACCENTS_AND_QUOTES = dict.fromkeys(range(0x300, 0x370)) | {0: " ", 0x2019: "'"}


class Heading(Struct, frozen=True):
    """A heading is as much of a card as a list needs."""

    id: str
    kind: CardKind
    name: str
    picture: str
    shown: tuple[str, ...]


def folded(text: str) -> str:
    """Return text as search compares it, without case or accents."""
    return unicodedata.normalize("NFKD", text.casefold()).translate(_ACCENTS_AND_QUOTES)


def row_of(table_id: str, kept: KeptCard) -> dict[str, object]:
    """Return a card's row. `body` is the truth, and the other columns repeat parts of it for lists and search."""
    card, body = kept.card, msgspec.json.encode(kept)
    return {
        "table_id": table_id,
        "id": card.id,
        "kind": card.kind,
        "name": card.name,
        "name_key": name_key(card.name),
        "picture": card.picture,
        "shown": " ".join(kept.shown),
        "deleted": kept.deleted,
        "updated": time.time(),
        "size": len(msgspec.json.encode(card)),
        "links": f" {' '.join((*card.links, *card.secret_links))} ",
        "public_words": folded(f"{card.name}\n{as_read(card.text)}"),
        "secret_words": folded("\n".join((card.secret, *card.tags))),
        "body": body,
    }


def widest_known_first(book: sa.FromClause = cards) -> sa.ColumnElement[int]:
    """Return a rank for namesakes: 0 for a card that everybody knows, 1 if some do, and 2 if it is hidden."""
    return sa.case((book.c.shown == " ".join(EVERYBODY), 0), (book.c.shown != "", 1), else_=2)


def _read(db: sa.Connection, table_id: str, *conditions: sa.ColumnElement[bool]) -> Iterator[KeptCard]:
    query = (
        sa.select(cards.c.body).where(cards.c.table_id == table_id, *conditions).order_by(*cards.c["name_key", "id"])
    )
    for body in db.scalars(query).all():
        try:
            yield msgspec.json.decode(body, type=KeptCard)
        except msgspec.DecodeError:
            raise StoreError("A card in this table's book is damaged. The host can use Backups.") from None


def every(db: sa.Connection, table_id: str) -> list[KeptCard]:
    """Return the whole book by name, the deleted cards too."""
    return list(_read(db, table_id))


def with_ids(db: sa.Connection, table_id: str, ids: Iterable[str]) -> dict[str, KeptCard]:
    """Return those of these cards that exist, deleted or not."""
    wanted = sorted(filter(CARD_ID.fullmatch, set(ids)))
    return {
        kept.card.id: kept
        for start in range(0, len(wanted), IDS_A_QUERY)
        for kept in _read(db, table_id, cards.c.id.in_(wanted[start : start + IDS_A_QUERY]))
    }


def find(db: sa.Connection, table_id: str, card_id: str, reader: Reader) -> KeptCard | None:
    """Return the whole of a card, unless it is deleted or hidden from the reader."""
    kept = with_ids(db, table_id, [card_id]).get(card_id)
    return kept if kept and not kept.deleted and reader.sees(kept.shown) else None


def named(db: sa.Connection, table_id: str, reader: Reader, names: Iterable[str]) -> dict[str, str]:
    """Return the id of a standing card that the reader sees for each of these names, by its `name_key`."""
    if not (keys := list(dict.fromkeys(map(name_key, names)))[:IDS_A_QUERY]):
        return {}
    query = sa.select(*cards.c["name_key", "id", "shown"]).filter_by(table_id=table_id, deleted=False)
    rows = db.execute(query.where(cards.c.name_key.in_(keys)).order_by(cards.c.name_key, cards.c.id))
    return {row.name_key: row.id for row in rows if reader.sees(tuple(row.shown.split()))}


def neighbors(db: sa.Connection, table_id: str, card: Card) -> list[KeptCard]:
    """Return the standing cards that this one links to or that link to it, openly or in secret."""
    own = (*card.links, *card.secret_links)
    near = cards.c.id.in_(own) | cards.c.links.contains(f" {card.id} ", autoescape=True)
    # SQLite's LIKE ignores case, and ids do not.
    return [
        kept
        for kept in _read(db, table_id, near, ~cards.c.deleted)
        if kept.card.id in own or card.id in (*kept.card.links, *kept.card.secret_links)
    ]


def search(db: sa.Connection, table_id: str, reader: Reader, words: str = "", deleted: bool = False) -> list[Heading]:
    """Return the reader's cards that have every word in a part which they may read, matches by name first."""
    terms = folded(words).split()[:MAX_SEARCH_WORDS]
    sides = (cards.c.public_words, cards.c.secret_words) if reader.sees_secrets else (cards.c.public_words,)
    query = sa.select(*cards.c["id", "kind", "name", "picture", "shown"]).filter_by(table_id=table_id, deleted=deleted)
    for term in terms:
        query = query.where(sa.or_(*(side.contains(term, autoescape=True) for side in sides)))
    rows = db.execute(query).all()
    found = [Heading(id, kind, name, picture, tuple(shown.split())) for id, kind, name, picture, shown in rows]

    def rank(heading: Heading) -> tuple[int, str, str]:
        name = folded(heading.name)
        return -sum(term in name for term in terms), name, heading.id

    return sorted((heading for heading in found if reader.sees(heading.shown)), key=rank)
