"""Measure each level of the ladder against the one below, in the arena.

python -m benchmarks.ladder [LEVEL ...] [--game literature] [--players 6] [--games 400]
"""

import argparse
import json

from mindtable import arena
from mindtable.core.estimates import share
from mindtable.games import rulebook


def _share(value: float, low: float, high: float) -> str:
    return f"{value:.1%} ({100 * low:.1f}–{100 * high:.1f})"


def score(result: arena.Result) -> str:
    return _share(result.score, *result.interval)


def row(result: arena.Result) -> str:
    a, b = result.bots["a"], result.bots["b"]
    limit, timing = share(result.reasons.get("limit", 0), result.games), result.timings["a"]
    cells = (
        f"`{a}` against `{b}`",
        str(result.players),
        score(result),
        _share(limit.value, limit.low, limit.high),
        f"{result.median_moves:.0f}",
        f"{1000 * timing.median:.2f} ms",
        f"{1000 * timing.p99:.2f} ms",
    )
    return f"| {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", help="all but the lowest, by default")
    parser.add_argument("--game", choices=("mind-war", "literature"), default="mind-war")
    parser.add_argument("--players", type=int, nargs="+", default=[6])
    parser.add_argument("--games", type=int, default=400, help="for each row")
    parser.add_argument("--rules", type=json.loads, help="as JSON")
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--workers", type=int)
    options = parser.parse_args()
    book = rulebook(options.game)
    below = dict(zip(book.bots.ladder[1:], book.bots.ladder, strict=False))
    levels = options.levels or list(below)
    if unknown := set(levels) - set(below):
        parser.error(f"there is no level below {min(unknown)}")

    print(
        "| Match | Players | Score (95% interval) | Games ended by `limit` "
        "| Moves in the median game | Median move | 99th percentile |"
    )
    print("|---" * 7 + "|")
    for a in levels:
        for players in options.players:
            result = arena.play(
                book.name,
                a,
                below[a],
                rules=options.rules,
                players=players,
                games=options.games,
                seed=options.seed,
                workers=options.workers,
            )
            print(row(result), *result.faults, sep="\n", flush=True)


if __name__ == "__main__":
    main()
