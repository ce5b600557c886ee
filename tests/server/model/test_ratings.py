"""The rating's formula."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mindtable.server.model.ratings import Rating, after, anchor, score_of

RATINGS = st.builds(Rating, st.floats(-1000, 3000), st.floats(10, 200), st.just(0))


@settings(max_examples=100)
@given(st.lists(RATINGS, min_size=2, max_size=8), st.booleans(), st.integers(0, 7))
def test_a_loss_never_gains_and_a_win_never_costs(seats, in_teams, seat):
    sides, seat = 2 if in_teams else len(seats), seat % len(seats)
    lost, won = (after(seats[seat], seat, seats, sides, score) for score in (0, 1))
    assert lost.points <= seats[seat].points <= won.points
    assert lost.doubt == won.doubt > 0


def test_losing_to_two_masters_costs_every_time():
    own = Rating()
    for _ in range(100):
        own, old = after(own, 0, [own, anchor(1566), anchor(1566)], 3, 0), own
        assert own.points < old.points


@pytest.mark.parametrize("sides", [2, 3, 7])
def test_a_draw_among_equals_changes_nothing(sides):
    share = score_of("draw", ["draw"] * sides, sides)
    assert after(Rating(), 0, [Rating()] * sides, sides, share).points == pytest.approx(1000)
