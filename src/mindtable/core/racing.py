"""Choosing among moves by playing them all on in the same deals."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

Scores = Callable[[Sequence[int], int], NDArray[np.float64]]
"""From some moves' numbers, and how many deals: a chance of winning, by deal and move."""

# A move is dropped when so many standard errors would not put it even a trifle ahead.
_DOUBT, _TRIFLE = 2.0, 0.0025


def race(scores: Scores, priors: Sequence[float], trials: int, first_deals: int) -> int:
    """The number of the best move. Each has a prior, which is added to its chance of winning."""
    left, results = np.arange(len(priors)), np.empty((0, len(priors)))
    deals = min(first_deals, max(1, trials // len(left)))
    while True:
        more = scores(left.tolist(), deals) + np.take(priors, left)
        results, trials = np.concatenate([results, more]), trials - more.size
        leader = results.sum(axis=0).argmax()
        gaps = results - results[:, leader, None]
        kept = gaps.mean(axis=0) + _DOUBT * gaps.std(axis=0) / len(gaps) ** 0.5 > _TRIFLE
        chosen, kept[leader] = int(left[leader]), True
        results, left = results[:, kept], left[kept]
        deals = min(len(results) // 2, trials // len(left))
        if len(left) == 1 or deals < 1:
            return chosen
