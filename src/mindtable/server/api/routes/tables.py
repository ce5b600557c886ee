"""Making a table, looking at it, and moving."""

from typing import Any

from fastapi import APIRouter, Request, Response
from msgspec.structs import replace

from mindtable.server.api import moves
from mindtable.server.api.identity import club_at, player_if_any
from mindtable.server.api.messages import Done, NewTable, Play, Seated
from mindtable.server.api.openapi import described
from mindtable.server.api.requests import (
    Body,
    Call,
    Key,
    address_of,
    read_count,
    registry_of,
    reply,
    seated_reply,
    token_hash_of,
)
from mindtable.server.live.outbound import snapshot
from mindtable.server.model import lobby
from mindtable.server.model.snapshot import Snapshot
from mindtable.server.model.tokens import Ticket, digest
from mindtable.server.storage import clubs

router = APIRouter(prefix="/api/tables")


@router.post("/{table}/moves", **described(Play, Done, token=True))
async def play(request: Request, table: str) -> Response:
    """Make a move. The reply comes once it is stored."""
    call = await Call.of(request, table, seated=True)
    body = call.body
    seq = await moves.play(call.live, call.token_hash, body.peek(), lambda: body.read(Play))
    return reply(Done(seq))


@router.get("/{table}", **described(gives=Snapshot))
async def look(request: Request, table: str, since: str = "0", glance: str = "") -> Response:
    """The table as the token's seat sees it, or as a spectator does without a token.

    A `glance` does not count as being present.
    """
    if glance:
        live = await registry_of(request).open(table)
        await live.catch_up()  # `mindtable seat-link` writes to the database itself
    else:
        live = (await Call.of(request, table)).live
    return reply(snapshot(live, token_hash_of(request), read_count(since, "since")))


@router.post("", **described(NewTable, Seated))
async def create(request: Request, key: Key = None) -> Response:
    """Make a table, and sit in seat 0 as its host."""
    registry, body = registry_of(request), await Body.of(request)
    wish = body.read(NewTable)
    registry.limiter.tables.spend(address_of(request.scope))
    ticket = Ticket.issue("create", key, body.canonical())
    table = lobby.new_table(wish.game, wish.players, wish.rules, wish.memory)
    player = await player_if_any(request)
    if wish.club is not None:
        club = await club_at(request, wish.club)
        await registry.store.transact(lambda c: clubs.require_member(c, club.id, player))
        table = replace(table, club=club.id)
    table = lobby.join(table, wish.name, digest(ticket.token), player=player)
    return seated_reply(*await registry.add(table, ticket))


@router.get("/{table}/record", **described(gives=dict[str, Any]))
async def record(request: Request, table: str) -> Response:
    """The whole game, deal included, once it is over."""
    live = (await Call.of(request, table)).live
    return Response(
        live.record().to_json(),
        media_type="application/json",
        headers={"Content-Disposition": f'attachment; filename="{live.table.game}-{table}.json"'},
    )
