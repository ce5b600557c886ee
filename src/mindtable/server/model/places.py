"""The people of a table: those who are seated, who wait or who have gone; and who is asking."""

from collections.abc import Collection
from typing import NamedTuple

from msgspec import Struct

from mindtable.server.model.notices import Reason


class Departure(Struct, frozen=True):
    """Someone who no longer has a place, and why."""

    token_hash: str | None
    name: str
    reason: Reason
    muted: bool = False
    wins: int = 0
    seat: int | None = None
    player: str | None = None
    scored: bool = False
    """Whether they have a line of their own in the evening's score."""


class Seat(Struct, frozen=True):
    name: str
    bot: str | None = None
    token_hash: str | None = None
    """Only a program's seat has one. A browser's belongs to its `player` alone."""
    host: bool = False
    stand_in: bool = False
    """A bot is playing for this absent person."""
    wins: int = 0
    """In the evening's earlier games."""
    owner: bool = False
    """The host whenever present: the table's maker, or whoever was left or given the role."""
    muted: bool = False
    arrival: int = 0
    """Tells this person from others who had the seat, whatever they are called."""
    no_pause_until: float = 0.0
    player: str | None = None
    earlier: tuple[Departure, ...] = ()
    """Those from whom it was handed over, first to last. Each may take it back."""
    went_home: bool = False
    """They left after the end. A finished table keeps its seats, for its record."""
    face: str | None = None
    """Given when the table is stored: see `Table.dressed`."""

    def is_same(self, other: "Seat") -> bool:
        """Whether one person, or else a bot, has both."""
        return self.token_hash == other.token_hash and (
            bool(self.token_hash) or self.player == other.player
        )

    def is_among(self, present: Collection[str]) -> bool:
        return self.token_hash in present or self.player in present


class Latecomer(Struct, frozen=True):
    number: int
    name: str
    token_hash: str | None
    was: str | None = None
    """The person whom they say they are."""
    muted: bool = False
    had: int | None = None
    """The seat that they left, or were removed from."""
    wins: int = 0
    player: str | None = None
    offer: tuple[int, int] | None = None
    """A seat that they get once a teammate agrees, and that of the host who offered it."""


Place = Seat | Latecomer | Departure


class Caller(NamedTuple):
    """Who a request is from: a token's holder, or else a player. With neither, a spectator."""

    token_hash: str | None = None
    player: str | None = None

    @property
    def id(self) -> str | None:
        """What is noted of those who are present."""
        return self.token_hash or self.player

    def has(self, place: Place) -> bool:
        if self.token_hash:
            return place.token_hash == self.token_hash
        return self.player is not None and place.player == self.player
