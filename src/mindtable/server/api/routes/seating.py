"""Taking a seat, asking for one, taking one back, and giving it up."""

from fastapi import Request, Response
from sqlalchemy import Connection

from mindtable.server.api.calls import Call, TableRouter, seated_reply
from mindtable.server.api.identity import Newcomer, caller_of, guess, player_of
from mindtable.server.api.messages import Done, Knock, Name, Retake, Seated
from mindtable.server.api.openapi import described
from mindtable.server.api.requests import Body, Key, registry_of, reply
from mindtable.server.errors import wrong_moment
from mindtable.server.model import door, lobby, seating, stakes
from mindtable.server.model.places import Caller
from mindtable.server.model.table import Table
from mindtable.server.storage import devices

router = TableRouter()


@router.post("/join", **described(Name, Seated))
async def join(request: Request, table: str, key: Key = None) -> Response:
    """Take the lowest free seat. A device whose player has one keeps that."""
    call = await Call.of(request, table)
    newcomer = await Newcomer.of(request, f"join {table}", key, call.body.canonical())

    def edit(table: Table) -> Table:
        if table.place_of(call.caller) is not None and newcomer.is_device:
            return table
        lobby.free_seat(table)
        return lobby.join(table, call.body.read(Name).name, newcomer.caller)

    return seated_reply(call.live, newcomer, await call.live.change(edit, newcomer.ticket))


@router.post("/knock", **described(Knock, Seated))
async def knock(request: Request, table: str, key: Key = None) -> Response:
    """Ask the host for a seat, or by name for your own. Until then you are a spectator."""
    call = await Call.of(request, table)
    newcomer = await Newcomer.of(request, f"knock {table}", key, call.body.canonical())

    def edit(table: Table) -> Table:
        call.live.require_current()
        if not table.leads_on(Caller(player=newcomer.player)):
            raise wrong_moment("closed", "This table is over. Ask its host for a new invite.")
        door.require_no_seat(table, call.caller)
        door.require_waiting_room(table)
        wish = call.body.read(Knock)
        return door.knock(table, wish.name, newcomer.caller, call.present, wish.namesake)

    return seated_reply(call.live, newcomer, await call.live.change(edit, newcomer.ticket))


async def _unchecked(request: Request, table: str) -> Call:
    """For a token that may have stopped working."""
    live = await registry_of(request).open(table)
    return Call(live, await caller_of(request), await Body.of(request), request)


@router.post("/retake", **described(Retake, Done, token=True))
async def retake(request: Request, table: str) -> Response:
    """Take back a seat that was handed over from you; or take the one that a `code` is for."""
    call = await _unchecked(request, table)
    if (code := call.body.read(Retake).code) is not None:
        return await _by_code(request, table, code)

    def edit(table: Table) -> Table:
        call.live.require_current()
        return door.retake(table, call.caller, call.live.over)

    return await call.change(edit)


async def _by_code(request: Request, table: str, typed: str) -> Response:
    registry, player = registry_of(request), await player_of(request)
    live = await registry.latest(table)

    def spend(connection: Connection) -> str | None:
        code = devices.find_code(connection, typed)
        if not (code and code.table_id == table):
            return None
        door.linked_seat(live.table, code.name, player)
        return code.name if devices.spend_code(connection, code.code_hash) else None

    if (name := await guess(request, spend)) is None:
        raise devices.no_code()

    def edit(table: Table) -> Table:
        live.require_current()
        number = door.linked_seat(table, name, player)
        if live.in_play and table.people[number].player != player:
            table = stakes.pass_to(table, number, player)
        return door.hand_over(table, number, Caller(player=player), "linked")

    await live.change(edit)
    return reply(Done(live.seq))


@router.post("/leave", **described(gives=Done, token=True))
async def leave(request: Request, table: str) -> Response:
    """Give up your place for good. During a game a bot takes the seat."""
    call = await _unchecked(request, table)  # it is dead when a lost reply is asked for again
    return await call.change(lambda table: call.live.without(call.caller))


@router.edit("/rename", Name)
def rename(table: Table, call: Call) -> Table:
    """Change your name."""
    call.live.require_unfinished()
    return seating.rename(table, call.seat, call.body.read(Name).name)
