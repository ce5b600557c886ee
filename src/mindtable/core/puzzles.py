"""Positions from real games with an answer that is certain from the mover's view."""

from collections.abc import Callable, Collection, Iterator, Sequence
from pathlib import Path
from random import Random
from typing import Any, Literal, NamedTuple

from msgspec import Struct

DIFFICULTIES = range(1, 6)
NAMES = ("Owl", "Fox", "Heron", "Lynx", "Raven", "Otter", "Stag", "Wren")


class Riddle(Struct, frozen=True, kw_only=True):
    """A puzzle without its game."""

    kind: str
    theme: str
    """What a solver may choose to practise."""
    difficulty: int
    seat: int
    task: str
    clues: tuple[int, ...]
    """The numbers of the moves that a solver needs."""
    solution: tuple[Any, ...]
    why: str
    """A line for each step."""
    unless: tuple[dict[str, Any], ...] = ()
    """The `kind` and some `facts` of each coach's `Reason` that would warn against the solution."""


class Ruling(NamedTuple):
    """On a move. One that is `beside` the task is neither made nor held against the solver."""

    verdict: Literal["sure", "wrong", "beside"]
    why: str = ""


class Puzzles(NamedTuple):
    """The part of a `Rulebook`. Every function but the first sees only the solver's views."""

    played: Callable[[Random], Any]
    """A finished game between bots."""
    kinds: Sequence[str]
    """Those that matter most come first."""
    find: Callable[[Any, Sequence[str], Collection[str]], Iterator[Riddle]]
    """From the view of the seat on turn, and the players' names: at most one of each kind."""
    rule: Callable[[Riddle, Any, Any, Sequence[str]], Ruling]
    """On a legal move, from the view in which it is made."""
    progress: Callable[[Riddle, Any, Any], Literal["open", "solved", "failed"]]
    """From the first view to a later one."""
    answered: Callable[[Riddle, Sequence[tuple[Any, Any]], Sequence[str]], Riddle]
    """With the clues and proof of a solver's own right answer, as each view and the move in it."""
    theme_title: str
    """The id of a message that takes the `theme`."""
    bank: Path
    """Those that the site offers: see `scripts/puzzle_bank.py`."""
    goes_on: Callable[[Any], bool] = lambda event: False
    """Whether the next move belongs to the same clue as this event."""


def graded(depth: float, bounds: Sequence[float]) -> int:
    return 1 + sum(depth > bound for bound in bounds)
