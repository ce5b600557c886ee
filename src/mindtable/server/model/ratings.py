"""Ratings, by the Plackett-Luce update of Weng and Lin (JMLR 12, 2011), for first place only.

A game has winners and no order among its losers, so a loss never gains and a win never costs.
Bots' ratings are fixed, and anchor the scale.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

_LUCK = 50 * 25 / 6  # the paper's beta, at 50 points to its unit
_DRIFT = 7.5  # doubt that each game adds, so that a rating can follow someone who improves
_ANCHORED = 10.0


class Rating(NamedTuple):
    points: float = 1000.0
    doubt: float = 200.0
    """One standard deviation."""
    games: int = 0


def anchor(points: float) -> Rating:
    return Rating(points, _ANCHORED)


def after(own: Rating, seat: int, seats: Sequence[Rating], sides: int, score: float) -> Rating:
    """`own` after a game in `seat`. `score` is 1 for a win, 0 for a loss, or a draw's share."""
    seats = [*seats[:seat], own, *seats[seat + 1 :]]
    strengths = [sum(it.points for it in seats[side::sides]) for side in range(sides)]
    variances = [it.doubt**2 + _DRIFT**2 for it in seats]
    spread = math.sqrt(sum(variances) + sides * _LUCK**2)
    weights = [math.exp((it - max(strengths)) / spread) for it in strengths]
    expected, variance = weights[seat % sides] / sum(weights), variances[seat]
    side_doubt = math.sqrt(sum(variances[seat % sides :: sides]))
    learnt = variance / spread**2 * side_doubt / spread * expected * (1 - expected)
    points = own.points + variance / spread * (score - expected)
    return Rating(points, math.sqrt(variance * (1 - learnt)), own.games + 1)


def score_of(result: str, seat_results: Sequence[str], sides: int) -> float:
    """The sides that drew share the win."""
    if result == "draw":
        return 1 / max(2, list(seat_results[:sides]).count("draw"))
    return float(result == "win")
