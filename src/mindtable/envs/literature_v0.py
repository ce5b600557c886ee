"""Literature, for PettingZoo. See docs/envs/literature.md."""

from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from mindtable.envs.base import Env, metadata
from mindtable.envs.mind_war_v0 import MindWarEnv
from mindtable.mindwar import Rules

__all__ = ["env", "raw_env"]


class LiteratureEnv(MindWarEnv):
    metadata = metadata("literature_v0")
    _default_rules = Rules(preset="literature", declare="own-turn")


raw_env = LiteratureEnv


def env(players: int = 6, *, rules: Rules | None = None, render_mode: str | None = None) -> Env:
    return OrderEnforcingWrapper(raw_env(players, rules=rules, render_mode=render_mode))
