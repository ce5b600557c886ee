"""Games that people end before the rules do: called off, conceded, claimed or left unfinished."""

from collections.abc import Collection

from msgspec.structs import replace

from mindtable.server.errors import wrong_moment
from mindtable.server.model import stakes
from mindtable.server.model.table import Table


def call_off(table: Table, number: int, moved: bool) -> Table:
    """The host asks, and any other side that has something at stake must agree.

    `moved` is whether any person has made a move.
    """
    if refusal := why_not_call_off(table, moved):
        raise wrong_moment("rated", refusal)
    agreed = tuple(dict.fromkeys((*table.calling_off, number)))
    speaking = {table.side(seat) for seat in agreed if stakes.held(table, seat)}
    if len(sides := sides_at_stake(table)) < 2 or sides <= speaking:
        table = replace(table, called_off=True, calling_off=(), paused=False)
        return table.told("called_off", name=table.people.get(agreed[0], table.people[number]))
    if agreed == table.calling_off:
        return table
    return replace(table, calling_off=agreed).told("calling_off", name=table.people[number])


def sides_at_stake(table: Table) -> set[int]:
    """Those of the people who came, and whose rating or standing in a club the game can change."""
    unrated = stakes.why_unrated(table)
    if unrated and (table.club is None or unrated == "away"):
        return set()
    playing = (n for n, it in enumerate(table.stakes) if not (it.bot or it.left))
    return {table.side(n) for n in playing if n not in table.awaited and not table.gave_up(n)}


def why_not_call_off(table: Table, moved: bool) -> str | None:
    sides = sides_at_stake(table)
    if len(sides) == 1 and moved and not (stakes.why_unrated(table) or table.awaited):
        return "A rated game against bots can be called off only before your first move."
    if len(sides) > 1 and sides - _sides_held(table):
        return "Calling this game off takes every side, and one has nobody left to agree."
    return None


def _sides_held(table: Table) -> set[int]:
    return {table.side(n) for n in table.people if stakes.held(table, n)}


def keep_playing(table: Table, number: int | None) -> Table:
    """Anyone can turn down calling the game off. With no `number`, nobody answered in time."""
    if not table.calling_off:
        return table
    table = replace(table, calling_off=())
    if number is None:
        return table.told("not_called_off")
    return table.told("keeps_playing", name=table.people[number])


def concede(table: Table, number: int) -> Table:
    """A team concedes once all its people wish to, but for any who have long been away."""
    wishing = replace(table, conceding=tuple(dict.fromkeys((*table.conceding, number))))
    if (settled := settle(wishing)).stopped:
        return settled
    if number in table.conceding:
        return table
    kind = "conceding" if table.book.teams else "gave_up"
    return wishing.told(kind, name=table.people[number])


def play_on(table: Table, number: int) -> Table:
    """Anyone on a team can turn down its concession."""
    require_playing(table, number)
    others = tuple(seat for seat in table.conceding if table.side(seat) != table.side(number))
    if others == table.conceding:
        return table
    return replace(table, conceding=others).told("playing_on", name=table.people[number])


def require_playing(table: Table, number: int) -> None:
    if table.gave_up(number):
        raise wrong_moment("conceded", "You are out of this game, and a bot plays your cards.")


def waits(table: Table, present: Collection[str]) -> bool:
    """With most of its people away, no bot moves for any of them."""
    playing = [it for number, it in table.people.items() if not table.gave_up(number)]
    return 2 * sum(it.is_among(present) for it in playing) < len(playing)


def is_kept_waiting(table: Table, turn: int, here: Collection[int]) -> bool:
    """Whether a rival waits for a person's move. If that had no end, it would void a loss."""
    if len(sides_at_stake(table)) < 2:
        return False
    if turn not in table.people or turn in table.awaited or table.gave_up(turn):
        return False
    if table.paused and table.side(table.paused_by or 0) != table.side(turn):
        return False
    return any(table.side(n) != table.side(turn) for n in here)


def deserters(table: Table, present: Collection[str], stalling: int | None) -> list[int]:
    """The people of each side that came to the game, and has wholly gone or will not move."""
    people = {n: it for n, it in table.people.items() if not table.gave_up(n)}
    here = {
        table.side(n) for n, it in people.items() if n not in table.gone or it.is_among(present)
    }
    came = {table.side(n) for n in people if n not in table.awaited}
    if stalling is not None:
        here.discard(table.side(stalling))
    return [n for n in people if table.side(n) in came - here]


def claim(table: Table, number: int, present: Collection[str], stalling: int | None) -> Table:
    """Each side that has gone loses. Any others play on."""
    require_playing(table, number)
    gone = [n for n in deserters(table, present, stalling) if table.side(n) != table.side(number)]
    if not gone:
        raise wrong_moment("not_gone", "No other side has been away for long enough.")
    for seat in gone:
        table = table.told("forfeited", name=table.people[seat])
    table = replace(table, conceding=tuple(dict.fromkeys((*table.conceding, *gone))))
    return settle(replace(table, forfeited=(*table.forfeited, *gone)))


def lapse(table: Table, moved: bool) -> Table:
    """A rated game that nobody finishes is lost by those who could not have called it off."""
    table = table.told("lapsed")
    sides = sides_at_stake(table) & _sides_held(table)  # whoever was ousted could not play on
    if len(sides) == 1 and why_not_call_off(table, moved):
        seats = tuple(n for n in range(len(table.seats)) if table.side(n) in sides)
        conceding = tuple(dict.fromkeys((*table.conceding, *seats)))
        return replace(table, conceding=conceding, forfeited=seats, conceded=seats[0], paused=False)
    return replace(table, called_off=True, paused=False)


def settle(table: Table) -> Table:
    """End the game if one side is left, or no person, or if no bot could play on."""
    standing = _standing(table)
    beaten = [seat for seat in table.conceding if table.side(seat) not in standing]
    played = any(table.side(seat) in standing for seat in table.people)
    if not beaten or (len(standing) > 1 and played and table.book.bots):
        return table
    table = replace(table, conceded=beaten[-1], calling_off=(), paused=False)
    if table.conceded in table.forfeited:
        return table
    if teams := table.book.teams:
        return table.told("team_conceded", team=teams[table.side(beaten[-1])].title())
    return table.told("conceded", name=table.people[beaten[-1]])


def winners(table: Table) -> list[int]:
    """Of a game that people ended: the one side that did not concede, if there is only one."""
    if table.conceded is None:
        return []
    seats = range(len(table.seats))
    beaten = {table.side(n) for n in seats if n == table.conceded or table.gave_up(n)}
    standing = {table.side(seat) for seat in seats} - beaten
    return [seat for seat in seats if {table.side(seat)} == standing]


def _standing(table: Table) -> set[int]:
    """The sides that have not conceded."""
    silent = {*table.conceding, *table.gone}
    unwilling = (n for n, it in table.people.items() if not (n in silent or it.stand_in))
    wishing = {table.side(seat) for seat in table.conceding}
    beaten = wishing - {table.side(seat) for seat in unwilling}
    return {table.side(seat) for seat in range(len(table.seats))} - beaten
