"""The process that makes reviews. It has the lowest priority, and shares nothing with the bots."""

import multiprocessing
import threading
from collections.abc import Callable
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess

import msgspec

from mindtable.server.replays import frames
from mindtable.server.workers import pool

NICENESS = 19
# With no progress for this long it is stuck. Compiling on a busy machine takes minutes.
SILENCE_SECONDS = 600.0


class ReviewFailedError(Exception):
    """Its message is only the kind of failure, which is safe to log."""


class Reviewer:
    """Starts on first use, and again after a failure."""

    def __init__(self) -> None:
        self._running: tuple[BaseProcess, Connection] | None = None
        self._closed = False
        self._lock = threading.Lock()

    def review(self, record: bytes, progress: Callable[[int, int], None]) -> bytes:
        """The review as JSON. This blocks, so it is for a thread, and for one at a time."""
        try:
            pipe = self._start()
            pipe.send_bytes(record)
            while pipe.poll(SILENCE_SECONDS):
                match pipe.recv():
                    case bytes(review):
                        return review
                    case str(failure):
                        raise ReviewFailedError(failure)
                    case done, total:
                        progress(done, total)
            raise TimeoutError
        except (EOFError, OSError) as error:
            self._stop()
            raise ReviewFailedError(type(error).__name__) from None

    def close(self) -> None:
        self._closed = True
        self._stop()

    def _start(self) -> Connection:
        with self._lock:
            if self._closed:
                raise EOFError
            if self._running is None or not self._running[0].is_alive():
                spawn = multiprocessing.get_context("spawn")
                ours, theirs = spawn.Pipe()
                process = spawn.Process(target=_serve, args=[theirs, NICENESS], daemon=True)
                with theirs:
                    process.start()
                self._running = process, ours
            return self._running[1]

    def _stop(self) -> None:
        with self._lock:
            if self._running:
                self._running[0].kill()
            self._running = None


def _serve(pipe: Connection, niceness: int) -> None:
    server = multiprocessing.parent_process()
    assert server
    pool.settle_in(niceness, server.join)
    try:
        while True:
            pipe.send(_review(pipe.recv_bytes(), pipe))
    except (EOFError, OSError):
        return


def _review(data: bytes, pipe: Connection) -> bytes | str:
    try:
        book, record = frames.read(data)
        review = book.review(record, progress=lambda done, total: pipe.send((done, total)))
        return msgspec.json.encode(review)
    except Exception as error:
        return type(error).__name__
