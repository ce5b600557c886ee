"""A game's own chance."""

from copy import copy
from random import Random, SystemRandom

_SYSTEM = SystemRandom()


class Luck:
    """Copies share a generator until they draw, since copying one takes longer than all else."""

    __slots__ = ("_seeded", "_shared")

    def __init__(self, chance: Random | None) -> None:
        # The system's generator has no state, and cannot be pickled.
        self._seeded = None if isinstance(chance, SystemRandom) else chance
        self._shared = False

    def copy(self) -> "Luck":
        twin = object.__new__(Luck)
        twin._seeded = self._seeded
        twin._shared = self._shared = True
        return twin

    def sample(self, pile: list[str], count: int) -> list[str]:
        if self._shared:
            self._seeded, self._shared = copy(self._seeded), False
        return (self._seeded or _SYSTEM).sample(pile, count)
