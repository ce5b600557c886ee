"""A search bot for Mind War. It tries each move in many games that fit what it has seen."""

import json
import os
import sys
from itertools import takewhile
from random import Random

import msgspec

from mindtable import mindwar

WORLDS = 30


class Searcher:
    def __init__(self, seed: int | None = None) -> None:
        self.chance = Random(seed)

    def choose(self, view: mindwar.View) -> mindwar.Move:
        worlds = [mindwar.imagine(view, seed=self.chance.getrandbits(32)) for _ in range(WORLDS)]
        # Sneak Attacks come last, and there are thousands. Try only those right in one world.
        moves = list(takewhile(lambda it: type(it) is not mindwar.Sneak, mindwar.legal_moves(view)))
        seats = {card: seat for seat, hand in enumerate(worlds[0].hands) for card in hand}
        for house in view.legal.sneak.houses if view.legal.sneak else ():
            holders = {card: seats[card] for card in view.rules.houses[house]}
            if all(seat % 2 != moves[0].seat % 2 for seat in holders.values()):
                moves.append(mindwar.Sneak(moves[0].seat, house, holders))
        self.chance.shuffle(moves)
        return max(moves, key=lambda move: sum(worth(it, move, view.repeats) for it in worlds))


def worth(world: mindwar.Game, move: mindwar.Move, repeats: int) -> float:
    """What a move brings in one imagined game."""
    event = world.copy().play(move)
    if isinstance(event, mindwar.AskEvent):
        return event.hit
    if isinstance(event, mindwar.Lead):
        return 0
    if event.winner == mindwar.team_of(move.seat):
        return 2
    return -10 / (1 + repeats / 10)  # the longer play stalls, the more it dares


if __name__ == "__main__":
    bot = Searcher(int(os.environ.get("MINDTABLE_BOT_SEED", 0)))
    for line in sys.stdin:
        move = bot.choose(mindwar.read_view(json.loads(line)))
        print(msgspec.json.encode(move).decode(), flush=True)
