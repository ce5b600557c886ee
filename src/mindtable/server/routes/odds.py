"""Exact odds for a seat at an *assisted* table, and the reasons for them."""

from typing import Any

from fastapi import APIRouter, Request, Response

from mindtable.core.errors import MalformedError
from mindtable.core.rulebook import read_seat
from mindtable.server.answers import answer
from mindtable.server.calls import Call, hall_of, read_count, reply
from mindtable.server.errors import wrong_moment
from mindtable.server.live import LiveTable
from mindtable.server.messages import Explanation
from mindtable.server.openapi import described

router = APIRouter(prefix="/api/tables/{table}")


@router.get("/odds", **described(gives=dict[str, Any], token=True))
async def odds(request: Request, table: str) -> Response:
    """Where each card may be, and the odds of each declaration, from your seat's view."""
    live, asker = await _assisted_seat(request, table)
    thinkers, seq = hall_of(request).thinkers, live.seq
    counted = await answer(live, asker, "odds", lambda view, _: thinkers.odds(live.book, view))
    return reply({"seq": seq, **counted})


@router.get("/explanation", **described(gives=Explanation, token=True))
async def explanation(request: Request, table: str, card: str = "", seat: str = "") -> Response:
    """What your seat can tell of whether `seat` holds `card`, and from which moves."""
    live, asker = await _assisted_seat(request, table)
    holder = read_seat(read_count(seat, "seat"), len(live.table.seats), MalformedError)
    thinkers, seq = hall_of(request).thinkers, live.seq
    why = await answer(
        live,
        asker,
        (card, holder),
        lambda view, names: thinkers.explain(live.book, view, card, holder, names),
    )
    return reply(Explanation(seq, why))


async def _assisted_seat(request: Request, table: str) -> tuple[LiveTable, int]:
    call = await Call.of(request, table, seated=True)
    live, (seat, _) = call.live, call.live.table.person(call.token_hash)
    live.running_game()
    if not live.book.has_odds or live.table.memory != "assisted":
        raise wrong_moment("no_odds", "Odds are for assisted tables of Mind War and Literature.")
    return live, seat
