"""A play-test in the workshop: how soon it shows figures, what it costs, and what a table notices.

python -m benchmarks.play_test [--games N] [--rounds N]
"""

import argparse
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import psutil

from benchmarks.mindgame_balance import cpu_seconds
from benchmarks.serving import Client, Device, server
from mindtable.server.workers.pools import PLAYTESTS

PLAYERS = 4
UNLIMITED = ("--tables-an-hour", "0", "--messages-a-second", "0")
SOURCE = Path(__file__).parents[1] / "src"


def new_test(designer: Device) -> str:
    made = designer.post("sets", game="mind-game", cards="second-sight")
    return f"sets/{made['set']['id']}/test"


def play(designer: Device, route: str, games: int) -> int:
    """Whole slices, until there are at least that many games. Gives how many there are."""
    played = 0
    while played < games:
        played = designer.post(route, players=PLAYERS, start=True)["games"]
    return played


def site_cpu(http: Client) -> float:
    """Of the server and its workers, with those that have left."""
    family = [http.process, *http.process.children()]
    return sum(sum(it.cpu_times()[:4]) for it in family)


def settle(http: Client) -> None:
    """A new server may first have to compile."""
    before = -1.0
    while (now := site_cpu(http)) > before + 0.1:
        before = now
        time.sleep(2)


def tester(http: Client) -> psutil.Process | None:
    return next((it for it in http.process.children() if it.nice() == PLAYTESTS.niceness), None)


def move_seconds(http: Client) -> list[float]:
    """Two people make one move each at a series of tables."""
    seconds = []
    for _ in range(40):
        host = http.post("/api/tables", json={"game": "mind-game", "players": 2, "name": "Ada"})
        path = f"/api/tables/{host.raise_for_status().json()['table']}"
        seats = [host.json(), http.post(f"{path}/join", json={"name": "Ben"}).json()]
        tokens = [{"Authorization": f"Bearer {it['token']}"} for it in seats]
        http.post(f"{path}/start", headers=tokens[0]).raise_for_status()
        for _ in seats:
            seen = http.get(path, headers=tokens[0]).json()
            seat = seen["view"]["turn"]
            move = {"seq": seen["seq"], "move": {"type": "draw", "seat": seat, "stack": "chi"}}
            time.sleep(0.03)
            began = time.perf_counter()
            http.post(f"{path}/moves", json=move, headers=tokens[seat]).raise_for_status()
            seconds.append(time.perf_counter() - began)
    return seconds


def one_round(http: Client, designer: Device, games: int) -> dict[str, float]:
    while tester(http):
        time.sleep(0.5)
    route, quiet = new_test(designer), move_seconds(http)
    cpu, began = site_cpu(http), time.perf_counter()
    play(designer, route, 1)
    first = time.perf_counter() - began
    played = play(designer, route, games)
    cpu, worker = site_cpu(http) - cpu, tester(http)
    assert worker
    megabytes = worker.memory_full_info().uss / 2**20
    with ThreadPoolExecutor(1) as aside:
        moving = aside.submit(move_seconds, http)
        while not moving.done():
            play(designer, route, 1)
    busy = moving.result()
    return {
        "Seconds to the first figures, from a cold worker": first,
        "CPU-seconds for each 1,000 games": 1000 * cpu / played,
        "The same, as a ratio to the command's": cpu / cpu_seconds(SOURCE, PLAYERS, played, 0),
        "The worker's own memory, in MB": megabytes,
        "A table's median move with no test, in ms": 1000 * median(quiet),
        "The same during a test, as a ratio": median(busy) / median(quiet),
        "The slowest move during a test, in ms": 1000 * max(busy),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    with TemporaryDirectory() as folder, server(Path(folder) / "db", *UNLIMITED) as http:
        designer = Device(http, "Ada")
        settle(http)
        rounds = [one_round(http, designer, options.games) for _ in range(options.rounds)]
    for measure in rounds[0]:
        values = [it[measure] for it in rounds]
        print(f"{measure}: {median(values):.2f} ({min(values):.2f} to {max(values):.2f})")


if __name__ == "__main__":
    main()
