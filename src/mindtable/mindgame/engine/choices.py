"""Every legal move, one by one. It works from the view's facts, and does not need its `legal`."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, combinations, permutations

from mindtable.core.errors import MalformedError
from mindtable.core.reading import quote
from mindtable.mindgame.cardsets.cards import AttackCard, CardSet
from mindtable.mindgame.effects.terms import WHOLE
from mindtable.mindgame.effects.traits import Traits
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
            return _answers(view, seat, pending_pick(view))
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
def _ways(cards: CardSet, purse: tuple[str, ...], shows: tuple[str, ...]) -> tuple[list[_Way], ...]:
    """For each cost that can be paid, from 0 up."""
    chi = (*payments(cards, purse), ())
    ways: list[list[_Way]] = [
        [(pay, shown) for shown in (None, *shows) for pay in chi[max(cost - bool(shown), 0)]]
        for cost in range(len(chi))
    ]
    return tuple(filter(None, ways))


@lru_cache(maxsize=4096)
def _terms(card: AttackCard, mine: Traits, theirs: Traits | None) -> tuple[int, bool, bool]:
    """What it costs, whether it opens with a choice, and whether anything might bar it."""
    cost = max(0, card.cost + sum(cost_changes(card, mine, theirs)))
    is_doubtful = bool(card.when or mine.no_attack)
    return cost, opens_with_own_pick(card, theirs), is_doubtful


def _turn(view: View, seat: int) -> Iterator[Move]:
    cards, hand, beings = view.rules.cards, view.hand, view.beings
    traits, attacks, costs = cards.traits, cards.attacks, cards.costs
    mine = traits[beings[seat]]
    moves: list[Move] = [Meditate(seat)] if begins_with_chi(view, seat) else _pickups(view, seat)
    if not mine.no_revelation:
        moves.append(Reveal(seat))
    ways = _ways(cards, tuple(filter(cards.chi.__contains__, hand)), discounts(view, seat))
    # Most cards in a Hand cannot be paid for, whatever the target.
    most, choosing = len(ways) - 1 + sum(map(cards.rebates.__getitem__, beings)), []
    for name in dict.fromkeys(hand):
        if costs.get(name, WHOLE) > most:
            continue
        if not (attack := attacks.get(name)):
            cost = max(0, costs[name] + mine.being_cost)
            for pay, shown in ways[cost] if cost < len(ways) else ():
                for target, there in enumerate(beings):
                    if not there:
                        moves.append(Place(seat, name, target, pay, shown))
            continue
        for target in targets_of(attack, seat, view.players):
            theirs = None if target == seat else traits[beings[target]]
            cost, opens, is_doubtful = _terms(attack, mine, theirs)
            if cost >= len(ways) or (is_doubtful and barred(view, attack, seat, target)):
                continue
            if opens:
                choosing.append((attack, target, ways[cost]))
                continue
            for pay, shown in ways[cost]:
                moves.append(Attack(seat, name, target, pay, shown))
    return chain(moves, _with_choices(view, seat, choosing)) if choosing else iter(moves)


def _with_choices(
    view: View, seat: int, choosing: list[tuple[AttackCard, int, list[_Way]]]
) -> Iterator[Move]:
    """One by one, as there may be thousands."""
    for attack, target, paying in choosing:
        for pay, shown in paying:
            choice = own_pick(view, seat, attack, target, pay)
            assert choice
            for pick in _picks(view, choice):
                yield Attack(seat, attack.id, target, pay, shown, pick)
