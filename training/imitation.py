"""Learn the networks of Mind Game's coach, which play as `regular` does and appraise such play.

python -m training.imitation [--games 2500] [--out weights/imitation.npy]
"""

import argparse
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import numpy as np

from mindtable import mindgame
from mindtable.core.errors import MalformedError
from mindtable.mindgame import Attack, CardSet, Move, Pickup, Place, Reveal
from mindtable.mindgame.bots.master import MasterBot
from mindtable.mindgame.bots.search.rules import words
from mindtable.mindgame.bots.search.rules.layout import NOTHING
from mindtable.mindgame.bots.search.rules.packing import numbers
from mindtable.mindgame.coach.reasons import stored
from training.mind_game import TABLE_SIZES, card_sets, train

SOURCES = {"inspiration": words.INSPIRATION, "memory": words.MEMORY, "being": words.BEING}
ROUNDS, BATCH, RATE, PASSES = 40, 256, 0.004, 12


class Example(NamedTuple):
    position: Any
    turns: Any
    """A row for each turn that was open."""
    chosen: int


def examples(cards: CardSet, chance: Random) -> Iterator[Example]:
    """From one game between `regular` bots."""
    rules = mindgame.Rules(cards=cards, round_limit=ROUNDS)
    game = mindgame.deal(chance.choice(TABLE_SIZES), seed=chance.getrandbits(32), rules=rules)
    bots = [mindgame.bot("regular", seed=chance.getrandbits(32)) for _ in range(game.players)]
    readers, turns = [MasterBot(0) for _ in bots], list[tuple[Any, list[Move]]]()
    while (seat := game.turn) is not None:
        view = game.view(seat, legal=False)
        move, reader = bots[seat].choose(view), readers[seat]
        if view.phase == "turn":
            search = reader._imagine(reader._judge(view, seat))
            search.likings([move])
            turns.append((search._kit[3].copy(), []))
        if turns and seat == view.mover:
            turns[-1][1].append(move)
        game.play(move)
    for mind, (first, *rest) in turns:
        rows = list(zip(mind["card"], mind["target"], mind["paid"], strict=True))[: mind["count"]]
        if isinstance(first, Attack | Place):
            fits = [it[:2] == (numbers(cards)[first.card], first.target) for it in rows]
        else:
            moves = [first, *rest]
            source = next((it.source for it in moves if isinstance(it, Pickup)), "inspiration")
            hides = any(stored(it) in cards.affinities for it in moves)
            fits = [it == (NOTHING, SOURCES[source], hides) for it in rows]
        if any(fits) and not isinstance(first, Reveal):
            yield Example(
                mind["position"].copy(), mind["turns"][: len(rows)].copy(), fits.index(True)
            )


def imitate(found: list[Example], weights: Any) -> None:
    """By Adam, on the likelihood of the turns that were chosen."""
    parts = [weights[name] for name in ("position", "turn", "liking")]
    means, squares = [0 * it for it in parts], [0 * it + 1e-5 for it in parts]
    for done in range(PASSES):
        Random(done).shuffle(found)
        agreed = []
        for start in range(0, len(found), BATCH):
            batch = found[start : start + BATCH]
            sizes = np.array([len(it.turns) for it in batch])
            firsts = sizes.cumsum() - sizes
            positions = np.repeat([it.position for it in batch], sizes, axis=0)
            turns = np.concatenate([it.turns for it in batch])
            hidden = np.maximum(positions @ parts[0] + turns @ parts[1], 0)
            liking = hidden @ parts[2]
            error = np.exp(liking - np.maximum.reduceat(liking, firsts).repeat(sizes))
            error /= np.add.reduceat(error, firsts).repeat(sizes)
            chosen = firsts + [it.chosen for it in batch]
            agreed.append(error[chosen].mean())
            error[chosen] -= 1
            back = np.outer(error, parts[2]) * (hidden > 0)
            slopes = positions.T @ back, turns.T @ back, error @ hidden
            for part, slope, mean, square in zip(parts, slopes, means, squares, strict=True):
                mean += 0.1 * (slope / BATCH - mean)
                square += 0.01 * ((slope / BATCH) ** 2 - square)
                part -= RATE * (1 - done / PASSES) * mean / (np.sqrt(square) + 1e-8)
        print(f"pass {done + 1}: it plays as regular {np.mean(agreed):.0%} of the time", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2500)
    parser.add_argument("--rounds", type=int, default=4000, help="of learning to appraise")
    parser.add_argument("--out", type=Path, default=Path("weights", "imitation.npy"))
    wish, chance = parser.parse_args(), Random(0)
    sets, found, weights = card_sets(chance), list[Example](), np.load(MasterBot.weights)
    for cards in chance.choices(sets, k=wish.games):
        try:
            found += examples(cards, chance)
        except MalformedError:  # a blend may be too small for a large table
            continue
    imitate(found, weights[0])
    wish.out.parent.mkdir(exist_ok=True)
    np.save(wish.out, weights)
    train(wish.rounds, wish.out, wish.out, only_appraisal=True)


if __name__ == "__main__":
    main()
