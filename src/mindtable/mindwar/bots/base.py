"""What the bots of every level share."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from random import Random

from mindtable.core.errors import OutOfTurnError
from mindtable.core.reading import plain
from mindtable.mindwar.engine.cards import HOUSE_CARDS
from mindtable.mindwar.engine.legal import leaders
from mindtable.mindwar.engine.moves import Claim, Lead, Move
from mindtable.mindwar.engine.view import View
from mindtable.mindwar.inference.clues import Clues, Memory
from mindtable.mindwar.inference.deduction import Deduction

# Rounding differs between Pythons, and must not decide a move.
MARGIN = 1e-9

Option = tuple[float, Move]
"""A move after its score."""


class Bot(ABC):
    """A player that sees only views. The same seed and views give the same moves."""

    counting = True
    """Whether it counts cards."""

    def __init__(self, seed: int | None = None) -> None:
        self._chance = Random(plain(seed))
        self._memory = Memory()
        self._deduction = Deduction(counting=self.counting)

    def choose(self, view: View) -> Move:
        """A legal move for the seat whose view this is."""
        seat = self._mover(view)
        return self._lead(view, seat) if view.legal.lead else self._play(view, seat)

    def interject(self, view: View) -> Claim | None:
        """A claim out of turn, where the rules allow one: only of a House that it can place.

        Nobody can steal a House in Literature, so a doubtful one can wait for a turn.
        """
        seat, legal = view.seat, view.legal.claim
        if seat is None or seat == view.turn or not legal:
            return None
        known = self._known(view, self._clues(view))
        ours = {1 << mate for mate in legal.targets}
        for house in legal.houses:
            if ours.issuperset(known.houses[house].seats):
                return Claim(seat, house, {it: known.holders(it)[0] for it in HOUSE_CARDS[house]})
        return None

    def _clues(self, view: View) -> Clues:
        """What this level remembers."""
        return self._memory.recall(view)

    def _known(self, view: View, clues: Clues) -> Deduction:
        self._deduction.update(view, clues)
        return self._deduction

    def _mover(self, view: View) -> int:
        legal = view.legal
        if (
            view.seat is None
            or view.seat != view.turn
            or not (legal.lead or legal.ask or legal.claim)
        ):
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
