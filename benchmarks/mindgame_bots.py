"""Measure Mind Game's bot levels, and one-track strategies, against each other.

    python -m benchmarks.mindgame_bots [MATCH ...] [--games N] [--seed 2027]

One challenger sits among copies of the other bot, and each deal is played from every seat. It
exits with status 1 if a target is missed.
"""

import argparse
import sys
from typing import NamedTuple

from mindtable import arena
from mindtable.mindgame.bots import LEVELS
from mindtable.mindgame.bots.base import Bot
from mindtable.mindgame.bots.judge import Judge, Option
from mindtable.mindgame.bots.regular import RegularBot
from mindtable.mindgame.bots.worth import profiles
from mindtable.mindgame.cardsets.cards import AttackCard


class Meditator(RegularBot):
    """Only meditates, and reveals as soon as that wins."""

    def _options(self, judge: Judge) -> list[Option]:
        return []


class Pickpocket(RegularBot):
    """Plays its cheapest steal whenever it can pay, on the best target; else it meditates."""

    def _options(self, judge: Judge) -> list[Option]:
        view = judge.view
        uses = profiles(view.rules.cards, view.players)
        steals = {
            card for card in view.hand if card in uses and (uses[card].hand or uses[card].memory)
        }
        lowest = min((view.rules.cards.attacks[card].cost for card in steals), default=0)
        return [
            option._replace(worth=option.worth + 100)
            for option in judge.actions()
            if option.card.id in steals and option.card.cost == lowest
        ]


class Loner(RegularBot):
    """Never plays a Being."""

    def _options(self, judge: Judge) -> list[Option]:
        return [option for option in judge.actions() if isinstance(option.card, AttackCard)]


class Match(NamedTuple):
    challenger: type[Bot]
    others: type[Bot]
    players: int
    games: int
    least: float = 0.0
    most: float = 1.0


MATCHES = {
    "meditator": Match(Meditator, RegularBot, 4, 1000, most=0.10),
    "pickpocket": Match(Pickpocket, RegularBot, 4, 1000, most=0.10),
    "loner": Match(Loner, RegularBot, 2, 2000),
    "novice-random": Match(LEVELS["novice"], LEVELS["random"], 2, 1000),
    "regular-random": Match(RegularBot, LEVELS["random"], 2, 2000, least=0.95),
    "regular-novice": Match(RegularBot, LEVELS["novice"], 2, 2000),
    "expert-regular": Match(LEVELS["expert"], RegularBot, 2, 400, least=0.60),
    "expert-regular-4": Match(LEVELS["expert"], RegularBot, 4, 200),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("matches", nargs="*", help=", ".join(MATCHES))
    parser.add_argument("--games", type=int)
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("--workers", type=int)
    options = parser.parse_args()
    if unknown := set(options.matches) - set(MATCHES):
        parser.error(f"there is no match {min(unknown)}")
    missed = False
    for name in options.matches or MATCHES:
        match = MATCHES[name]
        result = arena.play(
            "mind-game",
            match.challenger,
            match.others,
            players=match.players,
            games=options.games or match.games,
            seed=options.seed,
            workers=options.workers,
        )
        (low, high), slow = result.interval, result.timings["a"].p99
        met = match.least <= result.score <= match.most and slow < 1 and not result.faults
        missed |= not met
        print(
            f"{'ok    ' if met else 'MISSED'} {name}: {match.players} players, "
            f"{result.games} games, wins {result.score:.1%} ({low:.1%} to {high:.1%}), "
            f"99% of moves within {slow:.3f} s",
            *result.faults,
            sep="\n",
            flush=True,
        )
    sys.exit(missed)


if __name__ == "__main__":
    main()
