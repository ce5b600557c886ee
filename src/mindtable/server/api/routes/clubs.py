"""Clubs: a name and one lasting link, with open tables, past nights and standings."""

from fastapi import APIRouter, Request, Response
from msgspec import UNSET
from sqlalchemy import Connection

from mindtable.core.errors import MalformedError
from mindtable.server.api.identity import HEADER, club_at, player_if_any, player_of
from mindtable.server.api.messages import ClubChange, ClubLink, Name
from mindtable.server.api.openapi import described
from mindtable.server.api.requests import Body, Key, address_of, read_count, registry_of, reply
from mindtable.server.errors import RefusedError, wrong_moment
from mindtable.server.model.history import Page, as_csv
from mindtable.server.model.keys import new_link
from mindtable.server.model.names import clean_name
from mindtable.server.storage import clubs, results
from mindtable.server.storage.clubs import ClubPage

router = APIRouter(prefix="/api/clubs")


async def _page(request: Request, link: str, season: str) -> tuple[clubs.Club, ClubPage]:
    club, player = await club_at(request, link), await player_if_any(request)
    number = read_count(season, "season") if season else None
    store = registry_of(request).store
    return club, await store.transact(lambda c: clubs.page(c, club, player, number))


def _season(page: ClubPage) -> clubs.Season:
    if page.season is None:
        raise clubs.not_member()
    return page.season


@router.post("", **described(Name, ClubLink, player=True))
async def create(request: Request, key: Key = None) -> Response:
    """Found a club, as its owner."""
    registry, player = registry_of(request), await player_of(request)
    name = clean_name((await Body.of(request)).read(Name).name)
    registry.limiter.players.spend(address_of(request.scope))
    link = new_link(request.headers[HEADER], key)
    await registry.store.transact(lambda c: clubs.add(c, link, name, player))
    return reply(ClubLink(link))


@router.get("/{link}", **described(gives=ClubPage, player=True))
async def look(request: Request, link: str, season: str = "") -> Response:
    """The club, in its latest season or another. Anyone else with the link gets only its name."""
    return reply((await _page(request, link, season))[1])


@router.get("/{link}/games", **described(gives=Page, player=True))
async def games(request: Request, link: str, season: str = "", before: str = "") -> Response:
    """A season's games, newest first, in pages."""
    club, page = await _page(request, link, season)
    number, store = _season(page).number, registry_of(request).store
    return reply(await store.transact(lambda c: results.of_club(c, club.id, number, before)))


@router.get("/{link}/standings.csv", **described(player=True))
async def standings(request: Request, link: str, season: str = "") -> Response:
    """A season's standings, for a spreadsheet."""
    shown = _season((await _page(request, link, season))[1])
    headers = {"Content-Disposition": f'attachment; filename="season-{shown.number}.csv"'}
    return Response(as_csv(shown.standings), headers=headers, media_type="text/csv")


@router.post("/{link}/join", **described(gives=ClubLink, player=True))
async def join(request: Request, link: str) -> Response:
    """Become a member."""
    club, player = await club_at(request, link), await player_of(request)
    await registry_of(request).store.transact(lambda c: clubs.join(c, club.id, player))
    return reply(ClubLink(link))


@router.post("/{link}/leave", **described(gives=ClubLink, player=True))
async def leave(request: Request, link: str) -> Response:
    """Stop being a member. An owner's club goes to its longest-standing one."""
    club, player = await club_at(request, link), await player_of(request)

    def work(connection: Connection) -> None:
        if player in clubs.roll(connection, club.id):
            clubs.leave(connection, club.id, player)

    await registry_of(request).store.transact(work)
    return reply(ClubLink(link))


@router.post("/{link}/settings", **described(ClubChange, ClubLink, player=True))
async def settings(request: Request, link: str, key: Key = None) -> Response:
    """The owner renames it, hands it on, removes a member, starts a season or replaces its link."""
    club, player = await club_at(request, link), await player_of(request)
    if player != club.owner:
        raise RefusedError(403, "not_owner", "Only the club's owner can do that.")
    wish = (await Body.of(request)).read(ClubChange)
    new = new_link(request.headers[HEADER] + link, key) if wish.new_link else link

    def work(connection: Connection) -> None:
        members = clubs.roll(connection, club.id)
        if wish.name is not UNSET:
            clubs.change(connection, club.id, name=clean_name(wish.name))
        if wish.owner is not UNSET:
            if wish.owner not in members:
                raise wrong_moment("no_person", "The club has no such member.")
            clubs.change(connection, club.id, owner=wish.owner)
        if wish.remove in members:
            if wish.remove in (player, wish.owner):
                raise wrong_moment("is_host", "The owner cannot be removed, but may leave.")
            clubs.remove(connection, club.id, str(wish.remove))
        if wish.season is not UNSET:
            if wish.season not in (club.season, club.season + 1):
                raise MalformedError(f"the next season is number {club.season + 1}")
            clubs.change(connection, club.id, season=wish.season)
        if wish.new_link:
            clubs.replace_link(connection, club.id, new)

    await registry_of(request).store.transact(work)
    return reply(ClubLink(new))
