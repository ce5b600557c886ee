"""Compiling, or loading, all that `expert` and `master` need."""

import gc
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from mindtable.core.edition import WAIT_SECONDS
from mindtable.mindwar.bots.expert import ExpertBot
from mindtable.mindwar.bots.master import MasterBot
from mindtable.mindwar.edition import EDITION
from mindtable.mindwar.engine.game import deal

COMPILED = {"expert": "expert", "sharp": "master", "veteran": "master", "master": "master"}
"""Each level that has compiled code, and whose code that is."""
_PLAYERS = {"expert": ExpertBot, "master": MasterBot}

_JUDGE = """import gc; gc.disable()
from mindtable.mindwar.bots.networks.position import compile_judge; compile_judge()"""


def is_warm(level: str) -> bool:
    return EDITION.is_compiled(COMPILED.get(level, level))


def warm_up(level: str) -> None:
    if level not in COMPILED:
        return
    level = COMPILED[level]
    game = deal(4, seed=0)
    with EDITION.compiling(level) as first, _no_collections():
        with _helper() if first and level == "master" else ExitStack():
            from mindtable.mindwar.bots.networks.position import compile_reader
            from mindtable.mindwar.inference.odds import Odds

            odds = Odds(game.view(0))
            odds.report()
            odds.sample(1)
            if level == "master":
                compile_reader(game.view(0))
        for _ in range(2):
            game.play(_PLAYERS[level](0).choose(game.view(game.turn)))
    if level == "master":
        warm_up("expert")  # which needs nothing more, but is not yet known to be warm


@contextmanager
def _helper() -> Iterator[None]:
    """Another core compiles half of it into the cache. If that fails, this process will."""
    helper = None
    with suppress(OSError):
        if (os.cpu_count() or 1) > 1:
            quiet = subprocess.DEVNULL
            command = [sys.executable, "-P", "-c", _JUDGE]
            helper = subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet)
    try:
        yield
        with suppress(subprocess.TimeoutExpired):
            if helper:
                helper.wait(WAIT_SECONDS)
    finally:
        if helper:
            helper.kill()
            helper.wait()


@contextmanager
def _no_collections() -> Iterator[None]:
    """The compiler makes millions of objects, and little garbage."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()
