"""How long `master` lets a run of repeats go on. It never plays for `limit`."""

from typing import TYPE_CHECKING, NamedTuple

from mindtable.mindwar.engine.moves import Ask, Move
from mindtable.mindwar.engine.view import View, declares_freely
from mindtable.mindwar.inference.clues import Clues

if TYPE_CHECKING:
    from mindtable.mindwar.bots.networks.position import Choice


class Patience(NamedTuple):
    repeats: int
    """Those that it takes calmly."""
    fretting: float
    """How much more of its chance of winning it then pays for a way out, with each repeat."""

    def offer(self, repeats: int, to_standoff: int) -> float:
        """What it pays to end a run. A standoff that is near will end it for nothing."""
        price = self.fretting * max(repeats - self.repeats, 0)
        return min(price, BEFORE_STANDOFF) if 0 < to_standoff <= NEAR else price


# In Literature a miss is often the only way to tell a partner where the cards lie.
PATIENCE = {"mind-war": Patience(4, 0.03), "literature": Patience(8, 0.01)}
NEAR = 16  # the repeats to a standoff that it may sit through
BEFORE_STANDOFF = 0.12  # with more, any opponent who waits could outwait it
SURE_HITS = 24  # the further repeats during which it may still take cards that it has seen
A_HOUSE = 0.25  # about what it costs to throw one away
HOPELESS = 0.03  # `master` never weighs such a declaration, so its estimates of one mean little


def overdue(view: View) -> int:
    """By how many repeats the run has outlasted its patience."""
    return max(min(view.repeats, view.rules.limit) - PATIENCE[view.rules.preset].repeats, 0)


def is_restless(view: View) -> bool:
    return overdue(view) > 0 or _at_limit(view)


def paced(view: View, clues: Clues, ranked: list["Choice"]) -> list["Choice"]:
    """The same choices, but with one that ends the run first, if that is now worth its price."""
    if not is_restless(view):
        return ranked
    ranked = sorted(ranked, key=_is_hopeless)
    way = _way_out(view, clues, ranked)
    return [way, *(it for it in ranked if it.moves != way.moves)] if way else ranked


def _way_out(view: View, clues: Clues, ranked: list["Choice"]) -> "Choice | None":
    def ends_run(move: Move) -> bool:
        return not (isinstance(move, Ask) and clues.is_repeat(move))

    best, late = ranked[0], overdue(view)
    fresh = [
        it._replace(moves=moves) for it in ranked if (moves := tuple(filter(ends_run, it.moves)))
    ]
    if not fresh or all(map(ends_run, best.moves)):
        return None
    if sane := [it for it in fresh if not _is_hopeless(it)]:
        # Once the game is decided all are worth the same, and this is the judge's first.
        way = max(sane, key=lambda it: it.win)
        price = best.win - way.win
    else:
        way, price = max(fresh, key=lambda it: it.success), A_HOUSE
    taking = best.success == 1 and late <= SURE_HITS
    offer = PATIENCE[view.rules.preset].offer(
        min(view.repeats, view.rules.limit), _to_standoff(view)
    )
    return way if _at_limit(view) or (price < offer and not taking) else None


def _to_standoff(view: View) -> int:
    """Not above 0 if there is none to wait for."""
    return 0 if declares_freely(view) else view.rules.standoff - view.repeats


def _is_hopeless(choice: "Choice") -> bool:
    return not isinstance(choice.moves[0], Ask) and choice.success <= HOPELESS


def _at_limit(view: View) -> bool:
    """One repeat early, so that it does not set up the last for an opponent either."""
    return view.repeats + 2 >= view.rules.limit
