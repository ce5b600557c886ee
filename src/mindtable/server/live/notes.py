"""One seat's notes, kept from move to move."""

from mindtable.core.parts import Notes
from mindtable.core.rulebook import Game


class Notebook:
    def __init__(self, notes: Notes, seat: int | None) -> None:
        self._take, self._follows, self._seat = notes.taker(), notes.follows, seat
        self._seq: int | None = None
        self._notes: object = None

    def read(self, game: Game, seq: int) -> object:
        """The notes after `seq` moves."""
        if seq != self._seq:
            view = game.view(self._seat, since=(self._seq or 0) if self._follows else 0)
            self._seq, self._notes = seq, self._take(view)
        return self._notes
