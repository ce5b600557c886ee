"""Measure Mind Game's bot levels, and one-track styles, against each other.

    python -m benchmarks.mindgame_bots [MATCH ...] [--cards SET] [--games N] [--seed 2027]

One challenger sits among copies of the other bot, and each deal is played from every seat.
"""

import argparse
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

RANDOM, NOVICE, CASUAL, KEEN, REGULAR, EXPERT, MASTER = LEVELS.values()


class Match(NamedTuple):
    challenger: type[Bot]
    others: type[Bot]
    players: int
    games: int


MATCHES = {
    "meditator": Match(styles.Meditator, REGULAR, 4, 1000),
    "pickpocket": Match(styles.Pickpocket, REGULAR, 4, 1000),
    "devotee": Match(styles.Devotee, REGULAR, 4, 2000),
    "hider": Match(styles.Hider, REGULAR, 4, 2000),
    "storer": Match(styles.Storer, REGULAR, 4, 2000),
    "lurker": Match(styles.Lurker, REGULAR, 4, 2000),
    "latecomer": Match(styles.Latecomer, REGULAR, 4, 2000),
    "loner": Match(styles.Loner, REGULAR, 2, 2000),
    "memory": Match(REGULAR, styles.Forgetful, 4, 2000),
    "novice-random": Match(NOVICE, RANDOM, 2, 1000),
    "casual-novice": Match(CASUAL, NOVICE, 2, 2000),
    "keen-casual": Match(KEEN, CASUAL, 2, 2000),
    "regular-keen": Match(REGULAR, KEEN, 2, 2000),
    "expert-regular": Match(EXPERT, REGULAR, 2, 400),
    "expert-regular-4": Match(EXPERT, REGULAR, 4, 200),
    "master-expert": Match(MASTER, EXPERT, 2, 400),
    "master-expert-4": Match(MASTER, EXPERT, 4, 200),
}


def play_match(name: str, options: argparse.Namespace) -> None:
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
    low, high = result.interval
    print(
        f"{name}: the challenger wins {result.score:.1%} of {result.games:,} games "
        f"with {match.players} players (95% interval: {low:.1%} to {high:.1%}).",
        *result.faults,
        sep="\n",
        flush=True,
    )


def time_moves(players: int, options: argparse.Namespace) -> None:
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
    print(
        f"cost: over {len(times['master'])} moves with {players} players, master takes "
        f"{1000 * mean:.1f} ms on average, which is {mean / fmean(times['expert']):.2f} times as "
        f"long as expert. Its slowest move takes {1000 * worst:.0f} ms.",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("matches", nargs="*", help=", ".join([*MATCHES, "cost"]))
    parser.add_argument("--cards", choices=BUILT_IN, default=BUILT_IN[0])
    parser.add_argument("--games", type=int, help="for each match; for cost, the moves to time")
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("--workers", type=int)
    options = parser.parse_args()
    if unknown := set(options.matches) - {*MATCHES, "cost"}:
        parser.error(f"there is no match {min(unknown)}")
    for name in options.matches or [*MATCHES, "cost"]:
        if name == "cost" or MATCHES[name].challenger in (EXPERT, MASTER):
            rulebook("mind-game").bots.warm_up("master")
        if name == "cost":
            for players in (2, 4, 7):
                time_moves(players, options)
        else:
            play_match(name, options)


if __name__ == "__main__":
    main()
