"""Making a table, joining it, and playing at it."""

from typing import Any

from fastapi import APIRouter, Request, Response

from mindtable.server import lobby, moving
from mindtable.server.calls import (
    Body,
    Call,
    Key,
    address_of,
    hall_of,
    read_count,
    reply,
    seated_reply,
)
from mindtable.server.messages import Done, Join, NewTable, Play, Seated, Snapshot
from mindtable.server.openapi import described
from mindtable.server.outbound import snapshot
from mindtable.server.table import Table
from mindtable.server.tokens import Ticket

router = APIRouter(prefix="/api/tables")


@router.post("/{table}/moves", **described(Play, Done, token=True))
async def play(request: Request, table: str) -> Response:
    """Make a move. The reply comes once it is stored."""
    call = await Call.of(request, table, seated=True)
    body = call.body
    seq = await moving.play(call.live, call.token_hash, body.peek(), lambda: body.read(Play))
    return reply(Done(seq))


@router.get("/{table}", **described(gives=Snapshot))
async def look(request: Request, table: str, since: str = "0") -> Response:
    """The table as the token's seat sees it, or as a spectator does without a token."""
    call = await Call.of(request, table)
    return reply(snapshot(call.live, call.token_hash, read_count(since, "since")))


@router.post("", **described(NewTable, Seated))
async def create(request: Request, key: Key = None) -> Response:
    """Make a table, and sit in seat 0 as its host."""
    hall, body = hall_of(request), await Body.of(request)
    wish = body.read(NewTable)
    hall.limiter.tables.spend(address_of(request.scope))
    return seated_reply(*await hall.create(wish, Ticket.issue("create", key, body.canonical())))


@router.post("/{table}/join", **described(Join, Seated))
async def join(request: Request, table: str, key: Key = None) -> Response:
    """Take the lowest free seat."""
    call = await Call.of(request, table)

    def edit(table: Table, token_hash: str) -> Table:
        lobby.free_seat(table)
        return lobby.join(table, call.body.read(Join).name, token_hash)

    ticket = Ticket.issue(f"join {table}", key, call.body.canonical())
    return seated_reply(call.live, await call.live.admit(ticket, edit))


@router.get("/{table}/record", **described(gives=dict[str, Any]))
async def record(request: Request, table: str) -> Response:
    """The whole game, deal included, once it is over."""
    live = (await Call.of(request, table)).live
    game = live.finished_game()
    return Response(
        game.record(live.table.names[: game.players]).to_json(),
        media_type="application/json",
        headers={"Content-Disposition": f'attachment; filename="{live.table.game}-{table}.json"'},
    )
