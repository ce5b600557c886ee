"""A batch's deals and actions, kept so that its games can be read."""

from collections import deque
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from mindtable.core.errors import MalformedError
from mindtable.mindwar.arrays import compiled_rules
from mindtable.mindwar.arrays.encoding import Encoding
from mindtable.mindwar.compiling import Ints
from mindtable.mindwar.engine.game import Game
from mindtable.mindwar.engine.rules import Rules, deck_of


class Logbook:
    """For each table, the game in progress and the one before it."""

    def __init__(self, tables: Ints, rules: Rules, encoding: Encoding) -> None:
        self._rules, self._encoding = rules, encoding
        players = tables[0, compiled_rules.PLAYERS]
        self._columns = [
            compiled_rules.TURN,
            *range(compiled_rules.HANDS, compiled_rules.HANDS + players),
        ]
        # By table, then the game in progress and the one before: its deal, and its first step.
        self._deals = np.stack([tables[:, self._columns]] * 2, axis=1)
        self._starts = np.zeros((len(tables), 2), np.int64)
        self._steps: deque[NDArray[np.uint8]] = deque()  # no table has 256 actions
        self._forgotten = 0

    def note(self, tables: Ints, actions: Ints, ended: NDArray[np.bool_]) -> None:
        self._steps.append(actions.astype(np.uint8))
        if not ended.any():
            return
        self._deals[ended, 1] = self._deals[ended, 0]
        self._starts[ended, 1] = self._starts[ended, 0]
        self._deals[ended, 0] = tables[ended][:, self._columns]
        self._starts[ended, 0] = self._forgotten + len(self._steps)
        for _ in range(self._starts.min() - self._forgotten):
            self._steps.popleft()
            self._forgotten += 1

    def game(self, table: int, ended: bool) -> Game:
        now, before = (self._starts[table] - self._forgotten).tolist()
        if ended and now == before:
            raise MalformedError(f"no game has ended yet at table {table}")
        toss, *hands = self._deals[table, 1 if ended else 0].tolist()
        game = Game(list(map(deck_of(self._rules).cards_in, hands)), toss, self._rules)
        begun = []
        for actions in islice(self._steps, *((before, now) if ended else (now, None))):
            begun.append(actions[table])
            view = game.view(game.turn, since=len(self._steps))  # a move needs no events
            if move := self._encoding.move(view, begun):
                game.play(move)
                begun = []
        return game
