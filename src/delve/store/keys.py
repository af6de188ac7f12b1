"""This module keeps keys and invitations apart from the tables that they open, so that no export holds one."""

import secrets
from collections.abc import Collection
from contextlib import suppress
from hashlib import sha256
from time import time
from typing import NamedTuple

import sqlalchemy as sa

from delve.store.database import StoreError
from delve.store.schema import invitations, keys
from delve.store.store import Store
from delve.table.record import HOST

DAY = 86_400
HOST_KEY_DAYS = 30
KEYS_PER_SEAT = 10


class Holder(NamedTuple):
    table_id: str | None
    """This is None for the host's own key, which opens every table."""
    person: str


THE_HOST = Holder(None, HOST)


def digest(key: str) -> str:
    return sha256(key.encode()).hexdigest()


def new_secret() -> str:
    return secrets.token_urlsafe(18)


def _lapsed() -> sa.ColumnElement[bool]:
    return keys.c.table_id.is_(None) & (keys.c.used < time() - HOST_KEY_DAYS * DAY)


def _add(db: sa.Connection, holder: Holder, key: str) -> str:
    db.execute(keys.insert().values(hash=digest(key), used=time(), **holder._asdict()))
    return key


def _remove(db: sa.Connection, holder: Holder) -> None:
    # Whoever had the host's key could have made the host's seat links with it.
    db.execute(keys.delete().filter_by(**({"person": HOST} if holder == THE_HOST else holder._asdict())))


def issue(store: Store, holder: Holder) -> str:
    """Return a new key, beside those that the holder has. A seat keeps only its most recently used keys."""
    with store.writing() as db:
        db.execute(keys.delete().where(_lapsed()))
        if holder != THE_HOST:
            held = sa.select(keys.c.hash).filter_by(**holder._asdict()).order_by(keys.c.used.desc())
            db.execute(keys.delete().where(keys.c.hash.in_(db.scalars(held).all()[KEYS_PER_SEAT - 1 :])))
        return _add(db, holder, new_secret())


def replace_keys(db: sa.Connection, holder: Holder, key: str) -> str:
    """Make `key` the holder's only key, and return it."""
    _remove(db, holder)
    return _add(db, holder, key)


def reissue(store: Store, holder: Holder) -> str:
    with store.writing() as db:
        return replace_keys(db, holder, new_secret())


def discard(store: Store, key: str) -> None:
    """Drop a key that was never handed out. It opens nothing, so a failure to drop it is no error."""
    with suppress(StoreError), store.writing() as db:
        db.execute(keys.delete().filter_by(hash=digest(key)))


def lock_out(db: sa.Connection, table_id: str, person: str) -> None:
    """Revoke a person's keys to a table. They have seen its invitation, so that goes too."""
    _remove(db, Holder(table_id, person))
    db.execute(invitations.delete().filter_by(table_id=table_id))


def revoke_all(store: Store) -> None:
    with store.writing() as db:
        db.execute(keys.delete())
        db.execute(invitations.delete())


def look_up(store: Store, hashed: str) -> Holder | None:
    with store.reading() as db:
        row = db.execute(keys.select().where(keys.c.hash == hashed, ~_lapsed())).first()
    if row is None:
        return None
    if row.used < time() - DAY:
        # A full disk must not lock anybody out.
        with suppress(StoreError), store.writing() as db:
            db.execute(keys.update().filter_by(hash=hashed).values(used=time()))
    return Holder(row.table_id, row.person)


def still_valid(store: Store, hashes: Collection[str]) -> set[str]:
    with store.reading() as db:
        return set(db.scalars(sa.select(keys.c.hash).where(keys.c.hash.in_(hashes))).all())


def _code(store: Store, table_id: str) -> str | None:
    with store.reading() as db:
        code: str | None = db.scalar(sa.select(invitations.c.code).filter_by(table_id=table_id))
    return code


def invitation(store: Store, table_id: str) -> str:
    """Return a table's invitation code, which is made when it is first asked for."""
    if code := _code(store, table_id):
        return code
    try:
        with store.writing() as db:
            db.execute(invitations.insert().values(table_id=table_id, code=(code := new_secret())))
    except StoreError:
        # Somebody else may have asked at the same moment.
        if not (code := _code(store, table_id)):
            raise
    return code


def invites(store: Store, table_id: str, offered: str) -> bool:
    code = _code(store, table_id)
    return code is not None and secrets.compare_digest(code.encode(), offered.encode())


def replace_invitation(store: Store, table_id: str) -> str:
    with store.writing() as db:
        if not db.execute(
            invitations.update().filter_by(table_id=table_id).values(code=(code := new_secret()))
        ).rowcount:
            db.execute(invitations.insert().values(table_id=table_id, code=code))
    return code
