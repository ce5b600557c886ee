"""Where decks are made: one at a time, in a process of their own, so no table waits on them."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from concurrent.futures.process import BrokenProcessPool
from contextlib import asynccontextmanager

from mindtable.core.reading import convert, parse_json
from mindtable.printing import PrintOrder, make
from mindtable.server.config import Rates
from mindtable.server.errors import RefusedError
from mindtable.server.limits import Allowance
from mindtable.server.workers.bots import Workers

DECKS_AN_HOUR = 60
MAX_QUEUE = 6
MAX_QUEUE_AN_ADDRESS = 2


class DeckQueue:
    def __init__(self, rates: Rates) -> None:
        most = DECKS_AN_HOUR if rates.tables_an_hour else 0  # lifted with that limit
        rule = f"One address may download {most} decks an hour."
        self._allowance = Allowance(most, 3600, "too_many_decks", rule)
        self._share = MAX_QUEUE_AN_ADDRESS if most else MAX_QUEUE
        self._queue: Counter[str] = Counter()
        self._turn = asyncio.Lock()
        self._workers = Workers(compiled=False)
        # Built-in decks only, of which there are few.
        self._made: dict[PrintOrder, bytes] = {}

    @asynccontextmanager
    async def deck(self, order: PrintOrder, sent: bytes, address: str) -> AsyncIterator[bytes]:
        """The file for a checked order. `sent` is the JSON that it was read from.

        A new file keeps its place in the queue until it has been sent, as it may be 40 MB.
        """
        self._allowance.forget_full()
        self._allowance.spend(address)
        if made := self._kept(order):
            yield made
            return
        if self._queue.total() >= MAX_QUEUE or self._queue[address] >= self._share:
            raise _busy()
        self._queue[address] += 1
        try:
            yield await self._make_in_turn(order, sent)
        finally:
            self._queue -= Counter([address])

    async def _make_in_turn(self, order: PrintOrder, sent: bytes) -> bytes:
        async with self._turn:
            try:
                made = self._kept(order) or await self._workers.run(_make, sent)
            except BrokenProcessPool:
                raise _busy() from None
            if order.cards is None:
                self._made[order] = made
            return made

    def _kept(self, order: PrintOrder) -> bytes | None:
        return self._made.get(order) if order.cards is None else None

    def close(self) -> None:
        self._workers.close()


def _busy() -> RefusedError:
    detail = "The server is busy making other decks. Try again shortly."
    return RefusedError(503, "press_busy", detail, {"Retry-After": "10"})


def _make(sent: bytes) -> bytes:
    # As it was sent: a card set that nobody has checked may be nested too deeply to pickle.
    return make(convert(parse_json(sent), PrintOrder))
