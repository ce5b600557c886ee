"""The notes of a game's seats, kept from move to move."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any

from mindtable.core.parts import Notes
from mindtable.core.rulebook import Game


class Notebook:
    def __init__(self, notes: Notes) -> None:
        self._follows, self._heard = notes.follows, 0
        self._takers: defaultdict[int | None, Callable[[Any], object]] = defaultdict(notes.taker)
        self._latest: dict[int | None, tuple[int, object]] = {}

    def read(self, game: Game, seat: int | None, seq: int) -> object:
        """The seat's notes after `seq` moves."""
        at, notes = self._latest.get(seat, (None, None))
        if at != seq:
            if self._follows:
                notes = self._takers[None](game.view(seat, since=self._heard))
            else:
                notes = self._takers[seat](game.view(seat))
            self._heard, self._latest[seat] = seq, (seq, notes)
        return notes
