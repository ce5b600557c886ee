"""Intervals, against published values and by how often they cover the truth."""

from random import Random

import pytest
from msgspec.structs import astuple

from mindtable.arena.estimates import difference, mean, middle, share


def test_a_share_has_wilsons_interval():
    assert astuple(share(81, 263)) == pytest.approx((0.3080, 0.2553, 0.3662), abs=1e-4)
    assert astuple(share(0, 20)) == pytest.approx((0, 0, 0.1611), abs=1e-4)
    assert astuple(share(0, 0)) == (0, 0, 1)


def test_a_difference_has_newcombes_interval():
    gap = difference(share(56, 70), share(48, 80))
    assert astuple(gap) == pytest.approx((0.2, 0.0524, 0.3339), abs=1e-4)
    assert gap.excludes(0)


@pytest.mark.parametrize("estimate", [mean, middle])
def test_an_interval_covers_the_truth_about_95_times_in_100(estimate):
    chance = Random(0)
    samples = ([chance.gauss(20, 5) for _ in range(100)] for _ in range(600))
    assert 555 <= sum(not estimate(sample).excludes(20) for sample in samples) <= 590
