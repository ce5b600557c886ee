"""Worker processes. They give way to the server, and none outlives it."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, MutableSequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from multiprocessing.context import SpawnContext, SpawnProcess
from typing import Any

SIZE = max(1, min(4, (os.cpu_count() or 2) - 1))
NICENESS = 5

Job = Callable[..., bytes]
Prepare = Callable[[], None] | None

_progress: MutableSequence[int] = [0, 0]  # in a worker, the memory that its pool reads


def report_progress(done: int, total: int) -> None:
    """For a job to call, in a pool of one."""
    _progress[:] = done, total


def stay_plain() -> None:
    """Prepares a worker to run kernels as plain Python, so that it never waits for a compile."""
    os.environ["NUMBA_DISABLE_JIT"] = "1"


class Pool:
    """Starts on first use, and again after it breaks. Each worker first calls `prepare`."""

    def __init__(
        self, prepare: Prepare = stay_plain, size: int = SIZE, niceness: int = NICENESS
    ) -> None:
        self._prepare, self._size, self._niceness = prepare, size, niceness
        self._spawner = _Spawner()
        self._executor: ProcessPoolExecutor | None = None
        self.progress: MutableSequence[int] = [0, 0]
        """What a job last gave `report_progress`."""

    @property
    def running(self) -> bool:
        return self._executor is not None

    @property
    def processes(self) -> list[SpawnProcess]:
        return self._spawner.processes

    async def run(self, job: Job, *arguments: object) -> bytes:
        """Raises `BrokenProcessPool` if a worker dies meanwhile."""
        try:
            future = self._started().submit(job, *arguments)
        except BrokenProcessPool:  # one died while idle, so nothing is lost
            self.close()
            future = self._started().submit(job, *arguments)
        executor = self._executor
        try:
            return await asyncio.wrap_future(future)
        except BrokenProcessPool:
            if self._executor is executor:
                self.close()
            raise

    def _started(self) -> ProcessPoolExecutor:
        if self._executor is None:
            self.progress = self._spawner.RawArray("i", 2)
            settings = (self._prepare, self._niceness, self.progress)
            self._executor = ProcessPoolExecutor(self._size, self._spawner, _set_up, settings)
        return self._executor

    def close(self) -> None:
        while self.processes:
            self.processes.pop().kill()
        if self._executor:
            self._executor.shutdown(cancel_futures=True)
        self._executor = None


class _Spawner(SpawnContext):
    """Keeps what it starts, since an executor has no public way to stop a busy worker."""

    def __init__(self) -> None:
        self.processes: list[SpawnProcess] = []

    def Process(self, **how: Any) -> SpawnProcess:  # type: ignore[override]  # noqa: N802
        self.processes.append(SpawnProcess(**how))
        return self.processes[-1]


def _set_up(prepare: Prepare, niceness: int, progress: MutableSequence[int]) -> None:
    global _progress
    _progress = progress
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the server decides when to stop
    if hasattr(os, "nice"):
        os.nice(niceness)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    threading.Thread(target=_exit_with_server, daemon=True).start()
    if prepare:
        prepare()


def _exit_with_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
    os._exit(0)
