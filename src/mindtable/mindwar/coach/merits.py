"""What speaks for a move. Each reason is a clause, and is checked against the position."""

from collections.abc import Iterator

from mindtable.core.coaching import a_chance, percent
from mindtable.core.reading import all_of
from mindtable.mindwar.coach.situation import Situation
from mindtable.mindwar.coach.words import a_card_of, cards_of, kind, team_name, the
from mindtable.mindwar.engine.cards import (
    HOUSE_CARDS,
    HOUSE_MASK,
    HOUSE_OF,
    REALM_OF,
    house_name,
    houses_ahead,
)
from mindtable.mindwar.engine.moves import Ask, AskEvent, Claim, Lead, Move, Sneak, house_of

TELLING = 0.2  # how far `master`'s reading must be from the count to be worth a mention


def merit(it: Situation, move: Move) -> str:
    """It begins with a word of ours, never a player's name, so that it can be capitalised."""
    if isinstance(move, Lead):
        return _lead(it, move)
    if len(it.winning) > 1 and house_of(move) in it.winning and it.chance(move) == 1:
        houses = all_of(map(house_name, it.winning))
        return f"it cannot fail, and {houses} can all be won this turn, which settles the game"
    fresh = not (isinstance(move, Ask) and it.repeats(move))
    if it.stalled and fresh and 0 < it.chance(move) < 1:
        return f"it has {odds_of(it, move)}, and breaks a stall of {it.view.repeats} repeats"
    return _ask(it, move) if isinstance(move, Ask) else _declaration(it, move)


def odds_of(it: Situation, move: Move) -> str:
    """`a 31% chance`, with `master`'s reading of the asks where that differs."""
    chance, estimate = it.chance(move), it.estimate(move)
    if estimate is None or abs(estimate.success - chance) < TELLING:
        return a_chance(chance)
    reading = min(max(round(estimate.success * 20), 1), 19) / 20
    sign = _sign(it, move, estimate.success > chance)
    return f"{a_chance(chance)} by the count (nearer {reading:.0%}, {sign})"


def _sign(it: Situation, move: Move, hopeful: bool) -> str:
    """People ask in the Houses that they hold, and the more so the more of it they hold."""
    house = house_of(move)
    assert house
    asks = [event for event in it.view.events if isinstance(event, AskEvent)]
    if isinstance(move, Ask):
        who, seats, holding = it.names[move.target], [move.target], hopeful
    else:
        side = it.seat + (isinstance(move, Claim) == hopeful)
        who, seats, holding = team_name(side), list(range(side % 2, it.view.players, 2)), False
    houses = [HOUSE_OF[ask.card] for ask in asks if ask.seat in seats]
    times = houses.count(house)
    if holding and times > 1:
        return f"as {who} has asked for {kind(house)} {'twice' if times == 2 else f'{times} times'}"
    if not holding and houses and not times:
        return f"as {who} has asked for other cards, but never for {kind(house)}"
    return "judging by what people chose to ask"


def stake(it: Situation, house: str, seat: int) -> str | None:
    """What winning a House would mean to a seat's team, as the end of `it would ...`."""
    won, team = it.realm_race(house, seat), team_name(seat)
    if won == 3:
        result = "end the game" if it.decided else f"win {team} the game"
        return f"unite the realm of {REALM_OF[house].title()} and {result}"
    if it.clinches(house, seat):
        return f"put {team} beyond catching"
    if won == 2 and not it.decided:
        return f"give {team} a third House of {REALM_OF[house].title()}, where four win the game"
    return None


def _lead(it: Situation, move: Lead) -> str:
    name = it.names[move.target]
    if not it.view.events:
        return "nobody has shown a card yet, so one leader is about as good as another"
    if len(it.estimates) == 1:
        return "nobody else can take the lead"
    if move.target not in it.team:
        return f"{team_name(it.seat)} has no cards left, so an opponent must claim the rest"
    if loot := it.loot(move.target):
        return f"with the turn, {name} can take {the(loot[:3])} for certain"
    return f"with {cards_of(it.view.counts[move.target])}, {name} can carry the turn on"


