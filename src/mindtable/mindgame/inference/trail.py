"""Who may have each Affinity, by what one seat has seen. It never rules out the truth."""

from collections.abc import Iterable, Sequence

from mindtable.mindgame.engine.events import Event
from mindtable.mindgame.engine.facts import Moved, Seen, Turn
from mindtable.mindgame.engine.view import View
from mindtable.mindgame.inference.following import Follower, seat_at

STACK = -1


class Trail(Follower):
    """Hand and Memory are one place, as they are to a name. Each Affinity must have one copy."""

    def __init__(self, view: View, *, by_turn: bool = True) -> None:
        self._by_turn = by_turn
        self.update(view)
        for card, places in self.places.items():
            mine = card in view.hand or card in view.memory
            self.places[card] = {view.seat or 0} if mine else places - {view.seat}

    def _begin(self, view: View) -> None:
        anywhere = {STACK, *range(view.players)}
        self.places = {card: anywhere.copy() for card in view.rules.cards.affinity_ids}
        self.seen: dict[str, int] = {}
        """The number of the move that last placed each."""
        self.telling: set[int] = set()
        """The moves that showed an Affinity, or may have taken one from where it was seen."""
        self.steps: dict[str, list[tuple[int, int, bool]]] = {card: [] for card in self.places}
        """From its last sighting on: a move, a place, and whether it put the card there or not."""

    def _hear_events(self, events: Sequence[Event]) -> None:
        self._number = 1  # a turn goes by the number of its first move
        for following, event in enumerate(events, 2):
            self._hear(event.facts)
            begins = any(isinstance(it, Turn) and it.how == "begins" for it in event.facts)
            if begins or not self._by_turn:
                self._number = following

    def _moved(self, origin: int, to: int, fact: Moved) -> None:
        source, goal = seat_at(origin), seat_at(to)
        if min(origin, to) < 0 or source == goal:
            return
        if fact.cards is not None:
            self._has(goal, fact.cards if fact.cause else ())
        elif fact.only in (None, "affinity"):
            for card, places in self.places.items():
                if source in places and goal not in places:
                    places.add(goal)
                    self.steps[card].append((self._number, goal, True))
            self.telling.update([self._number] * (source != STACK))

    def _make_room(self, places: int) -> None:
        for seats in self.places.values():
            seats.intersection_update(range(STACK, seat_at(places)))

    def _seen(self, where: int, cards: Sequence[str], fact: Seen) -> None:
        self._has(seat_at(where), cards)

    def _searched(self, seat: int, cards: Sequence[str], fact: Seen) -> None:
        self._lacks(seat, self.places.keys() - cards)

    def _lacked(self, places: Sequence[int], cards: Sequence[str]) -> None:
        self._lacks(seat_at(places[0]), cards if len(places) > 1 else ())

    def _has(self, place: int, cards: Iterable[str]) -> None:
        for card in self.places.keys() & cards:
            self.places[card], self.seen[card] = {place}, self._number
            self.steps[card] = [(self._number, place, True)]
            self.telling.add(self._number)

    def _lacks(self, seat: int, cards: Iterable[str]) -> None:
        for card in self.places.keys() & cards:
            if seat in self.places[card]:
                self.places[card].remove(seat)
                self.steps[card].append((self._number, seat, False))
            self.telling.add(self._number)
