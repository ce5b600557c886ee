"""What a coach says, in any game. A hint or verdict rests on the mover's view alone."""

from collections.abc import Callable
from typing import Any, Literal

import msgspec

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
    """The coach's move, as a player sends it: the one played, if that was as good."""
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
