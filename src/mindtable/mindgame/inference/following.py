"""Following cards from place to place, by the facts that one seat was told."""

from collections.abc import Sequence

from mindtable.mindgame.cardsets.cards import PLAYER_COUNTS
from mindtable.mindgame.cardsets.checks import DEALT_CHI, DEALT_INSPIRATION
from mindtable.mindgame.engine.events import Event
from mindtable.mindgame.engine.facts import Fact, Lacked, Moved, Named, Seen, Turn
from mindtable.mindgame.engine.view import View

STACK = 0
CHI = -1
"""The Chi Stack."""
OPEN = -2
"""Where all can see it: a Being that stands, or an Attack in play."""


def place(seat: int, zone: str) -> int:
    """The index of a Hand or a Memory; the Inspiration Stack is `STACK`."""
    return 2 * seat + (1 if zone == "hand" else 2)


_SHARED = {"inspiration": STACK, "stack": STACK, "chi": CHI, "being": OPEN, "play": OPEN}
_PLACES = {
    zone: {it: _SHARED.get(zone, place(it or 0, zone)) for it in (None, *range(PLAYER_COUNTS[-1]))}
    for zone in (*_SHARED, "hand", "memory", "mind")
}


def place_of(owner: int | None, zone: str) -> int:
    """Of any pile."""
    return _PLACES[zone][owner]


def seat_at(where: int) -> int:
    """Whose Hand or Memory a place is; -1 for the Inspiration Stack."""
    return (where - 1) // 2


def beside(where: int) -> int:
    """A Hand's Memory, or a Memory's Hand."""
    return where + 1 if where % 2 else where - 1


class Follower:
    """Reads facts, and tells a subclass what befell which place.

    Any view will do, but only new events are read when one carries on from the last.
    """

    _view: View | None = None
    sizes: list[int]
    """By place, with `OPEN` and `CHI` last. A hook finds them as they were before its fact."""
    _round = 0

    def update(self, view: View) -> None:
        earlier, self._view = self._view, view
        if earlier and _follows(view, earlier):
            heard = len(earlier.events)
        else:
            heard, self._round, players = 0, 0, view.players
            chi, inspiration = map(len, view.rules.cards.stacks())
            minds = [DEALT_CHI + DEALT_INSPIRATION, 0] * players
            self.sizes = [inspiration - DEALT_INSPIRATION * players, *minds]
            self.sizes += 0, chi - DEALT_CHI * players
            self._begin(view)
        self._hear_events(view.events[heard:])

    def _hear_events(self, events: Sequence[Event]) -> None:
        self._hear([fact for event in events for fact in event.facts])

    def _hear(self, facts: Sequence[Fact]) -> None:
        sizes, moved = self.sizes, self._moved
        for at, fact in enumerate(facts):
            if type(fact) is Moved:
                if fact.cause and (fact.together or _goes_along(facts, at + 1)):
                    self._move_together(facts, at)
                    continue
                origin, count = _PLACES[fact.zone][fact.owner], fact.count
                to = CHI if fact.chi == count else _PLACES[fact.to][fact.receiver]
                if count and origin != to:
                    moved(origin, to, fact)
                    sizes[origin] -= count
                    sizes[to] += count
                    if to == STACK:
                        sizes[to] -= fact.chi
                        sizes[CHI] += fact.chi
            elif type(fact) is Turn:
                self._round = fact.round
            elif type(fact) is Seen:
                if fact.cards is not None and (where := place_of(fact.owner, fact.zone)) >= 0:
                    self._seen(where, fact.cards, fact)
                    if at and (other := _other_half(facts[at - 1], fact)) is not None:
                        self._searched(seat_at(where), other + fact.cards, fact)
            elif type(fact) is Lacked:
                zones = ("hand", "memory") if fact.zone == "mind" else (fact.zone,)
                self._lacked([place(fact.owner, zone) for zone in zones], fact.cards)
            elif type(fact) is Named:
                self._named(fact)

    def _move_together(self, facts: Sequence[Fact], at: int) -> None:
        """At the last of them, each lot is put aside in a new place before any arrives."""
        if _goes_along(facts, at + 1):
            return
        start = next((it for it in range(at, 0, -1) if not _goes_along(facts, it)), 0)
        group = [it for it in facts[start : at + 1] if isinstance(it, Moved)]
        sizes, first = self.sizes, len(self.sizes) + OPEN
        sizes[first:first] = [0] * len(group)
        self._make_room(first + len(group))
        lots = [*enumerate(group, first)]
        lifts = [(place_of(it.owner, it.zone), aside, it) for aside, it in lots]
        lays = [(aside, place_of(it.receiver, it.to), it) for aside, it in lots]
        for origin, to, fact in lifts + lays:
            if fact.count:
                self._moved(origin, to, fact)
                sizes[origin] -= fact.count
                sizes[to] += fact.count
        del sizes[first:OPEN]
        self._make_room(first)

    def _begin(self, view: View) -> None:
        raise NotImplementedError

    def _moved(self, origin: int, to: int, fact: Moved) -> None:
        """If `to` is `STACK`, `fact.chi` of the cards went to the Chi Stack instead."""
        raise NotImplementedError

    def _seen(self, where: int, cards: Sequence[str], fact: Seen) -> None:
        raise NotImplementedError

    def _lacked(self, places: Sequence[int], cards: Sequence[str]) -> None:
        """The places are one seat's."""
        raise NotImplementedError

    def _searched(self, seat: int, cards: Sequence[str], fact: Seen) -> None:
        """With this sight, all of a seat's Hand and Memory have been seen at once."""

    def _named(self, fact: Named) -> None:
        pass

    def _make_room(self, places: int) -> None:
        """There are now so many places, without `OPEN` and `CHI`."""


def _follows(view: View, earlier: View) -> bool:
    """Whether `view` is the same seat's, later in the same game, for all that it can tell."""
    return (
        (view.seat, view.players, view.dealt) == (earlier.seat, earlier.players, earlier.dealt)
        and (view.rules is earlier.rules or view.rules == earlier.rules)
        and view.events[: len(earlier.events)] == earlier.events
    )


def _goes_along(facts: Sequence[Fact], at: int) -> bool:
    return at < len(facts) and getattr(facts[at], "together", False)


def _other_half(last: Fact, fact: Seen) -> tuple[str, ...] | None:
    """The cards of the fact before, if the two show all of one seat's Hand and Memory."""
    if type(last) is not Seen or not (last.whole and fact.whole) or last.zone == fact.zone:
        return None
    return last.cards if fact.owner is not None and last.owner == fact.owner else None
