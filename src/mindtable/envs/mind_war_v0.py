"""Mind War, for PettingZoo. See docs/envs/mind-war.md."""

from typing import ClassVar

from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from mindtable.core.errors import MalformedError
from mindtable.envs.base import Env, GameEnv, metadata
from mindtable.games import rulebook
from mindtable.mindwar import Encoding, Rules
from mindtable.mindwar.engine.rules import given_rules

__all__ = ["env", "raw_env"]


class MindWarEnv(GameEnv):
    metadata = metadata("mind_war_v0")
    book = rulebook("mind-war")
    _default_rules: ClassVar[Rules] = Rules()

    def __init__(
        self, players: int = 6, *, rules: Rules | None = None, render_mode: str | None = None
    ) -> None:
        rules = given_rules(self._default_rules if rules is None else rules)
        if rules.preset != (preset := self._default_rules.preset):
            raise MalformedError(f'{self} takes rules whose "preset" is "{preset}"')
        super().__init__(players, rules, Encoding(players, rules), render_mode)


raw_env = MindWarEnv


def env(players: int = 6, *, rules: Rules | None = None, render_mode: str | None = None) -> Env:
    return OrderEnforcingWrapper(raw_env(players, rules=rules, render_mode=render_mode))
