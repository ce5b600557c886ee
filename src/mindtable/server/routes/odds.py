"""Exact odds for a seat at an *assisted* table."""

import asyncio
from typing import Any
from weakref import WeakKeyDictionary

from fastapi import APIRouter, Request, Response

from mindtable.server.calls import Call, hall_of, reply
from mindtable.server.errors import wrong_moment
from mindtable.server.live import LiveTable
from mindtable.server.openapi import described

router = APIRouter(prefix="/api/tables")

# By table and seat, the latest count and its `seq`: asking again costs nothing.
_counts: WeakKeyDictionary[LiveTable, dict[int, tuple[int, asyncio.Task[Any]]]]
_counts = WeakKeyDictionary()


@router.get("/{table}/odds", **described(gives=dict[str, Any], token=True))
async def odds(request: Request, table: str) -> Response:
    """Where each card may be, and the odds of each declaration, from your seat's view."""
    call = await Call.of(request, table, seated=True)
    live, (seat, _) = call.live, call.live.table.person(call.token_hash)
    game, seq = live.running_game(), live.seq
    if not live.book.has_odds or live.table.memory != "assisted":
        raise wrong_moment("no_odds", "Odds are for assisted tables of Mind War and Literature.")
    counts = _counts.setdefault(live, {})
    if seat not in counts or counts[seat][0] != seq:
        count = hall_of(request).thinkers.odds(live.book, game.view(seat))
        counts[seat] = seq, asyncio.create_task(count)
    try:
        return reply({"seq": seq, **await asyncio.shield(counts[seat][1])})
    except Exception:
        counts.pop(seat, None)
        raise
