"""How good one move was, for all that its player could know."""

from collections.abc import Sequence
from functools import lru_cache
from statistics import fmean, median

from mindtable.core.coaching import Grade, Judge, Mark, Verdict, filled
from mindtable.core.reasons import Reason, reason
from mindtable.mindwar.coach.faults import fault, gamble, known_wrong
from mindtable.mindwar.coach.merits import LONG_SHOT, merit
from mindtable.mindwar.coach.sentences import tell
from mindtable.mindwar.coach.situation import Situation, as_if_on_turn, playable
from mindtable.mindwar.engine.cards import HOUSE_CARDS, HOUSE_MASK, Owner, team_of
from mindtable.mindwar.engine.moves import Ask, Claim, Lead, Move, Sneak, house_of
from mindtable.mindwar.engine.race import certain_score
from mindtable.mindwar.engine.rules import Rules, deck_of, preset_of
from mindtable.mindwar.engine.view import View

# Losses of winning chance. The estimates cannot tell moves apart that are closer than `NOISE`.
NOISE, CLOSE, INACCURACY, MISTAKE, BLUNDER = 0.005, 0.015, 0.03, 0.07, 0.18
WILD = 0.02
# Played out, these cost far less than `master` expects. So does a flaw that has no name.
_SUBTLE = ("early", "gives_away", "further_off", "less_urgent", "less_likely", "asks_point_away")
# A Sneak Attack takes the most memory to find, so it tells players apart best.
_TO_FIND: dict[type[Move], int] = {Claim: 2, Sneak: 39}


