"""What the bots of every level share."""

from abc import ABC, abstractmethod
from random import Random

from mindtable.core.errors import OutOfTurnError
from mindtable.core.reading import plain
from mindtable.mindgame.engine.moves import Move
from mindtable.mindgame.engine.view import View


class Bot(ABC):
    """A player that sees only views. The same seed and views give the same moves."""

    def __init__(self, seed: int | None = None) -> None:
        self._chance = Random(plain(seed))

    def choose(self, view: View) -> Move:
        """A legal move for the seat whose view this is."""
        if view.seat is None or view.seat != view.turn:
            raise OutOfTurnError("a bot needs the view of the seat on turn, in an unfinished game")
        return self._play(view, view.seat)

    @abstractmethod
    def _play(self, view: View, seat: int) -> Move: ...
