"""A table's set-up and seats, and the changes that its lobby allows. No I/O."""

from collections.abc import Sequence
from random import SystemRandom
from typing import Any, Literal, Self

import msgspec
from msgspec.structs import replace

from mindtable.core.errors import MalformedError
from mindtable.core.reading import quote
from mindtable.core.rulebook import check_players
from mindtable.games import AnyRulebook, rulebook
from mindtable.server.errors import RefusedError, wrong_moment
from mindtable.server.names import bot_name, clean_name, distinct_name

Memory = Literal["classic", "log", "assisted"]


class Seat(msgspec.Struct, frozen=True):
    name: str
    bot: str | None = None
    token_hash: str | None = None
    host: bool = False


class Table(msgspec.Struct, frozen=True, kw_only=True):
    """Everything stored about a table but its moves. Each change returns a new one."""

    id: str
    game: str
    rules: Any
    memory: Memory
    seats: tuple[Seat | None, ...]
    opening: dict[str, Any] | None = None
    """The game's record before its first move. Secret: it holds the deal."""
    skipping: bool = False
    revision: int = 0

    @property
    def book(self) -> AnyRulebook:
        return rulebook(self.game)

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats if seat]

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat and not seat.bot]

    def seat_of(self, token_hash: str | None) -> int:
        for number, seat in enumerate(self.seats):
            if token_hash and seat and seat.token_hash == token_hash:
                return number
        raise RefusedError(
            401,
            "unknown_token" if token_hash else "no_token",
            "That token belongs to no seat at this table."
            if token_hash
            else "Send your seat's token as 'Authorization: Bearer TOKEN'.",
            {"WWW-Authenticate": "Bearer"},
        )

    def require_host(self, token_hash: str | None) -> None:
        seat = self.seats[self.seat_of(token_hash)]
        if not (seat and seat.host):
            raise RefusedError(403, "not_host", "Only the host can do that.")

    def require_lobby(self) -> None:
        if self.opening:
            raise wrong_moment("started", "The game at this table has already started.")

    def require_room(self) -> int:
        """The lowest free seat."""
        self.require_lobby()
        if None not in self.seats:
            raise wrong_moment("full", "Every seat at this table is taken.")
        return self.seats.index(None)

    def with_person(self, name: str, token_hash: str) -> Self:
        number = self.require_room()
        name = distinct_name(clean_name(name), self.names)
        return self._seated(number, Seat(name, token_hash=token_hash, host=not self.people))

    def without_person(self, token_hash: str | None) -> Self:
        number = self.seat_of(token_hash)
        leaver, table = self.seats[number], self._seated(number, None)
        if not (leaver and leaver.host):
            return table
        for number, heir in enumerate(table.seats):
            if heir and not heir.bot:
                return table._seated(number, replace(heir, host=True))
        raise wrong_moment("last_person", "You are the only person at this table.")

    def with_person_moved(self, token_hash: str | None, number: int) -> Self:
        """Move a person to a free seat, or swap them with a bot."""
        old = self.seat_of(token_hash)
        if number == old:
            return self
        bot = self._not_a_person(number)
        table = self._seated(number, self.seats[old])._seated(old, None)
        return table.with_bot(old, bot.bot) if bot else table

    def with_bot(self, number: int, level: str | None) -> Self:
        """Put a bot in a seat, or free the seat if `level` is None."""
        self._not_a_person(number)
        table = self._seated(number, None)
        if level is None:
            return table
        return table._seated(
            number, Seat(bot_name(number, table.names), bot=self.book.read_level(level))
        )

    def with_settings(self, players: int, rules: object, memory: Memory) -> Self:
        book = self.book
        check_players(players, book.player_counts, book.title)
        if len(self.people) > players:
            raise wrong_moment("too_many_people", f"{len(self.people)} people are already seated.")
        seats = [*self.seats, *[None] * players][:players]
        for person in (self.seats[number] for number in self.people if number >= players):
            # A smaller table keeps everyone: in a free seat, or else in a bot's.
            spare = [number for number, seat in enumerate(seats) if not seat or seat.bot]
            seats[min(spare, key=lambda number: seats[number] is not None)] = person
        rules = msgspec.to_builtins(book.read_rules(rules, players))
        return replace(self, seats=tuple(seats), rules=rules, memory=memory)

    def dealt(self, bots: str | Sequence[str]) -> Self:
        """Fill the free seats with bots, of one level or of a level for each seat, and deal."""
        book, players, table = self.book, len(self.seats), self
        levels = [bots] * players if isinstance(bots, str) else bots
        if len(levels) != players:
            raise MalformedError(f'"bots" must be one level, or a list of {players}')
        for number, level in enumerate(map(book.read_level, levels)):
            if not self.seats[number]:
                table = table.with_bot(number, level)
        rules = book.read_rules(self.rules, players)
        game = book.deal(players, rules, SystemRandom(), self.people)
        opening = msgspec.json.decode(game.record(table.names).to_json())
        return replace(table, opening=opening)

    def _not_a_person(self, number: int) -> Seat | None:
        if not 0 <= number < len(self.seats):
            last = len(self.seats) - 1
            raise MalformedError(f"there is no seat {quote(number)}: seats run from 0 to {last}")
        seat = self.seats[number]
        if seat and not seat.bot:
            raise wrong_moment("seat_taken", f"{seat.name} is sitting there.")
        return seat

    def _seated(self, number: int, seat: Seat | None) -> Self:
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))
