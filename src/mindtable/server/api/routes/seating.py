"""Taking a seat, asking for one, giving it up, and moving it to another device."""

from fastapi import APIRouter, Request, Response

from mindtable.server.api.identity import player_if_any, player_of
from mindtable.server.api.messages import Done, Join, Name, Seated
from mindtable.server.api.openapi import described
from mindtable.server.api.requests import (
    Body,
    Call,
    Key,
    registry_of,
    seated_reply,
    token_hash_of,
)
from mindtable.server.model import lobby, seating
from mindtable.server.model.table import Table
from mindtable.server.model.tokens import Ticket, digest
from mindtable.server.storage.queries import ConflictError

router = APIRouter(prefix="/api/tables/{table}")


@router.post("/join", **described(Join, Seated))
async def join(request: Request, table: str, key: Key = None) -> Response:
    """Take the lowest free seat."""
    call, player = await Call.of(request, table), await player_if_any(request)

    def edit(table: Table, token_hash: str) -> Table:
        lobby.free_seat(table)
        wish = call.body.read(Join)
        return lobby.join(table, wish.name, token_hash, {*map(digest, wish.former)}, player)

    ticket = Ticket.issue(f"join {table}", key, call.body.canonical())
    return seated_reply(call.live, await call.live.admit(ticket, edit))


@router.post("/knock", **described(Join, Seated))
async def knock(request: Request, table: str, key: Key = None) -> Response:
    """Ask the host for a seat, or by name for your own. Until then the token is a spectator's."""
    call, player = await Call.of(request, table), await player_if_any(request)

    def edit(table: Table, token_hash: str) -> Table:
        call.live.require_current()
        seating.require_waiting_room(table)
        wish, present = call.body.read(Join), call.live.presence.present
        return seating.knock(
            table, wish.name, token_hash, {*map(digest, wish.former)}, present, player
        )

    ticket = Ticket.issue(f"knock {table}", key, call.body.canonical())
    return seated_reply(call.live, await call.live.admit(ticket, edit))


@router.post("/leave", **described(gives=Done, token=True))
async def leave(request: Request, table: str) -> Response:
    """Give up your place for good. During a game a bot takes the seat."""
    # The token is checked last: it is dead by the time that a lost reply is asked for again.
    live = await registry_of(request).open(table)
    call = Call(live, token_hash_of(request), Body(b""), request)

    def edit(table: Table) -> Table:
        left = seating.leave(table, call.token_hash, live.presence.present)
        if table.place_of(call.token_hash) is None:
            live.require_current()
        else:
            live.require_unfinished()
        return left

    return await call.change(edit)


@router.post("/rename", **described(Name, Done, token=True))
async def rename(request: Request, table: str) -> Response:
    """Change your name."""
    call = await Call.of(request, table, seated=True)

    def edit(table: Table) -> Table:
        call.live.require_unfinished()
        return seating.rename(table, call.token_hash, call.body.read(Name).name)

    return await call.change(edit)


@router.post("/transfer", **described(gives=Seated, token=True))
async def transfer(request: Request, table: str, key: Key = None) -> Response:
    """Exchange your token for a new one, at the evening's latest table, for another device."""
    registry, old = registry_of(request), token_hash_of(request)
    live = await registry.open(table)
    while live.table.next:
        live = await registry.open(live.table.next)
    await live.catch_up()  # `mindtable seat-link` writes to the database itself

    def edit(table: Table, new: str) -> Table:
        if table.next:
            raise ConflictError
        return seating.change_token(table, old, new)  # which checks it last, as `leave` does

    return seated_reply(
        live, await live.admit(Ticket.issue(f"transfer {table} {old}", key, b""), edit)
    )


@router.post("/reclaim", **described(gives=Seated, player=True))
async def reclaim(request: Request, table: str, key: Key = None) -> Response:
    """A new token for the seat that is tied to you as a player. The old one stops working."""
    live, player = await registry_of(request).open(table), await player_of(request)

    def edit(table: Table, new: str) -> Table:
        live.require_current()
        return seating.reclaim(table, player, new)

    return seated_reply(
        live, await live.admit(Ticket.issue(f"reclaim {table} {player}", key, b""), edit)
    )
