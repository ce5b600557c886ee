"""Where one seat last saw the cards of Mind Game."""

from collections import Counter
from collections.abc import Iterable

from mindtable.mindgame.engine.events import (
    AttackEvent,
    Event,
    Outcome,
    PickEvent,
    PickupEvent,
    PlaceEvent,
    RevealEvent,
)
from mindtable.mindgame.engine.view import View


class Sightings:
    """For each seat, the cards seen in its Hand or Memory, and not since seen to leave.

    Only new events are read when a view carries on from the last.
    """

    def __init__(self) -> None:
        self._events: tuple[Event, ...] = ()
        self._cards: list[Counter[str]] = []

    def recall(self, view: View) -> list[Counter[str]]:
        heard = len(self._events)
        if len(self._cards) != view.players or view.events[:heard] != self._events:
            self._cards, heard = [Counter() for _ in range(view.players)], 0
        for event in view.events[heard:]:
            self._hear(event)
        self._events = view.events
        return self._cards

    def _hear(self, event: Event) -> None:
        cards = self._cards
        if isinstance(event, RevealEvent):
            cards[event.seat] = Counter(event.hand + event.memory)
        elif isinstance(event, PickupEvent) and event.source == "being":
            cards[event.seat].update(event.cards)
        elif isinstance(event, PlaceEvent | AttackEvent):
            self._see(event.seat, filter(None, (event.card, event.discount)))
            placed = (event.card,) if isinstance(event, PlaceEvent) else ()
            cards[event.seat] -= Counter(event.pay + placed)
        if isinstance(event, AttackEvent | PickEvent):
            for outcome in event.outcomes:
                self._follow(outcome, event.seat, event.target)

    def _follow(self, outcome: Outcome, attacker: int, target: int) -> None:
        if outcome.do in ("see", "shuffle", "reverse"):
            self._see(outcome.owner, outcome.cards or ())
        elif outcome.do in ("take", "give", "sink", "bury"):
            moved = Counter(outcome.cards)
            if outcome.zone != "being":
                self._cards[outcome.owner] -= moved
            if outcome.do != "bury":
                self._cards[attacker if outcome.do == "take" else target] += moved

    def _see(self, seat: int, cards: Iterable[str]) -> None:
        self._cards[seat] |= Counter(cards)
