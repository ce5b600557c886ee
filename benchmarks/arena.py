"""Time `mindtable arena` on two cores against one, start-up included.

    python -m benchmarks.arena [--games 1000] [--rounds 3] [--bots regular regular]

It needs two idle cores.
"""

import argparse
import subprocess
import sys
from statistics import median
from time import perf_counter


def timed(arguments: list[str], workers: int) -> tuple[float, bytes]:
    command = [sys.executable, "-m", "mindtable", "arena", *arguments, f"--workers={workers}"]
    start = perf_counter()
    done = subprocess.run(command, capture_output=True, check=False)
    if done.returncode:
        sys.exit(done.stderr.decode())
    return perf_counter() - start, done.stdout


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", default="mind-war")
    parser.add_argument("--bots", nargs=2, default=["regular", "regular"])
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    match = [options.game, *options.bots, "--seed=2027", "--json"]
    timed([*match, "--games=1"], 1)  # fills the compiler's cache
    ratios = []
    for _ in range(options.rounds):
        (one, alone), (two, shared) = (
            timed([*match, f"--games={options.games}"], workers) for workers in (1, 2)
        )
        if alone != shared:
            sys.exit("One worker and two gave different results.")
        ratios.append(one / two)
        print(f"{options.games:,} games: {one:.1f} s on one core, {two:.1f} s on two", flush=True)
    print(f"In the median round, two cores are {median(ratios):.2f} times as fast as one.")


if __name__ == "__main__":
    main()
