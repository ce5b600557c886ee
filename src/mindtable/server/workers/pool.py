"""What each of the server's worker processes does first."""

import os
import signal
import threading
from collections.abc import Callable
from contextlib import suppress


def settle_in(niceness: int, wait_for_server: Callable[[], object]) -> None:
    """Give way to the server, and exit as soon as `wait_for_server` returns or its pipe closes.

    So a server that stops, or is killed, leaves no workers behind and waits for none.
    """
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the server decides when to stop
    if hasattr(os, "nice"):
        os.nice(niceness)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"

    def exit_with_server() -> None:
        with suppress(EOFError, OSError):
            wait_for_server()
        os._exit(0)

    threading.Thread(target=exit_with_server, daemon=True).start()
