"""Proximal policy optimisation of the judge, with its win estimates learned alongside."""

from typing import NamedTuple

import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy_with_logits as log_loss

from mindtable.mindwar.bots.networks import network
from mindtable.mindwar.bots.networks.features import (
    AT_TABLE,
    IS_ASK,
    TABLE_SIZE,
    THEY_LINGER,
    Rows,
)
from mindtable.mindwar.bots.networks.network import (
    PREFERENCE,
    SUCCESS,
    WIN_IF_FAILURE,
    WIN_IF_SUCCESS,
    Array,
)
from mindtable.mindwar.bots.patience import Patience
from training import pacing
from training.league import GAIN, SAME_TEAM, SCORE, STALLING, SUCCEEDED, Secrets
from training.model import TORCH, Optimiser, as_tensors, criticise
from training.sparring import LEARNER, PAST, STYLES
from training.tables import Tables, best_moves

STEPS = 32  # decisions at each table between updates
TRACE = 0.85
CLIP = 0.2
IN_KIND = 0.2  # what a stall costs against those who linger, or lingering would beat it
DEAREST_STALL = 0.03  # many are forced, and a higher price on those only spoils its play
WHIM = 0.004  # the share of moves made at random, so that bad moves get win estimates too


class Settings(NamedTuple):
    rate: float
    entropy: float
    house_worth: float
    """What a House is worth beside the game, which is worth 1."""
    stall_share: float
    """The share of self-play moves that may be repeats that miss. Their cost keeps it so."""
    batches: int
    """How many steps make one update."""
    critic_rate: float


class Step(NamedTuple):
    rows: Rows
    secrets: Secrets
    whims: Array
    meant: Array
    chosen: Array
    """Not the move that was meant, where its patience ran out."""
    log_chances: Array
    hunches: Array
    """The judge's own log odds of winning, which the critic corrects."""
    values: Array
    luck: Array
    """How much better than expected the move's own hit or miss was."""
    results: Array


def log_chances(preferences: Array, rows: Rows) -> Array:
    table_of, tables = torch.as_tensor(rows.links[:, AT_TABLE]).contiguous(), len(rows.tables)
    tops = torch.full([tables], -1e9).scatter_reduce(0, table_of, preferences.detach(), "amax")
    shifted = preferences - tops[table_of]
    return shifted - torch.zeros(tables).index_add(0, table_of, shifted.exp()).log().index_select(
        0, table_of
    )


