"""What a seat can deduce, for the grid of an *assisted* table."""

from typing import TypedDict

from mindtable.mindwar.engine.cards import BIT, HOUSE_CARDS
from mindtable.mindwar.engine.view import View
from mindtable.mindwar.inference.clues import Memory
from mindtable.mindwar.inference.deduction import Deduction


class Notes(TypedDict):
    """Houses that have been won are left out."""

    cards: dict[str, list[int]]
    """For each card, the seats that may hold it now."""
    holds: dict[str, list[int]]
    """For each House, the seats that must hold at least one card of it now."""


class NoteTaker:
    """Turns full views into notes. Any view will do, but one seat's in order cost least."""

    def __init__(self) -> None:
        self._memory = Memory()

    def __call__(self, view: View) -> Notes:
        known = Deduction(view, self._memory.recall(view))
        seats = range(view.players)
        return {
            "cards": {
                card: [seat for seat in seats if known.may[seat] & BIT[card]]
                for house in known.houses
                for card in HOUSE_CARDS[house]
            },
            "holds": {
                house: [seat for seat in seats if known.holds(seat, cards)]
                for house, cards in known.houses.items()
            },
        }
