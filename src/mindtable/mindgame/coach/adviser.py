"""`master` as a coach: its choice, and how far another move falls behind that."""

from typing import NamedTuple

from mindtable.mindgame.bots.judge import Judge
from mindtable.mindgame.bots.master import MasterBot
from mindtable.mindgame.coach.prospects import holding_after
from mindtable.mindgame.engine.moves import Move
from mindtable.mindgame.engine.view import View

_BUDGET = 6_000


class Advice(NamedTuple):
    best: Move
    judge: Judge


class Adviser(MasterBot):
    """It answers a view alike whatever it saw before, but one seat's views in order cost least."""

    def advise(self, view: View) -> Advice:
        self._chance.seed(0)
        best = self.choose(view)
        return Advice(best, self._judge(view, best.seat))

    def _decide(self, judge: Judge, usual: Move) -> Move:
        """Where the search would leave an Affinity, it is too often wrong to be taught."""
        best, view = super()._decide(judge, usual), judge.view
        gives_up = holding_after(view, best).useful < holding_after(view, usual).useful
        return usual if gives_up and view.phase == "pick" else best

    def shortfall(self, advice: Advice, move: Move) -> float:
        """The winning chance that a move surely gives up: the mean, less three standard errors."""
        self._chance.seed(1)
        mean, error = self._imagine(advice.judge).gap(advice.best, move, _BUDGET)
        return max(mean - 3 * error, 0.0)
