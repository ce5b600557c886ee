"""The host's powers, concessions, clocks that keep their time, and who made each move."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    for table, name in (("tables", "closed"), ("seats", "owner"), ("seats", "muted")):
        op.add_column(table, sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false()))
    for name in ("departed", "hands_seen", "conceding"):
        op.add_column("tables", sa.Column(name, sa.JSON, nullable=False, server_default="[]"))
    op.add_column("tables", sa.Column("paused_by", sa.Integer))
    op.add_column("tables", sa.Column("frozen_at", sa.Double))
    for name, kind in (("arrival", sa.Integer()), ("no_pause_until", sa.Double())):
        op.add_column("seats", sa.Column(name, kind, nullable=False, server_default="0"))
    op.add_column("moves", sa.Column("stint", sa.JSON(none_as_null=True)))
    op.execute("UPDATE seats SET owner = host WHERE host")
