"""Who makes a seat's moves. That is stored with a move only when it has changed."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from mindtable.core.record import Stint
from mindtable.server.model.places import Seat
from mindtable.server.model.table import Table


class StoredStint(Struct, frozen=True):
    stint: Stint
    arrival: int | None = None
    """That of the seat's person, who may since have taken another name."""
    player: str | None = None
    """Whose name it holds."""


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
    stint = Stint(move, number, seat.name, bot, bool(bot and not seat.bot))
    return StoredStint(stint, who[2], seat.player)


def played_by(stints: Sequence[StoredStint], table: Table) -> tuple[Stint, ...]:
    """With those who are still seated under the names that they have now."""
    names = {
        (number, seat.arrival): seat.name
        for number, seat in enumerate(table.seats)
        if seat and not seat.bot
    }
    return tuple(
        replace(it.stint, name=names.get((it.stint.seat, it.arrival), it.stint.name))
        if it.arrival is not None
        else it.stint
        for it in stints
    )


def mostly_stood_in(stints: Sequence[StoredStint], movers: Sequence[int]) -> list[int]:
    """The seats most of whose moves a bot made for a person. `movers` has each move's seat."""
    begins = {it.stint.move: it.stint.standing_in for it in stints}
    standing_in: dict[int, bool] = {}
    lead: Counter[int] = Counter()
    for number, seat in enumerate(movers, 1):
        standing_in[seat] = begins.get(number, standing_in.get(seat, False))
        lead[seat] += 1 if standing_in[seat] else -1
    return [*+lead]


def covered(stints: Sequence[StoredStint], table: Table) -> set[int]:
    """The seats dealt to a bot for which another level has moved, as when it was late."""
    dealt = {number: stake.bot for number, stake in enumerate(table.stakes) if stake.bot}
    moved = ((it.stint.seat, it.stint.bot) for it in stints if it.stint.bot)
    return {seat for seat, level in moved if dealt.get(seat, level) != level}
