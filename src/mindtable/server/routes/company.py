"""The evening around the game: coming and going, pace, chat and the rematch."""

import msgspec
from fastapi import APIRouter, Request, Response
from msgspec.structs import replace

from mindtable.server import company, lobby
from mindtable.server.calls import (
    Call,
    Key,
    address_of,
    hall_of,
    reply,
    seated_reply,
    token_hash_of,
)
from mindtable.server.errors import wrong_moment
from mindtable.server.messages import (
    AnswerKnock,
    Done,
    Join,
    NewPace,
    NextTable,
    Pause,
    Rematch,
    Seated,
    Text,
)
from mindtable.server.names import clean_line
from mindtable.server.openapi import described
from mindtable.server.outbound import can_chat
from mindtable.server.table import STAND_IN, Table
from mindtable.server.tokens import Ticket, new_table_id

router = APIRouter(prefix="/api/tables/{table}")


@router.post("/knock", **described(Join, Seated))
async def knock(request: Request, table: str, key: Key = None) -> Response:
    """Ask the host for a bot's seat. The token is a spectator's until then."""
    call = await Call.of(request, table)

    def edit(table: Table, token_hash: str) -> Table:
        _require_unfinished(call)
        company.require_waiting_room(table)
        return company.knock(table, call.body.read(Join).name, token_hash)

    ticket = Ticket.issue(f"knock {table}", key, call.body.canonical())
    return seated_reply(call.live, await call.live.admit(ticket, edit))


@router.post("/admit", **described(AnswerKnock, Done, token=True))
async def admit(request: Request, table: str) -> Response:
    """The host gives a latecomer a seat that no person has, or turns them away."""
    call = await Call.of(request, table, seated=True)

    def edit(table: Table) -> Table:
        _require_unfinished(call)
        wish = call.body.read(AnswerKnock)
        return company.answer_knock(table, wish.latecomer, wish.seat)

    return await call.change(edit, host=True)


@router.post("/leave", **described(gives=Done, token=True))
async def leave(request: Request, table: str) -> Response:
    """Give up your place for good. During a game a bot takes the seat."""
    call = await Call.of(request, table)

    def edit(table: Table) -> Table:
        left = company.leave(table, call.token_hash, call.live.presence.present)
        _require_unfinished(call)
        return left

    return await call.change(edit)


def _require_unfinished(call: Call) -> None:
    """A finished table keeps its seats, since its record has their names."""
    if call.live.game:
        call.live.running_game()


@router.post("/transfer", **described(gives=Seated, token=True))
async def transfer(request: Request, table: str, key: Key = None) -> Response:
    """Exchange your token for a new one, to move your seat to another device."""
    # The old token is checked last: it is dead by the time that a lost reply is asked for again.
    live, old = await hall_of(request).open(table), token_hash_of(request)
    ticket = Ticket.issue(f"transfer {table} {old}", key, b"")
    token = await live.admit(ticket, lambda table, new: company.change_token(table, old, new))
    return seated_reply(live, token)


@router.post("/pace", **described(NewPace, Done, token=True))
async def pace(request: Request, table: str) -> Response:
    """The host sets the bots' speed, the turn timer, or the grace time of an absent person."""
    call = await Call.of(request, table, seated=True)

    def edit(table: Table) -> Table:
        changes = msgspec.to_builtins(call.body.read(NewPace))
        return company.set_pace(table, replace(table.pace, **changes))

    return await call.change(edit, host=True)


@router.post("/pause", **described(Pause, Done, token=True))
async def pause(request: Request, table: str) -> Response:
    """Anyone with a seat pauses the game, or resumes it."""
    call = await Call.of(request, table, seated=True)

    def edit(table: Table) -> Table:
        _, seat = table.person(call.token_hash)
        call.live.running_game()
        return company.set_paused(table, call.body.read(Pause).paused, seat.name)

    return await call.change(edit)


@router.post("/skip", **described(gives=Done, token=True))
async def skip(request: Request, table: str) -> Response:
    """Let the bots finish at full speed, once no person has a move left to make."""
    call = await Call.of(request, table, seated=True)

    def edit(table: Table) -> Table:
        if not (table.skipping or call.live.can_skip()):
            raise wrong_moment("cannot_skip", "You can skip only when just bots are left to play.")
        return replace(table, skipping=True, paused=False)

    return await call.change(edit)


@router.post("/chat", **described(Text, Done, token=True))
async def chat(request: Request, table: str) -> Response:
    """Say something to the table."""
    call = await Call.of(request, table, seated=True)

    def edit(table: Table) -> Table:
        _, seat = table.person(call.token_hash)
        if not can_chat(call.live):
            why = "has moved to the next game" if table.next else "is closed until the game ends"
            raise wrong_moment("no_chat", f"The chat {why}.")
        return table.told(clean_line(call.body.read(Text).text), seat.name)

    return await call.change(edit)


@router.post("/rematch", **described(Rematch, NextTable, token=True))
async def rematch(request: Request, table: str) -> Response:
    """The host moves everyone to a new table, where their tokens work. A game has one rematch."""
    call = await Call.of(request, table, seated=True)
    live = call.live

    def edit(table: Table) -> Table | tuple[Table, Table]:
        table.require_host(call.token_hash)
        winners = live.book.winners(live.finished_game())
        wish = call.body.read(Rematch)
        if table.next:
            return table
        hall_of(request).limiter.tables.spend(address_of(request.scope))
        again = company.rematch_lobby(table, new_table_id(), winners)
        return replace(table, next=again.id), again if wish.lobby else lobby.deal(again, STAND_IN)

    await live.change(edit)
    return reply(NextTable(str(live.table.next)))
