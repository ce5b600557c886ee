"""Verdicts and hints, each put through the checkers before a test sees it."""

from mindtable.games import rulebook
from tests.mindwar.coach.checkers import check_hint, check_verdict
from tests.support.checking import NAMES

COACH = rulebook("mind-war").coach


def verdict_on(game, move, judge=None):
    move = game.check(move)
    verdict = (judge or COACH.judge())(game.view(move.seat), move, NAMES[: game.players])
    check_verdict(game, move, verdict)
    return verdict


def hint_for(game):
    hint = COACH.hint(game.view(game.turn), NAMES[: game.players])
    check_hint(game, hint)
    return hint
