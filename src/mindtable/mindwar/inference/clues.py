"""What the events of a game prove to everyone at the table, before any counting."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from mindtable.mindwar.engine.cards import ALL_CARDS, BIT, NUMBER, PLAYER_COUNTS
from mindtable.mindwar.engine.moves import Ask, AskEvent, Event
from mindtable.mindwar.engine.view import View

if TYPE_CHECKING:
    from mindtable.mindwar.compiling import Ints

_SEATS = max(PLAYER_COUNTS)


def learn_from_ask(
    row: "list[int] | Ints", at: int, moved: int, seat: int, target: int, card: int, hit: bool
) -> None:
    """What an ask proves. From `at`, the row has `Clues.may` for eight seats, then `Clues.shown`.

    The compiled rules run this same function on their own rows, so Numba must accept it.
    """
    asker, asked, bit, house = at + seat, at + target, 1 << card, 63 << card // 6 * 6
    others = ALL_CARDS ^ bit
    row[asker] &= others
    # A card won in the open already explains the ask.
    if not row[asker] & moved & house:
        row[asker + _SEATS] |= house
    row[asked] &= others
    if not hit:
        return
    if not moved & bit:
        # This may be the very card that the target's own asks rested on.
        row[asked + _SEATS] &= ~house
    for anyone in range(at, at + _SEATS):
        row[anyone] &= others
    row[asker] |= bit


class Clues:
    """All that some events say of the hands as they are now. Sets of cards are bit masks.

    The events may start anywhere in a game, as long as they run to the present. Declarations add
    nothing: the cards laid down leave play, and the view has the new hand sizes.
    """

    def __init__(self, players: int, events: Iterable[Event] = ()) -> None:
        self.players = players
        self.row = [ALL_CARDS] * players + [0] * (2 * _SEATS - players)
        self.moved = 0
        """The cards that have changed hands, so that everyone knows where they are."""
        self.named = [0] * players
        """For each seat, the cards that it asked or was asked for."""
        self.hear(events)

    @property
    def may(self) -> list[int]:
        """For each seat, the cards that it may hold."""
        return self.row[: self.players]

    @property
    def shown(self) -> list[int]:
        """For each seat, the whole Houses of which it must hold a card that has not moved."""
        return self.row[_SEATS : _SEATS + self.players]

    def hear(self, events: Iterable[Event]) -> None:
        for event in events:
            if isinstance(event, AskEvent):
                seat, target, card = event.seat, event.target, NUMBER[event.card]
                learn_from_ask(self.row, 0, self.moved, seat, target, card, event.hit)
                self.named[seat] |= (bit := 1 << card)
                self.named[target] |= bit
                if event.hit:
                    self.moved |= bit

    def after(self, events: Iterable[Event]) -> "Clues":
        """A copy that has heard these events too."""
        later = Clues(self.players)
        later.row, later.moved, later.named = self.row.copy(), self.moved, self.named.copy()
        later.hear(events)
        return later

    def is_repeat(self, ask: Ask) -> bool:
        return bool((self.moved | self.named[ask.target]) & BIT[ask.card])


class Memory:
    """The clues of any view. Only new events are read when a view carries on from the last."""

    def __init__(self) -> None:
        self._events: tuple[Event, ...] = ()
        self._clues = Clues(0)

    def recall(self, view: View) -> Clues:
        heard = len(self._events)
        if view.players != self._clues.players or view.events[:heard] != self._events:
            self._clues, heard = Clues(view.players), 0
        self._clues.hear(view.events[heard:])
        self._events = view.events
        return self._clues
