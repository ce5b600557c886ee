"""Chance that someone else decides, one even choice at a time."""

from collections.abc import MutableSequence, Sequence
from random import Random
from typing import Any


class UndecidedError(Exception):
    def __init__(self, outcomes: int) -> None:
        self.outcomes = outcomes


class Script(Random):
    """Gives the outcomes that it was made with, and then says how many the next choice has."""

    def __init__(self, outcomes: Sequence[int]) -> None:
        self._left = list(reversed(outcomes))

    def randrange(self, stop: int) -> int:  # type: ignore[override]
        if stop > 1 and not self._left:
            raise UndecidedError(stop)
        return self._left.pop() if stop > 1 else 0

    def sample(self, pile: Sequence[Any], count: int) -> list[Any]:  # type: ignore[override]
        left = list(pile)
        return [left.pop(self.randrange(len(left))) for _ in range(count)]

    def shuffle(self, pile: MutableSequence[Any]) -> None:
        pile[:] = self.sample(pile, len(pile))
