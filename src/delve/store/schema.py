"""This module declares all of the database's tables. A change here needs a step in `migrations/versions`."""

import sqlalchemy as sa

metadata = sa.MetaData()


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
# These are apart from the journal, so that no count or limit of the journal's betrays them.
private_notes = sa.Table(
    "private_notes",
    metadata,
    sa.Column("table_id", sa.String, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("id", sa.String, primary_key=True),
    sa.Column("person", sa.String, nullable=False),
    sa.Column("text", sa.Text, nullable=False),
    sa.Column("written", sa.Float, nullable=False),
    sa.Column("struck", sa.Boolean, nullable=False),
)
cards = sa.Table(
    "cards",
    metadata,
    sa.Column("table_id", sa.String, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("id", sa.String, primary_key=True),
    sa.Column("kind", sa.String, nullable=False),
    sa.Column("name", sa.String, nullable=False),
    sa.Column("name_key", sa.String, nullable=False),
    sa.Column("picture", sa.String, nullable=False),
    sa.Column("shown", sa.String, nullable=False),
    sa.Column("deleted", sa.Boolean, nullable=False),
    sa.Column("updated", sa.Float, nullable=False),
    sa.Column("size", sa.Integer, nullable=False),
    sa.Column("links", sa.Text, nullable=False),
    sa.Column("public_words", sa.Text, nullable=False),
    sa.Column("secret_words", sa.Text, nullable=False),
    sa.Column("body", sa.LargeBinary, nullable=False),
    sa.Index("cards_by_name", "table_id", "name_key"),
)
sketches = sa.Table(
    "sketches",
    metadata,
    sa.Column("table_id", sa.String, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("id", sa.String, primary_key=True),
    sa.Column("map", sa.String, nullable=False),
    sa.Column("person", sa.String, nullable=False),
    sa.Column("drawn", sa.Float, nullable=False),
    sa.Column("body", sa.LargeBinary, nullable=False),
)
last_seen = sa.Table(
    "last_seen",
    metadata,
    sa.Column("table_id", sa.String, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("person", sa.String, primary_key=True),
    sa.Column("joined", sa.Integer, nullable=False),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("at", sa.Float, nullable=False),
)
presence = sa.Table(
    "presence",
    metadata,
    sa.Column("table_id", sa.String, primary_key=True),
    sa.Column("server", sa.String, primary_key=True),
    sa.Column("people", sa.JSON, nullable=False),
    sa.Column("seen", sa.Float, nullable=False),
)
keys = sa.Table(
    "keys",
    metadata,
    sa.Column("hash", sa.String, primary_key=True),
    sa.Column("table_id", sa.String, sa.ForeignKey("tables.id", ondelete="CASCADE"), index=True),
    sa.Column("person", sa.String, nullable=False),
    sa.Column("used", sa.Float, nullable=False),
)
# An invitation is shown again to everyone at its table, so it cannot be hashed.
invitations = sa.Table(
    "invitations",
    metadata,
    sa.Column("table_id", sa.String, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("code", sa.String, nullable=False),
)
library = sa.Table(
    "library",
    metadata,
    sa.Column("id", sa.String, primary_key=True),
    sa.Column("game", sa.String, nullable=False),
    sa.Column("name", sa.String, nullable=False),
    sa.Column("text", sa.Text, nullable=False),
    sa.Column("in_new_tables", sa.Boolean, nullable=False),
    sa.Column("owner", sa.String, nullable=False),
    sa.Column("deleted", sa.Boolean, nullable=False),
    sa.Column("updated", sa.Float, nullable=False),
)
# Keyed by the content and not by the table, so that it is written before a table exists and cannot fall out of step.
recipes = sa.Table(
    "recipes",
    metadata,
    sa.Column("content", sa.String, primary_key=True),
    sa.Column("pack", sa.String, primary_key=True),
    sa.Column("edition", sa.String, nullable=False),
)
outlines = sa.Table(
    "outlines",
    metadata,
    sa.Column("pack", sa.String, primary_key=True),
    sa.Column("as_of", sa.Float, nullable=False),
    sa.Column("release", sa.String, nullable=False),
    sa.Column("only_maps", sa.Boolean, nullable=False),
    sa.Column("body", sa.LargeBinary, nullable=False),
)
# With this index, a listing does not have to step over every pack's text.
sa.Index("library_listing", *library.c["owner", "game", "name", "id", "in_new_tables", "deleted", "updated"])
deleted_entries = sa.Table(
    "deleted_entries",
    metadata,
    sa.Column("id", sa.String, primary_key=True),
    sa.Column("pack", sa.String, nullable=False, index=True),
    sa.Column("kind", sa.String, nullable=False),
    sa.Column("name", sa.String, nullable=False),
    sa.Column("text", sa.Text, nullable=False),
    sa.Column("deleted", sa.Float, nullable=False),
)
pictures = sa.Table(
    "pictures",
    metadata,
    sa.Column("hash", sa.String, primary_key=True),
    sa.Column("body", sa.LargeBinary, nullable=False),
)
roster = sa.Table(
    "roster",
    metadata,
    sa.Column("id", sa.String, primary_key=True),
    sa.Column("browser", sa.String, nullable=False, index=True),
    sa.Column("seat", sa.String, nullable=False, index=True),
    sa.Column("game", sa.String, nullable=False),
    sa.Column("hero", sa.LargeBinary, nullable=False),
    sa.Column("updated", sa.Float, nullable=False),
    sa.Column("picture", sa.String, nullable=False, server_default=""),
)
table_pictures = sa.Table(
    "table_pictures",
    metadata,
    sa.Column("table_id", sa.String, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("hash", sa.String, primary_key=True),
    sa.Column("person", sa.String, primary_key=True),
    sa.Column("for_book", sa.Boolean, nullable=False),
    sa.Column("size", sa.Integer, nullable=False),
    sa.Column("added", sa.Float, nullable=False),
)
portraits = sa.Table(
    "portraits",
    metadata,
    sa.Column("table_id", sa.String, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("role", sa.String, primary_key=True),
    sa.Column("name", sa.String, nullable=False),
    sa.Column("picture", sa.String, nullable=False),
)
handouts = sa.Table(
    "handouts",
    metadata,
    sa.Column("table_id", sa.String, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("card", sa.String, primary_key=True),
    sa.Column("person", sa.String, primary_key=True),
    sa.Column("given", sa.Float, nullable=False),
    sa.Column("opened", sa.Boolean, nullable=False),
)
# This indexes the waits in the tables' records. Its times are on the running clock.
waits = sa.Table(
    "waits",
    metadata,
    sa.Column("table_id", sa.String, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("id", sa.String, primary_key=True),
    sa.Column("person", sa.String, nullable=False),
    sa.Column("kind", sa.String, nullable=False),
    sa.Column("subject", sa.String, nullable=False),
    sa.Column("what", sa.Text, nullable=False),
    sa.Column("since", sa.Float, nullable=False),
    sa.Column("until", sa.Float, index=True),
)
clock = sa.Table(
    "clock",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("marked", sa.Float, nullable=False),
    sa.Column("lost", sa.Float, nullable=False),
)
# These two hold secrets, and so are apart from the record. See `notices`.
notice_settings = sa.Table(
    "notice_settings",
    metadata,
    sa.Column("table_id", sa.String, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("body", sa.LargeBinary, nullable=False),
)
notice_targets = sa.Table(
    "notice_targets",
    metadata,
    sa.Column("table_id", sa.String, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("person", sa.String, primary_key=True),
    sa.Column("stamp", sa.Integer, nullable=False),
    sa.Column("due", sa.Float, index=True),
    sa.Column("not_before", sa.Float, nullable=False),
    sa.Column("ledger", sa.LargeBinary, nullable=False),
)
