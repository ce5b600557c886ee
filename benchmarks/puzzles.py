"""How long the next puzzle takes: `python -m benchmarks.puzzles`.

It asks a server of its own for 60 puzzles of each game. The baseline is `/healthz`.
"""

from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

import httpx

from benchmarks.serving import server
from mindtable.games import GAMES


def measure(http: httpx.Client) -> None:
    def seconds(method: str, path: str) -> float:
        return http.request(method, path).raise_for_status().elapsed.total_seconds()

    first = seconds("POST", "/api/puzzles/mind-war/1")
    print(f"The first puzzle, which starts a worker, takes {first:.2f} s.")
    for game in GAMES:
        levels = http.get(f"/api/puzzles/{game}").json()["by_difficulty"]
        ids = [puzzle for level in levels for puzzle in Random(1).sample(level, 12)]
        taken = [seconds("POST", f"/api/puzzles/{game}/{puzzle}") for puzzle in ids]
        bare = median(seconds("GET", "/healthz") for _ in ids)
        print(
            f"{game} has {sum(map(len, levels)):,} puzzles. The median one takes "
            f"{1000 * median(taken):.0f} ms, or {median(taken) / bare:.0f} times as long as "
            f"/healthz, and the slowest takes {1000 * max(taken):.0f} ms."
        )


def main() -> None:
    with TemporaryDirectory() as folder, server(Path(folder, "db")) as http:
        measure(http)


if __name__ == "__main__":
    main()
