"""Figures from a sample, each with its 95% interval."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from itertools import accumulate
from math import ceil, floor, hypot, inf, sqrt
from statistics import fmean

import msgspec

_Z = 1.959964
_SURE_Z = 3.5


class Estimate(msgspec.Struct, frozen=True):
    value: float
    low: float
    high: float

    def excludes(self, value: float) -> bool:
        return not self.low <= value <= self.high

    def widened(self) -> "Estimate":
        """An interval that still holds for some 30 figures at once, looked at again and again."""
        value, scale = self.value, _SURE_Z / _Z
        return Estimate(value, *(value + scale * (end - value) for end in (self.low, self.high)))

    def within(self, least: float, most: float = inf) -> "Estimate":
        return Estimate(*(min(most, max(least, it)) for it in (self.value, self.low, self.high)))


class Ratio(msgspec.Struct, array_like=True):
    """Running sums for one total divided by another, where each trial adds to both."""

    top: float = 0
    bottom: float = 0
    top_squares: float = 0
    products: float = 0
    bottom_squares: float = 0

    def add(self, top: float, bottom: float = 1) -> None:
        self.top += top
        self.bottom += bottom
        self.top_squares += top * top
        self.products += top * bottom
        self.bottom_squares += bottom * bottom

    def estimate(self, least_variance: float = 0) -> Estimate:
        """`least_variance` is for each unit of the bottom: a small sample may show too little."""
        if not self.bottom:
            return Estimate(0.0, 0.0, 0.0)
        value = self.top / self.bottom
        spread = self.top_squares - 2 * value * self.products + value**2 * self.bottom_squares
        reach = _Z * sqrt(max(spread, least_variance * self.bottom)) / self.bottom
        return Estimate(value, value - reach, value + reach)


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


def quantile(counts: Mapping[int, int], share: float) -> float:
    """The value with that share of the counted values below it, interpolated."""
    values = sorted(counts)
    ends = list(accumulate(counts[value] for value in values))
    rank = share * (ends[-1] - 1)
    low, high = (values[bisect_right(ends, whole)] for whole in (floor(rank), ceil(rank)))
    return low + (high - low) * (rank % 1)


def middle(counts: Mapping[int, int]) -> Estimate:
    """The median of the counted values, between the two quantiles that bracket it."""
    total = sum(counts.values())
    reach = min(0.5, _Z / 2 / sqrt(total) + 1 / total)
    low, high = quantile(counts, 0.5 - reach), quantile(counts, 0.5 + reach)
    return Estimate(quantile(counts, 0.5), floor(low), ceil(high))


def difference(new: Estimate, old: Estimate) -> Estimate:
    """`new` less `old`, by Newcombe's method, as if their samples were independent."""
    change = new.value - old.value
    return Estimate(
        change,
        change - hypot(new.value - new.low, old.high - old.value),
        change + hypot(new.high - new.value, old.value - old.low),
    )
