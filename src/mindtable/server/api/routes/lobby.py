"""Arranging a table before the deal, and the rematch that opens the next."""

from fastapi import Request, Response
from msgspec import UNSET
from msgspec.structs import replace

from mindtable.core.parts import STAND_IN
from mindtable.server.api import uploads
from mindtable.server.api.calls import Call, TableRouter
from mindtable.server.api.messages import (
    Done,
    PlaceBot,
    Rematch,
    Settings,
    Sit,
    Start,
    Swap,
)
from mindtable.server.api.openapi import described
from mindtable.server.api.requests import address_of, registry_of
from mindtable.server.limits import MAX_CARDS_BYTES
from mindtable.server.live.table import Sequel
from mindtable.server.model import hosting, lobby, play
from mindtable.server.model.ratings import Rating
from mindtable.server.model.table import Table
from mindtable.server.storage import ratings

router = TableRouter()


def _outside(call: Call) -> lobby.Outside:
    return registry_of(call.request).config.outside_bots


@router.edit("/start", Start, host=True)
def start(table: Table, call: Call) -> Table:
    """The host fills the empty seats with bots, and deals."""
    table.require_lobby()
    wish = call.body.read(Start)
    return lobby.deal(table, wish.bots, _outside(call), call.present, wish.card)


@router.edit("/sit", Sit)
def sit(table: Table, call: Call) -> Table:
    """Move to a free seat, or change places with a bot."""
    table.require_lobby()
    return lobby.sit(table, call.seat, call.body.read(Sit).seat)


@router.edit("/swap", Swap, host=True)
def swap(table: Table, call: Call) -> Table:
    """The host exchanges whoever is in two seats."""
    table.require_lobby()
    return lobby.swap(table, *call.body.read(Swap).seats)


@router.edit("/shuffle", host=True)
def shuffle(table: Table, call: Call) -> Table:
    """The host shuffles the seats, and so the teams."""
    table.require_lobby()
    return lobby.shuffle(table)


@router.post("/even", **described(gives=Done, token=True))
async def even(request: Request, table: str) -> Response:
    """The host makes the teams as even as their ratings allow. A free seat counts as `regular`."""
    call = await Call.of(request, table, seated=True)
    store, now = registry_of(request).store, call.live.table
    known = await store.transact(lambda c: ratings.of(c, now.game, now.players))

    def edit(table: Table) -> Table:
        table.require_host(call.caller)
        table.require_lobby()
        anchors, new = table.book.bots.ratings, Rating()
        points = [
            known.get(seat.player or "", new).points
            if seat and not seat.bot
            else anchors.get((seat and seat.bot) or STAND_IN, new.points)
            for seat in table.seats
        ]
        return lobby.even_teams(table, points)

    return await call.change(edit)


@router.edit("/bots", PlaceBot, host=True)
def place_bot(table: Table, call: Call) -> Table:
    """The host puts a bot in a seat, or takes it out."""
    table.require_lobby()
    wish = call.body.read(PlaceBot)
    return lobby.place_bot(table, wish.seat, wish.level, _outside(call))


@router.post("/settings", **described(Settings, Done, token=True))
async def settings(request: Request, table: str) -> Response:
    """The host changes the game, size, options or memory; even in play, `hints` and `closed`."""
    call = await Call.of(request, table, seated=True, limit=MAX_CARDS_BYTES)
    now = call.live.table
    wish = _allowed_settings(now, call)
    game = now.game if wish.game is UNSET else wish.game
    players = len(now.seats) if wish.players is UNSET else wish.players
    rules = await uploads.rules_of(request, call.body, game, players, wish.rules or {})
    return await call.change(lambda it: _set(it, replace(_allowed_settings(it, call), rules=rules)))


def _allowed_settings(table: Table, call: Call) -> Settings:
    table.require_host(call.caller)
    # A latecomer ends a lone player's hints, so the host must be able to allow them then.
    names = call.body.peek().keys()
    if table.next or not names or not names <= {"hints", "closed"}:
        table.require_lobby()
    return call.body.read(Settings)


def _set(table: Table, wish: Settings) -> Table:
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


@router.edit("/ask-rematch")
def ask_for_rematch(table: Table, call: Call) -> Table:
    """Call the host back to the table, from whichever page they are on."""
    call.live.finished_game()
    return lobby.ask_for_rematch(table, call.seat)


@router.edit("/rematch", Rematch, host=True, onward=True)
def rematch(table: Table, call: Call) -> Table | Sequel:
    """The host moves everyone to a new table, with any who wait. A game has one rematch."""
    call.live.finished_game()
    wish = call.body.read(Rematch)
    if table.next:
        return table
    registry_of(call.request).limiter.tables.spend(address_of(call.request.scope))
    again = lobby.rematch_lobby(table, call.live.winners)
    card = None if again.has_company else table.trial
    dealt = again if wish.lobby else lobby.deal(again, STAND_IN, {}, call.present, card)
    return Sequel(replace(table, next=again.id), dealt)
