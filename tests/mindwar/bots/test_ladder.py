"""Each level beats the one below."""

import pytest

from mindtable import arena


@pytest.mark.slow
@pytest.mark.parametrize(
    ("level", "below", "target"), [("novice", "random", 0.9), ("regular", "novice", 0.75)]
)
def test_a_level_beats_the_one_below(level, below, target):
    result = arena.play("mind-war", level, below, players=6, games=60, seed=7)
    assert result.faults == ()
    assert result.score >= target


@pytest.mark.slow
@pytest.mark.parametrize("players", [4, 6, 8])
def test_regular_does_not_run_into_the_limit(players):
    result = arena.play("mind-war", "regular", "regular", players=players, games=20, seed=7)
    assert result.faults == ()
    assert "limit" not in result.reasons
