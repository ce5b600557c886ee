"""Moves played on for a few turns, in the same deals, and then appraised."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from mindtable.mindwar.arrays import compiled_rules as rules
from mindtable.mindwar.arrays.compiled_rules import HANDS, PHASE, TURN
from mindtable.mindwar.bots.networks.position import public_facts
from mindtable.mindwar.coach import habits
from mindtable.mindwar.coach.appraisal import HIDDEN, appraise, learned
from mindtable.mindwar.compiling import Floats, Ints, Singles, kernel
from mindtable.mindwar.engine.cards import HOUSE_CARDS, NUMBER
from mindtable.mindwar.engine.moves import Ask, Lead, Move
from mindtable.mindwar.engine.view import View
from mindtable.mindwar.inference.odds import Odds

_WAIT, _LEAD, _ASK, _DECLARE = range(4)


class Playouts:
    def __init__(self, view: View) -> None:
        self._seat, self._game = view.seat or 0, public_facts(view, reading=False)[0]
        self._game[TURN] = view.turn or 0
        self._game[PHASE] = rules.LEAD if view.phase == "lead" else rules.PLAY

    def scores(
        self, moves: Sequence[Move | None], deals: NDArray[np.int8], luck: int, turns: int
    ) -> Floats:
        """By deal and move, the chance that the seat's team wins. None is to wait."""
        packed, dawn = np.array([*map(_packed, moves)]), np.empty((len(deals), len(moves)))
        _play_out(self._game, deals, packed, self._seat % 2, luck, learned(), dawn, turns)
        return 1 - dawn if self._seat % 2 else dawn


def warm_up(view: View) -> None:
    Playouts(view).scores([None], Odds(view).sample(1, 0), 0, 1)


def _packed(move: Move | None) -> tuple[int, int, int]:
    if move is None:
        return _WAIT, 0, 0
    if isinstance(move, Lead):
        return _LEAD, move.target, 0
    if isinstance(move, Ask):
        return _ASK, move.target, NUMBER[move.card]
    cards, named = HOUSE_CARDS[move.house], habits.PLAIN_CLAIM
    if move.holders:
        named = sum(move.holders[card] << 3 * rank for rank, card in enumerate(cards))
    return _DECLARE, NUMBER[cards[0]] // 6, named


@kernel
def _play_out(
    start: Ints, deals: NDArray[np.int8], moves: Ints, team: int, luck: int, weights: Singles,
    dawn: Floats, horizon: int,
) -> None:  # fmt: skip
    dealt, game, known = start.copy(), start.copy(), np.empty((3, 8), np.int64)
    chances, work, race = np.empty((6, 9)), np.empty((2, HIDDEN), np.float32), np.empty(10)
    for row in range(len(deals)):
        luck = (luck * 48271 + 11) % 0x7FFFFFFF
        dealt[HANDS:] = 0
        for card in range(deals.shape[1]):
            if deals[row, card] >= 0:
                dealt[HANDS + deals[row, card]] |= 1 << card
        for column in range(len(moves)):
            for field in range(rules.SIZE):
                game[field] = dealt[field]
            kind, first, second = moves[column, 0], moves[column, 1], moves[column, 2]
            if kind == _LEAD:
                rules.lead(game, first)
            elif kind == _ASK:
                rules.ask(game, first, second)
            elif kind == _DECLARE:
                rules.declare_for(game, team, first, second)
            turns, mover = 0, start[TURN]
            while game[PHASE] != rules.OVER:
                turns, mover = turns + (game[TURN] != mover), game[TURN]
                if turns >= horizon and game[PHASE] == rules.PLAY:
                    break
                habits.play(game, luck, known, chances)
            dawn[row, column] = appraise(game, weights, known, work, race)
