"""Results, players, ratings and clubs.

Only a replay tells whether a game is over, so the server finds older results once it is running.
"""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def _key(name: str, kind: type = sa.Text) -> sa.Column[Any]:
    return sa.Column(name, kind, primary_key=True)


def _child(name: str, parent: str) -> sa.Column[Any]:
    return sa.Column(name, sa.Text, sa.ForeignKey(parent, ondelete="CASCADE"), primary_key=True)


def _columns(kind: type, *names: str, nullable: bool = False) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=nullable) for name in names]


def upgrade() -> None:
    for table, name in (("tables", "unrated"), ("tables", "club"), ("seats", "player")):
        op.add_column(table, sa.Column(name, sa.Text))
    op.create_table(
        "players",
        _key("id"),
        *_columns(sa.Text, "key_hash", "name"),
        *_columns(sa.JSON, "puzzles"),
        *_columns(sa.Double, "created_at", "seen_at"),
    )
    op.create_table(
        "ratings",
        _child("player", "players.id"),
        _key("game"),
        *_columns(sa.Double, "points", "doubt"),
        *_columns(sa.Integer, "games"),
    )
    op.create_table(
        "visits", _child("table_id", "tables.id"), _key("player"), *_columns(sa.Double, "came_at")
    )
    op.create_table(
        "results",
        _child("table_id", "tables.id"),
        *_columns(sa.Text, "game", "how"),
        *_columns(sa.Double, "ended_at"),
        *_columns(sa.Text, "unrated", "club", nullable=True),
        *_columns(sa.Integer, "season", nullable=True),
    )
    op.create_table(
        "placings",
        _child("table_id", "tables.id"),
        _key("number", sa.Integer),
        *_columns(sa.Integer, "seat", "side"),
        *_columns(sa.Text, "name", "result"),
        *_columns(sa.Text, "bot", "player", "against", nullable=True),
        *_columns(sa.Boolean, "left_early"),
        *_columns(sa.Integer, "rating", nullable=True),
        *_columns(sa.Double, "accuracy", nullable=True),
        *_columns(sa.Double, "ended_at"),
    )
    op.create_table("backlog", _child("table_id", "tables.id"))
    op.create_table(
        "clubs",
        _key("id"),
        *_columns(sa.Text, "link", "name", "owner"),
        *_columns(sa.Integer, "season"),
        *_columns(sa.Double, "created_at"),
    )
    op.create_table(
        "members",
        _child("club", "clubs.id"),
        _child("player", "players.id"),
        *_columns(sa.Boolean, "removed"),
        *_columns(sa.Double, "joined_at"),
    )
    for table, columns, unique in (
        ("tables", ["club", "changed_at"], False),
        ("players", ["key_hash"], True),
        ("visits", ["player", "came_at"], False),
        ("results", ["club", "season", "ended_at"], False),
        ("placings", ["player", "ended_at"], False),
        ("clubs", ["link"], True),
        ("members", ["player"], False),
    ):
        op.create_index(f"ix_{table}_{columns[0]}", table, columns, unique=unique)
    op.execute("INSERT INTO backlog (table_id) SELECT id FROM tables WHERE opening IS NOT NULL")
