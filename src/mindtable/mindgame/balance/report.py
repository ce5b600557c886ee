"""How a Mind Game card set plays, with `regular` in every seat."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from random import Random
from typing import NamedTuple

import msgspec

from mindtable.core.estimates import Estimate, difference, mean, middle, share
from mindtable.jobs.local import Plain, run_all
from mindtable.mindgame.bots import bot
from mindtable.mindgame.cardsets.cards import NO_TRAITS, AttackCard, BeingCard
from mindtable.mindgame.engine.game import deal
from mindtable.mindgame.engine.moves import Attack, Place
from mindtable.mindgame.engine.rules import Rules

RARE = 0.05
DOMINANT = 0.5
USUALLY_WON = 0.95


class Result(NamedTuple):
    """One game. A place counts turn order, from 0 for the first player."""

    rounds: int
    winner: int | None
    winners_being: str | None
    plays: Counter[tuple[str, int]]
    """By card and place."""


class CardFigures(msgspec.Struct, frozen=True, kw_only=True):
    name: str
    kind: str
    copies: int
    cost: int
    text: str
    has_effect: bool
    plays: Estimate
    """Mean plays a game."""
    played_in: Estimate
    """The share of games in which anyone played it."""
    players_win: Estimate | None
    """How often a player who played it won that game; None if nobody did."""
    winners_with: Estimate | None
    """The share of winners who had this Being in front of them; None for an Attack."""


class Balance(msgspec.Struct, frozen=True, kw_only=True):
    name: str
    players: int
    games: int
    seed: int
    round_limit: int
    won: Estimate
    median_rounds: Estimate
    rounds: dict[int, int]
    """How many games lasted each number of rounds."""
    seat_wins: tuple[Estimate, ...]
    """Each place's share of the games that were won."""
    cards: dict[str, CardFigures]


class Change(msgspec.Struct, frozen=True):
    measure: str
    card: str | None
    label: str
    old: float
    new: float
    change: Estimate
    clear: bool
    """Whether the interval leaves out zero."""


def play(rules: Rules, players: int, seed: int, number: int) -> Result:
    seeds = Random(f"{seed} {players} {number}")
    game = deal(players, seed=seeds.getrandbits(64), rules=rules)
    bots = [bot("regular", seed=seeds.getrandbits(64)) for _ in range(players)]
    first = game.turn or 0
    plays: Counter[tuple[str, int]] = Counter()
    while (seat := game.turn) is not None:
        move = bots[seat].choose(game.view(seat, legal=False))
        game.play(move)
        if isinstance(move, Place | Attack):
            plays[move.card, (seat - first) % players] += 1
    if isinstance(winner := game.winner, int):
        return Result(game.round, (winner - first) % players, game.beings[winner], plays)
    return Result(game.round, None, None, plays)


def measure(
    rules: Rules,
    players: int,
    games: int,
    seed: int = 0,
    *,
    workers: int | None = None,
    on_game: Callable[[], object] = lambda: None,
) -> Balance:
    results = []
    for result in run_all(partial(Plain, partial(play, rules, players, seed)), games, workers):
        results.append(result)
        on_game()
    return summarise(rules, players, seed, results)


def summarise(rules: Rules, players: int, seed: int, results: Sequence[Result]) -> Balance:
    wins = Counter(result.winner for result in results if result.winner is not None)
    rounds = [result.rounds for result in results]
    return Balance(
        name=rules.cards.name,
        players=players,
        games=len(results),
        seed=seed,
        round_limit=rules.round_limit,
        won=share(wins.total(), len(results)),
        median_rounds=middle(rounds),
        rounds=dict(sorted(Counter(rounds).items())),
        seat_wins=tuple(share(wins[place], wins.total()) for place in range(players)),
        cards={
            card.id: _card_figures(card, players, results, wins.total())
            for card in rules.cards.cards
            if isinstance(card, BeingCard | AttackCard)
        },
    )


