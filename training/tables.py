"""The league's games, as the learner meets them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from mindtable.mindwar import Rules
from mindtable.mindwar.arrays import compiled_rules
from mindtable.mindwar.bots.networks.evidence import SIGNS, blank_ledger
from mindtable.mindwar.bots.networks.features import (
    HOUSE_ROWS,
    MOST_MOVES,
    MOVES,
    Rows,
    blank_rows,
    filled,
)
from mindtable.mindwar.compiling import Ints, Singles
from training import league
from training.league import COMPANY_WIDTH, TRUTH_WIDTH, League, Secrets
from training.sparring import BOLD, CASUAL, LEARNER, STEADY


class Kind(NamedTuple):
    name: str
    players: int
    rules: Rules
    styles: Sequence[int]
    share: float


_TABLES = {
    "mind-war": {
        "6": (6, Rules(), 0.52),
        "4": (4, Rules(), 0.16),
        "8": (8, Rules(), 0.16),
        "6 own-turn": (6, Rules(declare="own-turn"), 0.04),
        "4 own-turn": (4, Rules(declare="own-turn"), 0.02),
        "8 own-turn": (8, Rules(declare="own-turn"), 0.02),
        "6 as printed": (6, Rules(standoff=0, limit=60), 0.03),
        "4 as printed": (4, Rules(standoff=0, limit=60), 0.02),
        "6 hasty": (6, Rules(standoff=6), 0.02),
        "6 short": (6, Rules(limit=10), 0.01),
    },
    "literature": {
        "6": (6, Rules(preset="literature"), 0.6),
        "4": (4, Rules(preset="literature"), 0.13),
        "8": (8, Rules(preset="literature"), 0.09),
        "54": (6, Rules(preset="literature", deck=54), 0.08),
        "54 strict": (6, Rules(preset="literature", deck=54, wrong_split="opponents"), 0.05),
        "6 strict": (6, Rules(preset="literature", wrong_split="opponents"), 0.04),
        "6 short": (6, Rules(preset="literature", limit=10), 0.01),
    },
}
_COMPANY = {
    "self": ([LEARNER] * 8, 0.52),
    "steady": ([LEARNER, STEADY] * 4, 0.22),
    "bold": ([LEARNER, BOLD] * 4, 0.06),
    "casual": ([LEARNER, CASUAL] * 4, 0.03),
    "alone": ([LEARNER] + [BOLD] * 7, 0.08),
    "mixed": ([LEARNER, STEADY, CASUAL, LEARNER, STEADY, CASUAL, BOLD, BOLD], 0.09),
}


def kinds_of(preset: str) -> list[Kind]:
    return [
        Kind(f"{table} {company}", players, rules, styles, share * part)
        for table, (players, rules, share) in _TABLES[preset].items()
        for company, (styles, part) in _COMPANY.items()
    ]


class Tables:
    def __init__(self, kinds: Sequence[Kind], count: int, seed: int) -> None:
        self.kinds = kinds
        self.league = League(
            np.array([compiled_rules.blank_game(kind.players, kind.rules) for kind in kinds]),
            np.array([kind.styles for kind in kinds]),
            np.array([kind.share for kind in kinds]),
            np.zeros((len(kinds), 4)),
            np.zeros((count, compiled_rules.SIZE), np.int64),
            np.array([blank_ledger()] * count),
            np.zeros(count, np.int64),
            np.zeros(count, np.int64),
        )
        league.seed_league(self.league, seed)
        self._signs = np.zeros((72 * count, SIGNS), np.float32)
        self._cells, self._ends = np.zeros(72 * count, np.int64), np.zeros(count, np.int64)
        self._rows = blank_rows(count)
        self._secrets = Secrets(
            np.zeros((72 * count, 2), np.float32),
            np.zeros((9 * count, TRUTH_WIDTH), np.float32),
            np.zeros((count, COMPANY_WIDTH), np.float32),
            np.zeros(MOST_MOVES * count, np.float32),
        )

    def signs(self) -> Singles:
        league.gather_signs(self.league, self._signs, self._cells, self._ends)
        return self._signs[: self._ends[-1]]

    def rows(self, tilts: Singles, every_move: Ints) -> tuple[Rows, Secrets]:
        rows, secrets = self._rows, self._secrets
        league.gather_rows(self.league, tilts, self._cells, self._ends, every_move, rows, secrets)
        sizes = (len(tilts), rows.used[HOUSE_ROWS], len(every_move), rows.used[MOVES])
        kept = (array[:size].copy() for array, size in zip(secrets, sizes, strict=True))
        return filled(rows), Secrets(*kept)

    def play(self, rows: Rows, scores: Singles) -> tuple[Ints, Singles]:
        """Make the best-scored move at each table. Gives those moves, and what came of them."""
        chosen = np.zeros(len(rows.tables), np.int64)
        results = np.zeros((len(chosen), 5), np.float32)
        league.draw_moves(rows.links, scores, chosen)
        league.step(self.league, rows.links, chosen, results)
        return chosen, results

    def report(self, names: Sequence[str]) -> str:
        """How these kinds of game have gone since the last report."""
        totals = dict(
            zip([kind.name for kind in self.kinds], self.league.totals.copy(), strict=True)
        )
        self.league.totals[:] = 0
        parts = []
        for name in names:
            games, points, length, limits = totals[name] / max(totals[name][0], 1)
            if name.endswith("self"):
                parts.append(f"{name} {length:.0f} moves {limits:.1%} limit")
            elif games:
                parts.append(f"{name} {points:.1%}")
        return ", ".join(parts)
