"""What a seat may do now. Worked out from its own hand and public facts, so it leaks nothing."""

from collections.abc import Collection, Sequence
from itertools import filterfalse

import msgspec

from mindtable.mindwar.engine.cards import FIRST_CARDS, Deck
from mindtable.mindwar.engine.rules import Rules, deck_of, preset_of

_FIRST_FIVES = 31 * FIRST_CARDS


class LegalLead(msgspec.Struct, frozen=True):
    targets: tuple[int, ...]


class LegalAsk(msgspec.Struct, frozen=True, gc=False):
    """Any of `cards` from any of `targets`."""

    cards: tuple[str, ...]
    targets: tuple[int, ...]


class LegalClaim(msgspec.Struct, frozen=True, omit_defaults=True):
    """Any of `houses`; in Literature, naming one of `targets` for each card."""

    houses: tuple[str, ...]
    targets: tuple[int, ...] = ()


class LegalSneak(msgspec.Struct, frozen=True):
    """Any of `houses`, naming one of `targets` for each card."""

    houses: tuple[str, ...]
    targets: tuple[int, ...]


class Legal(msgspec.Struct, frozen=True, kw_only=True, gc=False):
    """For each type of move, its choices; None when that type is closed."""

    lead: LegalLead | None = None
    ask: LegalAsk | None = None
    claim: LegalClaim | None = None
    sneak: LegalSneak | None = None


def askable(hand: int) -> int:
    """The cards that a hand lacks, in the Houses that it holds."""
    # Adding 31 to a House's first five bits carries into the sixth if any of them is set.
    held = ((hand & _FIRST_FIVES) + _FIRST_FIVES | hand) >> 5 & FIRST_CARDS
    return held * 63 & ~hand


def opponents_with_cards(seat: int, counts: Sequence[int]) -> tuple[int, ...]:
    """Here and below, `counts` only has to be zero for the seats that have no cards."""
    return tuple([other for other in range(1 - seat % 2, len(counts), 2) if counts[other]])


def leaders(seat: int, counts: Sequence[int]) -> tuple[int, ...]:
    """Who may be given the lead: one of the seat's team with cards, or else an opponent."""
    return opponents_with_cards(seat + 1, counts) or opponents_with_cards(seat, counts)


def legal_lead(seat: int, counts: Sequence[int]) -> Legal:
    targets = leaders(seat, counts)
    return Legal(lead=LegalLead(targets) if targets else None)


def team_choices(rules: Rules, seat: int, counts: Sequence[int], won: Collection[str]) -> Legal:
    """What is open to all of a seat's team, with no cards yet to ask for: see `with_hand`."""
    targets = opponents_with_cards(seat, counts)
    ask = LegalAsk((), targets) if targets else None
    houses = tuple(filterfalse(won.__contains__, deck_of(rules).houses))
    if not houses:
        return Legal(ask=ask)
    preset = preset_of(rules)
    team = tuple(range(seat % 2, len(counts), 2)) if preset.claims_name_holders else ()
    sneak = LegalSneak(houses, targets) if targets and preset.has_sneaks else None
    return Legal(ask=ask, claim=LegalClaim(houses, team), sneak=sneak)


def with_hand(team: Legal, deck: Deck, hand: int) -> Legal:
    """What one hand may do at the start of a turn."""
    cards = deck.cards_in(askable(hand))
    ask = LegalAsk(cards, team.ask.targets) if cards and team.ask else None
    return Legal(ask=ask, claim=team.claim, sneak=team.sneak)


def after_hit(legal: Legal, card: str) -> Legal:
    """What `with_hand` would give the asker now, in less than half of the time."""
    assert legal.ask
    cards = list(legal.ask.cards)
    cards.remove(card)
    ask = LegalAsk(tuple(cards), legal.ask.targets) if cards else None
    return Legal(ask=ask, claim=legal.claim, sneak=legal.sneak)
