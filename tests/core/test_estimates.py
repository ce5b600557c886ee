"""Intervals, against published values and by how often they cover the truth."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import astuple

from mindtable.core.estimates import Estimate, Ratio, difference, middle, paired, share


def test_a_share_has_wilsons_interval():
    assert astuple(share(81, 263)) == pytest.approx((0.3080, 0.2553, 0.3662), abs=1e-4)
    assert astuple(share(0, 20)) == pytest.approx((0, 0, 0.1611), abs=1e-4)
    assert astuple(share(0, 0)) == (0, 0, 1)


def test_a_difference_has_newcombes_interval():
    gap = difference(share(56, 70), share(48, 80))
    assert astuple(gap) == pytest.approx((0.2, 0.0524, 0.3339), abs=1e-4)
    assert gap.excludes(0)


def ratio(sample):
    """Each trial counts several times over, so its parts are not independent."""
    sums = Ratio()
    for number, value in enumerate(sample):
        sums.add(value * (times := 1 + number % 4), times)
    return sums.estimate()


def median(sample):
    found = middle(Counter(round(1000 * value) for value in sample))
    return Estimate(*(it / 1000 for it in astuple(found)))


@pytest.mark.parametrize("estimate", [ratio, median])
def test_an_interval_covers_the_truth_about_95_times_in_100(estimate):
    chance = Random(0)
    samples = ([chance.gauss(20, 5) for _ in range(100)] for _ in range(600))
    assert 555 <= sum(not estimate(sample).excludes(20) for sample in samples) <= 590


def test_a_paired_score_counts_deals_and_claims_little_from_no_spread():
    def interval(*scores):
        return astuple(paired(scores, 1))

    assert interval(*[1] * 81, *[0] * 182) == pytest.approx((0.3080, 0.2552, 0.3663), abs=1e-4)
    assert interval(*[1] * 20) == pytest.approx((1, 0.81, 1), abs=0.01)
    assert interval(*[0] * 20) == pytest.approx((0, 0, 0.19), abs=0.01)
    assert interval(*[0.5] * 50) == pytest.approx((0.5, 0.465, 0.535), abs=0.01)
    assert interval(1)[1] < 0.2
    assert paired([1, 1, 0], 2).value == pytest.approx(2 / 3)


@pytest.mark.parametrize("deals", [3, 20, 200])
@pytest.mark.parametrize("odds", [(1, 2, 1), (1, 0, 1), (1, 18, 1), (1, 3, 30)])
def test_a_paired_interval_covers_the_truth_however_the_games_of_a_deal_are_linked(odds, deals):
    chance, truth = Random(0), (odds[1] / 2 + odds[2]) / sum(odds)
    samples = (chance.choices((0, 0.5, 1), odds, k=deals) for _ in range(400))
    missed = sum(paired(sample, 1).excludes(truth) for sample in samples)
    assert missed <= 28
