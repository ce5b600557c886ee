"""The decks and the teams. Inside the engine a set of cards is a bit mask, in deck order."""

from collections.abc import Iterable, Mapping
from typing import Literal

Team = Literal["dawn", "dusk"]
Owner = Literal["dawn", "dusk", "void"]
TEAMS: tuple[Team, Team] = ("dawn", "dusk")
PLAYER_COUNTS = (4, 6, 8)

REALMS = {
    "stone": ("gold", "silver", "copper", "iron"),
    "gems": ("sapphire", "emerald", "ruby", "topaz"),
}
HOUSES = REALMS["stone"] + REALMS["gems"]
RANKS = ("king", "queen", "prince", "princess", "wizard", "dragon")
REALM_OF = {house: realm for realm, houses in REALMS.items() for house in houses}

SUITS = ("clubs", "diamonds", "hearts", "spades")
HALVES = {
    "low": ("2", "3", "4", "5", "6", "7"),
    "high": ("9", "10", "jack", "queen", "king", "ace"),
}


class Deck:
    """Houses of six cards. House `h` has bits `6h` to `6h + 5` of a mask."""

    def __init__(self, houses: Mapping[str, tuple[str, ...]]) -> None:
        self.houses = dict(houses)
        self.cards = tuple(card for cards in houses.values() for card in cards)
        self.bit = {card: 1 << index for index, card in enumerate(self.cards)}
        self.house_masks = {house: 63 << 6 * index for index, house in enumerate(houses)}
        # For each House, the cards that each of its 64 bit patterns stands for.
        self._subsets = tuple(
            tuple(
                tuple(card for n, card in enumerate(cards) if bits >> n & 1) for bits in range(64)
            )
            for cards in houses.values()
        )

    def cards_in(self, mask: int) -> tuple[str, ...]:
        cards: tuple[str, ...] = ()
        for subsets in self._subsets:
            cards += subsets[mask & 63]
            mask >>= 6
        return cards


_HALF_SUITS = {
    f"{half}-{suit}": tuple(f"{rank}-{suit}" for rank in ranks)
    for suit in SUITS
    for half, ranks in HALVES.items()
}
_EIGHTS = (*(f"8-{suit}" for suit in SUITS), "red-joker", "black-joker")

HOUSE_DECK = Deck({house: tuple(f"{house}-{rank}" for rank in RANKS) for house in HOUSES})
HALF_SUIT_DECKS = Deck(_HALF_SUITS), Deck(_HALF_SUITS | {"eights": _EIGHTS})
CARDS = HOUSE_DECK.cards

# No name is in two decks, so these serve every game.
HOUSE_CARDS = HOUSE_DECK.houses | HALF_SUIT_DECKS[-1].houses
HOUSE_MASK = HOUSE_DECK.house_masks | HALF_SUIT_DECKS[-1].house_masks
BIT = HOUSE_DECK.bit | HALF_SUIT_DECKS[-1].bit
NUMBER = {card: bit.bit_length() - 1 for card, bit in BIT.items()}
HOUSE_OF = {card: house for house, cards in HOUSE_CARDS.items() for card in cards}

FIRST_CARDS = sum(1 << 6 * house for house in range(9))
"""The first bit of each House of the largest deck."""
ALL_CARDS = 63 * FIRST_CARDS


def mask_of(cards: Iterable[str]) -> int:
    mask = 0
    for card in cards:
        mask |= BIT[card]
    return mask


def team_of(seat: int) -> Team:
    """Even seats are Dawn, odd seats Dusk."""
    return TEAMS[seat % 2]


def houses_ahead(won: Mapping[str, Owner], seat: int) -> int:
    """How many more Houses the seat's team has won than the other."""
    owners = list(won.values())
    return owners.count(team_of(seat)) - owners.count(team_of(seat + 1))


def card_name(card: str) -> str:
    """`Ruby Dragon`, or `Ace of Spades`."""
    first, _, last = card.partition("-")
    return f"{first.title()} {'of ' * (last in SUITS)}{last.title()}"


def rank_name(card: str) -> str:
    """What tells a card from the others of its House."""
    if HOUSE_OF[card] == "eights":
        return card_name(card)
    first, _, last = card.partition("-")
    return (first if last in SUITS else last).title()


def house_name(house: str) -> str:
    """`House Ruby`, or `Low Clubs`."""
    return f"{'House ' * (house in HOUSES)}{house.replace('-', ' ').title()}"
