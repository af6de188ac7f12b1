"""This migration adds the pictures of cards and Heroes, and handouts."""

import sqlalchemy as sa
from alembic import op

revision = "9"
down_revision = "8"


def upgrade() -> None:
    op.add_column("roster", sa.Column("picture", sa.String, nullable=False, server_default=""))
    op.create_table(
        "table_pictures",
        sa.Column("table_id", sa.String, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("hash", sa.String, primary_key=True),
        sa.Column("person", sa.String, primary_key=True),
        sa.Column("for_book", sa.Boolean, nullable=False),
        sa.Column("size", sa.Integer, nullable=False),
        sa.Column("added", sa.Float, nullable=False),
    )
    op.create_table(
        "portraits",
        sa.Column("table_id", sa.String, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("role", sa.String, primary_key=True),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("picture", sa.String, nullable=False),
    )
    op.create_table(
        "handouts",
        sa.Column("table_id", sa.String, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("card", sa.String, primary_key=True),
        sa.Column("person", sa.String, primary_key=True),
        sa.Column("given", sa.Float, nullable=False),
        sa.Column("opened", sa.Boolean, nullable=False),
    )
