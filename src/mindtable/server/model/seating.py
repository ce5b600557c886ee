"""People coming and going: latecomers, leaving, removal and stand-ins."""

from collections import Counter
from collections.abc import Collection

from msgspec.structs import replace

from mindtable.core.parts import STAND_IN
from mindtable.server.errors import RefusedError, wrong_moment
from mindtable.server.limits import MAX_WAITING
from mindtable.server.model import endings, hosting
from mindtable.server.model.names import bot_name, clean_name, distinct_name, look_alike
from mindtable.server.model.notices import Reason
from mindtable.server.model.table import Latecomer, Seat, Table


def knock(
    table: Table,
    name: str,
    token_hash: str,
    former: Collection[str],
    present: Collection[str],
    player: str | None,
) -> Table:
    """A latecomer asks the host for a seat. With an absent person's name, it is for that one."""
    name = clean_name(name)
    was = next((seat for seat in table.people.values() if look_alike(name, seat.name)), None)
    absent = was if was and was.token_hash not in present else None
    before = hosting.check_newcomer(table, former, returning=bool(absent))
    name = distinct_name(name, table.names)
    past = before.muted, before.seat, before.wins, player
    guest = Latecomer(table.next_line, name, token_hash, was.name if was else None, *past)
    table = replace(table, waiting=(*table.waiting, guest))
    return (
        table.told("asked_back", name=absent.name) if absent else table.told("knocked", name=name)
    )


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
    return table.told(f"{reason}_as" if guest.was else reason, name=guest.was or guest.name)


def admit(table: Table, guest: Latecomer, number: int, present: Collection[str]) -> Table:
    """Give a latecomer any seat but that of a person who is present."""
    old, table = table.at(number), _without(table, guest)
    if old and old.token_hash in present:
        raise wrong_moment("seat_taken", f"{old.name} is sitting there.")
    if old and not old.bot and old.name == guest.was:
        table = table.parted(old, "replaced").amended(number, token_hash=guest.token_hash)
        return table.told("came_back", name=old.name)
    seat = Seat(guest.name, token_hash=guest.token_hash, muted=guest.muted, arrival=guest.number)
    seat = replace(seat, wins=guest.wins, player=guest.player)
    table = _changed_hands(table)
    if guest.had == number and number in (seen := list(table.hands_seen)):
        seen.remove(number)
        table = replace(table, hands_seen=tuple(seen))
    if old is None:
        return table.seated(number, seat).told("seated", name=seat.name)
    if old.bot:
        return table.seated(number, seat).told("took_over", name=seat.name, old=old.name)
    table = table.told("took_over_away", name=seat.name, old=old.name)
    return _unseat(table, number, seat, "replaced", present)


def _without(table: Table, guest: Latecomer) -> Table:
    return replace(table, waiting=tuple(other for other in table.waiting if other != guest))


def leave(table: Table, token_hash: str | None, present: Collection[str]) -> Table:
    """Give up a place for good. After the deal a bot takes the seat."""
    for guest in table.waiting:
        if guest.token_hash == token_hash:
            return turn_away(table, guest, "withdrew")
    number, _ = table.person(token_hash)
    if len(table.people) == 1:
        raise wrong_moment("last_person", "You are the only person at this table.")
    return _vacate(table, number, "left", present)


def remove(table: Table, number: int) -> Table:
    seat = table.at(number)
    if seat and seat.host:
        raise wrong_moment("is_host", "The host cannot be removed, but may leave.")
    if seat and not seat.bot:
        return _vacate(table, number, "removed", ())
    if table.opening:
        raise wrong_moment("no_person", "No person has that seat.")
    return table.seated(number, None).told("removed", name=seat.name) if seat else table


def _vacate(table: Table, number: int, reason: Reason, present: Collection[str]) -> Table:
    name = table.people[number].name
    if not table.opening:
        return _unseat(table.told(reason, name=name), number, None, reason, present)
    if not table.book.bots:
        raise wrong_moment("no_bots", "This game has no bots, so nobody could take the seat.")
    bot = Seat(bot_name(number, table.names), bot=STAND_IN)
    table = table.told(f"{reason}_in_play", name=name, bot=bot.name)
    return _unseat(table, number, bot, reason, present)


def _unseat(
    table: Table, number: int, heir: Seat | None, reason: Reason, present: Collection[str]
) -> Table:
    gone = table.people[number]
    table = hosting.succeed(
        table.parted(gone, reason, number if table.opening else None).seated(number, heir),
        gone,
        present,
    )
    if not table.opening:
        return table
    limits = Counter(dict.fromkeys(range(len(table.seats)), MAX_WAITING))
    table = replace(
        table,
        hands_seen=tuple((Counter([*table.hands_seen, number]) & limits).elements()),
        conceding=tuple(seat for seat in table.conceding if seat != number),
    )
    return endings.settle(_changed_hands(table))


def _changed_hands(table: Table) -> Table:
    return replace(table, unrated=table.unrated or "seats") if table.opening else table


def rename(table: Table, token_hash: str | None, name: str) -> Table:
    number, seat = table.person(token_hash)
    hosting.require_voice(seat)  # or each new name would be a message
    name = distinct_name(clean_name(name), table.seated(number, None).names)
    if name == seat.name:
        return table
    table = table.amended(number, name=name)
    return table.told("renamed", old=seat.name, name=name) if table.has_company else table


def change_token(table: Table, old_hash: str | None, new_hash: str) -> Table:
    number, seat = table.person(old_hash)
    table = table.parted(seat, "moved").amended(number, token_hash=new_hash)
    return table.told("new_device", name=seat.name) if table.has_company else table


def tie(table: Table, token_hash: str, player: str) -> Table:
    """Say whose a place is, unless that is known."""
    number = table.place_of(token_hash)
    if number is not None:
        return table if table.people[number].player else table.amended(number, player=player)
    waiting = tuple(
        replace(guest, player=guest.player or player) if guest.token_hash == token_hash else guest
        for guest in table.waiting
    )
    return replace(table, waiting=waiting)


def reclaim(table: Table, player: str, new_hash: str) -> Table:
    seat = next((seat for seat in table.people.values() if seat.player == player), None)
    if seat is None:
        raise RefusedError(403, "not_seated", "No seat at this table is yours.")
    return change_token(table, seat.token_hash, new_hash)


def set_stand_in(table: Table, number: int, standing_in: bool) -> Table:
    seat = table.people.get(number)
    if seat is None or seat.stand_in == standing_in:
        return table
    table = table.amended(number, stand_in=standing_in)
    return table.told("stand_in" if standing_in else "stand_down", name=seat.name)
