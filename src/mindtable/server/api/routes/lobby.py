"""Arranging a table before the deal, and the rematch that opens the next."""

from collections.abc import Callable

from fastapi import APIRouter, Request, Response
from msgspec import UNSET
from msgspec.structs import replace

from mindtable.core.parts import STAND_IN
from mindtable.server.api.calls import Call
from mindtable.server.api.messages import (
    Done,
    NextTable,
    PlaceBot,
    Rematch,
    Settings,
    Sit,
    Start,
    Swap,
)
from mindtable.server.api.openapi import described
from mindtable.server.api.requests import address_of, registry_of, reply
from mindtable.server.live.table import Sequel
from mindtable.server.model import hosting, lobby, play
from mindtable.server.model.ratings import Rating
from mindtable.server.model.table import Table
from mindtable.server.storage import ratings

router = APIRouter(prefix="/api/tables/{table}")


def _outside(request: Request) -> lobby.Outside:
    return registry_of(request).config.outside_bots


async def _arrange(
    request: Request, table_id: str, edit: Callable[[Table, Call], Table], *, host: bool = True
) -> Response:
    call = await Call.of(request, table_id, seated=True)

    def in_lobby(table: Table) -> Table:
        table.require_lobby()
        return edit(table, call)

    return await call.change(in_lobby, host=host)


@router.post("/start", **described(Start, Done, token=True))
async def start(request: Request, table: str) -> Response:
    """The host fills the empty seats with bots, and deals."""

    def edit(table: Table, call: Call) -> Table:
        return lobby.deal(table, call.body.read(Start).bots, _outside(request), call.present)

    return await _arrange(request, table, edit)


@router.post("/sit", **described(Sit, Done, token=True))
async def sit(request: Request, table: str) -> Response:
    """Move to a free seat, or change places with a bot."""

    def edit(table: Table, call: Call) -> Table:
        return lobby.sit(table, table.person(call.caller)[0], call.body.read(Sit).seat)

    return await _arrange(request, table, edit, host=False)


@router.post("/swap", **described(Swap, Done, token=True))
async def swap(request: Request, table: str) -> Response:
    """The host exchanges whoever is in two seats."""
    return await _arrange(
        request, table, lambda t, call: lobby.swap(t, *call.body.read(Swap).seats)
    )


@router.post("/shuffle", **described(gives=Done, token=True))
async def shuffle(request: Request, table: str) -> Response:
    """The host shuffles the seats, and so the teams."""
    return await _arrange(request, table, lambda table, _: lobby.shuffle(table))


@router.post("/even", **described(gives=Done, token=True))
async def even(request: Request, table: str) -> Response:
    """The host makes the teams as even as their ratings allow. A free seat counts as `regular`."""
    call = await Call.of(request, table, seated=True)
    store, now = registry_of(request).store, call.live.table
    known = await store.transact(lambda c: ratings.of(c, now.game, now.players))

    def edit(table: Table) -> Table:
        table.require_lobby()
        anchors, new = table.book.bots.ratings, Rating()
        points = [
            known.get(seat.player or "", new).points
            if seat and not seat.bot
            else anchors.get((seat and seat.bot) or STAND_IN, new.points)
            for seat in table.seats
        ]
        return lobby.even_teams(table, points)

    return await call.change(edit, host=True)


@router.post("/bots", **described(PlaceBot, Done, token=True))
async def place_bot(request: Request, table: str) -> Response:
    """The host puts a bot in a seat, or takes it out."""

    def edit(table: Table, call: Call) -> Table:
        wish = call.body.read(PlaceBot)
        return lobby.place_bot(table, wish.seat, wish.level, _outside(request))

    return await _arrange(request, table, edit)


@router.post("/settings", **described(Settings, Done, token=True))
async def settings(request: Request, table: str) -> Response:
    """The host changes the game, size, options or memory; even in play, `hints` and `closed`."""
    call = await Call.of(request, table, seated=True)

    def edit(table: Table) -> Table:
        # A latecomer ends a lone player's hints, so the host must be able to allow them then.
        names = call.body.peek().keys()
        if table.next or not names or not names <= {"hints", "closed"}:
            table.require_lobby()
        wish = call.body.read(Settings)
        if wish.closed is not UNSET:
            table = hosting.set_closed(table, wish.closed)
        if wish.hints is not UNSET:
            table = play.allow_hints(table, wish.hints)
        if table.opening:
            return table
        old = table
        if wish.game is not UNSET:
            table = lobby.change_game(table, wish.game)
        players = len(table.seats) if wish.players is UNSET else wish.players
        table = lobby.set_up(table, players, table.rules | (wish.rules or {}))
        return lobby.tell_changes(old, replace(table, memory=wish.memory or table.memory))

    return await call.change(edit, host=True)


@router.post("/ask-rematch", **described(gives=Done, token=True))
async def ask_for_rematch(request: Request, table: str) -> Response:
    """Call the host back to the table, from whichever page they are on."""
    call = await Call.of(request, table, seated=True)

    def edit(table: Table) -> Table:
        call.live.finished_game()
        return lobby.ask_for_rematch(table, table.person(call.caller)[0])

    return await call.change(edit)


@router.post("/rematch", **described(Rematch, NextTable, token=True))
async def rematch(request: Request, table: str) -> Response:
    """The host moves everyone to a new table, with any who wait. A game has one rematch."""
    call = await Call.of(request, table, seated=True)
    live = call.live

    def edit(table: Table) -> Table | Sequel:
        table.require_host(call.caller)
        live.finished_game()
        wish = call.body.read(Rematch)
        if table.next:
            return table
        registry_of(request).limiter.tables.spend(address_of(request.scope))
        again = lobby.rematch_lobby(table, live.winners)
        dealt = again if wish.lobby else lobby.deal(again, STAND_IN, {}, call.present)
        return Sequel(replace(table, next=again.id), dealt)

    await live.change(edit)
    return reply(NextTable(str(live.table.next)))
