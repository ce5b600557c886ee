"""How a Mind Game card set plays, with one level of bot in every seat."""

from collections.abc import Callable
from functools import partial

import msgspec

from mindtable.core.estimates import Estimate, middle, share
from mindtable.jobs.local import Plain, run_all
from mindtable.mindgame.balance.playing import play
from mindtable.mindgame.balance.tally import CardTally, Tally
from mindtable.mindgame.balance.verdicts import FEWEST_GAMES, Verdict, judge
from mindtable.mindgame.cardsets.cards import AttackCard, BeingCard, CardSet
from mindtable.mindgame.effects.traits import NO_TRAITS
from mindtable.mindgame.engine.rules import Rules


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
    worth: Estimate
    """The chance of winning that drawing it adds, beside an average Inspiration card."""
    playable: Estimate
    """Of the players who began a turn with it, the share who could ever play it."""
    uptake: Estimate
    """Of those who could play it, the share who did, and to some effect."""
    verdict: Verdict


class Balance(msgspec.Struct, frozen=True, kw_only=True):
    card_set: CardSet
    name: str
    players: int
    games: int
    seed: int
    level: str
    round_limit: int
    won: Estimate
    abandoned: int
    """How many games were given up as too slow. They count as not won."""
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
    tally, job = Tally(players), partial(play, rules, players, seed, level=level)
    for result in run_all(partial(Plain, job), games, workers):
        tally.add(result, rules.cards)
        on_game()
    return summarise(rules, tally, seed, level)


def summarise(rules: Rules, tally: Tally, seed: int = 0, level: str = "regular") -> Balance:
    """Of one game or more."""
    return Balance(
        card_set=rules.cards,
        name=rules.cards.name,
        players=tally.players,
        games=tally.games,
        seed=seed,
        level=level,
        round_limit=rules.round_limit,
        won=share(tally.won, tally.games),
        abandoned=tally.abandoned,
        median_rounds=middle(tally.rounds),
        rounds=dict(sorted(tally.rounds.items())),
        seat_wins=tuple(share(tally.wins.get(it, 0), tally.won) for it in range(tally.players)),
        median_largest_hand=middle(tally.largest_hands),
        being_turns=tally.being_turns.estimate().within(0, 1),
        last_haul=tally.last_haul.estimate(),
        cards={
            card.id: _card_figures(card, tally.cards[card.id], tally)
            for card in rules.cards.cards
            if isinstance(card, BeingCard | AttackCard)
        },
    )


def _card_figures(card: BeingCard | AttackCard, it: CardTally, tally: Tally) -> CardFigures:
    fair, users = 1 / tally.players, int(it.repeats.bottom)
    # A few draws that all lost show no spread, so it is taken as at least a fair game's.
    worth = it.worth.estimate(fair * (1 - fair)).widened().within(-1, 1)
    worth = worth if it.worth.bottom else Estimate(0.0, -1.0, 1.0)
    playable, uptake = share(it.able, it.holders), share(it.served, it.able)
    ending = share(it.endings, tally.won)
    verdict = judge(worth, playable, uptake, tally.players, tally.won / tally.games)
    return CardFigures(
        name=card.name,
        kind=card.kind,
        copies=card.copies,
        cost=card.cost,
        text=card.text,
        has_effect=card.effect != NO_TRAITS,
        plays=it.plays.estimate().within(0),
        played_in=share(it.played_in, tally.games),
        players_win=share(it.winning_users, users) if users else None,
        winners_with=ending if isinstance(card, BeingCard) else None,
        last_attack=ending if isinstance(card, AttackCard) else None,
        repeats=it.repeats.estimate().within(0) if users else None,
        worth=worth,
        playable=playable,
        uptake=uptake,
        verdict=verdict if tally.games >= FEWEST_GAMES else "unsure",
    )
