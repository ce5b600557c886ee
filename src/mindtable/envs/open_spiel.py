"""The three games for OpenSpiel. Importing this registers them. See docs/envs/open-spiel.md."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any, ClassVar

import msgspec
import numpy as np

from mindtable import mindgame, mindwar
from mindtable.core.encoding import BaseEncoding
from mindtable.core.errors import MalformedError
from mindtable.envs.base import loss, rewards
from mindtable.envs.dice import Script, UndecidedError
from mindtable.games import folder_of, rulebook
from mindtable.mindgame.arrays.encoding import Encoding as MindGameEncoding

try:
    import pyspiel
except ImportError as error:
    raise ImportError("mindtable.envs.open_spiel needs: pip install open_spiel") from error

__all__ = ["entrant"]

# Far above any game with a limit.
_LONGEST = 1_000_000
_MOST_OUTCOMES = 400


class _Game(pyspiel.Game):  # type: ignore[misc]
    name: ClassVar[str]
    kind: ClassVar[Any]

    def __init__(self, params: dict[str, Any] | None = None, rules: Any = None) -> None:
        params = params or {}
        options = _FIXED.get(self.name, {}) | self.kind.parameter_specification | params
        self.book, self.players = rulebook(self.name), options.pop("players")
        self.rules = rules or self.book.read_rules(options, self.players)
        self.encoding: BaseEncoding[Any, Any] = _PARTS[folder_of(self.name)][0](
            self.players, self.rules
        )
        info = pyspiel.GameInfo(
            num_distinct_actions=self.encoding.action.size,
            max_chance_outcomes=_MOST_OUTCOMES,
            num_players=self.players,
            min_utility=loss(self.book, self.players),
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=_LONGEST,
        )
        super().__init__(self.kind, info, params)

    def new_initial_state(self) -> "State":
        return State(self)

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> "_Observer":
        if params:
            raise MalformedError("these games' observations take no parameters")
        return _Observer(self, iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False))


class State(pyspiel.State):  # type: ignore[misc]
    """`game` is the Mindtable game, once it has been dealt. It knows every card."""

    def __init__(self, spiel: _Game, game: Any = None) -> None:
        super().__init__(spiel)
        self.game = game
        self.begun: tuple[int, ...] = ()
        """The actions so far of the move that is being made."""
        self.rolled: tuple[int, ...] = ()
        self.outcomes = 0
        """How many the chance node has, if this is one."""
        if game is None:
            self._advance()

    def _advance(self) -> None:
        """Deal or make the move, if the actions and chance outcomes so far are enough."""
        spiel, game, script = self.get_game(), self.game, Script(self.rolled)
        try:
            if game is None:
                dealt = spiel.book.deal(spiel.players, spiel.rules, script, ())
                self.game = spiel.book.replay(dealt.record())  # which lets go of the script
            elif (move := spiel.encoding.move(game.view(game.turn), self.begun)) is None:
                return
            else:
                spiel.book.apply(game, spiel.book.settle(game, move, script))
        except UndecidedError as node:
            self.outcomes = node.outcomes
        else:
            self.begun, self.rolled, self.outcomes = (), (), 0

    def current_player(self) -> Any:
        if self.outcomes:
            return pyspiel.PlayerId.CHANCE
        return pyspiel.PlayerId.TERMINAL if self.game.over else self.game.turn

    def is_terminal(self) -> bool:
        return bool(self.game and self.game.over)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return [(outcome, 1 / self.outcomes) for outcome in range(self.outcomes)]

    def _legal_actions(self, player: int) -> list[int]:
        return list(self.get_game().encoding.choices(self.game.view(player), self.begun))

    def _apply_action(self, action: int) -> None:
        before = self.begun
        if not self.outcomes:
            self.begun += (int(action),)
        elif 0 <= action < self.outcomes:
            self.rolled += (int(action),)
        else:
            raise MalformedError(f"this chance node has outcomes from 0 to {self.outcomes - 1}")
        try:
            self._advance()
        except ValueError:
            self.begun = before
            raise

    def _action_to_string(self, player: int, action: int) -> str:
        if player == pyspiel.PlayerId.CHANCE:
            return f"chance {action}"
        return "{} {}".format(*self.get_game().encoding.action.locate(action))

    def returns(self) -> list[float]:
        spiel = self.get_game()
        return rewards(spiel.book, self.game) if self.is_terminal() else [0.0] * spiel.players

    def begun_by(self, player: int) -> tuple[int, ...]:
        return self.begun if self.game and player == self.game.turn else ()

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "State":
        """A state that `player` cannot tell from this one. Its history starts here."""
        spiel = self.get_game()
        if self.game is None:
            return State(spiel)
        twin = _imagined(spiel, self.game.view(player), int(sampler() * 2**53))
        if begun := self.begun_by(player):
            twin.begun = begun
            twin._advance()
        return twin

    def __str__(self) -> str:
        table = self.get_game().book.summary(self.game) if self.game else None
        return msgspec.json.encode([table, self.begun, self.rolled]).decode()


class _Observer:
    """A seat's view as a string, and its encoding as a tensor. Only the string has all the past."""

    def __init__(self, spiel: _Game, kind: Any) -> None:
        if not kind.public_info or kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            raise MalformedError("these games are observed by one seat, or by a spectator")
        self._encoding, self._recalls = spiel.encoding, kind.perfect_recall
        self._seated = kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        has_tensor = self._seated and not self._recalls
        size = self._encoding.observation.size
        self.tensor = np.zeros(size, np.float32) if has_tensor else None
        self.dict = {"observation": self.tensor} if has_tensor else {}

    def set_from(self, state: State, player: int) -> None:
        if self.tensor is not None:
            self.tensor.fill(0)
            if state.game:
                begun = () if state.outcomes else state.begun_by(player)
                self.tensor[:] = self._encoding.observe(state.game.view(player), begun)[0]

    def string_from(self, state: State, player: int) -> str:
        if not state.game:
            return ""
        fields = msgspec.structs.asdict(state.game.view(player if self._seated else None))
        del fields["rules"], fields["legal"]
        if not self._recalls:
            fields["events"] = fields["events"][-1:]
        fields["begun"] = state.begun_by(player) if self._seated else ()
        return msgspec.json.encode(fields).decode()


