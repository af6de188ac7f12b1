"""This module stores the pictures of maps, cards and Heroes, each once, by its hash."""

import re
from collections.abc import Collection
from hashlib import sha256

import sqlalchemy as sa

from delve.store.schema import checkpoints, packs, pictures, roster, table_pictures, tables

_LIBRARY_TEXTS = [sa.select(sa.table(name, sa.column("text")).c.text) for name in ("library", "deleted_entries")]


def exists(db: sa.Connection, digest: str) -> bool:
    return db.scalar(sa.select(pictures.c.hash).filter_by(hash=digest)) is not None


def digest_of(body: bytes) -> str:
    return sha256(body).hexdigest()


def save(db: sa.Connection, body: bytes) -> str:
    """Store a picture and return its hash.

    Save whatever names it first or with it, or a `sweep` could come in between.
    """
    digest = digest_of(body)
    if not exists(db, digest):
        db.execute(pictures.insert().values(hash=digest, body=body))
    return digest


def read(db: sa.Connection, digest: str) -> bytes | None:
    body: bytes | None = db.scalar(sa.select(pictures.c.body).filter_by(hash=digest))
    return body


def size_of(db: sa.Connection, digest: str) -> int | None:
    size: int | None = db.scalar(sa.select(sa.func.length(pictures.c.body)).filter_by(hash=digest))
    return size


def _not_held() -> sa.Select[str]:
    """Return a query for the pictures that no table holds for a card or a Hero, and that are in no roster."""
    in_rosters = sa.select(sa.func.substr(roster.c.picture, 1, 64))
    stored = pictures.c.hash
    return sa.select(stored).where(stored.not_in(sa.select(table_pictures.c.hash)), stored.not_in(in_rosters))


def release(db: sa.Connection, digests: Collection[str]) -> None:
    """Delete those of these pictures of cards and Heroes that nothing else has. Unlike `sweep`, this reads no game."""
    for digest in db.scalars(_not_held().where(pictures.c.hash.in_(digests))).all() if digests else ():
        naming = (texts.where(texts.selected_columns.text.contains(digest)).exists() for texts in _LIBRARY_TEXTS)
        if not db.scalar(sa.select(sa.or_(*naming))):
            db.execute(pictures.delete().filter_by(hash=digest))


def sweep(db: sa.Connection) -> None:
    """Delete the pictures that no pack, table or roster has. A deleted pack or table that can be brought back still has
    them.
    """
    unused = set(db.scalars(_not_held()))
    for holders in (
        *_LIBRARY_TEXTS,
        sa.select(packs.c.body).where(packs.c.hash.in_(sa.select(tables.c.pack))),
        sa.select(tables.c.state),
        sa.select(checkpoints.c.state),
    ):
        for body in db.scalars(holders.execution_options(yield_per=20)) if unused else ():
            unused -= set(re.findall("[0-9a-f]{64}", body if isinstance(body, str) else body.decode("latin-1")))
    db.execute(pictures.delete().where(pictures.c.hash.in_(unused)))
