"""Off a game's straight path: calling it off, giving up, claiming it, and taking a move back."""

from fastapi import APIRouter, Request, Response

from mindtable.server.api.calls import Call
from mindtable.server.api.messages import Agree, Done, NextTable
from mindtable.server.api.openapi import described
from mindtable.server.api.requests import address_of, registry_of, reply
from mindtable.server.live.table import Sequel
from mindtable.server.model import endings, practice
from mindtable.server.model.table import Table

router = APIRouter(prefix="/api/tables/{table}")


@router.post("/end", **described(Agree, Done, token=True))
async def end(request: Request, table: str) -> Response:
    """The host calls the game off, and nobody wins. In a rated game, every side must agree."""
    call = await Call.of(request, table, seated=True)

    def edit(table: Table) -> Table:
        seat, _ = table.person(call.caller)
        if not table.calling_off:
            table.require_host(call.caller)
        if table.called_off:
            return table
        call.live.running_game()
        if call.body.read(Agree).agree:
            return endings.call_off(table, seat, call.live.moved)
        return endings.keep_playing(table, seat)

    return await call.change(edit)


@router.post("/claim-win", **described(gives=Done, token=True))
async def claim_win(request: Request, table: str) -> Response:
    """Every other side that has been away for five minutes, or has not moved for ten, loses."""
    call = await Call.of(request, table, seated=True)

    def edit(table: Table) -> Table:
        call.live.running_game()
        return endings.claim(table, table.person(call.caller)[0], call.present, call.live.stalling)

    return await call.change(edit)


@router.post("/concede", **described(Agree, Done, token=True))
async def concede(request: Request, table: str) -> Response:
    """Give the game up. A team does so once all its people agree."""
    call = await Call.of(request, table, seated=True)

    def edit(table: Table) -> Table:
        seat, _ = table.person(call.caller)
        if table.conceded == seat:
            return table
        call.live.running_game()
        answer = endings.concede if call.body.read(Agree).agree else endings.play_on
        return answer(table, seat)

    return await call.change(edit)


@router.post("/undo", **described(gives=NextTable, token=True))
async def undo(request: Request, table: str) -> Response:
    """The only person at a table takes back their last move. Play goes on at a new table."""
    call = await Call.of(request, table, seated=True)
    live = call.live

    def edit(table: Table) -> Table | Sequel:
        seat, _ = table.person(call.caller)
        if table.next and not live.over:
            return table
        live.running_game()
        left, again, kept = practice.take_back(table, seat, live.moves)
        registry_of(request).limiter.tables.spend(address_of(request.scope))
        return Sequel(left, again, kept, live.stints)

    await live.change(edit)
    return reply(NextTable(str(live.table.next)))
