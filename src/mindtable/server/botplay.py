"""Plays a table's bots, at a pace that people can follow."""

from __future__ import annotations

import asyncio
import logging
from contextlib import suppress
from typing import TYPE_CHECKING

import msgspec

from mindtable.core.rulebook import Bot
from mindtable.server.errors import RefusedError

if TYPE_CHECKING:
    from mindtable.server.live import LiveTable

RETRY_SECONDS = 1.0

log = logging.getLogger(__name__)


class BotPlay:
    def __init__(self, live: LiveTable, delay: float) -> None:
        self._live = live
        self._delay = delay
        self._bots: dict[tuple[int, str], Bot] = {}
        self._skipping = asyncio.Event()
        self._task: asyncio.Task[None] | None = None

    @property
    def busy(self) -> bool:
        return self._task is not None and not self._task.done()

    def wake(self) -> None:
        """Call after any change to the table."""
        if self._live.table.skipping:
            self._skipping.set()
        if not self.busy and self._on_turn():
            self._task = asyncio.create_task(self._run())

    async def stop(self) -> None:
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])

    def _on_turn(self) -> tuple[int, str] | None:
        """The seat and level of the bot that must move, if one must."""
        game = self._live.game
        if game is None or game.turn is None:
            return None
        seat = self._live.table.seats[game.turn]
        return (game.turn, seat.bot) if seat and seat.bot else None

    async def _run(self) -> None:
        live = self._live
        stand_in = None
        while turn := self._on_turn():
            seq, (seat, level) = live.seq, turn
            try:
                await live.play(seq, await self._think(seat, stand_in or level))
                stand_in = None
            except RefusedError:
                await asyncio.sleep(RETRY_SECONDS)
            except Exception as error:
                # A bot's fault must not freeze the table. Its message could name the bot's cards.
                stand_in = next(iter(live.book.bots))
                log.error("The %s bot failed with %s.", level, type(error).__name__)
                await asyncio.sleep(RETRY_SECONDS)

    async def _think(self, seat: int, level: str) -> object:
        live, loop = self._live, asyncio.get_running_loop()
        due = loop.time() + self._delay * live.book.beats(live.moves[-1] if live.moves else None)
        if (seat, level) not in self._bots:
            self._bots[seat, level] = live.book.bot(level)
        view = live.started_game().view(seat)
        move = await asyncio.to_thread(self._bots[seat, level].choose, view)
        with suppress(TimeoutError):
            async with asyncio.timeout_at(due):
                await self._skipping.wait()
        return msgspec.json.decode(msgspec.json.encode(move))
