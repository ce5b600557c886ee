"""The bots' ratings, and how soon a player's settles: `python -m benchmarks.ratings GAME`.

Each level plays the one below in the arena. A level's rating is the one at which the site's own
update would leave it where it is, with `regular` at 1,000. Then each level starts as a new player,
and plays 30 of those games, drawn at random, against bots with those ratings.
"""

import argparse
from functools import partial
from itertools import pairwise
from random import Random
from statistics import correlation, fmean

from mindtable import arena
from mindtable.core.parts import STAND_IN
from mindtable.games import rulebook
from mindtable.server.model.ratings import Rating, after, anchor

Scores = dict[tuple[str, str], float]
"""The first level's share of the points against the second."""

GAMES_EACH = 30
RUNS = 200


def play(game: str, levels: list[str], players: int, games: int) -> list[float]:
    matches = (
        arena.play(game, upper, lower, players=players, games=games, seed=1, workers=None)
        for lower, upper in pairwise(levels)
    )
    return [match.score for match in matches]


def fit(scores: Scores, levels: list[str], size: int) -> dict[str, float]:
    def drift(gap: int, score: float) -> float:
        return abs(after(anchor(gap), 0, [anchor(gap), anchor(0)] * size, 2, score).points - gap)

    points = {levels[0]: 0.0}
    for lower, upper in pairwise(levels):
        step = min(range(-200, 1000), key=partial(drift, score=scores[upper, lower]))
        points[upper] = points[lower] + step
    return {level: 1000 + value - points[STAND_IN] for level, value in points.items()}


def as_player(
    level: str, scores: Scores, anchors: dict[str, float], size: int, chance: Random
) -> float:
    """With a whole team of that level, each of whom is rated."""
    own, rivals = Rating(), [other for one, other in scores if one == level]
    for rival in chance.choices(rivals, k=GAMES_EACH):
        won = chance.random() < scores[level, rival]
        own = after(own, 0, [own, anchor(anchors[rival])] * size, 2, float(won))
    return own.points


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--games", type=int, default=400, help="for each pair of levels")
    parser.add_argument("--scores", type=float, nargs="+", help="those matches', if they are known")
    wish = parser.parse_args()
    book = rulebook(wish.game)
    players, size = (6, 3) if book.teams else (2, 1)
    ladder = list(book.bots.ladder)
    steps = wish.scores or play(book.name, ladder, players, wish.games)
    scores: Scores = {}
    for (lower, upper), score in zip(pairwise(ladder), steps, strict=True):
        scores[upper, lower], scores[lower, upper] = score, 1 - score
        print(f"{upper} scores {score:.0%} against {lower}")
    anchors, chance = fit(scores, ladder, size), Random(1)
    for level, points in anchors.items():
        print(f"{level} is rated {points:,.0f}")
    runs = [[as_player(it, scores, anchors, size, chance) for it in ladder] for _ in range(RUNS)]
    ordered = fmean(run == sorted(run) for run in runs)
    neighbours = fmean(low < high for run in runs for low, high in pairwise(run))
    ranked = fmean(correlation([*map(sorted(run).index, run)], range(len(run))) for run in runs)
    print(
        f"After {GAMES_EACH} games each, every level is in order in {ordered:.0%} of {RUNS} runs, "
        f"and {neighbours:.0%} of neighbouring pairs are. The rank correlation is {ranked:.2f}."
    )


if __name__ == "__main__":
    main()
