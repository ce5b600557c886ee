"""Changes to how a game is played, allowed even while it runs: pace, pauses and hints."""

import math
import time

from msgspec.structs import replace

from mindtable.core.reading import counted
from mindtable.server.errors import wrong_moment
from mindtable.server.model import stakes
from mindtable.server.model.table import Pace, Table

# For how long the host's resume holds: against whoever had paused, and against the others.
PAUSER_HELD_SECONDS = 300
OTHERS_HELD_SECONDS = 30


def set_pace(table: Table, pace: Pace) -> Table:
    """A new turn timer starts in full, so it cannot run out at once."""
    clock_from = table.clock_from if pace.timer == table.pace.timer else time.time()
    old, table = table.pace, replace(table, pace=pace, clock_from=clock_from)
    if not table.has_company:
        return table
    if pace.speed != old.speed:
        table = table.told("speed", speed=pace.speed)
    for kind in ("timer", "grace"):
        if (seconds := getattr(pace, kind)) != getattr(old, kind):
            table = table.told(kind, seconds=str(seconds)) if seconds else table.told(f"no_{kind}")
    return table


def pause(table: Table, number: int) -> Table:
    seat = table.people[number]
    if table.paused:
        return table
    if not seat.host and (left := math.ceil(seat.no_pause_until - time.time())) > 0:
        wait = counted(left, "second") if left < 60 else counted(math.ceil(left / 60), "minute")
        detail = f"The host has resumed the game. You can pause it again in {wait}."
        raise wrong_moment("host_resumed", detail)
    return replace(freeze(table), paused=True, paused_by=number).told("paused", name=seat)


def resume(table: Table, number: int, moved_at: float) -> Table:
    seat = table.people[number]
    if not table.paused:
        return table
    if seat.host and table.paused_by != number:
        for other, person in table.people.items():
            held = PAUSER_HELD_SECONDS if other == table.paused_by else OTHERS_HELD_SECONDS
            until = max(person.no_pause_until, time.time() + held)
            table = table.amended(other, no_pause_until=until)
    return thaw(replace(table, paused=False), moved_at).told("resumed", name=seat)


def freeze(table: Table) -> Table:
    return table if table.frozen_at else replace(table, frozen_at=time.time())


def refill(table: Table) -> Table:
    """Stop the turn timer, with all of its time left."""
    now = time.time()
    return replace(table, frozen_at=now, clock_from=now)


def thaw(table: Table, moved_at: float) -> Table:
    """Run the turn timer on from where it stopped; in full, if nobody saw when that was."""
    if table.paused:
        return table
    return replace(table, frozen_at=None, clock_from=time.time() - time_spent(table, moved_at))


def time_spent(table: Table, moved_at: float) -> float:
    """Of a turn timer that has stopped."""
    return max(0.0, (table.frozen_at or 0.0) - max(moved_at, table.clock_from))


def allow_hints(table: Table, allowed: bool) -> Table:
    if allowed == table.hints:
        return table
    return replace(table, hints=allowed).told("hints_on" if allowed else "hints_off")


def take_hint(table: Table, number: int, seq: int) -> Table:
    """Tell any other people, once for each position, however often and wherever it is asked."""
    table = stakes.forgo_gain(table, number, "hints")
    if not table.has_company or table.hinted_at == seq:
        return table
    return replace(table, hinted_at=seq).told("hinted", name=table.people[number])
