"""A table in memory. Every change is checked, then stored, then made, then announced."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from random import SystemRandom
from typing import Any

import msgspec

from mindtable.core.errors import MindtableError, located
from mindtable.core.rulebook import Game
from mindtable.server.botplay import BotPlay
from mindtable.server.errors import RefusedError, wrong_moment
from mindtable.server.presence import Presence
from mindtable.server.store import ConflictError, Store
from mindtable.server.table import Table
from mindtable.server.tokens import Ticket, digest

_CHANCE = SystemRandom()


class LiveTable:
    table: Table
    game: Game | None
    moves: list[Any]

    def __init__(self, store: Store, bot_delay: float, table: Table, moves: list[Any]) -> None:
        self.presence = Presence()
        self.bots = BotPlay(self, bot_delay)
        self.book = table.book
        self._store = store
        self._lock = asyncio.Lock()
        self._note_takers: dict[int | None, Callable[[Any], object]] = {}
        self._restore(table, moves)

    @property
    def seq(self) -> int:
        return len(self.moves)

    def started_game(self) -> Game:
        if self.game is None:
            raise wrong_moment("not_started", "The game at this table has not started yet.")
        return self.game

    def notes(self, seat: int | None) -> object:
        """What a seat can deduce from its own view, if the table allows such help."""
        if self.game is None or self.table.memory != "assisted":
            return None
        if seat not in self._note_takers:
            self._note_takers[seat] = self.book.note_taker()
        return self._note_takers[seat](self.game.view(seat))

    def can_skip(self) -> bool:
        """Whether only bots are left to play."""
        game = self.game
        if game is None or game.over or self.table.skipping:
            return False
        return all(self.book.is_out(game, seat) for seat in self.table.people)

    async def change(self, edit: Callable[[Table], Table]) -> None:
        async with self._writing():
            self._adopt(await self._store.save(edit(self.table)))

    async def admit(self, ticket: Ticket, read_name: Callable[[], str]) -> str:
        """Seat a newcomer and return their token; the same token if the request is a repeat."""
        async with self._writing():
            if receipt := await self._store.receipt(ticket.key_hash):
                return ticket.redeem(receipt)
            self.table.require_room()
            table = self.table.with_person(read_name(), digest(ticket.token))
            self._adopt(await self._store.save(table, ticket.receipt(table.id)))
            return ticket.token

    async def play(self, seq: int, raw: object) -> int:
        """The one path of a move, a person's or a bot's. Returns the new `seq`."""
        async with self._writing():
            game = self.require_moment(seq, raw)
            with located(f"move {seq + 1}"):
                settled = self.book.settle(game, self.book.read_move(raw), _CHANCE)
            await self._store.append(self.table.id, seq + 1, settled)
            self.book.apply(game, settled)
            self.moves.append(settled)
            self._changed()
            return self.seq

    def require_moment(self, seq: int | None, raw: object) -> Game:
        """The game, if a move made after seeing `seq` moves is neither late nor early."""
        game = self.started_game()
        if seq is not None and seq != self.seq:
            if self._is_stored(seq, raw):
                raise wrong_moment("already_applied", f"That is already stored as move {seq + 1}.")
            raise wrong_moment("stale", f"The table is at seq {self.seq}. Look again, then retry.")
        if game.over:
            raise wrong_moment("game_over", "The game is over.")
        return game

    def _is_stored(self, seq: int, raw: object) -> bool:
        if not 0 <= seq < self.seq:
            return False
        try:
            sent = msgspec.to_builtins(self.book.read_move(raw))
        except MindtableError:
            return False
        stored = msgspec.to_builtins(self.moves[seq])  # which may add chance outcomes
        return all(stored.get(field) == value for field, value in sent.items())

    @asynccontextmanager
    async def _writing(self) -> AsyncIterator[None]:
        async with self._lock:
            try:
                yield
            except ConflictError:
                if stored := await self._store.load(self.table.id):
                    self._restore(*stored)
                raise

    def _adopt(self, table: Table) -> None:
        if self.game is None:
            self._restore(table, [])
        else:
            self.table = table
            self._changed()

    def _restore(self, table: Table, moves: list[Any]) -> None:
        game: Game | None = None
        settled: list[Any] = []
        if table.opening:
            try:
                record = self.book.read_record(table.opening | {"moves": moves})
                game, settled = self.book.replay(record), list(record.moves)
            except MindtableError:
                # The cause could name hidden cards, so it stays out of the reply.
                raise RefusedError(500, "damaged", "This table's stored game is damaged.") from None
        self.table, self.game, self.moves = table, game, settled
        self._changed()

    def _changed(self) -> None:
        self.presence.announce()
        self.bots.wake()
