"""What speaks against a move. A `Fault` needs no search: a missed win, say, or wasted Chi."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from mindtable.core.coaching import Grade
from mindtable.core.reasons import Reason, reason
from mindtable.mindgame.bots.judge import Judge
from mindtable.mindgame.coach.prospects import effect_of, ends, holding_after, is_close, theft
from mindtable.mindgame.coach.words import chi_in, choice_in, hits_all, is_naming
from mindtable.mindgame.engine.costs import payments
from mindtable.mindgame.engine.legal import cheapest, traits_of, would_win
from mindtable.mindgame.engine.moves import Attack, Meditate, Move, Pickup, Place, Reveal, Store
from mindtable.mindgame.engine.view import Target, View


class Fault(NamedTuple):
    least: Grade
    """The verdict that it gets at the least. Playing on may show that it deserves a worse one."""
    why: list[Reason]
    mended: Move | None = None
    """The same move without the fault, if it needs no other."""


def faults(view: View, move: Move, best: Move) -> Iterator[Fault]:
    """The gravest first. The view must have `legal`."""
    if isinstance(move, Reveal):
        if not would_win(view):
            lack = reason("too_few", count=view.held, needed=view.needs[move.seat])
            if view.held >= view.needs[move.seat]:
                lack = reason("clashes", clash=view.rules.cards)
            yield Fault("mistake", [lack, reason("gives_away")])
        return
    if isinstance(best, Reveal) and would_win(view):
        yield Fault("blunder", [reason("misses_win")])
    yield from _choice(view, move, best)
    if isinstance(move, Place | Attack):
        yield from _aim(view, move, best)
        yield from _payment(view, move)


def _choice(view: View, move: Move, best: Move) -> Iterator[Fault]:
    if not (made := choice_in(view, move)):
        return
    (choice, cards), kinds = made, view.rules.cards.affinities
    after, possible = holding_after(view, move), holding_after(view, best)
    if after.useful < possible.useful:
        loser, gainer = ends(choice)
        left = [card for card in choice.cards if card in kinds and card not in cards]
        if loser == move.seat and (lost := [it for it in cards if it in kinds]):
            yield Fault("inaccuracy", [reason("throws_away", cards=lost)])
        elif gainer == move.seat and left:
            yield Fault("inaccuracy", [reason("passes_up", cards=left)])
    elif after.clash and not possible.clash and not view.clash and after.useful == possible.useful:
        yield Fault("good", [reason("makes_clash", clash=view.rules.cards)])


def _target(view: View, card: str, seat: int) -> Target:
    (action,) = [action for action in view.legal.actions if action.card == card]
    return next(target for target in action.targets if target.seat == seat)


def _aim(view: View, move: Place | Attack, best: Move) -> Iterator[Fault]:
    if isinstance(best, Place | Attack) and (best.card, best.target) == (move.card, move.target):
        return
    target, cards = _target(view, move.card, move.target), [move.card]
    if isinstance(move, Place):
        effect = effect_of(view, move.card, is_placer=move.target == move.seat)
        if move.target == move.seat and effect == "hinders":
            yield Fault("inaccuracy", [reason("hinders_self", cards=cards)])
        elif move.target == move.seat and effect == "nothing":
            yield Fault("inaccuracy", [reason("idle_being", cards=cards)])
        elif move.target != move.seat and effect == "helps":
            yield Fault("inaccuracy", [reason("helps_rival", cards=cards, seat=move.target)])
    elif not {"attack", "strike"}.isdisjoint(traits_of(view, move.seat).scripts):
        return  # any Attack sets the Being off, and so is no waste
    elif hits_all(view, move):
        if target.futile and not target.blockers:
            yield Fault("inaccuracy", [reason("reaches_nobody", cards=cards)])
    elif target.blocked:
        price, cheaper = min(
            (chi_in(view, other.cheapest.pay), action.card)
            for action in view.legal.actions
            for other in action.targets
            if other.seat == move.target and other.blocked and other.cheapest
        )
        if (
            (saved := chi_in(view, move.pay) - price) > 0
            and cheaper != move.card
            and not target.reflectors
        ):
            being = [view.beings[move.target]]
            yield Fault(
                "inaccuracy", [reason("dear_block", count=saved, being=being, cards=[cheaper])]
            )
    elif target.futile:
        yield Fault("inaccuracy", [reason("no_card", cards=cards)])
    elif target.pick and not move.pick and len(view.rules.cards.attacks[move.card].orders) == 1:
        yield Fault("inaccuracy", [reason("no_choice", cards=cards)])


def _payment(view: View, move: Place | Attack) -> Iterator[Fault]:
    """Keeping an Affinity secret may be worth a Chi, so that alone is no error."""
    target, paid = _target(view, move.card, move.target), chi_in(view, move.pay)
    hand = list(view.hand)
    for card in move.pick if isinstance(move, Attack) and not is_naming(view, move) else ():
        if card in hand:
            hand.remove(card)  # it cannot be both chosen and paid
    ways, shows = payments(view.rules.cards, hand), view.legal.discounts
    shown = [card for card in shows if card in (move.discount, view.last_shown)]
    for cards in (shown, shows):
        least = cheapest(target.cost, ways, cards)
        if least and (saved := paid - (enough := chi_in(view, least.pay))) > 0:
            mended = replace(move, pay=least.pay, discount=least.discount)
            shown_now, made = least.discount, choice_in(view, mended)
            if made and len(made[1]) < made[0].least:
                continue  # what it saved would have to be picked too
            if cards is shows:
                yield Fault("good", [reason("could_show", cards=[shown_now], count=saved)], mended)
            elif shown_now:
                why = reason("overpays_shown", count=saved, cards=[shown_now], enough=enough)
                yield Fault("inaccuracy", [why], mended)
            else:
                why = reason("overpays", count=saved, paid=paid, enough=enough)
                yield Fault("inaccuracy", [why], mended)


def shortcomings(judge: Judge, move: Move, best: Move) -> Iterator[Reason]:
    """What may be said against a move that breaks no rule of thumb, but did worse in play."""
    view, kinds = judge.view, judge.view.rules.cards.affinities
    stored, advised = (
        it.card if isinstance(it, Store) else it.store if isinstance(it, Pickup) else None
        for it in (move, best)
    )
    if advised in kinds and stored not in kinds and advised in view.hand:
        yield reason("left_open", cards=[advised])
    if stored and not advised and stored not in kinds:
        yield reason("out_of_use", cards=[stored])
    mine, theirs = theft(judge, move), theft(judge, best)
    got, offered = (it.expected if it else 0.0 for it in (mine, theirs))
    for rival in theirs.victims if theirs and offered > 0.3 else ():
        is_spared = rival not in mine.victims if mine else not isinstance(move, Place | Attack)
        if is_spared and is_close(judge, rival):
            yield reason("leaves_leader", seat=rival)
    if offered > got + 0.3:
        if not mine:
            yield reason("no_theft", count=offered)
        elif offered >= 0.45:
            yield reason("poorer_raid", count=got, more=offered)
    if isinstance(move, Attack) and isinstance(best, Attack):
        same = (move.card, move.target) == (best.card, best.target)
        if same and offered > got + 0.05:
            yield reason("poorer_names")
    own = traits_of(view, move.seat)
    if mine and not theirs:
        if got < 0.5:
            yield reason("poor_raid")
        elif own.guard <= 0 and not own.blocks and view.held + got < view.needs[move.seat] - 0.5:
            yield reason("taken_back")
    if isinstance(move, Meditate) and isinstance(best, Attack) and own.expires == "meditation":
        yield reason("loses_being", cards=[view.beings[move.seat]])
