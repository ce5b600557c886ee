"""The queue of reviews. Each is made once, by the process that was first asked for it."""

import asyncio
import logging
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from typing import Any, Literal

import msgspec
from msgspec.structs import replace

from mindtable.core.coaching import Verdict
from mindtable.core.parts import Coach
from mindtable.server.errors import RefusedError, wrong_moment
from mindtable.server.limits import MAX_STUDIED_MOVES
from mindtable.server.live.registry import Registry
from mindtable.server.replays.archive import Archive, Replay
from mindtable.server.storage import replay_queries
from mindtable.server.storage.queries import ConflictError
from mindtable.server.workers.child import Report
from mindtable.server.workers.queue import Queue, Room
from mindtable.server.workers.reviewer import Reviewer, ReviewFailedError

ROOM = Room(20, 3, "reviews_busy", "The coach is busy with other games.", 5)
REPORT_SECONDS = 1.0
CLAIM_SECONDS = 10.0

log = logging.getLogger(__name__)


class Progress(msgspec.Struct):
    """How a review stands. It is `preparing` until the coach is compiled and loaded."""

    stage: Literal["waiting", "preparing", "working", "done", "failed"] = "waiting"
    ahead: int = 0
    """The reviews that come first."""
    done: int = 0
    total: int = 0
    verdicts: tuple[Verdict, ...] = ()
    """Those so far of the seat that was asked for. They hold names, so they are never stored."""
    review: Any = None


@dataclass
class _Draft:
    """The verdicts so far, with the names as they were after so many `rewrites`."""

    rewrites: int | None
    verdicts: list[Any] = field(default_factory=list)

    def hear(self, report: Report) -> None:
        self.verdicts[report.done - 1 :] = [report.piece]  # a new worker starts again


@dataclass(eq=False)
class _Order:
    replay: Replay
    version: int
    address: str
    turn: int
    """Addresses take turns: each has one review in a round."""
    first: int | None
    """The seat to begin with."""
    draft: _Draft | None = None
    place: ExitStack = field(default_factory=ExitStack)
    """Its place in the queue, which it leaves on exit."""
    claimed: bool = False
    failed: bool = False


def coach_of(replay: Replay) -> Coach:
    if replay.book.coach is None:
        raise wrong_moment("no_review", f"{replay.book.title} has no coach to review it.")
    return replay.book.coach


class Reviews:
    def __init__(self, registry: Registry, archive: Archive) -> None:
        self._store = registry.store
        self._allowance = registry.limiter.reviews
        self._archive = archive
        self._queue = Queue(ROOM, registry.config.rates)
        self._orders: dict[str, _Order] = {}
        self._making: _Order | None = None
        self._reviewer = Reviewer(registry.pools)
        self._worker: asyncio.Task[None] | None = None

    def close(self) -> None:
        if self._worker:
            self._worker.cancel()

    async def ask(self, replay: Replay, address: str, seat: int | None = None) -> Progress:
        """How the review stands. It joins the queue unless it is made or on its way."""
        if order := self._orders.get(replay.id):
            return replace(self._progress(order), verdicts=await self._so_far(order, seat))
        version = coach_of(replay).version
        review, progress = await self._store.transact(
            lambda connection: replay_queries.find_review(connection, replay.id, version)
        )
        if review is not None:
            return Progress("done", review=msgspec.Raw(review.encode()))
        if progress is not None:
            return msgspec.convert(progress, Progress)
        if order := self._orders.get(replay.id):
            return self._progress(order)
        return await self._enqueue(replay, version, address, seat)

    async def _so_far(self, order: _Order, seat: int | None) -> tuple[Verdict, ...]:
        draft = order.draft
        if not draft or draft.rewrites != await self._archive.rewrites(order.replay):
            return ()
        return tuple(it for it in draft.verdicts if it.seat == seat)

    def _line(self) -> list[_Order]:
        return sorted(self._orders.values(), key=lambda it: (it is not self._making, it.turn))

    def _progress(self, order: _Order) -> Progress:
        if order.failed:
            return Progress("failed")
        if order is not self._making:
            return Progress(ahead=self._line().index(order))
        done, total = len(order.draft.verdicts) if order.draft else 0, order.replay.length
        return Progress("working" if done else "preparing", done=done, total=total)

    async def _enqueue(
        self, replay: Replay, version: int, address: str, seat: int | None
    ) -> Progress:
        if replay.length > MAX_STUDIED_MOVES:
            detail = f"A game of over {MAX_STUDIED_MOVES:,} moves is too long to review."
            raise wrong_moment("too_long", detail)
        # The place is given up at once, unless the claim succeeds and the order takes it over.
        with ExitStack() as place, suppress(ConflictError):  # another process was quicker
            place.enter_context(self._queue.place(address))
            self._allowance.spend(address)
            line = self._line()
            own = [it.turn + 1 for it in line if it.address == address]
            turn = max([line[0].turn if line else 0, *own])
            order = self._orders[replay.id] = _Order(replay, version, address, turn, seat)
            place.callback(self._orders.pop, replay.id)
            progress = self._progress(order)
            await self._store.transact(
                lambda c: replay_queries.claim_review(c, replay.id, progress, CLAIM_SECONDS)
            )
            order.place, order.claimed = place.pop_all(), True
        if self._worker is None or self._worker.done():
            self._worker = asyncio.create_task(self._work())
        return progress

    async def _work(self) -> None:
        while order := next((it for it in self._line() if it.claimed), None):
            with order.place:
                try:
                    while not await self._make(order):  # a name in it was erased meanwhile
                        pass
                except (ReviewFailedError, RefusedError) as error:
                    log.error("A review failed: %s", error)
                    order.failed = True
                    await self._report()  # which stands until the claim runs out

    async def _make(self, order: _Order) -> bool:
        replay = order.replay
        rewrites = await self._archive.rewrites(replay)
        record = await self._archive.record(replay)
        self._making, order.draft = order, _Draft(rewrites)
        making = asyncio.create_task(
            self._reviewer.review(replay.book, record, order.first, order.draft.hear)
        )
        try:
            while not (await asyncio.wait([making], timeout=REPORT_SECONDS))[0]:
                await self._report()
        finally:
            making.cancel()
        made = making.result().decode()
        return await self._store.transact(
            lambda c: replay_queries.keep_review(c, replay.id, rewrites, order.version, made)
        )

    async def _report(self) -> None:
        """Tell the other processes, and so keep our claims."""
        progress = {key: self._progress(it) for key, it in self._orders.items() if it.claimed}
        with suppress(RefusedError):
            await self._store.transact(
                lambda c: replay_queries.report_progress(c, progress, CLAIM_SECONDS)
            )
