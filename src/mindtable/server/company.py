"""People coming and going, and going again: changes that may follow the deal. No I/O."""

import time
from collections.abc import Collection

from msgspec.structs import replace

from mindtable.server.errors import wrong_moment
from mindtable.server.limits import MAX_WAITING
from mindtable.server.lobby import require_no_person
from mindtable.server.names import bot_name, clean_name, distinct_name
from mindtable.server.table import STAND_IN, Latecomer, Pace, Seat, Table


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


def rematch_lobby(table: Table, table_id: str, winners: Collection[int]) -> Table:
    """A new table with the same company, tokens and settings, and the score brought up to date."""
    seats = tuple(
        seat and replace(seat, stand_in=False, wins=seat.wins + (number in winners))
        for number, seat in enumerate(table.seats)
    )
    return replace(
        table,
        id=table_id,
        seats=seats,
        opening=None,
        hinted_at=None,
        paused=False,
        skipping=False,
        earlier_games=table.earlier_games + 1,
        revision=0,
    )
