"""How good one move was, for all that its player could know."""

from functools import lru_cache
from statistics import fmean

from mindtable.core.coaching import Grade, Mark, Verdict, a_chance, capital
from mindtable.mindwar.coach.faults import fault, known_wrong
from mindtable.mindwar.coach.merits import TELLING, merit, odds_of
from mindtable.mindwar.coach.situation import Situation
from mindtable.mindwar.coach.words import deed, team_name
from mindtable.mindwar.engine.cards import HOUSE_CARDS, HOUSE_MASK, Owner, team_of
from mindtable.mindwar.engine.moves import Ask, Claim, Lead, Move, Sneak, house_of
from mindtable.mindwar.engine.race import certain_score
from mindtable.mindwar.engine.rules import Rules, deck_of, preset_of
from mindtable.mindwar.inference.certainty import keeps_win

# Losses of winning chance. The estimates cannot tell moves apart that are closer than `NOISE`.
NOISE, INACCURACY, MISTAKE, BLUNDER = 0.005, 0.03, 0.07, 0.18


def mark(it: Situation, move: Move) -> Mark:
    best = it.best.move

    def marked(grade: Grade, why: str, loss: float | None) -> Mark:
        number, advised = len(it.view.events) + 1, move if grade == "best" else best
        verdict = Verdict(number=number, seat=it.seat, verdict=grade, best=advised, why=why)
        return Mark(verdict, loss)

    advice = f"{deed(best, it.names)}: {merit(it, best)}."
    better = f"Better to {advice}"
    loss = _loss(it, move)
    if isinstance(move, Claim | Sneak) and not it.chance(move):
        return marked("blunder", f"{known_wrong(it, move)} {better}", max(loss, BLUNDER))
    if it.winning and not keeps_win(it.view, move, it.odds):
        if _win_is_safe(it, move):
            safe = "Nobody can take the winning cards from this hand, but waiting gains nothing."
            return marked("inaccuracy", f"{safe} {better}", INACCURACY)
        return marked("blunder", f"This lets a certain win slip. {better}", max(loss, BLUNDER))

    praise = f"{capital(merit(it, move))}."
    opening = isinstance(move, Lead) and not it.view.events
    counted = not (opening or it.decided or len(it.estimates) == 1)
    if opening or it.winning or (loss <= NOISE and _is_like_best(it, move)):
        return marked("best", praise, 0.0 if counted else None)
    flaw = fault(it, move)
    if flaw is None:  # a verdict that cannot be explained teaches nothing, and may be noise
        loss = 0.0 if isinstance(move, Lead) else loss / 2
    if _rests_on_reading(it, move):
        loss /= 2
    if loss < INACCURACY:
        if flaw and loss > INACCURACY / 2:
            praise = f"Playable. {flaw} A little stronger is to {advice}"
        return marked("good", praise, max(loss - NOISE, 0) if counted else None)
    flaw = flaw or (f"This has {odds_of(it, move)}, and does little for {team_name(it.seat)}.")
    return marked(_grade(loss), f"{flaw} {better}", loss - NOISE)


def _grade(loss: float) -> Grade:
    return "blunder" if loss >= BLUNDER else "mistake" if loss >= MISTAKE else "inaccuracy"


