"""Whether play bears out the coach's verdicts: `python -m benchmarks.verdicts GAME`.

Weaker bots play games, which are reviewed. For each slip, the move made and the move advised are
played out in the same deals, which are imagined from the mover's view. `master` plays them out in
Mind War and Literature, and `regular` in Mind Game, so that is not the coach's own judgement.
"""

import argparse
from collections.abc import Iterator
from functools import partial
from itertools import count, islice
from random import Random
from statistics import fmean, stdev
from typing import Any, NamedTuple

from msgspec import UNSET
from msgspec.structs import replace

from mindtable import mindgame, mindwar
from mindtable.games import rulebook
from mindtable.jobs.local import Plain, one_thread_each, run_all

SLIPS = ("blunder", "mistake", "inaccuracy")
FEW, MANY = 12, 200
"""Pairs of play-outs: for every slip, and at most for one that looks better than the advice."""


class Slip(NamedTuple):
    game: str
    verdict: str
    view: Any
    made: Any
    advised: Any
    why: str


def slips(name: str, seed: int) -> list[Slip]:
    """Those of one game between `regular` and `novice`, who now and then move at random."""
    book, chance = rulebook(name), Random(seed)
    assert book.coach
    players = chance.choice([4, 6] if book.teams else [2, 3, 4])
    options = {} if book.teams else {"cards": chance.choice(["classic", "second-sight"])}
    game = book.deal(players, book.read_rules(options, players), chance, ())
    bots = [book.bots.make(chance.choice(["regular", "novice"]), seed) for _ in range(players)]
    wild, views = book.bots.make("random", seed), list[Any]()
    while game.turn is not None and len(views) < 150:
        views.append(view := game.view(game.turn))
        move = (wild if chance.random() < 0.02 else bots[game.turn]).choose(view)
        book.apply(game, book.settle(game, move, chance))
    record = game.record()
    return [
        Slip(name, it.verdict, view, _without_luck(move), it.best, it.why)
        for it, view, move in zip(
            book.coach.review(record, None, None).moves, views, record.moves, strict=True
        )
        if it.verdict in SLIPS
    ]


def _without_luck(move: Any) -> Any:
    return replace(move, chance=UNSET) if hasattr(move, "chance") else move


def gains(slip: Slip) -> Iterator[float]:
    """For one imagined deal after another: the advice's score, less that of the move made."""
    book = rulebook(slip.game)
    module: Any = mindwar if book.teams else mindgame
    level, look = ("master", {}) if book.teams else ("regular", {"legal": False})

    def score(game: Any, move: Any, seed: int) -> float:
        bots = [module.bot(level, seed=seed + seat) for seat in range(game.players)]
        game.play(move)
        while game.turn is not None:
            game.play(bots[game.turn].choose(game.view(game.turn, **look)))
        winners = book.winners(game)
        return slip.view.seat in winners if winners else 0.5 * bool(book.teams)

    for seed in count(0, 8):
        world = module.imagine(slip.view, seed=seed)
        yield score(world.copy(), slip.advised, seed) - score(world, slip.made, seed)


def test(chosen: list[Slip], number: int) -> tuple[float, bool]:
    """The gain in the first few pairs, and whether the move made clearly plays out better."""
    slip = chosen[number]
    more = gains(slip)
    found = list(islice(more, FEW))
    while slip.verdict != "inaccuracy" and len(found) < MANY:
        # It is given up once, even at a standard error's grace, it is not 10 points ahead.
        if fmean(found) - max(stdev(found), 0.3) / len(found) ** 0.5 > -0.1:
            break
        found += islice(more, FEW)
    clear = len(found) >= MANY and fmean(found) + 2 * stdev(found) / len(found) ** 0.5 < 0
    return fmean(found[:FEW]), clear


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--games", type=int, default=60, help="to review")
    parser.add_argument("--each", type=int, default=100, help="slips of each verdict to play out")
    parser.add_argument("--seed", type=int, default=0, help="the first game's")
    parser.add_argument("--workers", type=int)
    wish = parser.parse_args()
    rulebook(wish.game).bots.warm_up("master")

    def run(job: Any, many: int) -> list[Any]:
        with one_thread_each():
            return list(run_all(partial(Plain, job), many, wish.workers))

    found = [it for game in run(partial(_nth, wish.game, wish.seed), wish.games) for it in game]
    Random(0).shuffle(found)
    for verdict in SLIPS:
        chosen = [it for it in found if it.verdict == verdict][: wish.each]
        results = run(partial(test, chosen), len(chosen))
        means = [gain for gain, _ in results]
        wrong = [it for it, (_, clear) in zip(chosen, results, strict=True) if clear]
        print(
            f"{verdict}: over {len(chosen)} moves, the advice gains {100 * fmean(means):.1f} "
            f"± {196 * stdev(means) / len(means) ** 0.5:.1f} points. "
            f"The move that was made plays out clearly better in {len(wrong)} of them.",
            *(f"  {it.why}" for it in wrong),
            sep="\n",
            flush=True,
        )


def _nth(name: str, first: int, number: int) -> list[Slip]:
    return slips(name, first + number)


if __name__ == "__main__":
    main()
