"""The strength of `master`, and what each ingredient adds, in the arena.

python -m benchmarks.master [matches | partner | limits | ingredients] [--games N]
"""

import argparse
from functools import cache
from itertools import product
from random import Random

from benchmarks.ladder import score
from mindtable import arena, mindwar
from mindtable.mindwar import Ask, Move, View
from mindtable.mindwar.bots import LEVELS
from mindtable.mindwar.bots.master import MasterBot
from mindtable.mindwar.bots.networks import features, network
from mindtable.mindwar.bots.networks.position import Choice, choices, trained_weights
from mindtable.mindwar.inference.deduction import deduce

SEED = 2026  # training deals with another generator, so it has seen none of these games


class Erratic:
    """`regular`, but one ask in four is made at random, as a distracted person's might be."""

    def __init__(self, seed: int) -> None:
        self._regular, self._chance = mindwar.bot("regular", seed=seed), Random(seed)

    def choose(self, view: View) -> Move:
        move, legal, pick = self._regular.choose(view), view.legal.ask, self._chance.choice
        if legal and isinstance(move, Ask) and self._chance.random() < 0.25:
            return Ask(move.seat, pick(legal.targets), pick(legal.cards))
        return move


Player = str | type[Erratic]

# Game, players, A, B, and A's partners if they are of another level.
Match = tuple[str, int, str, Player, Player | None]
MATCHES: list[Match] = [
    ("mind-war", 6, "master", "expert", None),
    ("mind-war", 4, "master", "expert", None),
    ("mind-war", 8, "master", "expert", None),
    ("literature", 6, "master", "expert", None),
    *[("mind-war", 6, a, b, None) for b in ("regular", "novice") for a in ("master", "expert")],
    *[("mind-war", 6, a, "regular", "regular") for a in ("master", "expert")],
    *[("mind-war", 6, a, Erratic, Erratic) for a in ("master", "expert")],
]


@cache
def _weights(preset: str, judge: bool) -> network.Weights:
    weights = {name: array.copy() for name, array in trained_weights(preset).items()}
    if not judge:
        for name in network.LAST_LAYERS:
            weights[name][..., network.PREFERENCE] = 0
        weights["shortcut"][:, network.PREFERENCE] = features.untrained_preferences()
    return weights


class Lacking(MasterBot):
    """`master` with a part switched off. The rest is not trained again."""

    reader = judge = counting = True

    def _choices(self, view: View, *, every: bool) -> list[Choice]:
        known = deduce(view, counting=self.counting)
        weights = _weights(view.rules.preset, self.judge)
        return choices(view, known, weights, every, reading=self.reader)


class NoReader(Lacking):
    reader = False


class NoJudge(Lacking):
    judge = False


class Neither(Lacking):
    reader = judge = False


class NoCounting(Lacking):
    counting = False


def matches(games: int, which: list[Match] = MATCHES) -> None:
    print("| Game | Players | Bot | Partners | Against | Score | Median move | 99th percentile |")
    print("|---" * 8 + "|")
    for game, players, a, b, partners in which:
        result = arena.play(
            game, a, b, players=players, partners=partners, games=games, seed=SEED, workers=None
        )
        times = (
            f"{1000 * it:.1f} ms" for it in (result.timings["a"].median, result.timings["a"].p99)
        )
        names = (f"`{getattr(bot, '__name__', bot)}`" for bot in (a, partners or a, b))
        cells = (game, players, *names, score(result), *times)
        print("|", *(f"{cell} |" for cell in cells), flush=True)


def partner(games: int) -> None:
    matches(games, [("mind-war", 6, "master", "regular", "regular")])


def limits(games: int) -> None:
    """That many games against each other level."""
    print("| Game | Against | Score | Games ended by `limit` |\n|---|---|---|---|")
    for game, level in product(("mind-war", "literature"), list(LEVELS)[:-1]):
        result = arena.play(game, "master", level, players=6, games=games, seed=SEED, workers=None)
        ended = result.reasons.get("limit", 0)
        print(f"| {game} | `{level}` | {score(result)} | {ended} of {games} |", flush=True)


def ingredients(games: int) -> None:
    print("| Bot | Against `expert` | Against `master` |\n|---|---|---|")
    for lacking in (NoCounting, NoReader, NoJudge, Neither):
        results = [
            arena.play("mind-war", lacking, b, players=6, games=games, seed=SEED, workers=None)
            for b in ("expert", "master")
        ]
        print(f"| {lacking.__name__} | {' | '.join(map(score, results))} |", flush=True)


def main() -> None:
    parts = {
        "matches": (matches, 2000),
        "partner": (partner, 2000),
        "limits": (limits, 250),
        "ingredients": (ingredients, 500),
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=parts, nargs="?", default="matches")
    parser.add_argument("--games", type=int, help="for each match")
    options = parser.parse_args()
    measure, games = parts[options.part]
    measure(options.games or games)


if __name__ == "__main__":
    main()
