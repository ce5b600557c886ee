"""Running totals of games. They stay small however many are added, and can be kept as JSON."""

import msgspec
from msgspec import field

from mindtable.core.estimates import Ratio
from mindtable.mindgame.balance.playing import Result
from mindtable.mindgame.cardsets.cards import CardSet


class CardTally(msgspec.Struct):
    plays: Ratio = field(default_factory=Ratio)
    repeats: Ratio = field(default_factory=Ratio)
    worth: Ratio = field(default_factory=Ratio)
    played_in: int = 0
    winning_users: int = 0
    endings: int = 0
    """Winners who had it in front of them, or attacked with it last."""
    holders: int = 0
    able: int = 0
    served: int = 0

    def add(self, card: str, result: Result, players: int) -> None:
        by_place = [result.plays.get((card, place), 0) for place in range(players)]
        plays = sum(by_place)
        self.plays.add(plays)
        self.repeats.add(plays, players - by_place.count(0))
        self.worth.add(*result.luck.get(card, (0, 0)))
        self.played_in += plays > 0
        self.winning_users += result.winner is not None and by_place[result.winner] > 0
        self.endings += card in (result.winners_being, result.last_attack)


class Tally(msgspec.Struct):
    players: int
    games: int = 0
    abandoned: int = 0
    wins: dict[int, int] = {}
    """By place in turn order."""
    rounds: dict[int, int] = {}
    largest_hands: dict[int, int] = {}
    being_turns: Ratio = field(default_factory=Ratio)
    last_haul: Ratio = field(default_factory=Ratio)
    cards: dict[str, CardTally] = {}

    @property
    def won(self) -> int:
        return sum(self.wins.values())

    def add(self, result: Result, cards: CardSet) -> None:
        self.games += 1
        self.abandoned += result.is_abandoned
        _count(self.rounds, result.rounds)
        _count(self.largest_hands, result.largest_hand)
        placed = sum(count for (card, _), count in result.plays.items() if card in cards.beings)
        self.being_turns.add(placed / max(1, result.turns))
        if result.winner is not None:
            _count(self.wins, result.winner)
        if result.last_attack:
            self.last_haul.add(result.haul)
        self.cards = self.cards or {card: CardTally() for card in cards.costs}
        for card, it in self.cards.items():
            it.add(card, result, self.players)
        for (card, place), could in result.could_play.items():
            it = self.cards[card]
            it.holders += 1
            it.able += could
            it.served += (card, place) in result.served


def _count(counts: dict[int, int], value: int) -> None:
    counts[value] = counts.get(value, 0) + 1
