"""This module declares the database's main tables. A change here needs a step in `migrations/versions`."""

import pkgutil
from importlib import import_module

import sqlalchemy as sa

metadata = sa.MetaData()


def whole_schema() -> sa.MetaData:
    """Return the schema, including the tables that the store's other modules declare."""
    for module in pkgutil.iter_modules(import_module("delve.store").__path__, "delve.store."):
        import_module(module.name)
    return metadata


packs = sa.Table(
    "packs",
    metadata,
    sa.Column("hash", sa.String, primary_key=True),
    sa.Column("body", sa.LargeBinary, nullable=False),
)
tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.String, primary_key=True),
    sa.Column("game", sa.String, nullable=False),
    sa.Column("format", sa.Integer, nullable=False),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("pack", sa.String, sa.ForeignKey("packs.hash"), nullable=False),
    sa.Column("title", sa.String, nullable=False),
    sa.Column("status", sa.String, nullable=False),
    sa.Column("updated", sa.Float, nullable=False),
    sa.Column("deleted", sa.Boolean, nullable=False, default=False),
    sa.Column("record", sa.LargeBinary, nullable=False),
    sa.Column("state", sa.LargeBinary, nullable=False),
)
log = sa.Table(
    "log",
    metadata,
    sa.Column("table_id", sa.String, sa.ForeignKey("tables.id"), primary_key=True),
    sa.Column("version", sa.Integer, primary_key=True),
    sa.Column("position", sa.Integer, primary_key=True),
    sa.Column("kind", sa.String, nullable=False),
    sa.Column("audience", sa.JSON, nullable=False),
    sa.Column("body", sa.LargeBinary, nullable=False),
    sa.Column("undone", sa.Boolean, nullable=False),
    sa.Column("at", sa.Float, nullable=False),
)
checkpoints = sa.Table(
    "checkpoints",
    metadata,
    sa.Column("table_id", sa.String, sa.ForeignKey("tables.id"), primary_key=True),
    sa.Column("version", sa.Integer, primary_key=True),
    sa.Column("state", sa.LargeBinary, nullable=False),
)
journal = sa.Table(
    "journal",
    metadata,
    sa.Column("table_id", sa.String, sa.ForeignKey("tables.id"), primary_key=True),
    sa.Column("id", sa.String, primary_key=True),
    sa.Column("person", sa.String, nullable=False),
    sa.Column("text", sa.Text, nullable=False),
    sa.Column("written", sa.Float, nullable=False),
    sa.Column("struck", sa.Boolean, nullable=False),
)
presence = sa.Table(
    "presence",
    metadata,
    sa.Column("table_id", sa.String, primary_key=True),
    sa.Column("server", sa.String, primary_key=True),
    sa.Column("people", sa.JSON, nullable=False),
    sa.Column("seen", sa.Float, nullable=False),
)
