"""This module stores homebrew packs, each as one page of TOML, and records which went into a table's content."""

import secrets
import time
from collections.abc import Callable
from hashlib import sha256

import msgspec
import sqlalchemy as sa
from msgspec import Struct
from msgspec.structs import asdict

from delve.store import pictures
from delve.store.schema import library, recipes
from delve.store.store import Store

HOST_OWNER = ""


class Pack(Struct):
    id: str
    game: str
    name: str
    text: str
    in_new_tables: bool = True
    owner: str = HOST_OWNER
    """The owner is `HOST_OWNER`, or the id of the table whose referee keeps the pack."""
    deleted: bool = False

    @property
    def edition(self) -> str:
        return sha256(self.text.encode()).hexdigest()


_PACKS = sa.select(*(library.c[name] for name in Pack.__struct_fields__)).order_by(library.c.name, library.c.id)


def new_id() -> str:
    return secrets.token_hex(8)


def owned(store: Store, owner: str) -> list[Pack]:
    """Return an owner's packs for both games, the deleted ones too."""
    with store.reading() as db:
        return [Pack(*row) for row in db.execute(_PACKS.filter_by(owner=owner))]


def packs(store: Store, game: str, owner: str = HOST_OWNER) -> list[Pack]:
    with store.reading() as db:
        return [Pack(*row) for row in db.execute(_PACKS.filter_by(game=game, owner=owner, deleted=False))]


def with_ids(store: Store, ids: list[str]) -> list[Pack]:
    """Return the packs that have these ids, in the order given."""
    with store.reading() as db:
        found = {row.id: Pack(*row) for row in db.execute(_PACKS.where(library.c.id.in_(ids)))}
    return [found[id] for id in ids if id in found]


def find(store: Store, id: str) -> Pack | None:
    with store.reading() as db:
        row = db.execute(_PACKS.filter_by(id=id)).first()
    return Pack(*row) if row else None


def save(store: Store, pack: Pack, picture: bytes | None = None) -> None:
    """Save the pack and the picture that it names, both or neither."""
    with store.writing() as db:
        if picture:
            pictures.save(db, picture)
        db.execute(library.delete().filter_by(id=pack.id))
        db.execute(library.insert().values(**asdict(pack), updated=time.time()))


def revise(
    store: Store,
    pack: Pack,
    change: Callable[[Pack], Pack],
    *,
    sweep: bool = False,
    also: Callable[[sa.Connection], None] | None = None,
) -> Pack:
    """Apply `change` to a pack and save it. The change runs with no lock held, and again if somebody else saved
    meanwhile.

    `also` runs in the same transaction. With `sweep`, so does deleting the pictures that nothing names any longer.
    """
    while True:
        changed = change(pack)
        with store.writing() as db:
            unmoved = library.update().filter_by(**asdict(pack))
            if db.execute(unmoved.values(**asdict(changed), updated=time.time())).rowcount:
                if also:
                    also(db)
                if sweep:
                    pictures.sweep(db)
                return changed
            pack = Pack(*db.execute(_PACKS.filter_by(id=pack.id)).one())


def _digest(content: Struct) -> str:
    return sha256(msgspec.json.encode(content)).hexdigest()


def save_pack_editions(store: Store, content: Struct, editions: dict[str, str]) -> None:
    if pack_editions(store, content) == editions:
        return
    digest = _digest(content)
    with store.writing() as db:
        db.execute(recipes.delete().filter_by(content=digest))
        for pack, edition in editions.items():
            db.execute(recipes.insert().values(content=digest, pack=pack, edition=edition))


def pack_editions(store: Store, content: Struct) -> dict[str, str]:
    """Return the edition of each pack that went into this content, by the pack's id."""
    query = sa.select(recipes.c.pack, recipes.c.edition).filter_by(content=_digest(content))
    with store.reading() as db:
        return {row.pack: row.edition for row in db.execute(query)}
