"""The weights in PyTorch: those that are shipped, and a critic that sees every hand."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np
import torch

from mindtable.mindwar.bots.networks import features
from mindtable.mindwar.bots.networks.features import (
    HOUSE_WIDTH,
    MOVE_WIDTH,
    STAKE_WIDTH,
    TABLE_WIDTH,
    Rows,
)
from mindtable.mindwar.bots.networks.network import PREFERENCE, SUCCESS, Array, Library, Weights
from mindtable.mindwar.bots.networks.signs import ACTS, SIGNS
from training.league import COMPANY_WIDTH, TRUTH_WIDTH

ACT, TRACES, READ, READING = 96, 32, 128, 64
HOUSE, TABLE, STAKE, MOVE, VERDICT, CRITIC = 96, 96, 32, 64, 32, 64

TORCH = Library(
    torch.relu_,
    lambda rows, at: rows.index_select(0, at.contiguous()),
    lambda rows, at, count: rows.new_zeros(count, rows.shape[1]).index_add_(
        0, at.contiguous(), rows
    ),
    torch.addmm,
)

# A name that ends in "+" has a bias.
_SHAPES = {
    "read.act+": (ACTS, ACT),
    "read.trace+": (ACT, TRACES),
    "read.traces": (TRACES, READ),
    "read.1+": (SIGNS, READ),
    "read.2+": (READ, READING),
    "read.3+": (READING, 4),
    "table.house+": (TABLE_WIDTH, HOUSE),
    "house": (HOUSE_WIDTH, HOUSE),
    "realm+": (HOUSE, TABLE),
    "table+": (TABLE_WIDTH, TABLE),
    "realm.table": (TABLE, TABLE),
    "realm.house": (TABLE, HOUSE),
    "table.back+": (TABLE, HOUSE),
    "house.house": (HOUSE, HOUSE),
    "table.table+": (TABLE, TABLE),
    "house.table": (HOUSE, TABLE),
    "house.stake+": (HOUSE, STAKE),
    "stake": (STAKE_WIDTH, STAKE),
    "table.move+": (TABLE, MOVE),
    "house.move": (HOUSE, MOVE),
    "rival.move": (STAKE, MOVE),
    "stake.move": (STAKE, MOVE),
    "move": (MOVE_WIDTH, MOVE),
    "move.move+": (MOVE, VERDICT),
    "table.verdict+": (TABLE, 4),
    "verdict": (VERDICT, 4),
    "shortcut": (MOVE_WIDTH, 4),
    "critic.house+": (HOUSE, CRITIC),
    "critic.truth": (TRUTH_WIDTH, CRITIC),
    "critic.table+": (TABLE, CRITIC),
    "critic.company": (COMPANY_WIDTH, CRITIC),
    "critic.pool": (CRITIC, CRITIC),
    "critic.value+": (CRITIC, 2),
    "critic.lead": (CRITIC, 2),
}


def fresh_weights() -> dict[str, Array]:
    weights = {}
    for label, (inputs, outputs) in _SHAPES.items():
        name = label.rstrip("+")
        weights[name] = torch.randn(inputs, outputs) * (inputs**-0.5 if outputs > 4 else 0.003)
        if label != name:
            weights[f"{name}.bias"] = torch.zeros(outputs)
    shortcut, start = weights["shortcut"], torch.from_numpy(features.untrained_preferences())
    shortcut[start != 0, PREFERENCE] = start[start != 0]
    shortcut[features.LOG_ODDS, SUCCESS] = 4
    return weights


def loaded_weights(path: Path) -> dict[str, Array]:
    return {name: torch.from_numpy(array) for name, array in np.load(path).items()}


def as_tensors(rows: Rows) -> Rows:
    return Rows(*map(torch.from_numpy, rows))


def criticise(w: Weights, rows: Rows, seen: list[Array], truths: Array, company: Array) -> Array:
    """For each table: what to add to the judge's log odds of winning, and the Houses to come."""
    houses, table = seen
    houses = torch.addmm(
        torch.addmm(w["critic.house.bias"], houses, w["critic.house"]), truths, w["critic.truth"]
    )
    pooled = TORCH.pool(houses.relu_(), rows.house_links[:, 0], len(table)) / 3
    hidden = w["critic.table.bias"] + table @ w["critic.table"] + company @ w["critic.company"]
    hidden = (hidden + pooled @ w["critic.pool"]).relu_()
    return w["critic.value.bias"] + hidden @ w["critic.value"] + pooled @ w["critic.lead"]


class Optimiser:
    """Muon for the hidden layers, and Adam for the rest.

    PyTorch's own Muon works in bfloat16, which is slow on most CPUs.
    """

    def __init__(self, weights: Iterable[Array]) -> None:
        self._all = list(weights)
        self._wide = [(w, torch.zeros_like(w)) for w in self._all if w.ndim == 2 and w.shape[1] > 4]
        self._adam: Any = torch.optim.Adam(
            [w for w in self._all if w.ndim == 1 or w.shape[1] <= 4], betas=(0.9, 0.99)
        )

    def step(self, rate: float) -> None:
        self._adam.param_groups[0]["lr"] = rate
        self._adam.step()
        with torch.no_grad():
            for weight, momentum in self._wide:
                update = _orthogonal(weight.grad.lerp(momentum.lerp_(weight.grad, 0.05), 0.95))
                weight.mul_(1 - 0.03 * rate).sub_(
                    update, alpha=0.2 * rate * max(weight.shape) ** 0.5
                )
        for weight in self._all:
            weight.grad = None


def _orthogonal(matrix: Array) -> Array:
    """Newton-Schulz steps, with the coefficients that Keller Jordan found for Muon."""
    tall = matrix.shape[0] > matrix.shape[1]
    x = (matrix.T if tall else matrix) / (matrix.norm() + 1e-12)
    for _ in range(5):
        gram = x @ x.T
        x = torch.addmm(x, torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315), x, beta=3.4445)
    return x.T if tall else x
