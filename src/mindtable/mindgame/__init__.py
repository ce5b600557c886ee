"""Mind Game: telepaths gather Affinities, from the stacks and from each other's minds.

The names in `__all__` are the public interface. The modules beneath are not.
"""

from mindtable.mindgame.bots import bot
from mindtable.mindgame.cardfile import load_cards, read_cards
from mindtable.mindgame.cards import Card, CardSet
from mindtable.mindgame.coach.hints import hint
from mindtable.mindgame.coach.reviews import review
from mindtable.mindgame.events import Event
from mindtable.mindgame.game import Game, deal, replay
from mindtable.mindgame.moves import (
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
from mindtable.mindgame.record import Deal, Record, load
from mindtable.mindgame.rules import Rules
from mindtable.mindgame.view import View
from mindtable.mindgame.viewfile import read_view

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
    "load",
    "load_cards",
    "read_cards",
    "read_move",
    "read_view",
    "replay",
    "review",
]