def _ask(it: Situation, ask: Ask) -> str:
    chance = it.chance(ask)
    if it.ends_game(ask) and (lead := houses_ahead(it.view.houses, it.seat)) >= 0:
        result = f"with {team_name(it.seat)} ahead" if lead else "in a draw"
        return f"this repeat reaches the limit, and ends the game {result}"
    if chance == 0:
        return f"it is sure to miss, but {next(_uses_of_a_miss(it, ask))}"
    if chance < 1:
        opening = f"it has {odds_of(it, ask)}"
    elif number := it.heard.taken.get(ask.card):
        opening = f"it is a sure hit, as {it.names[ask.target]} took that card at move {number}"
    else:
        opening = "it is a sure hit, as no other hand can hold that card"
    gain = next(_gains(it, ask), None)
    if chance < 0.15 and it.completes(ask) < 0.5:
        return f"{opening}, but {next(_uses_of_a_miss(it, ask))}"
    return f"{opening}, and {gain}" if gain else opening


def _gains(it: Situation, ask: Ask) -> Iterator[str]:
    """What a hit would do, the weightiest first."""
    house, chance, team = HOUSE_OF[ask.card], it.chance(ask), team_name(it.seat)
    name, ours = house_name(house), stake(it, house, it.seat)
    if (whole := it.completes(ask)) >= 0.5:
        verb = "completes" if chance == 1 else "would complete"
        completes = f"it {verb} {name}" if whole == 1 else f"it would probably complete {name}"
        if ours:
            yield f"{completes}, which would {ours}"
        if it.may_claim_after(ask):
            yield f"{completes}, with a claim still open this turn"
        if (hidden := 6 - it.in_the_open(house, ask.card)) > 1:
            yield f"{completes}, with {hidden} of its cards still hidden from a Sneak Attack"
        yield completes
    run = [other for other in it.sure_asks() if HOUSE_OF[other.card] == house and other != ask]
    if chance == 1 and run:
        yield f"{the(other.card for other in run)} can be taken next"
    if theirs := stake(it, house, it.seat + 1):
        yield f"{name} must be fought for, as losing it would {theirs}"
    if ours:
        yield f"winning {name} would {ours}"
    if (held := it.held(house)) >= 3:
        yield f"{team} already holds {held} of the six {kind(house)} cards"
    if chance == 1:
        yield "the turn goes on"
    if number := it.heard.showed.get((ask.target, house)):
        yield f"{it.names[ask.target]} showed {a_card_of(house)} by asking at move {number}"
    yield from _safety(it, ask)
    asks = [other.move for other in it.estimates if isinstance(other.move, Ask)]
    if chance >= max(it.odds.cards[other.card][other.target] for other in asks) - 1e-9:
        yield "no ask has a better one"
    if it.public.holds(it.seat, HOUSE_MASK[house]):
        yield f"it gives little away, as everyone knows that {it.own_hand} has {kind(house)}"
    if held > 1:
        yield f"it builds on {team}’s {cards_of(held, kind(house))}"
    yield from _signal(it, ask)


def _safety(it: Situation, ask: Ask) -> Iterator[str]:
    worst = max(it.rivals, key=lambda rival: len(it.loot(rival)))
    if not it.loot(ask.target) and (loot := it.loot(worst)):
        miss = "a miss" if it.chance(ask) else "it"
        yield f"{miss} keeps the turn from {it.names[worst]}, who could take {the(loot[:3])}"


def _signal(it: Situation, ask: Ask) -> Iterator[str]:
    house = HOUSE_OF[ask.card]
    if any(it.view.counts[seat] for seat in it.team if seat != it.seat):
        if not it.public.holds(it.seat, HOUSE_MASK[house]):
            yield f"asking tells {team_name(it.seat)} that {it.own_hand} has {a_card_of(house)}"
        elif (it.seat, ask.card) not in it.heard.lacked and ask.card not in it.heard.taken:
            yield f"asking tells {team_name(it.seat)} that {it.own_hand} lacks {the([ask.card])}"


