"""People coming and going: latecomers, leaving, stand-ins and the host."""

import time
from collections.abc import Collection

from msgspec.structs import replace

from mindtable.core.parts import STAND_IN
from mindtable.server.errors import wrong_moment
from mindtable.server.limits import MAX_WAITING
from mindtable.server.model.lobby import require_no_person
from mindtable.server.model.names import bot_name, clean_name, distinct_name
from mindtable.server.model.table import Latecomer, Seat, Table


def knock(table: Table, name: str, token_hash: str) -> Table:
    """A latecomer asks the host for a bot's seat."""
    name = distinct_name(clean_name(name), table.names)
    table = table.told(f"{name} would like a seat.")
    guest = Latecomer(table.talk[-1].number, name, token_hash)
    return replace(table, waiting=(*table.waiting, guest))


def require_waiting_room(table: Table) -> None:
    if len(table.waiting) >= MAX_WAITING:
        raise wrong_moment("full", f"{MAX_WAITING} people are already waiting for a seat.")


def answer_knock(table: Table, latecomer: int, number: int | None) -> Table:
    """Give a latecomer a seat that no person has, or with None turn them away."""
    guest = next((guest for guest in table.waiting if guest.number == latecomer), None)
    if guest is None:
        raise wrong_moment("not_waiting", "That person is no longer waiting.")
    table = replace(table, waiting=tuple(other for other in table.waiting if other != guest))
    if number is None:
        return table
    bot = require_no_person(table, number)
    table = table.seated(number, Seat(guest.name, token_hash=guest.token_hash))
    return table.told(f"{guest.name} takes {f'over from {bot.name}' if bot else 'a seat'}.")


def leave(table: Table, token_hash: str | None, present: Collection[str]) -> Table:
    """Give up a place for good. After the deal a bot takes the seat."""
    for guest in table.waiting:
        if guest.token_hash == token_hash:
            return answer_knock(table, guest.number, None)
    number, seat = table.person(token_hash)
    if len(table.people) == 1:
        raise wrong_moment("last_person", "You are the only person at this table.")
    if table.opening and not table.book.bots:
        raise wrong_moment("no_bots", "This game has no bots, so nobody could take your seat.")
    if table.opening:
        bot = Seat(bot_name(number, table.names), bot=STAND_IN)
        table = table.seated(number, bot).told(f"{seat.name} left. {bot.name}, a bot, plays on.")
    else:
        table = table.seated(number, None).told(f"{seat.name} left.")
    return pass_host(table, present) if seat.host else table


def pass_host(table: Table, present: Collection[str]) -> Table:
    """Make the first person who is present host; if nobody is, the first person."""
    people = table.people
    heir = min(people, key=lambda number: people[number].token_hash not in present)
    for number, seat in people.items():
        table = table.seated(number, replace(seat, host=number == heir))
    return table.told(f"{people[heir].name} is now the host.")


def rename(table: Table, token_hash: str | None, name: str) -> Table:
    number, seat = table.person(token_hash)
    name = distinct_name(clean_name(name), table.seated(number, None).names)
    if name == seat.name:
        return table
    table = table.seated(number, replace(seat, name=name))
    return table.told(f"{seat.name} is now called {name}.") if table.has_company else table


def change_token(table: Table, old_hash: str | None, new_hash: str) -> Table:
    number, seat = table.person(old_hash)
    return table.seated(number, replace(seat, token_hash=new_hash))


def set_stand_in(table: Table, number: int, standing_in: bool) -> Table:
    seat = table.people.get(number)
    if seat is None or seat.stand_in == standing_in:
        return table
    notice = f"{seat.name} is away, so a bot plays for them until they return."
    return replace(
        table.seated(number, replace(seat, stand_in=standing_in)),
        clock_from=time.time(),
    ).told(notice if standing_in else f"A bot no longer plays for {seat.name}.")
