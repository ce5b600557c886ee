"""Taking a player's name out of a table, which stays whole."""

from msgspec.structs import replace

from mindtable.server.model.names import distinct_name
from mindtable.server.model.notices import Line
from mindtable.server.model.table import Table

NOBODY = "Former player"


def names_of(table: Table, player: str) -> set[str]:
    """With any that they gave up, as far as the talk goes back."""
    names = {who.name for who in table.everyone if who.player == player}
    for line in reversed(table.talk):
        if line.kind == "renamed" and line.values and line.values["name"] in names:
            names.add(line.values["old"])
    return names


def without(table: Table, player: str, names: set[str]) -> Table:
    def mentions(line: Line) -> bool:
        said = {line.name, *(line.values or {}).values()}
        return any(name in said or name in line.text for name in names)

    for number, seat in table.people.items():
        if seat.player == player:
            table = table.amended(number, name=distinct_name(NOBODY, table.names), player=None)
    opening = table.opening and table.opening | {
        "names": [NOBODY if name in names else name for name in table.opening["names"]]
    }
    # Some last line must stay, since the next is numbered from it.
    talk = tuple(line for line in table.talk if not mentions(line))
    if table.talk and talk[-1:] != table.talk[-1:]:
        talk += (Line(table.talk[-1].number, None, "", "erased", {}),)
    return replace(
        table,
        opening=opening,
        talk=talk,
        waiting=tuple(guest for guest in table.waiting if guest.player != player),
        departed=tuple(
            replace(gone, name=NOBODY, player=None) if gone.player == player else gone
            for gone in table.departed
        ),
    )


def is_only_theirs(table: Table, player: str) -> bool:
    return all(who.player == player for who in table.everyone)
