"""A table in memory. Every change is checked, then stored, then made, then announced."""

import asyncio
import time
from collections.abc import Callable, Collection, Sequence
from random import SystemRandom
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from mindtable.core.errors import MindtableError, located
from mindtable.core.record import BaseRecord, Stint
from mindtable.core.rulebook import Game
from mindtable.server.errors import damaged, no_table, wrong_moment
from mindtable.server.live.notes import Notebook
from mindtable.server.live.presence import Presence
from mindtable.server.live.tempo import Tempo
from mindtable.server.model import door, play, results, seating
from mindtable.server.model.history import moment
from mindtable.server.model.places import Caller, Seat
from mindtable.server.model.stints import StoredStint, begun, covered, mostly_stood_in, played_by
from mindtable.server.model.table import Table
from mindtable.server.model.tokens import Ticket
from mindtable.server.storage.queries import ConflictError, Stored, stints_of
from mindtable.server.storage.store import Store

TRIES = 10

_CHANCE = SystemRandom()


class Sequel(NamedTuple):
    """An edit that also makes a second table, which may start with some moves."""

    table: Table
    next: Table
    moves: Sequence[object] = ()
    stints: Sequence[StoredStint] = ()


class LiveTable:
    def __init__(self, store: Store, table: Table) -> None:
        self.table = table
        self.book = table.book
        self.game: Game | None = None
        self.moves: list[Any] = []
        self.moved_at = 0.0
        self.moved = table.practice
        """Whether a move has ever been made in a seat that a person was dealt."""
        self.stints: list[StoredStint] = []
        self.played_by: tuple[Stint, ...] = ()
        self.presence = Presence(self._rearranged)
        self.arrangement = 0
        """Counts the changes that are not moves: to the table, or to who is present."""
        self.watchers: set[Callable[[], None]] = set()
        """Each is called after every change."""
        self._store = store
        self._lock = asyncio.Lock()
        self._tempo: Tempo | None = None
        self._notebook: Notebook | None = None

    @property
    def seq(self) -> int:
        return len(self.moves)

    @property
    def in_play(self) -> bool:
        return self.game is not None and not (self.over or self.table.next)

    @property
    def over(self) -> bool:
        return self.game is not None and (self.game.over or self.table.stopped)

    @property
    def winners(self) -> Collection[int]:
        return results.winners(self.table, self.game) if self.game else ()

    @property
    def due(self) -> int | None:
        """The seat whose move the table waits for."""
        return self.game.turn if self.game and self.in_play and not self.table.paused else None

    @property
    def stalling(self) -> int | None:
        """The seat that is due, if it has long kept another side waiting."""
        return self.due if self.table.stalled_at == len(self.moves) else None

    @property
    def hurried(self) -> bool:
        """Whether the bots play with no pauses."""
        table, since = self.table, self.table.hurried_at
        if table.skipping or since is None or table.has_company:
            return table.skipping
        return not any(move.seat in table.people for move in self.moves[since:])

    def tempo(self) -> Tempo:
        """Of a game that has been dealt."""
        assert self.game
        self._tempo = self._tempo or Tempo(self.book)
        self._tempo.hear(self.game, self.table, self.seq)
        return self._tempo

    def running_game(self) -> Game:
        if self.game is None:
            raise wrong_moment("not_started", "The game at this table has not started yet.")
        if self.over:
            raise wrong_moment("game_over", "The game is over.")
        if self.table.next:
            raise wrong_moment("taken_back", "A move was taken back, so play is at the next table.")
        return self.game

    def require_unfinished(self) -> None:
        """A finished table keeps its seats, since its record has their names."""
        if self.game:
            self.running_game()

    def require_current(self) -> None:
        """Refuse a table whose company has moved on to the next."""
        if self.table.next:
            self.running_game()

    def finished_game(self) -> Game:
        if self.game is None or not self.over:
            raise wrong_moment("not_over", "That must wait until the game is over.")
        return self.game

    def record(self) -> BaseRecord:
        game, table = self.finished_game(), self.table
        return replace(
            game.record(table.names[: game.players]),
            date=moment(self.moved_at or table.clock_from),
            result=results.result(table, game),
            played_by=self.played_by or msgspec.UNSET,
        )

    def owners(self) -> dict[str, str]:
        """The player whose each name in the record is."""
        named = [(it.stint.name, it.player) for it in self.stints]
        named += [(it.name, it.player) for it in self.table.seats if it]
        return self.table.borrowed | {name: player for name, player in named if player}

    def without(self, caller: Caller) -> Table:
        """The table once they have given up their place."""
        present = self.presence.present
        if withdrawn := door.withdraw(self.table, caller):
            self.require_current()
            return withdrawn
        number, _ = self.table.person(caller)
        self.require_current()
        table = seating.notice_arrivals(self.table, present | {caller.id or ""})
        if self.over:
            return seating.go_home(table, number, number in self.winners, present)
        return seating.leave(table, number, present)

    def notes(self, seat: int | None) -> object:
        """What a seat can deduce from its own view, if the table allows such help."""
        if self.game is None or self.book.notes is None or self.table.memory != "assisted":
            return None
        self._notebook = self._notebook or Notebook(self.book.notes)
        return self._notebook.read(self.game, seat, len(self.moves))

    def can_skip(self) -> bool:
        """Whether only bots are left to play."""
        game = self.game
        if game is None or not self.in_play or self.table.skipping:
            return False
        for number, seat in enumerate(self.table.seats):
            if seat and not (
                seat.bot or self.table.gave_up(number) or self.book.is_out(game, number)
            ):
                return False
        return True

    def _is_timed(self) -> bool:
        table, turn = self.table, self.game.turn if self.game else None
        if not table.pace.timer or turn is None or not self.in_play or not self.book.bots:
            return False
        seat = table.seats[turn]
        return not (seat is None or seat.bot or seat.stand_in or table.gave_up(turn))

    def deadline(self) -> float | None:
        """When the turn timer runs out, if it is running."""
        table = self.table
        if table.paused or table.frozen_at or not self._is_timed():
            return None
        return max(self.moved_at, table.clock_from) + table.pace.timer

    def time_left(self) -> float | None:
        """On the turn timer, if it has stopped."""
        table = self.table
        if not (table.paused or table.frozen_at) or not self._is_timed():
            return None
        return max(0.0, table.pace.timer - play.time_spent(table, self.moved_at))

    async def change(
        self, edit: Callable[[Table], Table | Sequel], ticket: Ticket | None = None
    ) -> str | None:
        """Store an edit, which may also make a second table. It is tried again if it loses a race.

        With a ticket, returns its token; if the request is a repeat, the token that it got then.
        """
        async with self._lock:
            for _ in range(TRIES):
                if ticket and (receipt := await self._store.receipt(ticket.key_hash)):
                    await self._catch_up()
                    return ticket.redeem(receipt)
                edited = edit(self.table)
                if edited is self.table:
                    return None
                tables = edited[:2] if isinstance(edited, Sequel) else (edited,)
                moves, stints = edited[2:] if isinstance(edited, Sequel) else ((), ())
                ends = self.game and tables[0].stopped and not self.over
                outcome = self._outcome(tables[0], self.running_game()) if ends else None
                try:
                    receipt = ticket.receipt(self.table.id) if ticket else None
                    saved = await self._store.save(
                        *tables, receipt=receipt, moves=moves, stints=stints, outcome=outcome
                    )
                    self.learn(Stored(saved, [], None))
                    return ticket.token if ticket else None
                except ConflictError:
                    await self._catch_up()
            raise ConflictError

    def _outcome(self, table: Table, game: Game) -> results.Outcome:
        stood_in = mostly_stood_in(self.stints, [move.seat for move in self.moves])
        return results.outcome(table, game, time.time(), stood_in, covered(self.stints, table))

    async def play(self, seq: int, raw: object, seat: Seat, bot: str | None = None) -> int:
        """The one path of a move, by `seat` or by a `bot` for them. Returns the new `seq`."""
        async with self._lock:
            for _ in range(TRIES):
                game = self.require_moment(seq, raw)
                with located(f"move {seq + 1}"):
                    settled: Any = self.book.settle(game, self.book.read_move(raw), _CHANCE)
                holder = self.table.seats[settled.seat]
                if holder is None or not holder.is_same(seat):  # it has just changed hands
                    break
                now, stint = time.time(), begun(self.stints, seq + 1, settled.seat, holder, bot)
                # On a copy, since a last move must be stored with its result.
                self.book.apply(after := self.book.copy(game), settled)
                outcome = self._outcome(self.table, after) if after.over else None
                try:
                    await self._store.append(self.table, seq + 1, settled, now, stint, outcome)
                except ConflictError:
                    await self._catch_up()
                    continue
                self.game, self.moved_at = after, now
                self._add(settled)
                if stint:
                    self._note([stint])
                self.announce()
                return seq + 1
            raise ConflictError

    def _add(self, settled: Any) -> None:
        self.moves.append(settled)
        stakes = self.table.stakes
        self.moved = self.moved or not (stakes and stakes[settled.seat].bot)

    def require_moment(self, seq: int | None, raw: object) -> Game:
        """The game, if a move made after seeing `seq` moves is neither late nor early."""
        if self.game is not None and seq is not None and seq != len(self.moves):
            if self._is_stored(seq, raw):
                raise wrong_moment("already_applied", f"That is already stored as move {seq + 1}.")
            raise wrong_moment("stale", f"The table is at seq {self.seq}. Look again, then retry.")
        game = self.running_game()
        if self.table.paused:
            raise wrong_moment("paused", "The game is paused.")
        return game

    def _is_stored(self, seq: int, raw: object) -> bool:
        if not 0 <= seq < self.seq:
            return False
        try:
            sent: object = msgspec.to_builtins(self.book.read_move(raw))
        except MindtableError:
            return False
        stored: dict[str, object] = msgspec.to_builtins(self.moves[seq])
        return sent == {field: value for field, value in stored.items() if field != "chance"}

    async def catch_up(self) -> None:
        """Take in whatever another process has stored."""
        async with self._lock:
            await self._catch_up()

    async def _catch_up(self) -> None:
        stored = await self._store.load(self.table.id, self.table.revision, self.seq)
        if stored is None:
            raise no_table()
        if stored.table and stored.table.rewrites != self.table.rewrites:
            stints = await self._store.transact(lambda c: stints_of(c, self.table.id))
            self.stints = [it for it in stints if it.stint.move <= self.seq]
        self.learn(stored)

    def learn(self, stored: Stored) -> None:
        if stored.table:
            self.table, self.book = stored.table, stored.table.book
        if self.table.opening and (self.game is None or stored.moves):
            try:
                record = self.book.read_record(self.table.opening | {"moves": stored.moves})
                game = self.game = self.game or self.book.replay(record, 0)
                for settled in record.moves:
                    self.book.apply(game, settled)
                    self._add(settled)
            except MindtableError:
                raise damaged() from None
            self.moved_at = stored.moved_at or self.moved_at
        self._note(stored.stints)
        if stored.table:
            self._rearranged()
        elif stored.moves:
            self.announce()

    def _note(self, stints: Sequence[StoredStint]) -> None:
        self.stints += stints
        self.played_by = played_by(self.stints, self.table)

    def _rearranged(self) -> None:
        self.arrangement += 1
        self.announce()

    def announce(self) -> None:
        for watcher in self.watchers:
            watcher()
