"""The bots' ratings, and how soon a player's settles: `python -m benchmarks.ratings GAME`.

Levels play each other in the arena. A level's rating is the one at which the site's own update
would leave it where it is, with `regular` at 1,000. Then each level starts as a new player, and
plays 30 of those games, drawn at random, against bots with those ratings.
"""

import argparse
from itertools import combinations, pairwise
from random import Random
from statistics import correlation, fmean

from mindtable import arena
from mindtable.core.parts import STAND_IN
from mindtable.games import rulebook
from mindtable.server.model.ratings import Rating, anchor, rate

Scores = dict[tuple[str, str], float]
"""The first level's share of the points against the second."""

GAMES_EACH = 30
RUNS = 200
REACH = 2  # levels further apart than this say little about each other


def play(game: str, levels: list[str], players: int, games: int) -> Scores:
    scores: Scores = {}
    for one, other in combinations(levels, 2):
        if levels.index(other) - levels.index(one) <= REACH:
            match = arena.play(game, one, other, players=players, games=games, seed=1, workers=None)
            scores[one, other], scores[other, one] = match.score, 1 - match.score
            print(f"{one} scores {match.score:.0%} against {other}", flush=True)
    return scores


def fit(scores: Scores, levels: list[str], size: int) -> dict[str, float]:
    points = dict.fromkeys(levels, 1000.0)
    for _ in range(4000):
        for (one, other), score in scores.items():
            sides = [[Rating(points[it], 30)] * size for it in (one, other)]
            won, lost = (rate(sides, ranks)[0][0].points for ranks in ([0, 1], [1, 0]))
            points[one] = score * won + (1 - score) * lost
    return {level: 1000 + value - points[STAND_IN] for level, value in points.items()}


def as_player(
    level: str, scores: Scores, anchors: dict[str, float], size: int, chance: Random
) -> float:
    """With a whole team of that level, each of whom is rated."""
    team, rivals = [Rating()] * size, [other for one, other in scores if one == level]
    for rival in chance.choices(rivals, k=GAMES_EACH):
        ranks = [0, 1] if chance.random() < scores[level, rival] else [1, 0]
        team = rate([team, [anchor(anchors[rival])] * size], ranks)[0]
    return team[0].points


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--games", type=int, default=400, help="for each pair of levels")
    wish = parser.parse_args()
    book = rulebook(wish.game)
    players, size = (6, 3) if book.teams else (2, 1)
    ladder = list(book.bots.ladder)
    scores = play(book.name, ladder, players, wish.games)
    anchors, chance = fit(scores, ladder, size), Random(1)
    print({level: round(points) for level, points in anchors.items()})
    runs = [[as_player(it, scores, anchors, size, chance) for it in ladder] for _ in range(RUNS)]
    ordered = fmean(run == sorted(run) for run in runs)
    neighbours = fmean(low < high for run in runs for low, high in pairwise(run))
    ranked = fmean(correlation([*map(sorted(run).index, run)], range(len(run))) for run in runs)
    print(
        f"After {GAMES_EACH} games each: wholly in order in {ordered:.0%} of {RUNS} runs, "
        f"neighbours in {neighbours:.0%}, rank correlation {ranked:.2f}"
    )


if __name__ == "__main__":
    main()
