"""What happens to those who have a seat: leaving, removal, absence and a new name."""

from collections import Counter
from collections.abc import Collection

from msgspec.structs import replace

from mindtable.core.parts import STAND_IN
from mindtable.server.errors import wrong_moment
from mindtable.server.limits import MAX_WAITING
from mindtable.server.model import endings, hosting, stakes
from mindtable.server.model.names import bot_name, clean_name, distinct_name
from mindtable.server.model.notices import Reason
from mindtable.server.model.places import Seat
from mindtable.server.model.table import Table


def leave(table: Table, number: int, present: Collection[str]) -> Table:
    """Before the end. After the deal a bot takes the seat, and the game is lost for them."""
    _require_company(table)
    if stakes.held(table, number):
        table = stakes.amended(table, number, left=True)
    return _vacate(table, number, "left", present)


def go_home(table: Table, number: int, won: bool, present: Collection[str]) -> Table:
    """After the end, so that a rematch does not deal them in."""
    _require_company(table)
    seat = table.people[number]
    table = table.told("left", name=seat).parted(replace(seat, wins=seat.wins + won), "left")
    table = table.amended(number, went_home=True, host=False, owner=False)
    table = replace(table, asking=tuple(it for it in table.asking if it != number))
    return hosting.succeed(table, seat, present)


def _require_company(table: Table) -> None:
    if not table.has_company:
        raise wrong_moment("last_person", "You are the only person at this table.")


def remove(table: Table, number: int) -> Table:
    seat = table.at(number)
    if seat and seat.host:
        raise wrong_moment("is_host", "The host cannot be removed, but may leave.")
    if seat and not seat.bot:
        return _vacate(stakes.oust(table, number, table.host), number, "removed", ())
    if table.opening:
        raise wrong_moment("no_person", "No person has that seat.")
    return table.seated(number, None).told("removed", name=seat) if seat else table


def _vacate(table: Table, number: int, reason: Reason, present: Collection[str]) -> Table:
    person = table.people[number]
    if not table.opening:
        return unseat(table.told(reason, name=person), number, None, reason, present)
    if not table.book.bots:
        raise wrong_moment("no_bots", "This game has no bots, so nobody could take the seat.")
    bot = Seat(bot_name(number, table.names), bot=STAND_IN)
    table = table.told(f"{reason}_in_play", name=person, bot=bot)
    return unseat(table, number, bot, reason, present)


def unseat(
    table: Table, number: int, heir: Seat | None, reason: Reason, present: Collection[str]
) -> Table:
    gone = table.people[number]
    table = table.parted(gone, reason, number if table.opening else None).seated(number, heir)
    table = hosting.succeed(table, gone, present)
    if not table.opening:
        return table
    if table.gave_up(number) and table.stakes and not table.stakes[number].bot:
        # They had lost already, whatever the seat's next player makes of it.
        table = stakes.amended(table, number, left=True)
    limits = Counter(dict.fromkeys(range(len(table.seats)), MAX_WAITING))
    table = replace(
        table,
        hands_seen=tuple((Counter([*table.hands_seen, number]) & limits).elements()),
        conceding=tuple(seat for seat in table.conceding if seat != number),
        gone=tuple(seat for seat in table.gone if seat != number),
        calling_off=(),
    )
    return endings.settle(table)


def rename(table: Table, number: int, name: str) -> Table:
    old = table.people[number]
    hosting.require_voice(old)  # or each new name would be a message
    name = distinct_name(clean_name(name), table.seated(number, None).names)
    if name == old.name:
        return table
    table = table.amended(number, name=name)
    return table.told("renamed", old=old, name=table.people[number]) if table.has_company else table


def drop_tokens(table: Table, player: str) -> Table:
    """So that a device which is signed out keeps no seat by a token that it once had."""
    for number, seat in table.people.items():
        if seat.player == player and seat.token_hash:
            table = table.parted(seat, "signed_out").amended(number, token_hash=None)
    return table


def notice_arrivals(table: Table, present: Collection[str]) -> Table:
    """The same table, unless someone who was missed is here."""
    if table.awaited or table.gone:
        here = {number for number, seat in table.people.items() if seat.is_among(present)}
        if not here.isdisjoint((*table.awaited, *table.gone)):
            awaited = tuple(number for number in table.awaited if number not in here)
            gone = tuple(number for number in table.gone if number not in here)
            table = replace(table, awaited=awaited, gone=gone)
    return hosting.welcome_back(table, present)


def mark_gone(table: Table, number: int) -> Table:
    return table if number in table.gone else replace(table, gone=(*table.gone, number))


def set_stand_in(table: Table, number: int, standing_in: bool) -> Table:
    seat = table.people.get(number)
    if seat is None or seat.stand_in == standing_in:
        return table
    table = table.amended(number, stand_in=standing_in)
    if standing_in:
        return stakes.play_for(table, number).told("stand_in", name=seat)
    return table.told("stand_down", name=seat)
