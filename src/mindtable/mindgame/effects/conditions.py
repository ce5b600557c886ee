"""What an effect may count, and the tests made of counts. All of it is public."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from mindtable.mindgame.effects.terms import Pile

Count = Literal[
    "result", "players", "your-hand", "their-hand", "your-memory", "their-memory",
    "your-being", "their-being", "beings", "chi-stack", "inspiration-stack",
]  # fmt: skip
Condition = Literal[
    "chi-stack-empty", "inspiration-stack-empty", "larger-hand", "smaller-hand", "larger-memory",
    "has-being", "has-no-being",
]  # fmt: skip
Unmet = Literal["chi-stack-not-empty", "inspiration-stack-not-empty", "hand-not-larger", "unmet"]


class Size(NamedTuple):
    """The size of a pile. A stack is nobody's, and so is given as yours."""

    whose: Literal["you", "them", "everyone"]
    pile: Pile


SIZES: dict[Count, Size] = {
    "your-hand": Size("you", "hand"),
    "their-hand": Size("them", "hand"),
    "your-memory": Size("you", "memory"),
    "their-memory": Size("them", "memory"),
    "your-being": Size("you", "being"),
    "their-being": Size("them", "being"),
    "beings": Size("everyone", "being"),
    "chi-stack": Size("you", "chi"),
    "inspiration-stack": Size("you", "inspiration"),
}


class Scene(NamedTuple):
    """What counts are read from: a table, or just as well a view."""

    size: Callable[[int, Pile], int]
    players: int
    you: int
    them: int
    result: int = 0

    def count(self, count: int | Count) -> int:
        if isinstance(count, int):
            return count
        if count not in SIZES:
            return self.result if count == "result" else self.players
        whose, pile = SIZES[count]
        if whose == "everyone":
            return sum(self.size(seat, pile) for seat in range(self.players))
        return self.size(self.you if whose == "you" else self.them, pile)


class Bounds(NamedTuple):
    """That a count is at least `least` or, if that is 0, at most `most`."""

    counted: Count
    least: int = 0
    most: int = 0


class Comparison(NamedTuple):
    """That one count is greater than another or, if `denied`, that it is not."""

    greater: int | Count
    lesser: int | Count
    denied: bool = False

    def holds(self, scene: Scene) -> bool:
        return (scene.count(self.greater) > scene.count(self.lesser)) != self.denied

    @property
    def bounds(self) -> Bounds | None:
        """None if it compares two counts."""
        greater, lesser, denied = self
        if isinstance(greater, str) and isinstance(lesser, int):
            return Bounds(greater, most=lesser) if denied else Bounds(greater, lesser + 1)
        if isinstance(greater, int) and isinstance(lesser, str):
            return Bounds(lesser, greater) if denied else Bounds(lesser, most=greater - 1)
        return None

    @property
    def of_them(self) -> bool:
        return any(str(count).startswith("their") for count in (self.greater, self.lesser))


class Requirement(NamedTuple):
    """What must hold for an Attack to be played, and the reason given when it does not."""

    test: Comparison
    reason: Unmet = "unmet"


CONDITIONS: dict[Condition, Requirement] = {
    "chi-stack-empty": Requirement(Comparison(1, "chi-stack"), "chi-stack-not-empty"),
    "inspiration-stack-empty": Requirement(
        Comparison(1, "inspiration-stack"), "inspiration-stack-not-empty"
    ),
    "larger-hand": Requirement(Comparison("their-hand", "your-hand"), "hand-not-larger"),
    "smaller-hand": Requirement(Comparison("your-hand", "their-hand")),
    "larger-memory": Requirement(Comparison("their-memory", "your-memory")),
    "has-being": Requirement(Comparison("their-being", 0)),
    "has-no-being": Requirement(Comparison(1, "their-being")),
}
