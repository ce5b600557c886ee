"""How long people need to take in each move, from what the whole table has seen."""

from collections import deque

from mindtable.core.parts import QUIET, Audience
from mindtable.mindwar.engine.cards import BIT, HOUSE_MASK, HOUSE_OF, PLAYER_COUNTS
from mindtable.mindwar.engine.moves import AskEvent, Event, Lead
from mindtable.mindwar.inference.clues import Clues

DECLARATION = 1.3
OWN_CARD = 1.0
"""An ask of a person, or by one."""
BY_HEART = 0.8
"""Any ask, where there is no log to look back at."""
OWN_HOUSE = 0.56
NEWS = 0.5
FORESEEN = 0.42
"""Taking a card from where everyone knew it to be."""
ONE_MORE = 0.24
"""The next of a House from the same hand, which only adds a word to the sentence on screen."""


class Listener:
    def __init__(self) -> None:
        self._clues = Clues(max(PLAYER_COUNTS))
        self._recent: deque[AskEvent] = deque(maxlen=4)

    def __call__(self, event: Event, audience: Audience) -> float:
        if not isinstance(event, AskEvent):
            self._recent.clear()
            return OWN_HOUSE if isinstance(event, Lead) else DECLARATION
        beats = self._weigh(event, audience)
        self._clues.hear([event])
        self._recent.append(event)
        return beats

    def _weigh(self, ask: AskEvent, audience: Audience) -> float:
        own = ask.seat in audience.people or ask.target in audience.people
        if not audience.has_log:
            return OWN_CARD if own else QUIET if ask in self._recent else BY_HEART
        if ask.hit and self._recent and _source(self._recent[-1]) == _source(ask):
            return 2 * ONE_MORE if own else ONE_MORE
        if own:
            return OWN_CARD
        clues, bit = self._clues, BIT[ask.card]
        moved, shown, may = clues.moved, clues.shown, clues.may

        def holds(seat: int) -> bool:
            return bool((shown[seat] | may[seat] & moved) & HOUSE_MASK[HOUSE_OF[ask.card]])

        if not (may[ask.seat] | may[ask.target]) & bit and holds(ask.seat):
            return QUIET
        if ask.hit and moved & bit:
            return FORESEEN
        return OWN_HOUSE if any(map(holds, audience.people)) else NEWS


def _source(ask: AskEvent) -> tuple[int, int, str]:
    return ask.seat, ask.target, HOUSE_OF[ask.card]
