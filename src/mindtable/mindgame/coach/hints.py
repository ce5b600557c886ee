"""`master`'s move, with its reason."""

from collections.abc import Sequence

from mindtable.core.coaching import Hint, capital
from mindtable.core.record import seat_names
from mindtable.mindgame.coach.adviser import Adviser
from mindtable.mindgame.coach.merits import merit
from mindtable.mindgame.coach.words import deed, sentence
from mindtable.mindgame.engine.view import View


def hint(view: View, names: Sequence[str] | None = None) -> Hint:
    """The best move for the seat on turn, and why. The same view always gives the same hint."""
    names = seat_names(names, view.players)
    move, judge = Adviser().advise(view)
    return Hint(move, sentence(f"{capital(deed(view, move, names))}: {merit(judge, move, names)}"))
