"""All that the coach says of careless players' games is true."""

from collections import defaultdict
from itertools import islice

import pytest
from msgspec.structs import replace

from mindtable.mindgame import Meditate
from tests.mindgame.coach.careless import careless
from tests.mindgame.coach.checkers import CHECKERS, check_verdict, forecasts
from tests.mindgame.coach.judging import COACH, hint_for, verdict_on
from tests.mindgame.positions import position
from tests.support.checking import catalogued
from tests.support.effort import by_effort

NO_REASONS = {"order", "roughly", "lesson", "missed-win", "fell", "rose"}


def test_every_reason_in_the_catalogue_has_a_checker():
    needed = catalogued("mindgame/coach", NO_REASONS)
    assert needed <= CHECKERS.names
    assert CHECKERS.names <= needed | {name.split()[0] for name in needed}


def test_every_verdict_and_hint_passes_its_checkers_and_the_odds_come_true():
    """One test, since only many games together can show whether the odds are fair."""
    bands = defaultdict(list)
    for seed in range(by_effort(4, 14)):
        judges = defaultdict(COACH.judge)
        for number, (game, move) in enumerate(islice(careless(seed), by_effort(60, None))):
            for chance, came in forecasts(game, verdict_on(game, move, judges[move.seat])):
                bands[int(3 * chance)].append((chance, came))
            if number % 8 == 0:
                hint_for(game)
    assert sum(map(len, bands.values())) > by_effort(20, 200)
    for band in bands.values():
        surprise = sum(came - chance for chance, came in band)
        noise = sum(chance * (1 - chance) for chance, _ in band) ** 0.5
        assert abs(surprise) < 3 * noise + 0.05 * len(band)


def test_a_false_reason_is_caught():
    game = position("one snatch | zero", "two | zero")
    verdict = verdict_on(game, Meditate(0))
    own = replace(
        verdict.reasons[0], kind="meditates", facts={"how": "no-action", "count": 1, "held": 0}
    )
    with pytest.raises(AssertionError):
        check_verdict(game, Meditate(0), replace(verdict, reasons=(own, *verdict.reasons[1:])))
