"""This migration adds the entries that were deleted from a pack."""

import sqlalchemy as sa
from alembic import op

revision = "5"
down_revision = "4"


def upgrade() -> None:
    op.create_table(
        "deleted_entries",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("pack", sa.String, nullable=False, index=True),
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("deleted", sa.Float, nullable=False),
    )
