"""Where one seat last saw each card: for the notes, the encoding and the bots' imagined deals."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from typing import Literal

import msgspec

from mindtable.mindgame.engine.events import (
    AttackEvent,
    Event,
    Outcome,
    PickEvent,
    PickupEvent,
    PlaceEvent,
    RevealEvent,
    StoreEvent,
    parties,
)
from mindtable.mindgame.engine.view import View
from mindtable.mindgame.inference.beliefs import follows

Pile = Literal["hand", "memory"]

PILES: tuple[Pile, Pile] = ("hand", "memory")
_OTHER: dict[Pile, Pile] = {"hand": "memory", "memory": "hand"}
_SET_UP_LAPS = 2


class Note(msgspec.Struct, frozen=True):
    """A kind of card that was last seen with a rival."""

    card: str
    pile: Pile
    round: int
    doubted: bool
    """Whether they have since lost a card unseen, which may have been this one."""


@dataclass(slots=True)
class _Sighting:
    card: str
    number: int
    round: int
    likely_pile: Pile
    """The other one, once the whole of this has been seen without it."""
    doubted: bool = False


class Sightings:
    """The cards seen in each Hand and Memory, and not since seen to leave.

    Any view will do, but only new events are read when one carries on from the last.
    """

    def __init__(self) -> None:
        self._view: View | None = None

    def recall(self, view: View) -> "Sightings":
        if self._view and follows(view, self._view):
            heard = len(self._view.events)
        else:
            heard, self._turn, self._mover = 0, -1, -1
            self._numbers = count()
            self._last_seen: dict[str, int] = {}
            self._piles: list[dict[Pile, list[_Sighting]]] = [
                {"hand": [], "memory": []} for _ in range(view.players)
            ]
        self._view, self._cards = view, view.rules.cards
        for event in view.events[heard:]:
            self._hear(event)
        return self

    def cards(self, seat: int, pile: Pile) -> list[str]:
        """A name for each copy."""
        return [sighting.card for sighting in self._piles[seat][pile]]

    def notes(self, view: View) -> list[list[Note]]:
        """By seat, the latest sighting of each kind of card. The view's own seat has none."""
        self.recall(view)
        own = {*view.hand, *view.memory}

        def has_moved_on(it: _Sighting) -> bool:
            seen_since = it.card in own or self._last_seen[it.card] > it.number
            return seen_since and self._cards.by_id[it.card].copies == 1

        pages = []
        for seat in range(view.players):
            seen = [] if seat == view.seat else sorted(self._of(seat), key=lambda it: it.number)
            latest = {it.card: it for it in seen if not has_moved_on(it)}.values()
            pages.append([Note(it.card, it.likely_pile, it.round, it.doubted) for it in latest])
        return pages

    def _of(self, seat: int) -> list[_Sighting]:
        return self._piles[seat]["hand"] + self._piles[seat]["memory"]

    def _hear(self, event: Event) -> None:
        seat = event.seat
        self._turn += seat != self._mover  # nobody has two turns running
        self._mover = seat
        if isinstance(event, RevealEvent):
            self._piles[seat] = {"hand": [], "memory": []}
            self._add(seat, "memory", event.memory)
            self._add(seat, "hand", event.hand)
        elif isinstance(event, PickupEvent) and event.source == "being":
            self._add(seat, "hand", event.cards or ())
        elif isinstance(event, PlaceEvent | AttackEvent):
            self._remove(seat, "hand", (event.card, *event.pay))
            self._see(seat, "hand", [event.discount] if event.discount else [])
        if isinstance(event, AttackEvent | PickEvent) and event.card:
            for outcome in event.outcomes:
                self._follow(outcome, event.card, *parties(event, outcome))
            if event.done and not self._cards.attacks[event.card].once:
                self._add(seat, "hand", [event.card])
        elif isinstance(event, PickupEvent | StoreEvent):
            for outcome in event.outcomes:
                self._follow(outcome, None, seat, outcome.owner)

    def _follow(self, outcome: Outcome, attack: str | None, attacker: int, target: int) -> None:
        do, owner, cards = outcome.do, outcome.owner, outcome.cards or ()
        pile: Pile = "hand" if outcome.zone == "hand" else "memory"
        if do == "see" and outcome.cards is not None:
            steps = self._cards.attacks[attack].effect if attack else ()
            if all(step.see == "all" for step in steps if step.zone == pile):
                for sighting in self._of(owner):
                    if sighting.likely_pile == pile and sighting.card not in cards:
                        sighting.likely_pile = _OTHER[pile]
            self._see(owner, pile, cards)
        if do == "miss":
            for sightings in self._piles[owner].values():
                sightings[:] = [it for it in sightings if it.card not in cards]
        if do not in ("take", "hit", "give", "sink", "bury"):
            return
        stays_theirs = do == "sink" or (do == "take" and owner == attacker)
        if outcome.cards is None and outcome.count and not stays_theirs and outcome.zone != "being":
            kind = "chi" if outcome.chi == outcome.count else outcome.only
            for sighting in self._of(owner):
                sighting.doubted |= kind in (None, self._cards.by_id[sighting.card].kind)
        if outcome.zone != "being":
            self._remove(owner, pile, cards)
        if do != "bury":
            receiver = attacker if do in ("take", "hit") else target
            self._add(receiver, "memory" if do == "sink" else "hand", cards)

    def _see(self, seat: int, pile: Pile, cards: Sequence[str]) -> None:
        self._remove(seat, pile, cards)
        self._add(seat, pile, cards)

    def _add(self, seat: int, pile: Pile, cards: Sequence[str]) -> None:
        this_round = max(0, self._turn // len(self._piles) + 1 - _SET_UP_LAPS)
        for card in cards:
            number = self._last_seen[card] = next(self._numbers)
            self._piles[seat][pile].append(_Sighting(card, number, this_round, pile))

    def _remove(self, seat: int, pile: Pile, cards: Sequence[str]) -> None:
        """A card that is not where it was last seen has moved between Hand and Memory."""
        for card in cards:
            self._last_seen[card] = next(self._numbers)
            for there in (pile, _OTHER[pile]):
                if card in (names := self.cards(seat, there)):
                    del self._piles[seat][there][names.index(card)]
                    break
