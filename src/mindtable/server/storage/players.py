"""The statements for players. Each runs inside a transaction that the store opens."""

import time
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import Connection, delete, exists, insert, select, update

from mindtable.server.errors import RefusedError
from mindtable.server.model import erasure
from mindtable.server.model.history import PuzzleProgress
from mindtable.server.model.stints import StoredStint
from mindtable.server.model.tokens import new_id
from mindtable.server.storage import clubs, queries
from mindtable.server.storage.schema import (
    members,
    moves,
    placings,
    players,
    ratings,
    results,
    reviews,
    seats,
    tables,
    visits,
)

LATEST_VISITS = 50
SEEN_SECONDS = 3600


class Rated(Struct):
    rating: int
    games: int


class Me(Struct):
    player: str
    name: str
    ratings: dict[str, Rated]
    tables: list[str]
    """Those at which they have a seat in a lobby or a running game."""
    clubs: list[clubs.Listed]
    puzzles: dict[str, PuzzleProgress]


def add(connection: Connection, name: str, key_hash: str) -> str:
    row = {"id": (player := new_id()), "key_hash": key_hash, "name": name, "puzzles": {}}
    connection.execute(insert(players), row | dict.fromkeys(["created_at", "seen_at"], time.time()))
    return player


def find(connection: Connection, key_hash: str) -> str | None:
    query = select(players.c.id, players.c.seen_at).where(players.c.key_hash == key_hash)
    row = connection.execute(query).first()
    if row and row.seen_at < time.time() - SEEN_SECONDS:
        change(connection, row.id, seen_at=time.time())
    return row.id if row else None


def change(connection: Connection, player: str, **values: object) -> None:
    connection.execute(update(players).where(players.c.id == player).values(values))


def describe(connection: Connection, player: str) -> Me:
    row = connection.execute(select(players).where(players.c.id == player)).first()
    if row is None:
        raise unknown_player()
    rated = connection.execute(select(ratings).where(ratings.c.player == player))
    latest = select(visits).where(visits.c.player == player).order_by(visits.c.came_at.desc())
    came = latest.limit(LATEST_VISITS).subquery()
    running = (
        select(tables.c.id)
        .join(came, came.c.table_id == tables.c.id)
        .where(tables.c.next.is_(None), ~exists().where(results.c.table_id == tables.c.id))
        .where(exists().where(seats.c.table_id == tables.c.id, seats.c.player == player))
        .order_by(came.c.came_at.desc())
    )
    return Me(
        player=player,
        name=row.name,
        ratings={it.game: Rated(round(it.points), it.games) for it in rated},
        tables=list(connection.scalars(running)),
        clubs=clubs.of_player(connection, player),
        puzzles=msgspec.convert(row.puzzles, dict[str, PuzzleProgress]),
    )


def unknown_player() -> RefusedError:
    return RefusedError(401, "unknown_player", "That key belongs to no player here.")


def visited(connection: Connection, player: str, most: int | None = None) -> list[str]:
    query = select(visits.c.table_id).where(visits.c.player == player).limit(most)
    return list(connection.scalars(query))


def erase_from(connection: Connection, player: str, table_id: str) -> bool:
    """Returns whether the table is gone, since nobody else was ever at it."""
    try:
        stored = queries.load(connection, table_id, 0, 0)
    except RefusedError:  # too damaged to edit, or to be of use to anyone
        stored = None
    if not (stored and (table := stored.table)) or erasure.is_only_theirs(table, player):
        connection.execute(delete(tables).where(tables.c.id == table_id))
        return True
    names = erasure.names_of(table, player)
    own = {(n, seat.arrival) for n, seat in table.people.items() if seat.player == player}
    names |= {it.stint.name for it in stored.stints if (it.stint.seat, it.arrival) in own}
    queries.save(
        connection, replace(erasure.without(table, player, names), revision=table.revision + 1)
    )
    for it in stored.stints:
        if it.stint.name in names:
            blank = StoredStint(replace(it.stint, name=erasure.NOBODY), it.arrival)
            move = (moves.c.table_id == table_id) & (moves.c.number == it.stint.move)
            connection.execute(update(moves).where(move).values(stint=blank))
    theirs = (placings.c.player == player) | placings.c.name.in_(names)
    nobody: dict[str, Any] = {"player": None, "name": erasure.NOBODY, "rating": None}
    connection.execute(
        update(placings).where(placings.c.table_id == table_id, theirs).values(nobody)
    )
    connection.execute(delete(reviews).where(reviews.c.table_id == table_id))
    connection.execute(
        delete(visits).where(visits.c.table_id == table_id, visits.c.player == player)
    )
    queries.notify(connection, "", [table_id])
    return False


def erase(connection: Connection, player: str) -> None:
    """Once no table has their name."""
    for club in connection.scalars(select(members.c.club).where(members.c.player == player)).all():
        clubs.leave(connection, club, player)
    connection.execute(delete(players).where(players.c.id == player))


def delete_unseen(connection: Connection, before: float, most: int) -> int:
    """Those whose tables have all been deleted."""
    unseen = players.c.seen_at < before, ~exists().where(visits.c.player == players.c.id)
    gone = connection.scalars(select(players.c.id).where(*unseen).limit(most)).all()
    for player in gone:
        erase(connection, player)
    return len(gone)
