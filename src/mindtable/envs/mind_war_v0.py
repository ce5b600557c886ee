"""Mind War, for PettingZoo. See docs/envs/mind-war.md."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from mindtable.core.errors import MalformedError
from mindtable.envs.base import Env, GameEnv, metadata
from mindtable.mindwar import Game, Rules, deal, team_of
from mindtable.mindwar.arrays.encoding import Encoding
from mindtable.mindwar.engine.rules import given_rules
from mindtable.mindwar.engine.story import tell

__all__ = ["env", "raw_env"]


class MindWarEnv(GameEnv[Game]):
    metadata = metadata("mind_war_v0")
    _default_rules: ClassVar[Rules] = Rules()

    def __init__(
        self, players: int = 6, *, rules: Rules | None = None, render_mode: str | None = None
    ) -> None:
        self._rules = given_rules(self._default_rules if rules is None else rules)
        if self._rules.preset != (preset := self._default_rules.preset):
            raise MalformedError(f'{self} takes rules whose "preset" is "{preset}"')
        super().__init__(players, Encoding(players, self._rules), render_mode)

    def _deal(self, seed: int) -> Game:
        return deal(self.max_num_agents, seed=seed, rules=self._rules)

    def _rewards(self) -> list[float]:
        if self.game.winner == "draw":
            return [0.0] * self.game.players
        return [
            1.0 if team_of(seat) == self.game.winner else -1.0 for seat in range(self.game.players)
        ]

    def _tell(self, names: Sequence[str]) -> Iterable[str]:
        return tell(self.game.record(names))


raw_env = MindWarEnv


def env(players: int = 6, *, rules: Rules | None = None, render_mode: str | None = None) -> Env:
    return OrderEnforcingWrapper(raw_env(players, rules=rules, render_mode=render_mode))
