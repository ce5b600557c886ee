"""Where the cards can be, given the clues, the hand sizes and one seat's own hand.

A hand is its cards won in the open, one place for each House that its asks have shown, and a place
for the rest. The possible deals are exactly the ways to fill those places, so matching finds every
certainty with no search over deals.
"""

from typing import NamedTuple

from mindtable.mindwar.engine.cards import mask_of
from mindtable.mindwar.engine.rules import deck_of
from mindtable.mindwar.engine.view import View
from mindtable.mindwar.inference.clues import Clues
from mindtable.mindwar.inference.matching import Matching


class Place(NamedTuple):
    """Room in the hand of `seat` for `size` of `cards`."""

    seat: int
    size: int
    cards: int


class Deduction:
    """What a view's seat can be sure of. Sets of cards are bit masks.

    Without `counting`, no argument runs from one card to another. Clues that contradict each other
    are treated in that way too, so they give nonsense but never an error.
    """

    def __init__(self, view: View, clues: Clues, *, counting: bool = True) -> None:
        self.deck = deck_of(view.rules)
        masks = self.deck.house_masks
        self.houses = {name: mask for name, mask in masks.items() if name not in view.houses}
        """The Houses in play."""
        in_play = sum(self.houses.values())
        hand = mask_of(view.hand)
        unseen = in_play & ~hand & ~clues.moved

        self.places: list[Place] = []
        """Where the cards lie that this seat has not seen."""
        self.may = [0] * view.players
        """For each seat, the cards that it may hold."""
        self._shown = [0] * view.players
        self._rest: dict[int, int] = {}  # seat: the index of its place for the rest
        for seat, count in enumerate(view.counts):
            if seat == view.seat:
                self.may[seat] = hand
            elif count:
                self.may[seat] = clues.may[seat] & clues.moved & in_play & ~hand
                self._add_places(seat, count, clues.may[seat] & unseen, clues.shown[seat])

        self._matching = self._match(unseen) if counting else None
        for place in self.places:
            self.may[place.seat] |= place.cards
        once = twice = 0
        for cards in self.may:
            twice |= once & cards
            once |= cards
        self.placed = once & ~twice
        """The cards that only one seat may hold."""

    def holds(self, seat: int, house: int) -> bool:
        """Whether `seat` must hold at least one card of `house`."""
        if (self.may[seat] & self.placed | self._shown[seat]) & house:
            return True
        if self._matching is None or seat not in self._rest:
            return False
        place = self._rest[seat]
        return bool(self._matching.held[place] & house) and not self._matching.avoid(place, house)

    def _add_places(self, seat: int, count: int, cards: int, shown: int) -> None:
        room = count - self.may[seat].bit_count()
        for house in self.houses.values():
            if shown & house & cards:
                self._shown[seat] |= house
                self.places.append(Place(seat, 1, cards & house))
                room -= 1
        if room > 0:
            self._rest[seat] = len(self.places)
            self.places.append(Place(seat, room, cards))

    def _match(self, unseen: int) -> Matching | None:
        places = self.places
        matching = Matching(unseen, [p.cards for p in places], [p.size for p in places])
        if not matching.complete:
            return None
        matching.prune()
        self.places = [
            Place(place.seat, place.size, cards)
            for place, cards in zip(places, matching.allowed, strict=True)
        ]
        return matching
