"""How much each move has told a table. It hears only what a spectator does, so no pause leaks."""

from mindtable.core.parts import QUIET, Audience
from mindtable.core.rulebook import Game
from mindtable.games import AnyRulebook
from mindtable.server.model.table import Table

SPEEDS = {"slow": 1.6, "normal": 1.0, "fast": 0.4}
AFTER_DEAL = 1.0
ONLOOKING = 0.8
"""Once every person is out of the game, nobody has anything to remember."""


class Tempo:
    def __init__(self, book: AnyRulebook) -> None:
        self._book = book
        self._weigh = book.bots.listener()
        self._heard = 0
        self._beats = AFTER_DEAL
        self.quiet: tuple[tuple[int, int], ...] = ()
        """The runs of moves that told nothing new, each from one `seq` to another."""

    def hear(self, game: Game, table: Table, seq: int) -> None:
        if seq == self._heard:
            return
        audience = Audience(table.people.keys(), table.memory != "classic")
        for event in game.view(None, since=self._heard).events:
            self._beats = self._weigh(event, audience)
            before, self._heard = self._heard, self._heard + 1
            if self._beats > QUIET:
                continue
            if self.quiet and self.quiet[-1][1] == before:
                self.quiet = (*self.quiet[:-1], (self.quiet[-1][0], self._heard))
            else:
                self.quiet = (*self.quiet, (before, self._heard))
        if all(self._book.is_out(game, seat) for seat in audience.people):
            self._beats *= ONLOOKING

    def pause(self, table: Table) -> float:
        """After the last move heard, in bot delays."""
        return SPEEDS[table.pace.speed] * self._beats
