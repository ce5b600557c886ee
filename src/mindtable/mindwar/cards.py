"""The deck and the teams. Inside the engine a set of cards is a bit mask, in deck order."""

from collections.abc import Iterable
from typing import Literal

Team = Literal["dawn", "dusk"]
TEAMS: tuple[Team, Team] = ("dawn", "dusk")
PLAYER_COUNTS = (4, 6, 8)

REALMS = {
    "stone": ("gold", "silver", "copper", "iron"),
    "gems": ("sapphire", "emerald", "ruby", "topaz"),
}
HOUSES = REALMS["stone"] + REALMS["gems"]
RANKS = ("king", "queen", "prince", "princess", "wizard", "dragon")

HOUSE_CARDS = {house: tuple(f"{house}-{rank}" for rank in RANKS) for house in HOUSES}
HOUSE_OF = {card: house for house, cards in HOUSE_CARDS.items() for card in cards}
CARDS = tuple(HOUSE_OF)
REALM_OF = {house: realm for realm, houses in REALMS.items() for house in houses}

BIT = {card: 1 << index for index, card in enumerate(CARDS)}
HOUSE_MASK = {house: sum(BIT[card] for card in cards) for house, cards in HOUSE_CARDS.items()}

# For each House, the cards that each of its 64 bit patterns stands for.
_SUBSETS = tuple(
    tuple(tuple(card for n, card in enumerate(cards) if bits >> n & 1) for bits in range(64))
    for cards in HOUSE_CARDS.values()
)


def mask_of(cards: Iterable[str]) -> int:
    mask = 0
    for card in cards:
        mask |= BIT[card]
    return mask


def cards_in(mask: int) -> tuple[str, ...]:
    cards: tuple[str, ...] = ()
    for subsets in _SUBSETS:
        cards += subsets[mask & 63]
        mask >>= 6
    return cards


def team_of(seat: int) -> Team:
    """Even seats are Dawn, odd seats Dusk."""
    return TEAMS[seat % 2]


def card_name(card: str) -> str:
    """`Ruby Dragon`."""
    return card.replace("-", " ").title()
