"""A game's own chance."""

from collections import Counter
from copy import copy
from random import Random, SystemRandom

from mindtable.core.errors import IllegalMoveError
from mindtable.mindgame.engine.moves import Chance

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


class Dice:
    """One move's chance: drawn from a generator, or else read back from a record."""

    def __init__(self, source: Random | Luck | Chance) -> None:
        self._source = source
        self.results: Chance = ()

    def sample(self, pile: list[str], count: int) -> list[str]:
        if isinstance(self._source, Random | Luck):
            drawn = self._source.sample(pile, count)
        elif len(self.results) == len(self._source):
            raise IllegalMoveError('"chance" does not say which cards came up')
        else:
            drawn = list(self._source[len(self.results)])
            if len(drawn) != count or Counter(drawn) - Counter(pile):
                raise IllegalMoveError(f'"chance" must list {count} of the cards drawn from')
        self.results += (tuple(drawn),)
        return drawn

    def check_used_up(self) -> None:
        if not isinstance(self._source, Random | Luck) and self.results != self._source:
            raise IllegalMoveError('"chance" lists more than this move leaves to chance')
