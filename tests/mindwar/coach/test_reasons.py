"""All that the coach says of careless players' games is true."""

from collections import defaultdict

import pytest
from msgspec.structs import replace

from mindtable.mindwar import Ask
from tests.mindwar.coach.careless import TABLES, careless
from tests.mindwar.coach.checkers import CHECKERS, check_verdict
from tests.mindwar.coach.judging import COACH, hint_for, verdict_on
from tests.mindwar.positions import miss, started, take
from tests.support.checking import catalogued
from tests.support.effort import by_effort

NO_REASONS = {"order", "wait", "lesson", "where", "purpose", "rise"}
NO_REASONS |= {"rename", "renamed", "name-others"}


def test_every_reason_in_the_catalogue_has_a_checker():
    needed = catalogued("mindwar/coach", NO_REASONS)
    assert needed <= CHECKERS.names
    assert CHECKERS.names <= needed | {name.split()[0] for name in needed}


@pytest.mark.parametrize("seed", by_effort([1, 3], range(len(TABLES))))
def test_every_verdict_and_hint_passes_its_checkers(seed):
    judges = defaultdict(COACH.judge)
    for number, (game, move) in enumerate(careless(seed)):
        verdict_on(game, move, judges[move.seat])
        if number % 8 == 0:
            hint_for(game)


@pytest.mark.parametrize(
    "lie",
    [{"clues": (2,), "text": "A sure hit."}, {"facts": {"how": "took", "seat": 3}, "text": "So."}],
)
def test_a_false_reason_is_caught(lie):
    game = started("gold-king gold-queen", "gold-prince", "", "gold-dragon")
    miss(game, 1, "gold-dragon")
    take(game, 0, "gold-king")
    miss(game, 0, "gold-dragon")
    verdict = verdict_on(game, move := Ask(0, 1, "gold-king"))
    own = replace(verdict.reasons[0], **lie)
    with pytest.raises(AssertionError):
        check_verdict(game, move, replace(verdict, reasons=(own,), why=own.text))
