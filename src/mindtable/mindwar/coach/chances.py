"""Dawn's chance of winning as a game goes on. This alone in a review uses every seat's cards."""

from math import copysign, exp, log
from statistics import fmean

from mindtable.mindwar.bots.master import estimates
from mindtable.mindwar.coach.situation import Situation, as_if_on_turn, playable
from mindtable.mindwar.engine.game import Game
from mindtable.mindwar.engine.race import certain_score

_SCORES = {"dawn": 1.0, "draw": 0.5, "dusk": 0.0}
# In log odds: how far seats disagree merely because each sees another hand.
_DISAGREEMENT = 0.45


def dawn_chance(game: Game, mover: Situation | None) -> float:
    """The seats' pooled estimates, so that a change of mover does not itself move the line.

    The mover's own counts by as much as it stands out, as when a House hangs on whose turn it is.
    """
    if game.winner or mover is None:
        return _SCORES[str(game.winner)]
    if (score := certain_score(game.rules, game.houses, 0)) is not None:
        return score
    if mover.winning:
        return float(mover.seat % 2 == 0)
    teams = [
        [_on_turn(game, seat) for seat in range(side, game.players, 2) if game.hand_size(seat)]
        for side in (0, 1)
    ]
    pooled = fmean(fmean(team) for team in teams if team)
    apart = _for_dawn(mover.best.win, mover.seat) - pooled
    pooled += copysign(max(abs(apart) - _DISAGREEMENT, 0), apart)
    return round(1 / (1 + exp(-pooled)), 4)


def _on_turn(game: Game, seat: int) -> float:
    """A seat's estimate, were its turn about to start."""
    return _for_dawn(playable(estimates(as_if_on_turn(game.view(seat), seat)))[0].win, seat)


def _for_dawn(win: float, seat: int) -> float:
    """In log odds, kept finite so that no one seat outvotes the rest."""
    win = min(max(win, 0.02), 0.98)
    return log(win / (1 - win)) * (-1 if seat % 2 else 1)
