"""What speaks for a move. Each reason is checked against the position."""

from collections.abc import Iterator, Sequence
from itertools import islice

from mindtable.core.reasons import Reason, first_unshared, reason
from mindtable.mindwar.coach.situation import Situation
from mindtable.mindwar.engine.cards import HOUSE_CARDS, HOUSE_MASK, HOUSE_OF, houses_ahead
from mindtable.mindwar.engine.moves import Ask, AskEvent, Claim, Lead, Move, Sneak, house_of

LONG_SHOT = 0.35
# A flaw of one move, and the merit of another that would only say it again.
_ECHOES = {"hands_turn": "keeps_from", "gives_away": "known_house", "less_likely": "likeliest"}


def merit(
    it: Situation, move: Move, instead_of: Move | None = None, flaws: Sequence[Reason] = ()
) -> list[Reason]:
    """Its odds and its weightiest gain. Against another move, only what that one lacks."""
    if isinstance(move, Lead):
        return [_lead(it, move)]
    if len(it.winning) > 1 and house_of(move) in it.winning and it.chance(move) == 1:
        return [reason("wins_now", houses=it.winning)]
    if isinstance(move, Ask) and it.ends_game(move):
        return [limit(it)]
    theirs = list(_gains(it, instead_of)) if isinstance(instead_of, Ask) else []
    theirs += [Reason(_ECHOES[flaw.kind], {}) for flaw in flaws if flaw.kind in _ECHOES]
    gains = first_unshared(_gains(it, move), theirs)
    if isinstance(move, Ask) and gains and gains[0].kind in ("completes", "may_complete"):
        gains += islice(_once_complete(it, move), 1)
    if isinstance(instead_of, Ask) and isinstance(move, Ask):
        ours, other = it.odds_read(move), it.odds_read(instead_of)
        told = any(flaw.kind == "less_likely" for flaw in flaws)
        if ours < other or (gains and ours == other) or (told and ours < 1):
            return gains
    return [odds_of(it, move), *gains]


def odds_of(it: Situation, move: Move) -> Reason:
    """With `master`'s reading of the asks, where that differs."""
    chance, house = it.chance(move), house_of(move)
    assert house
    if chance == 0:
        return reason("sure_miss")
    if chance == 1:
        return _certainty(it, move, house)
    if (reading := it.odds_read(move)) == chance:
        return reason("odds", chance=chance)
    hopeful = reading > chance
    asks = [event for event in it.view.events if isinstance(event, AskEvent)]
    if isinstance(move, Ask):
        seat = move.target
        asked = [HOUSE_OF[ask.card] for ask in asks if ask.seat == seat]
        if hopeful and (times := asked.count(house)) > 1:
            return reason(
                "odds_keen", chance=chance, reading=reading, seat=seat, house=house, times=times
            )
        if not hopeful and asked and house not in asked:
            return reason("odds_shy", chance=chance, reading=reading, seat=seat, house=house)
    else:
        side = (it.seat + (isinstance(move, Claim) == hopeful)) % 2
        asked = [HOUSE_OF[ask.card] for ask in asks if ask.seat % 2 == side]
        if asked and house not in asked:
            return reason("odds_team_shy", chance=chance, reading=reading, side=side, house=house)
    return reason("odds_read", chance=chance, reading=reading)


def _certainty(it: Situation, move: Move, house: str) -> Reason:
    if isinstance(move, Ask):
        number = it.heard.taken.get(move.card)
        return (
            reason("sure_taken", seat=move.target, number=number)
            if number
            else reason("sure_counted")
        )
    if not HOUSE_MASK[house] & ~it.hand:
        return reason("all_in_hand", seat=it.seat)
    named = isinstance(move, Claim | Sneak) and move.holders
    return reason("all_placed") if named else reason("all_held", side=it.seat)


def limit(it: Situation) -> Reason:
    lead = houses_ahead(it.view.houses, it.seat)
    return reason("limit_ahead", side=it.seat + (lead < 0)) if lead else reason("limit_drawn")


