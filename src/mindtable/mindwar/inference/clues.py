"""What the events of a game prove to everyone at the table, before any counting."""

from collections.abc import Iterable

from mindtable.mindwar.engine.cards import ALL_CARDS, BIT, HOUSE_MASK, HOUSE_OF
from mindtable.mindwar.engine.moves import AskEvent, Event
from mindtable.mindwar.engine.view import View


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
                self._hear_ask(event)

    def after(self, events: Iterable[Event]) -> "Clues":
        """A copy that has heard these events too."""
        later = Clues(0)
        later.may, later.shown, later.named = self.may.copy(), self.shown.copy(), self.named.copy()
        later.moved = self.moved
        later.hear(events)
        return later

    def _hear_ask(self, ask: AskEvent) -> None:
        may, bit, house = self.may, BIT[ask.card], HOUSE_MASK[HOUSE_OF[ask.card]]
        self.named[ask.seat] |= bit
        self.named[ask.target] |= bit
        may[ask.seat] &= ~bit
        # A card won in the open already explains the ask.
        if not may[ask.seat] & self.moved & house:
            self.shown[ask.seat] |= house
        if not ask.hit:
            may[ask.target] &= ~bit
            return
        if not self.moved & bit:
            # This may be the very card that the target's own asks rested on.
            self.shown[ask.target] &= ~house
        for seat in range(len(may)):
            may[seat] &= ~bit
        may[ask.seat] |= bit
        self.moved |= bit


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
