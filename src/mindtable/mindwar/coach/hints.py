"""The coach's move, with its reason."""

from collections.abc import Sequence

from mindtable.core.coaching import Hint
from mindtable.core.reasons import first_unshared, reason
from mindtable.core.record import seat_names
from mindtable.mindwar.coach.merits import merit, passed_over
from mindtable.mindwar.coach.sentences import tell
from mindtable.mindwar.coach.situation import Situation
from mindtable.mindwar.engine.view import View


def hint(view: View, names: Sequence[str] | None = None) -> Hint:
    """The best move for the seat on turn, and why. The same view always gives the same hint."""
    it = Situation(view, seat_names(names, view.players))
    move = it.best.move
    merits = merit(it, move)
    reasons = [reason("do", move=move), *merits, *first_unshared(passed_over(it), merits)]
    return Hint(move, tell(reasons, it.names, reader=it.seat))
