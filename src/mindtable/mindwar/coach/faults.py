"""What speaks against a move, and not against the coach's own."""

from collections import Counter
from collections.abc import Iterator

from mindtable.core.reasons import Reason, reason
from mindtable.mindwar.coach.merits import doubts, limit, stake
from mindtable.mindwar.coach.situation import TELLING, Situation
from mindtable.mindwar.engine.cards import HOUSE_CARDS, HOUSE_MASK, HOUSE_OF, houses_ahead
from mindtable.mindwar.engine.moves import Ask, Claim, Lead, Move, Sneak, house_of


def fault(it: Situation, move: Move) -> list[Reason]:
    """How a move falls short of the best one; empty if there is nothing to point to."""
    if isinstance(move, Lead):
        return _lead(it, move)
    return next(_ask(it, move), []) if isinstance(move, Ask) else _declaration(it, move)


def _lead(it: Situation, move: Lead) -> list[Reason]:
    best, ours = it.best.move, move.target in it.team
    if ours and isinstance(best, Lead) and len(it.loot(best.target)) > len(it.loot(move.target)):
        return [reason("fewer_sure", seat=move.target)]
    return []


def _exposes(it: Situation, move: Move, placed: int) -> bool:
    """Whether a hit would probably complete a House that the opponents could then name."""
    return (
        isinstance(move, Ask)
        and not it.may_claim_after(move)
        and it.in_the_open(HOUSE_OF[move.card], move.card) >= placed
        and it.completes(move, running=placed < 5) >= 0.5
    )


def _ask(it: Situation, ask: Ask) -> Iterator[list[Reason]]:
    best, chance, house, others = it.best.move, it.chance(ask), HOUSE_OF[ask.card], it.seat + 1
    loot = it.loot(ask.target)
    safer = it.chance(best) == 1 or (
        isinstance(best, Ask) and len(it.loot(best.target)) < len(loot)
    )
    handing = [reason("hands_turn", seat=ask.target, cards=loot)] if loot and safer else []
    exposing = reason("exposes", house=house, count=it.in_the_open(house, ask.card), side=others)
    if it.ends_game(ask) and houses_ahead(it.view.houses, it.seat) <= 0:
        yield [limit(it)]
    if isinstance(best, Claim | Sneak):
        if not it.declares_freely:
            yield [reason("closes_declaring", house=best.house)]
        if chance < 1:
            yield [reason("left_undeclared", house=best.house)]
    if chance == 0:
        if it.chance(best):
            yield [reason("cannot_hit"), _absence(it, ask.card, ask.target), *handing]
        if handing:
            yield handing
        return
    if _exposes(it, ask, 5) and not _exposes(it, best, 5):
        yield [exposing, *stake(it, house, others)]
    read, offered = it.odds_read(ask), it.odds_read(best)
    if offered - read > 0.1:
        yield [reason("less_likely", chance=read, best=offered), *handing]
    if read < 0.9 and handing:
        yield handing
    estimate = it.estimate(ask)
    if estimate and it.best.success - estimate.success > TELLING / 2:
        yield [reason("asks_point_away", chance=chance)]
    if not isinstance(best, Ask) or (better := HOUSE_OF[best.card]) == house:
        return
    best_is_kept = offered < 0.5 or it.completes(best, running=True) >= 0.5
    if chance >= 0.5 and it.completes(ask, running=True) < 0.5 and best_is_kept:
        yield [reason("early", cards=[ask.card], side=others, house=house)]
    if chance >= 0.5 and _exposes(it, ask, 4) and not _exposes(it, best, 4):
        yield [exposing]
    if not it.public.holds(it.seat, house) and it.public.holds(it.seat, better):
        yield [reason("gives_away", side=others, house=house)]
    if (held := it.held(house)) < (more := it.held(better)):
        yield [
            reason("further_off", house=house, side=it.seat, count=held, more=more, other=better)
        ]
    urgent = [any(stake(it, one, side) for side in (it.seat, others)) for one in (house, better)]
    if urgent == [False, True]:
        yield [reason("less_urgent", house=house, other=better)]


def _absence(it: Situation, card: str, seat: int) -> Reason:
    """How the mover knows that `seat` lacks a card."""
    cards = [card]
    if card in it.view.hand:
        return reason("own_card", cards=cards, seat=it.seat)
    if number := it.heard.taken.get(card):
        return reason("took", seat=it.view.events[number - 1].seat, cards=cards, number=number)
    if seat == it.seat:
        return reason("not_own_card", cards=cards, seat=seat)
    if not it.view.counts[seat]:
        return reason("empty_hand", seat=seat)
    if number := it.heard.lacked.get((seat, card)):
        if it.view.events[number - 1].seat == seat:
            return reason("asked_for", seat=seat, cards=cards, number=number)
        return reason("lacked", seat=seat, cards=cards, number=number)
    return reason("counted_out", seat=seat, cards=cards)


def known_wrong(it: Situation, move: Claim | Sneak) -> list[Reason]:
    """Why no deal makes a declaration right."""
    opening = reason("wrong_claim") if isinstance(move, Claim) else reason("wrong_sneak")
    return [opening, *min(_disproofs(it, move), key=_rests_on_counting)]


def _rests_on_counting(proof: list[Reason]) -> bool:
    """A move that everyone saw is easier to follow."""
    return any(step.kind in ("counted_out", "no_room") for step in proof)


def _disproofs(it: Situation, move: Claim | Sneak) -> Iterator[list[Reason]]:
    for card, chance in doubts(it, move).items():
        if chance:
            break
        if move.holders:
            yield [_absence(it, card, move.holders[card])]
        elif card in it.heard.taken:
            yield [_absence(it, card, it.seat)]
        else:
            mates = [seat for seat in it.team if seat != it.seat and it.view.counts[seat]]
            proofs = [_absence(it, card, mate) for mate in mates]
            yield [reason("must_be_with", cards=[card], side=it.seat + 1), *proofs]
    named = set(move.holders.values() if move.holders else it.team)
    for (seat, house), number in it.heard.showed.items():
        if house == move.house and seat not in named:
            yield [reason("showed", seat=seat, house=house, number=number)]
    known = it.sure.known
    for seat, count in Counter((move.holders or {}).values()).items():
        size = it.view.counts[seat]
        others = sum(
            max([*map(known.holder, HOUSE_CARDS[house])].count(seat), known.holds(seat, house))
            for house in known.houses
            if house != move.house
        )
        if count > size:
            yield [reason("too_many", seat=seat, count=count, size=size)]
        if count > size - others:
            yield [reason("too_many_besides", seat=seat, count=count, room=size - others)]
    yield [reason("no_room")]


def _declaration(it: Situation, move: Claim | Sneak) -> list[Reason]:
    best, house = it.best.move, move.house
    if it.chance(move) == 1:
        empties = not it.hand & ~HOUSE_MASK[house] and isinstance(best, Claim | Sneak)
        return [reason("empties", house=house_of(best))] if empties else []
    if isinstance(best, Claim | Sneak) and it.odds_read(best) <= it.odds_read(move):
        return []
    return gamble(it, move)


def gamble(it: Situation, move: Claim | Sneak) -> list[Reason]:
    card, chance = next(iter(doubts(it, move).items()))
    if move.holders:
        weakest = reason("weakest", cards=[card], seat=move.holders[card], chance=chance)
    else:
        weakest = reason("weakest_team", cards=[card], side=it.seat, chance=chance)
    cost = stake(it, move.house, it.seat + 1) or [reason("throws_away", house=move.house)]
    return [reason("gamble", chance=it.chance(move)), weakest, *cost]
