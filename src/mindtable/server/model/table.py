"""What is stored about a table, besides its moves. Frozen: each change makes a new one."""

from typing import Annotated, Any, Literal, Self

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from mindtable.core.errors import MalformedError
from mindtable.core.rulebook import read_seat
from mindtable.games import AnyRulebook, rulebook
from mindtable.server.errors import RefusedError, wrong_moment
from mindtable.server.limits import KEPT_DEPARTURES, KEPT_LINES
from mindtable.server.model.notices import PARTING_WORDS, Line, Reason

Memory = Literal["classic", "log", "assisted"]
Speed = Literal["slow", "normal", "fast"]
Seconds = Annotated[int, Meta(ge=0, le=3600)]


class Seat(Struct, frozen=True):
    name: str
    bot: str | None = None
    token_hash: str | None = None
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


class Pace(Struct, frozen=True):
    speed: Speed = "normal"
    timer: Seconds = 0
    """For each move, before a bot makes it. 0 for no timer."""
    grace: Seconds = 45
    """That an absent person's turn waits, before a bot stands in. 0 to wait for ever."""


class Latecomer(Struct, frozen=True):
    number: int
    name: str
    token_hash: str
    was: str | None = None
    """The seated person whose name they gave."""
    muted: bool = False
    had: int | None = None
    """The seat that they left, or were removed from."""
    wins: int = 0
    player: str | None = None


class Departure(Struct, frozen=True):
    """A token that no longer works, and why."""

    token_hash: str
    name: str
    reason: Reason
    muted: bool = False
    wins: int = 0
    seat: int | None = None
    player: str | None = None


