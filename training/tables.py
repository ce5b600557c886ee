"""The league's games, as the learner meets them."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import numpy as np
import torch

from mindtable.mindwar import Rules
from mindtable.mindwar.arrays import compiled_rules
from mindtable.mindwar.arrays.compiled_rules import TURN
from mindtable.mindwar.bots.networks import network
from mindtable.mindwar.bots.networks.evidence import SIGNS, blank_ledger
from mindtable.mindwar.bots.networks.features import (
    HOUSE_ROWS,
    MOST_MOVES,
    MOVES,
    Rows,
    blank_rows,
    filled,
)
from mindtable.mindwar.bots.networks.network import Weights
from mindtable.mindwar.compiling import Ints, Singles
from training import league
from training.league import COMPANY_WIDTH, TRUTH_WIDTH, League, Secrets
from training.model import TORCH, as_tensors
from training.sparring import BOLD, CASUAL, LEARNER, PAST, STEADY


class Kind(NamedTuple):
    name: str
    players: int
    rules: Rules
    styles: Sequence[int]
    share: float


_literature = partial(Rules, preset="literature")
_FIRST_TO_FIVE = _literature(declare="any-time", deck=54, wrong_split="opponents", stop="majority")
_TABLES = {
    "mind-war": {
        "6": (6, Rules(), 0.64),
        "4": (4, Rules(), 0.11),
        "8": (8, Rules(), 0.09),
        "6 own-turn": (6, Rules(declare="own-turn"), 0.04),
        "4 own-turn": (4, Rules(declare="own-turn"), 0.02),
        "8 own-turn": (8, Rules(declare="own-turn"), 0.02),
        "6 as printed": (6, Rules(standoff=0, limit=60), 0.03),
        "4 as printed": (4, Rules(standoff=0, limit=60), 0.02),
        "6 hasty": (6, Rules(standoff=6), 0.02),
        "6 short": (6, Rules(limit=10), 0.01),
    },
    "literature": {
        "6": (6, _literature(), 0.1),
        "4": (4, _literature(), 0.03),
        "8": (8, _literature(), 0.03),
        "6 any-time": (6, _literature(declare="any-time"), 0.15),
        "4 any-time": (4, _literature(declare="any-time"), 0.04),
        "8 any-time": (8, _literature(declare="any-time"), 0.03),
        "6 first to five": (6, _FIRST_TO_FIVE, 0.12),
        "4 first to five": (4, _FIRST_TO_FIVE, 0.03),
        "8 first to five": (8, _FIRST_TO_FIVE, 0.03),
        "54": (6, _literature(deck=54), 0.02),
        "54 strict": (6, _literature(deck=54, wrong_split="opponents"), 0.4),
        "6 strict": (6, _literature(wrong_split="opponents"), 0.02),
    },
}
_COMPANY = {
    "self": ([LEARNER] * 8, 0.34),
    "past": ([LEARNER, PAST] * 4, 0.46),
    "steady": ([LEARNER, STEADY] * 4, 0.04),
    "bold": ([LEARNER, BOLD] * 4, 0.02),
    "casual": ([LEARNER, CASUAL] * 4, 0.01),
    "alone": ([LEARNER] + [BOLD] * 7, 0.09),
    "mixed": ([LEARNER, STEADY, CASUAL, LEARNER, STEADY, CASUAL, BOLD, BOLD], 0.04),
}


def kinds_of(preset: str) -> list[Kind]:
    return [
        Kind(f"{table} {company}", players, rules, styles, share * part)
        for table, (players, rules, share) in _TABLES[preset].items()
        for company, (styles, part) in _COMPANY.items()
    ]


class Tables:
    """`past` are the weights for the seats of that style, which always make their best move."""

    def __init__(
        self, kinds: Sequence[Kind], count: int, seed: int, past: Weights | None = None
    ) -> None:
        self.kinds, self.past = kinds, past
        self.league = League(
            np.array([compiled_rules.blank_game(kind.players, kind.rules) for kind in kinds]),
            np.array([kind.styles for kind in kinds]),
            np.array([kind.share for kind in kinds]),
            np.zeros((len(kinds), 6)),
            np.zeros((count, compiled_rules.SIZE), np.int64),
            np.array([blank_ledger()] * count),
            np.zeros(count, np.int64),
            np.zeros((count, 6)),
            np.zeros(count, np.int64),
            np.zeros((count, 5), np.float32),
        )
        league.seed_league(self.league, seed)
        self._all = self._moving = np.arange(count)
        self._signs = np.zeros((72 * count, SIGNS), np.float32)
        self._cells, self._ends = np.zeros(72 * count, np.int64), np.zeros(count, np.int64)
        self._rows = blank_rows(count)
        self._secrets = Secrets(
            np.zeros((72 * count, 2), np.float32),
            np.zeros((9 * count, TRUTH_WIDTH), np.float32),
            np.zeros((count, COMPANY_WIDTH), np.float32),
            np.zeros(MOST_MOVES * count, np.float32),
        )
        self._let_past_play()

    def signs(self) -> Singles:
        league.gather_signs(self.league, self._moving, self._signs, self._cells, self._ends)
        return self._signs[: self._ends[len(self._moving) - 1]]

    def rows(self, tilts: Singles, every_move: Ints) -> tuple[Rows, Secrets]:
        rows, secrets = self._rows, self._secrets
        league.gather_rows(
            self.league, self._moving, tilts, self._cells, self._ends, every_move, rows, secrets
        )
        sizes = (len(tilts), rows.used[HOUSE_ROWS], len(every_move), rows.used[MOVES])
        kept = (array[:size].copy() for array, size in zip(secrets, sizes, strict=True))
        return filled(rows), Secrets(*kept)

    def judged(self, weights: Weights) -> tuple[Rows, Singles]:
        """The positions that wait for a move, and the verdicts on their moves."""
        with torch.no_grad():
            tilts = network.read(weights, torch.from_numpy(self.signs()), TORCH).exp().numpy()
            rows, _ = self.rows(tilts, np.zeros(len(self._moving), np.int64))
            return rows, network.judge(weights, as_tensors(rows), TORCH)[0].numpy()

    def play(self, rows: Rows, scores: Singles) -> tuple[Ints, Singles]:
        """Make the best-scored move at each table. Gives those moves, and what came of them."""
        chosen = self._step(rows, scores)
        self._let_past_play()
        return chosen, self.league.results.copy()

    def _step(self, rows: Rows, scores: Singles) -> Ints:
        chosen = np.zeros(len(rows.tables), np.int64)
        league.draw_moves(rows.links, np.ascontiguousarray(scores), chosen)
        league.step(self.league, self._moving, rows.links, chosen)
        return chosen

    def _let_past_play(self) -> None:
        while self.past:
            styles = self.league.kind_styles[self.league.kinds, self.league.games[:, TURN]]
            self._moving = np.flatnonzero(styles == PAST)
            if not len(self._moving):
                break
            rows, verdicts = self.judged(self.past)
            self._step(rows, verdicts[:, network.PREFERENCE])
        self._moving = self._all

    def report(self, names: Sequence[str]) -> str:
        """How these kinds of game have gone since the last report."""
        totals = dict(
            zip([kind.name for kind in self.kinds], self.league.totals.copy(), strict=True)
        )
        self.league.totals[:] = 0
        parts = []
        for name in names:
            games = totals[name][league.GAMES]
            _, points, limits, dragged, length, stalls = totals[name] / max(games, 1)
            if games and name.endswith("self"):
                pace = f"{length:.0f} moves, {stalls / length:.1%} stalls, {dragged:.1%} dragged"
                parts.append(f"{name}: {pace}, {limits:.1%} limit, of {games:.0f}")
            elif games:
                parts.append(f"{name}: {points:.1%} of {games:.0f}")
        return "; ".join(parts)
