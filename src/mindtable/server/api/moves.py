"""A person's move, over HTTP or the socket: whose seat, then the moment, then its form."""

from collections.abc import Callable
from typing import Any

from mindtable.server.api.messages import Play
from mindtable.server.errors import RefusedError
from mindtable.server.live.table import LiveTable
from mindtable.server.model.endings import require_playing
from mindtable.server.model.places import Caller


async def play(
    live: LiveTable, caller: Caller, sent: dict[str, Any], read: Callable[[], Play]
) -> int:
    """`sent` is the request unchecked, and `read` checks it. Returns the new `seq`."""
    seat, person = live.table.person(caller)
    if _whole_number(sent.get("move"), "seat") not in (seat, None):
        raise RefusedError(403, "not_your_seat", f"Yours is seat {seat}.")
    live.require_moment(_whole_number(sent, "seq"), sent.get("move"))
    require_playing(live.table, seat)
    wish = read()
    return await live.play(wish.seq, wish.move, person)


def _whole_number(fields: object, name: str) -> int | None:
    value = fields.get(name) if isinstance(fields, dict) else None
    return value if type(value) is int else None
