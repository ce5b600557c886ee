"""Every legal move, one by one. It works from the view's facts, and does not need its `legal`."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, permutations

from mindtable.core.errors import MalformedError
from mindtable.core.reading import quote
from mindtable.mindgame.cardsets.cards import MAX_SPEND, AttackCard
from mindtable.mindgame.effects.traits import NO_TRAITS, Traits
from mindtable.mindgame.engine.costs import cost_changes, opens_with_own_pick, payments
from mindtable.mindgame.engine.legal import (
    barred,
    begins_with_chi,
    discounts,
    must_pick_up,
    open_pickups,
    open_stacks,
    own_pick,
    pending_pick,
    storable,
    targets_of,
)
from mindtable.mindgame.engine.moves import (
    Attack,
    Draw,
    Meditate,
    Move,
    Pick,
    Pickup,
    Place,
    Reveal,
    Store,
)
from mindtable.mindgame.engine.view import LegalPick, View

_Way = tuple[tuple[str, ...], str | None]
"""The Chi paid, and the Affinity shown."""


def legal_moves(view: View) -> Iterator[Move]:
    """Each legal move of the view's seat, once.

    Cards paid or picked are in the set's order, but for names that stop at a miss.
    """
    if not isinstance(view, View):
        raise MalformedError(f"expected a Mind Game view, not {quote(view)}")
    seat = view.seat
    if seat is None or seat != view.turn:
        return iter(())
    match view.phase:
        case "turn":
            return _turn(view, seat)
        case "draw":
            return (Draw(seat, stack) for stack in open_stacks(view))
        case "pickup":
            return iter(_pickups(view, seat))
        case "pick":
            return _answers(view, seat, pending_pick(view, seat))
    return iter(_stores(view, seat))


def _stores(view: View, seat: int) -> list[Move]:
    moves: list[Move] = [Store(seat, card) for card in storable(view, seat)]
    return moves if view.phase == "start" else [Store(seat), *moves]


def _pickups(view: View, seat: int) -> list[Move]:
    moves: list[Move] = [
        Pickup(seat, it.source, card)
        for it in open_pickups(view, seat)
        for card in (None, *(it.store or ()))
    ]
    return moves if must_pick_up(view, seat) else moves + _stores(view, seat)


def _answers(view: View, seat: int, choice: LegalPick) -> Iterator[Move]:
    if not choice.seats:
        return (Pick(seat, cards) for cards in _picks(view, choice))
    seats = [Pick(seat, target=it) for it in choice.seats]
    return iter(seats if choice.least else [Pick(seat), *seats])


def _picks(view: View, choice: LegalPick) -> Iterator[tuple[str, ...]]:
    cards = view.rules.cards.in_order(choice.cards)
    for count in range(choice.least, choice.most + 1):
        if choice.ordered:
            yield from permutations(cards, count)
        elif len(set(cards)) == len(cards):
            yield from combinations(cards, count)
        else:
            yield from _among_copies(cards, count)


def _among_copies(cards: tuple[str, ...], count: int) -> Iterator[tuple[str, ...]]:
    """As `combinations`, with no two alike. Copies of a card stand together."""
    if not count:
        yield ()
        return
    for at, card in enumerate(cards[: len(cards) - count + 1]):
        if not at or card != cards[at - 1]:
            yield from ((card, *rest) for rest in _among_copies(cards[at + 1 :], count - 1))


@lru_cache(maxsize=1024)
def _lowering(traits: Traits) -> int:
    """The most that a Being takes off the cost of an Attack on its player."""
    return -sum(min(it, 0) for it in (traits.guard, traits.guard_hand, traits.guard_memory))


def _turn(view: View, seat: int) -> Iterator[Move]:
    cards = view.rules.cards
    traits = [cards.traits[being] for being in view.beings]
    if begins_with_chi(view, seat):
        yield Meditate(seat)
    else:
        yield from _pickups(view, seat)
    if not traits[seat].no_revelation:
        yield Reveal(seat)

    chi, shows = payments(cards, view.hand), discounts(view, seat)
    known: dict[int, list[_Way]] = {}

    def ways(cost: int) -> list[_Way]:
        if cost not in known:
            full = chi[max(cost, 0)] if cost <= MAX_SPEND else ()
            less = chi[max(cost - 1, 0)] if cost - 1 <= MAX_SPEND else ()
            known[cost] = [(pay, None) for pay in full]
            known[cost] += [(pay, shown) for shown in shows for pay in less]
        return known[cost]

    # Most cards in a Hand cannot be paid for, whatever the target.
    most = (
        sum(map(bool, chi))
        - 1
        + bool(shows)
        - min(traits[seat].attack_cost, traits[seat].being_cost, 0)
    )
    most += sum([_lowering(it) for it in traits if it is not NO_TRAITS])
    choosing: list[tuple[AttackCard, int, list[_Way]]] = []
    for name in dict.fromkeys(view.hand):
        if (being := cards.beings.get(name)) and being.cost <= most:
            free = [target for target, there in enumerate(view.beings) if not there]
            paying = ways(being.cost + traits[seat].being_cost)
            yield from [Place(seat, name, it, *way) for way in paying for it in free]
        elif (attack := cards.attacks.get(name)) and attack.cost <= most:
            for target in targets_of(attack, seat, view.players):
                theirs = None if target == seat else traits[target]
                paying = ways(attack.cost + sum(cost_changes(attack, traits[seat], theirs)))
                if not paying or barred(view, attack, seat, target):
                    continue
                if opens_with_own_pick(attack, theirs):
                    choosing.append((attack, target, paying))
                else:
                    yield from [Attack(seat, name, target, *way) for way in paying]
    # Last, as there may be thousands.
    for attack, target, paying in choosing:
        for pay, shown in paying:
            choice = own_pick(view, seat, attack, target, pay)
            assert choice
            for pick in _picks(view, choice):
                yield Attack(seat, attack.id, target, pay, shown, pick)
