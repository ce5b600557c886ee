"""Mind Game: telepaths gather Affinities, from the stacks and from each other's minds.

The names in `__all__` are the public interface. The modules beneath are not.
"""

from mindtable.mindgame.bots import bot
from mindtable.mindgame.cardsets.cards import Card, CardSet
from mindtable.mindgame.cardsets.reading import load_cards, read_cards
from mindtable.mindgame.coach.verdicts import hint
from mindtable.mindgame.engine.choices import legal_moves
from mindtable.mindgame.engine.events import Event
from mindtable.mindgame.engine.game import Game, deal, replay
from mindtable.mindgame.engine.moves import (
    Attack,
    Draw,
    Meditate,
    Move,
    Pick,
    Pickup,
    Place,
    Reveal,
    Store,
    read_move,
)
from mindtable.mindgame.engine.record import Deal, Record, load
from mindtable.mindgame.engine.rules import Rules
from mindtable.mindgame.engine.view import View
from mindtable.mindgame.engine.view_reader import read_view
from mindtable.mindgame.inference.imagine import imagine
from mindtable.mindgame.rulebook import review

__all__ = [
    "Attack",
    "Card",
    "CardSet",
    "Deal",
    "Draw",
    "Event",
    "Game",
    "Meditate",
    "Move",
    "Pick",
    "Pickup",
    "Place",
    "Record",
    "Reveal",
    "Rules",
    "Store",
    "View",
    "bot",
    "deal",
    "hint",
    "imagine",
    "legal_moves",
    "load",
    "load_cards",
    "read_cards",
    "read_move",
    "read_view",
    "replay",
    "review",
]
