"""Rough chances for the cards that deduction leaves open."""

from math import prod

from mindtable.mindwar.bots.base import MARGIN
from mindtable.mindwar.engine.cards import BIT, HOUSE_CARDS
from mindtable.mindwar.engine.moves import Claim, Sneak
from mindtable.mindwar.inference.deduction import Deduction

SURE = 1 - MARGIN
_ROUNDS = 3


class Hunches:
    """How likely each seat seems to hold each card, to the player in `seat`.

    Each card is spread over the places that may hold it, and the places are scaled a few times
    towards their sizes. Cards are then taken to be independent, so these are not exact odds.
    """

    def __init__(self, known: Deduction, seat: int) -> None:
        self._known = known
        self._seat = seat
        self._players = len(known.may)
        self._opponents = range(1 - seat % 2, self._players, 2)
        self.chance = _spread(known)
        """For each card in play, the chance of each seat."""
        self._ours = {card: sum(row[seat % 2 :: 2]) for card, row in self.chance.items()}

    def ours(self, card: str) -> float:
        """The chance that the player's team holds `card`."""
        return self._ours[card]

    def claim(self, house: str, targets: tuple[int, ...]) -> tuple[float, Claim]:
        """The likeliest claim of `house`, naming `targets` if there are any, after its chance."""
        chance, holders = prod(map(self.ours, HOUSE_CARDS[house])), None
        if targets:
            chance, holders = self._layout(house, targets)
        cards = self._known.houses[house]
        if chance and any(self._known.holds(seat, cards) for seat in self._opponents):
            chance = 0.0
        return chance, Claim(self._seat, house, holders)

    def lost(self, house: str) -> float:
        """The chance that the opponents hold all of `house`."""
        chance = prod(1 - self.ours(card) for card in HOUSE_CARDS[house])
        cards, team = self._known.houses[house], range(self._seat % 2, self._players, 2)
        if chance and any(self._known.holds(seat, cards) for seat in team):
            return 0.0
        return chance

    def sneak(self, house: str, targets: tuple[int, ...]) -> tuple[float, Sneak]:
        """The likeliest Sneak Attack on `house`, after its chance of being right."""
        chance, holders = self._layout(house, targets)
        return chance, Sneak(self._seat, house, holders)

    def _layout(self, house: str, seats: tuple[int, ...]) -> tuple[float, dict[str, int]]:
        holders = {card: self._likeliest(card, seats) for card in HOUSE_CARDS[house]}
        return prod(self.chance[card][seat] for card, seat in holders.items()), holders

    def _likeliest(self, card: str, seats: tuple[int, ...]) -> int:
        chances = self.chance[card]
        top = max([chances[seat] for seat in seats]) - MARGIN
        return next(seat for seat in seats if chances[seat] >= top)


def _spread(known: Deduction) -> dict[str, list[float]]:
    chance = {card: [0.0] * len(known.may) for house in known.houses for card in HOUSE_CARDS[house]}
    places = known.places
    # Cards with the same choice of places get the same chances, so they are scaled as one.
    alike: dict[tuple[int, ...], list[str]] = {}
    for card in known.deck.cards_in(sum(known.houses.values()) & ~known.placed):
        alike.setdefault(_choices(known, BIT[card]), []).append(card)
    settled = _settled(known)
    weights = [
        max(place.size - taken, 0.01) / ((place.cards & ~known.placed).bit_count() or 1)
        for place, taken in zip(places, settled, strict=True)
    ]
    for _ in range(_ROUNDS):
        loads = [0.0] * len(places)
        for choices, cards in alike.items():
            if choices:
                share = len(cards) / sum([weights[n] for n in choices])
                for n in choices:
                    loads[n] += share
        weights = [
            max(place.size - taken, 0.01) / (load or 1)
            for place, taken, load in zip(places, settled, loads, strict=True)
        ]
    for choices, cards in alike.items():
        total, row = sum([weights[n] for n in choices]), chance[cards[0]]
        for n in choices:
            row[places[n].seat] += weights[n] / total
        chance.update(dict.fromkeys(cards, row))
    for seat, may in enumerate(known.may):
        for card in known.deck.cards_in(may & known.placed):
            chance[card][seat] = 1.0
    return chance


def _choices(known: Deduction, bit: int) -> tuple[int, ...]:
    return tuple([n for n, place in enumerate(known.places) if place.cards & bit])


def _settled(known: Deduction) -> list[int]:
    """How much of each place is taken by cards whose seat is certain."""
    left, settled = known.placed, []
    for place in known.places:
        cards = place.cards & left
        if place.size == 1:
            cards &= -cards  # the others go to the seat's place for the rest
        left ^= cards
        settled.append(cards.bit_count())
    return settled
