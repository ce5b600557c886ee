"""Train a Mind War agent in the batch, then seat it against `random` in the environment.

    python examples/train_agent.py

The policy scores each ask and claim by a few features, and learns their weights by REINFORCE.
It starts from nothing, and its reward is the Houses that its team gains.
"""

import numpy as np
from numpy.typing import NDArray

from mindtable import mindwar
from mindtable.envs import mind_war_v0

Floats = NDArray[np.float32]
Int8s = NDArray[np.int8]

ENCODING = mindwar.Encoding(players=6)
ASKS, CLAIMS = 3 * 48, 8  # the first actions. This agent makes no Sneak Attack.
FEATURES = 7


def features(observations: Int8s) -> Floats:
    """By observation, feature and action. Even seats are our team, and odd seats the other."""
    seen = ENCODING.observation.split(observations)
    rows = len(observations)
    theirs = seen["may_hold"][:, 1::2]
    ours = 1 - theirs.max(axis=1).reshape(rows, 8, 6)  # cards that no opponent can hold
    out = np.zeros((rows, FEATURES, ASKS + CLAIMS), np.float32)
    out[:, 0, :ASKS] = theirs.reshape(rows, ASKS)
    out[:, 1, :ASKS] = seen["holds"][:, 1::2].reshape(rows, ASKS)
    out[:, 2, :ASKS] = seen["shown"][:, 1::2].repeat(6, axis=2).reshape(rows, ASKS)
    out[:, 3, :ASKS] = np.tile(ours.mean(axis=2).repeat(6, axis=1), 3)
    out[:, 4, ASKS:] = 1
    out[:, 5, ASKS:] = ours.mean(axis=2)
    out[:, 6, ASKS:] = ours.min(axis=2)
    return out


class Agent:
    def __init__(self, seed: int) -> None:
        self.weights = np.zeros(FEATURES, np.float32)
        self.chance = np.random.default_rng(seed)

    def act(self, observations: Int8s, masks: Int8s) -> tuple[NDArray[np.intp], Floats]:
        """An action for each row, and the gradient of the log of its probability."""
        inputs, legal = features(observations), masks[:, : ASKS + CLAIMS]
        scores = np.where(legal, self.weights @ inputs, -1e9)
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        odds /= odds.sum(axis=1, keepdims=True)
        totals = odds.cumsum(axis=1)
        actions = (totals > self.chance.random((len(odds), 1)) * totals[:, -1:]).argmax(axis=1)
        gradients = inputs[np.arange(len(odds)), :, actions] - (inputs @ odds[..., None])[..., 0]
        leading = ~legal.any(axis=1)  # then only seats are open: take the first
        actions[leading], gradients[leading] = masks[leading].argmax(axis=1), 0
        return actions, gradients


def dawns_lead(batch: mindwar.Batch) -> Floats:
    won = ENCODING.observation.split(batch.observations)["won"].sum(axis=2)
    return np.array((won[:, 0] - won[:, 1]) * np.where(batch.turns % 2, -1, 1), np.float32)


def train(steps: int = 5000, tables: int = 256, seed: int = 0) -> Agent:
    """The agent plays Dawn, the even seats, and `random` plays Dusk."""
    agent, batch = Agent(seed), mindwar.Batch(tables, players=6, seed=seed)
    traces = np.zeros((tables, FEATURES), np.float32)  # the gradients of its recent actions
    scale = np.zeros(FEATURES, np.float32)
    for _ in range(steps):
        actions, dawn, before = batch.random_actions(), batch.turns % 2 == 0, dawns_lead(batch)
        actions[dawn], gradients = agent.act(batch.observations[dawn], batch.masks[dawn])
        traces[dawn] = 0.8 * traces[dawn] + gradients
        rewards, ended = batch.step(actions)
        gains = np.where(ended, rewards[:, 0], dawns_lead(batch) - before)
        climb = gains @ traces
        scale = 0.99 * scale + 0.01 * climb**2
        agent.weights += 0.02 * climb / (np.sqrt(scale) + 1e-3)  # RMSProp
        traces[ended] = 0
    return agent


def score(agent: Agent, games: int = 200) -> float:
    """The agent's share of the points as Dusk, against the `random` bot. A draw is half."""
    env, rival = mind_war_v0.raw_env(players=6), mindwar.bot("random", seed=0)
    points = 0.0
    for seed in range(games):
        env.reset(seed=seed)
        while (seat := env.game.turn) is not None:
            if seat % 2:
                seen = env.observe(env.agent_selection)
                env.step(agent.act(seen["observation"][None], seen["action_mask"][None])[0][0])
            else:
                view = env.game.view(seat)
                for action in ENCODING.actions(view, rival.choose(view)):
                    env.step(action)
        points += (env.rewards["player_1"] + 1) / 2
    return points / games


if __name__ == "__main__":
    print(f"Untrained, it scores {score(Agent(seed=0)):.0%} against `random`.")
    print(f"Trained, it scores {score(train()):.0%}.")
