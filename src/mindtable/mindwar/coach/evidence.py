"""The moves that each clue comes from, so that a reason can cite them."""

from mindtable.mindwar.engine.cards import BIT, HOUSE_MASK, HOUSE_OF
from mindtable.mindwar.engine.moves import AskEvent, Lead
from mindtable.mindwar.engine.view import View
from mindtable.mindwar.inference.clues import Clues


class Evidence:
    """What the whole table has heard. Every value is a move's number."""

    def __init__(self, view: View) -> None:
        self.clues = Clues(view.players)
        self.taken: dict[str, int] = {}
        """For each card that has changed hands, the last time that it did."""
        self.lacked: dict[tuple[int, str], int] = {}
        """For a seat and a card, the first time that it asked for it, or was asked in vain."""
        self.showed: dict[tuple[int, str], int] = {}
        """For a seat and a House, the ask which proves that it still has an unseen card of it."""
        self.laid_down: dict[str, int] = {}
        for number, event in enumerate(view.events, 1):
            if isinstance(event, AskEvent):
                self._hear(number, event)
            elif not isinstance(event, Lead):
                self.laid_down[event.house] = number

    def _hear(self, number: int, ask: AskEvent) -> None:
        self.clues.hear((ask,))
        house = HOUSE_OF[ask.card]
        for seat in (ask.seat, ask.target):
            if self.clues.shown[seat] & HOUSE_MASK[house]:
                self.showed.setdefault((seat, house), number)
            else:
                self.showed.pop((seat, house), None)
            if not ask.hit and not self.clues.may[seat] & BIT[ask.card]:
                self.lacked.setdefault((seat, ask.card), number)
        if ask.hit:
            self.taken[ask.card] = number
