"""What the environments share: an ordinary game, played through its encoding."""

from random import Random
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from mindtable.core.encoding import BaseEncoding, Int8s, read_seed
from mindtable.core.errors import MalformedError
from mindtable.core.reading import one_of, quote
from mindtable.games import AnyRulebook

RENDER_MODES = ["ansi", "human"]

Observation = dict[str, Int8s]
Env = AECEnv[str, Observation, SupportsIndex | None]


def metadata(name: str) -> dict[str, Any]:
    return {"name": name, "render_modes": RENDER_MODES, "is_parallelizable": False}


def loss(book: AnyRulebook, players: int) -> float:
    """Those who lose share what the others win."""
    return -1.0 if book.teams else -1 / (players - 1)


def rewards(book: AnyRulebook, game: Any) -> list[float]:
    """By seat, once the game is over."""
    winners = book.winners(game)
    others = loss(book, game.players) if winners else 0.0
    return [1.0 if seat in winners else others for seat in range(game.players)]


class GameEnv(Env):
    """Agent `player_N` has seat N. An illegal action raises, and changes nothing."""

    book: AnyRulebook
    game: Any
    """The game since the last reset. It knows every card, so keep it from the agents."""

    def __init__(
        self, players: int, rules: object, encoding: BaseEncoding[Any, Any], render_mode: str | None
    ) -> None:
        if render_mode is not None and render_mode not in RENDER_MODES:
            raise MalformedError(
                f'"render_mode" must be {one_of(RENDER_MODES)}, not {quote(render_mode)}'
            )
        self._rules, self.encoding, self.render_mode = rules, encoding, render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self.action_spaces = {
            agent: spaces.Discrete(encoding.action.size) for agent in self.possible_agents
        }
        self.observation_spaces = {agent: self._new_space() for agent in self.possible_agents}
        self._chance = Random()
        self._begun: list[int] = []

    def _new_space(self) -> spaces.Space[Any]:
        return spaces.Dict(
            observation=spaces.Box(0, self.encoding.high, dtype=np.int8),
            action_mask=spaces.Box(0, 1, (self.encoding.action.size,), np.int8),
        )

    def observation_space(self, agent: str) -> spaces.Space[Observation]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[SupportsIndex | None]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal the game that `deal` gives for that seed. Later resets follow from it too."""
        seed = read_seed(seed)
        if seed is None:
            seed = self._chance.getrandbits(128)
        else:
            self._chance = Random(f"after {seed}")
        self.game = self.book.deal(self.max_num_agents, self._rules, Random(seed), ())
        self._begun = []
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[self.game.turn or 0]
        self._told = 0

    def observe(self, agent: str) -> Observation:
        if agent not in self.possible_agents:
            raise MalformedError(f"there is no agent {quote(agent)}")
        seat = self.possible_agents.index(agent)
        begun = self._begun if seat == self.game.turn else ()
        observation, mask = self.encoding.observe(self.game.view(seat), begun)
        return {"observation": observation, "action_mask": mask}

    def step(self, action: SupportsIndex | None) -> None:
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        actions: list[Any] = [*self._begun, action]
        move = self.encoding.move(self.game.view(self.game.turn), actions)
        if move is None:
            # As a plain number, since the caller may write into its array again.
            self._begun.append(int(actions[-1]))
            return
        self.game.play(move)
        self._begun = []
        if self.game.turn is None:
            self.rewards = dict(zip(self.agents, rewards(self.book, self.game), strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        else:
            self.agent_selection = self.agents[self.game.turn]
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The game so far in sentences, secrets and all. `human` prints those that are new."""
        if self.render_mode is None:
            return None
        lines = list(self.book.tell(self.game.record(self.possible_agents)))
        if self.render_mode == "ansi":
            return "\n".join(lines)
        if self.game.turn is not None:
            lines.pop()  # "The game is unfinished."
        for line in lines[self._told :]:
            print(line)
        self._told = len(lines)
        return None

    def close(self) -> None:
        """There is nothing to release, but PettingZoo requires this beside `render`."""
