"""Games that people end before the rules do: by calling them off, or by conceding."""

from msgspec.structs import replace

from mindtable.server.errors import wrong_moment
from mindtable.server.model.table import Table


def call_off(table: Table, number: int) -> Table:
    table = replace(table, called_off=True, paused=False)
    return table.told("called_off", name=table.people[number].name)


def concede(table: Table, number: int) -> Table:
    """A team concedes once all its people wish to, but for any whom a bot stands in for."""
    wishing = replace(table, conceding=tuple(dict.fromkeys((*table.conceding, number))))
    if (settled := settle(wishing)).stopped:
        return settled
    if number in table.conceding:
        return table
    kind = "conceding" if table.book.teams else "gave_up"
    return wishing.told(kind, name=table.people[number].name)


def play_on(table: Table, number: int) -> Table:
    """Anyone on a team can turn down its concession."""
    require_playing(table, number)
    others = tuple(seat for seat in table.conceding if _side(table, seat) != _side(table, number))
    if others == table.conceding:
        return table
    return replace(table, conceding=others).told("playing_on", name=table.people[number].name)


def require_playing(table: Table, number: int) -> None:
    if table.gave_up(number):
        raise wrong_moment("conceded", "You have conceded this game.")


def settle(table: Table) -> Table:
    """End the game if one side is left, or no person, or if no bot could play on."""
    standing = _standing(table)
    beaten = [seat for seat in table.conceding if _side(table, seat) not in standing]
    played = any(_side(table, seat) in standing for seat in table.people)
    if not beaten or (len(standing) > 1 and played and table.book.bots):
        return table
    table = replace(table, conceded=beaten[-1], paused=False)
    if teams := table.book.teams:
        return table.told("team_conceded", team=teams[_side(table, beaten[-1])].title())
    return table.told("conceded", name=table.people[beaten[-1]].name)


def winners(table: Table) -> list[int]:
    """Of a game that people ended: the one side that did not concede, if there is only one."""
    if table.conceded is None:
        return []
    seats = range(len(table.seats))
    beaten = {_side(table, n) for n in seats if n == table.conceded or table.gave_up(n)}
    standing = {_side(table, seat) for seat in seats} - beaten
    return [seat for seat in seats if {_side(table, seat)} == standing]


def _side(table: Table, seat: int) -> int:
    return seat % (len(table.book.teams) or len(table.seats))


def _standing(table: Table) -> set[int]:
    """The sides that have not conceded."""
    unwilling = (n for n, it in table.people.items() if not (n in table.conceding or it.stand_in))
    wishing = {_side(table, seat) for seat in table.conceding}
    beaten = wishing - {_side(table, seat) for seat in unwilling}
    return {_side(table, seat) for seat in range(len(table.seats))} - beaten
