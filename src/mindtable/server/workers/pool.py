"""The one way to run long work: with a time limit, in turns, on workers that are replaced."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import closing
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from mindtable.server.workers import tasks
from mindtable.server.workers.worker import Listener, OverdueError, Worker, WorkerError

RESTART_SECONDS = 2.0
LONG_JOB_SECONDS = 0.25
LONG_LOAD_SECONDS = 4.0
CROWD = 4

Job = Callable[..., bytes]
T = TypeVar("T")

log = logging.getLogger(__name__)


class Terms(NamedTuple):
    size: int
    niceness: int
    seconds: float
    """The longest that a job may run, or go between reports of its progress."""
    patience: float
    """The longest that anyone waits for a job, its turn included."""
    idle_seconds: float = 0
    """How long a worker stays after its last job."""


@dataclass(eq=False)
class _Order:
    address: str | None
    job: Callable[..., object]
    arguments: tuple[object, ...]
    game: str | None
    heard: Listener | None
    result: asyncio.Future[Any] = field(default_factory=asyncio.Future)
    retried: bool = False


class Pool:
    """Each worker costs memory, so another starts only behind long jobs or for a crowd.

    Addresses take turns. One never gets every worker that they may have, so that a short job does
    not wait for another address's long one, and they always leave one for the server's own jobs.
    """

    def __init__(
        self, name: str, terms: Terms, may_leave: Callable[[], bool] = lambda: True
    ) -> None:
        self.name, self.terms, self._may_leave = name, terms, may_leave
        self.workers: dict[Worker, set[str]] = {}
        """Those that have started, each with the games whose compiled code it has loaded."""
        self.failures = 0
        self.broken = False
        """Whether the last worker failed to start."""
        self._waiting: dict[str | None, list[_Order]] = {}
        self._running: Counter[str | None] = Counter()
        self._held_up: set[Worker] = set()
        self._idle: list[asyncio.Future[None]] = []
        self._lives: set[asyncio.Task[None]] = set()

    @property
    def idle(self) -> bool:
        return bool(self._idle)

    @property
    def waiting(self) -> int:
        return sum(map(len, self._waiting.values()))

    async def run(
        self,
        address: str | None,
        job: Callable[..., T],
        *arguments: object,
        game: str | None = None,
        heard: Listener | None = None,
    ) -> T:
        """Gives what the job does, or raises `WorkerError`.

        None is the server's own address. `game` is the one whose compiled code the job needs.
        """
        order = _Order(address, job, arguments, game, heard)
        self._waiting.setdefault(address, []).append(order)
        self._call_worker()
        try:
            async with asyncio.timeout(self.terms.patience):
                made: T = await order.result
                return made
        except TimeoutError:
            raise WorkerError(f"no answer came in {self.terms.patience:g} s") from None
        finally:
            if order in (line := self._waiting.get(address, [])):
                line.remove(order)
                if not line:
                    del self._waiting[address]

    async def check(self) -> None:
        """A job that does nothing, and keeps no worker from leaving."""
        await self.run(None, bytes)

    def dismiss_idle(self) -> None:
        """For the sake of their memory. Others start when they are needed."""
        while self._idle and self._may_leave():
            self._idle.pop().cancel()

    def close(self) -> None:
        lives, self._lives = self._lives, set()
        self.terms = self.terms._replace(size=0)
        for life in lives:
            life.cancel()

    def _next_address(self) -> list[str | None]:
        """The one whose turn it is, if any may have a worker."""
        size, running = self.terms.size, self._running
        room = running.total() - running[None] < max(1, size - 1)
        share = max(1, size - 2) if room else 0
        allowed = (it for it in self._waiting if it is None or running[it] < share)
        return sorted(allowed, key=running.__getitem__)[:1]

    def _call_worker(self) -> None:
        if self._idle:
            if self._next_address():
                self._idle.pop().set_result(None)  # the last to work, so that spare ones can leave
            return
        stuck = self._next_address() and len(self._held_up) == len(self.workers)
        has_room = len(self.workers) == len(self._lives) < self.terms.size  # and none is starting
        # A crowd from one address gets one too, so that it is ready when another address comes.
        if has_room and (stuck or self.waiting >= CROWD):
            self._lives.add(life := asyncio.create_task(self._live()))
            life.add_done_callback(self._ended)

    def _ended(self, life: asyncio.Task[None]) -> None:
        self._lives.discard(life)
        self._call_worker()

    async def _live(self) -> None:
        worker = None
        try:
            with closing(worker := Worker(self.terms.niceness)):
                await worker.prepare(bytes)
                # Before it takes a job, which another worker may meanwhile be free to do.
                for game in (games := set[str]().union(*self.workers.values())):
                    await worker.prepare(tasks.warm_up, game)
                self.workers[worker], self.broken = games, False
                until = time.monotonic() + self.terms.idle_seconds
                while order := await self._next_order(until):
                    await self._carry_out(worker, order)
                    if order.job is not bytes:
                        until = time.monotonic() + self.terms.idle_seconds
        except Exception as error:  # a job's own errors do not come here
            self.failures += 1
            self.broken = worker not in self.workers
            how = "could not start" if self.broken else "is being replaced"
            log.warning("A worker for %s %s: %s.", self.name, how, error)
        finally:
            if worker:
                self.workers.pop(worker, None)
        if self.broken:
            await asyncio.sleep(RESTART_SECONDS)

    async def _next_order(self, until: float) -> _Order | None:
        """None if there is still none by then."""
        while not (turn := self._next_address()):
            left = until - time.monotonic() if self._may_leave() else None
            if left is not None and left <= 0:
                return None
            self._idle.append(call := asyncio.Future[None]())
            try:
                await asyncio.wait([call], timeout=left)
            finally:
                if call in self._idle:
                    self._idle.remove(call)
            if call.cancelled():
                return None
        order, *rest = self._waiting.pop(turn[0])
        if rest:
            self._waiting[order.address] = rest
        self._running[order.address] += 1
        self._call_worker()
        return order

    async def _carry_out(self, worker: Worker, order: _Order) -> None:
        address, result = order.address, order.result
        was_alive = worker.alive  # if not, this job is not what killed it
        outcome: Any
        try:
            if order.game and order.game not in self.workers[worker]:
                loading = worker.prepare(tasks.warm_up, order.game)
                await self._busy(worker, loading, LONG_LOAD_SECONDS)
                self.workers[worker].add(order.game)
            working = worker.run(self.terms.seconds, order.job, *order.arguments, heard=order.heard)
            outcome = await self._busy(worker, working, LONG_JOB_SECONDS)
        except Exception as error:
            outcome = error
        self._running -= Counter([address])
        if address in self._waiting:  # it goes behind those who came meanwhile
            self._waiting[address] = self._waiting.pop(address)
        lost = isinstance(outcome, WorkerError)
        if result.done():
            pass
        elif lost and not ((order.retried and was_alive) or isinstance(outcome, OverdueError)):
            order.retried |= was_alive
            self._waiting.setdefault(address, []).insert(0, order)
        elif isinstance(outcome, Exception):
            result.set_exception(outcome)
        else:
            result.set_result(outcome)
        if lost:
            raise outcome

    async def _busy(self, worker: Worker, work: Awaitable[Any], usual_seconds: float) -> Any:
        def held_up() -> None:
            self._held_up.add(worker)
            self._call_worker()

        timer = asyncio.get_running_loop().call_later(usual_seconds, held_up)
        try:
            return await work
        finally:
            timer.cancel()
            self._held_up.discard(worker)
