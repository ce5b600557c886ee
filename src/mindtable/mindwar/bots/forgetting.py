"""The ladder's levels between the frozen ones: a stronger player, with a person's lapses.

A lapse only takes knowledge or a choice away, so each move is a sensible one for what is left.
"""

import sys
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from msgspec.structs import replace

from mindtable.mindwar.bots.hunches import LEAST_NERVE
from mindtable.mindwar.bots.master import MasterBot
from mindtable.mindwar.bots.recall import Recall
from mindtable.mindwar.bots.regular import Position, RegularBot
from mindtable.mindwar.engine.cards import HOUSE_OF
from mindtable.mindwar.engine.moves import Ask
from mindtable.mindwar.engine.rules import preset_of
from mindtable.mindwar.engine.view import View
from mindtable.mindwar.inference.clues import Clues

if TYPE_CHECKING:
    from mindtable.mindwar.bots.networks.position import Choice

FRETTING = 0.02  # how much less sure it needs to be with each repeat, or it might ask for ever
WORTH_A_TRY = 0.2  # it overlooks a House only for an ask with this chance


class _Unsure(Position):
    def nerve(self, house: str) -> float:
        frets = FRETTING * min(max(self.view.repeats - 4, 0), 50)
        return max(super().nerve(house) - frets, LEAST_NERVE)


class _Forgetful(RegularBot):
    recall: Recall
    position = _Unsure

    def _clues(self, view: View) -> Clues:
        return self.recall.clues(view)


class CasualBot(_Forgetful):
    recall = Recall(own=26, other=8)


class KeenBot(_Forgetful):
    recall = Recall(own=45, other=16)


class Lapses(NamedTuple):
    recall: Recall
    overlooks: float = 0
    """How often it misses the House in which it should ask."""


class _Distracted(MasterBot):
    """In Mind War forgetting loses Houses fast, so these forget less, but cannot read an ask."""

    lapses: ClassVar[dict[str, Lapses]]
    """By preset."""

    def _clues(self, view: View) -> Clues:
        return self.lapses[view.rules.preset].recall.clues(view)

    def _choices(self, view: View, *, every: bool) -> list["Choice"]:
        from mindtable.mindwar.bots.networks.position import choices, trained_weights

        recall, overlooks = self.lapses[view.rules.preset]
        seen = replace(view, events=recall.of(view))
        weights, reading = trained_weights(view.rules.preset), not preset_of(view.rules).has_sneaks
        known = self._known(view, self._clues(view))
        found = choices(seen, known, weights, every, reading=reading)
        return overlooking(found) if not every and self._chance.random() < overlooks else found


def overlooking(choices: list["Choice"]) -> list["Choice"]:
    """Without the asks in the best one's House, if a fair ask is then the best."""

    def house(choice: "Choice") -> str | None:
        return HOUSE_OF[move.card] if isinstance(move := choice.moves[0], Ask) else None

    best = max(choices, key=lambda it: it.preference)
    rest = [it for it in choices if house(it) != house(best)]
    instead = max(rest, key=lambda it: it.preference, default=best)
    fair = house(best) and house(instead) and instead.success >= WORTH_A_TRY
    return rest if rest and fair else choices


class SharpBot(_Distracted):
    lapses: ClassVar = {
        "mind-war": Lapses(Recall(own=72, other=45), overlooks=0.6),
        "literature": Lapses(Recall(own=28, other=11)),
    }


class VeteranBot(_Distracted):
    lapses: ClassVar = {
        "mind-war": Lapses(Recall(own=sys.maxsize, other=85), overlooks=0.5),
        "literature": Lapses(Recall(own=45, other=19)),
    }
