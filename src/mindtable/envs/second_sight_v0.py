"""Mind Game with the `second-sight-1` cards, for PettingZoo. See docs/envs/mind-game.md."""

from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from mindtable.envs.base import Env, metadata
from mindtable.envs.mind_game_v0 import MindGameEnv
from mindtable.mindgame import Rules
from mindtable.mindgame.cardsets.reading import built_in

__all__ = ["env", "raw_env"]


class SecondSightEnv(MindGameEnv):
    metadata = metadata("second_sight_v0")

    def __init__(
        self, players: int = 4, *, round_limit: int = 200, render_mode: str | None = None
    ) -> None:
        rules = Rules(round_limit=round_limit, cards=built_in("second-sight-1"))
        super().__init__(players, rules=rules, render_mode=render_mode)


raw_env = SecondSightEnv


def env(players: int = 4, *, round_limit: int = 200, render_mode: str | None = None) -> Env:
    return OrderEnforcingWrapper(raw_env(players, round_limit=round_limit, render_mode=render_mode))
