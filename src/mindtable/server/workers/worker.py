"""One worker process. It gives way to the server, and never outlives it."""

import asyncio
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from multiprocessing import Pipe
from multiprocessing.connection import Connection
from typing import Any

import psutil
from loky import ProcessPoolExecutor

WATCH_SECONDS = 0.5
FROZEN_SECONDS = 3.0

Prepare = Callable[[], None] | None

_reports: Connection  # in a worker, its line to the server


class WorkerError(Exception):
    """A job was lost. Its message names no card, so it is safe to log."""


class OverdueError(WorkerError):
    """The job itself is to blame, so another worker would do no better."""


def report_progress(done: int, total: int) -> None:
    """For a job to call. Its time limit then starts again."""
    _reports.send((os.getpid(), done, total))


class Worker:
    """An executor of one process, since an executor can only kill all of its own."""

    def __init__(self, prepare: Prepare, niceness: int) -> None:
        self.progress = 0, 0
        self.process: psutil.Process | None = None
        self._reports, line = Pipe(duplex=False)
        settings = os.getpid(), prepare, niceness, line
        self._executor = ProcessPoolExecutor(1, initializer=_set_up, initargs=settings)

    async def start(self, seconds: float) -> None:
        await self.run(seconds, os.getpid)

    async def run(self, seconds: float, job: Callable[..., Any], *arguments: object) -> Any:
        """After a `WorkerError` it is of no more use."""
        done = asyncio.get_running_loop().create_future()

        def wake(_: object) -> None:
            with suppress(RuntimeError):  # the server has stopped
                done.get_loop().call_soon_threadsafe(done.set_result, None)

        try:
            outcome = self._executor.submit(job, *arguments)
            outcome.add_done_callback(wake)
            await self._watch(done, seconds)
            return outcome.result()
        except BrokenExecutor:
            raise WorkerError("it died") from None
        finally:
            self._read_reports()
            self.progress = 0, 0

    def _read_reports(self) -> None:
        while self._reports.poll():
            pid, done, total = self._reports.recv()
            self.progress = done, total
            # The executor swaps a process that has grown by 300 MB for a new one.
            with suppress(psutil.Error):
                if not self.process or self.process.pid != pid:
                    self.process = psutil.Process(pid)

    async def _watch(self, done: asyncio.Future[Any], seconds: float) -> None:
        # Counted in looks, so that a laptop's sleep or a stalled server condemns no worker.
        used, quiet, still = None, 0.0, 0.0
        while not (await asyncio.wait([done], timeout=WATCH_SECONDS))[0]:
            earlier = self.progress
            self._read_reports()
            quiet = quiet + WATCH_SECONDS if self.progress == earlier else 0.0
            before, used = used, self._cpu_while_asleep()
            still = still + WATCH_SECONDS if used and used == before else 0.0
            if still >= FROZEN_SECONDS:
                raise WorkerError("it froze")
            if quiet >= seconds:
                raise OverdueError(f"it took over {seconds:g} s")

    def _cpu_while_asleep(self) -> object:
        """None while it runs, or waits for a core. A Mac or Windows may say so of any."""
        with suppress(psutil.Error):
            if self.process and self.process.status() != psutil.STATUS_RUNNING:
                return self.process.cpu_times()
        return None

    def kill(self) -> None:
        self._executor.shutdown(wait=False, kill_workers=True)
        with suppress(psutil.Error):
            if self.process:  # the executor may be stuck, half way through reading from it
                self.process.kill()


def _set_up(server: int, prepare: Prepare, niceness: int, line: Connection) -> None:
    global _reports
    _reports = line
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the server decides when to stop
    if sys.platform != "win32":
        os.nice(niceness)
    elif niceness > 5:
        psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    threading.Thread(target=_exit_with, args=(server,), daemon=True).start()
    if prepare:
        prepare()
    report_progress(0, 0)


def _exit_with(server: int) -> None:
    with suppress(psutil.Error):
        process = psutil.Process(server)
        while process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
            threading.Event().wait(1)
    os._exit(0)
