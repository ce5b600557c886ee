"""How long reviews take, and what accuracy they give: `python -m benchmarks.review [GAMES]`."""

import sys
from statistics import fmean, median
from time import process_time

from benchmarks.go_fish import steps_per_second
from benchmarks.learners import CARELESS, LEARNER, learners_game
from mindtable.core.reviews import summed_up, verdicts
from mindtable.games import GAMES, rulebook

PLAYERS = (("master", 0), ("regular", 0), ("novice", 0), ("regular", CARELESS))


def speed(name: str, games: int) -> None:
    """As a server reviews: the learner's seat first."""
    book, firsts, wholes, words = rulebook(name), list[float](), list[float](), 0
    for seed in range(games):
        record = learners_game(name, seed)
        start, made, lessons = process_time(), [], []
        for verdict in verdicts(book, record, range(len(record.names))):
            made.append(verdict)
            if verdict.headline and verdict.seat == LEARNER:
                lessons.append(process_time() - start)
        summed_up(book, record, made)
        wholes.append(process_time() - start)
        firsts += lessons[:1]
        words = max(words, *(len(it.why.split()) for it in made))
    peer = steps_per_second(observe=True, seconds=1)
    for what, times in (("first lesson", firsts), ("whole review", wholes)):
        print(
            f"{name}: the {what} takes {median(times):.2f} s at the median, and {max(times):.2f} s "
            f"at most. The median is as long as {median(times) * peer:,.0f} steps of go_fish."
        )
    print(f"{name}: the longest reason has {words} words.")


def accuracy(name: str, games: int) -> None:
    book = rulebook(name)
    for level, careless in PLAYERS:
        records = (learners_game(name, seed, level, careless) for seed in range(games))
        reviews = (summed_up(book, it, verdicts(book, it, [LEARNER])) for it in records)
        mean = fmean(score for it in reviews if (score := it.accuracy[LEARNER]) is not None)
        print(f"{name}: {level}, with {careless:.0%} of its choices random, scores {mean:.0f}.")


def main() -> None:
    games = int(sys.argv[1]) if sys.argv[1:] else 40
    for name in GAMES:
        rulebook(name).bots.warm_up("master")
        speed(name, games)
        accuracy(name, games)


if __name__ == "__main__":
    main()
