"""The statements for clubs and their pages. Each runs inside a transaction that the store opens."""

import time
from typing import Any, NamedTuple

from msgspec import Struct
from sqlalchemy import Connection, Row, bindparam, func, insert, select, update

from mindtable.server.errors import RefusedError
from mindtable.server.model.history import Page, Standing, moment
from mindtable.server.model.names import look_alike
from mindtable.server.model.tokens import new_id
from mindtable.server.storage import members, queries, standings
from mindtable.server.storage import results as past
from mindtable.server.storage.schema import claims, clubs, places, results, seats, tables

OPEN_SECONDS = 6 * 3600
LINGER_SECONDS = 900
NEWS_SECONDS = 30 * 86400
MOST_OPEN = 12
KEPT_PAGES = 200

Club = Row[Any]

# Built once, since that takes longer than running them, and every open page asks.
_FIND = select(clubs).where(clubs.c.link == bindparam("link"))
_OPEN = (
    select(tables.c.id, tables.c.game, tables.c.opening.is_(None).label("lobby"), results.c.how)
    .outerjoin(results)
    .where(tables.c.club == bindparam("club"), tables.c.changed_at > bindparam("opened"))
    .where(tables.c.next.is_(None))
    .where(func.coalesce(results.c.ended_at, bindparam("now")) > bindparam("ended"))
    .order_by(tables.c.changed_at.desc())
    .limit(MOST_OPEN)
)
_PEOPLE = (
    select(seats.c.table_id, seats.c.name)
    .where(seats.c.table_id.in_(bindparam("ids", expanding=True)))
    .where(seats.c.bot.is_(None), ~seats.c.went_home)
    .order_by(seats.c.seat)
)


class OpenTable(Struct):
    table: str
    game: str
    status: str
    people: list[str]


class Season(Struct):
    number: int
    standings: list[Standing]
    games: Page


class Member(Struct):
    player: str
    name: str


class Claim(Struct):
    """Someone who says that they are the member called `name`."""

    player: str
    name: str


class Handover(Struct):
    name: str
    when: str


class ClubPage(Struct, kw_only=True):
    """Whoever has the link sees the name, and how they stand. The rest is for members."""

    link: str
    name: str
    namesakes: list[Member] = []
    """The members and guests whom they may be, by their name."""
    asked: str | None = None
    """The member whom they have said that they are."""
    asked_owner: bool = False
    """Whether that is the owner, who may then have no device left to answer with."""
    lost: str | None = None
    """The name on a place that was theirs, and that they may take back."""
    barred: bool = False
    you: str | None = None
    owner: str | None = None
    seasons: int = 0
    members: list[Member] = []
    handovers: list[Handover] = []
    """The places that have lately gone to another device."""
    claims: list[Claim] = []
    """For the owner, as is `removed`."""
    removed: list[Member] = []
    tables: list[OpenTable] = []
    season: Season | None = None


class _Kept(NamedTuple):
    revision: int
    places: list[members.Place]
    members: dict[str, Member]
    handovers: list[tuple[str, float]]
    season: Season


