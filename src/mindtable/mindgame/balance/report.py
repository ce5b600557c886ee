"""How a Mind Game card set plays, with one level of bot in every seat."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from random import Random
from typing import NamedTuple

import msgspec

from mindtable.core.estimates import Estimate, difference, mean, middle, share
from mindtable.jobs.local import Plain, run_all
from mindtable.mindgame.bots import bot
from mindtable.mindgame.cardsets.cards import AttackCard, BeingCard
from mindtable.mindgame.effects.traits import NO_TRAITS
from mindtable.mindgame.engine.game import affinities_held, deal, play_trusted
from mindtable.mindgame.engine.moves import Attack, Place
from mindtable.mindgame.engine.rules import Rules

RARE = 0.05
DOMINANT = 0.5
USUALLY_WON = 0.95
OVER_AND_OVER = 5
"""Plays of one card in one game by one player."""
_MEASURES = {
    "won": "Games won",
    "median_rounds": "Median rounds",
    "median_largest_hand": "Median largest Hand",
    "being_turns": "Turns that place a Being",
    "last_haul": "Affinities from a winner's last Attack",
}


class Result(NamedTuple):
    """One game. A place counts turn order, from 0 for the first player."""

    rounds: int
    winner: int | None
    winners_being: str | None
    plays: Counter[tuple[str, int]]
    """By card and place."""
    turns: int = 1
    largest_hand: int = 0
    last_attack: str | None = None
    """The winner's."""
    haul: int = 0
    """The Affinities that it brought."""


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
    last_attack: Estimate | None
    """The share of winners whose last Attack this was; None for a Being."""
    repeats: Estimate | None
    """Its mean plays in a game by a player who played it at all; None if nobody did."""


class Balance(msgspec.Struct, frozen=True, kw_only=True):
    name: str
    players: int
    games: int
    seed: int
    level: str
    round_limit: int
    won: Estimate
    median_rounds: Estimate
    rounds: dict[int, int]
    """How many games lasted each number of rounds."""
    seat_wins: tuple[Estimate, ...]
    """Each place's share of the games that were won."""
    median_largest_hand: Estimate
    """Of the largest Hand that anyone had in each game."""
    being_turns: Estimate
    """The share of a game's turns that placed a Being."""
    last_haul: Estimate
    """The mean Affinities that a winner's last Attack brought."""
    cards: dict[str, CardFigures]

    @property
    def finisher(self) -> tuple[str | None, Estimate]:
        """The commonest last Attack of a winner, and its share."""
        shares = [(card, it.last_attack) for card, it in self.cards.items() if it.last_attack]
        card, most = max(shares, key=lambda it: it[1].value, default=(None, share(0, 0)))
        return card if most.value else None, most

    @property
    def seat_gap(self) -> float:
        """How far the furthest place is from a fair share of the wins."""
        return max(abs(wins.value - 1 / self.players) for wins in self.seat_wins)


class Change(msgspec.Struct, frozen=True):
    measure: str
    card: str | None
    label: str
    old: float
    new: float
    change: Estimate
    clear: bool
    """Whether the interval leaves out zero."""


def play(rules: Rules, players: int, seed: int, number: int, level: str = "regular") -> Result:
    seeds = Random(f"{seed} {players} {number}")
    game = deal(players, seed=seeds.getrandbits(64), rules=rules)
    bots = [bot(level, seed=seeds.getrandbits(64)) for _ in range(players)]
    first, turns, largest = game.turn or 0, 0, 0
    plays: Counter[tuple[str, int]] = Counter()
    last_attacks: list[tuple[str | None, int]] = [(None, 0)] * players
    attack, held = None, 0
    while (seat := game.turn) is not None:
        view = game.view(seat, legal=False)
        move = bots[seat].choose(view)
        play_trusted(game, move)
        largest = max(largest, *view.hand_counts)
        turns += view.phase == "turn"
        if isinstance(move, Place | Attack):
            plays[move.card, (seat - first) % players] += 1
            attack, held = move if isinstance(move, Attack) else None, view.held
        if attack and not game.resolving:
            haul = affinities_held(game, attack.seat) - held
            last_attacks[attack.seat], attack = (attack.card, haul), None
    if isinstance(winner := game.winner, int):
        place, being = (winner - first) % players, game.beings[winner]
        return Result(game.round, place, being, plays, turns, largest, *last_attacks[winner])
    return Result(game.round, None, None, plays, turns, largest)


