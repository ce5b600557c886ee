"""Teaches the reader where the cards were, in the archive's games."""

import numpy as np
import torch

from mindtable.mindwar.arrays.compiled_rules import SIZE
from mindtable.mindwar.bots.networks import network
from mindtable.mindwar.bots.networks.evidence import blank_ledger
from mindtable.mindwar.bots.networks.network import Array, Weights
from mindtable.mindwar.bots.networks.signs import ACTS, MOVES_READ, SIGNS, blank_sheet
from mindtable.mindwar.compiling import Ints
from training.archive import Archive, Lesson, mark, replay
from training.model import TORCH, Optimiser

GAMES = 24  # in a lesson
EVERY = 9  # the moves between two positions of a game


class Tutor:
    def __init__(self, weights: Weights, archive: Archive, seed: int) -> None:
        self._weights, self._archive = weights, archive
        self._chance = np.random.default_rng(seed)
        self._optimiser = Optimiser(w for name, w in weights.items() if name.startswith("read"))
        rows, positions = 3000 * GAMES, GAMES * MOVES_READ // EVERY
        self._lesson = Lesson(
            blank_sheet(rows, ACTS),
            np.zeros(rows, np.int64),
            blank_sheet(rows, SIGNS),
            np.zeros(rows, np.int64),
            np.zeros((positions, SIZE), np.int64),
            np.zeros(positions, np.int64),
        )

    def teach(self, rate: float) -> float:
        """One lesson. Gives the log loss for an unseen card."""
        kept = min(self._archive.added[0], len(self._archive.lengths))
        readings, surprises, loss = self.examine(self._chance.integers(kept, size=GAMES))
        # A slight pull towards no tilt settles what hand sizes leave undecided.
        readings.backward((surprises + 0.002 * readings.detach()) / (10 * GAMES))
        self._optimiser.step(rate)
        return loss

    def examine(self, games: Ints) -> tuple[Array, Array, float]:
        lesson = self._lesson
        positions = replay(self._archive, games, blank_ledger(), EVERY, lesson)
        signs, _ = lesson.signs.filled()
        readings = network.read(self._weights, torch.from_numpy(signs), self._traces(), TORCH)
        surprises = np.zeros(readings.shape, np.float32)
        loss = mark(lesson, positions, readings.detach().exp().numpy(), surprises)
        return readings, torch.from_numpy(surprises), loss

    def _traces(self) -> Array:
        """For each row of signs, the sum over its cell's earlier acts."""
        lesson = self._lesson
        (acts, act_cells), (_, cells) = lesson.acts.filled(), lesson.signs.filled()
        keys = MOVES_READ * act_cells + lesson.act_times[: len(acts)]
        order = np.argsort(keys)
        traces = network.trace(self._weights, torch.from_numpy(acts[order]), TORCH)
        sums = torch.nn.functional.pad(traces.T.cumsum(1), (1, 0)).T.contiguous()
        first, last = (
            torch.from_numpy(np.searchsorted(keys[order], MOVES_READ * cells + time))
            for time in (0, lesson.sign_times[: len(cells)])
        )
        return TORCH.pick(sums, last) - TORCH.pick(sums, first)
