"""What speaks for a move."""

from collections.abc import Iterator, Sequence
from math import prod

from mindtable.core.reasons import Reason, reason
from mindtable.mindgame.bots.judge import Judge
from mindtable.mindgame.bots.worth import profiles
from mindtable.mindgame.cardsets.cards import DARK, LIGHT, MAX_SPEND, clashes
from mindtable.mindgame.coach.prospects import (
    Theft,
    effect_of,
    holding_after,
    is_close,
    is_naming,
    luck,
    theft,
)
from mindtable.mindgame.coach.words import chi_in, choice_in, hits_all
from mindtable.mindgame.engine.legal import traits_of
from mindtable.mindgame.engine.moves import Attack, Draw, Meditate, Move, Pick, Pickup, Place, Store
from mindtable.mindgame.engine.table import inspiration_to_see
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
    return [reason("wins", count=view.held)]


def uses(view: View, cards: Sequence[str]) -> Iterator[Reason]:
    """How each of some cards, which are no Affinities, helps to win."""
    known = view.rules.cards
    for name in dict.fromkeys(cards):
        one = [name]
        if attack := known.attacks.get(name):
            use = profiles(known, view.players)[name]
            steps = {(it.do, it.zone) for it in attack.effect}
            if use.hand or use.memory:
                yield reason("steals", cards=one)
            elif ("draw", "inspiration") in steps:
                yield reason("digs", cards=one)
            elif ("draw", "chi") in steps:
                yield reason("funds", cards=one)
            elif use.sheds:
                yield reason("sheds", cards=one, clash=known)
            elif any(zone == "being" for _, zone in steps):
                yield reason("unguards", cards=one)
            elif any(do == "look" for do, _ in steps):
                yield reason("scouts", cards=one)
        elif name in known.beings:
            yield from _being_use(view, name)
    if chi := chi_in(view, cards):
        yield reason("pays", count=chi)


def _being_use(view: View, name: str) -> Iterator[Reason]:
    traits, one = view.rules.cards.traits[name], [name]
    if effect_of(view, name) == "hinders":
        yield reason("hampers", cards=one)
    elif traits.attack_cost < 0 or max(traits.voice, traits.reach, traits.sight) > 0:
        yield reason("arms", cards=one)
    elif traits.spy:
        yield reason("scouts", cards=one)
    elif traits.insight:
        yield reason("digs", cards=one)
    elif traits.chi_draw > 0:
        yield reason("funds", cards=one)
    elif effect_of(view, name) != "nothing":
        yield reason("guards", cards=one)


def _inspiration(judge: Judge) -> Reason:
    view = judge.view
    chance = luck(judge, inspiration_to_see(traits_of(view, judge.seat), view.inspiration_count))
    return reason("luck", chance=chance) if chance >= 0.1 else reason("no_luck")


def _meditation(judge: Judge) -> Iterator[Reason]:
    view = judge.view
    if not judge.actions():
        yield reason("no_action")
    elif chi_in(view, view.hand) < MAX_SPEND:
        yield reason("short_of_chi")
    elif chi_in(view, view.hand) < 3 * MAX_SPEND:
        yield reason("saves_chi")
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
    if move.source == "inspiration":
        yield _inspiration(judge)
        return
    if move.source == "being":
        if effect_of(view, being) == "hinders":
            yield reason("ends_harm", cards=[being])
        elif traits_of(view, move.seat).expires == "meditation":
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
    elif top in kinds:
        yield reason("unhidden", cards=[top])
    else:
        yield from uses(view, [top])
    if effect_of(view, being) == "helps" and not traits_of(view, move.seat).expires:
        yield reason("keeps_guard", cards=[being])


