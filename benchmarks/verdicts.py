"""Whether play bears out the coach's verdicts: `python -m benchmarks.verdicts GAME`.

A learner's games are reviewed. For each slip, `regular` plays out the move made and the move
advised, in the same deals, which are imagined from the learner's view.
"""

import argparse
from collections.abc import Iterator
from functools import partial
from itertools import count, islice
from statistics import fmean, stdev
from typing import Any, NamedTuple

from benchmarks.learners import LEARNER, learners_game
from mindtable import mindgame, mindwar
from mindtable.core.coaching import Verdict
from mindtable.core.reviews import verdicts
from mindtable.games import rulebook
from mindtable.jobs.local import Plain, one_thread_each, run_all

SLIPS = ("blunder", "mistake", "inaccuracy")
FEW, MANY = 24, 216
"""Pairs of play-outs: for every slip, and at most for one that may be better than the advice."""


class Result(NamedTuple):
    verdict: Verdict
    gain: float
    """The advice's, in the first few pairs."""
    is_refuted: bool


def gains(name: str, view: Any, slip: Verdict) -> Iterator[float]:
    """For one imagined deal after another: the advice's score, less that of the move made."""
    book = rulebook(name)
    module: Any = mindwar if book.teams else mindgame
    look = {} if book.teams else {"legal": False}

    def score(game: Any, move: Any, seed: int) -> float:
        bots = [module.bot("regular", seed=seed + seat) for seat in range(game.players)]
        game.play(move)
        while game.turn is not None:
            game.play(bots[game.turn].choose(game.view(game.turn, **look)))
        winners = book.winners(game)
        return LEARNER in winners if winners else 0.5 * bool(book.teams)

    for seed in count(1000, 8):
        world = module.imagine(view, seed=seed)
        yield score(world.copy(), slip.best, seed) - score(world, slip.played, seed)


def tried(more: Iterator[float]) -> tuple[float, bool]:
    found = list(islice(more, FEW))
    # It is given up once, even at a standard error's grace, the move made is not 10 points ahead.
    while len(found) < MANY and fmean(found) - max(stdev(found), 0.3) / len(found) ** 0.5 < -0.1:
        found += islice(more, FEW)
    clear = len(found) >= MANY and fmean(found) + 2 * stdev(found) / len(found) ** 0.5 < 0
    return fmean(found[:FEW]), clear


def results(name: str, first: int, number: int) -> list[Result]:
    book, record = rulebook(name), learners_game(name, first + number)
    return [
        Result(it, *tried(gains(name, book.replay(record, it.number - 1).view(LEARNER), it)))
        for it in verdicts(book, record, [LEARNER])
        if it.verdict in SLIPS
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--games", type=int, default=60, help="to review")
    parser.add_argument("--seed", type=int, default=0, help="the first game's")
    parser.add_argument("--workers", type=int)
    wish = parser.parse_args()
    rulebook(wish.game).bots.warm_up("master")
    with one_thread_each():
        job = partial(Plain, partial(results, wish.game, wish.seed))
        found = [it for game in run_all(job, wish.games, wish.workers) for it in game]
    for grade in (*SLIPS, "all"):
        chosen = [it for it in found if grade in (it.verdict.verdict, "all")]
        means, said = [it.gain for it in chosen], [it.verdict.loss or 0 for it in chosen]
        if len(chosen) > 1:
            print(
                f"{grade}: {len(chosen)} moves, {len(chosen) / wish.games:.1f} a game. The coach "
                f"says {fmean(said):.1f} points, and the advice gains {100 * fmean(means):.1f} "
                f"± {196 * stdev(means) / len(means) ** 0.5:.1f}. The move that was made plays out "
                f"clearly better in {sum(it.is_refuted for it in chosen)}."
            )
    for it in found:
        if it.is_refuted:
            print(f"  {it.verdict.why}")


if __name__ == "__main__":
    main()