def stake(it: Situation, house: str, side: int) -> list[Reason]:
    """What winning a House would mean to a seat's team, if anything special."""
    won = it.realm_race(house, side)
    if won == 3 and it.decided:
        return [reason("ends", side=side, house=house)]
    if won == 3:
        return [reason("unites", side=side, house=house)]
    if it.clinches(house, side):
        return [reason("clinches", side=side, house=house)]
    return [reason("third", side=side, house=house)] if won == 2 and not it.decided else []


def _lead(it: Situation, move: Lead) -> Reason:
    if not it.view.events:
        return reason("any_leader")
    if len(it.estimates) == 1:
        return reason("only_leader")
    if move.target not in it.team:
        return reason("no_cards_left", side=it.seat)
    if loot := it.loot(move.target):
        return reason("leader_takes", seat=move.target, cards=loot[:3])
    return reason("leader_carries_on", seat=move.target, count=it.view.counts[move.target])


def _gains(it: Situation, move: Ask | Claim | Sneak) -> Iterator[Reason]:
    """The weightiest first."""
    chance, is_ask = it.chance(move), isinstance(move, Ask)
    if (
        it.stalled
        and 0 < chance < 1
        and not (isinstance(move, Ask) and it.heard.clues.is_repeat(move))
    ):
        yield reason("breaks_stall", repeats=it.view.repeats)
    if it.decided and not is_ask and chance < 1:
        yield reason("decided")
    if not isinstance(move, Ask):
        yield from _of_a_sure_one(it, move) if chance == 1 else _of_a_risk(it, move)
    elif chance == 0 or (it.odds_read(move) < 0.15 and it.completes(move) < 0.5):
        yield from _of_a_miss(it, move)
    else:
        yield from _of_a_hit(it, move)


def _once_complete(it: Situation, ask: Ask) -> Iterator[Reason]:
    house = HOUSE_OF[ask.card]
    yield from stake(it, house, it.seat)
    if it.may_claim_after(ask):
        yield reason("claim_open")
    if (hidden := 6 - it.in_the_open(house, ask.card)) > 1:
        yield reason("still_hidden", count=hidden)


def _of_a_hit(it: Situation, ask: Ask) -> Iterator[Reason]:
    house, chance = HOUSE_OF[ask.card], it.chance(ask)
    if (whole := it.completes(ask)) == 1:
        yield reason("completes", house=house)
    elif whole >= 0.5:
        yield reason("may_complete", house=house)
    run = [other.card for other in it.sure_asks() if HOUSE_OF[other.card] == house and other != ask]
    if chance == 1 and run:
        yield reason("run", cards=run)
    yield from stake(it, house, it.seat + 1)
    yield from stake(it, house, it.seat)
    if (held := it.held(house)) >= 3:
        yield reason("nearly", side=it.seat, count=held, house=house)
    if chance == 1:
        yield reason("turn_goes_on")
        return
    if number := it.heard.showed.get((ask.target, house)):
        yield reason("showed", seat=ask.target, house=house, number=number)
    yield from _safety(it, ask)
    asks = [other.move for other in it.estimates if isinstance(other.move, Ask)]
    if chance >= max(it.odds.cards[other.card][other.target] for other in asks) - 1e-9:
        yield reason("likeliest")
    if it.public.holds(it.seat, house):
        yield reason("known_house", seat=it.seat, house=house)
    if held > 1:
        yield reason("builds", side=it.seat, count=held, house=house)
    yield from _signal(it, ask)


def _safety(it: Situation, ask: Ask) -> Iterator[Reason]:
    worst = max(it.rivals, key=lambda rival: len(it.loot(rival)))
    if not it.loot(ask.target) and (loot := it.loot(worst)):
        yield reason("keeps_from", seat=worst, cards=loot[:3])


def _signal(it: Situation, ask: Ask) -> Iterator[Reason]:
    house = HOUSE_OF[ask.card]
    if any(it.view.counts[seat] for seat in it.team if seat != it.seat):
        if not it.public.holds(it.seat, house):
            yield reason("tells_holding", seat=it.seat, house=house)
        elif (it.seat, ask.card) not in it.heard.lacked and ask.card not in it.heard.taken:
            yield reason("tells_lack", seat=it.seat, cards=[ask.card])


