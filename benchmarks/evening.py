"""The memory of a server and its workers, through one person's evening on two cores.

python -m benchmarks.evening [--idle SECONDS] [SRC...]

The person plays each game against `master`, by the hints and with the odds, has it reviewed, and
prints its deck. The first server starts with an empty cache, and they play while it compiles, at
first without help. The second starts warm, and is then left idle. Each SRC is the `src` folder of
another version, which is measured in the same way.

Memory is sampled ten times a second, and summed over the server and all that it starts. It is
given as PSS, and "alone": as PSS would be if no other program shared a library with them. The run
fails if this version's figure alone ever passes the cap. It needs Linux.
"""

import argparse
import os
import re
import sys
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event, Thread
from typing import Any, NamedTuple

import httpx
import msgspec
import psutil

from mindtable.games import rulebook

from .serving import Client, server

CAP_MB = 512
SAMPLE_SECONDS = 0.1
PATIENCE_SECONDS = 1200
GAMES = {"mind-war": 6, "mind-game": 4}

_MAPPING = re.compile(
    r"^\w+-\w+ \S+ (\w+ \S+ \d+).*?^Rss: +(\d+).*?^Pss: +(\d+).*?^Anonymous: +(\d+)", re.M | re.S
)


class Memory(NamedTuple):
    alone: float
    pss: float
    processes: int

    def __str__(self) -> str:
        return f"{self.pss:.0f} MB ({self.alone:.0f} alone), in {self.processes} processes"


def memory(root: psutil.Process) -> Memory:
    """Alone, each part of a file counts once, in full, for the process that has most of it."""
    family = [root, *root.children(recursive=True)]
    files: Counter[str] = Counter()
    pss = own = 0
    for process in family:
        with suppress(OSError):  # it has just ended
            maps = Path(f"/proc/{process.pid}/smaps").read_text()
            for part, resident, share, anonymous in _MAPPING.findall(maps):
                pss, own = pss + int(share), own + int(anonymous)
                files[part] = max(files[part], int(resident) - int(anonymous))
    return Memory((own + files.total()) * 1024 / 1e6, pss * 1024 / 1e6, len(family))


@contextmanager
def sampled(root: psutil.Process) -> Iterator[list[Memory]]:
    samples: list[Memory] = []
    stop = Event()

    def sample() -> None:
        while not stop.wait(SAMPLE_SECONDS):
            samples.append(memory(root))

    (thread := Thread(target=sample)).start()
    try:
        yield samples
    finally:
        stop.set()
        thread.join()


def peak(samples: list[Memory]) -> Memory:
    return Memory(*map(max, zip(*samples, strict=True)))


def tries(what: str, pause: float) -> Iterator[None]:
    end = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < end:
        yield
        time.sleep(pause)
    sys.exit(f"{what} took over {PATIENCE_SECONDS} s")


class Table:
    """One person, among `master`s."""

    def __init__(self, http: Client, game: str) -> None:
        self.http, self.book = http, rulebook(game)
        wish = {"game": game, "players": GAMES[game], "name": "Ada", "memory": "assisted"}
        seated = http.post("/api/tables", json=wish).raise_for_status().json()
        self.path = f"/api/tables/{seated['table']}"
        self.replay = f"/api/replays/{seated['table']}"
        self.headers = {"Authorization": f"Bearer {seated['token']}"}
        self.post("start", bots="master").raise_for_status()

    def get(self, route: str = "") -> httpx.Response:
        return self.http.get(f"{self.path}/{route}".rstrip("/"), headers=self.headers)

    def post(self, route: str, **body: object) -> httpx.Response:
        return self.http.post(f"{self.path}/{route}", json=body, headers=self.headers)

    def turns(self) -> Iterator[Any]:
        """The table, each time that the person must move."""
        for _ in tries("A game", 0.05):
            table = self.get().raise_for_status().json()
            if table["status"] == "over":
                return
            if table["view"]["turn"] == table["seat"]:
                yield table
            else:
                self.post("skip", until="turn")

    def play_unaided(self) -> None:
        bot = self.book.bots.make("regular")
        for table in self.turns():
            move = msgspec.to_builtins(bot.choose(self.book.read_view(table["view"])))
            self.post("moves", seq=table["seq"], move=move).raise_for_status()

    def play_by_hints(self) -> None:
        for table in self.turns():
            if self.book.odds:
                assert self.get("odds").raise_for_status().json()["seq"] == table["seq"]
            hint = self.post("hint").raise_for_status().json()
            assert hint["why"]
            self.post("moves", seq=hint["seq"], move=hint["move"]).raise_for_status()

    def review(self) -> None:
        frames = self.http.get(self.replay).raise_for_status().json()["frames"]
        for _ in tries("A review", 0.5):
            progress = self.http.post(f"{self.replay}/review").raise_for_status().json()
            assert progress["stage"] != "failed"
            if progress["stage"] == "done":
                assert len(progress["review"]["moves"]) == len(frames) - 1
                return


def print_deck(http: Client, game: str, paper: str) -> None:
    deck = http.post("/api/print", json={"game": game, "paper": paper}, timeout=PATIENCE_SECONDS)
    assert deck.raise_for_status().content.startswith(b"%PDF")


def covered_moves(http: Client) -> float:
    metrics = http.get("/metrics").text
    return float(re.findall(r"^mindtable_covered_moves_total (\S+)", metrics, re.M)[0])


def while_it_compiles(http: Client) -> None:
    """Each game with its replay and its deck. Then the first coach, while the second compiles."""
    tables = []
    for game in GAMES:
        tables.append(table := Table(http, game))
        table.play_unaided()
        http.get(table.replay).raise_for_status()
        print_deck(http, game, "letter")
    coached = Table(http, next(iter(GAMES)))
    next(coached.turns())
    for _ in tries("The first compile", 2):
        if coached.post("hint").status_code != 503:
            break
    coached.play_by_hints()
    for table in tables:
        table.review()


def evening(http: Client) -> None:
    before = covered_moves(http)
    for game in GAMES:
        table = Table(http, game)
        table.play_by_hints()
        table.review()
        print_deck(http, game, "a4")
    assert covered_moves(http) == before, "a weaker bot moved for `master`"


def measure(source: str, idle: float) -> dict[str, Memory]:
    found = {}
    with TemporaryDirectory() as folder:
        os.environ.update(PYTHONPATH=source, NUMBA_CACHE_DIR=f"{folder}/cache")
        with server(Path(folder, "cold")) as http, sampled(http.process) as samples:
            while_it_compiles(http)
            evening(http)
            found["Peak from a cold start"] = peak(samples)
        with server(Path(folder, "warm")) as http:
            with sampled(http.process) as samples:
                evening(http)
                found["Peak"] = peak(samples)
            for _ in range(10):  # as a container's health check does
                time.sleep(idle / 10)
                http.get("/readyz").raise_for_status()
            found[f"After {idle:g} idle seconds"] = memory(http.process)
    return found


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--idle", type=float, default=300)
    parser.add_argument("others", nargs="*", metavar="SRC")
    options = parser.parse_args()
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:2])

    ours = measure(str(Path(__file__).parent.parent / "src"), options.idle)
    for name, figure in ours.items():
        print(f"{name}: {figure}", flush=True)
    for source in options.others:
        for name, figure in measure(source, options.idle).items():
            ratio = ours[name].alone / figure.alone
            print(f"{source}: {name}: {figure}. Ours is {ratio:.2f} of that.", flush=True)
    if max(ours.values()).alone > CAP_MB:
        sys.exit(f"That is over the cap of {CAP_MB} MB.")


if __name__ == "__main__":
    main()
