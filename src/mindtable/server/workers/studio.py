"""Where work on card sets runs. What is small goes with the quick jobs, and so waits for little.

What may need much memory takes turns with decks and the first compile.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import TypeVar

import msgspec

from mindtable.core.errors import MalformedError
from mindtable.core.words import say
from mindtable.core.workshop import Check, Draft
from mindtable.server.config import Rates
from mindtable.server.errors import RefusedError
from mindtable.server.limits import LARGE_JOB_BYTES, MAX_CARDS_BYTES, SMALL_JOB_BYTES
from mindtable.server.workers import card_tasks
from mindtable.server.workers.child import JobError
from mindtable.server.workers.pools import Pools
from mindtable.server.workers.queue import Queue, Room
from mindtable.server.workers.worker import WorkerError

TURN_SECONDS = 20.0
_BUSY = "The server is busy with other card sets. Try again shortly."
ROOM = Room(32, 8, "workshop_busy", _BUSY, 2)
LARGE_ROOM = Room(2, 1, "workshop_busy", _BUSY, 10)

T = TypeVar("T")

log = logging.getLogger(__name__)


class Studio:
    def __init__(self, pools: Pools, rates: Rates) -> None:
        self._pools = pools
        self._queue = Queue(ROOM, rates)
        self.large_files = Queue(LARGE_ROOM, rates)
        """Each has a place for as long as the server holds it, coming or going."""

    async def run(self, address: str, job: Callable[..., T], *arguments: object) -> T:
        with self._queue.place(address):
            return await self._pools.quick.run(address, job, *arguments)

    async def check(self, address: str, game: str, draft: Draft) -> Check:
        checked = await self.run(address, card_tasks.check, game, draft)
        return msgspec.json.decode(checked, type=Check)

    async def photo(self, address: str, data: bytes) -> bytes:
        if len(data) <= MAX_CARDS_BYTES:
            # A decoder that runs short of memory may say only that the picture is broken.
            with suppress(JobError, MalformedError):
                capped = card_tasks.capped, SMALL_JOB_BYTES
                return await self.run(address, *capped, card_tasks.photo, data)
        return await self.read(address, True, card_tasks.photo, data)

    async def read(self, address: str, large: bool, job: Callable[..., T], *given: object) -> T:
        """Runs a job on what someone has sent, under a cap on its memory."""
        try:
            if not large:
                return await self.run(address, card_tasks.capped, SMALL_JOB_BYTES, job, *given)
            async with self.turn(address):
                try:
                    capped = card_tasks.capped, LARGE_JOB_BYTES
                    return await self._pools.decks.run(address, *capped, job, *given)
                except WorkerError as error:  # native code ends its process when memory runs out
                    raise JobError(error) from None
        except JobError as error:
            log.warning("A designer's file could not be read: %s.", error)
            raise RefusedError(422, "unreadable", say("refusals:unreadable")) from None

    @asynccontextmanager
    async def turn(self, address: str) -> AsyncIterator[None]:
        compiler = self._pools.compiler
        with self._queue.place(address):
            try:
                await asyncio.wait_for(compiler.turn.acquire(), TURN_SECONDS)
            except TimeoutError:
                detail = say("refusals:no-turn", cause="compile" if compiler.busy else "other")
                raise RefusedError(503, "workshop_busy", detail, {"Retry-After": "10"}) from None
            try:
                yield
            finally:
                compiler.turn.release()
