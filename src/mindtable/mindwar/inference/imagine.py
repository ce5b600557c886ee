"""Whole games that fit a view."""

from mindtable.core.imagining import keeping_last
from mindtable.mindwar.engine.game import Game
from mindtable.mindwar.engine.view import View
from mindtable.mindwar.inference.odds import Odds

_odds = keeping_last(Odds)


def imagine(view: View, *, seed: int | None = None) -> Game:
    """A game that gives the seat this very view, from a deal drawn evenly among those that do."""
    return _odds(view).imagine(seed)
