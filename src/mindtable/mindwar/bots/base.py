"""What the bots of every level share."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from random import Random

from mindtable.core.errors import OutOfTurnError
from mindtable.mindwar.engine.legal import leaders
from mindtable.mindwar.engine.moves import Lead, Move
from mindtable.mindwar.engine.view import View

# Rounding differs between Pythons, and must not decide a move.
MARGIN = 1e-9

Option = tuple[float, Move]
"""A move after its score."""


class Bot(ABC):
    """A player that sees only views. The same seed and views give the same moves."""

    def __init__(self, seed: int | None = None) -> None:
        self._chance = Random(seed)

    def choose(self, view: View) -> Move:
        """A legal move for the seat whose view this is."""
        seat = self._mover(view)
        return self._lead(view, seat) if view.legal.lead else self._play(view, seat)

    def _mover(self, view: View) -> int:
        legal = view.legal
        if view.seat is None or not (legal.lead or legal.ask or legal.claim):
            raise OutOfTurnError("a bot needs the view of the seat on turn, in an unfinished game")
        return view.seat

    def _lead(self, view: View, seat: int) -> Lead:
        """Itself if it has cards; else the choice with most cards."""
        if view.counts[seat]:
            return Lead(seat, seat)
        return Lead(seat, max(leaders(seat, view.counts), key=view.counts.__getitem__))

    def _best(self, options: Iterable[Option]) -> Move:
        """The move with the highest score. Ties fall at random, so a choice tells nothing more."""
        scored = list(options)
        top = max(score for score, _ in scored) - MARGIN
        return self._chance.choice([move for score, move in scored if score >= top])

    @abstractmethod
    def _play(self, view: View, seat: int) -> Move: ...
