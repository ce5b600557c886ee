"""`master`: reads why players ask, and plays as self-play has taught it."""

from statistics import fmean
from typing import TYPE_CHECKING, NamedTuple

from mindtable.core.errors import MindtableError
from mindtable.mindwar.bots.base import Bot
from mindtable.mindwar.bots.patience import is_restless, paced
from mindtable.mindwar.engine.legal import leaders
from mindtable.mindwar.engine.moves import Lead, Move
from mindtable.mindwar.engine.view import View
from mindtable.mindwar.inference.certainty import winning_step

if TYPE_CHECKING:
    from mindtable.mindwar.bots.networks.position import Choice

IMAGINED = 12  # the deals from which it judges who should lead


class Estimate(NamedTuple):
    move: Move
    win: float
    """The team's chance of winning after the move, were all `master`s. A draw counts half."""
    success: float
    """The chance that the ask hits, or that the declaration is right."""


class MasterBot(Bot):
    def estimates(self, view: View) -> list[Estimate]:
        seat = self._mover(view)
        if view.legal.lead:
            return self._leads(view, seat)
        ranked = _ranked(_with_forced_win(view, seat, self._choices(view, every=True)))
        ranked = paced(view, self._memory.recall(view), ranked)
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
        choices = _with_forced_win(view, seat, self._choices(view, every=is_restless(view)))
        self._chance.shuffle(choices)  # ties fall at random, so a choice tells nothing more
        return self._chance.choice(
            paced(view, self._memory.recall(view), _ranked(choices))[0].moves
        )

    def _choices(self, view: View, *, every: bool) -> list["Choice"]:
        from mindtable.mindwar.bots.networks.position import (
            choices,
            trained_weights,  # slow to import
        )

        known = self._known(view, self._clues(view))
        return choices(view, known, trained_weights(view.rules.preset), every)

    def _leads(self, view: View, seat: int) -> list[Estimate]:
        """It cannot see what a leader would do, so it looks in imagined deals."""
        from mindtable.mindwar.inference.odds import Odds

        odds, estimates = Odds(view), []
        for target in leaders(seat, view.counts):
            wins = []
            for seed in range(IMAGINED):
                game = odds.imagine(seed)
                game.play(Lead(seat, target))
                wins.append(_ranked(self._choices(game.view(target), every=False))[0].win)
            win = fmean(wins) if target % 2 == seat % 2 else 1 - fmean(wins)
            estimates.append(Estimate(Lead(seat, target), win, 1.0))
        return sorted(estimates, key=lambda it: (it.move == Lead(seat, seat), it.win), reverse=True)


def _with_forced_win(view: View, seat: int, choices: list["Choice"]) -> list["Choice"]:
    """Marks the next step of a certain win that takes several moves, which the judge can miss."""
    likely = [it.moves[0] for it in _ranked(choices) if it.success > 0.5]
    try:
        step = winning_step(view, seat, likely)
    except MindtableError:  # no game has these events
        return choices
    return [it._replace(win=1.0) if it.moves[0] is step else it for it in choices]


def _ranked(choices: list["Choice"]) -> list["Choice"]:
    """A certain win comes first."""
    return sorted(choices, key=lambda it: (it.win == 1, it.preference), reverse=True)


def estimates(view: View) -> list[Estimate]:
    """Every legal lead and ask, and each House's likeliest declarations, as `master` ranks them.

    The same view always gives the same list.
    """
    return MasterBot().estimates(view)
