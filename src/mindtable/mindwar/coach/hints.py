"""`master`'s move, with its reason."""

from collections.abc import Sequence

from mindtable.core.coaching import Hint, capital
from mindtable.core.record import seat_names
from mindtable.mindwar.coach.merits import merit
from mindtable.mindwar.coach.situation import Situation
from mindtable.mindwar.coach.words import deed, team_name, the
from mindtable.mindwar.engine.cards import HOUSE_OF
from mindtable.mindwar.engine.moves import Ask
from mindtable.mindwar.engine.view import View


def hint(view: View, names: Sequence[str] | None = None) -> Hint:
    """The best move for the seat on turn, and why. The same view always gives the same hint."""
    it = Situation(view, seat_names(names, view.players), own_hand="your hand")
    move = it.best.move
    return Hint(move, f"{capital(deed(move, it.names))}: {merit(it, move)}.{_declined(it)}")


def _declined(it: Situation) -> str:
    """A learner who sees a sure card will wonder why the hint leaves it."""
    if isinstance(it.best.move, Ask) and 0 < it.chance(it.best.move) < 1:
        for ask in it.sure_asks():
            other = HOUSE_OF[ask.card] != HOUSE_OF[it.best.move.card]
            if other and it.completes(ask, running=True) < 0.5:
                return (
                    f" {capital(the([ask.card]))} is a sure hit, but "
                    f"{team_name(it.seat + 1)} could probably ask for it back."
                )
    return ""
