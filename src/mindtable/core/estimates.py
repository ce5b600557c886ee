"""Figures from a sample, each with its 95% interval."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from math import ceil, floor, hypot, sqrt
from statistics import fmean, median, stdev

import msgspec

_Z = 1.959964


class Estimate(msgspec.Struct, frozen=True):
    value: float
    low: float
    high: float

    def excludes(self, value: float) -> bool:
        return not self.low <= value <= self.high


def share(hits: int, trials: int) -> Estimate:
    """Wilson's interval, which stays honest near 0 and 1. With no trials it spans everything."""
    if not trials:
        return Estimate(0.0, 0.0, 1.0)
    value, pull = hits / trials, _Z**2 / trials
    centre = (value + pull / 2) / (1 + pull)
    reach = _Z * sqrt((value * (1 - value) + pull / 4) / trials) / (1 + pull)
    return _around(value, centre, reach)


def paired(points: Sequence[float], games_a_deal: int) -> Estimate:
    """A score from each game's points, in order. A last deal that lacks games weighs less.

    Games on one deal are not independent, so the deal is the unit. As in Agresti and Coull's
    interval, about two lost and two won deals are added: a sample with no spread proves little.
    """
    deals = [points[start : start + games_a_deal] for start in range(0, len(points), games_a_deal)]
    scores = [*map(fmean, deals), 0.0, 1.0]
    weights = [*(len(deal) / games_a_deal for deal in deals), _Z**2 / 2, _Z**2 / 2]
    centre = fmean(scores, weights)
    reach = _Z * sqrt(fmean([(score - centre) ** 2 for score in scores], weights) / sum(weights))
    return _around(fmean(points), centre, reach)


def _around(value: float, centre: float, reach: float) -> Estimate:
    return Estimate(
        value, max(0.0, min(value, centre - reach)), min(1.0, max(value, centre + reach))
    )


def quantile(counts: Counter[int], share: float) -> float:
    """The value with that share of the counted values below it, interpolated."""
    values = sorted(counts)
    ends = list(accumulate(counts[value] for value in values))
    rank = share * (ends[-1] - 1)
    low, high = (values[bisect_right(ends, whole)] for whole in (floor(rank), ceil(rank)))
    return low + (high - low) * (rank % 1)


def mean(counts: Sequence[float]) -> Estimate:
    value = fmean(counts)
    reach = _Z * stdev(counts) / sqrt(len(counts)) if len(counts) > 1 else 0.0
    return Estimate(value, max(0.0, value - reach), value + reach)


def middle(values: Sequence[float]) -> Estimate:
    """The median, between the two order statistics that bracket it."""
    ranked, half = sorted(values), len(values) / 2
    reach = _Z * sqrt(len(values)) / 2
    low, high = max(0, floor(half - reach) - 1), min(len(ranked) - 1, ceil(half + reach))
    return Estimate(median(ranked), ranked[low], ranked[high])


def difference(new: Estimate, old: Estimate) -> Estimate:
    """`new` less `old`, by Newcombe's method, as if their samples were independent."""
    change = new.value - old.value
    return Estimate(
        change,
        change - hypot(new.value - new.low, old.high - old.value),
        change + hypot(new.high - new.value, old.value - old.low),
    )
