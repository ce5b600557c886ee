"""The first schema."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _table_id(owner: str) -> sa.Column[str]:
    parent = sa.ForeignKey("tables.id", name=f"fk_{owner}_table_id", ondelete="CASCADE")
    return sa.Column("table_id", sa.Text, parent, nullable=False)


def upgrade() -> None:
    op.create_table(
        "tables",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("players", sa.Integer, nullable=False),
        sa.Column("rules", sa.JSON, nullable=False),
        sa.Column("memory", sa.Text, nullable=False),
        sa.Column("pace", sa.JSON, nullable=False),
        sa.Column("waiting", sa.JSON, nullable=False),
        sa.Column("talk", sa.JSON, nullable=False),
        sa.Column("opening", sa.JSON),
        sa.Column("paused", sa.Boolean, nullable=False),
        sa.Column("skipping", sa.Boolean, nullable=False),
        sa.Column("clock_from", sa.Double, nullable=False),
        sa.Column("earlier_games", sa.Integer, nullable=False),
        sa.Column("next", sa.Text),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("changed_at", sa.Double, nullable=False),
    )
    op.create_table(
        "seats",
        _table_id("seats"),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("bot", sa.Text),
        sa.Column("token_hash", sa.Text),
        sa.Column("host", sa.Boolean, nullable=False),
        sa.Column("stand_in", sa.Boolean, nullable=False),
        sa.Column("wins", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("table_id", "seat"),
    )
    op.create_table(
        "moves",
        _table_id("moves"),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("move", sa.JSON, nullable=False),
        sa.Column("made_at", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("table_id", "number"),
    )
    op.create_table(
        "receipts",
        sa.Column("key_hash", sa.Text, primary_key=True),
        sa.Column("body_hash", sa.Text, nullable=False),
        sa.Column("salt", sa.Text, nullable=False),
        _table_id("receipts"),
        sa.Column("created_at", sa.Double, nullable=False, index=True),
    )
    op.create_table(
        "processes",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("expires_at", sa.Double, nullable=False),
    )
    op.create_table(
        "leases",
        sa.Column("table_id", sa.Text, primary_key=True),
        sa.Column("process", sa.Text, nullable=False),
    )
    op.create_table(
        "attendance",
        sa.Column("table_id", sa.Text, primary_key=True),
        sa.Column("process", sa.Text, primary_key=True),
        sa.Column("present", sa.JSON, nullable=False),
    )
