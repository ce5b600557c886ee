"""How long people need to take in each move, from what the whole table has seen."""

from collections import deque

from mindtable.core.parts import QUIET, Audience
from mindtable.mindwar.engine.cards import HOUSE_OF
from mindtable.mindwar.engine.moves import AskEvent, Event, Lead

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
        self._holder: dict[str, int] = {}
        self._lacks: set[tuple[int, str]] = set()
        self._holds: set[tuple[int, str]] = set()
        self._recent: deque[AskEvent] = deque(maxlen=4)

    def __call__(self, event: Event, audience: Audience) -> float:
        if not isinstance(event, AskEvent):
            self._recent.clear()
            return OWN_HOUSE if isinstance(event, Lead) else DECLARATION
        beats = self._weigh(event, audience)
        self._learn(event)
        return beats

    def _weigh(self, ask: AskEvent, audience: Audience) -> float:
        house = HOUSE_OF[ask.card]
        own = ask.seat in audience.people or ask.target in audience.people
        if not audience.has_log:
            return OWN_CARD if own else QUIET if ask in self._recent else BY_HEART
        if ask.hit and self._recent and _source(self._recent[-1]) == _source(ask):
            return 2 * ONE_MORE if own else ONE_MORE
        if own:
            return OWN_CARD
        if self._is_old_news(ask):
            return QUIET
        if ask.hit and ask.card in self._holder:
            return FORESEEN
        return OWN_HOUSE if any((seat, house) in self._holds for seat in audience.people) else NEWS

    def _is_old_news(self, ask: AskEvent) -> bool:
        seats = ask.seat, ask.target
        placed = ask.card in self._holder or all((it, ask.card) in self._lacks for it in seats)
        return not ask.hit and placed and (ask.seat, HOUSE_OF[ask.card]) in self._holds

    def _learn(self, ask: AskEvent) -> None:
        house = HOUSE_OF[ask.card]
        self._recent.append(ask)
        self._holds.add((ask.seat, house))
        self._lacks |= {(ask.seat, ask.card), (ask.target, ask.card)}
        if ask.hit:
            self._holder[ask.card] = ask.seat
            self._holds.discard((ask.target, house))


def _source(ask: AskEvent) -> tuple[int, int, str]:
    return ask.seat, ask.target, HOUSE_OF[ask.card]
