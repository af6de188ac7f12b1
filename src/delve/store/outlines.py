"""An outline says what a pack holds, so that the library can be listed without reading any TOML.

It is derived, and is made again when its pack has been saved since or another release made it.
"""

from importlib.metadata import version
from typing import NamedTuple

import sqlalchemy as sa

from delve.store.library import Pack
from delve.store.schema import library, outlines
from delve.store.store import Store

RELEASE = version("delve-table")


class Row(NamedTuple):
    """A row is a pack without its text. It has no `body` if its outline has to be made."""

    id: str
    game: str
    name: str
    in_new_tables: bool
    owner: str
    deleted: bool
    body: bytes | None


def rows(store: Store, owner: str, game: str | None, with_maps: bool) -> list[Row]:
    """List an owner's packs in the order in which they are laid."""
    current = (outlines.c.pack == library.c.id) & (outlines.c.as_of == library.c.updated)
    query = (
        sa.select(*library.c[Row._fields[:-1]], outlines.c.body)
        .outerjoin_from(library, outlines, current & (outlines.c.release == RELEASE))
        .where(library.c.owner == owner)
        .order_by(library.c.name, library.c.id)
    )
    if game:
        query = query.where(library.c.game == game)
    if not with_maps:
        query = query.where(outlines.c.only_maps.is_not(sa.true()))
    with store.reading() as db:
        return [Row._make(row) for row in db.execute(query)]


def save(store: Store, pack: Pack, only_maps: bool, body: bytes) -> None:
    """Save an outline, unless the pack has changed since it was read."""
    unchanged = sa.select(library.c.updated).filter_by(id=pack.id, name=pack.name, text=pack.text).with_for_update()
    with store.writing() as db:
        if (as_of := db.scalar(unchanged)) is not None:
            db.execute(outlines.delete().filter_by(pack=pack.id))
            db.execute(
                outlines.insert().values(pack=pack.id, as_of=as_of, release=RELEASE, only_maps=only_maps, body=body)
            )


def latest_change(store: Store) -> tuple[int, float]:
    """Return a value that changes whenever any pack is saved."""
    with store.reading() as db:
        count, total = db.execute(sa.select(sa.func.count(), sa.func.sum(library.c.updated))).one()
    return count, total or 0
