"""What the events of a game prove to everyone at the table, before any counting."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from mindtable.mindwar.engine.cards import ALL_CARDS, BIT, NUMBER
from mindtable.mindwar.engine.moves import Ask, AskEvent, Event
from mindtable.mindwar.engine.view import View

if TYPE_CHECKING:
    from mindtable.mindwar.compiling import Ints

    Masks = list[int] | Ints


def learn_from_ask(
    may: "Masks", shown: "Masks", moved: int, seat: int, target: int, card: int, hit: bool
) -> None:
    """What an ask proves. The compiled rules run this same function, so Numba must accept it."""
    bit, house = 1 << card, 63 << card // 6 * 6
    others = ALL_CARDS ^ bit
    may[seat] &= others
    # A card won in the open already explains the ask.
    if not may[seat] & moved & house:
        shown[seat] |= house
    if not hit:
        may[target] &= others
        return
    if not moved & bit:
        # This may be the very card that the target's own asks rested on.
        shown[target] &= ~house
    for anyone in range(len(may)):
        may[anyone] &= others
    may[seat] |= bit


class Clues:
    """All that some events say of the hands as they are now. Sets of cards are bit masks.

    The events may start anywhere in a game, as long as they run to the present. Declarations add
    nothing: the cards laid down leave play, and the view has the new hand sizes.
    """

    def __init__(self, players: int, events: Iterable[Event] = ()) -> None:
        self.may = [ALL_CARDS] * players
        """For each seat, the cards that it may hold."""
        self.moved = 0
        """The cards that have changed hands, so that everyone knows where they are."""
        self.shown = [0] * players
        """For each seat, the whole Houses of which it must hold a card that has not moved."""
        self.named = [0] * players
        """For each seat, the cards that it asked or was asked for."""
        self.hear(events)

    def hear(self, events: Iterable[Event]) -> None:
        for event in events:
            if isinstance(event, AskEvent):
                seat, target, card = event.seat, event.target, NUMBER[event.card]
                learn_from_ask(self.may, self.shown, self.moved, seat, target, card, event.hit)
                self.named[seat] |= (bit := 1 << card)
                self.named[target] |= bit
                if event.hit:
                    self.moved |= bit

    def after(self, events: Iterable[Event]) -> "Clues":
        """A copy that has heard these events too."""
        later = Clues(0)
        later.may, later.shown, later.named = self.may.copy(), self.shown.copy(), self.named.copy()
        later.moved = self.moved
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
        if view.players != len(self._clues.may) or view.events[:heard] != self._events:
            self._clues, heard = Clues(view.players), 0
        self._clues.hear(view.events[heard:])
        self._events = view.events
        return self._clues
