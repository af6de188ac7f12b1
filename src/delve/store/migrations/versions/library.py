"""This migration adds homebrew packs and map pictures."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.create_table(
        "library",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("game", sa.String, nullable=False),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("in_new_tables", sa.Boolean, nullable=False),
        sa.Column("owner", sa.String, nullable=False),
        sa.Column("deleted", sa.Boolean, nullable=False),
        sa.Column("updated", sa.Float, nullable=False),
    )
    op.create_table(
        "recipes",
        sa.Column("content", sa.String, primary_key=True),
        sa.Column("pack", sa.String, primary_key=True),
        sa.Column("edition", sa.String, nullable=False),
    )
    op.create_table(
        "pictures", sa.Column("hash", sa.String, primary_key=True), sa.Column("body", sa.LargeBinary, nullable=False)
    )
