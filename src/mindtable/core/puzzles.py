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
    difficulty: int
    seat: int
    task: str
    clues: tuple[int, ...]
    """The numbers of the moves that a solver needs."""
    solution: tuple[Any, ...]
    why: str
    """A line for each step."""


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
    bank: Path
    """Those that the site offers: see `scripts/puzzle_bank.py`."""


def graded(depth: float, bounds: Sequence[float]) -> int:
    return 1 + sum(depth > bound for bound in bounds)
