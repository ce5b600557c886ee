"""Every claim that the coach may make about a position. They hold for any card set."""

from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from mindtable.core.reasons import Point, point
from mindtable.mindgame.bots.worth import effect_of
from mindtable.mindgame.cardsets.cards import DARK, LIGHT, MAX_SPEND, clashes
from mindtable.mindgame.coach.words import chi_in, choice_in
from mindtable.mindgame.effects.terms import STACKS
from mindtable.mindgame.engine.costs import payments
from mindtable.mindgame.engine.legal import cheapest, traits_of, victims_of, without, would_win
from mindtable.mindgame.engine.moves import Attack, Draw, Meditate, Move, Pickup, Place, Store
from mindtable.mindgame.engine.table import chi_to_draw
from mindtable.mindgame.engine.view import Target, View
from mindtable.mindgame.inference.trail import Trail


class Trade(NamedTuple):
    """The Affinities among the cards that a move picks out."""

    gained: list[str]
    lost: list[str]
    left: list[str]
    """Those that the mover could have had, and did not pick."""
    has_room: bool
    """Whether one of them could have been had as well."""
    loser: int | None


def trade(view: View, move: Move) -> Trade | None:
    if not (made := choice_in(view, move)) or made[0].do == "name" or made[0].seats:
        return None
    (choice, cards), kinds = made, view.rules.cards.affinities
    loser, picked = (
        None if choice.zone in STACKS else choice.owner,
        [it for it in cards if it in kinds],
    )
    if not choice.to or (loser == move.seat) == (choice.to_seat == move.seat):
        return None
    is_gain = choice.to_seat == move.seat and choice.to in ("hand", "memory")
    left = [it for it in without(choice.cards, cards) if it in kinds and is_gain]
    return Trade(
        picked * is_gain, picked * (loser == move.seat), left, len(picked) < choice.most, loser
    )


def _own(view: View, made: Trade | None = None) -> list[str]:
    own = [card for card in view.hand + view.memory if card in view.rules.cards.affinities]
    return [*without(own, made.lost), *made.gained] if made else own


def _clash(view: View, cards: list[str]) -> bool:
    return clashes(cards) and not traits_of(view, view.seat or 0).no_clash


def stored(move: Move) -> str | None:
    return (
        move.card if isinstance(move, Store) else move.store if isinstance(move, Pickup) else None
    )


def is_worthless(view: View, card: str | None) -> bool:
    return view.rules.cards.chi.get(card or "") == 0


def revelation(view: View) -> Point:
    count, needed = view.held, view.needs[view.seat or 0]
    if would_win(view):
        return point("mindgame/coach:wins", count=count)
    if count < needed:
        return point("mindgame/coach:cannot-win", how="too-few", count=count, needed=needed)
    return point("mindgame/coach:cannot-win", how="clash", cards=[DARK, LIGHT])


def flaws(view: View, move: Move) -> Iterator[Point]:
    """What is wrong with a move in itself, the gravest first. The view must have `legal`."""
    if isinstance(move, Place | Attack):
        (action,) = [it for it in view.legal.actions if it.card == move.card]
        (target,) = [it for it in action.targets if it.seat == move.target]
        yield from (
            _of_a_being(view, move) if isinstance(move, Place) else _of_aim(view, move, target)
        )
        purse = [card for card in view.hand if card not in getattr(move, "pick", ())]
        shown = [move.discount] if move.discount else []
        least = cheapest(target.cost, payments(view.rules.cards, purse), shown)
        if least and (enough := chi_in(view, least.pay)) < (paid := chi_in(view, move.pay)):
            yield point(
                "mindgame/coach:overpays", paid=paid, enough=enough, cards=shown, count=len(shown)
            )
    if made := trade(view, move):
        own = _own(view, made)
        if made.lost and not _clash(view, _own(view)):
            yield point("mindgame/coach:gives-up", how="loses", cards=made.lost)
        if made.has_room and (safe := [it for it in made.left if not _clash(view, [*own, it])]):
            yield point("mindgame/coach:gives-up", how="leaves", cards=sorted({*safe}))
        if _clash(view, own) and not _clash(view, _own(view)):
            yield point("mindgame/coach:clash", how="makes", cards=[DARK, LIGHT])
    if (
        view.inspiration_count
        and view.memory
        and move == Pickup(move.seat, "memory", view.memory[0])
    ):
        yield point("mindgame/coach:nothing-new", cards=[view.memory[0]])


def _of_a_being(view: View, move: Place) -> Iterator[Point]:
    if view.rules.cards.traits[move.card].steps:
        return  # its steps may serve whoever placed it
    effect, is_own = effect_of(view.rules.cards, move.card), move.target == move.seat
    if effect == ("hinders" if is_own else "helps"):
        yield point("mindgame/coach:misplaced", how=effect, cards=[move.card], seat=move.target)


