"""This module keeps the pictures of a table's cards and Heroes, within the table's quota.

A table *holds* each picture that was uploaded to it or brought into it, and serves no other, so an id from another
table is worth nothing. The book has one share of the quota and each player has another, so that no player can fill the
table, or learn from a refusal how much the referee has prepared.
"""

import time
from typing import NamedTuple

import sqlalchemy as sa

from delve.kernel.pictures import digest_in
from delve.kernel.prompts import Refusal
from delve.store import pictures
from delve.store.cards import widest_known_first
from delve.store.schema import cards, portraits, table_pictures
from delve.table.book.cards import EVERYBODY

MAX_FOR_THE_BOOK, MAX_BYTES_FOR_THE_BOOK = 1_000, 200_000_000
MAX_FOR_A_PLAYER = 12
SPARES_KEPT = 4
"""A share keeps this many of its latest pictures that are on nothing, since a form that is still open may have them."""
_OTHER_KIND = {"person": "creature", "creature": "person"}


class Uploader(NamedTuple):
    person: str
    writes_in_book: bool


NOBODY = Uploader("", writes_in_book=True)
"""A picture that came in an import or a pack counts as the book's, and is no person's own."""


def add(db: sa.Connection, table_id: str, uploader: Uploader, body: bytes) -> str:
    """Store a picture for a table and return its hash, or refuse if the uploader's share is full."""
    digest = pictures.save(db, body)
    hold(db, table_id, uploader, digest)
    return digest


def hold(db: sa.Connection, table_id: str, uploader: Uploader, *digests: str) -> None:
    """Have a table hold pictures that are stored already, such as those from a roster or a pack."""
    for digest in digests:
        if (size := pictures.size_of(db, digest)) is None:
            raise Refusal("That picture is no longer here. Add it again.")
        own = {"table_id": table_id, "hash": digest, "person": uploader.person}
        db.execute(table_pictures.delete().filter_by(**own))
        db.execute(
            table_pictures.insert(), own | {"for_book": uploader.writes_in_book, "size": size, "added": time.time()}
        )
    share = [table_pictures.c.table_id == table_id, table_pictures.c.for_book == uploader.writes_in_book]
    if not uploader.writes_in_book:
        share.append(table_pictures.c.person == uploader.person)
    query = sa.select(*table_pictures.c["hash", "size"]).where(*share).order_by(table_pictures.c.added.desc())
    sizes, used = {row.hash: row.size for row in db.execute(query)}, in_use(db, table_id).union(digests)
    if stale := [held for held in sizes if held not in used][SPARES_KEPT:]:
        db.execute(table_pictures.delete().where(*share, table_pictures.c.hash.in_(stale)))
        pictures.release(db, stale)
    kept = [size for held, size in sizes.items() if held in used]
    if not uploader.writes_in_book and len(kept) > MAX_FOR_A_PLAYER:
        raise Refusal(f"A player can have {MAX_FOR_A_PLAYER} pictures at a table. Remove one first.")
    if len(kept) > MAX_FOR_THE_BOOK or sum(kept) > MAX_BYTES_FOR_THE_BOOK:
        raise Refusal(
            f"This table is full of pictures: it holds {MAX_FOR_THE_BOOK:,}, and {MAX_BYTES_FOR_THE_BOOK // 10**6} MB "
            "in all. Remove some from their cards, or erase deleted cards."
        )


def in_use(db: sa.Connection, table_id: str) -> set[str]:
    """Return the hashes on the table's Heroes and cards, the deleted cards too."""
    queries = (
        sa.select(holder.c.picture).where(holder.c.table_id == table_id, holder.c.picture != "")
        for holder in (cards, portraits)
    )
    return {digest_in(picture) for query in queries for picture in db.scalars(query)}


def uploaders(db: sa.Connection, table_id: str, digest: str) -> list[Uploader]:
    """Return who brought a picture to a table. There is nobody if the table does not hold it."""
    query = sa.select(*table_pictures.c["person", "for_book"]).filter_by(table_id=table_id, hash=digest)
    return [Uploader(*row) for row in db.execute(query)]


def audiences(db: sa.Connection, table_id: str, digest: str) -> list[tuple[str, ...]]:
    """Return who has been shown each standing card that has this picture."""
    query = sa.select(cards.c.shown).filter_by(table_id=table_id, deleted=False)
    return [tuple(shown.split()) for shown in db.scalars(query.where(cards.c.picture.startswith(digest)))]


def set_portrait(db: sa.Connection, table_id: str, role: str, name: str, picture: str) -> None:
    """Put a picture on the Hero of this name in a seat. The seat's next Hero does not inherit it."""
    db.execute(portraits.delete().filter_by(table_id=table_id, role=role))
    if picture:
        db.execute(portraits.insert().values(table_id=table_id, role=role, name=name, picture=picture))


def portraits_of(db: sa.Connection, table_id: str) -> dict[tuple[str, str], str]:
    """Return the Heroes' pictures, by role and name."""
    rows = db.execute(portraits.select().filter_by(table_id=table_id).order_by(portraits.c.role))
    return {(row.role, row.name): row.picture for row in rows}


def on_cards(db: sa.Connection, table_id: str) -> dict[tuple[str, str], str]:
    """Return the pictures for what is in view, by kind and `name_key`.

    Of two namesakes, the one that more of the party knows is meant, even if only the other has a picture. A person and
    a creature of one name share a picture only from a card that everybody knows, since the other may be a true form.
    """
    twin = cards.alias()
    better_known_twin = sa.exists().where(
        *(twin.c[column] == cards.c[column] for column in ("table_id", "name_key", "kind")),
        widest_known_first(twin) < widest_known_first(),
        ~twin.c.deleted,
    )
    query = sa.select(*cards.c["kind", "name_key", "picture", "shown"]).filter_by(table_id=table_id, deleted=False)
    rows = db.execute(query.where(cards.c.picture != "", ~better_known_twin).order_by(cards.c.id.desc())).all()
    known = [row for row in rows if row.kind in _OTHER_KIND and (row.shown,) == EVERYBODY]
    shared = {(_OTHER_KIND[row.kind], row.name_key): row.picture for row in known}
    return shared | {(row.kind, row.name_key): row.picture for row in rows}


def card_named(db: sa.Connection, table_id: str, kind: str, name_key: str) -> str | None:
    """Return the id of the card of this kind whose picture `on_cards` would give."""
    query = sa.select(cards.c.id).filter_by(table_id=table_id, kind=kind, name_key=name_key, deleted=False)
    found: str | None = db.scalar(query.order_by(widest_known_first(), cards.c.picture == "", cards.c.id).limit(1))
    return found
