"""The one way to run long work: with a time limit, in turns, on workers that are replaced."""

import asyncio
import logging
import os
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from mindtable.server.workers.worker import OverdueError, Prepare, Worker, WorkerError

START_SECONDS = 600.0  # compiling on a busy machine takes minutes
RESTART_SECONDS = 2.0
CROWD = 4

Job = Callable[..., bytes]

log = logging.getLogger(__name__)


def stay_plain() -> None:
    """Prepares a worker to run kernels as plain Python, so that it never waits for a compile."""
    os.environ["NUMBA_DISABLE_JIT"] = "1"


class Terms(NamedTuple):
    size: int
    niceness: int
    seconds: float
    """The longest that a job may run, or go between reports of its progress."""
    patience: float
    """The longest that anyone waits for a job, its turn included."""
    prepare: Prepare = stay_plain


@dataclass(eq=False)
class _Order:
    address: str | None
    job: Job
    arguments: tuple[object, ...]
    result: asyncio.Future[bytes] = field(default_factory=asyncio.Future)
    retried: bool = False


class Pool:
    """A worker starts when a job would otherwise wait, and stays.

    Addresses take turns, and none gets every worker, so that a short job never waits for another
    address's long one.
    """

    def __init__(self, name: str, terms: Terms) -> None:
        self.name, self.terms = name, terms
        self.workers: list[Worker] = []
        """Those that have started."""
        self.ready = asyncio.Event()
        """Set while there are any."""
        self.failures = 0
        self.broken = False
        """Whether the last worker failed to start."""
        self._waiting: dict[str | None, list[_Order]] = {}
        self._running: Counter[str | None] = Counter()
        self._idle: list[asyncio.Future[None]] = []
        self._lives: set[asyncio.Task[None]] = set()

    @property
    def idle(self) -> bool:
        return bool(self._idle)

    @property
    def waiting(self) -> int:
        return sum(map(len, self._waiting.values()))

    async def run(self, address: str | None, job: Job, *arguments: object) -> bytes:
        """Gives what the job does, or raises `WorkerError`. None is the server's own address."""
        order = _Order(address, job, arguments)
        self._waiting.setdefault(address, []).append(order)
        self._call_worker()
        try:
            async with asyncio.timeout(self.terms.patience):
                return await order.result
        except TimeoutError:
            raise WorkerError(f"no answer came in {self.terms.patience:g} s") from None
        finally:
            if order in (line := self._waiting.get(address, [])):
                line.remove(order)
                if not line:
                    del self._waiting[address]

    def start(self) -> None:
        """Start one more worker, unless one is starting or there are enough."""
        if len(self.workers) == len(self._lives) < self.terms.size:
            self._lives.add(life := asyncio.create_task(self._live()))
            life.add_done_callback(self._ended)

    def close(self) -> None:
        lives, self._lives = self._lives, set()
        self.terms = self.terms._replace(size=0)
        for life in lives:
            life.cancel()

    def _next_address(self) -> list[str | None]:
        """The one whose turn it is, if any may have a worker."""
        share = max(1, self.terms.size - 1)
        allowed = (it for it in self._waiting if it is None or self._running[it] < share)
        return sorted(allowed, key=self._running.__getitem__)[:1]

    def _call_worker(self) -> None:
        if self._next_address():
            if self._idle:
                self._idle.pop().set_result(None)
            else:
                self.start()
        elif self.waiting >= CROWD and not self._idle:
            self.start()  # so that it is ready when another address comes

    def _ended(self, life: asyncio.Task[None]) -> None:
        self._lives.discard(life)
        self._call_worker()

    async def _live(self) -> None:
        worker = None
        try:
            worker = Worker(self.terms.prepare, self.terms.niceness)
            await worker.start(START_SECONDS)
            self.broken = False
            self.workers.append(worker)
            self.ready.set()
            while True:
                await self._carry_out(worker, await self._next_order())
        except Exception as error:  # a job's own errors do not come here
            self.failures += 1
            self.broken = worker not in self.workers
            how = "could not start" if self.broken else "is being replaced"
            log.warning("A worker for %s %s: %s.", self.name, how, error)
        finally:
            if worker in self.workers:
                self.workers.remove(worker)
            if not self.workers:
                self.ready.clear()
            if worker:
                worker.kill()
        if self.broken:
            await asyncio.sleep(RESTART_SECONDS)

    async def _next_order(self) -> _Order:
        while not (turn := self._next_address()):
            self._idle.append(call := asyncio.Future[None]())
            try:
                await call
            finally:
                if call in self._idle:
                    self._idle.remove(call)
        order, *rest = self._waiting.pop(turn[0])
        if rest:
            self._waiting[order.address] = rest
        self._running[order.address] += 1
        self._call_worker()
        return order

    async def _carry_out(self, worker: Worker, order: _Order) -> None:
        address, result = order.address, order.result
        outcome: Any
        try:
            outcome = await worker.run(self.terms.seconds, order.job, *order.arguments)
        except Exception as error:
            outcome = error
        self._running -= Counter([address])
        if address in self._waiting:  # it goes behind those who came meanwhile
            self._waiting[address] = self._waiting.pop(address)
        lost = isinstance(outcome, WorkerError)
        if result.done():
            pass
        elif lost and not (order.retried or isinstance(outcome, OverdueError)):
            order.retried = True
            self._waiting.setdefault(address, []).insert(0, order)
        elif isinstance(outcome, Exception):
            result.set_exception(outcome)
        else:
            result.set_result(outcome)
        if lost:
            raise outcome
