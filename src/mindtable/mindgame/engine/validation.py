"""Whether a move is legal. Only the mover's view decides, so a refusal tells no secret."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from msgspec import UNSET
from msgspec.structs import replace

from mindtable.core.errors import IllegalMoveError, MalformedError
from mindtable.core.reading import counted, one_of, quote
from mindtable.core.rulebook import read_seat
from mindtable.mindgame.cardsets.cards import MAX_SPEND, AttackCard, BeingCard, Card
from mindtable.mindgame.cardsets.wording import condition_text
from mindtable.mindgame.engine.costs import cost_changes, pickup_payment
from mindtable.mindgame.engine.legal import (
    barred,
    begins_with_chi,
    must_pick_up,
    open_stacks,
    own_pick,
    pending_pick,
    traits_of,
    without,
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
from mindtable.mindgame.engine.table import Phase
from mindtable.mindgame.engine.view import LegalPick, View

_DUE: dict[Phase, str] = {
    "draw": "choose the stack for your sixth card",
    "start": "choose a card to start your Memory",
    "turn": "choose Meditation, an Action or a Revelation",
    "pickup": "pick up a card",
    "store": "end your Meditation, storing a card or none",
    "pick": "pick among the cards that you are shown",
}
_NO_ATTACK = "The Being in front of you forbids Attacks."


def _listed(cards: Iterable[str], field: str) -> tuple[str, ...]:
    try:
        return tuple(cards)
    except TypeError:
        raise MalformedError(f'"{field}" is a list of cards, not {quote(cards)}') from None


def _out_of_phase(view: View) -> IllegalMoveError:
    return IllegalMoveError(f"that move is not open now: you must {_DUE[view.phase]}")


def _check_draw(view: View, move: Draw) -> Move:
    if view.phase != "draw":
        raise _out_of_phase(view)
    if move.stack not in (stacks := open_stacks(view)):
        raise IllegalMoveError(f"you cannot draw from {quote(move.stack)}: use {one_of(stacks)}")
    return move


def _check_opening(view: View, move: Meditate | Pickup | Store) -> Move:
    """A Meditation opens with the first of its steps that can be taken."""
    if view.phase != "turn":
        raise _out_of_phase(view)
    if begins_with_chi(view, move.seat):
        if not isinstance(move, Meditate):
            raise IllegalMoveError('a Meditation begins by drawing Chi: send "meditate" first')
    elif must_pick_up(view, move.seat):
        if not isinstance(move, Pickup):
            raise IllegalMoveError('you have no Chi to draw, so a Meditation begins with "pickup"')
    elif isinstance(move, Meditate) or (isinstance(move, Pickup) and not view.beings[move.seat]):
        raise IllegalMoveError('with nothing to draw or pick up, a Meditation is only "store"')
    return move


def _check_store(view: View, move: Store) -> Move:
    is_excused = view.phase == "pickup" and not must_pick_up(view, move.seat)
    if view.phase not in ("start", "store") and not is_excused:
        _check_opening(view, move)
    if move.card is not None:
        _check_storing(view, move.seat)
        _check_held(view, view.hand, [move.card])
    elif view.phase == "start":
        raise IllegalMoveError("your Memory must start with a card")
    return move


def _check_reveal(view: View, move: Reveal) -> Move:
    if view.phase != "turn":
        raise _out_of_phase(view)
    if traits_of(view, move.seat).no_revelation:
        raise IllegalMoveError("the Being in front of you forbids a Revelation")
    return move


def _check_storing(view: View, seat: int) -> None:
    if traits_of(view, seat).no_store:
        raise IllegalMoveError("the Being in front of you forbids you to store a card")


def _check_pickup(view: View, move: Pickup) -> Move:
    if view.phase != "pickup":
        _check_opening(view, move)
    if move.source == "inspiration":
        if not view.inspiration_count:
            raise IllegalMoveError("the Inspiration Stack is empty")
        if move.store is not None:
            raise IllegalMoveError("see your Inspiration card first, then choose what to store")
        return move
    mine, hand = traits_of(view, move.seat), view.hand
    if move.source == "memory":
        if not view.memory:
            raise IllegalMoveError("your Memory is empty")
        if move.store is not None:
            _check_storing(view, move.seat)
        card = view.memory[0]
    elif move.source != "being":
        raise IllegalMoveError(f"there is nothing to pick up from {quote(move.source)}")
    elif not (card := view.beings[move.seat] or ""):
        raise IllegalMoveError("no Being stands in front of you")
    elif mine.no_pickup:
        raise IllegalMoveError("the Being in front of you cannot be picked up")
    elif (pay := pickup_payment(view.rules.cards, hand, mine)) is None:
        raise IllegalMoveError(f"you cannot pay the {mine.pickup_cost} Chi to pick up your Being")
    else:
        hand = without(hand, pay)
    if move.store is not None:
        _check_held(view, (*hand, card), [move.store])
    return move


def _check_action(view: View, move: Place | Attack) -> Move:
    if move.discount is not None and not isinstance(move.discount, str):
        raise MalformedError(f'"discount" is a card or None, not {quote(move.discount)}')
    move = replace(move, target=read_seat(move.target, view.players), pay=_listed(move.pay, "pay"))
    if isinstance(move, Attack) and type(move.pick) is not tuple:
        move = replace(move, pick=_listed(move.pick, "pick"))
    if view.phase != "turn":
        raise _out_of_phase(view)
    card = _card(view, move.card)
    if isinstance(move, Place):
        if not isinstance(card, BeingCard):
            raise IllegalMoveError(f"{card.name} is not a Being")
        if view.beings[move.target]:
            raise IllegalMoveError(f"a Being already stands in front of seat {move.target}")
        _check_payment(view, move, card.cost + traits_of(view, move.seat).being_cost)
        return move

    if not isinstance(card, AttackCard):
        raise IllegalMoveError(f"{card.name} is not an Attack")
    on_self = move.target == move.seat
    if card.target == "all" and not on_self:
        raise IllegalMoveError(
            f'{card.name} is played on every rival: give your own seat as "target"'
        )
    if card.target == ("other" if on_self else "self"):
        raise IllegalMoveError(f"{card.name} can{'not' if on_self else ' only'} be played on you")
    if reason := barred(view, card, move.seat, move.target):
        why = _NO_ATTACK if reason == "forbidden" else condition_text(card.when)
        raise IllegalMoveError(f"{card.name} cannot be played now. {why}")
    theirs = None if on_self else traits_of(view, move.target)
    changes = cost_changes(card, traits_of(view, move.seat), theirs)
    _check_payment(view, move, card.cost + sum(changes))
    if choice := own_pick(view, move.seat, card, move.target, move.pay):
        _check_pick(view, choice, move.pick)
    elif move.pick:
        raise IllegalMoveError(f'{card.name} does not open with a choice here: leave out "pick"')
    return move


def _check_payment(view: View, move: Place | Attack, cost: int) -> None:
    cards = view.rules.cards
    _check_held(view, view.hand, [move.card, *move.pay])
    if move.discount is not None:
        if move.discount not in cards.affinities:
            raise IllegalMoveError(f"{_card(view, move.discount).name} is not an Affinity")
        _check_held(view, view.hand, [move.discount])
        if traits_of(view, move.seat).no_discount:
            raise IllegalMoveError("the Being in front of you forbids the Affinity discount")
        cost -= 1
    if cost > MAX_SPEND:
        raise IllegalMoveError(f"that would cost {cost} Chi, and at most {MAX_SPEND} may be spent")
    paid = 0
    for card in move.pay:
        if card not in cards.chi:
            raise IllegalMoveError(f"{_card(view, card).name} is not a Chi card")
        paid += cards.chi[card]
    if paid > MAX_SPEND:
        raise IllegalMoveError(f"you offer {paid} Chi, and at most {MAX_SPEND} may be spent")
    if paid < cost:
        raise IllegalMoveError(f"that costs {cost} Chi, and you offer {paid}")


def _check_answer(view: View, move: Pick) -> Move:
    target = UNSET if move.target is UNSET else read_seat(move.target, view.players)
    move = replace(move, cards=_listed(move.cards, "cards"), target=target)
    if view.phase != "pick":
        raise _out_of_phase(view)
    choice = pending_pick(view)
    if not choice.seats:
        if move.target is not UNSET:
            raise IllegalMoveError('you are asked for cards, so leave out "target"')
        _check_pick(view, choice, move.cards)
    elif move.cards:
        raise IllegalMoveError('you are asked for a seat as "target", so leave out "cards"')
    elif move.target not in (*choice.seats, *[UNSET] * (not choice.least)):
        raise IllegalMoveError(f'"target" must be seat {one_of(map(str, choice.seats))}')
    return move


def _check_pick(view: View, choice: LegalPick, picked: Sequence[str]) -> None:
    if not choice.least <= len(picked) <= choice.most:
        amount = f"{'up to ' if choice.least < choice.most else ''}{counted(choice.most)}"
        raise IllegalMoveError(f"you must pick {amount}, not {len(picked)}")
    _check_held(view, choice.cards, picked, "among the cards that you may pick")


def _check_held(
    view: View, held: Sequence[str], wanted: Sequence[str], where: str = "in your Hand"
) -> None:
    for card in wanted:
        if (have := held.count(card)) < wanted.count(card):
            amount = f"only {have}" if have else "no"
            raise IllegalMoveError(f"there is {amount} {_card(view, card).name} {where}")


def _card(view: View, card: str) -> Card:
    found = view.rules.cards.by_id.get(card) if isinstance(card, str) else None
    if found is None:
        raise IllegalMoveError(f"this set has no card {quote(card)}")
    return found


CHECKS: dict[type, Callable[[View, Any], Move]] = {
    Draw: _check_draw,
    Meditate: _check_opening,
    Pickup: _check_pickup,
    Store: _check_store,
    Place: _check_action,
    Attack: _check_action,
    Pick: _check_answer,
    Reveal: _check_reveal,
}
"""Each takes the view of the seat on turn, and returns the move with plain numbers and tuples."""