def judge() -> Judge:
    def judged(view: View, move: Move, names: Sequence[str]) -> Verdict:
        own = view.turn == move.seat
        it = Situation(view if own else as_if_on_turn(view, move.seat), names)
        made = (mark if own else mark_out_of_turn)(it, move)
        chances = (
            None if one is None or isinstance(one, Lead) else it.chance(one)
            for one in (move, made.verdict.best)
        )
        return filled(made, move, next(chances), next(chances), len(view.events) // 2)

    return judged


def mark(it: Situation, move: Move) -> Mark:
    grade, reasons, loss = _judge(it, move)
    best = move if grade == "best" else it.best.move
    return _marked(it, move, grade, best, reasons, loss)


def _marked(
    it: Situation,
    move: Move,
    grade: Grade,
    best: Move | None,
    reasons: list[Reason],
    loss: float | None,
) -> Mark:
    number, why = len(it.view.events) + 1, tell(reasons, it.names)
    verdict = Verdict(number=number, seat=it.seat, verdict=grade, best=best, why=why)
    if loss is not None and not it.chance(move) and it.chance(it.best.move):
        loss = max(loss, INACCURACY)  # however little it cost, it could be known to fail
    return Mark(verdict, loss, max(_weight(it), 2 * (loss or 0) * (grade == "blunder")))


def _weight(it: Situation) -> float:
    """What the middle move on offer would give up, and more if there was a House to be found."""
    best = it.best
    stakes = max(best.win - median(other.win for other in playable(it.estimates)), 0) + 0.02
    return stakes * (1 + _TO_FIND.get(type(best.move), 0) * it.chance(best.move) ** 2)


def _judge(it: Situation, move: Move) -> tuple[Grade, list[Reason], float | None]:
    best, loss = it.best.move, _loss(it, move)

    def better(*flaws: Reason) -> list[Reason]:
        gains = merit(it, best, move, flaws) if flaws else [reason("unexplained")]
        return [*flaws, reason("better", move=best), *gains]

    if isinstance(move, Claim | Sneak) and not it.chance(move):
        return "blunder", better(*known_wrong(it, move)), max(loss, BLUNDER)
    if it.winning and not it.sure.keeps_win(move):
        if _win_is_safe(it, move):
            return "inaccuracy", better(reason("win_waits")), INACCURACY
        return "blunder", better(reason("win_slips")), max(loss, BLUNDER)

    opening = isinstance(move, Lead) and not it.view.events
    counted = not (opening or it.decided or len(it.estimates) == 1)
    if opening or it.winning or (loss <= NOISE and _is_like_best(it, move)):
        return "best", merit(it, move), 0.0 if counted else None
    if isinstance(move, Claim | Sneak) and _is_wild(it, move):
        return "blunder", better(*gamble(it, move)), max(loss, BLUNDER)
    flaw = fault(it, move)
    loss = _discounted(it, move, flaw, loss)
    if it.chance(move) == 1 and not isinstance(best, Ask) and it.odds_read(best) < LONG_SHOT:
        flaw, loss = [], min(loss, CLOSE)  # a long shot proves nothing against a sure thing
    if loss >= INACCURACY:
        return _grade(loss), better(*flaw), loss - NOISE
    reasons = merit(it, move)
    if it.decided and isinstance(move, Ask) and it.chance(move) < it.chance(best):
        reasons = [reason("harmless"), reasons[0]]
    if loss >= CLOSE:
        stronger = [*flaw, reason("stronger", move=best)]
        reasons = stronger if flaw else [*reasons, reason("close", move=best)]
    return "good", reasons, max(loss - NOISE, 0) if counted else None


def _discounted(it: Situation, move: Move, flaw: list[Reason], loss: float) -> float:
    """The part of `master`'s estimate of a loss that play-outs bear out."""
    best = it.best.move
    loss = max(loss - _guesswork(it, move), min(loss, CLOSE))
    if not flaw or flaw[0].kind in _SUBTLE:
        loss = 0.0 if isinstance(move, Lead) and not flaw else loss / 3
    elif flaw[0].kind == "exposes" and it.chance(move) == 1:
        loss /= 2  # played out, a sure card makes up for that much
    if isinstance(move, Ask) and it.chance(best) < 1 and not it.ends_game(move):
        loss = min(loss, MISTAKE - NOISE)  # advice that may fail is too often wrong for more
    if not isinstance(best, Ask) and it.odds_read(best) > it.chance(best):
        # A risk that only that guess makes worth taking. Play bears out such a claim, but no more.
        loss = min(loss, MISTAKE - NOISE if isinstance(best, Claim) else CLOSE)
    return loss


def _grade(loss: float) -> Grade:
    return "blunder" if loss >= BLUNDER else "mistake" if loss >= MISTAKE else "inaccuracy"


def _is_wild(it: Situation, move: Claim | Sneak) -> bool:
    """Whether it all but throws away a House that was still in play, when it need not have."""
    lost = it.odds.together(dict.fromkeys(HOUSE_CARDS[move.house], it.rivals)) if it.rivals else 0
    needless = it.view.legal.ask or it.chance(it.best.move) > 0.5
    return bool(needless) and not it.decided and it.odds_read(move) < WILD and lost < 0.25


def mark_out_of_turn(it: Situation, move: Move) -> Mark:
    """A claim is judged against waiting, which has no move: so `best` may be None."""
    assert isinstance(move, Claim)
    chance, naming = it.chance(move), it.odds.split.get(move.house)
    sure = Claim(it.seat, move.house, naming.holders) if naming and naming.chance == 1 else None

    def marked(grade: Grade, reasons: list[Reason], loss: float) -> Mark:
        return _marked(it, move, grade, sure, reasons, None if it.decided and chance else loss)

    if chance == 1:
        return marked("best", [reason("need_not_wait")], 0.0)
    better = reason("better", move=sure) if sure else reason("wait")
    # Once the opponents have no cards, no ask will tell more, and somebody has to guess.
    share = fmean(map(it.ours, HOUSE_CARDS[move.house]))
    hope = share if it.rivals or not naming else naming.chance
    loss = 0.0 if it.decided else max(hope - chance, 0.0) * _swing(it, move.house)
    if not chance:
        return marked("blunder", [*known_wrong(it, move), better], max(loss, BLUNDER))
    if loss < INACCURACY:
        return marked("good", [reason("no_gain_in_waiting", chance=chance)], loss)
    return marked(_grade(loss), [*gamble(it, move), better], loss)


def _win_is_safe(it: Situation, move: Move) -> bool:
    """Where there is no Sneak Attack, Houses that one hand holds whole can wait."""
    return (
        not preset_of(it.view.rules).has_sneaks
        and isinstance(move, Ask)
        and not it.ends_game(move)
        and not any(HOUSE_MASK[house] & ~it.hand for house in it.winning)
    )


def _guesswork(it: Situation, move: Move) -> float:
    """The part of a loss that rests on `master`'s guess at why people asked. People differ."""
    weighed = [(it.best, 1), (it.estimate(move), -1)]
    return sum(
        max(sign * (one.success - it.chance(one.move)), 0)
        * _swing(it, house)
        * (1 if isinstance(one.move, Ask) else 1.5)
        for one, sign in weighed
        if one and (house := house_of(one.move)) and house not in it.view.houses
    )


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
