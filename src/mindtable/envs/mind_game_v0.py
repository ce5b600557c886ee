"""Mind Game, for PettingZoo. See docs/envs/mind-game.md."""

from collections.abc import Iterable, Sequence

from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from mindtable.envs.base import Env, GameEnv, metadata
from mindtable.mindgame import Game, Rules, deal
from mindtable.mindgame.arrays import encoding
from mindtable.mindgame.cardsets.reading import built_in
from mindtable.mindgame.engine.story import tell

__all__ = ["Encoding", "env", "raw_env"]


def _or_classic(rules: Rules | None) -> Rules:
    """This version's layout is that of `classic`, whatever the library's default is."""
    return Rules(cards=built_in("classic")) if rules is None else rules


class Encoding(encoding.Encoding):
    def __init__(self, players: int = 4, rules: Rules | None = None) -> None:
        super().__init__(players, _or_classic(rules))


class MindGameEnv(GameEnv[Game]):
    metadata = metadata("mind_game_v0")

    def __init__(
        self, players: int = 4, *, rules: Rules | None = None, render_mode: str | None = None
    ) -> None:
        super().__init__(players, Encoding(players, rules), render_mode)
        self._rules = _or_classic(rules)

    def _deal(self, seed: int) -> Game:
        return deal(self.max_num_agents, seed=seed, rules=self._rules)

    def _rewards(self) -> list[float]:
        players, winner = self.game.players, self.game.winner
        loss = 0.0 if winner == "draw" else -1 / (players - 1)
        return [1.0 if seat == winner else loss for seat in range(players)]

    def _tell(self, names: Sequence[str]) -> Iterable[str]:
        return tell(self.game.record(names))


raw_env = MindGameEnv


def env(players: int = 4, *, rules: Rules | None = None, render_mode: str | None = None) -> Env:
    return OrderEnforcingWrapper(raw_env(players, rules=rules, render_mode=render_mode))
