"""Bots' moves, hints and odds, each worked out from one view."""

import asyncio
import logging
from collections.abc import Callable

import msgspec

from mindtable.core.parts import STAND_IN
from mindtable.games import AnyRulebook
from mindtable.server.config import Config
from mindtable.server.errors import RefusedError
from mindtable.server.workers import tasks
from mindtable.server.workers.outside import FailedError, OutsideBots
from mindtable.server.workers.pool import Job
from mindtable.server.workers.pools import Pools
from mindtable.server.workers.queue import Queue, Room
from mindtable.server.workers.worker import WorkerError

ROOM = Room(256, 32, "coach_busy", "The coach is busy. Try again shortly.", 2)
MOVE_SECONDS = 10.0  # long enough for a slow host to start a worker first
OUTSIDE_SECONDS = 6.0

log = logging.getLogger(__name__)


class BotPool:
    def __init__(self, pools: Pools, config: Config) -> None:
        self.covered = 0
        """The moves that a weaker bot made, because the right one was late or not yet compiled."""
        self._pools = pools
        self._queue = Queue(ROOM, config.rates)
        self._commands, self._outside = config.outside_bots, OutsideBots()

    async def close(self) -> None:
        await self._outside.close()

    async def ask_outside(
        self, book: AnyRulebook, name: str, seat: object, view: object, check: Callable[..., object]
    ) -> object | None:
        """The move of one of the operator's bots, if it makes one that passes `check` in time."""
        try:
            if not (command := self._commands.get(book.name, {}).get(name)):
                raise FailedError("is no longer on offer")
            return await self._outside.choose((seat, name), command, view, check, OUTSIDE_SECONDS)
        except FailedError as failure:
            self.covered += 1
            log.warning("The bot %s %s: %s moved for it.", name, failure, STAND_IN)
            return None

    async def ask_worker(self, book: AnyRulebook, level: str, view: object) -> object | None:
        """The move of a bot that searches, if it is ready and makes one in time."""
        if self._pools.compiler.is_ready(book):
            asked = tasks.answer, tasks.choose, book.name, msgspec.json.encode(view), level
            try:
                async with asyncio.timeout(MOVE_SECONDS):
                    move: object = msgspec.json.decode(
                        await self._pools.quick.run(None, *asked, game=book.name)
                    )
                    return move
            except (TimeoutError, WorkerError):
                log.warning("A bot of level %s was late: %s moved for it.", level, STAND_IN)
        self.covered += 1
        return None

    def require_ready(self, book: AnyRulebook) -> None:
        if not self._pools.compiler.is_ready(book):
            detail = "The coach is preparing. That takes about a minute, and happens only once."
            raise RefusedError(503, "coach_preparing", detail, {"Retry-After": "2"})

    async def ask_coach(
        self, address: str, book: AnyRulebook, question: tasks.Question, view: object, *more: object
    ) -> bytes:
        asked = question, book.name, msgspec.json.encode(view), *more
        return await self.run_coach(address, book, tasks.answer, *asked)

    async def run_coach(self, address: str, book: AnyRulebook, job: Job, *asked: object) -> bytes:
        """It waits for the first compile."""
        pool = self._pools.quick
        with self._queue.place(address):
            try:
                async with asyncio.timeout(pool.terms.patience):
                    await self._pools.compiler.wait(book)
                    return await pool.run(address, job, *asked, game=book.name)
            except TimeoutError:
                self.require_ready(book)
                raise WorkerError("no answer came in time") from None
