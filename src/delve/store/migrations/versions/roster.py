"""This migration adds the roster."""

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.create_table(
        "roster",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("browser", sa.String, nullable=False, index=True),
        sa.Column("seat", sa.String, nullable=False, index=True),
        sa.Column("game", sa.String, nullable=False),
        sa.Column("hero", sa.LargeBinary, nullable=False),
        sa.Column("updated", sa.Float, nullable=False),
    )
