"""`master`: reads why players ask, and plays as self-play has taught it."""

from math import log
from statistics import fmean
from typing import TYPE_CHECKING, NamedTuple

from mindtable.core.errors import MindtableError
from mindtable.mindwar.bots.base import Bot
from mindtable.mindwar.clues import Memory
from mindtable.mindwar.deduction import Deduction
from mindtable.mindwar.legal import leaders
from mindtable.mindwar.moves import Lead, Move
from mindtable.mindwar.view import View

if TYPE_CHECKING:
    from mindtable.mindwar.master.position import Choice

IMAGINED = 12  # the deals from which it judges who should lead
PATIENCE = 24  # the repeats after which it varies its play more and more, to break out of loops


class Estimate(NamedTuple):
    move: Move
    win: float
    """The team's chance of winning after the move, were all `master`s. A draw counts half."""
    success: float
    """The chance that the ask hits, or that the declaration is right."""


class MasterBot(Bot):
    def __init__(self, seed: int | None = None) -> None:
        super().__init__(seed)
        self._memory = Memory()

    def estimates(self, view: View) -> list[Estimate]:
        seat = self._mover(view)
        if view.legal.lead:
            return self._leads(view, seat)
        ranked = self._ranked(self._choices(view, every=True))
        return [Estimate(move, it.win, it.success) for it in ranked for move in it.moves]

    def _lead(self, view: View, seat: int) -> Lead:
        if view.counts[seat] or len(leaders(seat, view.counts)) == 1:
            return super()._lead(view, seat)
        try:
            best = self._leads(view, seat)[0].move
        except MindtableError:  # no game has these events
            return super()._lead(view, seat)
        assert isinstance(best, Lead)
        return best

    def _play(self, view: View, seat: int) -> Move:
        whim = min(max(view.repeats - PATIENCE, 0), 200) / 10
        choices = self._choices(view, every=False)
        self._chance.shuffle(choices)  # ties fall at random, so a choice tells nothing more
        return self._chance.choice(self._ranked(choices, whim)[0].moves)

    def _choices(self, view: View, *, every: bool) -> list["Choice"]:
        from mindtable.mindwar.master.position import choices  # slow to import

        return choices(view, Deduction(view, self._memory.recall(view)), every)

    def _ranked(self, choices: list["Choice"], whim: float = 0) -> list["Choice"]:
        """A certain win comes first. With a `whim` of 1, the first is drawn as in training."""

        def rank(choice: "Choice") -> tuple[bool, float]:
            luck = whim and -whim * log(self._chance.expovariate(1) + 1e-300)
            return choice.win == 1, choice.preference + luck

        return sorted(choices, key=rank, reverse=True)

    def _leads(self, view: View, seat: int) -> list[Estimate]:
        """It cannot see what a leader would do, so it looks in imagined deals."""
        from mindtable.mindwar.odds import Odds

        odds, estimates = Odds(view), []
        for target in leaders(seat, view.counts):
            wins = []
            for seed in range(IMAGINED):
                game = odds.imagine(seed)
                game.play(Lead(seat, target))
                wins.append(self._ranked(self._choices(game.view(target), every=False))[0].win)
            win = fmean(wins) if target % 2 == seat % 2 else 1 - fmean(wins)
            estimates.append(Estimate(Lead(seat, target), win, 1.0))
        return sorted(estimates, key=lambda it: (it.move == Lead(seat, seat), it.win), reverse=True)


def estimates(view: View) -> list[Estimate]:
    """Every legal lead and ask, and each House's likeliest declarations, as `master` ranks them.

    The same view always gives the same list.
    """
    return MasterBot().estimates(view)
