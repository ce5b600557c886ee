"""The queue of reviews. Each is made once, by the process that was first asked for it."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Literal

import msgspec

from mindtable.server.config import Rates
from mindtable.server.errors import RefusedError, wrong_moment
from mindtable.server.limits import MAX_STUDIED_MOVES, hourly
from mindtable.server.replays.archive import Archive, Replay
from mindtable.server.storage import replay_queries
from mindtable.server.storage.queries import ConflictError
from mindtable.server.storage.store import Store
from mindtable.server.workers.reviewer import Reviewer, ReviewFailedError

REVIEWS_AN_HOUR = 60
MAX_QUEUE = 20
MAX_QUEUE_AN_ADDRESS = 3
REPORT_SECONDS = 1.0
CLAIM_SECONDS = 10.0

log = logging.getLogger(__name__)


class Progress(msgspec.Struct):
    """How a review stands. The first on a machine spends half a minute `preparing`."""

    stage: Literal["waiting", "preparing", "working", "done", "failed"] = "waiting"
    ahead: int = 0
    """The reviews that come first."""
    done: int = 0
    total: int = 0
    review: Any = None


@dataclass
class _Order:
    replay: Replay
    address: str
    claimed: bool = False
    progress: Progress = field(default_factory=Progress)

    def advance(self, done: int, total: int) -> None:
        self.progress = Progress("working" if done else "preparing", done=done, total=total)


class Reviews:
    def __init__(self, store: Store, archive: Archive, rates: Rates) -> None:
        self._store = store
        self._archive = archive
        self._allowance = hourly(rates, REVIEWS_AN_HOUR, "too_many_reviews", "new reviews")
        self._share = MAX_QUEUE_AN_ADDRESS if rates.tables_an_hour else MAX_QUEUE
        self._queue: dict[str, _Order] = {}
        self._reviewer = Reviewer()
        self._thread = ThreadPoolExecutor(1, "review")
        self._worker: asyncio.Task[None] | None = None

    def close(self) -> None:
        if self._worker:
            self._worker.cancel()
        self._reviewer.close()
        self._thread.shutdown(wait=False)

    async def ask(self, replay: Replay, address: str) -> Progress:
        """How the review stands. It joins the queue unless it is made or on its way."""
        if order := self._queue.get(replay.id):
            return order.progress
        version = replay.book.review_version
        review, progress = await self._store.transact(
            lambda connection: replay_queries.find_review(connection, replay.id, version)
        )
        if review is not None:
            return Progress("done", review=msgspec.Raw(review.encode()))
        if progress is not None:
            return msgspec.convert(progress, Progress)
        return (self._queue.get(replay.id) or await self._enqueue(replay, address)).progress

    async def _enqueue(self, replay: Replay, address: str) -> _Order:
        if replay.length > MAX_STUDIED_MOVES:
            detail = f"A game of over {MAX_STUDIED_MOVES:,} moves is too long to review."
            raise wrong_moment("too_long", detail)
        theirs = sum(order.address == address for order in self._queue.values())
        if len(self._queue) >= MAX_QUEUE or theirs >= self._share:
            detail = "The coach is busy with other games."
            raise RefusedError(503, "reviews_busy", detail, {"Retry-After": "5"})
        self._allowance.forget_full()
        self._allowance.spend(address)
        order = _Order(replay, address, progress=Progress(ahead=len(self._queue)))
        self._queue[replay.id] = order
        try:
            with suppress(ConflictError):  # another process was quicker
                await self._store.transact(
                    lambda connection: replay_queries.claim_review(
                        connection, replay.id, order.progress, CLAIM_SECONDS
                    )
                )
                order.claimed = True
        finally:
            if not order.claimed:
                del self._queue[replay.id]
        if self._worker is None or self._worker.done():
            self._worker = asyncio.create_task(self._work())
        return order

    async def _work(self) -> None:
        while order := next((it for it in self._queue.values() if it.claimed), None):
            try:
                await self._make(order)
            except (ReviewFailedError, RefusedError) as error:
                log.error("A review failed: %s", error)
                order.progress = Progress("failed")
                await self._report()  # which stands until the claim runs out
            finally:
                del self._queue[order.replay.id]

    async def _make(self, order: _Order) -> None:
        replay = order.replay
        for ahead, other in enumerate(self._queue.values()):
            other.progress = Progress(ahead=ahead)
        order.advance(0, 0)
        review = partial(self._reviewer.review, await self._archive.record(replay), order.advance)
        making = asyncio.get_running_loop().run_in_executor(self._thread, review)
        try:
            while not (await asyncio.wait([making], timeout=REPORT_SECONDS))[0]:
                await self._report()
        finally:
            making.cancel()
        made, version = making.result().decode(), replay.book.review_version
        await self._store.transact(
            lambda connection: replay_queries.keep_review(
                connection, replay.id, replay.uploaded, version, made
            )
        )

    async def _report(self) -> None:
        """Tell the other processes, and so keep our claims."""
        progress = {key: order.progress for key, order in self._queue.items() if order.claimed}
        with suppress(RefusedError):
            await self._store.transact(
                lambda c: replay_queries.report_progress(c, progress, CLAIM_SECONDS)
            )
