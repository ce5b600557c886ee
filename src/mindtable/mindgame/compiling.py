"""Mind Game's compiled code, which is `master`'s search."""

from pathlib import Path

from mindtable.core.edition import Edition
from mindtable.core.kernels import F, compile_kernel

EDITION = Edition(
    Path(__file__).parent,
    ("cardsets/cards.py", "cardsets/reading.py", "engine/table.py", "bots/foresight/*.py"),
)


def kernel(function: F) -> F:
    return compile_kernel(function, EDITION)
