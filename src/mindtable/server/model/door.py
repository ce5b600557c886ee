"""Asking for a seat, the answer, and a seat that goes from one player to another and back."""

from collections.abc import Collection
from itertools import dropwhile

from msgspec.structs import replace

from mindtable.server.errors import RefusedError, wrong_moment
from mindtable.server.limits import KEPT_HOLDERS, MAX_WAITING
from mindtable.server.model import hosting, seating, stakes
from mindtable.server.model.names import clean_name, distinct_name, look_alike
from mindtable.server.model.notices import Reason
from mindtable.server.model.places import Caller, Departure, Latecomer, Seat
from mindtable.server.model.table import Table


def knock(
    table: Table, name: str, newcomer: Caller, present: Collection[str], namesake: bool = False
) -> Table:
    """Ask the host for a seat. With another's name, unless as a `namesake`, it is for theirs."""
    name, player = clean_name(name), Caller(player=newcomer.player)
    require_no_seat(table, player)
    table = stop_waiting(table, player)
    known: list[Seat | Departure] = [*table.people.values(), *table.leavers]
    was = None if namesake else next((it for it in known if look_alike(name, it.name)), None)
    was = None if was and player.has(was) else was
    absent = was if isinstance(was, Seat) and not was.is_among(present) else None
    before = hosting.check_newcomer(table, newcomer.player, returning=bool(absent))
    guest = Latecomer(
        number=table.next_line,
        name=distinct_name(name, table.names),
        token_hash=newcomer.token_hash,
        was=was.name if was else None,
        muted=before.muted,
        had=before.seat,
        wins=was.wins if isinstance(was, Departure) else before.wins,
        player=newcomer.player,
    )
    table = replace(table, waiting=(*table.waiting, guest))
    return table.told("asked_back", name=absent) if absent else table.told("knocked", name=guest)


def require_no_seat(table: Table, caller: Caller) -> None:
    if table.place_of(caller) is not None:
        raise wrong_moment("seated", "You already have a seat at this table.")


def require_waiting_room(table: Table) -> None:
    if len(table.waiting) >= MAX_WAITING:
        raise wrong_moment("full", f"{MAX_WAITING} people are already waiting for a seat.")


def latecomer(table: Table, number: int) -> Latecomer:
    guest = next((guest for guest in table.waiting if guest.number == number), None)
    if guest is None:
        raise wrong_moment("not_waiting", "That person is no longer waiting.")
    return guest


def turn_away(table: Table, guest: Latecomer, reason: Reason = "refused") -> Table:
    table = _without(table, guest).parted(guest, reason, guest.had)
    if (seat := table.seat_named(guest.was)) is not None:
        return table.told(f"{reason}_as", name=table.people[seat])
    return table.told(reason, name=guest)


def witnesses(table: Table, guest: Latecomer, number: int, present: Collection[str]) -> list[int]:
    """In play, the teammates of whom one must agree before a person's hand goes to another."""
    taken = table.stakes and table.stakes[number].ousted
    if stakes.was_dealt(table, number, guest.player) or not (taken or number in table.people):
        return []
    team = (n for n in table.people if n != number and table.side(n) == table.side(number))
    return [n for n in team if table.people[n].is_among(present)]


def answer(
    table: Table,
    by: int,
    guest: Latecomer,
    number: int | None,
    present: Collection[str],
    in_play: bool,
) -> Table:
    """The host offers any seat but a present person's, or refuses. A teammate then does too."""
    offered, host = guest.offer or (None, by)
    asked = offered is not None and by in witnesses(table, guest, offered, present)
    if by != table.host and not (asked and number in (None, offered)):
        raise RefusedError(403, "not_host", "Only the host can do that.")
    if number is None:
        return turn_away(table, guest)
    if (old := table.at(number)) and old.is_among(present):
        raise wrong_moment("seat_taken", f"{old.name} is sitting there.")
    if not in_play:
        return admit(table, guest, number, present)
    if not (team := witnesses(table, guest, number, present)) or by in team:
        if not stakes.was_dealt(table, number, guest.player):
            table = stakes.oust(table, number, by if by == table.host else host)
        return admit(stakes.pass_to(table, number, guest.player), guest, number, present)
    asking = replace(guest, offer=(number, by))
    return replace(table, waiting=tuple(asking if it == guest else it for it in table.waiting))


def admit(table: Table, guest: Latecomer, number: int, present: Collection[str]) -> Table:
    old, table = table.at(number), _without(table, guest)
    if old and not old.bot and old.name == guest.was:
        return hand_over(table, number, Caller(guest.token_hash, guest.player), "came_back")
    seat = Seat(guest.name, token_hash=guest.token_hash, muted=guest.muted, arrival=guest.number)
    seat = replace(seat, wins=guest.wins, player=guest.player)
    table = table.rescored(guest.player, guest.was).settled(guest.player)
    if guest.had == number and number in (seen := list(table.hands_seen)):
        seen.remove(number)
        table = replace(table, hands_seen=tuple(seen))
    if old is None:
        return table.seated(number, seat).told("seated", name=seat)
    if old.bot:
        return table.seated(number, seat).told("took_over", name=seat, old=old)
    table = table.told("took_over_away", name=seat, old=old)
    return seating.unseat(
        table, number, replace(seat, earlier=_holders(old, "replaced")), "replaced", present
    )


