"""How good one move was, for all that its player could know."""

from collections.abc import Sequence

from msgspec import UNSET
from msgspec.structs import replace

from mindtable.core.coaching import Grade, Mark, Verdict, capital
from mindtable.mindgame.coach.adviser import Adviser
from mindtable.mindgame.coach.faults import faults, shortcoming
from mindtable.mindgame.coach.merits import merit
from mindtable.mindgame.coach.words import deed, sentence
from mindtable.mindgame.engine.legal import open_stacks
from mindtable.mindgame.engine.moves import Attack, Draw, Move, Pick, Place
from mindtable.mindgame.engine.view import View

# The least winning chance that each verdict stands for.
_LOSSES: dict[Grade, float] = {"blunder": 0.25, "mistake": 0.08, "inaccuracy": 0.03, "good": 0.0}
_SLIGHT = 0.005  # what any move but the best counts for


def mark(adviser: Adviser, view: View, move: Move, names: Sequence[str]) -> Mark:
    advice, move = adviser.advise(view), _as_sent(view, move)
    judge, best = advice.judge, _as_sent(view, advice.best)

    def marked(grade: Grade, advised: Move, why: str, loss: float) -> Mark:
        number = view.moves + 1
        verdict = Verdict(number=number, seat=move.seat, verdict=grade, best=advised, why=why)
        return Mark(verdict, loss if _has_choice(view) else None)

    if move == best:
        return marked("best", move, sentence(capital(merit(judge, move, names))), 0.0)
    better = sentence(f"{deed(view, best, names)}: {merit(judge, best, names)}")
    fault = next(faults(view, move, best, names), None)
    if fault and not fault.mended:
        return marked(fault.grade, best, f"{fault.why} Better to {better}", _LOSSES[fault.grade])

    alike = (
        isinstance(move, Place | Attack)
        and isinstance(best, Place | Attack)
        and (replace(move, pay=best.pay, discount=best.discount) == best)
    )
    loss = 0.0 if alike or isinstance(move, Draw) else adviser.shortfall(advice, move)
    grade = next(grade for grade, least in _LOSSES.items() if loss >= least)
    if fault and fault.mended and grade == "good":
        return marked(
            fault.grade, fault.mended, fault.why, max(loss, _LOSSES[fault.grade], _SLIGHT)
        )
    praise = sentence(capital(merit(judge, move, names)))
    if alike:
        return marked("best", move, praise, 0.0)
    if grade == "good":
        differs = loss > 0.01 and merit(judge, move, names) != merit(judge, best, names)
        aside = f" A little stronger is to {better}" if differs else ""
        return marked(grade, best, praise + aside, max(loss, _SLIGHT))
    flaw = fault.why if fault else shortcoming(judge, move, best, names)
    return marked(grade, best, f"{flaw} Better to {better}", loss)


def _as_sent(view: View, move: Move) -> Move:
    """Without its chance outcomes, which are hindsight, and with its cards in one order."""
    in_order = view.rules.cards.in_order
    if isinstance(move, Pick):
        return Pick(move.seat, in_order(move.cards))
    if isinstance(move, Attack):
        ordered = view.rules.cards.attacks[move.card].effect[0].until_miss
        pick = move.pick if ordered else in_order(move.pick)
        return replace(move, pay=in_order(move.pay), pick=pick, chance=UNSET)
    return replace(move, pay=in_order(move.pay)) if isinstance(move, Place) else move


def _has_choice(view: View) -> bool:
    legal = view.legal
    if legal.pick:
        all_alike = len(set(legal.pick.cards)) <= 1 or legal.pick.least == len(legal.pick.cards)
        return legal.pick.least < legal.pick.most or not all_alike
    if view.phase == "pickup":
        return [option.source for option in legal.pickup] != ["inspiration"]
    return view.phase != "draw" or len(open_stacks(view)) > 1
