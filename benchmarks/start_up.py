"""How long the light commands take, beside a Python that does nothing, and what they import.

python -m benchmarks.start_up
"""

import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from mindtable import mindwar

HEAVY = ("numpy", "numba", "mindtable.server")


def seconds(*arguments: str) -> float:
    times = []
    for _ in range(7):
        start = perf_counter()
        subprocess.run([sys.executable, *arguments], check=True, capture_output=True)
        times.append(perf_counter() - start)
    return median(times)


def heavy_imports(*arguments: str) -> list[str]:
    command = [sys.executable, "-X", "importtime", *arguments]
    lines = subprocess.run(command, check=True, capture_output=True, text=True).stderr.splitlines()
    return sorted({line.rpartition("|")[2].strip() for line in lines}.intersection(HEAVY))


def main() -> None:
    game, bot = mindwar.deal(6, seed=7), mindwar.bot("regular", seed=1)
    while not game.over:
        game.play(bot.choose(game.view(game.turn)))
    bare = seconds("-c", "pass")
    with TemporaryDirectory() as folder:
        game.record().save(record := str(Path(folder, "game.json")))
        for words in (["--help"], ["replay", record]):
            taken = seconds("-m", "mindtable", *words)
            heavy = ", ".join(heavy_imports("-m", "mindtable", *words)) or "nothing heavy"
            print(
                f"mindtable {words[0]} takes {taken:.2f} s, or {taken / bare:.0f} times as long as "
                f"a Python that does nothing. It imports {heavy}."
            )


if __name__ == "__main__":
    main()
