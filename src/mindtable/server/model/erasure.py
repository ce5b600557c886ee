"""Taking a player out of a table, which stays whole: for good, or in favour of another."""

from collections.abc import Callable, Iterable
from typing import TypeVar

import regex
from msgspec.structs import replace

from mindtable.server.model.names import bot_name, distinct_name
from mindtable.server.model.notices import StoredLine
from mindtable.server.model.places import Departure, Latecomer, Seat
from mindtable.server.model.stints import StoredStint
from mindtable.server.model.table import Stake, Table

NOBODY = "Former player"

Rewrite = Callable[[str, str | None], tuple[str, str | None]]
"""From a name and whose it is, to what they become."""

Named = TypeVar("Named", Seat, Latecomer, Departure, Stake)


def passing_to(heir: str, player: str) -> Rewrite:
    return lambda name, whose: (name, heir if whose == player else whose)


def erasing(player: str, table: Table, stints: Iterable[StoredStint]) -> Rewrite:
    """What does not say whose it is, goes by a name that nobody else at the table has had."""
    names = _names_of(player, table, stints)
    seated = (it for it in table.seats if it and it.name not in table.borrowed)
    others = [*table.everyone, *seated]
    names -= {it.name for it in others if it.player != player}

    def rewrite(name: str, whose: str | None) -> tuple[str, str | None]:
        return (NOBODY, None) if (whose == player if whose else name in names) else (name, whose)

    return rewrite


def _names_of(player: str, table: Table, stints: Iterable[StoredStint]) -> set[str]:
    """With any that they gave up, as far as the talk goes back."""
    names = {who.name for who in (*table.everyone, *table.stakes) if who.player == player}
    names |= {name for name, whose in table.borrowed.items() if whose == player}
    own = {(n, it.arrival) for n, it in enumerate(table.seats) if it and it.player == player}
    names |= {
        it.stint.name for it in stints if not it.player and (it.stint.seat, it.arrival) in own
    }
    for line in reversed(table.talk):
        if line.kind == "renamed" and line.values and line.values["name"] in names:
            names.add(line.values["old"])
    return names


def rewritten(table: Table, rewrite: Rewrite) -> Table:
    def place(it: Named) -> Named:
        name, player = rewrite(it.name, it.player)
        return replace(it, name=name, player=player)

    # Whoever asked for a seat may turn out to be someone who has a place.
    placed, waiting = {place(it).player for it in table.people.values()}, []
    for guest in map(place, table.waiting):
        if guest.player is None or guest.player not in placed:
            placed.add(guest.player)
            waiting.append(guest)
    return replace(
        table,
        seats=tuple(
            it and replace(place(it), earlier=tuple(map(place, it.earlier))) for it in table.seats
        ),
        waiting=tuple(waiting),
        departed=tuple(map(place, table.departed)),
        stakes=tuple(map(place, table.stakes)),
        talk=tuple(_line(line, rewrite) for line in table.talk),
        borrowed={
            name: whose for name, old in table.borrowed.items() if (whose := rewrite(name, old)[1])
        },
        rewrites=table.rewrites + 1,
    )


def _line(line: StoredLine, rewrite: Rewrite) -> StoredLine:
    said = (line.values or {}) if line.name is None else {"name": line.name}
    new = {
        field: rewrite(value, line.players.get(field))
        for field, value in said.items()
        if field in ("name", "old")
    }
    line = replace(line, players={field: whose for field, (_, whose) in new.items() if whose})
    if line.name is not None:
        return replace(line, name=new["name"][0])
    return replace(line, values=said | {field: it[0] for field, it in new.items()}) if new else line


def without(table: Table, player: str, rewrite: Rewrite) -> Table:
    """Their own lines go. Others' lines stay as they were written."""

    def is_erased(name: str | None, whose: str | None = None) -> bool:
        return name is not None and rewrite(name, whose) != (name, whose)

    names = [name for name in _names_of(player, table, ()) if is_erased(name)]

    def goes(line: StoredLine) -> bool:
        if line.name is None and line.kind is None:  # the oldest notices are only text
            return bool(names and regex.search(r"(?<!\w)\L<it>(?!\w)", line.text, it=names))
        return is_erased(line.name, line.players.get("name"))

    talk = tuple(line for line in table.talk if not goes(line))
    if talk[-1:] != table.talk[-1:]:  # the next is numbered from the last
        talk += (StoredLine(table.talk[-1].number, None, "", "erased", {}),)
    waiting = tuple(
        replace(it, was=None) if is_erased(it.was) else it
        for it in table.waiting
        if it.player != player
    )
    erased = rewritten(replace(table, talk=talk, waiting=waiting), rewrite)
    for number, (old, seat) in enumerate(zip(table.seats, erased.seats, strict=True)):
        if old and seat and seat.name != old.name:
            others = erased.seated(number, None).names
            name = bot_name(number, others) if seat.bot else distinct_name(NOBODY, others)
            erased = erased.seated(number, replace(seat, name=name, face=None))
    return replace(erased, opening=table.opening and table.opening | {"names": _seated(erased)})


def _seated(table: Table) -> list[str]:
    return [seat.name for seat in table.seats if seat]


def stint_rewritten(stored: StoredStint, rewrite: Rewrite) -> StoredStint:
    name, player = rewrite(stored.stint.name, stored.player)
    return replace(stored, stint=replace(stored.stint, name=name), player=player)


def is_only_theirs(table: Table, player: str) -> bool:
    return all(who.player == player for who in table.everyone)
