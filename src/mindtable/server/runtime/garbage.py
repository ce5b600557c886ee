"""Times the collection of reference cycles, so that it seldom holds up a move.

Python makes a full collection whenever enough objects have grown old, even if they have since been
freed. Every waiting socket makes such objects, so a full server would stop for half a second every
few seconds, and find nothing.
"""

import gc
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Thread

EVERY_SECONDS = 0.25
GROWTH = 1.25
GROWTH_WHILE_FILLING = 2.0  # after a long pause that freed next to nothing
LONG_PAUSE_SECONDS = 0.1


@contextmanager
def collected_by_growth() -> Iterator[None]:
    """Look at new objects often, while they are few, and at all only when the heap has grown."""
    stop = Event()
    gc.disable()
    gc.freeze()  # what has been imported will never be garbage
    Thread(target=_collect, args=(stop,), name="garbage", daemon=True).start()
    try:
        yield
    finally:
        stop.set()
        gc.unfreeze()
        gc.enable()


def _collect(stop: Event) -> None:
    least, growth = sys.getallocatedblocks(), GROWTH
    while not stop.wait(EVERY_SECONDS):
        gc.collect(0)
        blocks = sys.getallocatedblocks()
        least = min(least, blocks)
        if blocks > least * growth:
            began = time.thread_time()
            gc.collect()
            least = sys.getallocatedblocks()
            wasted = time.thread_time() - began > LONG_PAUSE_SECONDS and least > 0.98 * blocks
            growth = GROWTH_WHILE_FILLING if wasted else GROWTH
