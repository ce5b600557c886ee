"""Taking a seat, asking for one, giving it up, and moving it to another device."""

from fastapi import APIRouter, Request, Response

from mindtable.server.api.messages import AnswerKnock, Done, Join, Seated
from mindtable.server.api.openapi import described
from mindtable.server.api.requests import Call, Key, registry_of, seated_reply, token_hash_of
from mindtable.server.model import lobby, seating
from mindtable.server.model.table import Table
from mindtable.server.model.tokens import Ticket

router = APIRouter(prefix="/api/tables/{table}")


@router.post("/join", **described(Join, Seated))
async def join(request: Request, table: str, key: Key = None) -> Response:
    """Take the lowest free seat."""
    call = await Call.of(request, table)

    def edit(table: Table, token_hash: str) -> Table:
        lobby.free_seat(table)
        return lobby.join(table, call.body.read(Join).name, token_hash)

    ticket = Ticket.issue(f"join {table}", key, call.body.canonical())
    return seated_reply(call.live, await call.live.admit(ticket, edit))


@router.post("/knock", **described(Join, Seated))
async def knock(request: Request, table: str, key: Key = None) -> Response:
    """Ask the host for a bot's seat. The token is a spectator's until then."""
    call = await Call.of(request, table)

    def edit(table: Table, token_hash: str) -> Table:
        _require_unfinished(call)
        seating.require_waiting_room(table)
        return seating.knock(table, call.body.read(Join).name, token_hash)

    ticket = Ticket.issue(f"knock {table}", key, call.body.canonical())
    return seated_reply(call.live, await call.live.admit(ticket, edit))


@router.post("/admit", **described(AnswerKnock, Done, token=True))
async def admit(request: Request, table: str) -> Response:
    """The host gives a latecomer a seat that no person has, or turns them away."""
    call = await Call.of(request, table, seated=True)

    def edit(table: Table) -> Table:
        _require_unfinished(call)
        wish = call.body.read(AnswerKnock)
        return seating.answer_knock(table, wish.latecomer, wish.seat)

    return await call.change(edit, host=True)


@router.post("/leave", **described(gives=Done, token=True))
async def leave(request: Request, table: str) -> Response:
    """Give up your place for good. During a game a bot takes the seat."""
    call = await Call.of(request, table)

    def edit(table: Table) -> Table:
        left = seating.leave(table, call.token_hash, call.live.presence.present)
        _require_unfinished(call)
        return left

    return await call.change(edit)


@router.post("/rename", **described(Join, Done, token=True))
async def rename(request: Request, table: str) -> Response:
    """Change your name."""
    call = await Call.of(request, table, seated=True)

    def edit(table: Table) -> Table:
        _require_unfinished(call)
        return seating.rename(table, call.token_hash, call.body.read(Join).name)

    return await call.change(edit)


def _require_unfinished(call: Call) -> None:
    """A finished table keeps its seats, since its record has their names."""
    if call.live.game:
        call.live.running_game()


@router.post("/transfer", **described(gives=Seated, token=True))
async def transfer(request: Request, table: str, key: Key = None) -> Response:
    """Exchange your token for a new one, to move your seat to another device."""
    # The old token is checked last: it is dead by the time that a lost reply is asked for again.
    live, old = await registry_of(request).open(table), token_hash_of(request)
    ticket = Ticket.issue(f"transfer {table} {old}", key, b"")
    token = await live.admit(ticket, lambda table, new: seating.change_token(table, old, new))
    return seated_reply(live, token)
