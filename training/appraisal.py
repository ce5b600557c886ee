"""Trains the network with which Mind War's coach ends a play-out: `python -m training.appraisal`.

The play-outs' own players play whole games, with a few random asks. The network learns who will
win a House from how it lay earlier in the game.
"""

import argparse
from pathlib import Path
from random import Random

import numpy as np

from mindtable.mindwar import Rules
from mindtable.mindwar.arrays import compiled_rules as rules
from mindtable.mindwar.coach import habits
from mindtable.mindwar.coach.appraisal import HIDDEN, SIGNS, describe
from mindtable.mindwar.compiling import Ints, Singles, kernel

TABLES = {
    Rules(): 10,
    Rules(declare="own-turn"): 1,
    Rules(standoff=0): 1,
    Rules(preset="literature"): 4,
    Rules(preset="literature", deck=54, wrong_split="opponents"): 2,
}
CARELESS, STUDIED, BATCH = 0.05, 0.05, 2048


@kernel
def _play(game: Ints, seed: int, signs: Singles, won: Singles) -> None:
    """Fills the rows from as many games as that takes."""
    np.random.seed(seed)
    known, chances, row = np.empty((3, 8), np.int64), np.empty((6, 9)), 0
    about, players = np.empty((len(won), 2), np.int64), game[rules.PLAYERS]
    while row < len(won):
        first, luck = row, np.random.randint(1 << 30)
        rules.open_game(game, 0)
        game[rules.HANDS :] = 0
        for place, card in enumerate(np.random.permutation(6 * game[rules.HOUSES])):
            game[rules.HANDS + place % players] |= 1 << card
        rules.lead(game, np.random.randint(players))
        while game[rules.PHASE] != rules.OVER:
            seat, playing = game[rules.TURN], game[rules.PHASE] == rules.PLAY
            if playing and np.random.random() < STUDIED:
                doubtful = habits.deduce(game, -1, known)
                for house in range(game[rules.HOUSES]):
                    if game[rules.IN_PLAY] >> 6 * house & 1 and row < len(won):
                        describe(game, house, known, doubtful, signs[row])
                        about[row, 0], about[row, 1], row = house, seat & 1, row + 1
            if playing and rules.may_ask(game) and np.random.random() < CARELESS:
                target, card = seat, 63
                while not rules.seats_with_cards(game, ~seat & 1) >> target & 1:
                    target = np.random.randint(players)
                while not rules.askable(game[rules.HANDS + seat]) >> card & 1:
                    card = np.random.randint(54)
                rules.ask(game, target, card)
            else:
                habits.play(game, luck, known, chances)
            if game[rules.PHASE] == rules.OVER and game[rules.REASON] == rules.BY_REALM:
                game[rules.REASON], seats = rules.BY_HOUSES, rules.leaders(game)
                for other in range(players):  # so that the other Houses find a winner too
                    if seats >> other & 1:
                        rules.lead(game, other)
        for at in range(first, row):
            house, team = about[at]
            ours, theirs = game[rules.WON + team] >> house, game[rules.WON + 1 - team] >> house
            won[at] = (1 + (ours & 1) - (theirs & 1)) / 2


def train(rounds: int) -> Singles:
    """By Adam, on fresh games in each round."""
    chance, dice = Random(0), np.random.default_rng(0)
    weights = dice.normal(0, 0.15, (SIGNS + 1, HIDDEN)).astype(np.float32)
    mean, square = np.zeros_like(weights), np.full_like(weights, 1e-4)
    signs, won = np.empty((128, BATCH, SIGNS), np.float32), np.empty((128, BATCH), np.float32)
    for done in range(rounds):
        for rows, results in zip(signs, won, strict=True):
            (table,) = chance.choices(list(TABLES), list(TABLES.values()))
            game = rules.blank_game(chance.choice([4, 6, 6, 8]), table)
            _play(game, chance.getrandbits(31), rows, results)
        misses = []
        for picks in dice.permutation(won.size).reshape(won.shape):
            rows, results = signs.reshape(-1, SIGNS)[picks], won.ravel()[picks]
            hidden = np.maximum(rows @ weights[:-1], 0)
            error = 1 / (1 + np.exp(-hidden @ weights[-1])) - results
            back = np.outer(error, weights[-1]) * (hidden > 0)
            slope = np.vstack([rows.T @ back, error @ hidden]) / BATCH
            mean += 0.1 * (slope - mean)
            square += 0.002 * (slope**2 - square)
            weights -= 0.01 * (1 - done / rounds) * mean / (np.sqrt(square) + 1e-8)
            misses.append(np.mean(error**2))
        print(f"Round {done + 1}: mean square error {np.mean(misses):.4f}", flush=True)
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=150)
    parser.add_argument("--out", type=Path, default=Path("weights/appraisal.npy"))
    wish = parser.parse_args()
    wish.out.parent.mkdir(parents=True, exist_ok=True)
    np.save(wish.out, train(wish.rounds))


if __name__ == "__main__":
    main()
