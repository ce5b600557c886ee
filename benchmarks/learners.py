"""Games with a learner, for the coach's benchmarks."""

from random import Random
from typing import Any

from mindtable.core.puzzles import NAMES
from mindtable.games import rulebook

LEARNER, CARELESS = 0, 0.3


def learners_game(name: str, seed: int, level: str = "regular", careless: float = CARELESS) -> Any:
    """The record of a game among `regular` bots. The learner leaves some choices to `random`."""
    book, chance = rulebook(name), Random(seed)
    players = chance.choice([4, 6, 6, 8] if book.teams else [2, 3, 4, 5])
    game = book.deal(players, book.read_rules({}, players), chance, ())
    levels = [level if seat == LEARNER else "regular" for seat in range(players)]
    bots = [book.bots.make(it, chance.getrandbits(32)) for it in levels]
    wild = book.bots.make("random", seed)
    while (seat := game.turn) is not None:
        bot = wild if seat == LEARNER and chance.random() < careless else bots[seat]
        book.apply(game, book.settle(game, bot.choose(game.view(seat)), chance))
    return game.record(NAMES[:players])
