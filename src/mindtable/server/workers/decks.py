"""Decks to print, made one at a time."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from mindtable.printing import PrintOrder, is_built_in
from mindtable.server.config import Rates
from mindtable.server.limits import DECK_JOB_BYTES
from mindtable.server.workers import card_tasks, tasks
from mindtable.server.workers.pools import Pools
from mindtable.server.workers.queue import Queue, Room

ROOM = Room(6, 2, "press_busy", "The server is busy making other decks. Try again shortly.", 10)
HEAVY_BYTES = 2 << 20
"""Of pictures. A small host has no room for such a deck beside an idle worker's compiled code."""

Photos = Callable[[], Awaitable[dict[str, bytes]]]


class Decks:
    def __init__(self, pools: Pools, rates: Rates) -> None:
        self._queue = Queue(ROOM, rates)
        self._turn = pools.compiler.turn  # a small host has no room for both at once
        self._pool, self._quick = pools.decks, pools.quick
        # Built-in decks only, of which there are few.
        self._made: dict[PrintOrder, bytes] = {}

    @asynccontextmanager
    async def deck(
        self, order: PrintOrder, sent: bytes, address: str, photos: Photos
    ) -> AsyncIterator[bytes]:
        """The file for a checked order. `sent` is the JSON that it was read from.

        A new file keeps its place in the queue until it has been sent, as it may be 40 MB. Its
        `photos` are large too, so they are fetched only in its turn.
        """
        if made := self._kept(order):
            yield made
            return
        with self._queue.place(address):
            async with self._turn:
                made = self._kept(order) or await self._make(sent, address, photos)
                if is_built_in(order):
                    self._made[order] = made
            yield made

    async def _make(self, sent: bytes, address: str, photos: Photos) -> bytes:
        job = card_tasks.capped, DECK_JOB_BYTES, tasks.make_deck
        pictures = await photos()
        if sum(map(len, pictures.values())) > HEAVY_BYTES:
            self._quick.dismiss_idle()
        return await self._pool.run(address, *job, sent, pictures)

    def _kept(self, order: PrintOrder) -> bytes | None:
        return self._made.get(order) if is_built_in(order) else None
