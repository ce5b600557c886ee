"""The database's tables. A change here needs a migration in `migrations/versions`."""

from sqlalchemy import JSON, Boolean, Column, Double, ForeignKey, Integer, MetaData, Table, Text

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "ix": "ix_%(table_name)s_%(column_0_name)s",
    }
)


def _of_table(*, primary_key: bool) -> Column[str]:
    parent = ForeignKey("tables.id", ondelete="CASCADE")
    return Column("table_id", Text, parent, primary_key=primary_key, nullable=False)


tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("players", Integer, nullable=False),
    Column("rules", JSON, nullable=False),
    Column("memory", Text, nullable=False),
    Column("pace", JSON, nullable=False),
    Column("hints", Boolean, nullable=False),
    Column("hinted_at", Integer),
    Column("waiting", JSON, nullable=False),
    Column("closed", Boolean, nullable=False),
    Column("departed", JSON, nullable=False),
    Column("hands_seen", JSON, nullable=False),
    Column("talk", JSON, nullable=False),
    Column("opening", JSON(none_as_null=True)),
    Column("paused", Boolean, nullable=False),
    Column("paused_by", Integer),
    Column("skipping", Boolean, nullable=False),
    Column("hurried_at", Integer),
    Column("practice", Boolean, nullable=False),
    Column("called_off", Boolean, nullable=False),
    Column("conceding", JSON, nullable=False),
    Column("conceded", Integer),
    Column("clock_from", Double, nullable=False),
    Column("frozen_at", Double),
    Column("earlier_games", Integer, nullable=False),
    Column("next", Text),
    Column("revision", Integer, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("changed_at", Double, nullable=False),
)

seats = Table(
    "seats",
    metadata,
    _of_table(primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    Column("bot", Text),
    Column("token_hash", Text),
    Column("host", Boolean, nullable=False),
    Column("stand_in", Boolean, nullable=False),
    Column("wins", Integer, nullable=False),
    Column("owner", Boolean, nullable=False),
    Column("muted", Boolean, nullable=False),
    Column("arrival", Integer, nullable=False),
    Column("no_pause_until", Double, nullable=False),
)

# Append-only. Its key is the last word on which move has which number.
moves = Table(
    "moves",
    metadata,
    _of_table(primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("move", JSON, nullable=False),
    Column("made_at", Double, nullable=False),
    Column("stint", JSON(none_as_null=True)),  # who made it, unless the seat's last mover did
)

receipts = Table(
    "receipts",
    metadata,
    Column("key_hash", Text, primary_key=True),
    Column("body_hash", Text, nullable=False),
    Column("salt", Text, nullable=False),
    _of_table(primary_key=False),
    Column("created_at", Double, nullable=False, index=True),
)

# A record that was checked as it came. `length` counts its moves.
uploads = Table(
    "uploads",
    metadata,
    Column("id", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("length", Integer, nullable=False),
    Column("uploaded_at", Double, nullable=False),
    Column("record", Text, nullable=False),
)

# Of a table's game or of an upload, whose id is `replay`, and with which it is deleted.
reviews = Table(
    "reviews",
    metadata,
    Column("replay", Text, primary_key=True),
    Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), index=True),
    Column("upload_id", Text, ForeignKey("uploads.id", ondelete="CASCADE"), index=True),
    Column("version", Integer, nullable=False),
    Column("review", Text, nullable=False),
)

GAME_TABLES = (tables, seats, moves, receipts, uploads, reviews)

# The rest says which running processes do what, and is never backed up.
# A review that some process has in hand, for as long as it renews the row.
reviewing = Table(
    "reviewing",
    metadata,
    Column("replay", Text, primary_key=True),
    Column("progress", JSON, nullable=False),
    Column("expires_at", Double, nullable=False),
)

# From here on, only PostgreSQL needs them.
processes = Table(
    "processes",
    metadata,
    Column("id", Text, primary_key=True),
    Column("expires_at", Double, nullable=False),
)

# The one process that plays a table's bots and timers, for as long as that process's row lasts.
leases = Table(
    "leases",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("process", Text, nullable=False),
)

# The hashes of the tokens that each process has seen lately at a table.
attendance = Table(
    "attendance",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("process", Text, primary_key=True),
    Column("present", JSON, nullable=False),
)
