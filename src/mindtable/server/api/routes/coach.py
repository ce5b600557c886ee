"""Help for a seat in play: hints, exact odds, and the reasons for them."""

from functools import partial
from typing import Any

from fastapi import Request, Response

from mindtable.core.errors import MalformedError, OutOfTurnError
from mindtable.core.rulebook import read_seat
from mindtable.server.api.calls import Call, TableRouter
from mindtable.server.api.identity import PAGE_HEADER
from mindtable.server.api.messages import Advice, Explanation
from mindtable.server.api.openapi import described
from mindtable.server.api.requests import address_of, read_count, registry_of, reply
from mindtable.server.errors import wrong_moment
from mindtable.server.live.answers import answer
from mindtable.server.live.table import LiveTable
from mindtable.server.model import play
from mindtable.server.model.table import Table
from mindtable.server.workers.bots import BotPool

router = TableRouter()


@router.post("/hint", **described(gives=Advice, token=True))
async def hint(request: Request, table: str) -> Response:
    """A move for your seat, and its reason. It is not played."""
    call = await Call.of(request, table, seated=True)
    live, seq = call.live, call.live.seq
    seat = _entitled_seat(call, seq)
    think = partial(_coach(request, live).hint, address_of(request.scope), live.book)
    found = await answer(live, seat, "hint", think)

    # Thinking takes time, in which a timer may have moved or a latecomer sat down.
    def edit(table: Table) -> Table:
        return play.take_hint(table, _entitled_seat(call, seq), seq)

    await live.change(edit)
    return reply(Advice(seq, found.move, found.why))


def _entitled_seat(call: Call, seq: int) -> int:
    table = call.live.table
    seat, _ = table.person(call.caller)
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
    live, asker = await _assisted_seat(request, table)
    think = partial(_coach(request, live).odds, address_of(request.scope), live.book)
    seq = live.seq
    counted = await answer(live, asker, "odds", lambda view, _: think(view))
    return reply({"seq": seq, **counted})


@router.get("/explanation", **described(gives=Explanation, token=True))
async def explanation(request: Request, table: str, card: str = "", seat: str = "") -> Response:
    """What your seat can tell of whether `seat` holds `card`, and from which moves."""
    live, asker = await _assisted_seat(request, table)
    holder = read_seat(read_count(seat, "seat"), len(live.table.seats), MalformedError)
    think = partial(_coach(request, live).explain, address_of(request.scope), live.book)
    seq = live.seq
    why = await answer(
        live, asker, (card, holder), lambda view, names: think(view, card, holder, names)
    )
    return reply(Explanation(seq, why))


async def _assisted_seat(request: Request, table: str) -> tuple[LiveTable, int]:
    call = await Call.of(request, table, seated=True)
    live, (seat, _) = call.live, call.live.table.person(call.caller)
    live.running_game()
    if live.book.odds is None:
        raise wrong_moment("no_odds", f"{live.book.title} has no odds.")
    if live.table.memory != "assisted":
        raise wrong_moment("no_odds", "Odds are for assisted tables.")
    return live, seat


def _coach(request: Request, live: LiveTable) -> BotPool:
    """A program's request waits for the first compile. A page is told, so that it can say so."""
    pool = registry_of(request).bot_pool
    if PAGE_HEADER in request.headers:
        pool.require_ready(live.book)
    return pool
