"""Decks to print, made one at a time."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from mindtable.core.reading import convert, parse_json
from mindtable.printing import PrintOrder, is_built_in, make
from mindtable.server.config import Rates
from mindtable.server.workers.pool import Pool
from mindtable.server.workers.queue import Queue, Room

ROOM = Room(6, 2, "press_busy", "The server is busy making other decks. Try again shortly.", 10)


class Decks:
    def __init__(self, pool: Pool, rates: Rates) -> None:
        self._queue = Queue(ROOM, rates)
        self._turn = asyncio.Lock()
        self._pool = pool
        # Built-in decks only, of which there are few.
        self._made: dict[PrintOrder, bytes] = {}

    @asynccontextmanager
    async def deck(self, order: PrintOrder, sent: bytes, address: str) -> AsyncIterator[bytes]:
        """The file for a checked order. `sent` is the JSON that it was read from.

        A new file keeps its place in the queue until it has been sent, as it may be 40 MB.
        """
        if made := self._kept(order):
            yield made
            return
        with self._queue.place(address):
            async with self._turn:
                made = self._kept(order) or await self._pool.run(address, _make, sent)
                if is_built_in(order):
                    self._made[order] = made
            yield made

    def _kept(self, order: PrintOrder) -> bytes | None:
        return self._made.get(order) if is_built_in(order) else None


def _make(sent: bytes) -> bytes:
    # As it was sent: a card set that nobody has checked may be nested too deeply to pickle.
    return make(convert(parse_json(sent), PrintOrder))
