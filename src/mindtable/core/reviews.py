"""A whole game, move by move."""

from collections.abc import Iterable, Iterator
from math import prod
from typing import Any

from mindtable.core.coaching import Grade, Progress, Review, Verdict
from mindtable.core.errors import MalformedError
from mindtable.core.parts import Coach
from mindtable.core.record import BaseRecord
from mindtable.core.rulebook import Rulebook, read_seat

_TAKES: dict[Grade, float] = {"inaccuracy": 0.1, "mistake": 0.2, "blunder": 0.3}
"""The share of a player's accuracy that each slip takes away."""


def review(
    book: Rulebook[Any, Any], record: Any, seat: int | None = None, progress: Progress | None = None
) -> Review:
    """A verdict on every move, or on those of one seat. The game may be unfinished."""
    _coach(book, record)
    players = book.replay(record).players
    seats = range(players) if seat is None else [read_seat(seat, players, MalformedError)]
    total, made = sum(move.seat in seats for move in record.moves), []
    for verdict in verdicts(book, record, seats):
        made.append(verdict)
        if progress:
            progress(len(made), total)
    return summed_up(book, record, made)


def verdicts(book: Rulebook[Any, Any], record: Any, seats: Iterable[int]) -> Iterator[Verdict]:
    """Seat by seat, so that only one seat's knowledge is kept at a time."""
    coach = _coach(book, record)
    for seat in seats:
        game, judge = book.replay(record, 0), coach.judge()
        for number, move in enumerate(record.moves, 1):
            if move.seat == seat:
                names = record.names_at(number, seat)
                yield judge(game.view(seat), game.check(move), names)
            book.apply(game, move)


def summed_up(book: Rulebook[Any, Any], record: BaseRecord, made: Iterable[Verdict]) -> Review:
    moves = sorted(made, key=lambda it: it.number)
    chart, turning_points = _coach(book, record).course(record)
    own = [it for it in moves if not (it.forced or record.other_player(it.number, it.seat))]
    accuracy = [
        _accuracy([it for it in own if it.seat == seat]) for seat in range(len(record.names))
    ]
    return Review(moves=moves, chart=chart, turning_points=turning_points, accuracy=accuracy)


def _accuracy(own: list[Verdict]) -> float | None:
    return round(100.0 * prod(1 - _TAKES.get(it.verdict, 0) for it in own), 1) if own else None


def _coach(book: Rulebook[Any, Any], record: Any) -> Coach:
    assert book.coach
    if (moves := len(record.moves)) > (most := book.coach.most_moves):
        raise MalformedError(
            f"this game is too long to review: it has {moves:,} moves, and the limit is {most:,}"
        )
    return book.coach
