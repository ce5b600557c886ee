"""Thousands of games of Mind War or Literature, stepped at once in compiled code."""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from functools import cache
from itertools import pairwise
from math import ceil

import numpy as np
from numpy.typing import ArrayLike, NDArray

from mindtable.core.encoding import Int8s, read_seed
from mindtable.core.errors import IllegalMoveError, MalformedError
from mindtable.core.reading import whole_number
from mindtable.jobs.local import cores
from mindtable.mindwar.arrays import batch_kernels, compiled_rules
from mindtable.mindwar.arrays.encoding import Encoding
from mindtable.mindwar.arrays.history import Logbook
from mindtable.mindwar.compiling import Ints
from mindtable.mindwar.engine.game import Game
from mindtable.mindwar.engine.rules import Rules, given_rules

MAX_TABLES = 1 << 20
MAX_THREADS = 256
# Waking a thread takes as long as stepping a thousand tables.
_TABLES_A_THREAD = 2048


class Batch:
    """`size` tables, each of which is dealt again as soon as its game ends.

    `observations`, `masks` and `turns` have a row for each table, for its seat on turn. Every
    step makes new arrays, so those of earlier steps may be kept.
    """

    observations: Int8s
    masks: Int8s
    turns: Ints

    def __init__(
        self,
        size: int,
        players: int = 6,
        *,
        seed: int | None = None,
        rules: Rules | None = None,
        threads: int | None = None,
        record: bool = False,
    ) -> None:
        size = whole_number(size, "a batch's size", 1, MAX_TABLES)
        if threads is None:
            threads = min(cores(), ceil(size / _TABLES_A_THREAD), MAX_THREADS)
        threads = min(whole_number(threads, '"threads"', 1, MAX_THREADS), size)
        self._shares = [
            slice(*ends) for ends in pairwise(size * n // threads for n in range(threads + 1))
        ]
        rules = given_rules(rules)
        self.encoding = Encoding(players, rules)
        players = self._players = int(players)

        tables = self._tables = np.zeros((size, batch_kernels.SIZE), np.int64)
        tables[:, : compiled_rules.SIZE] = compiled_rules.blank_game(players, rules)
        # Each table has chance of its own, so that it cannot matter which thread steps it.
        chance = np.random.default_rng(read_seed(seed))
        streams = [batch_kernels.DEAL_CHANCE, batch_kernels.PLAY_CHANCE]
        tables[:, streams] = chance.integers(1, batch_kernels.CHANCE_STATES, (size, 2))
        self._advance(lambda share: batch_kernels.deal(tables[share]))
        self._logbook = Logbook(tables, rules, self.encoding) if record else None

    def __len__(self) -> int:
        return len(self._tables)

    def step(self, actions: ArrayLike) -> tuple[NDArray[np.float32], NDArray[np.bool_]]:
        """Take one action at each table. If any is illegal, nothing changes.

        Returns the rewards, by table and seat, and which tables' games ended.
        """
        chosen = self._read_actions(actions)
        rewards = np.zeros((len(self), self._players), np.float32)
        ended = np.zeros(len(self), np.bool_)
        self._advance(
            lambda share: batch_kernels.step(
                self._tables[share], chosen[share], rewards[share], ended[share]
            )
        )
        if self._logbook:
            self._logbook.note(self._tables, chosen, ended)
        return rewards, ended

    def random_actions(self) -> Ints:
        """What the `random` bot would do at each table."""
        actions = np.empty(len(self), np.int64)
        self._share(
            lambda share: batch_kernels.choose_at_random(self._tables[share], actions[share])
        )
        return actions

    def game(self, table: int, *, ended: bool = False) -> Game:
        """A copy of a table's game as an ordinary `Game`; with `ended`, of its last whole one."""
        if not self._logbook:
            raise MalformedError("this batch keeps no games: make it with record=True")
        return self._logbook.game(whole_number(table, "a table", 0, len(self) - 1), ended)

    def _read_actions(self, actions: ArrayLike) -> Ints:
        try:
            given = np.asarray(actions)
        except (TypeError, ValueError):
            given = np.asarray(None)
        if given.shape != (len(self),) or given.dtype.kind not in "iu":
            raise MalformedError(
                f"a step takes {len(self)} whole numbers, one for each table, "
                f"not {given.dtype} of shape {given.shape}"
            )
        chosen = given.astype(np.int64)
        if (table := batch_kernels.first_illegal(self._tables, chosen)) >= 0:
            raise IllegalMoveError(
                f"table {table}: action {given[table]} is not legal now: see the mask"
            )
        return chosen

    def _advance(self, change: Callable[[slice], None]) -> None:
        """Change every table, and observe it afterwards."""
        observations = np.empty((len(self), self.encoding.observation.size), np.int8)
        masks = np.empty((len(self), self.encoding.action.size), np.int8)
        turns = np.empty(len(self), np.int64)

        def job(share: slice) -> None:
            change(share)
            batch_kernels.write(
                self._tables[share], observations[share], masks[share], turns[share]
            )

        self._share(job)
        self.observations, self.masks, self.turns = observations, masks, turns

    def _share(self, job: Callable[[slice], None]) -> None:
        own, *others = self._shares
        begun = [_pool(os.getpid()).submit(job, share) for share in others]
        try:
            job(own)
        finally:
            wait(begun)
        for future in begun:
            future.result()


@cache
def _pool(process: int) -> ThreadPoolExecutor:
    """One for each process, as a fork inherits no threads. They start only when needed."""
    return ThreadPoolExecutor(MAX_THREADS, "mindtable-batch")
