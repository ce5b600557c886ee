"""All that shared code knows of a game: a small core, and the optional `parts`."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Mapping, Sequence
from copy import deepcopy
from operator import index
from pathlib import Path
from random import Random
from typing import Any, Generic, Protocol, TypeVar

from msgspec import json
from msgspec.structs import asdict

from mindtable.core.errors import IllegalMoveError, MalformedError, MindtableError
from mindtable.core.parts import Art, Bots, CardSets, Coach, Notes, Odds, PrintedDeck, Tutorial
from mindtable.core.puzzles import Puzzles
from mindtable.core.reading import one_of, plain, quote
from mindtable.core.record import BaseRecord
from mindtable.core.workshop import Workshop


class Game(Protocol):
    """A game in progress. It holds every secret, so only views and finished records leave it."""

    @property
    def players(self) -> int: ...

    @property
    def turn(self) -> int | None:
        """The seat that must decide now; None when the game is over."""

    @property
    def over(self) -> bool: ...

    def check(self, move: Any) -> object:
        """Raise unless the move is legal now; else return it as a record would hold it."""

    def play(self, move: Any) -> object:
        """Make a move, or raise and change nothing."""

    def view(self, seat: int | None, *, since: int = 0) -> Any:
        """What `seat` knows (None: a spectator), with one event for each move after `since`."""

    def record(self, names: Sequence[str] | None = None) -> BaseRecord: ...


G = TypeVar("G", bound=Game)
R = TypeVar("R", bound=BaseRecord)


class Rulebook(ABC, Generic[G, R]):
    """One game's adapter. Arguments typed `object` are parsed JSON that nobody has checked."""

    name: str
    title: str
    player_counts: tuple[int, ...]
    teams: tuple[str, ...] = ()
    """Seat `s` plays for `teams[s % len(teams)]`. There are none when each plays alone."""
    table_talk = False
    """Whether players may chat during a game."""

    # The parts that a game may lack.
    rules_text: Path | None = None
    """Its rules of play, in Markdown: see `core/rules_text.py`."""
    bots: Bots = Bots()
    coach: Coach | None = None
    notes: Notes | None = None
    odds: Odds | None = None
    tutorial: Tutorial | None = None
    puzzles: Puzzles | None = None
    art: Art | None = None
    deck: PrintedDeck | None = None
    card_sets: CardSets | None = None
    workshop: Workshop | None = None

    @abstractmethod
    def read_rules(self, raw: object, players: int) -> object:
        """The options for a table of that size, with defaults filled in."""

    @abstractmethod
    def read_move(self, raw: object) -> object:
        """A move as a player sends it: without any chance outcome."""

    @abstractmethod
    def read_view(self, raw: object) -> object: ...

    def unpack_view(self, data: bytes) -> object:
        """The JSON of a view that this program made itself, and so need not check."""
        return self.read_view(json.decode(data))

    @abstractmethod
    def read_record(self, fields: dict[str, Any]) -> R: ...

    @abstractmethod
    def deal(self, players: int, rules: Any, chance: Random, people: Collection[int]) -> G:
        """A new game. `people` are the seats that no bot plays."""

    @abstractmethod
    def replay(self, record: R, at: int | None = None) -> G: ...

    def settle(self, game: G, move: Any, chance: Random) -> object:
        """Check a move and return it as a record holds it: its fields, and any `chance`.

        The game is left as it was, so that the move can be stored before `apply` makes it.
        A game whose only chance is in the deal needs to override neither.
        """
        return game.check(move)

    def copy(self, game: G) -> G:
        return deepcopy(game)

    def apply(self, game: G, settled: Any) -> None:
        game.play(settled)

    def common_view(self, game: G, since: int) -> dict[str, Any]:
        """Fields of a spectator's view, which a server then works out once for all its viewers."""
        return {}

    def own_view(self, game: G, seat: int | None, since: int) -> dict[str, Any]:
        """The fields that make `common_view` into the whole of that seat's."""
        return asdict(game.view(seat, since=since))

    @abstractmethod
    def winners(self, game: G) -> Collection[int]:
        """The seats that won a finished game; none in a draw."""

    @abstractmethod
    def summary(self, game: G) -> object:
        """What `replay --json` prints."""

    @abstractmethod
    def tell(self, record: R, at: int | None = None) -> Iterator[str]:
        """The game in sentences."""

    def cuts_short(self, rules: Mapping[str, Any]) -> bool:
        """Whether these options may end a game sooner than the usual ones. It is then not rated."""
        return False

    def is_out(self, game: G, seat: int) -> bool:
        """Whether everyone can see that `seat` will never be on turn again."""
        return False

    def last_choice(self, game: G, moves: Sequence[Any], seat: int) -> int | None:
        """The place among the game's `moves` to which a take-back by `seat` returns."""
        return next((n for n in reversed(range(len(moves))) if moves[n].seat == seat), None)

    def may_interject(self, game: G) -> Sequence[int]:
        """The seats that may move now though not on turn, in the order in which bots are asked."""
        return ()

    def variant(self, rules: Mapping[str, Any]) -> str:
        """The name of the game that checked options make, if one engine plays several."""
        return self.name


def check_players(players: object, counts: Sequence[int], title: str) -> int:
    if type(players := plain(players)) is not int or players not in counts:
        raise MalformedError(f"{title} is for {one_of(counts)} players, not {quote(players)}")
    return players


def read_seat(value: int, players: int, error: type[MindtableError] = IllegalMoveError) -> int:
    if type(value) is int and 0 <= value < players:
        return value
    # `index` admits NumPy's integers. The range check keeps -1 from meaning the last seat.
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise MalformedError(f"a seat is a whole number, not {quote(value)}")
    seat = index(value)
    if not 0 <= seat < players:
        raise error(f"there is no seat {quote(seat)}: seats run from 0 to {players - 1}")
    return seat
