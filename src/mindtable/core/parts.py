"""The parts of a `Rulebook` that a game may lack. None is ever given a game in progress."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from pkgutil import resolve_name
from typing import Any, NamedTuple, Protocol

import msgspec

from mindtable.core.coaching import Chart, Hint, Judge, TurningPoint
from mindtable.core.errors import MalformedError
from mindtable.core.reading import keyword
from mindtable.core.record import BaseRecord

STAND_IN = "regular"
"""The level that plays for an absent person. Every game with bots has it."""
QUIET = 0.1
"""The pause after a move that tells nothing new, in bot delays."""


class Audience(NamedTuple):
    people: Collection[int]
    """The seats that no bot has."""
    has_log: bool


class Bot(Protocol):
    """Where a game has moves out of turn, it may also have `interject(view)`: a move, or None."""

    def choose(self, view: Any) -> Any:
        """A legal move for the seat on turn, from its view alone."""


@dataclass(frozen=True)
class Bots:
    """With no `levels` it is false, and only people play."""

    levels: Mapping[str, Callable[[int | None], Bot]] = field(default_factory=dict)
    """Weakest first: each level's class, which takes a seed."""
    quick: frozenset[str] = frozenset()
    """The levels that always think for less time than it takes to hand their work to a thread."""
    compiled: frozenset[str] = frozenset()
    """The levels that search, in compiled code, and so think in a worker."""
    warm_up: Callable[[str], None] = lambda level: None
    """Compiles what a level needs, and what the coach and the odds share with it."""
    listener: Callable[[], Callable[[Any, Audience], float]] = lambda: lambda event, audience: 1.0
    """Makes a function from each of a spectator's events to the pause after it, in bot delays."""
    is_warm: Callable[[str], bool] = lambda level: True
    """Whether that has been done on this machine, so that warming up takes only a moment."""
    groundwork: tuple[str, ...] = ()
    """Parts that `warm_up` and `is_warm` take as levels. Compiled apart, they need less memory."""
    ladder: tuple[str, ...] = ()
    """The levels that people are offered, weakest first. Left out, they are all of `levels`."""
    ratings: Mapping[str, int] = field(default_factory=dict)
    """By `benchmarks/ratings.py`. A game with a level that has none is not rated."""
    first_ratings: Mapping[str, int] = field(default_factory=dict)
    """Of levels that have been rated anew. Games stored before migration 0007 faced these."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "ladder", self.ladder or tuple(self.levels))

    def __bool__(self) -> bool:
        return bool(self.levels)

    @property
    def compiled_levels(self) -> list[str]:
        """Weakest first, since a stronger one may need its code too."""
        return [level for level in self.levels if level in self.compiled]

    def read_level(self, level: object, outside: Collection[str] = ()) -> str:
        if not self:
            raise MalformedError("this game has no bots, so every seat needs a person")
        return keyword(level, [*self.levels, *outside], "bot level")

    def make(self, level: str, seed: int | None = None) -> Bot:
        return self.levels[self.read_level(level)](seed)


class Coach(NamedTuple):
    hint: Callable[[Any, Sequence[str]], Hint]
    """The best move for a view, worded with the players' names. It is the same each time."""
    judge: Callable[[], Judge]
    """A verdict never hangs on the judge's earlier ones, but one seat's, in order, cost least."""
    course: Callable[[Any], tuple[Chart, list[TurningPoint]]]
    """How the game of a record went. This alone uses every seat's cards."""
    most_moves: int
    version: int
    """It changes when reviews that were kept should be made again."""


class Notes(NamedTuple):
    taker: Callable[[], Callable[[Any], object]]
    """Makes a function from one seat's views, in order, to what an *assisted* table shows it."""
    follows: bool = False
    """If every event is public: one function serves all seats, and takes each event only once."""


class Odds(NamedTuple):
    report: Callable[[Any], object]
    """Where each card may be, from a view."""
    explain: Callable[[Any, str, int, Sequence[str]], str]
    """What a view tells of whether a card is with a seat, worded with the players' names."""


class Tutorial(NamedTuple):
    record: Callable[[], BaseRecord]
    """The whole game that it plays, with the learner in seat 0."""


class Art(NamedTuple):
    draw: Callable[[str], str | None]
    """An SVG picture, or None if there is none of that name."""


class PrintedDeck(NamedTuple):
    make: Callable[[object, Mapping[str, bytes]], Any]
    """A `printing.deck.Deck` of a designer's cards and photos, or for None of the game's own."""


class Fault(msgspec.Struct, frozen=True):
    """Something that bars a card set. `message` is whole: it names the card and the field too."""

    card: str | None
    field: str | None
    message: str
    id: str | None = None
    """Of the card."""
    step: int | None = None
    """Counted from 1, for a fault in one of an effect's steps."""
    key: str | None = None
    """For a fault in an effect, the key that has it."""
    reason: str | None = None
    """What kind of fault it is, where a form has words of its own for that."""


class Reading(msgspec.Struct, frozen=True):
    """How a few of a file's words would read in an encoding."""

    encoding: str
    sample: list[str]


class CardReport(msgspec.Struct, frozen=True):
    faults: list[Fault]
    warnings: list[str]
    files: dict[str, str]
    """The text of the set's file in each format, by suffix. There is none if it has a fault."""
    readings: list[Reading]
    """For a spreadsheet that is not Unicode, so that its designer can tell its encoding."""


class CardSets(NamedTuple):
    """For a game whose option `cards` takes a designer's set."""

    built_in: Callable[[], dict[str, Any]]
    """By the names that `cards` takes. The page starts with the first."""
    report: Callable[[object], CardReport]
    editions: Callable[[], list[Any]]
    """Every set that is or ever was built in. A stored table may have any of them."""


def on_demand(place: str) -> Callable[..., Any]:
    """The function at `module:name`, imported when first called.

    The server's own process and the light commands then never load NumPy, Numba or ReportLab.
    """
    return lambda *arguments: resolve_name(f"mindtable.{place}")(*arguments)
