"""What reviews say of each level, and how long they take.

python -m benchmarks.review [GAMES [PRESET]]
"""

import sys
from collections import Counter
from itertools import permutations
from statistics import fmean, median, stdev
from time import process_time
from typing import get_args

from benchmarks.go_fish import steps_per_second
from mindtable import mindwar
from mindtable.core.coaching import Grade
from mindtable.games import rulebook
from mindtable.mindwar.engine.presets import PRESETS, PresetName
from mindtable.mindwar.engine.rules import Declare

LEVELS = ("master", "regular", "novice")
_SEATINGS = list(permutations(LEVELS))


def mixed_game(preset: PresetName, seed: int) -> tuple[mindwar.Record, list[str]]:
    """Six players, with one of each level on each team, and the level of each seat."""
    dawn, dusk = _SEATINGS[seed % 6], _SEATINGS[seed // 6 % 6]
    levels = [level for pair in zip(dawn, dusk, strict=True) for level in pair]
    declare: Declare = "own-turn" if preset == "literature" else "turn-start"  # nobody cuts in here
    game = mindwar.deal(6, seed=seed, rules=mindwar.Rules(preset=preset, declare=declare))
    bots = [mindwar.bot(level, seed=6 * seed + seat) for seat, level in enumerate(levels)]
    while (seat := game.turn) is not None:
        game.play(bots[seat].choose(game.view(seat)))
    return game.record(), levels


def report(preset: PresetName, games: int) -> None:
    accuracy: dict[str, list[float]] = {level: [] for level in LEVELS}
    verdicts: dict[str, Counter[str]] = {level: Counter() for level in LEVELS}
    times, rates = [], []
    for seed in range(games):
        record, levels = mixed_game(preset, seed)
        start = process_time()
        review = mindwar.review(record)
        times.append(process_time() - start)
        rates.append(steps_per_second(observe=True, seconds=0.01))
        for level, figure in zip(levels, review.accuracy, strict=True):
            accuracy[level] += [] if figure is None else [figure]
        for move in review.moves:
            verdicts[levels[move.seat]][move.verdict] += 1

    print(f"\n{preset}, {games} games\n")
    print(f"| Level | Accuracy | {' | '.join(map(str.title, get_args(Grade)))} |")
    print("|---" * 7 + "|")
    for level, figures in accuracy.items():
        margin, counts = 1.96 * stdev(figures) / len(figures) ** 0.5, verdicts[level]
        shares = " | ".join(f"{counts[it] / counts.total():.1%}" for it in get_args(Grade))
        print(f"| `{level}` | {fmean(figures):.1f} ± {margin:.1f} | {shares} |")
    peer = median(rates)
    for name, seconds in (("median", median(times)), ("slowest", max(times))):
        steps = seconds * peer
        print(f"The {name} review takes {seconds:.2f} s, as long as {steps:,.0f} steps of go_fish.")


def ranking(games: int) -> None:
    """How often accuracy puts a team of `regular` above one of `novice`, at four players."""
    right = wins = 0
    for seed in range(10_000, 10_000 + games):
        game, side = mindwar.deal(4, seed=seed), seed % 2
        levels = ["regular" if seat % 2 == side else "novice" for seat in range(4)]
        bots = [mindwar.bot(level, seed=4 * seed + seat) for seat, level in enumerate(levels)]
        while (seat := game.turn) is not None:
            game.play(bots[seat].choose(game.view(seat)))
        accuracy = mindwar.review(game.record()).accuracy
        strong, weak = ([it for it in accuracy[n::2] if it is not None] for n in (side, 1 - side))
        right += bool(strong and weak) and fmean(strong) > fmean(weak)
        wins += game.winner == mindwar.team_of(side)
    print(
        f"\nIn {games} games of regular against novice, the stronger team has the higher accuracy "
        f"in {right / games:.0%}, and wins {wins / games:.0%}."
    )


def main() -> None:
    rulebook("mind-war").bots.warm_up("master")
    for preset in (known.name for known in PRESETS.values()):
        if preset in (sys.argv[2:] or [preset]):
            report(preset, int(sys.argv[1]) if sys.argv[1:] else 100)
    ranking(2 * int(sys.argv[1]) if sys.argv[1:] else 200)


if __name__ == "__main__":
    main()
