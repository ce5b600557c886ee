"""Practice games, hurrying or holding the bots, and games that were called off or conceded."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    for name in ("practice", "called_off"):
        op.add_column(
            "tables", sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false())
        )
    for name in ("hurried_at", "held_at", "conceded"):
        op.add_column("tables", sa.Column(name, sa.Integer))
