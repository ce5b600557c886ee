"""Measure a built-in Mind Game set against its targets, with one level of bot in every seat.

    python -m benchmarks.mindgame_balance [--cards SET] [--bot LEVEL] [--players 2 4] [--games N]

It exits with status 1 if a target is missed. With `--against CLONE` it times four-player
games of `classic` instead, here and in another clone of the project.
"""

import argparse
import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from mindtable import mindgame
from mindtable.mindgame.balance.report import Balance, findings, measure
from mindtable.mindgame.cardsets.cards import PLAYER_COUNTS
from mindtable.mindgame.cardsets.reading import BUILT_IN

MOST_ROUNDS, LARGEST_HAND = {4: 15, 6: 20}, {4: 19, 6: 22}


def checks(report: Balance) -> Iterator[tuple[str, bool]]:
    """Each figure, and whether it meets the target that `second-sight` has."""
    players, (card, finishes) = report.players, report.finisher
    rounds, hand = report.median_rounds.value, report.median_largest_hand.value
    shares = " ".join(f"{100 * wins.value:.1f}" for wins in report.seat_wins)
    yield f"won {report.won.value:.2%}", report.won.value >= 0.99
    yield f"median rounds {rounds:g}", rounds <= MOST_ROUNDS.get(players, rounds)
    yield f"median largest Hand {hand:g}", hand <= LARGEST_HAND.get(players, hand)
    yield f"commonest last Attack: {card} {finishes.value:.1%}", finishes.value <= 0.35
    yield f"Affinities from a winner's last Attack {report.last_haul.value:.1f}", True
    placing = report.being_turns.value
    yield f"turns that place a Being {placing:.1%}", placing >= 0.15
    yield (
        f"wins by place {shares}: {100 * report.seat_gap:.1f} points from fair",
        report.seat_gap <= (0.05 if players == 2 else 0.03),
    )


def time_against(clone: Path, games: int) -> None:
    """The whole command, start-up included, on one core."""

    def seconds(root: Path) -> float:
        command = ["-m", "mindtable", "balance", "classic", f"--games={games}", "--workers=1"]
        there, start = os.environ | {"PYTHONPATH": str(root / "src")}, os.times().children_user
        subprocess.check_output([sys.executable, *command], env=there)
        return os.times().children_user - start

    ours, theirs = seconds(Path(__file__).parent.parent), seconds(clone)
    print(f"{games} games: {ours:.1f} CPU-s here, {theirs:.1f} there; ratio {ours / theirs:.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cards", choices=BUILT_IN, default=BUILT_IN[0])
    parser.add_argument("--bot", default="regular")
    parser.add_argument("--players", type=int, nargs="+", default=PLAYER_COUNTS)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("--workers", type=int)
    parser.add_argument("--against", type=Path)
    options = parser.parse_args()
    if options.against:
        return time_against(options.against, options.games)
    rules, missed = mindgame.Rules(cards=mindgame.load_cards(options.cards)), False
    for players in options.players:
        report = measure(
            rules, players, options.games, options.seed, level=options.bot, workers=options.workers
        )
        print(f"{players} players, {report.games} games")
        for figure, met in checks(report):
            met = met or options.cards != BUILT_IN[0]
            print(f"  {'ok    ' if met else 'MISSED'} {figure}", flush=True)
            missed |= not met
        for finding in findings(report):
            print(f"  note   {finding}")
    sys.exit(missed)


if __name__ == "__main__":
    main()
