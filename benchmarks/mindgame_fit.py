"""Fit the weights by which Mind Game's `expert` appraises a position, and print them.

    python -m benchmarks.mindgame_fit [--games 6000]

Paste the output over `WEIGHTS` in mindgame/bots/outlook.py. That changes the level, so measure it
again with `benchmarks.mindgame_bots`.
"""

import argparse
from math import exp, log
from operator import mul
from random import Random

from mindtable import mindgame
from mindtable.mindgame.bots.outlook import WEIGHTS, features
from mindtable.mindgame.bots.playout import Playout
from mindtable.mindgame.engine.table import Table

TABLE_SIZES = (2, 2, 2, 2, 2, 2, 2, 3, 3, 4)
Position = tuple[list[list[float]], int]
"""Each seat's features, and who went on to win."""


def positions(number: int) -> list[Position]:
    players, chance = TABLE_SIZES[number % len(TABLE_SIZES)], Random(f"fit {number}")
    rules = mindgame.Rules(cards=mindgame.load_cards("classic"))
    game = mindgame.deal(players, seed=chance.getrandbits(64), rules=rules)
    bots = [mindgame.bot("regular", seed=chance.getrandbits(64)) for _ in range(players)]
    seen = []
    while (mover := game.turn) is not None:
        view = game.view(mover, legal=False)
        if view.phase == "turn" and chance.random() < 0.8 / players:
            piles = game.hands, game.memories, game.beings, game.chi_stack, game.inspiration_stack
            playout = Playout(Table(game.rules.cards, *piles), [0.0] * players, chance)
            if not playout.wins(mover):
                luck = playout.luck()
                seen.append([features(playout, seat, mover, luck) for seat in range(players)])
        game.play(bots[mover].choose(view))
    winner = game.winner
    return [(seats, winner) for seats in seen] if isinstance(winner, int) else []


def fit(data: list[Position], epochs: int = 8) -> list[float]:
    """A softmax over seats, by stochastic gradient descent."""
    weights, chance = [0.0] * len(WEIGHTS), Random(0)
    for epoch in range(epochs):
        chance.shuffle(data)
        rate, loss = 0.02 * 0.5**epoch, 0.0
        for seats, winner in data:
            strengths = [exp(sum(map(mul, weights, seat))) for seat in seats]
            total = sum(strengths)
            loss -= log(strengths[winner] / total)
            for number, seat in enumerate(seats):
                step = rate * ((number == winner) - strengths[number] / total)
                weights = [weight + step * x for weight, x in zip(weights, seat, strict=True)]
    print(f"# {len(data)} positions, log loss {loss / len(data):.4f}")
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=6000)
    data = [found for number in range(parser.parse_args().games) for found in positions(number)]
    lines = [
        f'    "{name}": {weight:.3f},' for name, weight in zip(WEIGHTS, fit(data), strict=True)
    ]
    print("WEIGHTS = {", *lines, "}", sep="\n")


if __name__ == "__main__":
    main()
