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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("games", type=int)
    parser.add_argument("seed", type=int)
    wish = parser.parse_args()
    book, added = rulebook(wish.game), Counter[tuple[str, int]]()
    with lzma.open(part_of(book).bank, "ab") as bank:
        for whole, found in islice(fresh(book, Random(wish.seed)), wish.games):
            # Or one kind would fill a difficulty, and a run would be all alike.
            most = wish.games / min(3, len(part_of(book).kinds))
            chosen = [(at, it) for at, it in found if added[it.kind, it.difficulty] < most]
            if chosen:
                places = [(at, it.kind, it.difficulty) for at, it in chosen]
                record = replace(whole, moves=whole.moves[: max(at for at, _ in chosen)])
                bank.write(msgspec.json.encode([places, record]) + b"\n")
                added.update((kind, difficulty) for _, kind, difficulty in places)
    for (kind, difficulty), count in sorted(added.items()):
        print(f"{kind}, difficulty {difficulty}: {count}")


if __name__ == "__main__":
    main()
