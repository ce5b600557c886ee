"""Exact odds over the decisions of `expert` games, in steps of the peer with an observation.

python -m benchmarks.odds
"""

import resource
import statistics
from time import process_time

from benchmarks.go_fish import steps_per_second
from mindtable import mindwar
from mindtable.games import rulebook

GAMES = 40


def decision_times(players: int, seed: int) -> list[float]:
    """The seconds that each mover's odds take: every card, claim and Sneak Attack."""
    game, bot = mindwar.deal(players, seed=seed), mindwar.bot("expert", seed=seed)
    earlier: dict[int | None, mindwar.Odds] = {}
    times = []
    while not game.over:
        view = game.view(game.turn)
        start = process_time()
        odds = earlier[view.seat] = mindwar.Odds(view, earlier.get(view.seat))
        odds.report()
        times.append(process_time() - start)
        game.play(bot.choose(view))
    return times


def main() -> None:
    rulebook("mind-war").bots.warm_up("expert")
    print("The time to work out one seat's odds, and the steps that go_fish makes in that time.\n")
    print("| Players | Median | 99th percentile | Slowest | Peak memory | go_fish's speed |")
    print("|---|---|---|---|---|---|")
    for players in (4, 6, 8):
        times, rates = [], []
        for seed in range(GAMES):
            times += decision_times(players, seed)
            rates.append(steps_per_second(observe=True, seconds=0.03))
        peer = statistics.median(rates)
        marks = (statistics.median(times), statistics.quantiles(times, n=100)[98], max(times))
        cells = [f"{seconds * 1000:.2f} ms ({seconds * peer:,.0f} steps)" for seconds in marks]
        megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        print(
            f"| {players} | {' | '.join(cells)} | {megabytes:.0f} MB | {peer:,.0f} steps a second |"
        )


if __name__ == "__main__":
    main()
