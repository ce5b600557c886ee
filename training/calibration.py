"""Fits the win estimates to the way that `master` really plays.

They are learned while moves are still drawn by chance, which makes every lead look less safe than
it is once the best move is always made.
"""

import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy_with_logits as log_loss

from mindtable.mindwar.bots.networks import network
from mindtable.mindwar.bots.networks.network import (
    PREFERENCE,
    WIN_IF_FAILURE,
    WIN_IF_SUCCESS,
    Array,
    Weights,
)
from training.league import SAME_TEAM, SCORE, SUCCEEDED
from training.tables import Tables, best_moves

STEPS = 500  # about five games at each table


def calibrated(weights: Weights, tables: Tables) -> dict[str, Array]:
    """The weights, with the log odds of winning stretched and shifted. No move changes."""
    forecasts, scores = _forecasts_and_scores(tables)
    line = torch.tensor([1.0, 0.0], requires_grad=True)
    fitter = torch.optim.LBFGS([line], line_search_fn="strong_wolfe")

    def loss() -> Array:
        fitter.zero_grad()
        error = log_loss(line[0] * forecasts + line[1], scores)
        error.backward()
        return error

    fitter.step(loss)
    stretch, shift = line.tolist()
    fitted = {name: weight.clone() for name, weight in weights.items()}
    wins = [WIN_IF_SUCCESS, WIN_IF_FAILURE]
    for name in network.LAST_LAYERS:
        fitted[name][..., wins] *= stretch
    fitted["table.verdict.bias"][wins] += shift
    return fitted


def _forecasts_and_scores(tables: Tables) -> tuple[Array, Array]:
    """For each move of the games that end: the log odds of winning after it, and the score."""
    forecasts, results = [], []
    for _ in range(STEPS):
        rows, verdicts = tables.judged()
        chosen = best_moves(rows, verdicts[:, PREFERENCE])
        result = tables.play(rows, chosen)
        forecasts.append(
            verdicts[chosen, np.where(result[:, SUCCEEDED], WIN_IF_SUCCESS, WIN_IF_FAILURE)]
        )
        results.append(result)

    scores = np.full((STEPS + 1, len(tables.league.games)), np.nan, np.float32)
    for step, result in reversed(list(enumerate(results))):
        later = np.where(result[:, SAME_TEAM], scores[step + 1], 1 - scores[step + 1])
        scores[step] = np.where(result[:, SCORE] >= 0, result[:, SCORE], later)
    ended = ~np.isnan(scores[:-1])
    return torch.from_numpy(np.array(forecasts)[ended]), torch.from_numpy(scores[:-1][ended])