def hand_over(table: Table, number: int, heir: Caller, notice: str) -> Table:
    """The same person goes on under the same name, score and role, as another player."""
    old = table.people[number]
    table = table.settled(heir.player).amended(
        number, token_hash=heir.token_hash, player=heir.player
    )
    if old.player != heir.player or heir.player is None:
        table = table.parted(old, "moved").amended(number, earlier=_holders(old, "moved"))
    return stop_waiting(table, Caller(player=heir.player)).told(notice, name=table.people[number])


def linked_seat(table: Table, name: str, player: str) -> int:
    """The seat that a link from the site's operator gives a player."""
    if (number := table.seat_named(name)) is None:
        raise wrong_moment("no_person", f"{name} no longer has a seat at this table.")
    if table.people[number].player != player:
        require_no_seat(table, Caller(player=player))
    return number


def _holders(old: Seat, reason: Reason) -> tuple[Departure, ...]:
    """The first is never dropped, however often the seat is passed on."""
    last = Departure(old.token_hash, old.name, reason, old.muted, old.wins, None, old.player)
    return (*old.earlier[: KEPT_HOLDERS - 1], last)


def lost_seat(table: Table, caller: Caller, over: bool) -> int | None:
    """The seat that someone may take back. A finished game's keep their names, for its record."""
    if any(map(caller.has, table.people.values())):
        return None
    for number, seat in table.people.items():
        held = [*dropwhile(lambda it: not caller.has(it), seat.earlier)]
        if held and not (over and any(it.reason == "replaced" for it in held)):
            return number
    return None


def retake(table: Table, caller: Caller, over: bool) -> Table:
    if any(map(caller.has, table.people.values())):
        return table
    if (number := lost_seat(table, caller, over)) is None:
        raise RefusedError(403, "not_seated", "No seat at this table was handed over from you.")
    in_play, stake = bool(table.opening) and not over, stakes.held(table, number)
    if in_play and stake and stake.player == table.people[number].player:
        detail = "That hand was dealt to its holder. You can take the seat back after this game."
        raise wrong_moment("dealt", detail)
    hosting.check_newcomer(table, caller.player, returning=True)
    now = table.people[number]
    at, own = next((n, it) for n, it in enumerate(now.earlier) if caller.has(it))
    seat = replace(now, token_hash=own.token_hash, player=own.player, earlier=now.earlier[:at])
    is_another = any(it.reason == "replaced" for it in now.earlier[at:])
    seat = replace(seat, name=distinct_name(own.name, table.seated(number, None).names))
    if is_another:
        seat = replace(seat, wins=own.wins, muted=own.muted, arrival=table.next_line, face=None)
    table = (
        table.parted(now, "retaken", scored=is_another)
        .seated(number, seat)
        .rescored(own.player, own.name)
    )
    table = stop_waiting(table, caller)
    if in_play:
        table = stakes.pass_to(table, number, own.player)
    return table.told("retaken", name=seat)


def tie(table: Table, token_hash: str, player: str) -> Table:
    """Say whose a place is, unless that is known. That does not make a game under way rated."""
    number = table.place_of(Caller(token_hash))
    if number is not None:
        return table if table.people[number].player else table.amended(number, player=player)
    waiting = tuple(
        replace(guest, player=guest.player or player) if guest.token_hash == token_hash else guest
        for guest in table.waiting
    )
    return replace(table, waiting=waiting)


def take_in(table: Table, token_hash: str, player: str) -> Table:
    """A browser that holds a seat's token is that seat's, whoever it was said to belong to."""
    table = tie(table, token_hash, player)
    number = table.place_of(Caller(token_hash))
    if number is None or table.place_of(Caller(player=player)) is not None:
        return table
    return hand_over(table, number, Caller(token_hash, player), "new_device")


def withdraw(table: Table, caller: Caller) -> Table | None:
    """None unless they are waiting."""
    guest = next(filter(caller.has, table.waiting), None)
    return turn_away(table, guest, "withdrew") if guest else None


def seat_the_waiting(table: Table) -> Table:
    """For a rematch: in free seats, then in bots'. Whoever gave another's name needs an answer."""
    for guest in table.waiting:
        spare = [n for n, it in enumerate(table.seats) if not it or it.bot]
        if spare and not guest.was:
            table = admit(table, guest, min(spare, key=lambda n: bool(table.seats[n])), ())
    return table


def stop_waiting(table: Table, caller: Caller) -> Table:
    return replace(table, waiting=tuple(it for it in table.waiting if not caller.has(it)))


def _without(table: Table, guest: Latecomer) -> Table:
    return replace(table, waiting=tuple(it for it in table.waiting if it.number != guest.number))
