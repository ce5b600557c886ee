"""What a coach says, in any game. A hint or verdict rests on the mover's view alone."""

from collections.abc import Callable, Sequence
from typing import Any, Literal

import msgspec

Grade = Literal["best", "good", "inaccuracy", "mistake", "blunder"]
Progress = Callable[[int, int], object]
"""Called with the moves reviewed so far, and their total."""


class Reason(msgspec.Struct, frozen=True, kw_only=True):
    """A claim about the position before a move."""

    kind: str
    about: Literal["played", "best"]
    facts: dict[str, Any]
    clues: tuple[int, ...] = ()
    """The numbers of the earlier moves that prove it."""
    text: str


class Hint(msgspec.Struct, frozen=True):
    move: Any
    """As a player sends it."""
    why: str
    chance: float | None
    reasons: tuple[Reason, ...]


class Verdict(msgspec.Struct, frozen=True, kw_only=True):
    number: int
    seat: int
    verdict: Grade
    played: Any
    """As a player sends it."""
    best: Any
    """The coach's move: the one played, if as good; None, to wait."""
    loss: float | None
    """The points of winning chance given up; None if that is not clear of noise."""
    chance: float | None
    best_chance: float | None
    forced: bool
    """Whether there was no real choice."""
    why: str
    reasons: tuple[Reason, ...]
    headline: str | None
    """Of a slip's lesson. It does not give the better move away."""
    advice: str | None
    """For a slip, the sentence of `why` that names the better move."""


Judge = Callable[[Any, Any, Sequence[str]], Verdict]
"""From the mover's view, a legal move, and the players' names."""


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
