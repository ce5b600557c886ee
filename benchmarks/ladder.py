"""Measure the bot levels against each other: `python benchmarks/ladder.py [--games N]`."""

import argparse
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import sqrt
from random import Random
from statistics import fmean, median, quantiles, stdev
from time import process_time

from mindtable import mindwar
from mindtable.core.rulebook import Bot
from mindtable.mindwar.bots import LEVELS
from mindtable.mindwar.cards import PLAYER_COUNTS, TEAMS

Level = Callable[[int], Bot]

Z95 = 1.96
PAIRINGS = (
    ("novice", "random"),
    ("regular", "novice"),
    ("novice", "novice"),
    ("regular", "regular"),
)


@dataclass
class Match:
    """The games between two levels, from the first level's side."""

    scores: list[float] = field(default_factory=list)
    """One for each deal. Games on the same deal are not independent, so they count as one."""
    lengths: list[int] = field(default_factory=list)
    limits: int = 0

    @property
    def score(self) -> float:
        return fmean(self.scores)

    @property
    def score_interval(self) -> tuple[float, float]:
        margin = Z95 * stdev(self.scores) / sqrt(len(self.scores))
        return max(0.0, self.score - margin), min(1.0, self.score + margin)

    @property
    def limit_rate(self) -> float:
        return self.limits / len(self.lengths)

    @property
    def limit_interval(self) -> tuple[float, float]:
        """Wilson's interval, which stays honest at a count of zero."""
        games, rate = len(self.lengths), self.limit_rate
        centre = rate + Z95**2 / (2 * games)
        margin = Z95 * sqrt(rate * (1 - rate) / games + (Z95 / (2 * games)) ** 2)
        scale = 1 + Z95**2 / games
        return max(0.0, centre - margin) / scale, (centre + margin) / scale


def play_out(game: mindwar.Game, bots: Sequence[Bot]) -> mindwar.Game:
    while (seat := game.turn) is not None:
        game.play(bots[seat].choose(game.view(seat)))
    return game


def match(
    first: Level,
    second: Level,
    *,
    players: int,
    games: int,
    seed: int,
    rules: mindwar.Rules | None = None,
) -> Match:
    """Play each deal twice, sides swapped; in self-play, once. A draw scores half."""
    chance, result = Random(seed), Match()
    sides = (0,) if first is second else (0, 1)
    for _ in range(games // len(sides)):
        deal_seed, points = chance.getrandbits(64), []
        for side in sides:
            levels = [first if seat % 2 == side else second for seat in range(players)]
            bots = [level(chance.getrandbits(64)) for level in levels]
            game = play_out(mindwar.deal(players, seed=deal_seed, rules=rules), bots)
            points.append(0.5 if game.winner == "draw" else float(game.winner == TEAMS[side]))
            result.lengths.append(len(game.record().moves))
            result.limits += game.reason == "limit"
        result.scores.append(fmean(points))
    return result


def _share(value: float, interval: tuple[float, float]) -> str:
    return f"{value:.1%} ({100 * interval[0]:.1f}–{100 * interval[1]:.1f})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400, help="for each row; at least 4")
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--players", type=int, nargs="+", choices=PLAYER_COUNTS)
    options = parser.parse_args()
    if options.games < 4:
        parser.error("an interval needs at least 4 games")

    print("| Match | Players | Score | Ended by `limit` | Moves: median, 95% | ms a move |")
    print("|---|---|---|---|---|---|")
    for first, second in PAIRINGS:
        for players in options.players or PLAYER_COUNTS:
            start = process_time()
            result = match(
                LEVELS[first],
                LEVELS[second],
                players=players,
                games=options.games,
                seed=options.seed,
            )
            cells = (
                f"`{first}` v `{second}`",
                str(players),
                "" if first == second else _share(result.score, result.score_interval),
                _share(result.limit_rate, result.limit_interval),
                f"{median(result.lengths):.0f}, {quantiles(result.lengths, n=20)[-1]:.0f}",
                f"{1000 * (process_time() - start) / sum(result.lengths):.2f}",
            )
            print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