class Pages:
    """What a club's members all see is worked out once for each of its revisions."""

    def __init__(self) -> None:
        self._kept: dict[tuple[str, int], _Kept] = {}

    def _read(self, connection: Connection, club: Club, number: int) -> _Kept:
        if (kept := self._kept.get((club.id, number))) and kept.revision >= club.revision:
            return kept
        everyone = members.all_of(connection, club.id)
        handed = (
            select(places.c.name, claims.c.lost_at)
            .join_from(places, claims)
            .order_by(claims.c.lost_at)
        )
        handed = handed.where(places.c.club == club.id, claims.c.lost_at.is_not(None))
        games = past.of_club(connection, club.id, number, None)
        if len(self._kept) >= KEPT_PAGES:
            self._kept = {}
        kept = self._kept[club.id, number] = _Kept(
            club.revision,
            everyone,
            {it.player: Member(it.player, it.name) for it in everyone if it.status == "member"},
            [(it.name, it.lost_at) for it in connection.execute(handed)],
            Season(number, standings.of_season(connection, everyone, number), games),
        )
        return kept

    def page(
        self, connection: Connection, club: Club, player: str | None, season: int | None, name: str
    ) -> ClubPage:
        kept = self._read(connection, club, min(season or club.season, club.season))
        if player not in kept.members:
            return _welcome(connection, club, kept, player, name)
        since = time.time() - NEWS_SECONDS
        page = ClubPage(
            link=club.link,
            name=club.name,
            you=player,
            owner=club.owner,
            seasons=club.season,
            members=[*kept.members.values()],
            handovers=[Handover(whose, moment(at)) for whose, at in kept.handovers if at > since],
            tables=_open_tables(connection, club.id),
            season=kept.season,
        )
        if player == club.owner:
            names = {it.id: it.name for it in kept.places}
            asking = members.asked(connection, club.id)
            page.claims = [Claim(it.player, names[it.place]) for it in asking if it.place in names]
            page.removed = [
                Member(it.player, it.name)
                for it in kept.places
                if it.status == "removed" and it.player
            ]
        return page


def _welcome(
    connection: Connection, club: Club, kept: _Kept, player: str | None, name: str
) -> ClubPage:
    wanted = {it.place for it in members.asked(connection, club.id) if it.player == player}
    claimed = next((it for it in kept.places if it.id in wanted), None)
    lost, own = (
        find(connection, club.id, player) for find in (members.lost_place, members.place_of)
    )
    return ClubPage(
        link=club.link,
        name=club.name,
        namesakes=[
            Member(it.player, it.name)
            for it in kept.places
            if it.status in ("member", "guest") and it.player not in (None, player)
            if name and look_alike(name, it.name, loosely=True)
        ],
        asked=claimed.name if claimed else None,
        asked_owner=bool(claimed and claimed.player == club.owner),
        lost=lost.name if lost else None,
        barred=bool(own and own.status == "removed"),
    )


def add(connection: Connection, link: str, name: str, owner: str) -> None:
    """A repeated request has the same link, and changes nothing."""
    queries.lock_people(connection)
    if find(connection, link) is None:
        row = {"id": new_id(), "link": link, "name": name, "owner": owner, "season": 1}
        connection.execute(insert(clubs), row | {"revision": 0, "created_at": time.time()})
        members.join(connection, str(row["id"]), owner)


def find(connection: Connection, link: str) -> Club | None:
    return connection.execute(_FIND, {"link": link}).first()


def locked(connection: Connection, link: str) -> Club:
    """As it stands once nobody else can change it."""
    queries.lock_people(connection)
    if (club := find(connection, link)) is None:
        raise no_club()
    return club


def no_club() -> RefusedError:
    return RefusedError(404, "no_club", "There is no club at this link. It may have been replaced.")


def change(connection: Connection, club: str, **values: object) -> None:
    connection.execute(update(clubs).where(clubs.c.id == club).values(values))
    members.touch(connection, club)


def replace_link(connection: Connection, club: str, link: str) -> None:
    """The old link is what kept anyone in, so nobody need be kept out."""
    change(connection, club, link=link)
    barred = places.c.club == club, places.c.status == "removed"
    connection.execute(update(places).where(*barred).values(status="guest"))
    for claim in members.asked(connection, club):
        members.answer(connection, club, claim.player, agree=False)


def _open_tables(connection: Connection, club: str) -> list[OpenTable]:
    """With any whose game has only just ended, since a rematch may follow."""
    now = time.time()
    times = {"now": now, "opened": now - OPEN_SECONDS, "ended": now - LINGER_SECONDS}
    found = {
        it.id: OpenTable(
            it.id, it.game, "lobby" if it.lobby else "over" if it.how else "playing", []
        )
        for it in connection.execute(_OPEN, times | {"club": club})
    }
    for table, name in connection.execute(_PEOPLE, {"ids": [*found]}) if found else ():
        found[table].people.append(name)
    return [*found.values()]
