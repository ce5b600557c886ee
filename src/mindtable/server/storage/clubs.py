"""The statements for clubs. Each runs inside a transaction that the store opens."""

import time
from collections import defaultdict
from typing import Any

from msgspec import Struct
from sqlalchemy import Connection, Row, delete, func, insert, or_, select, update

from mindtable.server.errors import RefusedError, wrong_moment
from mindtable.server.limits import MAX_CLUBS, MAX_MEMBERS, MAX_SEASON_GAMES
from mindtable.server.model.history import Page, Standing, standings
from mindtable.server.model.tokens import new_id
from mindtable.server.storage import results as past
from mindtable.server.storage.queries import put
from mindtable.server.storage.schema import (
    clubs,
    members,
    placings,
    players,
    results,
    seats,
    tables,
)

OPEN_SECONDS = 6 * 3600
LINGER_SECONDS = 900
MOST_OPEN = 12

Club = Row[Any]


class Listed(Struct):
    link: str
    name: str


class OpenTable(Struct):
    table: str
    game: str
    status: str
    people: list[str]


class Season(Struct):
    number: int
    standings: list[Standing]
    games: Page


class ClubPage(Struct, kw_only=True):
    """Whoever has the link sees the name. The rest is for members."""

    link: str
    name: str
    you: str | None = None
    owner: str | None = None
    seasons: int = 0
    tables: list[OpenTable] = []
    season: Season | None = None


def add(connection: Connection, link: str, name: str, owner: str) -> None:
    """A repeated request has the same link, and changes nothing."""
    if find(connection, link) is None:
        row = {"id": new_id(), "link": link, "name": name, "owner": owner, "season": 1}
        connection.execute(insert(clubs), row | {"created_at": time.time()})
        join(connection, str(row["id"]), owner)


def find(connection: Connection, link: str) -> Club | None:
    return connection.execute(select(clubs).where(clubs.c.link == link)).first()


def change(connection: Connection, club: str, **values: object) -> None:
    connection.execute(update(clubs).where(clubs.c.id == club).values(values))


def of_player(connection: Connection, player: str) -> list[Listed]:
    query = select(clubs.c.link, clubs.c.name).join(members).order_by(members.c.joined_at)
    rows = connection.execute(query.where(members.c.player == player, ~members.c.removed))
    return [Listed(*row) for row in rows]


def roll(connection: Connection, club: str) -> dict[str, str]:
    """The members' names, longest-standing first."""
    query = select(players.c.id, players.c.name).join(members).order_by(members.c.joined_at)
    rows = connection.execute(query.where(members.c.club == club, ~members.c.removed))
    return {row.id: row.name for row in rows}


def require_member(connection: Connection, club: str, player: str | None) -> None:
    if player not in roll(connection, club):
        raise not_member()


def not_member() -> RefusedError:
    return RefusedError(403, "not_member", "That is for the club's members.")


def join(connection: Connection, club: str, player: str) -> None:
    own = (members.c.club == club) & (members.c.player == player)
    removed = connection.scalar(select(members.c.removed).where(own))
    if removed:
        raise RefusedError(403, "removed", "The club's owner has removed you.")
    if removed is not None:
        return
    if len(roll(connection, club)) >= MAX_MEMBERS:
        raise wrong_moment("full", f"A club can have {MAX_MEMBERS} members.")
    if len(of_player(connection, player)) >= MAX_CLUBS:
        raise wrong_moment("full", f"A player can be in {MAX_CLUBS} clubs.")
    put(connection, members, club=club, player=player, removed=False, joined_at=time.time())


def remove(connection: Connection, club: str, player: str) -> None:
    own = (members.c.club == club) & (members.c.player == player)
    connection.execute(update(members).where(own).values(removed=True))


def replace_link(connection: Connection, club: str, link: str) -> None:
    """The old link is what kept anyone in, so nobody need be kept out."""
    change(connection, club, link=link)
    connection.execute(delete(members).where(members.c.club == club, members.c.removed))


def leave(connection: Connection, club: str, player: str) -> None:
    """An owner's club goes to the longest-standing member. With none, it is no more."""
    connection.execute(delete(members).where(members.c.club == club, members.c.player == player))
    if heir := next(iter(roll(connection, club)), None):
        theirs = (clubs.c.id == club) & (clubs.c.owner == player)
        connection.execute(update(clubs).where(theirs).values(owner=heir))
    else:
        connection.execute(delete(clubs).where(clubs.c.id == club))


def page(connection: Connection, club: Club, player: str | None, season: int | None) -> ClubPage:
    names = roll(connection, club.id)
    if player not in names:
        return ClubPage(link=club.link, name=club.name)
    number = min(season or club.season, club.season)
    table = standings(names, _placings(connection, club.id, number))
    return ClubPage(
        link=club.link,
        name=club.name,
        you=player,
        owner=club.owner,
        seasons=club.season,
        tables=_open_tables(connection, club.id),
        season=Season(number, table, past.of_club(connection, club.id, number, None)),
    )


def _placings(connection: Connection, club: str, season: int) -> list[list[tuple[str, int, str]]]:
    counts = or_(results.c.unrated.is_(None), results.c.unrated != "practice")
    latest = (
        select(results.c.table_id)
        .where(results.c.club == club, results.c.season == season, counts)
        .order_by(results.c.ended_at.desc())
        .limit(MAX_SEASON_GAMES)
    )
    query = select(placings.c.table_id, placings.c.player, placings.c.side, placings.c.result)
    games = defaultdict(list)
    for table_id, player, side, result in connection.execute(
        query.where(placings.c.table_id.in_(latest))
    ):
        if player and result != "called-off":
            games[table_id].append((player, side, result))
    return [game for game in games.values() if len(game) > 1]  # wins over bots alone are cheap


def _open_tables(connection: Connection, club: str) -> list[OpenTable]:
    """With any whose game has only just ended, since a rematch may follow."""
    now = time.time()
    query = (
        select(tables.c.id, tables.c.game, tables.c.opening.is_(None).label("lobby"), results.c.how)
        .outerjoin(results)
        .where(tables.c.club == club, tables.c.changed_at > now - OPEN_SECONDS)
        .where(
            tables.c.next.is_(None), func.coalesce(results.c.ended_at, now) > now - LINGER_SECONDS
        )
        .order_by(tables.c.changed_at.desc())
        .limit(MOST_OPEN)
    )
    people = select(seats.c.name).where(seats.c.bot.is_(None)).order_by(seats.c.seat)
    return [
        OpenTable(
            row.id,
            row.game,
            "lobby" if row.lobby else "over" if row.how else "playing",
            list(connection.scalars(people.where(seats.c.table_id == row.id))),
        )
        for row in connection.execute(query).all()
    ]
