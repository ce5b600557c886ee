"""How long a lone player waits: `python -m benchmarks.pace`.

It adds up the server's own pauses over seeded games with the settings of *Play now*, in which a
`regular` bot plays the person. The baseline is one bot delay for every move.
"""

import argparse
import inspect
from random import Random
from statistics import median, quantiles

from mindtable.cli.serve import serve
from mindtable.games import rulebook
from mindtable.server.live.tempo import Tempo
from mindtable.server.model import lobby
from mindtable.server.model.places import Caller

DELAY: float = inspect.signature(serve).parameters["bot_delay"].default
TEAM_LEVELS = ["regular", "novice"] * 3
PLAY_NOW = {
    "mind-war": TEAM_LEVELS,
    "literature": TEAM_LEVELS,
    "mind-game": ["regular", "novice", "novice"],
}


def waits(name: str, seed: int) -> list[tuple[float, float]]:
    """Each wait of one game in seconds: as the server paces it, and at the baseline."""
    book, levels, chance = rulebook(name), PLAY_NOW[name], Random(seed)
    table = lobby.join(lobby.new_table(name, len(levels), None, "assisted"), "You", Caller("token"))
    game = book.deal(len(levels), book.read_rules(None, len(levels)), chance, [0])
    bots = [book.bots.make(level, chance.getrandbits(32)) for level in levels]
    tempo, seq = Tempo(book), 0
    found = [(0.0, 0.0)]
    while (seat := game.turn) is not None:
        if seat:
            paced, even = found[-1]
            found[-1] = paced + DELAY * tempo.pause(table), even + DELAY
        else:
            found.append((0.0, 0.0))
        book.apply(game, book.settle(game, bots[seat].choose(game.view(seat)), chance))
        tempo.hear(game, table, seq := seq + 1)
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--only", choices=PLAY_NOW)
    options = parser.parse_args()
    print(
        "| Game | Pauses | Longest wait in the median game | Longest wait in one game of ten "
        "| All waits in the median game |\n|---|---|---:|---:|---:|"
    )
    for name in [options.only] if options.only else PLAY_NOW:
        games = [waits(name, seed) for seed in range(options.games)]
        for column, label in enumerate(("As the server sets them", "All the same length")):
            longest = [max(wait[column] for wait in game) for game in games]
            total = median(sum(wait[column] for wait in game) for game in games)
            worst = quantiles(longest, n=10)[-1]
            print(f"| {name} | {label} | {median(longest):.0f} s | {worst:.0f} s | {total:.0f} s |")


if __name__ == "__main__":
    main()
