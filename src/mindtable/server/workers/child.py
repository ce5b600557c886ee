"""What runs in a worker's process. It gives way to the server, and never outlives it.

Jobs come on standard input, and replies go to standard output, each as a pickle.
"""

import os
import pickle
import signal
import sys
from io import BufferedWriter
from queue import SimpleQueue
from threading import Thread
from traceback import extract_tb
from typing import Any, BinaryIO, NamedTuple

from mindtable.core.errors import MindtableError

_replies: BufferedWriter


class JobError(Exception):
    """A job's own fault. It gives the kind and the place, since the message could name a card."""


class Report(NamedTuple):
    done: int
    total: int
    piece: object = None
    """What the job has just made, for whoever cannot wait for the whole."""


def report_progress(done: int, total: int, piece: object = None) -> None:
    """For a job to call. Its time limit then starts again."""
    _send(Report(done, total, piece))


def main(niceness: int) -> None:
    global _replies
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the server decides when to stop
    if sys.platform != "win32":
        os.nice(niceness)
    # Numba would load it wherever it is installed, though no kernel needs it.
    sys.modules["scipy"] = None  # type: ignore[assignment]
    # Under other numbers, so that no library reads or prints there.
    orders, _replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(nowhere := os.open(os.devnull, os.O_RDWR), 0)
    os.dup2(nowhere, 1)
    jobs: SimpleQueue[bytes] = SimpleQueue()
    Thread(target=_listen, args=(orders, jobs), daemon=True).start()
    while True:
        _send(_outcome(jobs.get()))


def _listen(orders: BinaryIO, jobs: SimpleQueue[bytes]) -> None:
    """The pipe closes when the server ends, however that happens."""
    try:
        while True:
            jobs.put(pickle.load(orders))
    finally:
        os._exit(0)


def _outcome(order: bytes) -> Any:
    try:
        job, arguments = pickle.loads(order)
        return job(*arguments)
    except MindtableError as refusal:
        return refusal
    except Exception as error:
        place = extract_tb(error.__traceback__)[-1]
        return JobError(f"{type(error).__name__} in {place.filename}, line {place.lineno}")


def _send(reply: object) -> None:
    try:
        pickle.dump(reply, _replies)
        _replies.flush()
    except OSError:  # the server has just ended
        os._exit(0)
