"""Uploaded records, and reviews."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def _parent(column: str, table: str) -> sa.Column[str]:
    parent = sa.ForeignKey(f"{table}.id", name=f"fk_reviews_{column}", ondelete="CASCADE")
    return sa.Column(column, sa.Text, parent, index=True)


def upgrade() -> None:
    op.create_table(
        "uploads",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("length", sa.Integer, nullable=False),
        sa.Column("uploaded_at", sa.Double, nullable=False),
        sa.Column("record", sa.Text, nullable=False),
    )
    op.create_table(
        "reviews",
        sa.Column("replay", sa.Text, primary_key=True),
        _parent("table_id", "tables"),
        _parent("upload_id", "uploads"),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("review", sa.Text, nullable=False),
    )
    op.create_table(
        "reviewing",
        sa.Column("replay", sa.Text, primary_key=True),
        sa.Column("progress", sa.JSON, nullable=False),
        sa.Column("expires_at", sa.Double, nullable=False),
    )
