"""What the games of a match add up to."""

from collections import Counter
from dataclasses import dataclass, field
from math import ceil

from mindtable.arena.match import Match, Side
from mindtable.arena.referee import Scoresheet, Verdict
from mindtable.arena.timing import Timing, timing
from mindtable.core import notebook
from mindtable.core.estimates import paired, quantile
from mindtable.core.reading import counted

FAULTS_KEPT = 20


@dataclass(frozen=True, kw_only=True, repr=False)
class Result:
    """A match, from A's side. The same seed gives an equal one: `timings` are not compared."""

    game: str
    bots: dict[Side, str]
    players: int
    rules: object
    seed: int
    games: int
    deals: int
    games_a_deal: int
    wins: int
    draws: int
    losses: int
    score: float
    interval: tuple[float, float]
    """95%, low and high."""
    par: float
    """The score of a bot that is as good as B."""
    reasons: dict[str, int]
    """How many games ended in each way."""
    median_moves: float
    forfeits: dict[Side, int]
    faults: tuple[str, ...]
    """The first few forfeits, in words."""
    timings: dict[Side, Timing] = field(compare=False)

    def __repr__(self) -> str:
        (low, high), fault = self.interval, "".join(f", first in {it}" for it in self.faults[:1])
        return f"<Result: {self.score:.1%} ({low:.1%} to {high:.1%}) for {self._title()}{fault}>"

    def _repr_html_(self) -> str:
        score = notebook.Range(self._title(), self.score, *self.interval, f"{self.score:.1%}")
        return notebook.ranges("The score and its 95% interval", [score], (0, 1), self.par)

    def _title(self) -> str:
        title = f"{self.bots['a']} against {self.bots['b']}, in {counted(self.games, 'game')}"
        forfeits = sum(self.forfeits.values())
        return f"{title}, with {counted(forfeits, 'forfeit')}" if forfeits else title


class Tally:
    def __init__(self, match: Match) -> None:
        self._match = match
        # With several rivals half a win is above par, and would pay a bot to stall.
        self._points = {"win": 1.0, "draw": 0.5 if match.book.teams else 0.0, "loss": 0.0}
        self._verdicts: list[Verdict] = []
        self._reasons: Counter[str] = Counter()
        self._lengths: Counter[int] = Counter()
        self._forfeits = dict.fromkeys(match.entrants, 0)
        self._faults: list[str] = []
        self._times: dict[Side, Counter[int]] = {side: Counter() for side in match.entrants}

    def add(self, sheet: Scoresheet) -> None:
        outcome = sheet.outcome
        self._verdicts.append(outcome.verdict)
        self._reasons[outcome.reason] += 1
        self._lengths[outcome.moves] += 1
        if sheet.at_fault:
            self._forfeits[sheet.at_fault] += 1
        if outcome.forfeit and len(self._faults) < FAULTS_KEPT:
            self._faults.append(outcome.forfeit)
        for side, buckets in sheet.times.items():
            self._times[side].update(buckets)

    def result(self) -> Result:
        match = self._match
        score = paired([self._points[it] for it in self._verdicts], match.games_a_deal)
        return Result(
            game=match.game,
            bots={side: match.label(side) for side in match.entrants},
            players=match.players,
            rules=match.rules,
            seed=match.seed,
            games=match.games,
            deals=ceil(match.games / match.games_a_deal),
            games_a_deal=match.games_a_deal,
            wins=self._verdicts.count("win"),
            draws=self._verdicts.count("draw"),
            losses=self._verdicts.count("loss"),
            score=score.value,
            interval=(score.low, score.high),
            par=1 / (len(match.book.teams) or match.players),
            reasons=dict(self._reasons.most_common()),
            median_moves=quantile(self._lengths, 0.5),
            forfeits=self._forfeits,
            faults=tuple(self._faults),
            timings={side: timing(buckets) for side, buckets in self._times.items() if buckets},
        )
