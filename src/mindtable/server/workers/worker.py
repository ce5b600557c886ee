"""One worker process, as the server sees it."""

import asyncio
import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any

import psutil

from mindtable.server.workers import child
from mindtable.server.workers.child import Report

WATCH_SECONDS = 0.5
FROZEN_SECONDS = 3.0
PREPARE_SECONDS = 600.0  # compiling on a busy machine takes minutes

Listener = Callable[[Report], object]
"""It is called in the worker's thread."""


class WorkerError(Exception):
    """A job was lost. Its message names no card, so it is safe to log."""


class OverdueError(WorkerError):
    """The job itself is to blame, so another worker would do no better."""


class Worker:
    """After a `WorkerError` it is of no more use."""

    def __init__(self, niceness: int) -> None:
        self._reports = 0
        self.process = psutil.Popen(
            [sys.executable, "-P", "-c", f"from {child.__name__} import main; main({niceness})"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"},
            creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
        )
        # Not every system's event loop can wait on a pipe.
        self._thread = ThreadPoolExecutor(1, "mindtable-worker")

    @property
    def alive(self) -> bool:
        return self.process.poll() is None

    async def prepare(self, job: Callable[..., object], *arguments: object) -> None:
        """Starting or loading, which may wait for a slow disk or for another process."""
        try:
            await self.run(PREPARE_SECONDS, job, *arguments, may_sleep=True)
        except child.JobError as error:
            raise WorkerError(error) from None

    async def run(
        self,
        seconds: float,
        job: Callable[..., object],
        *arguments: object,
        may_sleep: bool = False,
        heard: Listener | None = None,
    ) -> Any:
        order = pickle.dumps((job, arguments))
        loop = asyncio.get_running_loop()
        done = loop.run_in_executor(self._thread, self._exchange, order, heard)
        await self._watch(done, seconds, may_sleep)
        if isinstance(outcome := done.result(), Exception):
            raise outcome
        return outcome

    def close(self) -> None:
        with suppress(psutil.Error):
            self.process.kill()
        self._thread.submit(self.process.communicate)  # which closes its pipes, and reaps it
        self._thread.shutdown(wait=False)

    def _exchange(self, order: bytes, heard: Listener | None) -> object:
        orders, replies = self.process.stdin, self.process.stdout
        try:
            pickle.dump(order, orders)
            orders.flush()
            while isinstance(reply := pickle.load(replies), Report):
                self._reports += 1
                if heard:
                    heard(reply)
        except (OSError, EOFError, pickle.UnpicklingError):
            return WorkerError("it died")
        return reply

    async def _watch(self, done: asyncio.Future[Any], seconds: float, may_sleep: bool) -> None:
        # Counted in looks, so that a laptop's sleep or a stalled server condemns no worker.
        progress, used, quiet, still = self._reports, None, 0.0, 0.0
        while not (await asyncio.wait([done], timeout=WATCH_SECONDS))[0]:
            earlier, progress = progress, self._reports
            quiet = quiet + WATCH_SECONDS if progress == earlier else 0.0
            before, used = used, self._cpu_while_halted(may_sleep)
            still = still + WATCH_SECONDS if used and used == before else 0.0
            if still >= FROZEN_SECONDS:
                raise WorkerError("it froze")
            if quiet >= seconds:
                raise OverdueError(f"it took over {seconds:g} s")

    def _cpu_while_halted(self, may_sleep: bool) -> object:
        """None while it runs, or waits for a core. A Mac or Windows may say so of any."""
        with suppress(psutil.Error):
            status = self.process.status()
            if status == psutil.STATUS_STOPPED or not (
                may_sleep or status == psutil.STATUS_RUNNING
            ):
                return self.process.cpu_times()
        return None
