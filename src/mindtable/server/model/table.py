"""What is stored about a table, besides its moves. Frozen: each change makes a new one."""

from collections.abc import Mapping
from functools import cached_property
from itertools import filterfalse
from typing import Annotated, Any, Literal, Self

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from mindtable.core.errors import MalformedError
from mindtable.core.rulebook import read_seat
from mindtable.games import AnyRulebook, rulebook
from mindtable.server.errors import RefusedError, wrong_moment
from mindtable.server.limits import KEPT_DEPARTURES, KEPT_LINES
from mindtable.server.model.faces import share_out
from mindtable.server.model.notices import Reason, StoredLine, parting_words
from mindtable.server.model.places import Caller, Departure, Latecomer, Place, Seat
from mindtable.server.model.tokens import new_replay_id

Memory = Literal["classic", "log", "assisted"]
Speed = Literal["slow", "normal", "fast"]
Seconds = Annotated[int, Meta(ge=0, le=3600)]
Unrated = Literal[
    "called-off",
    "practice",
    "trial",
    "cards",
    "rules",
    "bots",
    "no-player",
    "twice",
    "away",
    "early",
    "hints",
    "stand-in",
    "seats",
    "host",
    "merged",
]


class Pace(Struct, frozen=True):
    speed: Speed = "normal"
    timer: Seconds = 0
    """For each move, before a bot makes it. 0 for no timer."""
    grace: Seconds = 45
    """That an absent person's turn waits, before a bot stands in. 0 to wait for ever."""


class Stake(Struct, frozen=True):
    """Who was dealt a seat, and what the game can do to their rating."""

    name: str
    bot: str | None
    player: str | None
    left: bool = False
    """They left in play, which is a loss whatever comes of the game."""
    ousted: bool = False
    """The host gave the seat to another, or to a bot."""
    no_gain: Unrated | None = None
    """Why it cannot raise their rating, if it cannot."""
    no_loss: Unrated | None = None