def _card_figures(
    card: BeingCard | AttackCard, players: int, results: Sequence[Result], won: int
) -> CardFigures:
    plays, users, winning_users = [], 0, 0
    for result in results:
        by_place = [result.plays.get((card.id, place), 0) for place in range(players)]
        plays.append(sum(by_place))
        users += players - by_place.count(0)
        winning_users += result.winner is not None and by_place[result.winner] > 0
    stood = sum(result.winners_being == card.id for result in results)
    return CardFigures(
        name=card.name,
        kind=card.kind,
        copies=card.copies,
        cost=card.cost,
        text=card.text,
        has_effect=card.effect != NO_TRAITS,
        plays=mean(plays),
        played_in=share(len(results) - plays.count(0), len(results)),
        players_win=share(winning_users, users) if users else None,
        winners_with=share(stood, won) if isinstance(card, BeingCard) else None,
    )


def ordinal(place: int) -> str:
    return ("1st", "2nd", "3rd")[place] if place < 3 else f"{place + 1}th"


def findings(report: Balance) -> Iterator[str]:
    """Faults that the games show beyond reasonable doubt."""
    if report.won.high < USUALLY_WON:
        yield f"Only {report.won.value:.0%} of games are won within {report.round_limit} rounds."
    fair, slack = 1 / report.players, 0.05 if report.players == 2 else 0.03
    for place, wins in enumerate(report.seat_wins):
        if wins.low > fair + slack or wins.high < fair - slack:
            yield f"The {ordinal(place)} player wins {wins.value:.0%}; a fair share is {fair:.0%}."
    for card in report.cards.values():
        if card.has_effect and card.played_in.high < RARE:
            yield f"{card.name} is played in only {card.played_in.value:.1%} of games."
        if card.winners_with and card.winners_with.low > DOMINANT:
            yield f"{card.winners_with.value:.0%} of winners have {card.name} in front of them."


def compare(new: Balance, old: Balance) -> list[Change]:
    """Every figure that both reports have."""
    pairs: list[tuple[str, str | None, str, Estimate | None, Estimate | None]] = [
        ("won", None, "Games won", new.won, old.won),
        ("median_rounds", None, "Median rounds", new.median_rounds, old.median_rounds),
    ]
    for place, wins in enumerate(new.seat_wins):
        label = f"Wins of the {ordinal(place)} player"
        pairs.append(("seat_wins", None, label, wins, old.seat_wins[place]))
    for card, now in new.cards.items():
        if before := old.cards.get(card):
            pairs += [
                (name, card, f"{now.name}: {words}", getattr(now, name), getattr(before, name))
                for name, words in (
                    ("plays", "plays a game"),
                    ("played_in", "games played in"),
                    ("players_win", "its players win"),
                    ("winners_with", "winners with it"),
                )
            ]
    changes = []
    for name, card_id, label, after, earlier in pairs:
        if after and earlier:
            gap = difference(after, earlier)
            changes.append(
                Change(name, card_id, label, earlier.value, after.value, gap, gap.excludes(0))
            )
    return changes


def edits(new: Balance, old: Balance) -> Iterator[str]:
    """How the Beings and Attacks differ, in sentences."""
    for card, now in new.cards.items():
        if not (before := old.cards.get(card)):
            yield f"{now.name} is new."
            continue
        for field in ("copies", "cost"):
            if getattr(now, field) != getattr(before, field):
                yield f"{now.name}: {field} {getattr(before, field)} → {getattr(now, field)}."
        if now.text != before.text:
            yield f"{now.name} now reads: {now.text}"
    yield from (
        f"{gone.name} is gone." for card, gone in old.cards.items() if card not in new.cards
    )


def as_json(report: Balance, old: Balance | None = None) -> dict[str, object]:
    """Plain figures at the top, and their intervals beside them."""
    fields = msgspec.structs.asdict(report) | {
        "won": report.won.value,
        "median_rounds": report.median_rounds.value,
        "seat_wins": [wins.value for wins in report.seat_wins],
        "plays_per_game": {card: figures.plays.value for card, figures in report.cards.items()},
        "intervals": {
            "won": (report.won.low, report.won.high),
            "median_rounds": (report.median_rounds.low, report.median_rounds.high),
            "seat_wins": [(wins.low, wins.high) for wins in report.seat_wins],
        },
        "findings": list(findings(report)),
    }
    if old:
        fields |= {"against": as_json(old), "changes": compare(report, old)}
    return fields
