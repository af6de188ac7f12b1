"""The roster keeps Heroes outside any table, for the host and for each guest."""

import secrets
import time
from hashlib import sha256
from typing import NamedTuple

import sqlalchemy as sa

from delve.kernel.pictures import digest_in
from delve.kernel.prompts import Refusal
from delve.store import pictures, schema
from delve.store.database import StoreError
from delve.store.schema import roster
from delve.store.store import Store

MAX_FOR_THE_HOST, MAX_FOR_A_GUEST, MAX_FOR_ALL_GUESTS = 500, 50, 5_000
MAX_PICTURE_BYTES_FOR_ALL_GUESTS = 200_000_000


class Owner(NamedTuple):
    """A guest's Heroes are those kept from their browser, at any table, and those kept from their seat, on any device.
    `browser` is the hash of a secret that the browser holds."""

    browser: str
    seat: str

    @property
    def rows(self) -> sa.ColumnElement[bool]:
        return (roster.c.browser == self.browser) | (roster.c.seat == self.seat)


THE_HOST = Owner("host", "host")


def heroes(store: Store, owner: Owner, game: str) -> dict[str, bytes]:
    """Return the JSON of an owner's Heroes by id, the latest first."""
    query = sa.select(roster.c.id, roster.c.hero).where(owner.rows, roster.c.game == game)
    with store.reading() as db:
        return {row.id: row.hero for row in db.execute(query.order_by(roster.c.updated.desc()))}


def add(store: Store, owner: Owner, game: str, hero: bytes) -> str:
    id, most = secrets.token_hex(8), MAX_FOR_THE_HOST if owner == THE_HOST else MAX_FOR_A_GUEST
    count = sa.select(sa.func.count()).select_from(roster)
    with store.writing() as db:
        if db.execute(count.where(owner.rows)).scalar_one() >= most:
            raise StoreError(f"Your roster is full, at {most}. Download somebody as a file, and remove them.")
        if owner != THE_HOST and db.execute(count.where(~THE_HOST.rows)).scalar_one() >= MAX_FOR_ALL_GUESTS:
            raise StoreError("This server has no room for more of its guests' Heroes. Download yours as a file.")
        db.execute(roster.insert().values(id=id, game=game, hero=hero, updated=time.time(), **owner._asdict()))
    return id


def edition_of(hero: bytes) -> str:
    return sha256(hero).hexdigest()[:16]


def replace(store: Store, owner: Owner, game: str, id: str, hero: bytes, edition: str = "") -> bool:
    """Overwrite a Hero, and say whether it was there. With an `edition`, refuse to overwrite any other edition."""
    own = (owner.rows, roster.c.id == id, roster.c.game == game)
    with store.writing() as db:
        saved = db.scalar(sa.select(roster.c.hero).where(*own).with_for_update())
        if saved is not None and edition and saved != hero and edition_of(saved) != edition:
            raise Refusal("That Hero was changed somewhere else after you opened it. Nothing has been overwritten.")
        return bool(db.execute(roster.update().where(*own).values(hero=hero, updated=time.time())).rowcount)


def remove(store: Store, owner: Owner, game: str, id: str) -> bool:
    with store.writing() as db:
        own = (owner.rows, roster.c.id == id, roster.c.game == game)
        gone = db.scalar(sa.select(roster.c.picture).where(*own).with_for_update())
        db.execute(roster.delete().where(*own))
        pictures.release(db, [digest_in(gone)] if gone else [])
    return gone is not None


def pictures_of(store: Store, owner: Owner) -> dict[str, str]:
    """Return the pictures of an owner's Heroes, by the Heroes' ids."""
    with store.reading() as db:
        return {row.id: row.picture for row in db.execute(sa.select(*roster.c["id", "picture"]).where(owner.rows))}


def own_picture(store: Store, owner: Owner, digest: str) -> bytes | None:
    """Return a picture's file, if it is on one of the owner's Heroes."""
    if digest not in map(digest_in, pictures_of(store, owner).values()):
        return None
    with store.reading() as db:
        return pictures.read(db, digest)


def set_picture(store: Store, owner: Owner, game: str, id: str, picture: str, file: bytes) -> bool:
    """Put a picture on a Hero, given its id and its file, or with no id take it off. Say if the Hero was there."""
    own = (owner.rows, roster.c.id == id, roster.c.game == game)
    guests_hashes = sa.select(sa.func.substr(roster.c.picture, 1, 64)).where(~THE_HOST.rows)
    size = sa.select(sa.func.sum(sa.func.length(schema.pictures.c.body))).where(
        schema.pictures.c.hash.in_(guests_hashes)
    )
    with store.writing() as db:
        if (old := db.scalar(sa.select(roster.c.picture).where(*own).with_for_update())) is None:
            return False
        db.execute(roster.update().where(*own).values(picture=picture, updated=time.time()))
        pictures.release(db, [digest_in(old)] if old else [])
        if picture:
            pictures.save(db, file)
            if owner != THE_HOST and (db.scalar(size) or 0) > MAX_PICTURE_BYTES_FOR_ALL_GUESTS:
                raise StoreError("This server has no room for more pictures in its guests' rosters.")
    return True
