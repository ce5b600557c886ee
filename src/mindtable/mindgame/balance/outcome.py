"""A play-test as it is kept, and as the workshop's page is told of it."""

import msgspec

from mindtable.core.estimates import Estimate, quantile
from mindtable.mindgame.balance.changes import edits, moves
from mindtable.mindgame.balance.findings import Line, faults, reason
from mindtable.mindgame.balance.report import Balance, summarise
from mindtable.mindgame.balance.tally import Tally
from mindtable.mindgame.balance.verdicts import Verdict, bound, seat_slack
from mindtable.mindgame.cardsets.cards import CardSet
from mindtable.mindgame.cardsets.reading import BUILT_IN, built_in
from mindtable.mindgame.engine.rules import Rules

STAGE_GAMES = 3000
STAGE_SECONDS = 40
MOST_STAGES = 10


class Test(msgspec.Struct):
    cards: CardSet
    tally: Tally
    stages: int = 1
    """Each is so many games, or so many of the processor's seconds if those come first."""
    seconds: float = 0

    @property
    def can_grow(self) -> bool:
        return self.stages < MOST_STAGES

    def progress(self, stages: int | None = None) -> float:
        """Through that stage, from 0 to 1; by default its last."""
        done = max(self.tally.games / STAGE_GAMES, self.seconds / STAGE_SECONDS)
        return min(1.0, max(0.0, done + 1 - (stages or self.stages)))

    def report(self) -> Balance:
        return summarise(Rules(cards=self.cards), self.tally)


class TestedCard(msgspec.Struct, frozen=True):
    id: str
    name: str
    worth: Estimate
    verdict: Verdict
    reason: Line | None
    is_own: bool
    """Whether no built-in set has a card that plays like it."""


class Comparison(msgspec.Struct, frozen=True):
    edits: list[Line]
    moves: list[Line]


class PlayTest(msgspec.Struct, frozen=True, kw_only=True):
    players: int
    games: int
    progress: float
    can_grow: bool
    is_current: bool
    """Whether the set still plays as it did in this test."""
    won: float
    rounds: dict[int, int]
    usual_rounds: list[int]
    """The median, between the lengths that hold eight games in ten."""
    seat_wins: list[Estimate]
    slack: float
    faults: list[Line]
    bound: float
    cards: list[TestedCard]
    since: Comparison | None
    """With the last test of another version at this table size."""


def outcome(test: Test, earlier: Test | None, now: CardSet | None) -> PlayTest:
    report, since = test.report(), None
    if earlier:
        since = Comparison([*edits(test.cards, earlier.cards)], [*moves(report, earlier.report())])
    sets = map(built_in, BUILT_IN)
    known = {(it.costs[card], it.by_id[card].text) for it in sets for card in it.costs}
    return PlayTest(
        players=report.players,
        games=report.games,
        progress=test.progress(),
        can_grow=test.can_grow,
        is_current=bool(now and not any(edits(now, test.cards))),
        won=report.won.value,
        rounds=report.rounds,
        usual_rounds=[round(quantile(report.rounds, it)) for it in (0.1, 0.5, 0.9)],
        seat_wins=[it.widened().within(0, 1) for it in report.seat_wins],
        slack=seat_slack(report.players),
        faults=[*faults(report)],
        bound=bound(report.players),
        cards=[
            TestedCard(
                card, it.name, it.worth, it.verdict, reason(it), (it.cost, it.text) not in known
            )
            for card, it in report.cards.items()
        ],
        since=since,
    )
