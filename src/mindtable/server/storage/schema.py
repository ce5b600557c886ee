"""The database's tables. A change here needs a migration in `migrations/versions`."""

from collections.abc import Iterator
from types import NoneType
from typing import Any, Literal, get_args, get_origin

from msgspec import Struct, structs
from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
)

from mindtable.server.model import table as model
from mindtable.server.model.places import Seat

_PLAIN: dict[object, Any] = {str: Text, Literal: Text, bool: Boolean, int: Integer, float: Double}

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "ix": "ix_%(table_name)s_%(column_0_name)s",
    }
)


def _parent(table: str) -> ForeignKey:
    return ForeignKey(f"{table}.id", ondelete="CASCADE")


def _of_table(*, primary_key: bool) -> Column[str]:
    return Column("table_id", Text, _parent("tables"), primary_key=primary_key, nullable=False)


def _fields(shape: type[Struct], *but: str) -> Iterator[Column[Any]]:
    """A column for each of its fields, since it is stored whole. What is not plain is JSON."""
    for field in structs.fields(shape):
        if field.name not in but:
            nullable = NoneType in get_args(field.type)
            kind = get_args(field.type)[0] if nullable else field.type
            stored = _PLAIN.get(get_origin(kind) or kind) or JSON(none_as_null=nullable)
            yield Column(field.name, stored, nullable=nullable)


tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    *_fields(model.Table, "id", "seats"),
    Column("players", Integer, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("changed_at", Double, nullable=False),
    Index("ix_tables_replay", "replay", unique=True),
    Index("ix_tables_due_at", "due_at"),
    Index("ix_tables_club", "club", "changed_at"),
)

