"""This module stores map pictures, each once, by its hash."""

import re
from hashlib import sha256

import sqlalchemy as sa

from delve.store.schema import checkpoints, packs, pictures, tables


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


def sweep(db: sa.Connection) -> None:
    """Delete the pictures that no pack or table names. A deleted one that can be brought back still counts as naming
    them.
    """
    unused = set(db.scalars(sa.select(pictures.c.hash)))
    for holders in (
        sa.select(sa.table("library", sa.column("text")).c.text),
        sa.select(sa.table("deleted_entries", sa.column("text")).c.text),
        sa.select(packs.c.body).where(packs.c.hash.in_(sa.select(tables.c.pack))),
        sa.select(tables.c.state),
        sa.select(checkpoints.c.state),
    ):
        for body in db.scalars(holders.execution_options(yield_per=20)) if unused else ():
            unused -= set(re.findall("[0-9a-f]{64}", body if isinstance(body, str) else body.decode("latin-1")))
    db.execute(pictures.delete().where(pictures.c.hash.in_(unused)))
