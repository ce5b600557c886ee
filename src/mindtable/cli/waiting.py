"""Saying what a command is waiting for."""

import sys

from mindtable.core.parts import Bots


def warm_up(bots: Bots, *levels: str | None) -> None:
    """Compile what these levels need, if that has yet to be done on this machine."""
    cold = [it for it in bots.compiled_levels if it in levels and not bots.is_warm(it)]
    if cold:
        print("mindtable: compiling, for up to half a minute. This happens once.", file=sys.stderr)
    for level in cold:
        bots.warm_up(level)
