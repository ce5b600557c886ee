"""Players' card sets, with their pictures and play-tests; and the card of a trial game."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def _parent(own: str, column: str, table: str, **more: bool) -> sa.Column[str]:
    parent = sa.ForeignKey(f"{table}.id", name=f"fk_{own}_{column}", ondelete="CASCADE")
    return sa.Column(column, sa.Text, parent, **more)  # type: ignore[arg-type]


def upgrade() -> None:
    op.add_column("tables", sa.Column("trial", sa.Text))
    op.create_table(
        "card_sets",
        sa.Column("id", sa.Text, primary_key=True),
        _parent("card_sets", "player", "players", nullable=False, index=True),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("link", sa.Text, index=True, unique=True),
        sa.Column("changed_at", sa.Double, nullable=False),
        sa.Column("draft", sa.Text, nullable=False),
    )
    op.create_table(
        "playtests",
        _parent("playtests", "set_id", "card_sets", primary_key=True),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("state", sa.JSON, nullable=False),
    )
    op.create_table(
        "pictures",
        sa.Column("id", sa.Text, primary_key=True),
        _parent("pictures", "player", "players", nullable=False, index=True),
        sa.Column("size", sa.Integer, nullable=False),
        sa.Column("used_at", sa.Double, nullable=False),
    )
    op.create_table(
        "picture_files",
        _parent("picture_files", "picture", "pictures", primary_key=True),
        sa.Column("data", sa.LargeBinary, nullable=False),
    )
    for name, holder in (("set_pictures", "card_sets"), ("table_pictures", "tables")):
        op.create_table(
            name,
            _parent(name, "holder", holder, primary_key=True),
            _parent(name, "picture", "pictures", primary_key=True, index=True),
        )
