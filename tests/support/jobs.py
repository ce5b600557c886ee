"""Jobs for a server's workers, which must be able to import them."""

import sys
import time

from mindtable.server.workers.child import report_progress


def steady():
    for step in range(1, 40):
        report_progress(step, 40)
        print("A stray word.", flush=True)
        time.sleep(0.02)
    return b"done"


def blurt():
    raise ValueError("I hold the ruby-dragon")


def imported():
    return {name for name, module in sys.modules.items() if module}
