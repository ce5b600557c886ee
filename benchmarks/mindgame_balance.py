"""Measure the built-in Mind Game set against its targets, with `regular` in every seat.

    python -m benchmarks.mindgame_balance [--players 2 3 4 5 6 7] [--games 3000] [--seed 2027]

It exits with status 1 if a target is missed.
"""

import argparse
import sys
import time
from collections.abc import Iterator

from mindtable import mindgame
from mindtable.mindgame.balance.report import DOMINANT, RARE, Balance, measure

LEAST_WON = {2: 0.995, 3: 0.995, 4: 0.995, 5: 0.99, 6: 0.95, 7: 0.0}


def checks(report: Balance) -> Iterator[tuple[str, bool]]:
    players, rounds = report.players, report.median_rounds.value
    yield f"won {report.won.value:.2%}", report.won.value >= LEAST_WON[players]
    yield f"median rounds {rounds:g}", players != 4 or 10 <= rounds <= 22
    shares = " ".join(f"{100 * wins.value:.1f}" for wins in report.seat_wins)
    gap = max(abs(wins.value - 1 / players) for wins in report.seat_wins)
    slack = 0.05 if players == 2 else 0.03
    yield f"wins by place {shares}: {100 * gap:.1f} points from fair", gap <= slack
    cards = report.cards.values()
    most, name = max((card.winners_with.value, card.name) for card in cards if card.winners_with)
    yield f"commonest Being of winners: {name} {most:.1%}", most <= DOMINANT
    if players == 4:
        rarest = sorted((card.played_in.value, card.name) for card in cards if card.has_effect)
        listed = ", ".join(f"{name} {share:.1%}" for share, name in rarest[:4])
        yield f"least played: {listed}", rarest[0][0] >= RARE


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, nargs="+", choices=LEAST_WON, default=LEAST_WON)
    parser.add_argument("--games", type=int, default=3000)
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("--workers", type=int)
    options = parser.parse_args()
    missed = False
    for players in options.players:
        start = time.perf_counter()
        report = measure(
            mindgame.Rules(), players, options.games, options.seed, workers=options.workers
        )
        print(f"{players} players, {report.games} games, {time.perf_counter() - start:.0f} s")
        for figure, met in checks(report):
            print(f"  {'ok    ' if met else 'MISSED'} {figure}", flush=True)
            missed |= not met
    sys.exit(missed)


if __name__ == "__main__":
    main()
