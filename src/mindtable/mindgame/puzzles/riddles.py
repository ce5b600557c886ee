"""The sure haul: one Attack that names Affinities, and cannot take fewer than so many."""

from collections.abc import Collection, Iterator, Sequence
from itertools import takewhile
from random import Random
from typing import Literal

from mindtable.core.coaching import capital
from mindtable.core.puzzles import Riddle, Ruling, graded
from mindtable.core.reading import all_of, one_of
from mindtable.mindgame.bots import LEVELS
from mindtable.mindgame.coach.words import affinities, deed, named
from mindtable.mindgame.effects.steps import Order
from mindtable.mindgame.engine.facts import Moved
from mindtable.mindgame.engine.game import Game, deal_with
from mindtable.mindgame.engine.legal import victims_of
from mindtable.mindgame.engine.moves import Attack, Move
from mindtable.mindgame.engine.rules import Rules
from mindtable.mindgame.engine.view import View
from mindtable.mindgame.puzzles.trail import STACK, Trail

MOST_CLUES = 8
# With fewer, counting the stack could place an Affinity that the trail cannot.
LEAST_STACK = 10
_BOUNDS = (2, 4, 6.5, 9)


def played(chance: Random) -> Game:
    game = deal_with(Random(chance.getrandbits(32)), chance.choice([3, 4, 4]), Rules())
    bots = [LEVELS["regular"](chance.getrandbits(32)) for _ in range(game.players)]
    while (seat := game.turn) is not None:
        game.play(bots[seat].choose(game.view(seat)))
    return game


def find(view: View, names: Sequence[str], kinds: Collection[str]) -> Iterator[Riddle]:
    if view.seat is None or not _is_fit(view):
        return
    trail = Trail(view)
    move = max(_hauls(view, view.seat, trail), key=lambda it: len(it.pick), default=None)
    if move is None:
        return
    first = min(trail.seen.get(card, 0) for card in move.pick)
    clues = sorted(number for number in trail.telling if number >= first)
    if first and len(clues) <= MOST_CLUES:
        reasons = (_place(view, trail, card, names) for card in move.pick)
        haul = affinities(len(move.pick))
        yield Riddle(
            kind="haul",
            difficulty=graded(len(move.pick) + len(clues), _BOUNDS),
            seat=view.seat,
            task=f"One Attack is sure to take {haul} from your rivals. Play it.",
            clues=tuple(clues),
            solution=(move,),
            why="\n".join([f"{capital(deed(view, move, names))}.", *reasons]),
        )


def _is_fit(view: View) -> bool:
    """No other kind of Attack may be an answer, and no Revelation would win."""
    cards, legal = view.rules.cards, view.legal
    attacks = [cards.attacks[it.card] for it in legal.actions if it.type == "attack" and it.targets]
    return (
        legal.reveal is not None
        and not legal.reveal.wins
        and view.inspiration_count >= LEAST_STACK
        and any(_is_haul(card.orders[0]) for card in attacks)
        and not any(_is_other_theft(order) for card in attacks for order in card.orders)
        and all(cards.by_id[card].copies == 1 for card in cards.affinity_ids)
    )


def _is_haul(order: Order) -> bool:
    """Whether it is sure to take each Affinity named from a victim who has it."""
    is_naming = order.act == "name" and order.plain and order.owner == "target"
    return is_naming and (order.zone, order.only) == ("mind", "affinity")


def _is_other_theft(order: Order) -> bool:
    is_gain = order.receiver == "you" != order.owner and order.to in ("hand", "memory")
    return is_gain and not _is_haul(order)


def _hauls(view: View, seat: int, trail: Trail) -> Iterator[Attack]:
    attacks = view.rules.cards.attacks
    latest_first = sorted(trail.places, key=lambda card: -trail.seen.get(card, 0))
    for action in view.legal.actions:
        for target in action.targets:
            if target.pick and target.cheapest and _is_haul(attacks[action.card].orders[0]):
                victims = _victims(view, seat, action.card, target.seat)
                sure = [card for card in latest_first if trail.places[card] <= victims]
                pay, shown = target.cheapest.pay, target.cheapest.discount
                if pick := tuple(sure[: target.pick.most]):
                    yield Attack(seat, action.card, target.seat, pay, shown, pick)


def _victims(view: View, seat: int, card: str, target: int) -> set[int]:
    return set(victims_of(view, seat, view.rules.cards.attacks[card], target))


def _place(view: View, trail: Trail, card: str, names: Sequence[str]) -> str:
    name, places = named(view, [card]), trail.places[card]
    if places == {view.seat}:
        return f"You have {name} yourself."
    where = one_of(
        "in the Inspiration Stack" if place == STACK else f"with {names[place]}"
        for place in sorted(places, reverse=True)
    )
    if card not in trail.seen:
        return f"You have not seen {name}. It could be {where}."
    seen = f"You last saw {name} at move {trail.seen[card]}"
    if len(places) == 1:
        return f"{seen}, and it must be {where}."
    return f"{seen}. Cards have moved unseen since, so it is {where}."


def rule(riddle: Riddle, view: View, move: Move, names: Sequence[str]) -> Ruling:
    attacks = view.rules.cards.attacks
    if not isinstance(move, Attack) or not _is_haul(order := attacks[move.card].orders[0]):
        return Ruling("beside", "The task needs an Attack that names Affinities.")
    trail, victims = Trail(view), _victims(view, move.seat, move.card, move.target)
    doubts = [card for card in move.pick if not trail.places[card] <= victims]
    sure = (takewhile if order.until_miss else filter)(lambda it: it not in doubts, move.pick)
    if (count := len(list(sure))) >= len(riddle.solution[0].pick):
        return Ruling("sure")
    if not doubts:
        return Ruling("wrong", f"That takes only {affinities(count)}.")
    reach = all_of(names[seat] for seat in sorted(victims)) if victims else "nobody"
    reached = f"{named(view, [move.card])} reaches {reach}."
    return Ruling("wrong", f"{_place(view, trail, doubts[0], names)} {reached}")


def progress(riddle: Riddle, start: View, view: View) -> Literal["open", "solved", "failed"]:
    facts = (it for event in view.events[len(start.events) :] for it in event.facts)
    hits = (it for it in facts if isinstance(it, Moved) and it.do == "hit")
    taken = sum(it.count for it in hits if it.by == riddle.seat)
    return "solved" if taken >= len(riddle.solution[0].pick) else "failed"
