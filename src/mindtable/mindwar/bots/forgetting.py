"""The ladder's levels between the frozen ones: a stronger player, with a person's lapses.

A lapse only takes knowledge away, so each move is a sensible one for what the bot still knows.
"""

import sys
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from msgspec.structs import replace

from mindtable.mindwar.bots.master import MasterBot
from mindtable.mindwar.bots.regular import Position, RegularBot
from mindtable.mindwar.engine.cards import HOUSE_OF
from mindtable.mindwar.engine.moves import AskEvent, Event
from mindtable.mindwar.engine.rules import preset_of
from mindtable.mindwar.engine.view import View
from mindtable.mindwar.inference.clues import Clues
from mindtable.mindwar.inference.deduction import Deduction

if TYPE_CHECKING:
    from mindtable.mindwar.bots.networks.position import Choice

FRETTING = 0.02  # how much less sure it needs to be with each repeat, or it might ask for ever
LEAST_NERVE = 0.1


class Recall(NamedTuple):
    """How many moves back it remembers an ask."""

    own: int
    """In a House that it holds."""
    other: int

    def of(self, view: View) -> tuple[Event, ...]:
        """For each House the asks run unbroken to the present, so none is out of date."""
        held, now = {HOUSE_OF[card] for card in view.hand}, len(view.events)
        return tuple(
            event
            for number, event in enumerate(view.events)
            if not isinstance(event, AskEvent)
            or now - number <= (self.own if HOUSE_OF[event.card] in held else self.other)
        )


class _Unsure(Position):
    def nerve(self, house: str) -> float:
        frets = FRETTING * min(max(self.view.repeats - 4, 0), 50)
        return max(super().nerve(house) - frets, LEAST_NERVE)


WHOLE_GAME = Recall(own=sys.maxsize, other=sys.maxsize)


class _Forgetful(RegularBot):
    recall: Recall

    def _known(self, view: View) -> Deduction:
        return Deduction(view, Clues(view.players, self.recall.of(view)))

    def _position(self, view: View, seat: int) -> Position:
        return _Unsure(view, seat, Clues(view.players, self.recall.of(view)))


class CasualBot(_Forgetful):
    recall = Recall(own=26, other=8)


class KeenBot(_Forgetful):
    recall = Recall(own=45, other=16)


class _Distracted(MasterBot):
    """In Mind War forgetting loses Houses so fast that these also overlook, and forget less."""

    recalls: ClassVar[dict[str, Recall]]
    """By preset."""

    def _known(self, view: View) -> Deduction:
        return Deduction(view, Clues(view.players, self.recalls[view.rules.preset].of(view)))

    def _choices(self, view: View, *, every: bool) -> list["Choice"]:
        from mindtable.mindwar.bots.networks.position import choices, trained_weights

        weights = dict(trained_weights(view.rules.preset))
        if preset_of(view.rules).has_sneaks:  # it knows what an ask proves, not what it suggests
            weights |= {name: 0 * weights[name] for name in ("read.3", "read.3.bias")}
        seen = replace(view, events=self.recalls[view.rules.preset].of(view))
        return choices(seen, self._known(view), weights, every)


class SharpBot(_Distracted):
    recalls: ClassVar = {
        "mind-war": Recall(own=56, other=30),
        "literature": Recall(own=34, other=14),
    }


class VeteranBot(_Distracted):
    recalls: ClassVar = {"mind-war": WHOLE_GAME, "literature": Recall(own=55, other=25)}
