"""What speaks against a move. Each reason is a sentence, and is checked against the position."""

from collections import Counter
from collections.abc import Iterator

from mindtable.core.coaching import a_chance, percent
from mindtable.mindwar.coach.merits import TELLING, doubts, exposes, odds_of, stake
from mindtable.mindwar.coach.situation import Situation
from mindtable.mindwar.coach.words import a_card_of, cards_of, kind, team_name, the
from mindtable.mindwar.engine.cards import HOUSE_MASK, HOUSE_OF, house_name, houses_ahead
from mindtable.mindwar.engine.moves import Ask, Claim, Lead, Move, Sneak, house_of
from mindtable.mindwar.inference.deduction import Deduction


def fault(it: Situation, move: Move) -> str | None:
    """How a move falls short of the best one; None if there is nothing to point to."""
    if isinstance(move, Lead):
        return next(_lead(it, move), None)
    return next(_ask(it, move) if isinstance(move, Ask) else _declaration(it, move), None)


def _lead(it: Situation, move: Lead) -> Iterator[str]:
    best = it.best.move
    ours = move.target in it.team
    if ours and isinstance(best, Lead) and len(it.loot(best.target)) > len(it.loot(move.target)):
        yield f"{it.names[move.target]} has fewer sure cards to take."


def _ask(it: Situation, ask: Ask) -> Iterator[str]:
    best, chance, house = it.best.move, it.chance(ask), HOUSE_OF[ask.card]
    name, team, others = house_name(house), team_name(it.seat), team_name(it.seat + 1)
    if it.ends_game(ask) and (lead := houses_ahead(it.view.houses, it.seat)) <= 0:
        result = f"with {others} ahead" if lead else "in a draw"
        yield f"This repeat reaches the limit, and ends the game {result}."
    if isinstance(best, Claim | Sneak):
        waiting = house_name(best.house)
        if not it.declares_freely:
            yield f"An ask closes declaring for this turn, so {waiting} has to wait."
        if chance < 1:
            yield f"A miss ends the turn with {waiting} still undeclared."
    if chance == 0:
        handing = f" It hands the turn to {_taker(it, ask.target)}." if it.loot(ask.target) else ""
        if it.chance(best) or handing:
            yield f"This cannot hit: {_absence(it, ask.card, ask.target)}.{handing}"
        return
    if exposes(it, ask):
        verb = "completes" if it.completes(ask) == 1 else "probably completes"
        placed = "all six" if it.in_the_open(house, ask.card) == 6 else "five of the six"
        theirs = stake(it, house, it.seat + 1)
        yield (
            f"A hit {verb} {name} with {placed} cards in the open, so {others} can try a Sneak "
            f"Attack before {team} may claim.{f' Losing it would {theirs}.' if theirs else ''}"
        )
    safer = it.chance(best) == 1 or (
        isinstance(best, Ask) and len(it.loot(best.target)) < len(it.loot(ask.target))
    )
    estimate = it.estimate(ask)
    assert estimate
    if max(chance, estimate.success) < 0.9 and safer and it.loot(ask.target):
        yield f"This has {odds_of(it, ask)}, and a miss hands the turn to {_taker(it, ask.target)}."
    if it.best.success - estimate.success > 0.1:
        if it.chance(best) > chance or estimate.success < chance - TELLING:
            yield f"This has only {odds_of(it, ask)}."
        yield f"The count gives this {a_chance(chance)}, but the asks so far point elsewhere."
    shows = not it.public.holds(it.seat, HOUSE_MASK[house])
    if chance >= 0.5 and house != house_of(best):
        whole = it.completes(ask, running=True)
        if whole < 0.5:
            keeps = "probably keeps" if whole else "keeps"
            yield (
                f"Taking {the([ask.card])} now is early: {others} {keeps} "
                f"{a_card_of(house)}, and so can ask for it back."
            )
        if whole >= 0.5 and not it.may_claim_after(ask):
            placed = cards_of(it.in_the_open(house, ask.card), kind(house))
            yield (
                f"A hit leaves {placed} in the open, and {others} gets a turn to try a Sneak "
                f"Attack before {team} may claim."
            )
    if isinstance(best, Ask) and (better := HOUSE_OF[best.card]) != house:
        if shows and it.public.holds(it.seat, HOUSE_MASK[better]):
            yield f"This tells {others} that there is {a_card_of(house)} in this hand."
        if (held := it.held(house)) < it.held(better):
            yield (
                f"{team} can count on only {cards_of(held, kind(house))}, "
                f"against {it.held(better)} of {kind(better)}."
            )
        sides = (it.seat, it.seat + 1)
        urgent = [any(stake(it, either, side) for side in sides) for either in (house, better)]
        if urgent == [False, True]:
            yield f"{name} matters less now than {house_name(better)}."


