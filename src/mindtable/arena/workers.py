"""Running numbered jobs on every core, with the same results on any number of them."""

import os
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import TypeVar

T = TypeVar("T")

_BATCH = 10


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def run_all(job: Callable[[int], T], count: int, workers: int | None = None) -> Iterator[T]:
    """`job(0)`, `job(1)` and so on, in order. The job must be picklable."""
    workers = min(workers or cores(), count // (2 * _BATCH))
    if workers <= 1:
        yield from map(job, range(count))
        return
    # Spawned, as a fork can deadlock beside threads. Only the parent answers Ctrl-C.
    pool = ProcessPoolExecutor(
        workers, get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_IGN)
    )
    try:
        yield from pool.map(job, range(count), chunksize=_BATCH)
    finally:
        pool.shutdown(cancel_futures=True)