class Table(Struct, frozen=True, kw_only=True):
    id: str
    game: str
    rules: Any
    memory: Memory
    seats: tuple[Seat | None, ...]
    pace: Pace = field(default_factory=Pace)
    hints: bool = False
    """Whether the host allows them with other people at the table."""
    hinted_at: int | None = None
    """The `seq` of the last hint that the table was told of."""
    waiting: tuple[Latecomer, ...] = ()
    closed: bool = False
    departed: tuple[Departure, ...] = ()
    hands_seen: tuple[int, ...] = ()
    """A seat for each person who saw its cards, and no longer has it."""
    talk: tuple[Line, ...] = ()
    opening: dict[str, Any] | None = None
    """The game's record before its first move. Secret: it holds the deal."""
    paused: bool = False
    paused_by: int | None = None
    skipping: bool = False
    hurried_at: int | None = None
    """The `seq` at which a lone person asked the bots to play on to their turn."""
    held_at: int | None = None
    """The one at which they asked them to wait, while they make a move out of turn."""
    practice: bool = False
    """A move was taken back, or the game was taken up from a replay."""
    unrated: Literal["hints", "seats"] | None = None
    """Someone took a hint, or a seat changed hands."""
    club: str | None = None
    called_off: bool = False
    conceding: tuple[int, ...] = ()
    """The seats that ask their team to concede; with no teams, those that have."""
    conceded: int | None = None
    """The seat whose concession ended the game."""
    clock_from: float = 0.0
    """The turn timer runs from this time or from the last move, whichever is later."""
    frozen_at: float | None = None
    """When the turn timer was stopped, by a pause or by everyone being away."""
    earlier_games: int = 0
    next: str | None = None
    """The table of the rematch; or, in an unfinished game, the one after a take-back."""
    revision: int = 0

    @property
    def book(self) -> AnyRulebook:
        return rulebook(self.game)

    @property
    def names(self) -> list[str]:
        return [who.name for who in (*self.seats, *self.waiting) if who]

    @property
    def people(self) -> dict[int, Seat]:
        return {number: seat for number, seat in enumerate(self.seats) if seat and not seat.bot}

    @property
    def has_company(self) -> bool:
        """Someone who is away counts, since they may return. A latecomer counts once seated."""
        return len(self.people) > 1

    @property
    def has_bots(self) -> bool:
        return any(seat and seat.bot for seat in self.seats)

    @property
    def stopped(self) -> bool:
        """Whether people ended the game, and not its rules."""
        return self.called_off or self.conceded is not None

    @property
    def gives_hints(self) -> bool:
        return self.book.coach is not None and (self.hints or not self.has_company)

    @property
    def players(self) -> set[str]:
        """The ids of all whose names it may hold."""
        return {who.player for who in self.everyone if who.player}

    @property
    def everyone(self) -> list[Seat | Latecomer | Departure]:
        return [*self.people.values(), *self.waiting, *self.departed]

    @property
    def host(self) -> int:
        return next(number for number, seat in self.people.items() if seat.host)

    def gave_up(self, number: int) -> bool:
        """Whether a person has conceded a game that goes on, with a bot playing their cards."""
        return number in self.conceding and not self.book.teams

    def seat_named(self, name: str | None) -> int | None:
        return next((number for number, seat in self.people.items() if seat.name == name), None)

    def place_of(self, token_hash: str | None) -> int | None:
        """The seat of a token; None for a spectator or a latecomer. A strange token is refused."""
        if token_hash is None:
            return None
        for number, seat in enumerate(self.seats):
            if seat and seat.token_hash == token_hash:
                return number
        if any(guest.token_hash == token_hash for guest in self.waiting):
            return None
        for gone in self.departed:
            if gone.token_hash == token_hash:
                raise _unknown("unknown_token", PARTING_WORDS[gone.reason])
        raise _unknown("unknown_token", "That token belongs to no seat at this table.")

    def person(self, token_hash: str | None) -> tuple[int, Seat]:
        """The seat of someone who must have one."""
        if token_hash is None:
            raise _unknown("no_token", "Send your seat's token as 'Authorization: Bearer TOKEN'.")
        number = self.place_of(token_hash)
        if number is None:
            raise RefusedError(403, "not_seated", "You are still waiting for a seat.")
        return number, self.people[number]

    def require_host(self, token_hash: str | None) -> None:
        if not self.person(token_hash)[1].host:
            raise RefusedError(403, "not_host", "Only the host can do that.")

    def require_alone(self, code: str) -> None:
        if self.has_company:
            raise wrong_moment(code, "That is only for someone who is alone with bots.")

    def require_lobby(self) -> None:
        if self.opening:
            raise wrong_moment("started", "The game at this table has already started.")

    def at(self, number: int) -> Seat | None:
        """Who is in a seat whose number came from outside."""
        return self.seats[read_seat(number, len(self.seats), MalformedError)]

    def seated(self, number: int, seat: Seat | None) -> Self:
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def amended(self, number: int, **changes: Any) -> Self:
        return self.seated(number, replace(self.people[number], **changes))

    def parted(self, who: Seat | Latecomer, reason: Reason, seat: int | None = None) -> Self:
        assert who.token_hash
        gone = Departure(who.token_hash, who.name, reason, who.muted, who.wins, seat, who.player)
        departed = [*self.departed, gone]
        if len(departed) > KEPT_DEPARTURES:  # coming and going must not wash out a removal
            departed.remove(min(departed, key=lambda it: (it.reason == "removed", it.muted)))
        return replace(self, departed=tuple(departed))

    @property
    def next_line(self) -> int:
        return self.talk[-1].number + 1 if self.talk else 1

    def said(self, name: str, text: str) -> Self:
        return self._with(Line(self.next_line, name, text))

    def told(self, kind: str, **values: str) -> Self:
        return self._with(Line(self.next_line, None, "", kind, values))

    def _with(self, line: Line) -> Self:
        return replace(self, talk=(*self.talk, line)[-KEPT_LINES:])


def _unknown(code: str, detail: str) -> RefusedError:
    return RefusedError(401, code, detail, {"WWW-Authenticate": "Bearer"})
