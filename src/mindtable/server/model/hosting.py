"""The host's role, and the host's say over who comes in and who may speak."""

from collections.abc import Collection

from msgspec.structs import replace

from mindtable.server.errors import RefusedError, wrong_moment
from mindtable.server.model.notices import parting_words
from mindtable.server.model.places import Caller, Departure, Seat
from mindtable.server.model.table import Table


def hand_over(table: Table, number: int) -> Table:
    """For good, unless the giver only stands in for an absent owner."""
    old, new = table.people[table.host], _person_at(table, number)
    if new.host:
        return table
    table = _crown(table, number, for_good=old.owner)
    return table.told("host_given", old=old, name=new)


def cover(table: Table, present: Collection[str]) -> Table:
    """The first person who is present is host while the host is away."""
    old = table.people[table.host]
    here = [number for number, seat in table.people.items() if seat.is_among(present)]
    if not here or table.host in here:
        return table
    return _crown(table, here[0]).told("host_away", old=old, name=table.people[here[0]])


def welcome_back(table: Table, present: Collection[str]) -> Table:
    for number, seat in table.people.items():
        if seat.owner and not seat.host and seat.is_among(present) and not table.next:
            return _crown(table, number).told("host_back", name=seat)
    return table


def succeed(table: Table, gone: Seat, present: Collection[str]) -> Table:
    """Pass on the roles of someone who has lost their seat. Those present come first."""
    people = table.people
    if not gone.host:
        return _crown(table, table.host, for_good=gone.owner)
    heir = min(people, key=lambda n: (not people[n].is_among(present), not people[n].owner))
    table = _crown(table, heir, for_good=gone.owner)
    return table.told("host_left", old=gone, name=people[heir])


def _crown(table: Table, heir: int, for_good: bool = False) -> Table:
    for number, seat in table.people.items():
        chosen = number == heir
        owner = chosen if for_good else seat.owner
        table = table.amended(number, host=chosen, owner=owner)
    return table


def _person_at(table: Table, number: int) -> Seat:
    seat = table.at(number)
    if seat is None or seat.bot or seat.went_home:
        raise wrong_moment("no_person", "No person has that seat.")
    return seat


def mute(table: Table, number: int, muted: bool) -> Table:
    seat = _person_at(table, number)
    if seat.muted == muted:
        return table
    if seat.host and muted:
        raise wrong_moment("is_host", "The host cannot be muted.")
    return table.amended(number, muted=muted).told("muted" if muted else "unmuted", name=seat)


def require_voice(seat: Seat) -> None:
    if seat.muted:
        raise RefusedError(403, "muted", "The host has muted you.")


def set_closed(table: Table, closed: bool) -> Table:
    if closed == table.closed:
        return table
    return replace(table, closed=closed).told("closed" if closed else "opened")


def pardon(table: Table, name: str) -> Table:
    kept = tuple(
        replace(it, reason="pardoned") if (it.reason, it.name) == ("removed", name) else it
        for it in table.departed
    )
    pardoned = [it for it in kept if it not in table.departed]
    if not pardoned:
        raise wrong_moment("not_removed", "Nobody of that name has been removed.")
    return replace(table, departed=kept).told("pardoned", name=pardoned[-1])


def check_newcomer(table: Table, player: str | None, returning: bool = False) -> Departure:
    """Refuse whoever may not come in. Returns how they last left."""
    earlier = [*filter(Caller(player=player).has, table.departed)]
    if any(gone.reason == "removed" for gone in earlier):
        raise RefusedError(403, "removed", parting_words("removed"))
    if table.closed and not returning:
        raise wrong_moment("closed", "The host has closed this table to newcomers.")
    last = earlier[-1] if earlier else Departure(None, "", "left")
    return replace(last, wins=max((it.wins for it in earlier if it.scored), default=0))
