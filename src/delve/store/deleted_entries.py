"""This module keeps the entries that were deleted from a pack, so that they can be brought back."""

import secrets
import time

import sqlalchemy as sa
from msgspec import Struct

from delve.store.schema import deleted_entries
from delve.store.store import Store

MAX_ENTRIES, MAX_CHARACTERS = 200, 6_000_000
"""These limits are for each pack. Past either, the oldest entries go."""

_COLUMNS = deleted_entries.c


class DeletedEntry(Struct):
    id: str
    """This id names the deletion, since two deleted entries can have had one id."""
    kind: str
    name: str
    deleted: float


def listed(store: Store, pack: str) -> list[DeletedEntry]:
    """List a pack's deleted entries, the latest first."""
    query = sa.select(*(_COLUMNS[name] for name in DeletedEntry.__struct_fields__)).filter_by(pack=pack)
    with store.reading() as db:
        return [DeletedEntry(*row) for row in db.execute(query.order_by(_COLUMNS.deleted.desc()))]


def packs_with_any(store: Store) -> set[str]:
    with store.reading() as db:
        return set(db.scalars(sa.select(_COLUMNS.pack).distinct()))


def text_of(store: Store, pack: str, id: str) -> str | None:
    with store.reading() as db:
        text: str | None = db.scalar(sa.select(_COLUMNS.text).filter_by(pack=pack, id=id))
    return text


def save(db: sa.Connection, pack: str, kind: str, name: str, text: str) -> None:
    """Keep one entry, given as TOML, and drop older ones to make room for it."""
    sizes = sa.select(_COLUMNS.id, sa.func.length(_COLUMNS.text)).filter_by(pack=pack)
    characters = len(text)
    for count, (id, size) in enumerate(db.execute(sizes.order_by(_COLUMNS.deleted.desc())).all(), 2):
        characters += size
        if count > MAX_ENTRIES or characters > MAX_CHARACTERS:
            drop(db, id)
    row = {"id": secrets.token_hex(8), "pack": pack, "kind": kind, "name": name, "text": text, "deleted": time.time()}
    db.execute(deleted_entries.insert().values(row))


def drop(db: sa.Connection, id: str) -> bool:
    return bool(db.execute(deleted_entries.delete().filter_by(id=id)).rowcount)
