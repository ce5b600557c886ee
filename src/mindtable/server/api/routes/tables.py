"""Making a table, looking at it, and moving."""

from typing import Any

from fastapi import APIRouter, Request, Response
from msgspec.structs import replace

from mindtable.server.api import moves, password, uploads
from mindtable.server.api.calls import Call, record_reply, seated_reply
from mindtable.server.api.identity import Newcomer, caller_of, club_at
from mindtable.server.api.messages import Done, NewTable, Play, Seated
from mindtable.server.api.openapi import described
from mindtable.server.api.requests import (
    Body,
    Key,
    address_of,
    read_count,
    registry_of,
    reply,
)
from mindtable.server.limits import MAX_CARDS_BYTES
from mindtable.server.live.outbound import snapshot
from mindtable.server.model import lobby
from mindtable.server.model.snapshot import Snapshot
from mindtable.server.storage import members

router = APIRouter(prefix="/api/tables")


@router.post("/{table}/moves", **described(Play, Done, token=True))
async def play(request: Request, table: str) -> Response:
    """Make a move. The reply comes once it is stored."""
    call = await Call.of(request, table, seated=True)
    body = call.body
    seq = await moves.play(call.live, call.caller, body.peek(), lambda: body.read(Play))
    return reply(Done(seq))


@router.get("/{table}", **described(gives=Snapshot))
async def look(request: Request, table: str, since: str = "0", glance: str = "") -> Response:
    """The table as your seat sees it, or as a spectator does.

    A `glance` does not count as being present.
    """
    if glance:
        live, caller = await registry_of(request).open(table), await caller_of(request)
    else:
        call = await Call.of(request, table)
        live, caller = call.live, call.caller
    return reply(snapshot(live, caller, read_count(since, "since")))


@router.post("", **described(NewTable, Seated))
async def create(request: Request, key: Key = None) -> Response:
    """Make a table, and sit in seat 0 as its host."""
    registry, body = registry_of(request), await Body.of(request, MAX_CARDS_BYTES)
    if body.peek().get("club") is None:
        password.require(request)
    wish = body.read(NewTable)
    registry.limiter.tables.spend(address_of(request.scope))
    rules = await uploads.rules_of(request, body, wish.game, wish.players, wish.rules)
    table = lobby.new_table(wish.game, wish.players, rules, wish.memory)
    host = await Newcomer.of(request, "create", key, body.canonical())
    if wish.club is not None:
        club = await club_at(request, wish.club)
        if not await registry.store.transact(lambda c: members.member(c, club.id, host.player)):
            raise members.not_member()
        table = replace(table, club=club.id)
    live, token = await registry.add(lobby.join(table, wish.name, host.caller), host.ticket)
    return seated_reply(live, host, token)


@router.get("/{table}/record", **described(gives=dict[str, Any]))
async def record(request: Request, table: str) -> Response:
    """The whole game, deal included, once it is over."""
    live = (await Call.of(request, table)).live
    return record_reply(live.record().to_json(), f"{live.table.game}-{live.table.replay}")
