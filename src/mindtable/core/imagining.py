"""What `imagine` shares in every game."""

from collections.abc import Callable
from typing import TypeVar

V = TypeVar("V")
T = TypeVar("T")


def keeping_last(prepare: Callable[[V], T]) -> Callable[[V], T]:
    """A search imagines many games from one view. Views need not be hashable."""
    kept: list[tuple[V, T]] = []

    def prepared(view: V) -> T:
        for earlier, result in kept:
            if earlier is view or earlier == view:
                return result
        kept[:] = [(view, result := prepare(view))]
        return result

    return prepared
