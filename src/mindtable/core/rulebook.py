"""All that the server and the commands know of a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from operator import index
from pathlib import Path
from random import Random
from typing import Any, Generic, Protocol, TypeVar

from mindtable.core.coaching import Hint, Progress, Review
from mindtable.core.errors import IllegalMoveError, MalformedError, MindtableError
from mindtable.core.reading import keyword, one_of, quote
from mindtable.core.record import BaseRecord


class Game(Protocol):
    """A game in progress. It holds every secret, so only views and finished records leave it."""

    @property
    def players(self) -> int: ...

    @property
    def turn(self) -> int | None:
        """The seat that must decide now; None when the game is over."""

    @property
    def over(self) -> bool: ...

    def play(self, move: Any) -> object:
        """Make a move, or raise and change nothing."""

    def view(self, seat: int | None, *, since: int = 0) -> Any:
        """What `seat` knows (None: a spectator), with one event for each move after `since`."""

    def record(self, names: Sequence[str] | None = None) -> BaseRecord: ...


class Bot(Protocol):
    def choose(self, view: Any) -> Any:
        """A legal move for the seat on turn, from its view alone."""


G = TypeVar("G", bound=Game)
R = TypeVar("R", bound=BaseRecord)


class Rulebook(ABC, Generic[G, R]):
    """One game's adapter. Arguments typed `object` are parsed JSON that nobody has checked."""

    name: str
    engine: str
    """The `game` of its views and records: its own name, unless it is a preset of another."""
    title: str
    rules_text: Path | None = None
    """Its rules of play, in Markdown: see `core/rules_text.py`."""
    player_counts: tuple[int, ...]
    teams: tuple[str, ...] = ()
    """Seat `s` plays for `teams[s % len(teams)]`. There are none when each plays alone."""
    bots: Mapping[str, Callable[[int | None], Bot]]
    """Weakest first: each level's class, which takes a seed."""
    searching_bots: frozenset[str] = frozenset()
    """The levels that think too long to share a process with other tables."""
    compiled_bots: frozenset[str] = frozenset()
    """The levels that need `warm_up`. Those of a game with odds warm up the odds too."""
    has_odds = False
    table_talk = False
    """Whether players may chat during a game."""
    review_version: int
    """It changes when reviews that were kept should be made again."""

    def bot(self, level: str, seed: int | None = None) -> Bot:
        return self.bots[self.read_level(level)](seed)

    def read_level(self, level: object) -> str:
        return keyword(level, self.bots, "bot level")

    @abstractmethod
    def read_rules(self, raw: object, players: int) -> object:
        """The options for a table of that size, with defaults filled in."""

    @abstractmethod
    def read_move(self, raw: object) -> object:
        """A move as a player sends it: without any chance outcome."""

    @abstractmethod
    def read_view(self, raw: object) -> object: ...

    @abstractmethod
    def read_record(self, fields: dict[str, Any]) -> R: ...

    @abstractmethod
    def deal(self, players: int, rules: Any, chance: Random, people: Collection[int]) -> G:
        """A new game. `people` are the seats that no bot plays."""

    @abstractmethod
    def replay(self, record: R, at: int | None = None) -> G: ...

    @abstractmethod
    def settle(self, game: G, move: Any, chance: Random) -> object:
        """Check a move and return it as a record holds it: its fields plus any chance outcomes.

        The game is left as it was, so that the move can be stored before `apply` makes it.
        """

    @abstractmethod
    def apply(self, game: G, settled: Any) -> None: ...

    @abstractmethod
    def winners(self, game: G) -> Collection[int]:
        """The seats that won a finished game; none in a draw."""

    @abstractmethod
    def summary(self, game: G) -> object:
        """What `replay --json` prints."""

    @abstractmethod
    def tell(self, record: R, at: int | None = None) -> Iterator[str]:
        """The game in sentences."""

    @abstractmethod
    def art(self, name: str) -> str | None:
        """An SVG picture, or None if there is none of that name."""

    @abstractmethod
    def hint(self, view: Any, names: Sequence[str]) -> Hint:
        """The strongest bot's move for the seat on turn. The same view gives the same hint."""

    @abstractmethod
    def review(
        self, record: R, seat: int | None = None, progress: Progress | None = None
    ) -> Review:
        """A verdict on every move, or on those of one seat. The game may be unfinished."""

    def explain(self, view: Any, card: str, seat: int, names: Sequence[str]) -> str:
        """What the view's seat can tell of whether `seat` holds `card`, if the game `has_odds`."""
        raise MalformedError(f"{self.title} has no grid of cards to explain")

    def warm_up(self, level: str) -> None:
        """Load or compile what that level needs, so that none of its moves has to."""
        return

    def lesson(self) -> R | None:
        """The whole game that the tutorial plays, with the learner in seat 0; None if none."""
        return None

    def odds(self, view: Any) -> object:
        """What `odds --json` prints for a seat's view, if the game `has_odds`."""
        return None

    def note_taker(self) -> Callable[[Any], object]:
        """A function from one seat's views to its notes at an *assisted* table."""
        return lambda view: None

    def beats(self, settled: Any) -> float:
        """How long people need to take in a move (None: the deal), in bot delays."""
        return 1.0

    def is_out(self, game: G, seat: int) -> bool:
        """Whether everyone can see that `seat` will never move again."""
        return False


def check_players(players: object, counts: Sequence[int], title: str) -> None:
    if type(players) is not int or players not in counts:
        raise MalformedError(f"{title} is for {one_of(counts)} players, not {quote(players)}")


def read_seat(value: int, players: int, error: type[MindtableError] = IllegalMoveError) -> int:
    # `index` admits NumPy's integers. The range check keeps -1 from meaning the last seat.
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise MalformedError(f"a seat is a whole number, not {quote(value)}")
    seat = index(value)
    if not 0 <= seat < players:
        raise error(f"there is no seat {quote(seat)}: seats run from 0 to {players - 1}")
    return seat
