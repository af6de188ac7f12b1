"""This migration adds where each table's notices go, and what has been sent there."""

import sqlalchemy as sa
from alembic import op

revision = "13"
down_revision = "12"


def upgrade() -> None:
    op.create_table(
        "notice_settings",
        sa.Column("table_id", sa.String, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("body", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "notice_targets",
        sa.Column("table_id", sa.String, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("person", sa.String, primary_key=True),
        sa.Column("stamp", sa.Integer, nullable=False),
        sa.Column("due", sa.Float, index=True),
        sa.Column("not_before", sa.Float, nullable=False),
        sa.Column("ledger", sa.LargeBinary, nullable=False),
    )
