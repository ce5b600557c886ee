"""The bodies of requests and replies."""

from typing import Any, Literal

from msgspec import UNSET, Struct, UnsetType

from mindtable.server.table import Memory


class NewTable(Struct):
    game: str
    players: int
    name: str
    rules: dict[str, Any] | None = None
    memory: Memory = "log"


class Join(Struct):
    name: str


class Sit(Struct):
    seat: int


class PlaceBot(Struct):
    """A null `level` frees the seat."""

    seat: int
    level: str | None


class Settings(Struct):
    """What is left out stays as it is, within `rules` too."""

    players: int | UnsetType = UNSET
    rules: dict[str, Any] | UnsetType = UNSET
    memory: Memory | UnsetType = UNSET


class Start(Struct):
    """The level for the empty seats, or a list with a level for every seat."""

    bots: str | list[str] = "regular"


class Play(Struct):
    seq: int
    move: dict[str, Any]


class Hello(Struct):
    """A socket's first message."""

    token: str | None = None
    since: int = 0


class Seated(Struct):
    table: str
    seat: int
    token: str


class Stored(Struct):
    seq: int


class Problem(Struct):
    code: str
    detail: str


class GameInfo(Struct):
    game: str
    title: str
    players: list[int]
    bots: list[str]
    rules: Any


class SeatInfo(Struct):
    name: str
    bot: str | None
    host: bool
    present: bool


class Snapshot(Struct):
    """A table as one seat, or a spectator, may see it."""

    table: str
    game: str
    status: Literal["lobby", "playing", "over"]
    rules: dict[str, Any]
    memory: Memory
    seats: list[SeatInfo | None]
    seat: int | None
    can_skip: bool
    seq: int
    view: Any
    notes: Any
