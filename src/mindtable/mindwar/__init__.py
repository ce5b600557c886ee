"""Mind War: two teams ask for cards, remember, deduce, then claim or steal Houses.

The names in `__all__` are the public interface. The modules beneath are not.
"""

from mindtable.mindwar.bots import bot
from mindtable.mindwar.cards import CARDS, HOUSES, RANKS, REALMS, team_of
from mindtable.mindwar.game import Game, deal, replay
from mindtable.mindwar.moves import (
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
from mindtable.mindwar.record import Record, load
from mindtable.mindwar.rules import Rules
from mindtable.mindwar.view import View, read_view

__all__ = [
    "CARDS",
    "HOUSES",
    "RANKS",
    "REALMS",
    "Ask",
    "AskEvent",
    "Claim",
    "ClaimEvent",
    "Event",
    "Game",
    "Lead",
    "Move",
    "Record",
    "Rules",
    "Sneak",
    "SneakEvent",
    "View",
    "bot",
    "deal",
    "load",
    "read_move",
    "read_view",
    "replay",
    "team_of",
]