def _choice(judge: Judge, move: Pick | Attack) -> Iterator[list[Reason]]:
    view, made = judge.view, choice_in(judge.view, move)
    assert made
    (choice, cards), known = made, view.rules.cards
    before, after = holding_after(view, None), holding_after(view, move)
    if before.clash and not after.clash:
        yield [reason("ends_clash", clash=known)]
    if after.useful > before.useful:
        if after.useful >= view.needed and not after.clash:
            yield [reason("enough", count=after.useful)]
        yield [reason("progress", count=after.useful, needed=view.needed), *uses(view, cards)]
    if not choice.cards:
        yield [reason("nothing_to_pick")]
    theirs, chosen = choice.owner != move.seat, [it for it in cards if it in known.affinities]
    if theirs and chosen and choice.do != "sink":
        yield [reason("sets_back", seat=choice.owner, cards=chosen)]
    if choice.do == "keep" or (choice.do == "take" and theirs):
        left = [card for card in (DARK, LIGHT) if card in choice.cards and card not in cards]
        if left and clashes((*view.hand, *view.memory, *cards, *left)):
            yield [reason("avoids_clash", cards=left, clash=known), *uses(view, cards)]
        if known.affinities.isdisjoint(choice.cards):
            yield [reason("no_affinity"), *uses(view, cards)]
    if choice.do in ("give", "bury") and not theirs and not chosen:
        yield [reason("keeps_affinities")]
    if theirs and cards and not chosen:
        yield [reason("disarms", seat=choice.owner, cards=cards)]
    if choice.do == "sink" and chosen and not theirs:
        yield [reason("hidden", cards=chosen)]
    yield [*uses(view, cards)] if choice.do in ("take", "keep") else []


def _place(view: View, move: Place) -> Reason:
    if move.target != move.seat:
        if effect_of(view, move.card) == "nothing":
            return reason("crowds", seat=move.target)
        return reason("burdens", seat=move.target, card=move.card)
    traits = view.rules.cards.traits[move.card]
    if traits.expires:
        return reason("prepares", card=move.card)
    if view.held and (traits.blocks or max(traits.guard, traits.grip) > 0):
        return reason("protects", count=view.held, card=move.card)
    return next(_being_use(view, move.card), reason("does", card=move.card))


def _finding(judge: Judge, move: Attack, found: Theft) -> Reason:
    view, chances = judge.view, found.chances
    if is_naming(view, move):
        if sure := [card for card in chances if chances[card] > 0.9]:
            return reason("named_sure", cards=sure)
        best = max(chances.values(), default=0.0)
        return (
            reason("named_likely", chance=round(best, 1)) if best > 0.1 else reason("named_blind")
        )
    seats, zones = found.victims, found.zones
    if seen := [card for card in chances if chances[card] > 0.985]:
        return reason("seen_there", cards=seen, seats=seats, zones=zones)
    if (there := sum(chances.values())) >= 1.5:
        return reason("expected", count=round(there), seats=seats, zones=zones)
    if (some := 1 - prod(1 - chance for chance in chances.values())) > 0.15:
        return reason("likely_there", chance=min(round(some, 1), 0.9), seats=seats, zones=zones)
    steps = view.rules.cards.attacks[move.card].effect
    takes_any = any(step.do == "take" and not step.only for step in steps)
    return reason("other_loot") if takes_any else reason("sees_more")


def _attack(judge: Judge, move: Attack) -> Iterator[list[Reason]]:
    view, steps = judge.view, judge.view.rules.cards.attacks[move.card].effect
    rival, being = move.target != move.seat, view.beings[move.target]
    if rival and traits_of(view, move.target).blocks:
        yield [reason("clears_block", cards=[being])]
    if choice_in(view, move) and not is_naming(view, move):
        yield from filter(None, _choice(judge, move))
    if found := theft(judge, move):
        close = [reason("rival_close", seat=it) for it in found.victims if is_close(judge, it)]
        yield [_finding(judge, move, found), *close[: found.expected > 0.3]]
    if any(step.zone == "being" for step in steps):
        if hits_all(view, move):
            yield [reason("clears_beings")]
        if being:
            yield [reason("removes_being", seat=move.target, cards=[being], card=being)]
    if all(step.do == "look" for step in steps):
        yield [reason("shows_rivals")]
    for step in steps:
        if (step.do, step.zone) == ("draw", "inspiration") and view.inspiration_count:
            yield [reason("draws_cards", count=step.pick, chance=luck(judge, step.pick))]
        if (step.do, step.zone) == ("draw", "chi") and view.chi_count:
            yield [reason("draws_chi", count=step.pick)]
    yield [reason("does", card=move.card)]
