"""Mind Game, for PettingZoo. See docs/envs/mind-game.md."""

from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from mindtable.envs.base import Env, GameEnv, metadata
from mindtable.games import rulebook
from mindtable.mindgame import Rules
from mindtable.mindgame.arrays import encoding
from mindtable.mindgame.cardsets.reading import built_in

__all__ = ["Encoding", "env", "raw_env"]


def _or_classic(rules: Rules | None) -> Rules:
    """This version's layout is that of `classic`, whatever the library's default is."""
    return Rules(cards=built_in("classic")) if rules is None else rules


class Encoding(encoding.Encoding):
    def __init__(self, players: int = 4, rules: Rules | None = None) -> None:
        super().__init__(players, _or_classic(rules))


class MindGameEnv(GameEnv):
    metadata = metadata("mind_game_v0")
    book = rulebook("mind-game")

    def __init__(
        self, players: int = 4, *, rules: Rules | None = None, render_mode: str | None = None
    ) -> None:
        super().__init__(players, _or_classic(rules), Encoding(players, rules), render_mode)


raw_env = MindGameEnv


def env(players: int = 4, *, rules: Rules | None = None, render_mode: str | None = None) -> Env:
    return OrderEnforcingWrapper(raw_env(players, rules=rules, render_mode=render_mode))
