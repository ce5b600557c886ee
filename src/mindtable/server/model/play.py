"""Changes to how a game is played, allowed even while it runs: pace, pauses, hints, stops."""

import time

from msgspec.structs import replace

from mindtable.server.model.table import Pace, Table


def set_pace(table: Table, pace: Pace) -> Table:
    """A new turn timer starts in full, so it cannot run out at once."""
    clock_from = table.clock_from if pace.timer == table.pace.timer else time.time()
    return replace(table, pace=pace, clock_from=clock_from)


def set_paused(table: Table, paused: bool, name: str) -> Table:
    if paused == table.paused:
        return table
    table = replace(table, paused=paused, clock_from=time.time())
    return table.told(f"{name} {'paused' if paused else 'resumed'} the game.")


def allow_hints(table: Table, allowed: bool) -> Table:
    if allowed == table.hints:
        return table
    notice = f"The host turned hints {'on' if allowed else 'off'}."
    return replace(table, hints=allowed).told(notice)


def take_hint(table: Table, number: int, seq: int) -> Table:
    """Tell any other people, once for each position, however often and wherever it is asked."""
    if not table.has_company or table.hinted_at == seq:
        return table
    return replace(table, hinted_at=seq).told(f"{table.people[number].name} took a hint.")


def call_off(table: Table, number: int) -> Table:
    notice = f"{table.people[number].name} called the game off."
    return replace(table, called_off=True, paused=False).told(notice)


def concede(table: Table, number: int) -> Table:
    table.require_alone("not_alone")
    return replace(table, conceded=number, paused=False)


def winners_by_concession(table: Table) -> list[int]:
    """The other side, if there is only one."""
    sides = len(table.book.teams) or len(table.seats)
    if table.conceded is None or sides != 2:
        return []
    return [seat for seat in range(len(table.seats)) if (seat - table.conceded) % sides]
