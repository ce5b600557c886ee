"""What speaks for a move."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from math import prod

from mindtable.core.reasons import Reason, reason
from mindtable.mindgame.bots.judge import Judge
from mindtable.mindgame.bots.worth import deeds, profiles
from mindtable.mindgame.cardsets.cards import DARK, LIGHT, MAX_SPEND, clashes
from mindtable.mindgame.coach.prospects import (
    Theft,
    effect_of,
    ends,
    holding_after,
    is_close,
    luck,
    sure_flows,
    theft,
)
from mindtable.mindgame.coach.words import chi_in, choice_in, is_naming
from mindtable.mindgame.engine.legal import legal_for, traits_of, would_win
from mindtable.mindgame.engine.moves import Attack, Draw, Meditate, Move, Pick, Pickup, Place, Store
from mindtable.mindgame.engine.table import chi_to_draw, inspiration_to_see
from mindtable.mindgame.engine.view import View


def merit(judge: Judge, move: Move, instead_of: Move | None = None) -> list[Reason]:
    """Its weightiest reasons. Against another move, only those that the other lacks."""
    shared = {it.kind for it in _merits(judge, instead_of)} if instead_of else ()
    return [it for it in _merits(judge, move) if it.kind not in shared][:2]


def _merits(judge: Judge, move: Move) -> list[Reason]:
    view = judge.view
    match move:
        case Draw():
            return [reason("chi_stack") if move.stack == "chi" else reason("inspiration_stack")]
        case Meditate():
            return [*_meditation(judge)]
        case Store():
            return [*_store(view, move.card)]
        case Pickup():
            return [*_pickup(judge, move)]
        case Pick():
            return next(_choice(judge, move))
        case Place():
            return [_place(view, move)]
        case Attack():
            return next(_attack(judge, move))
    return [reason("wins", count=view.held)] * would_win(view)


def uses(view: View, cards: Sequence[str]) -> Iterator[Reason]:
    """How each of some cards, which are no Affinities, helps to win."""
    known = view.rules.cards
    for name in dict.fromkeys(cards):
        profile = profiles(known, view.players).get(name)
        if profile and (profile.hand or profile.memory):
            yield reason("steals", cards=[name])
        elif profile and profile.sheds and clashes(known.by_id):
            yield reason("sheds", cards=[name], clash=known)
        elif profile or (name in known.beings and effect_of(view, name) != "nothing"):
            yield reason("offers", cards=[name], card=name)
    if chi := chi_in(view, cards):
        yield reason("pays", count=chi)


def _inspiration(judge: Judge) -> Reason:
    view = judge.view
    chance = luck(judge, inspiration_to_see(traits_of(view, judge.seat), view.inspiration_count))
    return reason("luck", chance=chance) if chance >= 0.1 else reason("no_luck")


def _meditation(judge: Judge) -> Iterator[Reason]:
    view = judge.view
    draws, purse = chi_to_draw(traits_of(view, judge.seat), view.chi_count), chi_in(view, view.hand)
    if not any(action.targets for action in legal_for(view).actions):
        yield reason("no_action")
    elif draws and purse < 3 * MAX_SPEND:
        yield reason("short_of_chi") if purse < MAX_SPEND else reason("saves_chi")
    else:
        yield reason("bides_time")
    if view.inspiration_count and (hope := _inspiration(judge)).kind == "luck":
        yield hope


def _store(view: View, card: str | None) -> Iterator[Reason]:
    held = [it for it in view.hand if it in view.rules.cards.affinities]
    if card in held:
        yield reason("splits") if len(held) > 1 else reason("hidden", cards=[card])
        return
    if card:
        yield reason("decoy")
    if len(held) == 1 and not traits_of(view, view.seat or 0).no_discount:
        yield reason("discount", cards=held)
    elif not card:
        yield reason("all_in_hand")


def _pickup(judge: Judge, move: Pickup) -> Iterator[Reason]:
    view, being = judge.view, judge.view.beings[move.seat]
    effect = effect_of(view, being, is_placer=view.placers[move.seat] == move.seat)
    leaves = deeds(view.rules.cards, view.players, being).leaves if being else frozenset()
    if move.source == "inspiration":
        yield _inspiration(judge)
        return
    if move.source == "being":
        if effect == "hinders":
            yield reason("ends_harm", cards=[being])
        elif "meditation-end" in leaves:
            yield reason("keeps_being", cards=[being])
        elif not view.rules.cards.beings.keys().isdisjoint(view.hand):
            yield reason("frees_place")
        return
    top, kinds = view.memory[0], view.rules.cards.affinities
    if not view.inspiration_count:
        yield reason("stack_empty")
    if move.store in kinds and move.store != top:
        yield reason("hidden", cards=[move.store])
    elif move.store == top:
        yield reason("no_change") if len(set(view.memory)) == 1 else reason("digs_memory")
    elif top in kinds and not traits_of(view, move.seat).no_discount:
        yield reason("unhidden", cards=[top])
    else:
        yield from uses(view, [top])
    if effect == "helps" and not leaves:
        yield reason("keeps_guard", cards=[being])


def _choice(judge: Judge, move: Pick | Attack) -> Iterator[list[Reason]]:
    view, made = judge.view, choice_in(judge.view, move)
    assert made
    (choice, cards), known = made, view.rules.cards
    before, after = holding_after(view, None), holding_after(view, move)
    mine, needed = traits_of(view, move.seat), view.needs[move.seat]
    if before.clash and not after.clash:
        yield [reason("ends_clash", clash=known)]
    if after.useful > before.useful:
        if after.useful >= needed and not (after.clash or mine.no_revelation):
            yield [reason("enough", count=after.useful)]
        yield [reason("progress", count=after.useful, needed=needed), *uses(view, cards)]
    if not (choice.cards or choice.seats):
        yield [reason("nothing_to_pick")]
    (loser, gainer), chosen = ends(choice), [it for it in cards if it in known.affinities]
    is_theirs = loser not in (None, move.seat)
    if is_theirs and chosen:
        yield [reason("sets_back", seat=loser, cards=chosen)]
    if gainer == move.seat:
        left = [card for card in (DARK, LIGHT) if card in choice.cards and card not in cards]
        if left and clashes((*view.hand, *view.memory, *cards, *left)) and not mine.no_clash:
            yield [reason("avoids_clash", cards=left, clash=known), *uses(view, cards)]
        if known.affinities.isdisjoint(choice.seen):
            yield [reason("no_affinity"), *uses(view, cards)]
    if loser == move.seat and not chosen:
        yield [reason("keeps_affinities")]
    if is_theirs and cards:
        yield [reason("disarms", seat=loser, cards=cards)]
    if chosen and choice.do != "name" and choice.to_seat == move.seat and choice.to == "memory":
        yield [reason("hidden", cards=chosen)]
    found = [*uses(view, cards)] if (choice.to_seat, choice.to) == (move.seat, "hand") else []
    if not found and (asked := view.question):
        found = [reason("answers", cards=[asked.card], card=asked.card)]
    yield found


def _place(view: View, move: Place) -> Reason:
    traits = view.rules.cards.traits[move.card]
    if move.target != move.seat and effect_of(view, move.card) == "nothing":
        return reason("crowds", seat=move.target)
    if move.target != move.seat:
        return reason("burdens", seat=move.target, card=move.card)
    if traits.expires and traits.attack_cost < 0:
        return reason("prepares", card=move.card)
    if view.held and (traits.blocks or max(traits.guard, traits.grip) > 0):
        return reason("protects", count=view.held, card=move.card)
    return reason("does", card=move.card)


def _finding(view: View, move: Attack, found: Theft) -> list[Reason]:
    seats, zones, chances = found[:3]
    if is_naming(view, move):
        likely = (takewhile if found.until_miss else filter)(lambda it: chances[it] > 0.9, chances)
        if sure := [*likely]:
            return [reason("named_sure", cards=sure)]
        if (best := max([0.0, *chances.values()][: 2 if found.until_miss else None])) > 0.1:
            if found.until_miss:
                return [reason("first_likely", chance=round(best, 1))]
            return [reason("named_likely", chance=round(best, 1))]
        return [reason("named_blind")]
    if seen := [card for card in chances if chances[card] > 0.985]:
        return [reason("seen_there", cards=seen, seats=seats, zones=zones)]
    if (there := sum(chances.values())) >= 1.5:
        return [reason("expected", count=round(there), seats=seats, zones=zones)]
    if (some := 1 - prod(1 - chance for chance in chances.values())) > 0.15:
        return [reason("likely_there", chance=min(round(some, 1), 0.9), seats=seats, zones=zones)]
    return [reason("unlikely_there"), reason("does", card=move.card)]


def _attack(judge: Judge, move: Attack) -> Iterator[list[Reason]]:
    view, seat, being = judge.view, move.seat, judge.view.beings[move.target]
    if move.target != seat and traits_of(view, move.target).blocks:
        yield [reason("clears_block", cards=[being])]
    if choice_in(view, move) and not is_naming(view, move):
        yield from filter(None, _choice(judge, move))
    if found := theft(judge, move):
        close = [reason("rival_close", seat=it) for it in found.victims if is_close(judge, it)]
        yield [*_finding(view, move, found), *close[: found.expected > 0.3]]
    flows = [*sure_flows(view, move)]
    if any(it.being and it.how == "moved" and it.owner == move.target for it in flows):
        yield [reason("removes_being", seat=move.target, cards=[being], card=being)]
    drawn = [it for it in flows if it.zone == "inspiration" and it.to and it.receiver == seat]
    seen = sum(it.among or it.count for it in drawn if not it.only)
    if seen := min(seen, view.inspiration_count):
        yield [reason("draws_cards", count=seen, chance=luck(judge, seen))]
    yield [reason("does", card=move.card)]
