"""Play-tests, a slice at a time. A page keeps asking for more, so none runs unwatched."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from mindtable.server.config import Rates
from mindtable.server.workers.queue import Queue, Room

ROOM = Room(8, 3, "tests_busy", "The server is busy with other play-tests. Try again shortly.", 5)


class Turns:
    def __init__(self, rates: Rates) -> None:
        self._queue = Queue(ROOM, rates)
        self._locks: WeakValueDictionary[object, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def turn(self, address: str, key: object) -> AsyncIterator[None]:
        """Two tabs with one `key` take turns, or both would play the same games."""
        with self._queue.place(address):
            async with self._locks.setdefault(key, asyncio.Lock()):
                yield
