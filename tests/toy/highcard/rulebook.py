"""High Card as shared code sees it."""

from random import Random

from mindtable.core.parts import Bots
from mindtable.core.reading import convert, keyword
from mindtable.core.record import first_moves, numbered
from mindtable.core.rulebook import Rulebook

from .game import Game, Play, Record, View


class Regular:
    def __init__(self, seed):
        self._chance = Random(seed)

    def choose(self, view):
        return Play(view.seat, self._chance.choice(view.legal["play"]))


class HighCard(Rulebook):
    name, title = "high-card", "High Card"
    player_counts = (2, 3)
    bots = Bots({"regular": Regular})

    def read_rules(self, raw, players):
        return {keyword(option, [], "option"): None for option in raw or {}}

    def read_move(self, raw):
        return convert(raw, Play)

    def read_view(self, raw):
        return convert(raw, View)

    def read_record(self, fields):
        return convert(fields, Record)

    def deal(self, players, rules, chance, people):
        cards = chance.sample(range(1, 14), 3 * players)
        return Game(tuple(tuple(sorted(cards[seat::players])) for seat in range(players)))

    def replay(self, record, at=None):
        game = Game(record.deal)
        numbered(first_moves(record.moves, at), game.play)
        return game

    def winners(self, game):
        return [seat for seat, tricks in enumerate(game.tricks) if tricks > 1]

    def summary(self, game):
        return {"tricks": game.tricks, "hands": [*map(game.hand, range(game.players))]}

    def tell(self, record, at=None):
        for move in self.replay(record, at).moves:
            yield f"{record.names[move.seat]} plays the {move.card}."
