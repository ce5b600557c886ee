"""A table as one viewer may see it."""

from typing import Any, Literal

from msgspec import Struct

from mindtable.core.record import Stint
from mindtable.server.model.notices import Line, Reason
from mindtable.server.model.table import Memory, Pace, Unrated


class SeatInfo(Struct):
    name: str
    bot: str | None
    host: bool
    present: bool
    stand_in: bool
    wins: int
    face: str
    muted: bool = False
    gave_up: bool = False
    """They have conceded a game that goes on, and a bot plays their cards."""
    hand_seen: bool = False
    """By someone who no longer has this seat."""
    went_home: bool = False
    """They left after the end."""


class WaitingInfo(Struct):
    number: int
    name: str
    you: bool
    was: int | None = None
    """The seat of the person whose name they gave."""
    had: int | None = None
    """The seat that they had earlier in this game."""
    offered: int | None = None
    """The seat that the host has offered them, which is theirs once a teammate agrees."""


class Leaver(Struct):
    name: str
    wins: int


class Parting(Struct):
    """Why a player who had a place has none."""

    reason: Reason
    detail: str
    can_retake: bool


class StakeInfo(Struct):
    """Why a rated game cannot raise your rating, and why it cannot lower it, if it cannot."""

    no_gain: Unrated | None
    no_loss: Unrated | None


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
    club: str | None = None
    """Its id, as in `Me.clubs`."""
    removed: tuple[str, ...] = ()
    """The names of those whom the host keeps out."""
    time_left: float | None = None
    """On a turn timer that has stopped."""
    played_by: tuple[Stint, ...] = ()
    replay: str | None = None
    """Once the game is over, the id by which to share it."""
    rated: bool = False
    unrated: Unrated | None = None
    stake: StakeInfo | None = None
    """Null unless this is a rated game that you were dealt into, as a player."""
    call_off: Literal["host", "sides", "no"] = "host"
    """Whose word it takes to call the game off."""
    calling_off: tuple[int, ...] = ()
    """The seats that wish to."""
    waits: bool = False
    """Whether most of the people are away, so that no bot moves for them."""
    deserters: tuple[int, ...] = ()
    """The people of any side that has been away for so long that the others may claim it lost."""
    stalling: int | None = None
    """The seat whose side is among them for not moving."""
    forfeited: tuple[int, ...] = ()
    """The seats that lost by staying away."""
    asking: tuple[int, ...] = ()
    """The seats that ask for a rematch."""
    leavers: tuple[Leaver, ...] = ()
    """Those who have a part in the evening's score, and no seat."""
    parting: Parting | None = None


def changes(before: dict[str, Any], now: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in now.items() if before.get(name, ...) != value}
