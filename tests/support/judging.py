"""Verdicts and hints, each put through a game's checkers before a test sees it."""

from mindtable.games import rulebook
from tests.support.checking import NAMES


class CheckedCoach:
    def __init__(self, game, checkers):
        self.coach, self._checkers = rulebook(game).coach, checkers

    def verdict_on(self, game, move, judge=None):
        move = game.check(move)
        verdict = (judge or self.coach.judge())(game.view(move.seat), move, NAMES[: game.players])
        self._checkers.check_verdict(game, move, verdict)
        return verdict

    def hint_for(self, game):
        hint = self.coach.hint(game.view(game.turn), NAMES[: game.players])
        self._checkers.check_hint(game, hint)
        return hint
