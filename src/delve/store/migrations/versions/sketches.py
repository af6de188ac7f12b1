"""This migration adds the sketches and labels on a table's maps."""

import sqlalchemy as sa
from alembic import op

revision = "8"
down_revision = "7"


def upgrade() -> None:
    op.create_table(
        "sketches",
        sa.Column("table_id", sa.String, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("map", sa.String, nullable=False),
        sa.Column("person", sa.String, nullable=False),
        sa.Column("drawn", sa.Float, nullable=False),
        sa.Column("body", sa.LargeBinary, nullable=False),
    )
