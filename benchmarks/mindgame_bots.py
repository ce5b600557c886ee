"""Measure Mind Game's bot levels, and one-track styles, against each other.

    python -m benchmarks.mindgame_bots [MATCH ...] [--cards SET] [--games N] [--seed 2027]

One challenger sits among copies of the other bot, and each deal is played from every seat.
"""

import argparse
from typing import NamedTuple

from benchmarks import mindgame_styles as styles
from mindtable import arena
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("matches", nargs="*", help=", ".join(MATCHES))
    parser.add_argument("--cards", choices=BUILT_IN, default=BUILT_IN[0])
    parser.add_argument("--games", type=int, help="for each match")
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("--workers", type=int)
    options = parser.parse_args()
    if unknown := set(options.matches) - set(MATCHES):
        parser.error(f"there is no match {min(unknown)}")
    for name in options.matches or MATCHES:
        if MATCHES[name].challenger in (EXPERT, MASTER):
            rulebook("mind-game").bots.warm_up("master")
        play_match(name, options)


if __name__ == "__main__":
    main()