def _of_a_miss(it: Situation, ask: Ask) -> Iterator[Reason]:
    view = it.view
    if not it.can_hit:
        yield reason("all_miss")
    if not view.legal.claim:
        for whole, chance in it.odds.claim.items():
            if chance >= 0.7:
                yield reason("fresh_turn", side=it.seat, house=whole)
    for sure in it.sure_asks():
        if it.completes(sure, running=True) >= 0.5 and not it.may_claim_after(sure):
            yield reason("would_expose", cards=[sure.card], house=HOUSE_OF[sure.card])
    yield from _safety(it, ask)
    if (
        it.heard.clues.is_repeat(ask)
        and not view.standoff
        and 4 <= view.repeats < view.rules.standoff
    ):
        yield reason("to_standoff", number=view.repeats + 1, standoff=view.rules.standoff)
    if it.chance(ask):
        yield reason("narrows", house=HOUSE_OF[ask.card])
    yield from _signal(it, ask)
    yield reason("quiet_pass")


def passed_over(it: Situation) -> Iterator[Reason]:
    """A learner who sees a sure claim, or a sure card, will wonder why the hint leaves it."""
    best = it.best.move
    for claim in it.sure_claims() if isinstance(best, Ask) else ():
        if not it.hand & ~HOUSE_MASK[claim.house]:
            yield reason("claim_empties", house=claim.house, seat=it.seat)
        if not it.view.legal.sneak:
            yield reason("claim_can_wait", house=claim.house)
        yield reason("claim_hidden", house=claim.house, count=6 - it.in_the_open(claim.house))
    for ask in it.sure_asks() if it.chance(best) < 1 else ():
        if it.completes(ask, running=True) < 0.5:
            yield reason("asked_back", cards=[ask.card], side=it.seat + 1)
        elif not it.may_claim_after(ask):
            yield reason("would_expose", cards=[ask.card], house=HOUSE_OF[ask.card])
        else:
            yield reason("can_keep", cards=[ask.card])


def _of_a_sure_one(it: Situation, move: Claim | Sneak) -> Iterator[Reason]:
    yield from stake(it, move.house, it.seat)
    if isinstance(move, Sneak):
        yield reason("before_claim", side=it.seat + 1)
    if it.view.legal.sneak and it.in_the_open(move.house) >= 4:
        yield reason("before_sneak")


def _of_a_risk(it: Situation, move: Claim | Sneak) -> Iterator[Reason]:
    house = move.house
    if not it.view.legal.ask:
        yield reason("no_ask")
    if isinstance(move, Sneak):
        lost = it.odds.together(dict.fromkeys(HOUSE_CARDS[house], it.rivals))
        if lost >= 0.5:
            yield reason("lost_anyway", side=it.seat + 1)
    yield from stake(it, house, it.seat)
    if isinstance(move, Claim) and it.view.legal.sneak and (placed := it.in_the_open(house)) >= 3:
        yield reason("invites_sneak", count=placed)
    if not it.can_hit:
        yield reason("no_ask_hits")
    if it.odds_read(move) >= LONG_SHOT and len(doubtful := doubts(it, move)) <= 2:
        yield reason("in_doubt", cards=list(doubtful))
    if move == it.best.move:
        is_desperate = it.odds_read(move) < LONG_SHOT and it.best.win < LONG_SHOT
        yield reason("long_shot") if is_desperate else reason("worth_risk")


def doubts(it: Situation, move: Claim | Sneak) -> dict[str, float]:
    """The cards that may not be where a declaration says, the least likely first."""
    holders = move.holders
    chances = {
        card: it.odds.cards[card][holders[card]] if holders else it.ours(card)
        for card in HOUSE_CARDS[move.house]
    }
    ranked = sorted(chances, key=lambda card: round(chances[card], 9))
    return {card: chances[card] for card in ranked if chances[card] < 1}
