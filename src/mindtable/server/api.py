"""The HTTP routes. Each checks in order: table, token, permission, moment, body."""

import re
from collections.abc import Callable
from typing import Annotated, Any

from fastapi import APIRouter, Header, Request, Response
from msgspec import UNSET
from msgspec.structs import replace

from mindtable.core.errors import MalformedError
from mindtable.games import GAMES, AnyRulebook, rulebook
from mindtable.server import messages
from mindtable.server.calls import Body, reply, visit
from mindtable.server.errors import RefusedError, wrong_moment
from mindtable.server.live import LiveTable
from mindtable.server.messages import GameInfo, Seated, Snapshot, Stored
from mindtable.server.openapi import described
from mindtable.server.outbound import snapshot
from mindtable.server.table import Table
from mindtable.server.tokens import Ticket, digest

Key = Annotated[str | None, Header(alias="Idempotency-Key")]

router = APIRouter()


@router.get("/healthz")
async def health() -> Response:
    return reply({"ok": True})


@router.get("/api/games", **described(gives=list[GameInfo]))
async def games() -> Response:
    """The games on offer, with their table sizes, bot levels and default options."""
    return reply([_game_info(rulebook(game)) for game in GAMES])


def _game_info(book: AnyRulebook) -> GameInfo:
    rules = book.read_rules(None, book.player_counts[0])
    return GameInfo(book.name, book.title, list(book.player_counts), list(book.bots), rules)


@router.post("/api/tables", **described(messages.NewTable, Seated))
async def create(request: Request, key: Key = None) -> Response:
    """Make a table, and sit in seat 0 as its host."""
    body = await Body.of(request)
    wish = body.read(messages.NewTable)
    if allowance := request.app.state.allowance:
        allowance.spend(request.client.host if request.client else "")
    ticket = Ticket.issue("create", key, body.canonical())
    return _seated(*await request.app.state.hall.create(wish, ticket))


@router.post("/api/tables/{table}/join", **described(messages.Join, Seated))
async def join(request: Request, table: str, key: Key = None) -> Response:
    """Take the lowest free seat."""
    live, _ = await visit(request, table)
    body = await Body.of(request)
    ticket = Ticket.issue(f"join {table}", key, body.canonical())
    return _seated(live, await live.admit(ticket, lambda: body.read(messages.Join).name))


def _seated(live: LiveTable, token: str) -> Response:
    seat = live.table.seat_of(digest(token))
    live.presence.see(digest(token))
    return reply(Seated(live.table.id, seat, token))


@router.get("/api/tables/{table}", **described(gives=Snapshot))
async def look(request: Request, table: str, since: str = "0") -> Response:
    """The table as the token's seat sees it, or as a spectator does without a token."""
    live, token_hash = await visit(request, table)
    if not re.fullmatch(r"[0-9]{1,18}", since):
        raise MalformedError('"since" must be a whole number from 0')
    return reply(snapshot(live, token_hash, int(since)))


async def _in_lobby(
    request: Request, table_id: str, edit: Callable[[Table, str | None, Body], Table], *, host: bool
) -> Response:
    live, token_hash = await visit(request, table_id)
    live.table.seat_of(token_hash)
    body = await Body.of(request)

    def checked(table: Table) -> Table:
        if host:
            table.require_host(token_hash)
        table.require_lobby()
        return edit(table, token_hash, body)

    await live.change(checked)
    return reply(Stored(live.seq))


@router.post("/api/tables/{table}/sit", **described(messages.Sit, Stored, token=True))
async def sit(request: Request, table: str) -> Response:
    """Move to a free seat, or change places with a bot."""

    def edit(table: Table, who: str | None, body: Body) -> Table:
        return table.with_person_moved(who, body.read(messages.Sit).seat)

    return await _in_lobby(request, table, edit, host=False)


@router.post("/api/tables/{table}/leave", **described(gives=Stored, token=True))
async def leave(request: Request, table: str) -> Response:
    """Give up your seat before the deal."""
    return await _in_lobby(request, table, lambda t, who, _: t.without_person(who), host=False)


@router.post("/api/tables/{table}/bots", **described(messages.PlaceBot, Stored, token=True))
async def place_bot(request: Request, table: str) -> Response:
    """The host puts a bot in a seat, or takes it out."""

    def edit(table: Table, _: str | None, body: Body) -> Table:
        wish = body.read(messages.PlaceBot)
        return table.with_bot(wish.seat, wish.level)

    return await _in_lobby(request, table, edit, host=True)


@router.post("/api/tables/{table}/settings", **described(messages.Settings, Stored, token=True))
async def settings(request: Request, table: str) -> Response:
    """The host changes the table's size, options or memory setting."""

    def edit(table: Table, _: str | None, body: Body) -> Table:
        wish = body.read(messages.Settings)
        return table.with_settings(
            len(table.seats) if wish.players is UNSET else wish.players,
            table.rules | (wish.rules or {}),
            wish.memory or table.memory,
        )

    return await _in_lobby(request, table, edit, host=True)


@router.post("/api/tables/{table}/start", **described(messages.Start, Stored, token=True))
async def start(request: Request, table: str) -> Response:
    """The host fills the empty seats with bots, and deals."""
    return await _in_lobby(
        request, table, lambda t, _, body: t.dealt(body.read(messages.Start).bots), host=True
    )


@router.post("/api/tables/{table}/moves", **described(messages.Play, Stored, token=True))
async def play(request: Request, table: str) -> Response:
    """Make a move. The reply comes once it is stored."""
    live, token_hash = await visit(request, table)
    live.table.seat_of(token_hash)
    body = await Body.of(request)
    sent, seat = body.peek(), live.table.seat_of(token_hash)
    if _whole_number(sent.get("move"), "seat") not in (seat, None):
        raise RefusedError(403, "not_your_seat", f"Your token is for seat {seat}.")
    live.require_moment(_whole_number(sent, "seq"), sent.get("move"))
    wish = body.read(messages.Play)
    return reply(Stored(await live.play(wish.seq, wish.move)))


def _whole_number(fields: Any, name: str) -> int | None:
    value = fields.get(name) if isinstance(fields, dict) else None
    return value if type(value) is int else None


@router.post("/api/tables/{table}/skip", **described(gives=Stored, token=True))
async def skip(request: Request, table: str) -> Response:
    """Let the bots finish at full speed, once no person has a move left to make."""
    live, token_hash = await visit(request, table)
    live.table.seat_of(token_hash)

    def edit(table: Table) -> Table:
        if not (table.skipping or live.can_skip()):
            raise wrong_moment("cannot_skip", "You can skip only when just bots are left to play.")
        return replace(table, skipping=True)

    await live.change(edit)
    return reply(Stored(live.seq))


@router.get("/api/tables/{table}/record", **described(gives=dict[str, Any]))
async def record(request: Request, table: str) -> Response:
    """The whole game, deal included, once it is over."""
    live, _ = await visit(request, table)
    if live.game is None or not live.game.over:
        raise wrong_moment("not_over", "The record holds the deal, so it waits for the game's end.")
    return Response(
        live.game.record(live.table.names).to_json(),
        media_type="application/json",
        headers={"Content-Disposition": f'attachment; filename="{live.table.game}-{table}.json"'},
    )
