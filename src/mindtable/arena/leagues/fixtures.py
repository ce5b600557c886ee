"""Which games a league has, and playing any one of them."""

from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import NamedTuple

from mindtable.arena.match import Entrant, Match
from mindtable.arena.referee import Referee

Pair = tuple[str, str]
"""Two bots' names, in alphabetical order."""


class Played(NamedTuple):
    pair: Pair
    number: int
    """Among the pair's games, from 0."""
    winner: str | None
    forfeit: str | None


@dataclass(frozen=True)
class Fixtures:
    """`model` has what the pairs' matches share, and `due` the games that each has yet to play."""

    model: Match
    bots: Mapping[str, Entrant]
    due: tuple[tuple[Pair, range], ...] = ()

    @property
    def sides(self) -> int:
        return len(self.model.book.teams) or self.model.players

    @property
    def games_a_deal(self) -> int:
        return self.sides if self.sides == 2 else 2 * self.sides

    def seating(self, pair: Pair, number: int) -> tuple[Pair, int]:
        """Who is A and who B, and the game's number in their match.

        With more than two sides A sits alone among Bs, so the two take turns at being A.
        """
        if self.sides == 2:
            return pair, number
        return (pair[1], pair[0]) if number % 2 else pair, number // 2


class Umpire:
    """Plays the games that are due, numbered straight through."""

    def __init__(self, fixtures: Fixtures) -> None:
        self._fixtures = fixtures
        self._starts = [0, *accumulate(len(numbers) for _, numbers in fixtures.due)]
        self._referees: dict[Pair, Referee] = {}

    def play(self, number: int) -> Played:
        fixtures, at = self._fixtures, bisect_right(self._starts, number) - 1
        pair, numbers = fixtures.due[at]
        own = numbers[number - self._starts[at]]
        (a, b), in_match = fixtures.seating(pair, own)
        if (a, b) not in self._referees:
            if (b, a) not in self._referees:  # the last pair's programs are done with
                self.close()
                self._referees = {}
            match = replace(fixtures.model, entrants={"a": fixtures.bots[a], "b": fixtures.bots[b]})
            self._referees[a, b] = Referee(match, keep_records=False)
        outcome = self._referees[a, b].play(in_match).outcome
        return Played(pair, own, {"win": a, "loss": b}.get(outcome.verdict), outcome.forfeit)

    def close(self) -> None:
        for referee in list(self._referees.values()):
            referee.close()
