"""The first compile of each game: all that its bots and its coach need, from an empty cache.

python -m benchmarks.compiling [SRC]

SRC is the `src` folder of another version, which then takes turns with this one.
"""

import os
import resource
import subprocess
import sys
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

ROUNDS = 2
GAMES = ("mind-war", "mind-game")
CODE = "from mindtable.games import rulebook; rulebook({!r}).bots.warm_up('master')"


def run(source: str, game: str, cache: str) -> tuple[float, float]:
    """Seconds: by the clock, and of CPU."""
    settings = os.environ | {"PYTHONPATH": source, "NUMBA_CACHE_DIR": cache}
    began, before = perf_counter(), resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run([sys.executable, "-c", CODE.format(game)], env=settings, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return perf_counter() - began, sum(after[:2]) - sum(before[:2])


def main() -> None:
    sources = [str(Path(__file__).parent.parent / "src"), *sys.argv[1:]]
    for _, game, source in product(range(ROUNDS), GAMES, sources):
        with TemporaryDirectory() as cache:
            (cold, cpu), warm = run(source, game, cache), run(source, game, cache)[0]
        figures = f"{cold:.1f} s ({cpu:.1f} of CPU), and then {warm:.1f} s to load"
        print(f"{game}, {source}: {figures}", flush=True)


if __name__ == "__main__":
    main()
