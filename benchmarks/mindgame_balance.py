"""Measure a built-in Mind Game set at each table size, with one level of bot in every seat.

python -m benchmarks.mindgame_balance [--cards SET] [--bot LEVEL] [--players 2 4] [--games N]

With `--cpu REVISION`, compare the CPU time of `mindtable balance` with that of a git revision.
"""

import argparse
import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from mindtable import mindgame
from mindtable.mindgame.balance.findings import findings
from mindtable.mindgame.balance.report import Balance, measure
from mindtable.mindgame.cardsets.cards import PLAYER_COUNTS
from mindtable.mindgame.cardsets.reading import BUILT_IN


def sentences(report: Balance) -> Iterator[str]:
    card, finishes = report.finisher
    shares = ", ".join(f"{wins.value:.1%}" for wins in report.seat_wins)
    yield f"Somebody won {report.won.value:.2%} of the games."
    yield f"The median game took {report.median_rounds.value:g} rounds."
    yield f"In the median game, the largest Hand had {report.median_largest_hand.value:g} cards."
    yield f"The winners' commonest last Attack was {card}, in {finishes.value:.1%} of wins."
    yield f"A winner's last Attack took {report.last_haul.value:.1f} Affinities on average."
    yield f"{report.being_turns.value:.1%} of turns placed a Being."
    yield f"In order of play, the seats won {shares}."
    yield f"The furthest from a fair share was {100 * report.seat_gap:.1f} points away."


def cpu_seconds(source: Path, players: int, games: int, seed: int) -> float:
    """For the whole command, with that source's default set."""
    options = f"--players {players} --games {games} --seed {seed} --workers 1".split()
    command, before = [sys.executable, "-m", "mindtable", "balance", *options], os.times()
    environment = os.environ | {"PYTHONPATH": str(source)}
    subprocess.run(command, env=environment, check=True, capture_output=True)
    return sum(os.times()[2:4]) - sum(before[2:4])


def compare_cpu(revision: str, players: int, games: int, seed: int) -> None:
    root = Path(__file__).parents[1]
    with TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", revision, "src"], cwd=root)
        subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
        then, now = (cpu_seconds(it / "src", players, games, seed) for it in (Path(folder), root))
    print(
        f"{games:,} games of {players} players take {now:.1f} s of CPU time, "
        f"and {then:.1f} s at {revision}: {now / then:.2f} times as long."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cards", choices=BUILT_IN, default=BUILT_IN[0])
    parser.add_argument("--bot", default="regular")
    parser.add_argument("--players", type=int, nargs="+", default=PLAYER_COUNTS)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("--workers", type=int)
    parser.add_argument("--cpu", metavar="REVISION")
    options = parser.parse_args()
    rules = mindgame.Rules(cards=mindgame.load_cards(options.cards))
    for players in options.players:
        if options.cpu:
            compare_cpu(options.cpu, players, options.games, options.seed)
            continue
        report = measure(
            rules, players, options.games, options.seed, level=options.bot, workers=options.workers
        )
        heading = f"With {players} players, over {report.games:,} games:"
        print(heading, *sentences(report), *findings(report), sep="\n  ", flush=True)


if __name__ == "__main__":
    main()
