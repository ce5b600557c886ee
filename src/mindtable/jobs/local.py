"""Running numbered jobs on every core, with the same results on any number of them.

The standard pools cannot stop a job that is under way, or let it end the programs it started.
They also share one pipe for results, and wait for ever if a worker dies while it writes there.
"""

import os
import pickle
import signal
import sys
import traceback
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, contextmanager, suppress
from multiprocessing import get_context, resource_tracker
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from queue import SimpleQueue
from threading import Event, Thread
from time import monotonic
from typing import Any, Generic, Protocol, TypeVar

from mindtable.core.errors import MalformedError, MindtableError
from mindtable.core.reading import whole_number
from mindtable.jobs.batches import Batches, run_batch

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)

MAX_WORKERS = 256
_BATCH_SECONDS = 0.1
_SECONDS_TO_LEAVE = 5
_THREAD_VARIABLES = (
    "OMP_NUM_THREADS",
    "OPENBLAS_NUM_THREADS",
    "MKL_NUM_THREADS",
    "VECLIB_MAXIMUM_THREADS",
)


class Job(Protocol[T_co]):
    def play(self, number: int) -> T_co: ...

    def close(self) -> None:
        """Let go of everything. Another thread may call it during `play`."""


class Plain(Generic[T]):
    """A job that is only a function."""

    def __init__(self, function: Callable[[int], T]) -> None:
        self._function = function

    def play(self, number: int) -> T:
        return self._function(number)

    def close(self) -> None:
        """It holds nothing."""


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def run_all(
    make_job: Callable[[], Job[T]], count: int, workers: int | None = None
) -> Generator[T, None, None]:
    """`play(0)`, `play(1)` and so on, in order. Each process makes a job of its own."""
    if workers is not None:
        workers = whole_number(workers, "the number of workers", 1, MAX_WORKERS)
    workers = min(workers or cores(), count)
    if sys.platform == "win32":
        workers = min(workers, 60)  # it cannot wait on more pipes
    if workers <= 1:
        with closing(make_job()) as job:
            yield from map(job.play, range(count))
        return

    batches: Batches[T] = Batches(count, _BATCH_SECONDS)
    with _started(workers, _pack(make_job)) as pipes:
        free = pipes
        busy: list[Any] = []
        while True:
            for pipe in free:
                if numbers := batches.take(workers):
                    with suppress(OSError):  # if it has died, reading from it will tell
                        pipe.send(numbers)
                    busy.append(pipe)
            yield from batches.in_order()
            if not busy:
                return
            free = wait(busy)
            for pipe in free:
                busy.remove(pipe)
                batches.finish(_receive(pipe))


def _receive(pipe: Any) -> Any:
    try:
        reply = pipe.recv()
    except (EOFError, OSError):
        raise MindtableError(
            "a worker process died. Was it short of memory? A script must start its games "
            'under `if __name__ == "__main__":`'
        ) from None
    if isinstance(reply, Exception):
        raise reply
    return reply


@contextmanager
def one_thread_each() -> Iterator[None]:
    """Keep BLAS to one thread wherever it is loaded meanwhile, unless the user has chosen."""
    unset = [name for name in _THREAD_VARIABLES if name not in os.environ]
    os.environ.update(dict.fromkeys(unset, "1"))
    try:
        yield
    finally:
        for name in unset:
            del os.environ[name]


@contextmanager
def exiting_on_signals() -> Iterator[None]:
    """Make `kill` and a closed terminal unwind the stack, as Ctrl-C does."""
    known = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    fatal = [number for number in known if signal.getsignal(number) == signal.SIG_DFL]
    for number in fatal:
        signal.signal(number, lambda number, _: sys.exit(128 + number))
    try:
        yield
    finally:
        for number in fatal:
            signal.signal(number, signal.SIG_DFL)


def _pack(make_job: object) -> bytes:
    try:
        return pickle.dumps(make_job)
    except (pickle.PicklingError, AttributeError, TypeError) as error:
        raise _cannot_travel(error) from None


def _cannot_travel(error: Exception) -> MalformedError:
    return MalformedError(
        f"a bot cannot be sent to other processes ({error}): define it at the top level of a "
        "file, or use one worker"
    )


@contextmanager
def _started(workers: int, packed_job: bytes) -> Iterator[list[Any]]:
    """A pipe to each new worker. A worker leaves when its pipe closes, however we end."""
    spawn = get_context("spawn")  # a fork can deadlock beside threads
    pipes: list[Any] = []
    processes: list[BaseProcess] = []
    try:
        with one_thread_each(), _ctrl_c_held():
            for _ in range(workers):
                ours, theirs = spawn.Pipe()
                pipes.append(ours)
                with theirs:
                    process = spawn.Process(target=_work, args=(theirs, packed_job))
                    process.start()
                processes.append(process)
        yield pipes
    finally:
        for pipe in pipes:
            pipe.close()
        deadline = monotonic() + _SECONDS_TO_LEAVE
        for started in processes:
            started.join(max(0.0, deadline - monotonic()))
            started.kill()
            started.join()


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """A new process inherits the mask, so Ctrl-C cannot break into its imports."""
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # starting it would clear the mask
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


@exiting_on_signals()
def _work(pipe: Connection, packed_job: bytes) -> None:
    signal.signal(signal.SIGINT, lambda *_: None)  # only the parent answers Ctrl-C
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_UNBLOCK, {signal.SIGINT})
    orders: SimpleQueue[range] = SimpleQueue()
    jobs: list[Job[object]] = []

    def leave() -> None:
        for job in jobs:
            job.close()
        sys.stdout.flush()
        os._exit(0)

    def listen() -> None:
        with suppress(EOFError, OSError):
            while True:
                orders.put(pipe.recv())
        leave()

    Thread(target=listen, daemon=True).start()
    try:
        try:
            make_job = pickle.loads(packed_job)
        except (AttributeError, ImportError) as error:
            raise _cannot_travel(error) from None
        jobs.append(make_job())
        while True:
            pipe.send(run_batch(jobs[0].play, orders.get()))
    except Exception as error:
        if not isinstance(error, MindtableError):
            error.add_note(f"In a worker:\n{traceback.format_exc()}")
        with suppress(OSError):
            pipe.send(error)
        Event().wait()  # the parent reads the error, then closes the pipe
    finally:
        leave()
