"""How good one move was, for all that its player could know."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from msgspec import UNSET
from msgspec.structs import replace

from mindtable.core.coaching import Grade, Judge, Mark, Verdict, filled
from mindtable.core.reasons import Reason, reason
from mindtable.mindgame.coach.adviser import Adviser
from mindtable.mindgame.coach.faults import faults, shortcomings
from mindtable.mindgame.coach.merits import merit
from mindtable.mindgame.coach.sentences import tell
from mindtable.mindgame.coach.words import choice_in
from mindtable.mindgame.engine.legal import open_stacks
from mindtable.mindgame.engine.moves import Attack, Draw, Move, Pick, Place, Reveal
from mindtable.mindgame.engine.view import View

# The least winning chance that each verdict stands for.
_LOSSES: dict[Grade, float] = {"blunder": 0.25, "mistake": 0.08, "inaccuracy": 0.03, "good": 0.0}
_SLIGHT = 0.005  # what any move but the best counts for
_CLOSE = 0.01


class _Ruling(NamedTuple):
    grade: Grade
    advised: Move
    reasons: list[Reason]
    loss: float


def judge() -> Judge:
    adviser = Adviser()
    return lambda view, move, names: filled(
        mark(adviser, view, move, names), _as_sent(view, move), None, None, view.moves // 2
    )


def mark(adviser: Adviser, view: View, move: Move, names: Sequence[str]) -> Mark:
    grade, advised, reasons, loss = _rule(adviser, view, _as_sent(view, move))
    why = tell(reasons or [reason("little_hangs")], view, names)
    verdict = Verdict(number=view.moves + 1, seat=move.seat, verdict=grade, best=advised, why=why)
    return Mark(verdict, loss if _has_choice(view) else None)


def _rule(adviser: Adviser, view: View, move: Move) -> _Ruling:
    advice = adviser.advise(view)
    judge, best = advice.judge, _as_sent(view, advice.best)
    if move == best:
        return _Ruling("best", move, merit(judge, move), 0.0)
    alike = (
        isinstance(move, Place | Attack)
        and isinstance(best, Place | Attack)
        and (replace(move, pay=best.pay, discount=best.discount) == best)
    )
    plain = alike or isinstance(move, Draw | Reveal) or isinstance(best, Reveal)
    loss = 0.0 if plain else adviser.shortfall(advice, move)
    fault = next(faults(view, move, best), None)
    if fault and fault.mended and loss < _LOSSES["inaccuracy"]:
        return _Ruling(fault.least, fault.mended, fault.why, max(_LOSSES[fault.least], _SLIGHT))
    if alike:
        return _Ruling("best", move, merit(judge, move), 0.0)

    if fault and (not fault.mended or fault.least != "good"):
        loss, flaw = max(loss, _LOSSES[fault.least]), fault.why
    else:
        flaw = [*islice(shortcomings(judge, move, best), 1)]
    gains = merit(judge, best, move)
    if any(it.kind == "leaves_leader" for it in flaw):
        gains = [it for it in gains if it.kind != "rival_close"]
    # Played out, these seldom cost what the search expects.
    if not flaw or flaw[0].kind == "left_open":
        loss = min(loss / 2, _LOSSES["mistake"] - _SLIGHT)
    grade = next(grade for grade, least in _LOSSES.items() if loss >= least)
    if grade == "good":
        aside = [reason("close", move=best)] if loss > _CLOSE else []
        return _Ruling(grade, best, merit(judge, move) + aside, max(loss, _SLIGHT))
    unexplained = [] if flaw or gains else [reason("unexplained")]
    return _Ruling(grade, best, [*flaw, reason("better", move=best), *gains, *unexplained], loss)


def _as_sent(view: View, move: Move) -> Move:
    """Without its chance outcomes, which are hindsight, and with its cards in one order."""
    in_order, move = view.rules.cards.in_order, replace(move, chance=UNSET)
    if (made := choice_in(view, move)) and not made[0].ordered:
        move = replace(move, **{"cards" if isinstance(move, Pick) else "pick": in_order(made[1])})
    return replace(move, pay=in_order(move.pay)) if isinstance(move, Place | Attack) else move


def _has_choice(view: View) -> bool:
    legal = view.legal
    if legal.pick and not legal.pick.seats:
        all_alike = len(set(legal.pick.cards)) <= 1 or legal.pick.least == len(legal.pick.cards)
        return legal.pick.least < legal.pick.most or not all_alike
    if view.phase == "pickup":
        return [option.source for option in legal.pickup] != ["inspiration"]
    return view.phase != "draw" or len(open_stacks(view)) > 1
