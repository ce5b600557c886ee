"""What speaks against a move. A `Fault` needs no search: a missed win, say, or wasted Chi."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from mindtable.core.coaching import Grade
from mindtable.mindgame.bots.judge import Judge
from mindtable.mindgame.cardsets.wording import clashing
from mindtable.mindgame.coach.merits import effect_of, holding_after, is_close, is_naming, prospects
from mindtable.mindgame.coach.words import affinities, chi_in, choice_in, hits_all, named
from mindtable.mindgame.engine.costs import payments
from mindtable.mindgame.engine.legal import cheapest, would_win
from mindtable.mindgame.engine.moves import Attack, Move, Pick, Pickup, Place, Reveal, Store
from mindtable.mindgame.engine.view import Target, View


class Fault(NamedTuple):
    grade: Grade
    why: str
    mended: Move | None = None
    """The same move without the fault, if it needs no other."""


def faults(view: View, move: Move, best: Move, names: Sequence[str]) -> Iterator[Fault]:
    """The gravest first. The view must have `legal`."""
    if isinstance(move, Reveal):
        if not would_win(view):
            lack = f"it shows {affinities(view.held)}, and a win takes {view.needed}"
            if view.held >= view.needed:
                lack = f"nobody can win with both {clashing(view.rules.cards)}"
            yield Fault(
                "blunder",
                f"This Revelation cannot win: {lack}. It costs the turn, and shows everyone where "
                "the cards are.",
            )
        return
    if isinstance(best, Reveal):
        yield Fault("blunder", "This misses a win, and gives the others a turn to steal it.")
    yield from _choice(view, move, best)
    if isinstance(move, Place | Attack):
        yield from _aim(view, move, best, names)
        yield from _payment(view, move)


def _choice(view: View, move: Move, best: Move) -> Iterator[Fault]:
    if not (made := choice_in(view, move)):
        return
    (choice, cards), kinds = made, view.rules.cards.affinities
    after, possible = holding_after(view, move), holding_after(view, best)
    if after.useful < possible.useful:
        grade: Grade = "blunder" if possible == (view.needed, False) else "mistake"
        if choice.do in ("give", "bury") and (lost := [it for it in cards if it in kinds]):
            yield Fault(grade, f"This throws away {named(view, lost)}.")
        elif left := [card for card in choice.cards if card in kinds and card not in cards]:
            yield Fault(grade, f"This passes up {named(view, left)}, and only Affinities win.")
    elif after.clash and not possible.clash and not view.clash and after.useful == possible.useful:
        both = clashing(view.rules.cards)
        yield Fault("inaccuracy", f"This brings {both} together, which bars a win.")


def _target(view: View, card: str, seat: int) -> Target:
    (action,) = [action for action in view.legal.actions if action.card == card]
    return next(target for target in action.targets if target.seat == seat)


def _aim(view: View, move: Place | Attack, best: Move, names: Sequence[str]) -> Iterator[Fault]:
    if isinstance(best, Place | Attack) and (best.card, best.target) == (move.card, move.target):
        return
    paid, card = chi_in(view, move.pay), named(view, [move.card])
    wastes = f"This wastes {f'{paid} Chi and ' if paid else ''}the turn"
    target = _target(view, move.card, move.target)
    if isinstance(move, Place):
        effect = effect_of(view, move.card)
        if move.target == move.seat and effect in ("hinders", "nothing"):
            does = "only hinders" if effect == "hinders" else "does nothing for"
            yield Fault("mistake", f"{wastes}: {card} {does} the player it is in front of.")
        elif move.target != move.seat and effect == "helps":
            yield Fault("mistake", f"{wastes}: {card} now works for {names[move.target]}.")
    elif hits_all(view, move):
        if target.futile and not target.blockers:
            yield Fault("mistake", f"{wastes}: {card} reaches no rival with a card to act on.")
    elif target.blocked:
        being = named(view, [view.beings[move.target]])
        prices = [
            (chi_in(view, other.cheapest.pay), action.card)
            for action in view.legal.actions
            for other in action.targets
            if other.seat == move.target and other.blocked and other.cheapest
        ]
        price, cheaper = min(prices)
        if price < paid and cheaper != move.card:
            yield Fault(
                "inaccuracy",
                f"This wastes {paid - price} Chi: {being} blocks any Attack, and "
                f"{named(view, [cheaper])} would have removed it for less.",
            )
    elif target.futile:
        yield Fault("mistake", f"{wastes}: {names[move.target]} has no card for {card} to act on.")
    elif target.pick and not move.pick and len(view.rules.cards.attacks[move.card].effect) == 1:
        yield Fault("mistake", f"{wastes}: with no card chosen, {card} does nothing.")


def _payment(view: View, move: Place | Attack) -> Iterator[Fault]:
    """Keeping an Affinity secret may be worth a Chi, so that alone is no error."""
    target, paid = _target(view, move.card, move.target), chi_in(view, move.pay)
    hand = list(view.hand)
    for card in move.pick if isinstance(move, Attack) and not is_naming(view, move) else ():
        if card in hand:
            hand.remove(card)  # it cannot be both chosen and paid
    ways, shows = payments(view.rules.cards, hand), view.legal.discounts
    shown = [card for card in shows if card in (move.discount, view.last_shown)]
    for grade, cards in (("inaccuracy", shown), ("good", shows)):
        least = cheapest(target.cost, ways, cards)
        if least and (saved := paid - chi_in(view, least.pay)) > 0:
            mended = replace(move, pay=least.pay, discount=least.discount)
            if grade == "good":
                why = f"Showing {named(view, [least.discount])} would have saved {saved} Chi."
                yield Fault("good", why, mended)
            else:
                enough = (
                    f"{chi_in(view, least.pay)} would have done" if least.pay else "it was free"
                )
                helped = f" with {named(view, [least.discount])} shown" if least.discount else ""
                why = f"This wastes {saved} Chi: it pays {paid} where {enough}{helped}."
                yield Fault("inaccuracy", why, mended)


def shortcoming(judge: Judge, move: Move, best: Move, names: Sequence[str]) -> str:
    """What to say against a move that breaks no rule of thumb, but did worse in play."""
    view, kinds = judge.view, judge.view.rules.cards.affinities
    stored, advised = (
        it.card if isinstance(it, Store) else it.store if isinstance(it, Pickup) else None
        for it in (move, best)
    )
    if advised in kinds and stored not in kinds:
        return f"This leaves {named(view, [advised])} open to an Attack on the Hand."
    if stored and stored != advised:
        return f"In Memory, {named(view, [stored])} cannot be used until it is picked up again."
    if isinstance(best, Attack) and best.target != best.seat:
        spared = not isinstance(move, Attack) or move.target != best.target
        if spared and is_close(judge, best.target):
            return f"This leaves {names[best.target]} in peace, so near a win."
    if (
        isinstance(move, Attack)
        and isinstance(best, Attack)
        and (move.card, move.target) == (best.card, best.target)
        and is_naming(view, move)
    ):
        return "These names promise less."
    if isinstance(move, Attack) and (found := prospects(judge, move, names)):
        richer = isinstance(best, Attack) and (prospects(judge, best, names) or found)[0] > found[0]
        if found[0] < 0.5 and (richer or not isinstance(best, Attack)):
            return "This Attack is unlikely to find an Affinity."
        paid = chi_in(view, move.pay)
        return f"This Attack promises too little for {f'its {paid} Chi' if paid else 'a turn'}."
    if (
        isinstance(move, Pickup)
        and isinstance(best, Pickup)
        and move.source != best.source == "memory"
    ):
        return f"This leaves {named(view, view.memory[:1])} lying in Memory."
    if isinstance(move, Pick):
        return "These are not the cards that matter most."
    if isinstance(best, Attack) and prospects(judge, best, names):
        return "This passes up a chance to steal."
    return "There was more to be had from this turn."
