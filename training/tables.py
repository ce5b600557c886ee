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
from mindtable.mindwar.bots.networks.evidence import blank_ledger
from mindtable.mindwar.bots.networks.features import (
    HOUSE_ROWS,
    MOST_MOVES,
    MOVES,
    Rows,
    blank_rows,
    filled,
)
from mindtable.mindwar.bots.networks.network import Weights
from mindtable.mindwar.bots.networks.signs import ACTS, CELLS, SIGNS, blank_sheet
from mindtable.mindwar.compiling import Ints, Singles
from training import league
from training.archive import blank_archive
from training.league import COMPANY_WIDTH, TRUTH_WIDTH, League, Secrets
from training.model import TORCH, TRACES, as_tensors
from training.sparring import BOLD, CASUAL, LEARNER, PAST, STEADY

ARCHIVED = 30_000  # games


class Kind(NamedTuple):
    name: str
    players: int
    rules: Rules
    styles: Sequence[int]
    share: float


_literature = partial(Rules, preset="literature", declare="own-turn")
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
    "self": ([LEARNER] * 8, 0.22),
    "past": ([LEARNER, PAST] * 4, 0.52),
    "steady": ([LEARNER, STEADY] * 4, 0.025),
    "bold": ([LEARNER, BOLD] * 4, 0.015),
    "casual": ([LEARNER, CASUAL] * 4, 0.01),
    "alone": ([LEARNER] + [BOLD] * 7, 0.17),
    "mixed": ([LEARNER, STEADY, CASUAL, LEARNER, STEADY, CASUAL, BOLD, BOLD], 0.04),
}


def kinds_of(preset: str) -> list[Kind]:
    return [
        Kind(f"{table} {company}", players, rules, styles, share * part)
        for table, (players, rules, share) in _TABLES[preset].items()
        for company, (styles, part) in _COMPANY.items()
    ]


def best_moves(rows: Rows, scores: Singles) -> Ints:
    chosen = np.zeros(len(rows.tables), np.int64)
    league.draw_moves(rows.links, np.ascontiguousarray(scores), chosen)
    return chosen


class Tables:
    """The learner's `weights` may change in place. Seats of style `PAST` make their best move."""

    def __init__(
        self,
        kinds: Sequence[Kind],
        count: int,
        seed: int,
        weights: Weights,
        past: Weights | None = None,
    ) -> None:
        self.kinds, self._networks = kinds, [weights, past] if past else [weights]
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
            blank_archive(count),
            blank_archive(ARCHIVED),
            blank_sheet(1000 * count, ACTS),
            np.zeros((len(self._networks), CELLS * count, TRACES), np.float32),
        )
        league.seed_league(self.league, seed)
        self._all = self._moving = np.arange(count)
        self._signs, self._ends = blank_sheet(CELLS * count, SIGNS), np.zeros(count, np.int64)
        self._rows = blank_rows(count)
        self._secrets = Secrets(
            np.zeros((9 * count, TRUTH_WIDTH), np.float32),
            np.zeros((count, COMPANY_WIDTH), np.float32),
            np.zeros(MOST_MOVES * count, np.float32),
        )
        self._let_past_play()

    def rows(self, every_move: Ints, version: int = 0) -> tuple[Rows, Secrets]:
        """The positions that wait for a move, as that network reads them."""
        rows, secrets, tilts = self._rows, self._secrets, self._tilts(version)
        cells = self._signs.cells
        league.gather_rows(
            self.league, self._moving, tilts, cells, self._ends, every_move, rows, secrets
        )
        sizes = (rows.used[HOUSE_ROWS], len(every_move), rows.used[MOVES])
        kept = (array[:size].copy() for array, size in zip(secrets, sizes, strict=True))
        return filled(rows), Secrets(*kept)

    def judged(self, version: int = 0) -> tuple[Rows, Singles]:
        """The same, and its verdicts on their moves."""
        rows, _ = self.rows(np.zeros(len(self._moving), np.int64), version)
        with torch.no_grad():
            return rows, network.judge(self._networks[version], as_tensors(rows), TORCH)[0].numpy()

    def _tilts(self, version: int) -> Singles:
        traces = torch.from_numpy(self.league.traces)
        league.gather_signs(self.league, self._moving, self._signs, self._ends)
        with torch.no_grad():
            acts, cells = map(torch.from_numpy, self.league.acts.filled())
            for weights, sums in zip(self._networks, traces, strict=True):
                sums.index_add_(0, cells, network.trace(weights, acts, TORCH))
            self.league.acts.used[0] = 0
            signs, cells = map(torch.from_numpy, self._signs.filled())
            sums = TORCH.pick(traces[version], cells)
            tilts: Singles = network.read(self._networks[version], signs, sums, TORCH).exp().numpy()
        return tilts

    def play(self, rows: Rows, chosen: Ints) -> Singles:
        """Make one move at each table. Gives what came of them."""
        league.step(self.league, self._moving, rows.links, chosen)
        self._let_past_play()
        return self.league.results.copy()

    def _let_past_play(self) -> None:
        while len(self._networks) > 1:
            styles = self.league.kind_styles[self.league.kinds, self.league.games[:, TURN]]
            self._moving = np.flatnonzero(styles == PAST)
            if not len(self._moving):
                break
            rows, verdicts = self.judged(version=1)
            chosen = best_moves(rows, verdicts[:, network.PREFERENCE])
            league.step(self.league, self._moving, rows.links, chosen)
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
