"""The peak memory of reviewing eight-player records that are made to be hard to count.

python -m benchmarks.review_memory [RECORD...]

It climbs towards the pattern of asks, by seat and House, whose exact count would be largest, then
plays a legal game of misses with that pattern. It needs Linux.
"""

import subprocess
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter

import numpy as np

from mindtable import mindwar
from mindtable.games import rulebook
from mindtable.mindwar.engine.cards import HOUSE_CARDS, HOUSE_OF, HOUSES
from mindtable.mindwar.inference.counting import plan_deals, tally_bytes

SEATS = range(8)
CLIMBS, STEPS, REVIEWED, MOVES = 12, 4000, 3, 60

# It reports its own peak, since the one that a parent is told includes the parent's.
MEASURED = """import atexit, runpy, sys
atexit.register(lambda: sys.stderr.write(open("/proc/self/status").read()))
runpy.run_module("mindtable", run_name="__main__")"""

Pattern = frozenset[tuple[int, int]]
"""Each seat, with a House that it asks in."""


def size(pattern: Pattern, hand: int) -> int:
    """For seat 0, which holds `hand`."""
    unseen = (1 << 48) - 1 & ~hand
    shown = [sum(63 << 6 * house for who, house in pattern if who == seat) for seat in SEATS]
    rooms, may = np.array([0] + [6] * 7), np.full(8, unseen)
    return tally_bytes(plan_deals(unseen, rooms, may, np.array(shown) & unseen))


def climb(chance: Random) -> tuple[int, Pattern, int]:
    best: tuple[int, Pattern, int] = (0, frozenset(), 63)
    for step in range(STEPS):
        _, pattern, hand = best
        pattern ^= {(chance.randint(1, 7), chance.randrange(8)) for _ in range(1 + step % 3)}
        if step % 4 == 0:
            held = [card for card in range(48) if hand >> card & 1]
            hand ^= 1 << chance.choice(held) | 1 << chance.choice([*{*range(48)} - {*held}])
        seats, houses = [it[0] for it in pattern], [it[1] for it in pattern]
        fits = all(houses.count(n) + (hand >> 6 * n & 63).bit_count() <= 6 for n in range(8))
        if fits and max(map(seats.count, SEATS)) <= 6 and (found := size(pattern, hand)) >= best[0]:
            best = found, pattern, hand
    return best


def game_of(pattern: Pattern, hand: int, chance: Random) -> mindwar.Record:
    hands: list[list[str]] = [[] for _ in SEATS]
    hands[0] = [card for at, card in enumerate(mindwar.CARDS) if hand >> at & 1]
    left = [card for card in mindwar.CARDS if card not in hands[0]]
    for seat, house in sorted(pattern):
        hands[seat].append(next(card for card in left if HOUSE_OF[card] == HOUSES[house]))
        left.remove(hands[seat][-1])
    to_show = [[HOUSE_OF[card] for card in cards] for cards in hands]
    chance.shuffle(left)
    for cards in hands:
        cards += [left.pop() for _ in range(6 - len(cards))]
    game = mindwar.Game(hands, 0)
    game.play(mindwar.Lead(0, 0))
    turns = [0] * 8
    for _ in range(MOVES):
        seat = game.turn or 0
        houses = to_show[seat] or [HOUSE_OF[hands[seat][0]]]
        asked, turns[seat] = houses[turns[seat] % len(houses)], turns[seat] + 1
        misses = [
            mindwar.Ask(seat, target, card)
            for target in sorted(SEATS[1 - seat % 2 :: 2], key=turns.__getitem__)
            for card in HOUSE_CARDS[asked]
            if card not in hands[seat] + hands[target]
        ]
        if not misses:
            break
        game.play(misses[0])
    return game.record()


def review(path: Path) -> str:
    began = perf_counter()
    command = [sys.executable, "-c", MEASURED, "review", "--json", str(path)]
    status = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    peak = int(status.partition("VmHWM:")[2].split()[0]) * 1024
    return f"Its review takes {perf_counter() - began:.0f} s, and peaks at {peak / 1e6:.0f} MB."


def main() -> None:
    rulebook("mind-war").bots.warm_up("master")
    for name in sys.argv[1:]:
        print(f"{name}: {review(Path(name))}", flush=True)
    chance = Random(0)
    climbs = sorted((climb(chance) for _ in range(CLIMBS)), key=lambda it: -it[0])
    with TemporaryDirectory() as folder:
        for exact, pattern, hand in climbs[:REVIEWED]:
            game_of(pattern, hand, chance).save(path := Path(folder, "game.json"))
            needs = f"A game with {len(pattern)} clues needs {exact / 1e6:.0f} MB to count exactly."
            print(needs, review(path), flush=True)


if __name__ == "__main__":
    main()