def _taker(it: Situation, seat: int) -> str:
    loot = it.loot(seat)
    cards = the(loot) if len(loot) <= 3 else f"{the(loot[:1])} and {len(loot) - 1} more cards"
    return f"{it.names[seat]}, who can take {cards}"


def _absence(it: Situation, card: str, seat: int) -> str:
    """How the mover knows that `seat` lacks a card."""
    name, the_card = it.names[seat], the([card])
    if card in it.view.hand:
        return f"{the_card} is in {it.names[it.seat]}’s own hand"
    if number := it.heard.taken.get(card):
        return f"{it.names[it.view.events[number - 1].seat]} took {the_card} at move {number}"
    if seat == it.seat:
        return f"{the_card} is not in {name}’s own hand"
    if not it.view.counts[seat]:
        return f"{name} has no cards"
    if number := it.heard.lacked.get((seat, card)):
        verb = "asked for" if it.view.events[number - 1].seat == seat else "did not have"
        return f"{name} {verb} {the_card} at move {number}"
    return f"counting the cards rules {the_card} out of {name}’s hand"


def known_wrong(it: Situation, move: Claim | Sneak) -> str:
    """Why no deal makes a declaration right."""
    what = "claim" if isinstance(move, Claim) else "Sneak Attack"
    return f"This {what} cannot be right: {next(_disproofs(it, move))}."


def _disproofs(it: Situation, move: Claim | Sneak) -> Iterator[str]:
    for card, chance in doubts(it, move).items():
        if chance:
            break
        if move.holders:
            yield _absence(it, card, move.holders[card])
        if card in it.heard.taken:
            yield _absence(it, card, it.seat)
        mates = [seat for seat in it.team if seat != it.seat and it.view.counts[seat]]
        proofs = "; ".join(_absence(it, card, mate) for mate in mates)
        yield f"{the([card])} must be with {team_name(it.seat + 1)}{f' ({proofs})' * bool(mates)}"
    named = set(move.holders.values() if move.holders else it.team)
    for (seat, house), number in it.heard.showed.items():
        if house == move.house and seat not in named:
            yield f"{it.names[seat]} showed {a_card_of(house)} by asking at move {number}"
    known = Deduction(it.view, it.heard.clues)
    for seat, count in Counter((move.holders or {}).values()).items():
        size, name = it.view.counts[seat], it.names[seat]
        others = sum(
            max((known.may[seat] & known.placed & mask).bit_count(), known.holds(seat, mask))
            for house, mask in known.houses.items()
            if house != move.house
        )
        if count > size - others:
            besides = f", at least {others} of them not {kind(move.house)}" if others else ""
            yield f"it names {name} for {cards_of(count)}, and {name} has only {size}{besides}"
    yield "the sizes of the hands and the asks so far leave no way for all six cards to be there"


def _declaration(it: Situation, move: Claim | Sneak) -> Iterator[str]:
    best, house = it.best.move, move.house
    if it.chance(move) == 1:
        if not it.hand & ~HOUSE_MASK[house] and isinstance(best, Claim | Sneak):
            yield f"This empties the hand, so there is no time to declare {house_name(best.house)}."
        return
    card, chance = next(iter(doubts(it, move).items()))
    where = it.names[move.holders[card]] if move.holders else team_name(it.seat)
    theirs = stake(it, house, it.seat + 1)
    cost = f" Losing {house_name(house)} would {theirs}." if theirs else ""
    weakest = f"{the([card])} is with {where} only {percent(chance)} of the time"
    if len(doubts(it, move)) == 1:
        yield f"This is a gamble: {weakest}.{cost}"
    yield f"This is a gamble, with {odds_of(it, move)}: {weakest}.{cost}"