def _of_aim(view: View, move: Attack, target: Target) -> Iterator[Point]:
    card = view.rules.cards.attacks[move.card]
    victims = victims_of(view, move.seat, card, move.target)
    if target.blocked:
        seat = (*target.blockers, move.target)[0]
        how = "reflects" if seat in target.reflectors else "blocks"
        yield point("mindgame/coach:blocked", how=how, seat=seat, cards=[view.beings[seat]])
    elif not victims:
        yield point("mindgame/coach:no-effect", how="all-safe", cards=[move.card])
    elif target.futile:
        yield point("mindgame/coach:no-effect", how="no-card", cards=[move.card])
    elif names := _names(view, move):
        trail = Trail(view, by_turn=False)
        names = names[:1] if card.orders[0].until_miss else names
        if all(trail.places[name].isdisjoint(victims) for name in names):
            is_own = all(trail.places[name] == {move.seat} for name in names)
            how = "own" if is_own else "seen"
            yield point("mindgame/coach:misnamed", _clues(trail, view, names), how=how, cards=names)


def _names(view: View, move: Attack) -> list[str]:
    """Those that it says to its victims, if each is an Affinity with only one copy."""
    cards = view.rules.cards
    order = cards.attacks[move.card].orders[0]
    is_plain = order.act == "name" and order.plain and order.owner == "target"
    are_single = all(it in cards.affinities and cards.by_id[it].copies == 1 for it in move.pick)
    return list(move.pick) if is_plain and are_single else []


def _clues(trail: Trail, view: View, cards: list[str]) -> list[int]:
    theirs = (card for card in cards if card not in view.hand + view.memory)
    return sorted({number for card in theirs for number, *_ in trail.steps[card]})


def sure_names(view: View, move: Move) -> Point | None:
    if not isinstance(move, Attack) or not (names := _names(view, move)):
        return None
    card, trail = view.rules.cards.attacks[move.card], Trail(view, by_turn=False)
    victims = set(victims_of(view, move.seat, card, move.target)) - {move.seat}
    keep = takewhile if card.orders[0].until_miss else filter
    sure = [*keep(lambda name: trail.places[name] <= victims, names)]
    if not sure or card.orders[0].zone != "mind":
        return None
    seats = sorted({seat for name in sure for seat in trail.places[name]})
    where = {"seat": seats[0], "who": "one"} if len(seats) == 1 else {"who": "several"}
    return point("mindgame/coach:sure", _clues(trail, view, sure), cards=sure, **where)


def merits(view: View, move: Move) -> Iterator[Point]:
    """What a move does for certain, the weightiest first."""
    kinds, card, mine = view.rules.cards.affinities, stored(move), traits_of(view, move.seat)
    if made := trade(view, move):
        yield from _of_a_trade(view, made)
    if card in kinds and not (isinstance(move, Pickup) and card not in view.hand):
        yield point("mindgame/coach:hides", cards=[card])
    if isinstance(move, Draw):
        yield point("mindgame/coach:stack", stack=move.stack)
    if isinstance(move, Meditate):
        count, held = chi_to_draw(mine, view.chi_count), chi_in(view, view.hand)
        uses = {
            "no-action": not any(it.targets for it in view.legal.actions),
            "short": count > 0 and held < MAX_SPEND,
            "inspires": count > 0 and view.inspiration_count > 0,
        }
        how = next(filter(uses.get, uses), "plain")
        yield point("mindgame/coach:meditates", how=how, count=count, held=held)
    if isinstance(move, Pickup) and move.source != "inspiration":
        taken = view.memory[0] if move.source == "memory" else view.beings[move.seat]
        how = "cycles" if move.source == "memory" and card == taken else move.source
        how = "saves" if how == "being" and mine.is_fleeting else how
        if how != "cycles" or not view.inspiration_count:
            yield point("mindgame/coach:takes-back", how=how, cards=[taken])
    if isinstance(move, Store):
        how = "nothing" if not card else "keeps" if card in view.rules.cards.attacks else "decoy"
        how = "worthless" if is_worthless(view, card) else how
        yield point("mindgame/coach:stores", how=how, cards=[card] if card else [])
    if isinstance(move, Place) and move.target == move.seat:
        it = view.rules.cards.traits[move.card]
        guards = it.guard + min(it.guard_hand, it.guard_memory, 0) > 0
        uses = {
            "blocks": it.blocks,
            "arms": guards and it.attack_cost < 0,
            "guards": guards,
            "sees": it.insight > 0 and view.inspiration_count > 1,
            "names": it.voice > 0,
        }
        for how in filter(uses.get, uses):
            yield point("mindgame/coach:being", how=how, cards=[move.card], seat=move.seat)


def _of_a_trade(view: View, made: Trade) -> Iterator[Point]:
    before, after = _own(view), _own(view, made)
    if _clash(view, before) and not _clash(view, after):
        yield point("mindgame/coach:clash", how="ends", cards=[DARK, LIGHT])
    if made.gained and not _clash(view, after):
        needed = view.needs[view.seat or 0]
        yield point("mindgame/coach:takes", cards=made.gained, count=len(after), needed=needed)
    if any(_clash(view, [*after, it]) for it in made.left) and not _clash(view, after):
        yield point("mindgame/coach:clash", how="avoids", cards=[DARK, LIGHT])
    if not (made.gained or made.lost or made.left):
        yield point(
            "mindgame/coach:no-affinity", whose="own" if made.loser == view.seat else "other"
        )