seats = Table(
    "seats",
    metadata,
    _of_table(primary_key=True),
    Column("seat", Integer, primary_key=True),
    *_fields(Seat),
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

# Of a table's game or of an upload, whose own id is `replay`, and with which it is deleted.
reviews = Table(
    "reviews",
    metadata,
    Column("replay", Text, primary_key=True),
    Column("table_id", Text, _parent("tables"), index=True),
    Column("upload_id", Text, _parent("uploads"), index=True),
    Column("version", Integer, nullable=False),
    Column("review", Text, nullable=False),
)

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("key_hash", Text, nullable=False, index=True, unique=True),
    Column("name", Text, nullable=False),
    Column("puzzles", JSON, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("seen_at", Double, nullable=False),
    Column("has_phrase", Boolean, nullable=False),
    Column("retired", Boolean, nullable=False),  # see retiring.py
    Column("heir", Text),
    Column("face", Text),
)

devices = Table(
    "devices",
    metadata,
    Column("id", Text, primary_key=True),
    Column("player", Text, _parent("players"), nullable=False, index=True),
    Column("secret_hash", Text, nullable=False, index=True, unique=True),
    Column("label", Text, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("seen_at", Double, nullable=False),
)

# It has one row.
site = Table(
    "site", metadata, Column("id", Text, primary_key=True), Column("secret", Text, nullable=False)
)


def _of_player(*, index: bool = False) -> Column[str]:
    return Column("player", Text, _parent("players"), primary_key=True, index=index)


ratings = Table(
    "ratings",
    metadata,
    _of_player(),
    Column("game", Text, primary_key=True),
    Column("points", Double, nullable=False),
    Column("doubt", Double, nullable=False),
    Column("games", Integer, nullable=False),
)

# Every table that may hold a player's name.
visits = Table(
    "visits",
    metadata,
    _of_table(primary_key=True),
    Column("player", Text, primary_key=True),
    Column("came_at", Double, nullable=False),
    Index("ix_visits_player", "player", "came_at"),
)

# Its key is the last word on how a game ended.
results = Table(
    "results",
    metadata,
    _of_table(primary_key=True),
    Column("game", Text, nullable=False),
    Column("ended_at", Double, nullable=False),
    Column("how", Text, nullable=False),
    Column("unrated", Text),
    Column("club", Text),
    Column("season", Integer),
    Index("ix_results_club", "club", "season", "ended_at"),
)

# One for each seat, numbered as the seats are; then any who were dealt one and did not stay.
placings = Table(
    "placings",
    metadata,
    _of_table(primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("seat", Integer, nullable=False),
    Column("side", Integer, nullable=False),
    Column("name", Text, nullable=False),
    Column("bot", Text),
    Column("player", Text),
    Column("result", Text, nullable=False),
    Column("against", Text),
    Column("left_early", Boolean, nullable=False),
    Column("repeated", Boolean, nullable=False),  # its player has another in this game
    Column("points", Double),  # with `doubt`, the rating that the seat counted at
    Column("doubt", Double),
    Column("score", Double),  # what it came to for its player's rating; else `unrated` says why not
    Column("unrated", Text),
    Column("rating", Integer),
    Column("change", Integer),
    Column("accuracy", Double),
    Column("ended_at", Double, nullable=False),
    Index("ix_placings_player", "player", "ended_at"),
)

# Tables from before results were kept, which may hold a finished game.
backlog = Table("backlog", metadata, _of_table(primary_key=True))

clubs = Table(
    "clubs",
    metadata,
    Column("id", Text, primary_key=True),
    Column("link", Text, nullable=False, index=True, unique=True),
    Column("name", Text, nullable=False),
    Column("owner", Text, nullable=False),
    Column("season", Integer, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("created_at", Double, nullable=False),
)

places = Table(
    "places",
    metadata,
    Column("id", Text, primary_key=True),
    Column("club", Text, _parent("clubs"), nullable=False, index=True),
    Column("player", Text, index=True),
    Column("name", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("joined_at", Double, nullable=False),
)

# A player who asks for a place; or, with `lost_at`, one who had it and may take it back.
claims = Table(
    "claims",
    metadata,
    Column("place", Text, _parent("places"), primary_key=True),
    _of_player(index=True),
    Column("asked_at", Double, nullable=False),
    Column("lost_at", Double),
)

# What standings are made of. They outlast their tables.
scores = Table(
    "scores",
    metadata,
    Column("place", Text, _parent("places"), primary_key=True),
    Column("table_id", Text, primary_key=True, index=True),
    Column("player", Text, index=True),
    Column("season", Integer, nullable=False),
    Column("game", Text, nullable=False),
    Column("side", Integer, nullable=False),
    Column("result", Text, nullable=False),
    Index("ix_scores_place", "place", "season", "game", "result"),
)

# Each works once: to become a player, or to take the seat called `name`, or a place.
codes = Table(
    "codes",
    metadata,
    Column("code_hash", Text, primary_key=True),
    Column("player", Text, _parent("players")),
    Column("table_id", Text, _parent("tables")),
    Column("name", Text),
    Column("place", Text, _parent("places")),
    Column("expires_at", Double, nullable=False),
)

card_sets = Table(
    "card_sets",
    metadata,
    Column("id", Text, primary_key=True),
    Column("player", Text, _parent("players"), nullable=False, index=True),
    Column("game", Text, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("link", Text, index=True, unique=True),
    Column("changed_at", Double, nullable=False),
    Column("draft", Text, nullable=False),
)

playtests = Table(
    "playtests",
    metadata,
    Column("set_id", Text, _parent("card_sets"), primary_key=True),
    Column("revision", Integer, nullable=False),
    Column("state", JSON, nullable=False),
)

pictures = Table(
    "pictures",
    metadata,
    Column("id", Text, primary_key=True),
    Column("player", Text, _parent("players"), nullable=False, index=True),
    Column("size", Integer, nullable=False),
    Column("used_at", Double, nullable=False),  # when it last came onto a card, or left one
)

# Apart, since SQLite writes a whole row again to change any of it.
picture_files = Table(
    "picture_files",
    metadata,
    Column("picture", Text, _parent("pictures"), primary_key=True),
    Column("data", LargeBinary, nullable=False),
)


def _uses(name: str, holder: str) -> Table:
    return Table(
        name,
        metadata,
        Column("holder", Text, _parent(holder), primary_key=True),
        Column("picture", Text, _parent("pictures"), primary_key=True, index=True),
    )


set_pictures = _uses("set_pictures", "card_sets")
table_pictures = _uses("table_pictures", "tables")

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

# The players, and the hashes of the tokens, that each process has seen lately at a table.
attendance = Table(
    "attendance",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("process", Text, primary_key=True),
    Column("present", JSON, nullable=False),
)
