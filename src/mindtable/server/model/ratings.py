"""Ratings, by openskill's Plackett-Luce model. Bots' ratings are fixed, and anchor the scale."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from openskill.models import PlackettLuce

from mindtable.server.model.results import Placing

_POINTS = 50  # to one of openskill's units
_MODEL = PlackettLuce(tau=0.15)
_ANCHORED = 10.0


class Rating(NamedTuple):
    points: float = 1000.0
    doubt: float = 200.0
    """One standard deviation."""
    games: int = 0


def anchor(points: float) -> Rating:
    return Rating(points, _ANCHORED)


def rate(sides: Sequence[Sequence[Rating]], ranks: Sequence[int]) -> list[list[Rating]]:
    """After a game. A lower rank is a better one."""
    teams = [[_MODEL.rating(it.points / _POINTS, it.doubt / _POINTS) for it in s] for s in sides]
    return [
        [
            Rating(new.mu * _POINTS, new.sigma * _POINTS, old.games + 1)
            for old, new in zip(*pair, strict=True)
        ]
        for pair in zip(sides, _MODEL.rate(teams, ranks=list(ranks)), strict=True)
    ]


def after(
    seated: Sequence[Placing], known: Mapping[str, Rating], anchors: Mapping[str, int]
) -> dict[str, Rating]:
    """The new ratings of the players among those who had the seats."""

    def rating(who: Placing) -> Rating:
        return anchor(anchors[who.bot]) if who.bot else known.get(who.player or "", Rating())

    sides = [[it for it in seated if it.side == side] for side in {it.side for it in seated}]
    ranks = [int(side[0].result == "loss") for side in sides]
    rated = rate([[*map(rating, side)] for side in sides], ranks)
    return {
        who.player: new
        for pair in zip(sides, rated, strict=True)
        for who, new in zip(*pair, strict=True)
        if who.player
    }
