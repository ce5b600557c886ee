"""A table as one viewer may see it."""

from typing import Any, Literal

from msgspec import Struct

from mindtable.core.record import Stint
from mindtable.server.model.notices import Line
from mindtable.server.model.table import Memory, Pace


class SeatInfo(Struct):
    name: str
    bot: str | None
    host: bool
    present: bool
    stand_in: bool
    wins: int
    muted: bool = False
    gave_up: bool = False
    """They have conceded a game that goes on, and a bot plays their cards."""
    hand_seen: bool = False
    """By someone who no longer has this seat."""


class WaitingInfo(Struct):
    number: int
    name: str
    you: bool
    was: int | None = None
    """The seat of the person whose name they gave."""
    had: int | None = None
    """The seat that they had earlier in this game."""


class Clock(Struct):
    """The turn timer, in the server's seconds. The time left is `deadline - now`."""

    deadline: float
    now: float


class Snapshot(Struct):
    """A table as one seat, or a spectator, may see it."""

    table: str
    game: str
    status: Literal["lobby", "playing", "over"]
    rules: dict[str, Any]
    memory: Memory
    seats: list[SeatInfo | None]
    seat: int | None
    waiting: list[WaitingInfo]
    pace: Pace
    paused: bool
    games_played: int
    next: str | None
    can_chat: bool
    talk: tuple[Line, ...]
    ending: Any
    """Once the game is over, what `mindtable replay --json` gives: it shows every hand."""
    winners: tuple[int, ...]
    """The seats that won, once the game is over."""
    can_skip: bool
    clock: Clock | None
    seq: int
    view: Any
    notes: Any
    hints: bool = False
    """Whether the host allows them with other people at the table."""
    can_hint: bool = False
    """Whether you may ask for one on your turns."""
    quiet: tuple[tuple[int, int], ...] = ()
    """The runs of bots' moves that told nothing new, each from one `seq` to another."""
    practice: bool = False
    called_off: bool = False
    conceded: int | None = None
    conceding: tuple[int, ...] = ()
    """The seats that wish to concede."""
    closed: bool = False
    in_club: bool = False
    removed: tuple[str, ...] = ()
    """The names of those whom the host keeps out."""
    time_left: float | None = None
    """On a turn timer that has stopped."""
    played_by: tuple[Stint, ...] = ()


def take_changes(sent: dict[str, Any], now: dict[str, Any]) -> dict[str, Any]:
    """The fields that differ from those already sent, which they then join."""
    changes = {name: value for name, value in now.items() if sent.get(name, ...) != value}
    sent |= changes
    return changes
