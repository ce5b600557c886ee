"""Clubs: a name and one lasting link, with open tables, past nights and standings."""

from collections.abc import Callable

from fastapi import APIRouter, Request, Response
from msgspec import UNSET
from sqlalchemy import Connection

from mindtable.core.errors import MalformedError
from mindtable.games import rulebook
from mindtable.server.api.identity import club_at, guess, player_if_any, player_of, site_of
from mindtable.server.api.messages import ClubAnswer, ClubChange, ClubJoin, ClubLink, Name, Retake
from mindtable.server.api.openapi import described
from mindtable.server.api.requests import Body, Key, address_of, read_count, registry_of, reply
from mindtable.server.errors import RefusedError, wrong_moment
from mindtable.server.model.history import Meeting, Page, as_csv
from mindtable.server.model.keys import new_link
from mindtable.server.model.names import clean_name
from mindtable.server.model.tokens import is_id
from mindtable.server.storage import clubs, devices, members, results, standings
from mindtable.server.storage.clubs import Club, ClubPage

router = APIRouter(prefix="/api/clubs")


async def _page(request: Request, link: str, season: str, name: str = "") -> tuple[Club, ClubPage]:
    player, number = await player_if_any(request), read_count(season, "season") if season else None
    pages: clubs.Pages = request.app.state.club_pages
    name = name and clean_name(name)

    def work(connection: Connection) -> tuple[Club, ClubPage] | None:
        """In one transaction, since every open page keeps asking."""
        club = clubs.find(connection, _known(link))
        return (club, pages.page(connection, club, player, number, name)) if club else None

    if found := await guess(request, work):
        return found
    raise clubs.no_club()


def _season(page: ClubPage) -> clubs.Season:
    if page.season is None:
        raise members.not_member()
    return page.season


async def _change(
    request: Request, link: str, work: Callable[[Connection, Club, str], str | None]
) -> Response:
    """`work` gets the club and the player, and may return a new link."""
    await club_at(request, link)
    player, store = await player_of(request), registry_of(request).store
    return reply(
        ClubLink(await store.transact(lambda c: work(c, clubs.locked(c, link), player) or link))
    )


def _require_owner(club: Club, player: str) -> None:
    if player != club.owner:
        raise RefusedError(403, "not_owner", "Only the club's owner can do that.")


def _known(text: str) -> str:
    """Nothing has an id of another form, and the database may refuse to look for one."""
    return text if is_id(text) else ""


@router.post("", **described(Name, ClubLink, player=True))
async def create(request: Request, key: Key = None) -> Response:
    """Found a club, as its owner."""
    registry, player = registry_of(request), await player_of(request)
    name = clean_name((await Body.of(request)).read(Name).name)
    registry.limiter.players.spend(address_of(request.scope))
    link = new_link(site_of(request).secret + player, key)
    await registry.store.transact(lambda c: clubs.add(c, link, name, player))
    return reply(ClubLink(link))


@router.get("/{link}", **described(gives=ClubPage, player=True))
async def look(request: Request, link: str, season: str = "", name: str = "") -> Response:
    """The club, in its latest season or another. Anyone else gets its name, and any `namesakes`."""
    return reply((await _page(request, link, season, name))[1])


@router.get("/{link}/games", **described(gives=Page, player=True))
async def games(request: Request, link: str, season: str = "", before: str = "") -> Response:
    """A season's games, newest first, in pages."""
    club, page = await _page(request, link, season)
    number, store = _season(page).number, registry_of(request).store
    return reply(await store.transact(lambda c: results.of_club(c, club.id, number, before)))


@router.get("/{link}/meetings", **described(gives=list[Meeting], player=True))
async def meetings(
    request: Request, link: str, place: str = "", season: str = "", game: str = ""
) -> Response:
    """The results of one `place` in a season's standings with each other, at one game or at all."""
    shown = _season((await _page(request, link, season))[1])
    game, store = game and rulebook(game).name, registry_of(request).store
    if all(it.place != place for it in shown.standings):
        raise wrong_moment("no_person", "That season's standings have no such place.")
    return reply(await store.transact(lambda c: standings.meetings(c, place, shown.number, game)))


