"""This migration adds the outlines of packs."""

import sqlalchemy as sa
from alembic import op

revision = "6"
down_revision = "5"


def upgrade() -> None:
    op.create_table(
        "outlines",
        sa.Column("pack", sa.String, primary_key=True),
        sa.Column("as_of", sa.Float, nullable=False),
        sa.Column("release", sa.String, nullable=False),
        sa.Column("only_maps", sa.Boolean, nullable=False),
        sa.Column("body", sa.LargeBinary, nullable=False),
    )
    op.create_index(
        "library_listing", "library", ["owner", "game", "name", "id", "in_new_tables", "deleted", "updated"]
    )
