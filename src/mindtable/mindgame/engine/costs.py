"""What a move costs, the ways to pay for it, and what must be chosen along with it."""

from collections.abc import Iterable
from functools import lru_cache

from mindtable.mindgame.cardsets.cards import MAX_SPEND, AttackCard, CardSet
from mindtable.mindgame.effects.terms import WHOLE
from mindtable.mindgame.effects.traits import Traits

Payments = tuple[tuple[tuple[str, ...], ...], ...]
"""For each amount due from 0 to 3, every set of Chi cards that pays it, cheapest first."""


def cost_changes(card: AttackCard, mine: Traits, theirs: Traits | None) -> tuple[int, int]:
    """What the attacker's Being adds, and what the target's does. None: the target is yourself."""
    if card.piercing:
        return 0, 0
    if theirs is None:
        return mine.attack_cost, 0
    guard = theirs.guard
    if theirs.guard_hand and "hand" in card.reaches:
        guard += theirs.guard_hand
    if theirs.guard_memory and "memory" in card.reaches:
        guard += theirs.guard_memory
    return mine.attack_cost, guard


def skips(card: AttackCard, theirs: Traits) -> bool:
    """Whether an Attack on every rival passes over one who has this Being."""
    return cost_changes(card, theirs, theirs)[1] > 0


def opens_with_own_pick(card: AttackCard, theirs: Traits | None) -> bool:
    """Whether its first step chooses among cards that the player knows already."""
    order = card.orders[0]
    if not order.plain or (theirs is not None and theirs.blocks):
        return False
    if order.act == "name" or card.target == "all":
        return order.act == "name" and order.owner == "target"
    is_own = order.owner == "you" or (order.owner == "target" and theirs is None)
    is_known = order.zone == "memory" or (order.zone == "hand" and order.see == WHOLE)
    is_aimed = order.receiver in ("you", "target") and order.to != "being"
    return order.asks and is_own and is_known and is_aimed


def pickup_payment(cards: CardSet, hand: Iterable[str], traits: Traits) -> tuple[str, ...] | None:
    """The least Chi that picks up this Being, with the largest card first; None if none does."""
    if not traits.pickup_cost:
        return ()
    ways = payments(cards, hand)[traits.pickup_cost]
    return tuple(sorted(ways[0], key=cards.chi.__getitem__, reverse=True)) if ways else None


def payments(cards: CardSet, hand: Iterable[str]) -> Payments:
    return _payments(cards, tuple(filter(cards.chi.__contains__, hand)))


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
