"""Leaving a game's straight path: calling it off, giving up, and taking a move back."""

from fastapi import APIRouter, Request, Response

from mindtable.server.api.messages import Concede, Done, NextTable
from mindtable.server.api.openapi import described
from mindtable.server.api.requests import Call, address_of, registry_of, reply
from mindtable.server.live.table import Sequel
from mindtable.server.model import endings, practice
from mindtable.server.model.table import Table

router = APIRouter(prefix="/api/tables/{table}")


@router.post("/end", **described(gives=Done, token=True))
async def end(request: Request, table: str) -> Response:
    """The host calls the game off. It keeps its record, and nobody wins."""
    call = await Call.of(request, table, seated=True)

    def edit(table: Table) -> Table:
        if table.called_off:
            return table
        call.live.running_game()
        return endings.call_off(table, table.person(call.token_hash)[0])

    return await call.change(edit, host=True)


@router.post("/concede", **described(Concede, Done, token=True))
async def concede(request: Request, table: str) -> Response:
    """Give the game up. A team does so once all its people agree."""
    call = await Call.of(request, table, seated=True)

    def edit(table: Table) -> Table:
        seat, _ = table.person(call.token_hash)
        if table.conceded == seat:
            return table
        call.live.running_game()
        answer = endings.concede if call.body.read(Concede).agree else endings.play_on
        return answer(table, seat)

    return await call.change(edit)


@router.post("/undo", **described(gives=NextTable, token=True))
async def undo(request: Request, table: str) -> Response:
    """The only person at a table takes back their last move. Play goes on at a new table."""
    call = await Call.of(request, table, seated=True)
    live = call.live

    def edit(table: Table) -> Table | Sequel:
        seat, _ = table.person(call.token_hash)
        if table.next and not live.over:
            return table
        live.running_game()
        left, again, kept = practice.take_back(table, seat, live.moves)
        registry_of(request).limiter.tables.spend(address_of(request.scope))
        return Sequel(left, again, kept, live.stints)

    await live.change(edit)
    return reply(NextTable(str(live.table.next)))
