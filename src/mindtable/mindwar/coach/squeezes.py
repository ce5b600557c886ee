"""The counting arguments behind the certainties that no single move proves.

A *squeeze* is some places in hands and just as many cards, which have to fill them. By Hall's
theorem, every card that counting rules out of a hand is ruled out by one.
"""

from typing import NamedTuple

from mindtable.mindwar.engine.view import View
from mindtable.mindwar.inference.clues import Clues
from mindtable.mindwar.inference.deduction import Deduction, Place
from mindtable.mindwar.inference.matching import Matching


class Squeeze(NamedTuple):
    places: list[Place]
    cards: int


class Squeezes:
    """Sets of cards are bit masks."""

    def __init__(self, view: View, clues: Clues) -> None:
        self.places = Deduction(view, clues, counting=False).places
        unseen = 0
        for place in self.places:
            unseen |= place.cards
        allowed, sizes = [it.cards for it in self.places], [it.size for it in self.places]
        self._held = Matching(unseen, allowed, sizes).held

    def needing(self, card: int) -> Squeeze:
        """Places that no other cards can fill, so that one of them must get `card`."""
        cards, found = card, set[int]()
        while more := {n for n, held in enumerate(self._held) if held & cards} - found:
            found |= more
            for n in more:
                cards |= self.places[n].cards
        return Squeeze([self.places[n] for n in sorted(found)], cards)

    def crowding(self, seat: int, card: int) -> Squeeze:
        """Cards that can go nowhere else, and so fill each place where `seat` could have `card`."""
        places, cards = list(enumerate(self.places)), 0
        found: set[int] = set()
        more = {n for n, place in places if place.seat == seat and place.cards & card}
        while more:
            found |= more
            for n in more:
                cards |= self._held[n]
            more = {n for n, place in places if place.cards & cards} - found
        return Squeeze([self.places[n] for n in sorted(found)], cards)
