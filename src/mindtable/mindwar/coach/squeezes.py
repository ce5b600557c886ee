"""The counting arguments behind the certainties that no single move proves.

A hand's unseen cards have one *place* for each House that its asks have shown, and a place for the
rest. A *squeeze* is some places and just as many cards, which have to fill them. By Hall's theorem,
every card that counting rules out of a hand is ruled out by one.
"""

from typing import NamedTuple

from mindtable.mindwar.engine.cards import HOUSE_MASK, mask_of
from mindtable.mindwar.engine.view import View
from mindtable.mindwar.inference.clues import Clues
from mindtable.mindwar.inference.deduction import deduce


class Place(NamedTuple):
    """Room in the hand of `seat` for `size` of `cards`."""

    seat: int
    size: int
    cards: int
    house: str | None = None


class Squeeze(NamedTuple):
    places: list[Place]
    cards: int


class Squeezes:
    """Sets of cards are bit masks."""

    def __init__(self, view: View, clues: Clues) -> None:
        known = deduce(view, clues, counting=False)
        self.places: list[Place] = []
        for seat, (room, may) in enumerate(zip(known.rooms, known.may(), strict=True)):
            cards = may & ~clues.moved & ~mask_of(view.hand)
            shown = [name for name, house in known.houses.items() if house.shown >> seat & 1]
            self.places += [Place(seat, 1, cards & HOUSE_MASK[it], it) for it in shown]
            if room > len(shown):
                self.places.append(Place(seat, room - len(shown), cards))
        self._held = [0] * len(self.places)
        """One way to fill the places. Every way leads to the same squeezes."""
        for number, place in enumerate(self.places):
            for _ in range(place.size):
                self._add_card(number, set())

    def _add_card(self, number: int, tried: set[int]) -> bool:
        """Give a place a loose card, or one that another place can replace."""
        held, wanted = self._held, self.places[number].cards
        tried.add(number)
        if loose := wanted & ~sum(held):
            held[number] |= loose & -loose
            return True
        for other, theirs in enumerate(held):
            if other not in tried and (cards := wanted & theirs) and self._add_card(other, tried):
                held[other] ^= cards & -cards
                held[number] |= cards & -cards
                return True
        return False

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
