"""The host's homebrew packs, each one page of TOML."""

import time

import sqlalchemy as sa
from msgspec import Struct
from msgspec.structs import asdict

from delve.store.schema import metadata
from delve.store.store import Store

library = sa.Table(
    "library",
    metadata,
    sa.Column("id", sa.String, primary_key=True),
    sa.Column("game", sa.String, nullable=False),
    sa.Column("name", sa.String, nullable=False),
    sa.Column("text", sa.Text, nullable=False),
    sa.Column("in_new_tables", sa.Boolean, nullable=False),
    sa.Column("updated", sa.Float, nullable=False),
)


class Pack(Struct):
    id: str
    game: str
    name: str
    text: str
    in_new_tables: bool = True


def packs(store: Store, game: str) -> list[Pack]:
    query = sa.select(*(library.c[name] for name in Pack.__struct_fields__)).filter_by(game=game)
    with store.engine.begin() as db:
        return [Pack(*row) for row in db.execute(query.order_by(library.c.name))]


def keep(store: Store, pack: Pack) -> None:
    with store.writing() as db:
        db.execute(library.delete().filter_by(id=pack.id))
        db.execute(library.insert().values(**asdict(pack), updated=time.time()))