class Learner:
    def __init__(
        self, weights: dict[str, Array], tables: Tables, patience: Patience, seed: int
    ) -> None:
        self.weights = {name: weight.requires_grad_() for name, weight in weights.items()}
        self._tables, self._patience = tables, patience
        self._chance = np.random.default_rng(seed)
        self._critic = Optimiser(w for name, w in weights.items() if name.startswith("critic"))
        self._judge = Optimiser(
            w for name, w in weights.items() if not name.startswith(("read", "critic"))
        )
        self._waiting: list[Step] = []
        self.stall_costs = torch.full([3], 0.008)
        """For four, six and eight players."""

    def played_weights(self) -> dict[str, Array]:
        """All but the critic's."""
        return {name: w.detach() for name, w in self.weights.items() if "critic" not in name}

    def learn(self, settings: Settings) -> None:
        steps = self._waiting
        while len(steps) <= STEPS:
            steps.append(self._act())
        self._waiting = steps[STEPS:]
        returns, advantages = _look_back(steps, settings, self.stall_costs)
        advantages /= advantages.std()
        for number, at in enumerate(self._chance.permutation(STEPS), 1):
            self._loss(steps[at], returns[at], advantages[at], settings).backward()
            if number % settings.batches == 0:
                self._judge.step(settings.rate)
                self._critic.step(settings.critic_rate)
        if settings.rate:
            self._price_stalls(steps, settings.stall_share)

    def _price_stalls(self, steps: list[Step], allowed: float) -> None:
        moves, stalls = torch.ones(3), torch.zeros(3)
        for step in steps:
            counted = _self_play(step.secrets)
            moves.index_add_(0, _size(step.rows), counted)
            stalls.index_add_(0, _size(step.rows), counted * (step.results[:, STALLING] >= 1))
        excess = (stalls / moves / allowed - 1).clamp(-0.3, 1)
        self.stall_costs = (self.stall_costs * (0.03 * excess).exp()).clamp(0.002, DEAREST_STALL)

    def _act(self) -> Step:
        games = self._tables.league.games
        whims = self._chance.random(len(games)) < WHIM
        restless = pacing.offers(games, self._patience) > 0
        found, hidden = self._tables.rows((whims | restless).astype(np.int64))
        rows, secrets = as_tensors(found), Secrets(*map(torch.from_numpy, hidden))
        with torch.no_grad():
            verdicts, *seen = network.judge(self.weights, rows, TORCH)
            values = criticise(self.weights, rows, seen, secrets.truths, secrets.company)
            logs = log_chances(verdicts[:, PREFERENCE], rows)
            hunches = _hunches(verdicts, logs, rows)
            values[:, 0].add_(hunches).sigmoid_()
        scores = np.where(whims[found.links[:, AT_TABLE]], 0, logs.numpy())
        scores -= np.log(self._chance.standard_exponential(len(scores), np.float32) + 1e-20)
        best = best_moves(found, scores)
        made = pacing.paced(games, self._patience, found, verdicts.sigmoid().numpy(), best)
        meant, chosen, results = map(torch.from_numpy, (best, made, self._tables.play(found, made)))
        odds = verdicts[chosen].sigmoid()
        swing = odds[:, WIN_IF_SUCCESS] - odds[:, WIN_IF_FAILURE]
        luck = (results[:, SUCCEEDED] - odds[:, SUCCESS]) * swing * _among_masters(secrets)
        whimsical = torch.from_numpy(whims)
        return Step(
            rows, secrets, whimsical, meant, chosen, logs[meant], hunches, values, luck, results
        )

    def _loss(self, step: Step, returns: Array, advantages: Array, settings: Settings) -> Array:
        rows, secrets, tables = step.rows, step.secrets, len(step.chosen)
        verdicts, *seen = network.judge(self.weights, rows, TORCH)
        values = criticise(self.weights, rows, seen, secrets.truths, secrets.company)
        logs = log_chances(verdicts[:, PREFERENCE], rows)
        ratios = (logs[step.meant] - step.log_chances).exp()
        gains = torch.min(ratios * advantages, ratios.clamp(1 - CLIP, 1 + CLIP) * advantages)
        entropy = -(logs.exp() * logs).sum() / tables

        wins = returns[:, 0].clamp(0, 1)
        made = verdicts[step.chosen]
        after = torch.where(
            step.results[:, SUCCEEDED] > 0, made[:, WIN_IF_SUCCESS], made[:, WIN_IF_FAILURE]
        )
        # Declarations are few, and their chances matter most.
        stress = 5 - 4 * rows.moves[:, IS_ASK]
        return (
            -(gains * ~step.whims).mean()
            - settings.entropy * entropy
            + 3 * log_loss(values[:, 0] + step.hunches, wins)
            + 0.15 * (values[:, 1] - returns[:, 1]).square().mean()
            + 2 * log_loss(after, wins, _self_play(secrets) * (1 + 4 * step.whims))
            + 0.05
            * log_loss(verdicts[:, SUCCESS], secrets.successes, stress, reduction="sum")
            / tables
        )


def _hunches(verdicts: Array, logs: Array, rows: Rows) -> Array:
    odds = verdicts.sigmoid()
    wins = odds[:, WIN_IF_FAILURE].lerp(odds[:, WIN_IF_SUCCESS], odds[:, SUCCESS]) * logs.exp()
    return TORCH.pool(wins[:, None], rows.links[:, AT_TABLE], len(rows.tables))[:, 0].logit(1e-3)


def _among_masters(secrets: Secrets) -> Array:
    masters: Array = secrets.company[:, [LEARNER, STYLES + LEARNER, STYLES + PAST]].sum(1)
    return (masters > 1.99).float()


def _self_play(secrets: Secrets) -> Array:
    learners: Array = secrets.company[:, LEARNER] + secrets.company[:, STYLES + LEARNER]
    return (learners > 1.99).float()


def _size(rows: Rows) -> Array:
    return (torch.as_tensor(rows.tables[:, TABLE_SIZE]) + 1).long()


def _look_back(steps: list[Step], settings: Settings, stall_costs: Array) -> tuple[Array, Array]:
    """For each step but the last: what the critic should have said, and the move's advantage."""
    returns, advantages = [], []
    ahead = steps[-1].values
    for step in reversed(steps[:-1]):
        results = step.results
        ended, same = results[:, SCORE] >= 0, results[:, SAME_TEAM] > 0
        wins = torch.where(
            ended, results[:, SCORE], torch.where(same, ahead[:, 0], 1 - ahead[:, 0])
        )
        houses = results[:, GAIN] + ~ended * torch.where(same, ahead[:, 1], -ahead[:, 1])
        outcome = torch.stack([wins, houses], 1)
        returns.append(outcome)
        gain = outcome - step.values
        gain[:, 0] -= step.luck
        cost = stall_costs[_size(step.rows)] * results[:, STALLING]
        cost *= 1 - (1 - IN_KIND) * step.rows.tables[:, THEY_LINGER]
        advantages.append(gain[:, 0] + settings.house_worth * gain[:, 1] - cost)
        ahead = step.values + TRACE * gain * ~step.whims[:, None]
    return torch.stack(returns[::-1]), torch.stack(advantages[::-1])
