"""What a seat may do now. Worked out from its own hand and public facts, so it leaks nothing."""

from collections.abc import Collection, Sequence

import msgspec

from mindtable.mindwar.cards import HOUSE_MASK, HOUSES, cards_in


class LegalLead(msgspec.Struct, frozen=True):
    targets: tuple[int, ...]


class LegalAsk(msgspec.Struct, frozen=True):
    """Any of `cards` from any of `targets`."""

    cards: tuple[str, ...]
    targets: tuple[int, ...]


class LegalClaim(msgspec.Struct, frozen=True):
    houses: tuple[str, ...]


class LegalSneak(msgspec.Struct, frozen=True):
    """Any of `houses`, naming one of `targets` for each card."""

    houses: tuple[str, ...]
    targets: tuple[int, ...]


class Legal(msgspec.Struct, frozen=True, kw_only=True):
    """For each type of move, its choices; None when that type is closed."""

    lead: LegalLead | None = None
    ask: LegalAsk | None = None
    claim: LegalClaim | None = None
    sneak: LegalSneak | None = None


def askable(hand: int) -> int:
    """The cards that a hand lacks, in the Houses that it holds."""
    return sum(house for house in HOUSE_MASK.values() if hand & house) & ~hand


def opponents_with_cards(seat: int, counts: Sequence[int]) -> tuple[int, ...]:
    return tuple(other for other in range(1 - seat % 2, len(counts), 2) if counts[other])


def legal_lead(seat: int, players: int) -> Legal:
    return Legal(lead=LegalLead(tuple(range(seat % 2, players, 2))))


def legal_play(
    seat: int, hand: int, counts: Sequence[int], won: Collection[str], can_declare: bool
) -> Legal:
    targets = opponents_with_cards(seat, counts)
    cards = cards_in(askable(hand))
    houses = tuple(house for house in HOUSES if house not in won) if can_declare else ()
    return Legal(
        ask=LegalAsk(cards, targets) if cards and targets else None,
        claim=LegalClaim(houses) if houses else None,
        sneak=LegalSneak(houses, targets) if houses and targets else None,
    )