def _uses_of_a_miss(it: Situation, ask: Ask) -> Iterator[str]:
    view, house = it.view, HOUSE_OF[ask.card]
    if all(not it.chance(other.move) for other in it.estimates if isinstance(other.move, Ask)):
        yield "so is every ask, and the turn has to go to someone"
    if not it.declares_freely:
        for whole, chance in it.odds.claim.items():
            if chance >= 0.7:
                yield f"{team_name(it.seat)} needs a fresh turn to claim {house_name(whole)}"
    for sure in it.sure_asks():
        if it.completes(sure, running=True) >= 0.5 and not it.may_claim_after(sure):
            name = house_name(HOUSE_OF[sure.card])
            yield f"completing {name} by asking could lay it open to a Sneak Attack"
    yield from _safety(it, ask)
    if it.repeats(ask) and not view.standoff and 4 <= view.repeats < view.rules.standoff:
        yield (
            f"it is repeat {view.repeats + 1} of the {view.rules.standoff} that begin a standoff, "
            "when a claim may follow an ask"
        )
    if it.chance(ask):
        yield f"even a miss narrows down where the rest of {house_name(house)} lies"
    yield from _signal(it, ask)
    for sure in it.sure_asks():
        if it.completes(sure, running=True) < 0.5:
            yield f"a sure card such as {the([sure.card])} could probably be asked back"
    yield "it passes the turn without moving a card into the open"


def exposes(it: Situation, ask: Ask) -> bool:
    """Whether a hit would probably complete a House that the opponents could then name."""
    return (
        not it.may_claim_after(ask)
        and it.in_the_open(HOUSE_OF[ask.card], ask.card) >= 5
        and it.completes(ask) >= 0.5
    )


def _declaration(it: Situation, move: Claim | Sneak) -> str:
    house, chance = move.house, it.chance(move)
    ours = stake(it, house, it.seat)
    if chance == 1:
        if not HOUSE_MASK[house] & ~it.hand:
            sure = f"all six cards are in {it.own_hand}"
        elif move.holders:
            sure = "all six cards can be placed for certain"
        else:
            sure = f"{team_name(it.seat)} is sure to hold all six cards"
        if ours:
            return f"{sure}, and it would {ours}"
        if isinstance(move, Sneak):
            return f"{sure}, and {team_name(it.seat + 1)} could claim them on its next turn"
        if it.view.legal.sneak and it.in_the_open(house) >= 4:
            return f"{sure}, and until they are claimed a Sneak Attack can steal them"
        return sure
    opening = f"it has {odds_of(it, move)}"
    if not it.view.legal.ask:
        return f"no ask is open, and {opening}"
    if ours:
        return f"{opening}, and would {ours}"
    if isinstance(move, Sneak):
        lost = it.odds.together(dict.fromkeys(HOUSE_CARDS[house], it.rivals))
        if lost >= 0.5:
            surely = "surely" if lost == 1 else f"probably ({percent(lost)})"
            return (
                f"{opening}, and risks little, as {team_name(it.seat + 1)} {surely} holds all six"
            )
    elif it.view.legal.sneak and (placed := it.in_the_open(house)) >= 3:
        return f"{opening}, and waiting invites a Sneak Attack, with {placed} cards in the open"
    doubtful = doubts(it, move)
    return f"{opening}, with only {the(doubtful)} in doubt" if len(doubtful) <= 2 else opening


def doubts(it: Situation, move: Claim | Sneak) -> dict[str, float]:
    """The cards that may not be where a declaration says, the least likely first."""
    holders = move.holders
    chances = {
        card: it.odds.cards[card][holders[card]] if holders else it.ours(card)
        for card in HOUSE_CARDS[move.house]
    }
    ranked = sorted(chances, key=lambda card: round(chances[card], 9))
    return {card: chances[card] for card in ranked if chances[card] < 1}
