"""The statements for players. Each runs inside a transaction that the store opens."""

import secrets
import time
from typing import Any

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, Row, exists, insert, select, update

from mindtable.server.errors import RefusedError
from mindtable.server.model.history import PuzzleProgress
from mindtable.server.model.tokens import new_id
from mindtable.server.storage import members, queries
from mindtable.server.storage.devices import SEEN_SECONDS
from mindtable.server.storage.schema import (
    placings,
    players,
    ratings,
    results,
    seats,
    tables,
    visits,
)

LATEST_VISITS = 50
EVENING_SECONDS = 6 * 3600

Puzzles = dict[str, PuzzleProgress]


class Rated(Struct):
    rating: int
    games: int


class Me(Struct):
    player: str
    name: str
    face: str | None
    """Null until they pick one."""
    ratings: dict[str, Rated]
    tables: list[str]
    """Those at which they have a seat in a lobby or a running game."""
    evenings: list[str]
    """Those of the last hours at which others may start a game."""
    clubs: list[members.Listed]
    puzzles: Puzzles
    has_phrase: bool
    """Whether they have ever been shown one."""
    has_played: bool


def add(connection: Connection, name: str, key_hash: str | None = None) -> str:
    """With no key, they get one that nobody knows, until they ask for a phrase."""
    row = {"id": (player := new_id()), "name": name, "puzzles": {}, "retired": False}
    key = {"key_hash": key_hash or secrets.token_hex(32), "has_phrase": key_hash is not None}
    times = dict.fromkeys(["created_at", "seen_at"], time.time())
    connection.execute(insert(players), row | key | times)
    return player


def find(connection: Connection, key_hash: str) -> str | None:
    query = select(players.c.id, players.c.seen_at).where(players.c.key_hash == key_hash)
    row = connection.execute(query).first()
    if row and row.seen_at < time.time() - SEEN_SECONDS:
        change(connection, row.id, seen_at=time.time())
    return row.id if row else None


def read(connection: Connection, player: str) -> Row[Any]:
    query = select(players).where(players.c.id == player, ~players.c.retired)
    if (row := connection.execute(query).first()) is None:
        raise unknown_player()
    return row


def change(connection: Connection, player: str, **values: object) -> None:
    connection.execute(update(players).where(players.c.id == player).values(values))


def rename(connection: Connection, player: str, name: str) -> None:
    queries.lock_people(connection)
    if read(connection, player).name != name:
        change(connection, player, name=name)
        members.rename(connection, player, name)


def add_puzzles(connection: Connection, player: str, more: Puzzles) -> None:
    queries.lock_people(connection)
    known = msgspec.convert(read(connection, player).puzzles, Puzzles)
    for game, progress in more.items():
        known[game] = known[game].joined(progress) if game in known else progress
    change(connection, player, puzzles=known)


def describe(connection: Connection, player: str) -> Me:
    row = read(connection, player)
    rated = connection.execute(select(ratings).where(ratings.c.player == player)).all()
    running, evenings = current_tables(connection, player)
    return Me(
        player=player,
        name=row.name,
        face=row.face,
        ratings={it.game: Rated(round(it.points), it.games) for it in rated},
        tables=running,
        evenings=evenings,
        clubs=members.of_player(connection, player),
        puzzles=msgspec.convert(row.puzzles, Puzzles),
        has_phrase=row.has_phrase,
        has_played=bool(connection.scalar(select(exists().where(placings.c.player == player)))),
    )


def current_tables(
    connection: Connection, player: str, most: int | None = LATEST_VISITS
) -> tuple[list[str], list[str]]:
    """`Me.tables` and `Me.evenings`, among their latest visits."""
    latest = select(visits).where(visits.c.player == player).order_by(visits.c.came_at.desc())
    if most:  # a designer's trials would soon crowd out their games
        latest = latest.join(tables).where(tables.c.trial.is_(None))
    came, here = latest.limit(most).subquery(), seats.c.table_id == tables.c.id
    seated = exists().where(here, seats.c.player == player)
    others = exists().where(here, seats.c.bot.is_(None), seats.c.player.is_distinct_from(player))
    # A table that only names them, as one that took up their game does, has no time of coming.
    with_company = others & ((came.c.came_at > 0) | seated)
    unfinished = ~exists().where(results.c.table_id == tables.c.id)
    query = (
        select(tables.c.id, tables.c.changed_at, seated & unfinished, with_company)
        .join(came, came.c.table_id == tables.c.id)
        .where(tables.c.next.is_(None))
        .order_by(came.c.came_at.desc())
    )
    rows, since = connection.execute(query).all(), time.time() - EVENING_SECONDS
    return (
        [table for table, _, running, _ in rows if running],
        [table for table, changed_at, _, company in rows if company and changed_at > since],
    )


def unfinished_tables(connection: Connection, player: str) -> list[str]:
    """With any at which they no longer sit, and whose game may still change their rating."""
    ended = exists().where(results.c.table_id == tables.c.id)
    query = select(tables.c.id).join_from(visits, tables).where(visits.c.player == player)
    return list(connection.scalars(query.where(tables.c.next.is_(None), ~ended)))


def unknown_player() -> RefusedError:
    return RefusedError(401, "unknown_player", "That key belongs to no player here.")


def visited(connection: Connection, player: str, most: int | None = None) -> list[str]:
    query = select(visits.c.table_id).where(visits.c.player == player).limit(most)
    return list(connection.scalars(query))


def words_at(connection: Connection, player: str, table_id: str) -> list[tuple[int, str]] | None:
    """Their lines of chat, by number; None if they never had a place there."""
    table = queries.table_or_none(connection, table_id)
    if table is None or not (names := {it.name for it in table.everyone if it.player == player}):
        return None
    names -= {it.name for it in table.everyone if it.player != player}
    return [
        (line.number, line.text)
        for line in table.talk
        if line.name and (line.players["name"] == player if line.players else line.name in names)
    ]
