"""Where one seat last saw each card: for the notes, the encoding and the bots' imagined deals."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Literal

import msgspec

from mindtable.mindgame.engine.facts import Moved, Seen, Witnesses
from mindtable.mindgame.engine.view import View
from mindtable.mindgame.inference.following import CHI, STACK, Follower, beside, place

Pile = Literal["hand", "memory"]

PILES: tuple[Pile, Pile] = ("hand", "memory")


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
    likely_place: int
    """The other one, once the whole of this has been seen without it."""
    doubted: bool = False


class Sightings(Follower):
    """The cards seen in each rival's Hand and Memory, and not since seen to leave."""

    def recall(self, view: View) -> "Sightings":
        self.update(view)
        return self

    def cards(self, seat: int, pile: Pile) -> list[str]:
        """A name for each copy."""
        return [sighting.card for sighting in self._piles[place(seat, pile)]]

    def notes(self, view: View) -> list[list[Note]]:
        """By seat, the latest sighting of each kind of card. The view's own seat has none."""
        self.update(view)
        own = {*view.hand, *view.memory}

        def has_moved_on(it: _Sighting) -> bool:
            seen_since = it.card in own or self._last_seen[it.card] > it.number
            return seen_since and self._cards.by_id[it.card].copies == 1

        def note(it: _Sighting) -> Note:
            return Note(it.card, PILES[1 - it.likely_place % 2], it.round, it.doubted)

        pages = []
        for seat in range(view.players):
            seen = sorted(self._near(place(seat, "hand")), key=lambda it: it.number)
            pages.append(
                [*map(note, {it.card: it for it in seen if not has_moved_on(it)}.values())]
            )
        return pages

    def _begin(self, view: View) -> None:
        self._cards, self._numbers = view.rules.cards, count()
        self._last_seen: dict[str, int] = {}
        self._piles: defaultdict[int, list[_Sighting]] = defaultdict(list)
        rivals = [seat for seat in range(view.players) if seat != view.seat]
        self._theirs = {place(seat, pile) for seat in rivals for pile in PILES}

    def _near(self, where: int) -> list[_Sighting]:
        """A card may have moved unseen between Hand and Memory."""
        return self._piles[where] + self._piles[beside(where)]

    def _moved(self, origin: int, to: int, fact: Moved) -> None:
        if fact.cards is not None:
            self._remove(origin, fact.cards)
            self._add(to, fact.cards)
        elif origin in self._theirs and fact.owner != fact.receiver:
            kind = "chi" if to == CHI else fact.only
            for sighting in self._near(origin):
                sighting.doubted |= kind in (None, self._cards.by_id[sighting.card].kind)

    def _seen(self, where: int, cards: Sequence[str], fact: Seen) -> None:
        if fact.whole and where != STACK:
            self._look_elsewhere(where, self._cards.by_id.keys() - cards)
        self._remove(where, cards)
        self._add(where, cards)

    def _searched(self, seat: int, cards: Sequence[str], fact: Seen) -> None:
        # A Revelation shows the Hand and then the Memory, after which only what it showed is left.
        if not fact.cause and fact.zone == "memory":
            for where in (place(seat, "hand"), place(seat, "memory")):
                self._piles[where].clear()
            split = len(cards) - fact.count
            self._add(place(seat, "memory"), cards[split:])
            self._add(place(seat, "hand"), cards[:split])

    def _lacked(self, places: Sequence[int], cards: Sequence[str]) -> None:
        if len(places) == 1:
            self._look_elsewhere(places[0], cards)
            return
        for where in places:
            self._piles[where] = [it for it in self._piles[where] if it.card not in cards]

    def _look_elsewhere(self, where: int, absent: Collection[str]) -> None:
        for sighting in self._near(where):
            if sighting.card in absent:
                sighting.likely_place = beside(where)

    def _add(self, where: int, cards: Sequence[str]) -> None:
        for card in cards:
            number = self._last_seen[card] = next(self._numbers)
            if where in self._theirs:
                self._piles[where].append(_Sighting(card, number, self._round, where))

    def _remove(self, where: int, cards: Sequence[str]) -> None:
        for card in cards if where in self._theirs else ():
            if alike := [it for it in self._near(where) if it.card == card]:
                for there in (where, beside(where)):
                    self._piles[there] = [it for it in self._piles[there] if it is not alike[0]]
                # The copy that left may be one that was thought sure.
                next((it for it in alike if not it.doubted), alike[0]).doubted = True


def witnesses(view: View) -> dict[str, frozenset[int]]:
    """For each card that this view has seen, the seats that it knows to have seen it."""
    shown: defaultdict[Witnesses, list[str]] = defaultdict(list)
    if view.seat is not None:
        shown[view.seat,] += view.dealt
    for event in view.events:
        for fact in event.facts:
            if (type(fact) is Moved or type(fact) is Seen) and fact.cards:
                shown[fact.witnesses] += fact.cards
    seen: dict[str, frozenset[int]] = {}
    for seats, cards in shown.items():
        party = frozenset(range(view.players) if seats is None else seats)
        for card in set(cards):
            seen[card] = seen[card] | party if card in seen else party
    return seen
