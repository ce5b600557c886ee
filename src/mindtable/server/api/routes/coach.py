"""Help for a seat in play: hints, exact odds, and the reasons for them."""

from functools import partial
from typing import Any, TypeVar

import msgspec
from fastapi import Request, Response

from mindtable.core.coaching import Hint
from mindtable.core.errors import MalformedError, OutOfTurnError
from mindtable.core.rulebook import read_seat
from mindtable.server.api.calls import Call, TableRouter
from mindtable.server.api.identity import PAGE_HEADER
from mindtable.server.api.messages import Advice, Explanation
from mindtable.server.api.openapi import described
from mindtable.server.api.requests import address_of, read_count, registry_of, reply
from mindtable.server.errors import wrong_moment
from mindtable.server.live.answers import answer
from mindtable.server.model import play
from mindtable.server.model.table import Table
from mindtable.server.workers import tasks

T = TypeVar("T")

router = TableRouter()


@router.post("/hint", **described(gives=Advice, token=True))
async def hint(request: Request, table: str) -> Response:
    """A move for your seat, and its reason. It is not played."""
    call = await Call.of(request, table, seated=True)
    live, seq = call.live, call.live.seq
    _entitled_seat(call, seq)
    found = await _ask(call, tasks.hint, Hint)

    # Thinking takes time, in which a timer may have moved or a latecomer sat down.
    def edit(table: Table) -> Table:
        return play.take_hint(table, _entitled_seat(call, seq), seq)

    await live.change(edit)
    return reply(Advice(seq, found.move, found.why, found.chance, found.reasons))


def _entitled_seat(call: Call, seq: int) -> int:
    table, seat = call.live.table, call.seat
    game = call.live.require_moment(seq, None)
    if table.book.coach is None:
        raise wrong_moment("no_hints", f"{table.book.title} has no coach.")
    if not table.gives_hints:
        raise wrong_moment("no_hints", "With other people at the table, the host must allow hints.")
    if game.turn != seat:
        raise OutOfTurnError("a hint is for the seat on turn")
    return seat


@router.get("/odds", **described(gives=dict[str, Any], token=True))
async def odds(request: Request, table: str) -> Response:
    """Where each card may be, and the odds of each declaration, from your seat's view."""
    call = await _assisted(request, table)
    return reply({"seq": call.live.seq, **await _ask(call, tasks.odds, dict[str, Any])})


@router.get("/explanation", **described(gives=Explanation, token=True))
async def explanation(request: Request, table: str, card: str = "", seat: str = "") -> Response:
    """What your seat can tell of whether `seat` holds `card`, and from which moves."""
    call = await _assisted(request, table)
    holder = read_seat(read_count(seat, "seat"), len(call.live.table.seats), MalformedError)
    return reply(Explanation(call.live.seq, await _ask(call, tasks.explain, str, card, holder)))


async def _assisted(request: Request, table: str) -> Call:
    call = await Call.of(request, table, seated=True)
    live = call.live
    live.running_game()
    if live.book.odds is None:
        raise wrong_moment("no_odds", f"{live.book.title} has no odds.")
    if live.table.memory != "assisted":
        raise wrong_moment("no_odds", "Odds are for assisted tables.")
    return call


async def _ask(call: Call, question: tasks.Question, shape: type[T], *more: object) -> T:
    """A program's request waits for the first compile. A page is told, so that it can say so."""
    live, request = call.live, call.request
    pool = registry_of(request).bot_pool
    if PAGE_HEADER in request.headers:
        pool.require_ready(live.book)
    think = partial(pool.ask_coach, address_of(request.scope), live.book, question)
    found = await answer(live, call.seat, (question, *more), lambda *seen: think(*seen, *more))
    return msgspec.json.decode(found, type=shape)
