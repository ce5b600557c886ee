"""Measure Mind Game's bot levels, and one-track styles, against each other.

    python -m benchmarks.mindgame_bots [MATCH ...] [--cards SET] [--games N] [--seed 2027]

One challenger sits among copies of the other bot, and each deal is played from every seat. It
exits with status 1 if a target is missed.
"""

import argparse
import sys
import time
from random import Random
from statistics import fmean
from typing import NamedTuple

from benchmarks import mindgame_styles as styles
from mindtable import arena, mindgame
from mindtable.games import rulebook
from mindtable.mindgame.bots import LEVELS
from mindtable.mindgame.bots.base import Bot
from mindtable.mindgame.cardsets.reading import BUILT_IN

RANDOM, NOVICE, REGULAR, EXPERT, MASTER = LEVELS.values()
NEW, OLD = BUILT_IN
MEAN_SECONDS, WORST_SECONDS = 0.03, 0.3


class Match(NamedTuple):
    challenger: type[Bot]
    others: type[Bot]
    players: int
    games: int
    bounds: dict[str, tuple[float, float]]
    """The least and the most that it should win, for each set that has a target."""


ONE_TRACK = {NEW: (0.0, 0.2)}
MATCHES = {
    "meditator": Match(styles.Meditator, REGULAR, 4, 1000, ONE_TRACK | {OLD: (0, 0.1)}),
    "pickpocket": Match(styles.Pickpocket, REGULAR, 4, 1000, ONE_TRACK | {OLD: (0, 0.1)}),
    "devotee": Match(styles.Devotee, REGULAR, 4, 2000, ONE_TRACK),
    "hider": Match(styles.Hider, REGULAR, 4, 2000, ONE_TRACK),
    "storer": Match(styles.Storer, REGULAR, 4, 2000, ONE_TRACK),
    "lurker": Match(styles.Lurker, REGULAR, 4, 2000, ONE_TRACK),
    "latecomer": Match(styles.Latecomer, REGULAR, 4, 2000, ONE_TRACK),
    "loner": Match(styles.Loner, REGULAR, 2, 2000, {}),
    "memory": Match(REGULAR, styles.Forgetful, 4, 2000, {NEW: (0.5, 1)}),
    "novice-random": Match(NOVICE, RANDOM, 2, 1000, {}),
    "regular-random": Match(REGULAR, RANDOM, 2, 2000, {OLD: (0.95, 1)}),
    "regular-novice": Match(REGULAR, NOVICE, 2, 2000, {}),
    "expert-regular": Match(EXPERT, REGULAR, 2, 400, {OLD: (0.6, 1)}),
    "expert-regular-4": Match(EXPERT, REGULAR, 4, 200, {}),
    "master-expert": Match(MASTER, EXPERT, 2, 400, {NEW: (0.65, 1), OLD: (0.5, 1)}),
    "master-expert-4": Match(MASTER, EXPERT, 4, 200, {NEW: (0.35, 1), OLD: (0.25, 1)}),
}


def play_match(name: str, options: argparse.Namespace) -> bool:
    match = MATCHES[name]
    result = arena.play(
        "mind-game",
        match.challenger,
        match.others,
        players=match.players,
        games=options.games or match.games,
        seed=options.seed,
        rules={"cards": options.cards},
        workers=options.workers,
    )
    (low, high), (least, most) = result.interval, match.bounds.get(options.cards, (0, 1))
    met = least <= result.score <= most and not result.faults
    print(
        f"{'ok    ' if met else 'MISSED'} {name}: {match.players} players, "
        f"{result.games} games, wins {result.score:.1%} ({low:.1%} to {high:.1%})",
        *result.faults,
        sep="\n",
        flush=True,
    )
    return met


def time_moves(players: int, options: argparse.Namespace) -> bool:
    """CPU time on the same views. `master` is made anew for each, as a server does."""
    rules, chance = mindgame.Rules(cards=mindgame.load_cards(options.cards)), Random(options.seed)
    times: dict[str, list[float]] = {"master": [], "expert": []}
    while len(times["master"]) < (options.games or 400):
        game = mindgame.deal(players, seed=chance.getrandbits(32), rules=rules)
        while not game.over:
            view = game.view(game.turn, legal=False)
            for level in ("expert", "master"):
                start = time.process_time()
                move = mindgame.bot(level, seed=chance.getrandbits(32)).choose(view)
                times[level].append(time.process_time() - start)
            game.play(move)
    mean, worst = fmean(times["master"]), max(times["master"])
    met = mean <= MEAN_SECONDS and worst <= WORST_SECONDS
    print(
        f"{'ok    ' if met else 'MISSED'} cost: {players} players, {len(times['master'])} moves, "
        f"mean {1000 * mean:.1f} ms ({mean / fmean(times['expert']):.2f} times expert's), "
        f"worst {1000 * worst:.0f} ms",
        flush=True,
    )
    return met


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("matches", nargs="*", help=", ".join([*MATCHES, "cost"]))
    parser.add_argument("--cards", choices=BUILT_IN, default=NEW)
    parser.add_argument("--games", type=int, help="for cost, moves")
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("--workers", type=int)
    options = parser.parse_args()
    if unknown := set(options.matches) - {*MATCHES, "cost"}:
        parser.error(f"there is no match {min(unknown)}")
    met = []
    for name in options.matches or [*MATCHES, "cost"]:
        if name == "cost" or MATCHES[name].challenger is MASTER:
            rulebook("mind-game").bots.warm_up("master")
        if name == "cost":
            met += [time_moves(players, options) for players in (2, 4, 7)]
        else:
            met.append(play_match(name, options))
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
