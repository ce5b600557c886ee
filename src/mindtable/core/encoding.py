"""A game as arrays, for learning. It needs NumPy, so nothing imports it until it must."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Generator, Mapping, Sequence
from math import prod
from typing import Any, Generic, SupportsIndex, TypeVar

import numpy as np
from numpy.typing import NDArray

from mindtable.core.errors import IllegalMoveError, MalformedError, OutOfTurnError
from mindtable.core.reading import quote, whole_number

V = TypeVar("V")
M = TypeVar("M")
S = TypeVar("S", bound=np.generic)

Int8s = NDArray[np.int8]
Shape = tuple[int, ...]
Question = tuple[str, Collection[int]]
"""What is being chosen, and the actions that answer it."""
Questions = Generator[Question, int, M]
"""Yields each question of a move, is sent its answer, and returns the move."""

MOST = 127
"""Where a count in an observation stops."""

_NOT_ON_TURN = "only the seat on turn, in an unfinished game, has actions"


class Layout:
    """A flat array as named parts, one after another."""

    def __init__(self, shapes: Mapping[str, Shape]) -> None:
        self.shapes = dict(shapes)
        self.starts: dict[str, int] = {}
        self.size = 0
        self._parts: list[tuple[str, slice, Shape]] = []
        for name, shape in shapes.items():
            self.starts[name] = self.size
            self.size += prod(shape)
            self._parts.append((name, slice(self.starts[name], self.size), shape))

    def split(self, array: NDArray[S]) -> dict[str, NDArray[S]]:
        """Each part of the last axis in its own shape, sharing the array's memory."""
        if not isinstance(array, np.ndarray) or array.shape[-1:] != (self.size,):
            raise MalformedError(f"expected an array whose last axis has {self.size} entries")
        rows = array.shape[:-1]
        return {name: array[..., span].reshape(rows + shape) for name, span, shape in self._parts}

    def locate(self, position: int) -> tuple[str, int]:
        """The part that a position falls in, and how far into it."""
        name = next(name for name, span, _ in self._parts if position < span.stop)
        return name, position - self.starts[name]


class BaseEncoding(ABC, Generic[V, M]):
    """Views as observations and masks, and actions as moves.

    A move is one action or several. After its first, a step with only one choice is skipped.
    `begun` is the actions so far of a move that is not yet whole.
    """

    def __init__(self, observation: Mapping[str, tuple[Shape, int]], action: Layout) -> None:
        self.observation = Layout({name: shape for name, (shape, _) in observation.items()})
        self.action = action
        self.high = np.zeros(self.observation.size, np.int8)
        """The most that each entry of an observation can be. The least is 0."""
        for name, part in self.observation.split(self.high).items():
            part[...] = min(observation[name][1], MOST)

    def observe(self, view: V, begun: Sequence[SupportsIndex] = ()) -> tuple[Int8s, Int8s]:
        """The observation and the mask. Only the seat on turn has a mask that is not all 0."""
        (topic, choices), answers, move = self._follow(view, begun)
        if move is not None:
            raise IllegalMoveError("those actions already make a whole move")
        observation = np.zeros(self.observation.size, np.int8)
        self._describe(view, topic, answers, self.observation.split(observation))
        mask = np.zeros(self.action.size, np.int8)
        mask[list(choices)] = 1
        return observation, mask

    def choices(self, view: V, begun: Sequence[SupportsIndex] = ()) -> list[int]:
        """The actions that the mask allows, in order."""
        (_, choices), _, move = self._follow(view, begun)
        return sorted(choices) if move is None else []

    def move(self, view: V, actions: Sequence[SupportsIndex]) -> M | None:
        """The move that those actions make, or None if it takes more."""
        return self._follow(view, actions)[2]

    def actions(self, view: V, move: M) -> list[int]:
        """The actions that make a legal move."""
        if not self._on_turn(view):
            raise OutOfTurnError(_NOT_ON_TURN)
        questions, actions = self._questions(view), list[int]()
        choices = next(questions)[1]
        try:
            for action in self._spell(view, move):
                if action not in choices:
                    break
                if len(choices) > 1 or not actions:
                    actions.append(action)
                choices = questions.send(action)[1]
        except StopIteration as end:
            if end.value == self._as_chosen(move):
                return actions
        except (KeyError, ValueError):  # it names what this table lacks
            pass
        raise IllegalMoveError(f"{quote(move)} is not a legal move in this view")

    def choose(self, view: V, policy: Callable[[Int8s, Int8s], SupportsIndex]) -> M:
        """Play as a bot: ask `policy(observation, mask)` for actions until they make a move."""
        if not self._on_turn(view):
            raise OutOfTurnError(_NOT_ON_TURN)
        actions: list[SupportsIndex] = []
        while (move := self.move(view, actions)) is None:
            actions.append(policy(*self.observe(view, actions)))
        return move

    def _follow(
        self, view: V, actions: Sequence[SupportsIndex]
    ) -> tuple[Question, list[int], M | None]:
        """The question that is next, every answer so far (skipped ones too), and any move."""
        answers: list[int] = []
        if not self._on_turn(view):
            if len(actions):
                raise OutOfTurnError(_NOT_ON_TURN)
            return ("", ()), answers, None
        questions = self._questions(view)
        question = next(questions)
        for taken, given in enumerate(actions, 1):
            action = whole_number(given, "an action", 0, self.action.size - 1)
            if action not in question[1]:
                part = self.action.locate(action)[0]
                raise IllegalMoveError(f"action {action} ({part}) is not legal now: see the mask")
            try:
                while True:
                    answers.append(action)
                    question = questions.send(action)
                    if len(question[1]) > 1:
                        break
                    (action,) = question[1]
            except StopIteration as end:
                if taken < len(actions):
                    raise IllegalMoveError(
                        f"the move is whole after {taken} of those actions"
                    ) from None
                return question, answers, end.value
        return question, answers, None

    @abstractmethod
    def _as_chosen(self, move: M) -> M:
        """The move without what its player does not choose."""

    @abstractmethod
    def _on_turn(self, view: V) -> bool:
        """Whether the view's seat must move. Refuses a view that does not fit this encoding."""

    @abstractmethod
    def _describe(self, view: V, topic: str, answers: list[int], parts: dict[str, Int8s]) -> None:
        """Fill in an observation that starts as all 0."""

    @abstractmethod
    def _questions(self, view: V) -> Questions[M]: ...

    @abstractmethod
    def _spell(self, view: V, move: M) -> list[int]:
        """The answer to each of the move's questions, skipped ones too."""


def pick(topic: str, choices: Mapping[int, M]) -> Questions[M]:
    """One question, whose answer stands for a value."""
    return choices[(yield topic, choices)]


def read_seed(seed: Any) -> int | None:
    if seed is None:
        return None
    if isinstance(seed, bool) or not isinstance(seed, int | np.integer) or not 0 <= seed < 2**128:
        raise MalformedError(f"a seed is a whole number from 0 to 2**128 - 1, not {quote(seed)}")
    return int(seed)
