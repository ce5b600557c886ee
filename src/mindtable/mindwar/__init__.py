"""Mind War: two teams ask for cards, remember, deduce, then claim or steal Houses.

The names in `__all__` are the public interface. The modules beneath are not.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from mindtable.mindwar.bots import bot
from mindtable.mindwar.bots.master import Estimate, estimates
from mindtable.mindwar.engine.cards import CARDS, HOUSES, RANKS, REALMS, team_of
from mindtable.mindwar.engine.choices import legal_moves
from mindtable.mindwar.engine.game import Game, deal, replay
from mindtable.mindwar.engine.moves import (
    Ask,
    AskEvent,
    Claim,
    ClaimEvent,
    Event,
    Lead,
    Move,
    Sneak,
    SneakEvent,
    read_move,
)
from mindtable.mindwar.engine.record import Record, load
from mindtable.mindwar.engine.rules import Rules
from mindtable.mindwar.engine.view import View, read_view

if TYPE_CHECKING:
    from mindtable.mindwar.arrays.batch import Batch
    from mindtable.mindwar.arrays.encoding import Encoding
    from mindtable.mindwar.coach.verdicts import hint
    from mindtable.mindwar.inference.imagine import imagine
    from mindtable.mindwar.inference.odds import Odds
    from mindtable.mindwar.rulebook import review

# These need NumPy and Numba, which are slow to import.
_ON_DEMAND = {
    "Batch": "arrays.batch",
    "Encoding": "arrays.encoding",
    "Odds": "inference.odds",
    "hint": "coach.verdicts",
    "imagine": "inference.imagine",
    "review": "rulebook",
}


def __getattr__(name: str) -> object:
    if name not in _ON_DEMAND:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    found = globals()[name] = getattr(import_module(f"{__name__}.{_ON_DEMAND[name]}"), name)
    return found


__all__ = [
    "CARDS",
    "HOUSES",
    "RANKS",
    "REALMS",
    "Ask",
    "AskEvent",
    "Batch",
    "Claim",
    "ClaimEvent",
    "Encoding",
    "Estimate",
    "Event",
    "Game",
    "Lead",
    "Move",
    "Odds",
    "Record",
    "Rules",
    "Sneak",
    "SneakEvent",
    "View",
    "bot",
    "deal",
    "estimates",
    "hint",
    "imagine",
    "legal_moves",
    "load",
    "read_move",
    "read_view",
    "replay",
    "review",
    "team_of",
]
