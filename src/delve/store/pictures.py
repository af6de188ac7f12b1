"""Map pictures, each stored once by its hash."""

from hashlib import sha256

import sqlalchemy as sa

from delve.store.schema import metadata

pictures = sa.Table(
    "pictures",
    metadata,
    sa.Column("hash", sa.String, primary_key=True),
    sa.Column("body", sa.LargeBinary, nullable=False),
)


def exists(db: sa.Connection, digest: str) -> bool:
    return db.scalar(sa.select(pictures.c.hash).filter_by(hash=digest)) is not None


def keep(db: sa.Connection, body: bytes) -> str:
    digest = sha256(body).hexdigest()
    if not exists(db, digest):
        db.execute(pictures.insert().values(hash=digest, body=body))
    return digest


def read(db: sa.Connection, digest: str) -> bytes | None:
    body: bytes | None = db.scalar(sa.select(pictures.c.body).filter_by(hash=digest))
    return body
