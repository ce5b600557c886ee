"""`master`'s search, put to the coach's questions, with players who imitate `regular`."""

from pathlib import Path
from typing import TYPE_CHECKING

from mindtable.mindgame.bots.judge import Judge
from mindtable.mindgame.bots.master import MasterBot
from mindtable.mindgame.engine.moves import Move
from mindtable.mindgame.engine.view import View

if TYPE_CHECKING:
    from mindtable.mindgame.bots.search.search import Search

_GLANCES, _ROUNDS = 200, 6


class Playouts(MasterBot):
    """It answers a view alike whatever it saw before, but one seat's views in order cost least."""

    weights = Path(__file__).with_name("imitation.npy")
    """From `training/imitation.py`."""

    def consider(self, view: View) -> Move:
        """Gives `regular`'s move. The other methods then answer for this view."""
        self._searched: tuple[Judge, Move] | None = None
        self._search: Search | None = None
        self._chance.seed(0)
        self._usual = self.choose(view)
        self._view = view
        return self._usual

    def _decide(self, judge: Judge, usual: Move) -> Move:
        self._searched = judge, usual
        return usual

    def _imagine(self, judge: Judge) -> "Search":
        self._search = self._search or super()._imagine(judge)
        return self._search

    def _seeded(self, seed: int) -> "Search":
        search = self._search or self._imagine(self._judge(self._view, self._usual.seat))
        search.reseed(seed)
        return search

    def strongest(self) -> Move:
        if self._searched is None:
            return self._usual
        self._seeded(0)
        return super()._decide(*self._searched)

    def gaps(self, better: Move, move: Move, deals: int, seed: int) -> list[float]:
        return self._seeded(seed).gaps(better, move, deals, _ROUNDS)

    def hope(self, move: Move) -> float:
        """The chance that the turn ends with more Affinities."""
        return self._seeded(3).hope(move, _GLANCES)
