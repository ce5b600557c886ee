"""This game's coach, with its checkers."""

from tests.mindgame.coach import checkers
from tests.support.judging import CheckedCoach

_CHECKED = CheckedCoach("mind-game", checkers)
COACH, verdict_on, hint_for = _CHECKED.coach, _CHECKED.verdict_on, _CHECKED.hint_for
