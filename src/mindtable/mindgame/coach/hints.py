"""`master`'s move, with its reason."""

from collections.abc import Iterator, Sequence
from itertools import islice

from mindtable.core.coaching import Hint
from mindtable.core.reasons import Reason, reason
from mindtable.core.record import seat_names
from mindtable.mindgame.coach.adviser import Advice, Adviser
from mindtable.mindgame.coach.faults import shortcomings
from mindtable.mindgame.coach.merits import merit
from mindtable.mindgame.coach.prospects import theft
from mindtable.mindgame.coach.sentences import tell
from mindtable.mindgame.engine.view import View


def hint(view: View, names: Sequence[str] | None = None) -> Hint:
    """The best move for the seat on turn, and why. The same view always gives the same hint."""
    names, advice = seat_names(names, view.players), Adviser().advise(view)
    merits = merit(advice.judge, advice.best) or [reason("little_hangs")]
    reasons = [reason("do", move=advice.best), *merits, *islice(_passed_over(advice), 1)]
    return Hint(advice.best, tell(reasons, view, names))


def _passed_over(advice: Advice) -> Iterator[Reason]:
    """A learner who sees an Affinity for the taking will wonder why the hint leaves it."""
    best, judge = advice
    if judge.view.phase == "turn" and not theft(judge, best):
        for move in map(judge.action, judge.actions()):
            found, against = theft(judge, move), [it.kind for it in shortcomings(judge, move, best)]
            if found and found.expected >= 0.9 and "taken_back" in against:
                yield reason("not_yet", cards=[move.card])
