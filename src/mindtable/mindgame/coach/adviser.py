"""`expert` as a coach: its choice, and how far another move falls behind that."""

from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from mindtable.mindgame.bots.expert import ExpertBot, try_move
from mindtable.mindgame.bots.judge import Judge
from mindtable.mindgame.engine.moves import Move
from mindtable.mindgame.engine.view import View
from mindtable.mindgame.inference.imagine import Dealer

_DEALS = 24


class Advice(NamedTuple):
    best: Move
    judge: Judge


class Adviser(ExpertBot):
    """It answers a view alike whatever it saw before, but one seat's views in order cost least."""

    def advise(self, view: View) -> Advice:
        self._chance.seed(0)
        best = self.choose(view)
        return Advice(best, self._judge(view, best.seat))

    def shortfall(self, advice: Advice, move: Move) -> float:
        """The winning chance that a move surely gives up: the mean, less two standard errors."""
        judge, chance, gaps = advice.judge, Random(1), []
        dealer = Dealer(judge.view, judge.seat, self._beliefs)
        for _ in range(_DEALS):
            table, seed = dealer.deal(chance), chance.getrandbits(32)
            best, made = (
                try_move(judge, table.copy(), it, Random(seed)) for it in (advice.best, move)
            )
            gaps.append(best - made)
        return max(fmean(gaps) - 2 * stdev(gaps) / _DEALS**0.5, 0.0)
