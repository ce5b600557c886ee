"""What a coach says, in any game. A hint or verdict rests on the mover's view alone."""

from collections.abc import Callable, Sequence
from math import exp
from statistics import fmean
from typing import Any, Literal, NamedTuple

import msgspec

from mindtable.core.errors import MalformedError
from mindtable.core.record import BaseRecord

Grade = Literal["best", "good", "inaccuracy", "mistake", "blunder"]
Progress = Callable[[int, int], object]
"""Called with the moves reviewed so far, and their total."""


class Hint(msgspec.Struct, frozen=True):
    move: Any
    """As a player sends it."""
    why: str


class Verdict(msgspec.Struct, frozen=True, kw_only=True):
    number: int
    seat: int
    verdict: Grade
    best: Any
    """The coach's move, as a player sends it: the one played, if as good; None, to wait."""
    why: str


class Line(msgspec.Struct, frozen=True):
    label: str
    values: list[float]
    """One before the first move, and one after each."""


class Chart(msgspec.Struct, frozen=True, kw_only=True):
    title: str
    unit: Literal["chance", "count"]
    top: float
    """The value that means a win."""
    lines: list[Line]
    """One for each team, or for each seat in a game without teams."""


class TurningPoint(msgspec.Struct, frozen=True):
    number: int
    why: str


class Review(msgspec.Struct, frozen=True, kw_only=True):
    moves: list[Verdict]
    chart: Chart
    turning_points: list[TurningPoint]
    accuracy: list[float | None]
    """For each seat, from 0 to 100; None if it had no real choice, or was not reviewed."""


class Mark(NamedTuple):
    """A verdict, with what it counts for in its player's accuracy."""

    verdict: Verdict
    loss: float | None
    """The share of a win that the move gave up; None if there was no real choice."""
    weight: float = 1.0
    """How much the choice mattered, against the player's others."""


def accuracies(marks: Sequence[Mark], record: BaseRecord) -> list[float | None]:
    """Each player's weighted mean over their own moves: 100, halved for every 3.5 points lost."""
    by_seat: list[list[Mark]] = [[] for _ in record.names]
    for it in marks:
        if it.loss is not None and not record.other_player(it.verdict.number, it.verdict.seat):
            by_seat[it.verdict.seat].append(it)
    return [_accuracy(own) if own else None for own in by_seat]


def _accuracy(marks: Sequence[Mark]) -> float:
    """One slip weighs at most half as much as the rest, or it would hide every good move."""
    total = sum(it.weight for it in marks)
    weights = [
        weight if verdict.verdict in ("best", "good") else min(weight, (total - weight) / 2 or 1)
        for verdict, _, weight in marks
    ]
    return round(fmean([100 * exp(-20 * (it.loss or 0)) for it in marks], weights), 1)


def check_length(moves: int, most: int) -> None:
    if moves > most:
        raise MalformedError(
            f"this game is too long to review: it has {moves:,} moves, and the limit is {most:,}"
        )


def percent(chance: float) -> str:
    """Never 0% or 100% unless it is certain."""
    if chance in (0, 1) or 0.01 <= chance <= 0.99:
        return f"{chance:.0%}"
    return "under 1%" if chance < 0.5 else "over 99%"


def a_chance(chance: float) -> str:
    """`a 31% chance`, `an 80% chance`."""
    figure = percent(chance)
    return f"{'an' if figure.startswith(('8', '11%', '18%', 'u', 'o')) else 'a'} {figure} chance"


def capital(clause: str) -> str:
    return clause[0].upper() + clause[1:]
