"""What a large club's open pages cost the server and its other tables: `python -m benchmarks.club`.

Each of 100 members has the page of a season of 2,000 games open, which reloads every 5 s. Rounds
with the pages take turns with rounds without them. In both, some of the club's tables are open, one
of its games ends every 5 s, and another table makes about 20 moves a second.
"""

import argparse
import asyncio
import time
from collections.abc import Sequence
from pathlib import Path
from random import Random
from statistics import median, quantiles
from typing import NamedTuple

from benchmarks.history import multiply
from benchmarks.server_load.servers import folder_on_disk
from benchmarks.server_load.tables import OurTable
from benchmarks.server_load.wire import Http
from benchmarks.serving import Client, Device, conceded_game, open_table, server

MEMBERS = 100
PLAYED, COPIES = 100, 19
OPEN_TABLES = 4
RELOAD_SECONDS = 5.0
GAME_SECONDS = 5.0
MOVE_SECONDS = 0.05
ROUND_SECONDS = 20.0

_chance = Random(1)


class Round(NamedTuple):
    cores: float
    median_ms: float
    slow_ms: float
    """A move's 95th percentile."""


def found_club(path: Path) -> tuple[list[Device], str]:
    with server(path, "--no-rate-limits") as http:
        names = ("".join(_chance.choices("aeioubdgkmnprst", k=9)).title() for _ in range(MEMBERS))
        members = [Device(http, name) for name in names]
        link = members[0].post("clubs", name="Club")["link"]
        for member in members:
            member.post(f"clubs/{link}/join")
        games = _chance.choices(["mind-war", "literature"], k=PLAYED)
        tables = [conceded_game(_chance.sample(members, 6), link, game) for game in games]
    for table in tables:
        multiply(path, table, COPIES, COPIES)
    return members, link


async def keep_open(port: int, member: Device, link: str, until: float) -> None:
    headers = "".join(f"{name}: {value}\r\n" for name, value in member.headers.items())
    http, due = await Http.open(port), time.monotonic() + _chance.uniform(0, RELOAD_SECONDS)
    while due < until:
        await asyncio.sleep(due - time.monotonic())
        await http.request(
            "GET", f"/api/clubs/{link}?season=", f"{headers}Accept-Encoding: gzip\r\n"
        )
        due += RELOAD_SECONDS
    http.close()


async def end_games(members: Sequence[Device], link: str, until: float) -> None:
    while (start := time.monotonic()) < until - 1:
        await asyncio.to_thread(conceded_game, _chance.sample(members, 6), link)
        await asyncio.sleep(min(start + GAME_SECONDS, until) - time.monotonic())


async def time_moves(port: int, until: float) -> list[float]:
    """From sending each until the last of six people has seen it."""
    waits = []
    while time.monotonic() < until:
        table = OurTable(port)
        await table.sit_down()
        while not table.over and time.monotonic() < until:
            await asyncio.sleep(_chance.uniform(0, 2 * MOVE_SECONDS))
            start = time.perf_counter()
            waits.append(1000 * (await table.move() - start))
        table.leave()
    return waits


async def one_round(http: Client, members: Sequence[Device], link: str, pages: bool) -> Round:
    port, start, cpu = http.base_url.port or 0, time.monotonic(), http.cpu_seconds()
    until = start + ROUND_SECONDS
    async with asyncio.TaskGroup() as tasks:
        moves = tasks.create_task(time_moves(port, until))
        tasks.create_task(end_games(members, link, until))
        for member in members if pages else ():
            tasks.create_task(keep_open(port, member, link, until))
    cores, waits = (http.cpu_seconds() - cpu) / (time.monotonic() - start), moves.result()
    return Round(cores, median(waits), quantiles(waits, n=20)[-1])


def spread(values: Sequence[float], digits: int) -> str:
    return f"{median(values):.{digits}f} ({min(values):.{digits}f}–{max(values):.{digits}f})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5, help="of each kind")
    rounds = parser.parse_args().rounds
    with folder_on_disk() as folder:
        members, link = found_club(path := Path(folder, "club.sqlite3"))
        with server(path) as http:
            for member in members:
                member.http = http
            for _ in range(OPEN_TABLES):
                open_table(_chance.sample(members, 4), link)
            page = members[0].get(f"clubs/{link}?season=")
            size, sent = len(page.content) / 1000, page.num_bytes_downloaded / 1000
            print(f"A page has {size:.0f} kB, and is sent as {sent:.1f} kB")
            pairs = [
                [asyncio.run(one_round(http, members, link, pages)) for pages in (False, True)]
                for _ in range(rounds)
            ]
    print("Each figure is the median of the rounds, with their range in brackets.")
    print(f"The pages cost {spread([b.cores - a.cores for a, b in pairs], 3)} of a core.\n")
    print("| Measure | Without the pages | With them | Ratio |\n|---|---:|---:|---:|")
    names = "The server's CPU, in cores", "The median move, in ms", "The 95th percentile, in ms"
    for at, name in enumerate(names):
        quiet, loaded = (spread([pair[kind][at] for pair in pairs], 3) for kind in (0, 1))
        print(f"| {name} | {quiet} | {loaded} | {spread([b[at] / a[at] for a, b in pairs], 2)} |")


if __name__ == "__main__":
    main()
