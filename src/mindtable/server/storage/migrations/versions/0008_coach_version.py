"""Which coach measured an accuracy. Those from before are not shown, as the scale has changed."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("placings", sa.Column("coach_version", sa.Integer))