def _imagined(spiel: _Game, view: Any, seed: int | None) -> State:
    return State(spiel, _PARTS[folder_of(spiel.name)][1](view, seed=seed))


def _game_of(view: Any) -> _Game:
    name = rulebook(view.game).variant(msgspec.to_builtins(view.rules))
    return _CLASSES[name]({"players": view.players}, view.rules)


class _Entrant:
    def __init__(self, make: Callable[[Any, int, int], Any], seed: int) -> None:
        self._make, self._seed, self._chance = make, seed, Random(seed)
        self._bot: Any = None

    def choose(self, view: Any) -> object:
        if self._bot is None:
            self._spiel = _game_of(view)
            self._bot = self._make(self._spiel, view.seat, self._seed)
        state = _imagined(self._spiel, view, self._chance.getrandbits(64))
        while (move := self._spiel.encoding.move(view, state.begun)) is None:
            state.begun += (int(self._bot.step(state.clone())),)
        return move


def entrant(make: Callable[[Any, int, int], Any]) -> Callable[[int], _Entrant]:
    """For the arena, the OpenSpiel bot that `make(game, player, seed)` gives."""
    maker: Any = partial(_Entrant, make)
    maker.__name__ = getattr(make, "__name__", "OpenSpiel")
    return maker  # type: ignore[no-any-return]


def _register(name: str) -> type[_Game]:
    book, kinds = rulebook(name), pyspiel.GameType
    kind = kinds(
        short_name=f"python_{name.replace('-', '_')}",
        long_name=book.title,
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.ZERO_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=max(book.player_counts),
        min_num_players=min(book.player_counts),
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_PARAMETERS[name],
    )
    made = type(kind.short_name, (_Game,), {"name": name, "kind": kind, "__module__": __name__})
    globals()[kind.short_name] = made  # where pickle looks for it
    pyspiel.register_game(kind, made)
    return made


_PARTS: dict[str, tuple[Any, Any]] = {
    "mindwar": (mindwar.Encoding, mindwar.imagine),
    "mindgame": (MindGameEncoding, mindgame.imagine),
}
_PARAMETERS = {
    "mind-war": {"players": 6, "declare": "turn-start", "standoff": 20, "limit": 200},
    "literature": {"players": 6, "deck": 48, "wrong_split": "void", "stop": "all", "limit": 200},
    "mind-game": {"players": 4, "cards": "second-sight", "round_limit": 200},
}
# In a sequential game nobody can move out of turn.
_FIXED = {"literature": {"declare": "own-turn"}}
_CLASSES = {name: _register(name) for name in _PARAMETERS}
