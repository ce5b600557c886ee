"""The two small networks, written once for NumPy, which plays, and PyTorch, which trains."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import numpy as np

from mindtable.mindwar.bots.networks.features import (
    AT_HOUSE,
    AT_STAKE,
    AT_TABLE,
    IS_ASK,
    RIVALS,
    Rows,
)
from mindtable.mindwar.bots.networks.signs import IS_CARD

Array = Any
Weights = Mapping[str, Array]

# The columns of a judgement. All are log odds, but for `PREFERENCE`, which only ranks moves.
PREFERENCE, SUCCESS, WIN_IF_SUCCESS, WIN_IF_FAILURE = range(4)
LAST_LAYERS = ("table.verdict", "table.verdict.bias", "verdict", "shortcut")
"""The weights that have those columns."""
MOST_TILT = 3.0
"""However a seat plays, the reader rules nothing out: a log tilt stays within this."""


class Library(NamedTuple):
    relu: Callable[[Array], Array]
    pick: Callable[[Array, Array], Array]
    """Rows by index."""
    pool: Callable[[Array, Array, int], Array]
    """Sums rows into that many groups, by index."""
    affine: Callable[[Array, Array, Array], Array]
    """The first, plus the product of the other two."""


def _pool(rows: Array, groups: Array, count: int) -> Array:
    return (np.arange(count)[:, None] == groups).astype(np.float32) @ rows


NUMPY = Library(lambda x: np.maximum(x, 0), lambda x, at: x[at], _pool, lambda a, x, w: a + x @ w)


def trace(w: Weights, acts: Array, library: Library = NUMPY) -> Array:
    """The reader's first half: the trace that an ask leaves on each of the asker's subjects."""
    relu, _, _, affine = library
    hidden = relu(affine(w["read.act.bias"], acts, w["read.act"]))
    return relu(affine(w["read.trace.bias"], hidden, w["read.trace"]))


def read(w: Weights, signs: Array, traces: Array, library: Library = NUMPY) -> Array:
    """Its second half: from a subject's signs and summed traces, the logarithms of the tilts."""
    relu, _, _, affine = library
    hidden = affine(w["read.1.bias"], signs, w["read.1"])
    hidden = relu(affine(hidden, traces / (traces / 4 + 1), w["read.traces"]))
    hidden = relu(affine(w["read.2.bias"], hidden, w["read.2"]))
    both, is_card = affine(w["read.3.bias"], hidden, w["read.3"]), signs[:, IS_CARD, None]
    tilts = both[:, :2] * (1 - is_card) + both[:, 2:] * is_card
    return tilts / (1 + (tilts / MOST_TILT) ** 2) ** 0.5


def judge(w: Weights, rows: Rows, library: Library = NUMPY) -> tuple[Array, Array, Array]:
    """The judge: a row for each move. Also its summaries of each House and table, for training.

    Houses, opponents and moves each share their weights, so one network serves every table size.
    """
    relu, pick, pool, affine = library

    def layer(name: str, rows: Array) -> Array:
        return affine(w[f"{name}.bias"], rows, w[name])

    tables, links = len(rows.tables), rows.links
    table_of, realm_of = rows.house_links[:, 0], rows.house_links[:, 1]
    houses = relu(
        affine(pick(layer("table.house", rows.tables), table_of), rows.houses, w["house"])
    )
    realms = pool(houses, realm_of, 2 * tables) / 2
    realms = relu(layer("realm", realms))
    table = relu(affine(layer("table", rows.tables), realms[::2] + realms[1::2], w["realm.table"]))
    around = (realms @ w["realm.house"]).reshape(tables, 2, -1) + layer("table.back", table)[
        :, None
    ]
    houses = relu(affine(pick(around.reshape(2 * tables, -1), realm_of), houses, w["house.house"]))
    table = relu(
        affine(layer("table.table", table), pool(houses, table_of, tables) / 3, w["house.table"])
    )

    stakes = pick(layer("house.stake", houses), rows.stake_links[:, 0])
    stakes = relu(affine(stakes, rows.stakes, w["stake"]))
    rivals = pool(stakes, rows.stake_links[:, 1], RIVALS * tables) / 2

    by_house = affine(pick(layer("table.move", table), table_of), houses, w["house.move"])
    by_stake = affine(
        pick(rivals @ w["rival.move"], rows.stake_links[:, 1]), stakes, w["stake.move"]
    )
    moves = affine(pick(by_house, links[:, AT_HOUSE]), rows.moves, w["move"])
    if len(stakes):
        moves = moves + pick(by_stake, links[:, AT_STAKE]) * rows.moves[:, IS_ASK, None]
    moves = relu(layer("move.move", relu(moves)))
    verdicts = affine(pick(layer("table.verdict", table), links[:, AT_TABLE]), moves, w["verdict"])
    return affine(verdicts, rows.moves, w["shortcut"]), houses, table
