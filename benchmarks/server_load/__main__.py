import argparse
import asyncio
import gc
import os
import resource
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path

import uvloop

from . import backup, fairness, freezes, measures
from .servers import compile_everything

MEASURES: dict[str, Callable[[], Awaitable[None]]] = {
    "throughput": measures.throughput,
    "crowd": measures.crowd,
    "memory": measures.memory,
    "long-game": measures.long_game,
    "fairness": fairness.fairness,
    "freezes": freezes.freezes,
    "backup": backup.backup,
}
MOST_SECONDS = 900


async def take(name: str) -> None:
    print(f"\n{name} (load average {os.getloadavg()[0]:.1f})", flush=True)
    async with asyncio.timeout(MOST_SECONDS):
        await MEASURES[name]()


def main() -> None:
    parser = argparse.ArgumentParser(description="Load-test servers that this starts on loopback.")
    parser.add_argument("--only", choices=MEASURES, help="take just this measure")
    parser.add_argument("--rounds", type=int, default=5, help="of the throughput measure")
    parser.add_argument("--against", type=Path, help="another clone, for the throughput measure")
    options = parser.parse_args()
    only = options.only
    MEASURES["throughput"] = partial(
        measures.throughput, rounds=options.rounds, against=options.against
    )
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    compile_everything()
    gc.disable()  # a pause here would be blamed on the server
    for name in [only] if only else MEASURES:
        uvloop.run(take(name))


main()
