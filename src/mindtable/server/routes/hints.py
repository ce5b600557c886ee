"""The strongest bot's move for the seat on turn. In company, everyone is told that it was asked."""

from functools import partial

from fastapi import APIRouter, Request, Response

from mindtable.core.errors import OutOfTurnError
from mindtable.server import company
from mindtable.server.answers import answer
from mindtable.server.calls import Call, hall_of, reply
from mindtable.server.errors import wrong_moment
from mindtable.server.messages import Advice
from mindtable.server.openapi import described
from mindtable.server.table import Table

router = APIRouter(prefix="/api/tables/{table}")


@router.post("/hint", **described(gives=Advice, token=True))
async def hint(request: Request, table: str) -> Response:
    """A move for your seat, and its reason. It is not played."""
    call = await Call.of(request, table, seated=True)
    live, seq = call.live, call.live.seq
    seat = _entitled_seat(call, seq)
    found = await answer(live, seat, "hint", partial(hall_of(request).thinkers.hint, live.book))

    # Thinking takes time, in which a timer may have moved or a latecomer sat down.
    def edit(table: Table) -> Table:
        return company.take_hint(table, _entitled_seat(call, seq), seq)

    await live.change(edit)
    return reply(Advice(seq, found.move, found.why))


def _entitled_seat(call: Call, seq: int) -> int:
    table = call.live.table
    seat, _ = table.person(call.token_hash)
    game = call.live.require_moment(seq, None)
    if not table.gives_hints:
        raise wrong_moment("no_hints", "With other people at the table, the host must allow hints.")
    if game.turn != seat:
        raise OutOfTurnError("a hint is for the seat on turn")
    return seat
