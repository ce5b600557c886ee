"""Add puzzles to those that the site offers: `python scripts/puzzle_bank.py GAME GAMES SEED`.

A bank is only ever added to, since a puzzle's link names its place there.
"""

import argparse
import lzma
from collections import Counter
from itertools import islice
from random import Random

import msgspec
from msgspec.structs import replace

from mindtable.games import rulebook
from mindtable.puzzles import fresh, part_of
from mindtable.server.replays.puzzles import bank

MOST_ALIKE = 45
"""Of one theme and difficulty, or the commonest theme would fill the bank."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("games", type=int)
    parser.add_argument("seed", type=int)
    wish = parser.parse_args()
    book, held = rulebook(wish.game), Counter((it.theme, it.difficulty) for it in bank(wish.game))
    with lzma.open(part_of(book).bank, "ab") as file:
        for whole, found in islice(fresh(book, Random(wish.seed)), wish.games):
            chosen = [(at, it) for at, it in found if held[it.theme, it.difficulty] < MOST_ALIKE]
            if chosen:
                places = [(at, it.kind, it.difficulty, it.theme) for at, it in chosen]
                record = replace(whole, moves=whole.moves[: max(at for at, _ in chosen)])
                file.write(msgspec.json.encode([places, record]) + b"\n")
                held.update((it.theme, it.difficulty) for _, it in chosen)
    for (theme, difficulty), count in sorted(held.items()):
        print(f"{theme}, difficulty {difficulty}: {count}")


if __name__ == "__main__":
    main()
