"""What the games of a league add up to."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

from mindtable.arena.leagues.fixtures import Fixtures, Pair, Played
from mindtable.core import notebook
from mindtable.core.estimates import paired


@dataclass(frozen=True)
class Rating:
    bot: str
    rating: float
    interval: tuple[float, float]
    """95%, low and high."""


@dataclass(frozen=True, kw_only=True)
class Meeting:
    """A pair's games, from the side of `a`, the better rated."""

    a: str
    b: str
    games: int
    wins: int
    draws: int
    losses: int
    score: float
    interval: tuple[float, float]
    forfeits: int


@dataclass(frozen=True, kw_only=True, repr=False)
class Standings:
    game: str
    players: int
    rules: object
    seed: int
    games: int
    """For each pair."""
    ratings: list[Rating]
    """Best first."""
    pairs: list[Meeting]

    def __repr__(self) -> str:
        return f"<Standings: {', '.join(f'{it.bot} {it.rating:.0f}' for it in self.ratings)}>"

    def _repr_html_(self) -> str:
        rows = [
            notebook.Range(it.bot, it.rating, *it.interval, f"{it.rating:,.0f}")
            for it in self.ratings
        ]
        span = min(it.low for it in rows), max(it.high for it in rows)
        return notebook.ranges("Ratings", rows, span, fmean(it.value for it in rows))

    def scores(self) -> dict[Pair, float]:
        """The cross-table: the first bot's score against the second."""
        ahead = {(it.a, it.b): it.score for it in self.pairs}
        return ahead | {(b, a): 1 - score for (a, b), score in ahead.items()}


def standings(fixtures: Fixtures, played: Mapping[Pair, Sequence[Played]]) -> Standings:
    from mindtable.arena.leagues.ratings import fit  # NumPy is slow to import

    names, model = sorted(fixtures.bots), fixtures.model
    tallies: dict[tuple[int, int], list[float]] = defaultdict(lambda: [0.0, 0])
    for pair, games in played.items():
        for game in games:
            (a, b), _ = fixtures.seating(pair, game.number)
            tally = tallies[names.index(a), names.index(b)]
            tally[0] += _points(fixtures, game, a)
            tally[1] += 1
    fitted = zip(names, fit(len(names), fixtures.sides - 1, tallies), strict=True)
    ratings = [Rating(name, it.value, (it.low, it.high)) for name, it in fitted]
    ratings.sort(key=lambda it: -it.rating)
    order = [it.bot for it in ratings]
    return Standings(
        game=model.game,
        players=model.players,
        rules=model.rules,
        seed=model.seed,
        games=model.games,
        ratings=ratings,
        pairs=[
            _meeting(fixtures, a, b, played[min(a, b), max(a, b)])
            for place, a in enumerate(order, 1)
            for b in order[place:]
        ],
    )


def _points(fixtures: Fixtures, game: Played, bot: str) -> float:
    """A draw is shared among the sides."""
    if game.winner is not None:
        return float(game.winner == bot)
    (alone, _), _ = fixtures.seating(game.pair, game.number)
    return 1 / fixtures.sides if bot == alone else 1 - 1 / fixtures.sides


def _meeting(fixtures: Fixtures, a: str, b: str, games: Sequence[Played]) -> Meeting:
    score = paired([_points(fixtures, game, a) for game in games], fixtures.games_a_deal)
    winners = [game.winner for game in games]
    return Meeting(
        a=a,
        b=b,
        games=len(games),
        wins=winners.count(a),
        draws=winners.count(None),
        losses=winners.count(b),
        score=score.value,
        interval=(score.low, score.high),
        forfeits=sum(game.forfeit is not None for game in games),
    )