class Table(Struct, frozen=True, kw_only=True, dict=True):  # for `cached_property`
    id: str
    replay: str = field(default_factory=new_replay_id)
    """The id under which its game is shared, and which does not lead back to the table."""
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
    talk: tuple[StoredLine, ...] = ()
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
    trial: str | None = None
    """The card that its deal was arranged for."""
    borrowed: dict[str, str] = {}
    """The names that came with such a replay, and the player whose each is."""
    stakes: tuple[Stake, ...] = ()
    """One for each seat, from the deal."""
    unrated: Unrated | None = None
    """What `stakes.why_unrated` could not tell from the rules and the bots."""
    due_at: float | None = None
    """When to see whether a rated game has been left unfinished."""
    awaited: tuple[int, ...] = ()
    """The seats of those who were away at the deal, and have not come since."""
    gone: tuple[int, ...] = ()
    """The seats of those who have long been away, while others waited."""
    stalled_at: int | None = None
    """The `seq` at which the seat on turn has long kept another side waiting."""
    forfeited: tuple[int, ...] = ()
    """Those of `conceding` that lost by staying away."""
    calling_off: tuple[int, ...] = ()
    """The seats that wish to call the game off."""
    asking: tuple[int, ...] = ()
    """The seats that ask for a rematch."""
    sealed: bool = False
    """Its id was once its replay's link, so it leads only its own people onward."""
    rewrites: int = 0
    """How often a player was erased or merged, which changes what was already sent and stored."""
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

    @cached_property
    def people(self) -> Mapping[int, Seat]:
        return {n: it for n, it in enumerate(self.seats) if it and not (it.bot or it.went_home)}

    @cached_property
    def faces(self) -> list[str]:
        return share_out(self.seats, {})

    def dressed(self, picks: Mapping[str | None, str]) -> Self:
        """With the faces that its players have picked. A rematch shares them out afresh."""
        faces = share_out(self.seats, picks, in_play=bool(self.opening and self.revision))
        seats = (it and replace(it, face=faces[number]) for number, it in enumerate(self.seats))
        return replace(self, seats=tuple(seats))

    @property
    def leavers(self) -> list[Departure]:
        """Those who have a part in the evening's score, and no seat."""
        return [gone for gone in self.departed if gone.scored]

    @cached_property
    def has_company(self) -> bool:
        """Someone who is away counts, since they may return. A latecomer counts once seated."""
        return len(self.people) > 1

    @cached_property
    def has_bots(self) -> bool:
        return any(seat and seat.bot for seat in self.seats)

    @cached_property
    def stopped(self) -> bool:
        """Whether people ended the game, and not its rules."""
        return self.called_off or self.conceded is not None

    @property
    def gives_hints(self) -> bool:
        return self.book.coach is not None and (self.hints or not self.has_company)

    @property
    def players(self) -> set[str]:
        """The ids of all whose names it may hold."""
        named = (who.player for who in (*self.everyone, *self.stakes))
        quoted = (player for line in self.talk for player in line.players.values())
        return {*filter(None, named), *quoted, *self.borrowed.values()}

    @property
    def everyone(self) -> list[Place]:
        seated = [seat for seat in self.seats if seat and not seat.bot]
        earlier = (holder for seat in seated for holder in seat.earlier)
        return [*self.departed, *earlier, *self.waiting, *seated]

    @cached_property
    def host(self) -> int:
        return next(number for number, seat in self.people.items() if seat.host)

    def side(self, number: int) -> int:
        return number % (len(self.book.teams) or len(self.seats))

    def gave_up(self, number: int) -> bool:
        """Whether a person has conceded a game that goes on, with a bot playing their cards."""
        return number in self.conceding and not self.book.teams

    def seat_named(self, name: str | None) -> int | None:
        return next((number for number, seat in self.people.items() if seat.name == name), None)

    def place_of(self, caller: Caller) -> int | None:
        """Their seat; None for a spectator or a latecomer. A strange token is refused."""
        if caller.id is None:
            return None
        own = [(not seat.host, n) for n, seat in self.people.items() if caller.has(seat)]
        if own:  # a merge can leave a player with two seats at a finished table
            return min(own)[1]
        if caller.token_hash is None or any(map(caller.has, self.waiting)):
            return None
        detail = self.parting_words(caller) or "That token belongs to no seat at this table."
        raise _unknown("unknown_token", detail)

    def leads_on(self, caller: Caller) -> bool:
        """Whether they may follow the evening from here, or come in."""
        return not self.sealed or any(map(caller.has, self.everyone))

    def departure_of(self, caller: Caller) -> Departure | None:
        return next(filter(caller.has, reversed(self.departed)), None)

    def parting_words(self, caller: Caller) -> str | None:
        gone = self.departure_of(caller)
        return parting_words(gone.reason) if gone else None

    def person(self, caller: Caller) -> tuple[int, Seat]:
        """The seat of someone who must have one."""
        if caller.id is None:
            raise _unknown("no_token", "Send your seat's token as 'Authorization: Bearer TOKEN'.")
        number = self.place_of(caller)
        if number is not None:
            return number, self.people[number]
        if any(map(caller.has, self.waiting)):
            raise RefusedError(403, "not_seated", "You are still waiting for a seat.")
        detail = self.parting_words(caller) or "You have no seat at this table."
        raise RefusedError(403, "not_seated", detail)

    def require_host(self, caller: Caller) -> None:
        if not self.person(caller)[1].host:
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

    def parted(
        self, who: Seat | Latecomer, reason: Reason, seat: int | None = None, scored: bool = False
    ) -> Self:
        played = isinstance(who, Seat) and bool(self.opening or self.earlier_games)
        scored = played and (scored or reason in ("left", "removed", "replaced"))
        past = who.muted, who.wins, seat, who.player, scored
        gone = Departure(who.token_hash, who.name, reason, *past)
        departed = [*self.departed, gone]
        if len(departed) > KEPT_DEPARTURES:  # coming and going must not wash out a removal
            departed.remove(min(departed, key=lambda it: (it.reason == "removed", it.muted)))
        return replace(self, departed=tuple(departed))

    def rescored(self, player: str | None, name: str | None = None) -> Self:
        """Someone who had left has a seat again, and their wins go with it."""
        departed = (
            replace(it, scored=False) if Caller(player=player).has(it) or it.name == name else it
            for it in self.departed
        )
        return replace(self, departed=tuple(departed))

    def settled(self, player: str | None) -> Self:
        """Whoever takes a seat gives up any that they could have taken back."""
        seats = (
            it and replace(it, earlier=tuple(filterfalse(Caller(player=player).has, it.earlier)))
            for it in self.seats
        )
        return replace(self, seats=tuple(seats))

    @property
    def next_line(self) -> int:
        return self.talk[-1].number + 1 if self.talk else 1

    def said(self, seat: Seat, text: str) -> Self:
        players = {"name": seat.player} if seat.player else {}
        return self._with(StoredLine(self.next_line, seat.name, text, players=players))

    def told(self, kind: str, **values: str | Place) -> Self:
        """People are given as themselves, so that the line knows whose names it holds."""
        people = {field: it for field, it in values.items() if not isinstance(it, str)}
        words = {field: it if isinstance(it, str) else it.name for field, it in values.items()}
        players = {field: it.player for field, it in people.items() if it.player}
        return self._with(StoredLine(self.next_line, None, "", kind, words, players))

    def _with(self, line: StoredLine) -> Self:
        return replace(self, talk=(*self.talk, line)[-KEPT_LINES:])


def _unknown(code: str, detail: str) -> RefusedError:
    return RefusedError(401, code, detail, {"WWW-Authenticate": "Bearer"})
