"""A memory that reaches only so far back."""

from typing import NamedTuple

from mindtable.mindwar.engine.cards import HOUSE_OF
from mindtable.mindwar.engine.moves import AskEvent, Event
from mindtable.mindwar.engine.view import View
from mindtable.mindwar.inference.clues import Clues


class Recall(NamedTuple):
    """How many moves back a bot remembers an ask."""

    own: int
    """In a House that it holds."""
    other: int

    def of(self, view: View) -> tuple[Event, ...]:
        """For each House the asks run unbroken to the present, so none is out of date."""
        oldest = [it for it in view.events[: -self.own] if not isinstance(it, AskEvent)]
        return (*oldest, *self._recent(view))

    def clues(self, view: View) -> Clues:
        return Clues(view.players, self._recent(view))

    def _recent(self, view: View) -> list[Event]:
        held, events = {HOUSE_OF[card] for card in view.hand}, view.events
        older = events[-self.own : -self.other]
        kept = [it for it in older if not isinstance(it, AskEvent) or HOUSE_OF[it.card] in held]
        return [*kept, *events[-self.other :]]
