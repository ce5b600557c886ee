"""Ratings on Elo's scale, by the Bradley-Terry model: 400 points are odds of ten to one."""

from collections.abc import Mapping
from math import log

import numpy as np

from mindtable.core.estimates import Estimate

MEAN = 1000
_POINTS = 400 / log(10)
_Z = 1.959964


def fit(bots: int, rivals: int, tallies: Mapping[tuple[int, int], list[float]]) -> list[Estimate]:
    """`tallies[a, b]` has the points and games of one `a` against that many `rivals` of `b`."""
    # One even game is added to each tally, or a bot that never lost would have no finite rating.
    even = 1 / (1 + rivals)
    points, games = (np.array(list(tallies.values())) + np.array([even, 1])).T
    sides = np.array([np.eye(bots)[a] - np.eye(bots)[b] for a, b in tallies])
    strengths = np.zeros(bots)
    for _ in range(200):  # Newton's method
        chances = 1 / (1 + rivals * np.exp(-sides @ strengths))
        spread = np.linalg.pinv(sides.T * games * chances * (1 - chances) @ sides, rcond=1e-10)
        step = spread @ sides.T @ (points - games * chances)
        strengths += step / max(1, abs(step).max())
        if abs(step).max() < 1e-9:
            break
    values, reaches = MEAN + _POINTS * strengths, _Z * _POINTS * np.sqrt(spread.diagonal())
    return [
        Estimate(round(value, 1), round(value - reach, 1), round(value + reach, 1))
        for value, reach in zip(values.tolist(), reaches.tolist(), strict=True)
    ]
