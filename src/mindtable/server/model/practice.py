"""Practice tables: one that takes up a recorded game, and one that takes a move back."""

import time
from typing import Any

from msgspec import Struct, convert
from msgspec.structs import replace

from mindtable.core.errors import MalformedError
from mindtable.core.parts import STAND_IN
from mindtable.core.record import PARTICULARS, Stint
from mindtable.core.rulebook import read_seat
from mindtable.games import rulebook
from mindtable.server.errors import wrong_moment
from mindtable.server.model import stakes
from mindtable.server.model.lobby import Outside, read_levels
from mindtable.server.model.names import bot_name, clean_name, distinct_name
from mindtable.server.model.places import Caller, Seat
from mindtable.server.model.stints import StoredStint
from mindtable.server.model.table import Memory, Table
from mindtable.server.model.tokens import new_replay_id, new_table_id


class Attempt(Struct):
    """Play on from `seat` after `at` moves. `bots` is a level, or a list with one a seat."""

    at: int
    seat: int
    name: str
    bots: str | list[str] = STAND_IN
    memory: Memory = "log"


def table_for(
    record: dict[str, Any], owners: dict[str, str], wish: Attempt, host: Caller, outside: Outside
) -> Table:
    """The table before the record's first move. Its bots keep the players' names where they can.

    `owners` says whose the record's names are, so that erasing a player reaches them here too.
    """
    book, players = rulebook(record["game"]), len(record["names"])
    mine = read_seat(wish.seat, players, MalformedError)
    levels = read_levels(book, wish.bots, players, outside)
    name, borrowed = clean_name(wish.name), dict(owners)
    seats = {mine: Seat(name, None, host.token_hash, host=True, owner=True, player=host.player)}
    for number, level in enumerate(levels):
        if number != mine:
            taken = [seat.name for seat in seats.values()]
            seats[number] = Seat(_name(record["names"][number], number, taken), bot=level)
            if owner := owners.get(record["names"][number]):
                borrowed[seats[number].name] = owner
    in_order = tuple(seats[number] for number in range(players))
    opening = {name: value for name, value in record.items() if name not in PARTICULARS}
    table = Table(
        id=new_table_id(),
        game=book.variant(record["rules"]),
        rules=record["rules"],
        memory=wish.memory,
        seats=in_order,
        opening=opening | {"names": [seat.name for seat in in_order], "moves": []},
        practice=True,
        borrowed=borrowed,
        unrated="practice",
        clock_from=time.time(),
    )
    # Anyone who is given a seat later should know.
    return table.told("from_replay")


def earlier_stints(record: dict[str, Any], owners: dict[str, str]) -> list[StoredStint]:
    """The moves already made are not the newcomers'."""
    firsts = {move["seat"]: number for number, move in [*enumerate(record["moves"], 1)][::-1]}
    stints = {number: Stint(number, seat, record["names"][seat]) for seat, number in firsts.items()}
    stints |= {it.move: it for it in convert(record.get("played_by", ()), list[Stint])}
    return [StoredStint(stint, None, owners.get(stint.name)) for stint in stints.values()]


def _name(recorded: str, seat: int, taken: list[str]) -> str:
    try:
        return distinct_name(clean_name(recorded), taken)
    except MalformedError:  # a record allows names that a table does not
        return bot_name(seat, taken)


def take_back(
    table: Table, seat: int, game: Any, moves: list[Any]
) -> tuple[Table, Table, list[Any]]:
    """Moves are never deleted, so this gives the table left behind, a new one, and its moves."""
    table.require_alone("not_alone")
    if (last := table.book.last_choice(game, moves, seat)) is None:
        raise wrong_moment("no_move", "You have made no move to take back.")
    again = replace(
        stakes.forgo_gain(table, seat, "practice"),
        id=new_table_id(),
        replay=new_replay_id(),
        practice=True,
        paused=False,
        frozen_at=None,
        clock_from=time.time(),
        skipping=False,
        hurried_at=None,
        held_at=None,
        stalled_at=None,
        hinted_at=None,
        revision=0,
    )
    return replace(table, next=again.id), again, moves[:last]
