"""Who makes a seat's moves. That is stored with a move only when it has changed."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from mindtable.core.record import Stint
from mindtable.server.model.table import Seat, Table


class StoredStint(Struct, frozen=True):
    stint: Stint
    arrival: int | None = None
    """That of the seat's person, who may since have taken another name."""


def begun(
    earlier: Sequence[StoredStint], move: int, number: int, seat: Seat, bot: str | None
) -> StoredStint | None:
    """The stint that a move begins, if any. `bot` is the level that chose it."""
    who = seat.name, bot, None if seat.bot else seat.arrival
    for stored in reversed(earlier):
        if stored.stint.seat == number:
            if (stored.stint.name, stored.stint.bot, stored.arrival) == who:
                return None
            break
    return StoredStint(Stint(move, number, seat.name, bot, bool(bot and not seat.bot)), who[2])


def played_by(stints: Sequence[StoredStint], table: Table) -> tuple[Stint, ...]:
    """With those who are still seated under the names that they have now."""
    names = {(number, seat.arrival): seat.name for number, seat in table.people.items()}
    return tuple(
        replace(it.stint, name=names.get((it.stint.seat, it.arrival), it.stint.name))
        if it.arrival is not None
        else it.stint
        for it in stints
    )