def measure(
    rules: Rules,
    players: int,
    games: int,
    seed: int = 0,
    *,
    level: str = "regular",
    workers: int | None = None,
    on_game: Callable[[], object] = lambda: None,
) -> Balance:
    results, job = [], partial(play, rules, players, seed, level=level)
    for result in run_all(partial(Plain, job), games, workers):
        results.append(result)
        on_game()
    return summarise(rules, players, seed, results, level)


def summarise(
    rules: Rules, players: int, seed: int, results: Sequence[Result], level: str = "regular"
) -> Balance:
    wins = Counter(result.winner for result in results if result.winner is not None)
    rounds = [result.rounds for result in results]
    placing = [
        sum(count for (card, _), count in result.plays.items() if card in rules.cards.beings)
        / result.turns
        for result in results
    ]
    return Balance(
        name=rules.cards.name,
        players=players,
        games=len(results),
        seed=seed,
        level=level,
        round_limit=rules.round_limit,
        won=share(wins.total(), len(results)),
        median_rounds=middle(rounds),
        rounds=dict(sorted(Counter(rounds).items())),
        seat_wins=tuple(share(wins[place], wins.total()) for place in range(players)),
        median_largest_hand=middle([result.largest_hand for result in results]),
        being_turns=mean(placing),
        last_haul=mean([result.haul for result in results if result.last_attack] or [0]),
        cards={
            card.id: _card_figures(card, players, results, wins.total())
            for card in rules.cards.cards
            if isinstance(card, BeingCard | AttackCard)
        },
    )


def _card_figures(
    card: BeingCard | AttackCard, players: int, results: Sequence[Result], won: int
) -> CardFigures:
    plays, repeats, winning_users = [], list[int](), 0
    for result in results:
        by_place = [result.plays.get((card.id, place), 0) for place in range(players)]
        plays.append(sum(by_place))
        repeats += filter(None, by_place)
        winning_users += result.winner is not None and by_place[result.winner] > 0
    stood = sum(result.winners_being == card.id for result in results)
    finished = sum(result.last_attack == card.id for result in results)
    return CardFigures(
        name=card.name,
        kind=card.kind,
        copies=card.copies,
        cost=card.cost,
        text=card.text,
        has_effect=card.effect != NO_TRAITS,
        plays=mean(plays),
        played_in=share(len(results) - plays.count(0), len(results)),
        players_win=share(winning_users, len(repeats)) if repeats else None,
        winners_with=share(stood, won) if isinstance(card, BeingCard) else None,
        last_attack=share(finished, won) if isinstance(card, AttackCard) else None,
        repeats=mean(repeats) if repeats else None,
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
        if card.last_attack and card.last_attack.low > DOMINANT:
            yield f"{card.name} is the last Attack of {card.last_attack.value:.0%} of winners."
        if card.repeats and card.repeats.low > OVER_AND_OVER and card.played_in.low > RARE:
            yield (
                f"{card.name} is played over and over: {card.plays.value:.1f} times a game, "
                f"and {card.repeats.value:.1f} times by each player who plays it."
            )


def compare(new: Balance, old: Balance) -> list[Change]:
    """Every figure that both reports have."""
    pairs: list[tuple[str, str | None, str, Estimate | None, Estimate | None]] = [
        (name, None, label, getattr(new, name), getattr(old, name))
        for name, label in _MEASURES.items()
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
                    ("last_attack", "winners' last Attack"),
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
    plain: dict[str, Estimate] = {name: getattr(report, name) for name in _MEASURES}
    finisher, plain["last_attack_share"] = report.finisher
    fields = msgspec.structs.asdict(report) | {
        **{name: figure.value for name, figure in plain.items()},
        "last_attack": finisher,
        "seat_wins": [wins.value for wins in report.seat_wins],
        "seat_gap": report.seat_gap,
        "plays_per_game": {card: figures.plays.value for card, figures in report.cards.items()},
        "intervals": {
            **{name: (figure.low, figure.high) for name, figure in plain.items()},
            "seat_wins": [(wins.low, wins.high) for wins in report.seat_wins],
        },
        "findings": list(findings(report)),
    }
    if old:
        fields |= {"against": as_json(old), "changes": compare(report, old)}
    return fields
