"""Mind Game's `master` against that of a git revision: what a move costs, and who wins.

    python -m benchmarks.mindgame_master cost|duel [--revision 87d5ccb] [--cards SET] [--games N]

Each version runs its own engine on the same deals and moves, so the set must be one that both have.
"""

import argparse
import re
import subprocess
import sys
import time
from importlib import import_module
from itertools import count
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import Any

import msgspec


class Version:
    def __init__(self, package: str, cards: str) -> None:
        self.library = import_module(f"{package}.mindgame")
        self.book = import_module(f"{package}.games").rulebook("mind-game")
        self.rules = self.library.Rules(cards=self.library.load_cards(cards))
        self.book.bots.warm_up("master")

    def deal(self, players: int, seed: int) -> None:
        self.game = self.library.deal(players, seed=seed, rules=self.rules)

    def play(self, move: object) -> None:
        self.game.play(self.book.read_move(msgspec.to_builtins(move)))

    def time_move(self, seed: int) -> tuple[float, Any]:
        """As a server's worker makes it: from the view's JSON, with a new bot."""
        book, sent = self.book, msgspec.json.encode(self.game.view(self.game.turn))
        unpack = getattr(book, "unpack_view", lambda it: book.read_view(msgspec.json.decode(it)))
        start = time.process_time()
        move = book.bots.make("master", seed).choose(unpack(sent))
        return time.process_time() - start, move


def unpack_revision(revision: str, folder: Path) -> None:
    """As the package `earlier`, so that one process can hold both."""
    archive = subprocess.check_output(["git", "archive", revision, "src"])
    subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
    package = (folder / "src" / "mindtable").rename(folder / "earlier")
    for file in package.rglob("*.py"):
        file.write_bytes(re.sub(rb"\bmindtable\b", b"earlier", file.read_bytes()))
    sys.path.append(str(folder))


def cost(now: Version, then: Version, players: int, games: int, seed: int) -> None:
    """On the same positions, from games that this version plays."""
    ours, theirs, seeds = [], [], count(seed)
    for number in range(games):
        now.deal(players, seed + number)
        then.deal(players, seed + number)
        while not now.game.over and now.game.round <= 30:
            theirs.append(then.time_move(next(seeds))[0])
            seconds, move = now.time_move(next(seeds))
            ours.append(seconds)
            now.play(move)
            then.play(move)
    print(
        f"Over {len(ours):,} moves with {players} players, it takes {1000 * fmean(ours):.1f} ms "
        f"on average and {1000 * max(ours):.0f} ms at most. The revision takes "
        f"{1000 * fmean(theirs):.1f} ms, so the ratio is {sum(ours) / sum(theirs):.2f}.",
        flush=True,
    )


def duel(now: Version, then: Version, games: int, seed: int) -> None:
    """Each deal is played from both seats, and a draw counts as half a win."""
    score = 0.0
    for number in range(games):
        seats = [now, then][:: -1 if number % 2 else 1]
        bots = [it.book.bots.make("master", seed + number) for it in seats]
        for version in seats:
            version.deal(2, seed + number // 2)
        while (turn := now.game.turn) is not None:
            move = bots[turn].choose(seats[turn].game.view(turn, legal=False))
            now.play(move)
            then.play(move)
        score += 0.5 if now.game.winner == "draw" else now.game.winner == number % 2
    print(f"master wins {score / games:.1%} of {games:,} games, give or take {games**-0.5:.1%}.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=("cost", "duel"))
    parser.add_argument("--revision", default="87d5ccb")
    parser.add_argument("--cards", choices=("second-sight-1", "classic"), default="second-sight-1")
    parser.add_argument("--games", type=int, help="by default 3 a table size, or 400 for a duel")
    parser.add_argument("--seed", type=int, default=2027)
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        unpack_revision(options.revision, Path(folder))
        now = Version("mindtable", options.cards)
        # A revision from before editions had names knows only the first.
        has_editions = any(Path(folder).rglob(f"{options.cards}.toml"))
        then = Version("earlier", options.cards if has_editions else "second-sight")
        if options.measure == "duel":
            duel(now, then, options.games or 400, options.seed)
        for players in (2, 4, 7) if options.measure == "cost" else ():
            cost(now, then, players, options.games or 3, options.seed)


if __name__ == "__main__":
    main()