@router.get("/{link}/standings.csv", **described(player=True))
async def standings_file(request: Request, link: str, season: str = "") -> Response:
    """A season's standings, for a spreadsheet."""
    shown = _season((await _page(request, link, season))[1])
    headers = {"Content-Disposition": f'attachment; filename="season-{shown.number}.csv"'}
    return Response(as_csv(shown.standings), headers=headers, media_type="text/csv")


@router.post("/{link}/join", **described(ClubJoin, ClubLink, player=True))
async def join(request: Request, link: str) -> Response:
    """Become a member; or ask the owner for the place of the `member` whom you say you are."""
    body = await Body.of(request)

    def work(connection: Connection, club: Club, player: str) -> None:
        if (wanted := body.read(ClubJoin).member) is None:
            return members.join(connection, club.id, player)
        return members.ask(connection, club.id, player, _known(wanted))

    return await _change(request, link, work)


@router.post("/{link}/admit", **described(ClubAnswer, ClubLink, player=True))
async def admit(request: Request, link: str) -> Response:
    """The owner gives someone the place that they asked for, or refuses."""
    body = await Body.of(request)

    def work(connection: Connection, club: Club, player: str) -> None:
        _require_owner(club, player)
        wish = body.read(ClubAnswer)
        members.answer(connection, club.id, wish.player, wish.agree)

    return await _change(request, link, work)


@router.post("/{link}/retake", **described(Retake, ClubLink, player=True))
async def retake(request: Request, link: str) -> Response:
    """Take back a place that was handed over from you; or take the one that a `code` is for."""
    typed = (await Body.of(request)).read(Retake).code
    if typed is not None and not await guess(request, lambda c: devices.find_code(c, typed)):
        raise devices.no_code()

    def work(connection: Connection, club: Club, player: str) -> None:
        if typed is None:
            return members.retake(connection, club.id, player)
        code = devices.find_code(connection, typed)
        if (
            not (code and code.place)
            or (place := members.find(connection, code.place)).club != club.id
        ):
            raise devices.no_code()
        devices.spend_code(connection, code.code_hash)
        return members.hand_over(connection, place, player)

    return await _change(request, link, work)


@router.post("/{link}/leave", **described(gives=ClubLink, player=True))
async def leave(request: Request, link: str) -> Response:
    """Stop being a member, or asking to be. An owner's club goes to its longest-standing one."""
    return await _change(request, link, lambda c, club, player: members.leave(c, club.id, player))


@router.post("/{link}/settings", **described(ClubChange, ClubLink, player=True))
async def settings(request: Request, link: str, key: Key = None) -> Response:
    """The owner changes its name, owner, members, season or link."""
    body, secret = await Body.of(request), site_of(request).secret

    def work(connection: Connection, club: Club, player: str) -> str | None:
        _require_owner(club, player)
        wish = body.read(ClubChange)
        if wish.name is not UNSET:
            clubs.change(connection, club.id, name=clean_name(wish.name))
        if wish.owner is not UNSET:
            if not members.member(connection, club.id, _known(wish.owner)):
                raise wrong_moment("no_person", "The club has no such member.")
            clubs.change(connection, club.id, owner=wish.owner)
        if wish.remove and (place := members.member(connection, club.id, _known(wish.remove))):
            if wish.remove in (player, wish.owner):
                raise wrong_moment("is_host", "The owner cannot be removed, but may leave.")
            members.change(connection, place, status="removed")
        if wish.restore is not UNSET:
            members.restore(connection, club.id, _known(wish.restore))
        if wish.season is not UNSET:
            if wish.season not in (club.season, club.season + 1):
                raise MalformedError(f"the next season is number {club.season + 1}")
            clubs.change(connection, club.id, season=wish.season)
        if not wish.new_link:
            return None
        clubs.replace_link(connection, club.id, new := new_link(secret + link, key))
        return new

    return await _change(request, link, work)
