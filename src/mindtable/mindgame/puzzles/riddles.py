"""The sure haul: one Attack that names Affinities, and cannot take fewer than so many."""

from collections.abc import Collection, Iterator, Sequence
from itertools import takewhile
from random import Random
from typing import Any, Literal

from msgspec.structs import replace

from mindtable.core.coaching import capital
from mindtable.core.puzzles import Riddle, Ruling, graded
from mindtable.core.reading import all_of, one_of
from mindtable.mindgame.bots import LEVELS
from mindtable.mindgame.coach.words import affinities, deed, named
from mindtable.mindgame.effects.steps import Order
from mindtable.mindgame.engine.events import Event
from mindtable.mindgame.engine.facts import Moved, Turn
from mindtable.mindgame.engine.game import Game, deal_with
from mindtable.mindgame.engine.legal import victims_of
from mindtable.mindgame.engine.moves import Attack, Move
from mindtable.mindgame.engine.rules import Rules
from mindtable.mindgame.engine.view import View
from mindtable.mindgame.inference.trail import STACK, Trail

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
    clues = _clues(trail, move.pick)
    if trail.seen.keys() >= {*move.pick} and len(clues) <= MOST_CLUES:
        haul = affinities(len(move.pick))
        yield Riddle(
            kind="haul",
            theme=_theme(trail, move.pick),
            difficulty=graded(len(move.pick) + len(clues), _BOUNDS),
            seat=view.seat,
            task=f"One Attack is sure to take {haul} from your rivals. Play it.",
            clues=clues,
            solution=(move,),
            why=_why(view, trail, move, names),
        )


def answered(riddle: Riddle, made: Sequence[tuple[View, Any]], names: Sequence[str]) -> Riddle:
    view, move = made[0]
    trail = Trail(view)
    clues = tuple(sorted({*riddle.clues, *_clues(trail, _sure(view, trail, move))}))
    return replace(riddle, clues=clues, solution=(move,), why=_why(view, trail, move, names))


def _clues(trail: Trail, cards: Sequence[str]) -> tuple[int, ...]:
    first = min(trail.seen.get(card, 0) for card in cards)
    return tuple(sorted(number for number in trail.telling if number >= first))


def goes_on(event: Event) -> bool:
    """A clue is a whole turn."""
    return not any(isinstance(it, Turn) and it.how == "begins" for it in event.facts)


def _theme(trail: Trail, cards: Sequence[str]) -> str:
    if any(len(trail.steps[card]) > 1 for card in cards):
        return "trail"
    return (
        "spread" if len({seat for card in cards for seat in trail.places[card]}) > 1 else "single"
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


def _sure(view: View, trail: Trail, move: Attack) -> list[str]:
    """Those of the names that cannot miss."""
    victims = _victims(view, move.seat, move.card, move.target)
    keep = takewhile if view.rules.cards.attacks[move.card].orders[0].until_miss else filter
    return list(keep(lambda card: trail.places[card] <= victims, move.pick))


def _why(view: View, trail: Trail, move: Attack, names: Sequence[str]) -> str:
    lines = [_place(view, trail, card, names) for card in _sure(view, trail, move)]
    reach = (
        [_reach(view, move, names)] if view.rules.cards.attacks[move.card].target == "all" else []
    )
    return "\n".join([f"{capital(deed(view, move, names))}.", *lines, *reach])


def _reach(view: View, move: Attack, names: Sequence[str]) -> str:
    victims = [names[it] for it in sorted(_victims(view, move.seat, move.card, move.target))]
    return f"{named(view, [move.card])} reaches {all_of(victims or ['nobody'])}."


def _place(view: View, trail: Trail, card: str, names: Sequence[str]) -> str:
    """Where it was last seen, and each move since that bears on where it is."""
    who = {seat: "you" if seat == view.seat else name for seat, name in enumerate(names)}
    who[STACK] = "the Inspiration Stack"
    at = {place: f"{'in' if place == STACK else 'with'} {name}" for place, name in who.items()}
    (seen, origin, _), *later = trail.steps[card]
    steps = [f"You last saw {named(view, [card])} {at[origin]} at move {seen}"]
    if STACK in trail.places[card]:
        return f"{steps[0]}, and it could be {at[STACK]} now."
    if not later:
        return f"{steps[0]}, and no move since could have taken it away."
    for number, place, came in later:
        step = f"It may have gone to {who[place]}" if came else f"It was not {at[place]}"
        steps.append(f"{step} at move {number}")
    where = one_of(at[place] for place in sorted(trail.places[card]))
    return ". ".join([*steps, f"So it is {where}."])


def rule(riddle: Riddle, view: View, move: Move, names: Sequence[str]) -> Ruling:
    if not isinstance(move, Attack) or not _is_haul(view.rules.cards.attacks[move.card].orders[0]):
        return Ruling("beside", "The task needs an Attack that names Affinities.")
    sure = _sure(view, trail := Trail(view), move)
    if len(sure) >= len(riddle.solution[0].pick):
        return Ruling("sure")
    card = next((it for it in move.pick if it not in sure), None)
    if card is None:
        why = f"That takes only {affinities(len(sure))}."
    elif trail.places[card] == {view.seat}:
        why = f"You have {named(view, [card])} yourself."
    elif trail.seen.get(card, 0) < riddle.clues[0]:
        why = f"That is a guess: no clue shows who has {named(view, [card])}."
    else:
        why = f"{_place(view, trail, card, names)} {_reach(view, move, names)}"
    return Ruling("wrong", f"You chose to {deed(view, move, names)}.\n{why}")


def progress(riddle: Riddle, start: View, view: View) -> Literal["open", "solved", "failed"]:
    facts = (it for event in view.events[len(start.events) :] for it in event.facts)
    hits = (it for it in facts if isinstance(it, Moved) and it.do == "hit")
    taken = sum(it.count for it in hits if it.by == riddle.seat)
    return "solved" if taken >= len(riddle.solution[0].pick) else "failed"
