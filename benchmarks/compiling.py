"""The first compile: all that `expert`, `master` and the coach need, from an empty cache.

python -m benchmarks.compiling [SRC]

SRC is the `src` folder of another version, which then takes turns with this one.
"""

import os
import resource
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

ROUNDS = 2
COMMAND = "-m mindtable arena mind-war master expert --games 2 --workers 1"


def run(source: str, cache: str) -> tuple[float, float]:
    """Seconds: by the clock, and of CPU."""
    settings = os.environ | {"PYTHONPATH": source, "NUMBA_CACHE_DIR": cache}
    began, before = perf_counter(), resource.getrusage(resource.RUSAGE_CHILDREN)
    command = [sys.executable, *COMMAND.split()]
    subprocess.run(command, env=settings, check=True, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return perf_counter() - began, sum(after[:2]) - sum(before[:2])


def main() -> None:
    for source in [str(Path(__file__).parent.parent / "src"), *sys.argv[1:]] * ROUNDS:
        with TemporaryDirectory() as cache:
            (cold, cpu), (warm, _) = run(source, cache), run(source, cache)
        print(f"{source}: {cold:.1f} s ({cpu:.1f} of CPU), and then {warm:.1f} s", flush=True)


if __name__ == "__main__":
    main()