def mark_out_of_turn(it: Situation, move: Move) -> Mark:
    """A claim is judged against waiting, which has no move: so `best` may be None."""
    assert isinstance(move, Claim)
    chance, naming = it.chance(move), it.odds.split.get(move.house)
    sure = Claim(it.seat, move.house, naming.holders) if naming and naming.chance == 1 else None

    def marked(grade: Grade, why: str, loss: float) -> Mark:
        number = len(it.view.events) + 1
        verdict = Verdict(number=number, seat=it.seat, verdict=grade, best=sure, why=why)
        return Mark(verdict, None if it.decided and chance else loss)

    if chance == 1:
        return marked("best", "All six cards can be placed for certain, so it need not wait.", 0.0)
    better = f"Better to {deed(sure, it.names)}." if sure else "Better to wait and listen."
    # Once the opponents have no cards, no ask will tell more, and somebody has to guess.
    share = fmean(map(it.ours, HOUSE_CARDS[move.house]))
    hope = share if it.rivals or not naming else naming.chance
    loss = 0.0 if it.decided else max(hope - chance, 0.0) * _swing(it, move.house)
    if not chance:
        return marked("blunder", f"{known_wrong(it, move)} {better}", max(loss, BLUNDER))
    risk = f"This claim out of turn has {a_chance(chance)}"
    if loss < INACCURACY:
        return marked("good", f"{risk}, and little is to be gained by waiting.", loss)
    return marked(_grade(loss), f"{risk}, and nothing forces it. {better}", loss)


def _win_is_safe(it: Situation, move: Move) -> bool:
    """Where there is no Sneak Attack, Houses that one hand holds whole can wait."""
    return (
        not preset_of(it.view.rules).has_sneaks
        and isinstance(move, Ask)
        and not it.ends_game(move)
        and not any(HOUSE_MASK[house] & ~it.hand for house in it.winning)
    )


def _rests_on_reading(it: Situation, move: Move) -> bool:
    """Whether only `master`'s guess at why people asked favours its move. People differ from it."""
    count = it.chance(it.best.move)
    guessed = isinstance(move, Ask) and it.best.success - count > TELLING
    return guessed and count < (it.chance(move) if isinstance(it.best.move, Ask) else 0.5)


def _is_like_best(it: Situation, move: Move) -> bool:
    """Only then is an equal estimate trusted: `master` overrates some moves that it never makes."""
    best = it.best.move
    if isinstance(move, Lead):
        return True
    alike = type(move) is type(best) and house_of(move) == house_of(best)
    sure_win = not isinstance(move, Ask) and it.chance(move) == 1
    return sure_win or (alike and abs(it.chance(move) - it.chance(best)) < 0.02)


def _loss(it: Situation, move: Move) -> float:
    if move == it.best.move or it.decided:
        return 0.0
    if isinstance(move, Ask | Lead):
        estimate = it.estimate(move)
        assert estimate
        loss = max(it.best.win - estimate.win, 0.0)
        return loss / 2 if isinstance(move, Lead) else loss  # a lead is judged on few deals
    return min(max(_declaration_loss(it, move), 0.0), it.best.win)


def _declaration_loss(it: Situation, move: Claim | Sneak) -> float:
    """`master` weighs one naming for each House, so any other is judged by how far it trails."""
    weighed = next(
        other
        for other in it.estimates
        if type(other.move) is type(move) and house_of(other.move) == move.house
    )
    chance, swing = it.chance(move), _swing(it, move.house)
    trailing = max(it.chance(weighed.move) - chance, 0.0)
    loss = it.best.win - weighed.win + trailing * swing
    # It has seldom tried a wild guess, so that costs at least the team's share in the House.
    hope = max(chance, weighed.success - trailing)
    share = fmean(map(it.ours, HOUSE_CARDS[move.house]))
    return max(loss, (share - hope) * swing) if hope < 0.35 else loss


def _swing(it: Situation, house: str) -> float:
    """How much of the game hangs on who wins a House."""
    won = frozenset(it.view.houses.items())
    right, wrong = (
        _coin_race(it.view.rules, won | {(house, team_of(side))}, it.seat)
        for side in (it.seat, it.seat + 1)
    )
    return right - wrong


@lru_cache(maxsize=4096)
def _coin_race(rules: Rules, won: frozenset[tuple[str, Owner]], seat: int) -> float:
    """The score that the seat's team could expect if a coin gave out the remaining Houses."""
    owners = dict(won)
    if (score := certain_score(rules, owners, seat)) is not None:
        return score
    house = next(house for house in deck_of(rules).houses if house not in owners)
    return fmean(_coin_race(rules, won | {(house, team_of(side))}, seat) for side in (0, 1))
