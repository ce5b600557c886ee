import pytest

from mindtable.core.parts import QUIET, Audience
from mindtable.mindwar.bots import pace
from mindtable.mindwar.engine.moves import AskEvent, ClaimEvent

ALONE, BY_HEART = Audience([0], has_log=True), Audience([0], has_log=False)


def last_pause(*asks, audience=ALONE):
    listener = pace.Listener()
    return [listener(AskEvent(*ask), audience) for ask in asks][-1]


MISS, HIT = (1, 2, "ruby-king", False), (1, 2, "ruby-king", True)


@pytest.mark.parametrize(
    ("asks", "pause"),
    [
        ([MISS], pace.NEWS),
        ([MISS, MISS], QUIET),
        ([MISS, (2, 1, "ruby-king", False)], pace.NEWS),  # now seat 2 is known to hold a Ruby
        ([MISS, (1, 4, "ruby-king", False)], pace.NEWS),
        ([MISS, (2, 1, "ruby-queen", True), MISS], pace.NEWS),  # seat 1 still has another
        ([HIT, (1, 2, "ruby-queen", True)], pace.ONE_MORE),
        ([HIT, (1, 4, "gold-king", False), (4, 1, "ruby-king", True)], pace.FORESEEN),
        ([(0, 1, "ruby-queen", False), MISS], pace.OWN_HOUSE),
        ([(1, 0, "ruby-king", False)] * 2, pace.OWN_CARD),
    ],
)
def test_a_pause_follows_what_the_ask_tells(asks, pause):
    assert last_pause(*asks) == pause


def test_with_no_log_only_a_recent_repeat_is_old_news():
    others = [(3, 4, f"gold-{rank}", False) for rank in ("king", "queen", "prince", "wizard")]
    assert last_pause(MISS, others[0], MISS, audience=BY_HEART) == QUIET
    assert last_pause(MISS, *others, MISS, audience=BY_HEART) == pace.BY_HEART


def test_a_declaration_gets_the_longest():
    claim = ClaimEvent(1, "ruby", None, winner="dusk", revealed={})
    assert pace.Listener()(claim, ALONE) > pace.OWN_CARD
