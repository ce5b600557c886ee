"""What an Action costs, and the ways to pay for it."""

from collections.abc import Iterable
from functools import lru_cache

from mindtable.mindgame.cardsets.cards import MAX_SPEND, AttackCard, CardSet, Traits

Payments = tuple[tuple[tuple[str, ...], ...], ...]
"""For each amount due from 0 to 3, every set of Chi cards that pays it, cheapest first."""


def cost_changes(card: AttackCard, mine: Traits, theirs: Traits | None) -> tuple[int, int]:
    """What the attacker's Being adds, and what the target's does. None: the target is yourself."""
    if card.piercing:
        return 0, 0
    if theirs is None:
        return mine.attack_cost, 0
    guard = theirs.guard
    if theirs.guard_hand and any(step.zone in ("hand", "mind") for step in card.effect):
        guard += theirs.guard_hand
    if theirs.guard_memory and any(step.zone in ("memory", "mind") for step in card.effect):
        guard += theirs.guard_memory
    return mine.attack_cost, guard


def skips(card: AttackCard, theirs: Traits) -> bool:
    """Whether an Attack on every rival passes over one who has this Being."""
    return cost_changes(card, theirs, theirs)[1] > 0


def payments(cards: CardSet, hand: Iterable[str]) -> Payments:
    chi = cards.chi
    return _payments(cards, tuple(sorted([card for card in hand if card in chi])))


@lru_cache(maxsize=4096)
def _payments(cards: CardSet, purse: tuple[str, ...]) -> Payments:
    ways: list[tuple[int, tuple[str, ...]]] = [(0, ())]
    for card in cards.in_order(set(purse)):
        value = cards.chi[card]
        ways = [
            (total + value * copies, way + (card,) * copies)
            for total, way in ways
            for copies in range(purse.count(card) + 1)
            if total + value * copies <= MAX_SPEND
        ]
    ways.sort(key=lambda way: (way[0], len(way[1])))
    return tuple(tuple(way for total, way in ways if total >= due) for due in range(MAX_SPEND + 1))
