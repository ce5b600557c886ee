"""Whether a long history slows anything: `python -m benchmarks.history`.

Pages are timed with 1,000 games stored and with 100,000, of which the player and the club have 150.
Then a player with 1,000 games is merged into another, who is deleted. Last, a server is started on
12,000 games as each earlier release stored them.
"""

import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.serving import Client, Device, conceded_game, server

OWN_GAMES = 150
RETIRED_GAMES = 1000
OLD_GAMES = 12_000
PAGES = {
    "Every page's first request": ("device",),
    "A player's page": ("me", "me/form", "me/games"),
    "A club's page": ("clubs/{link}",),
}
PARTS = "tables", "seats", "moves", "visits", "results", "placings", "scores"
RELEASES = Path(__file__).parents[1] / "tests/releases"
TO_COPY = {
    "77c5721": "SELECT table_id FROM moves GROUP BY 1 HAVING count(*) BETWEEN 70 AND 130",
    "87d5ccb": "SELECT table_id FROM results JOIN placings USING (table_id) WHERE club IS NOT NULL"
    " GROUP BY 1 ORDER BY count(rating) DESC, 1",
}


def multiply(path: Path, table_id: str, count: int, own: int) -> None:
    """Copies of one game. After the first `own`, they are other players' and other clubs'."""
    numbers = f"WITH RECURSIVE k(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM k WHERE n < {count})"
    fresh = {name: f"{name} || n" for name in ("id", "table_id", "replay")}
    for name in ("player", "club", "place"):
        fresh[name] = f"iif(n <= {own}, {name}, {name} || (n % 997))"
    fresh |= {name: f"{name} - 4000 * n" for name in ("ended_at", "changed_at", "came_at")}
    with closing(sqlite3.connect(path)) as database, database:
        for part in PARTS:
            if columns := [row[1] for row in database.execute(f"PRAGMA table_info({part})")]:
                values = ", ".join(fresh.get(name, f'"{name}"') for name in columns)
                key = "id" if part == "tables" else "table_id"
                rows = f"SELECT {values} FROM {part}, k WHERE {key} = ?"
                database.execute(f"{numbers} INSERT INTO {part} {rows}", [table_id])
        if database.execute("PRAGMA table_info(ratings)").fetchone():
            database.execute(
                "UPDATE ratings SET games = (SELECT count(rating) FROM placings JOIN results"
                " USING (table_id) WHERE player = ratings.player AND game = ratings.game)"
            )


@contextmanager
def club_with(games: int, own: int, path: Path) -> Iterator[tuple[Client, list[Device], str]]:
    with server(path) as http:
        people = [Device(http, name) for name in ("One", "Two", "Three")]
        link = people[0].post("clubs", name="Club")["link"]
        people[1].post(f"clubs/{link}/join")
        table = conceded_game(people, link)
    multiply(path, table, games - 1, own - 1)
    with server(path, "--no-rate-limits") as http:
        for device in people:
            device.http = http
        yield http, people, link


def pages(folder: Path) -> None:
    with (
        club_with(1000, OWN_GAMES, folder / "few") as few,
        club_with(100_000, OWN_GAMES, folder / "many") as many,
    ):
        for page, routes in PAGES.items():
            taken: tuple[list[float], list[float]] = [], []
            for number in range(100):
                for times, (_, (device, *_), link) in zip(taken, (few, many), strict=True):
                    # A change, or the club's page would be the one that was kept.
                    device.post(f"clubs/{link}/settings", name=f"Club {number}")
                    replies = (device.get(it.format(link=link)) for it in routes)
                    times.append(sum(it.elapsed.total_seconds() for it in replies))
            small, large = (1000 * median(it) for it in taken)
            print(
                f"{page} takes {small:.1f} ms with 1,000 games stored, and {large:.1f} ms with "
                f"100,000: {large / small:.2f} times as long."
            )


def meanwhile(http: Client, other: Device, deed: Callable[[], object]) -> str:
    """What a long request costs, and how long it keeps another's waiting."""
    start, cpu, waits = time.perf_counter(), http.cpu_seconds(), []
    with ThreadPoolExecutor(1) as thread:
        doing = thread.submit(deed)
        while not doing.done():
            waits.append(other.get("me/devices").elapsed.total_seconds())
            time.sleep(0.02)
        doing.result()
    seconds, cpu = time.perf_counter() - start, http.cpu_seconds() - cpu
    longest = 1000 * max(waits)
    return f"takes {seconds:.1f} s ({cpu:.1f} s of CPU). Others wait {longest:.0f} ms at most."


def retiring(path: Path) -> None:
    """They were teammates, and won their last game. So the rating must be added up again."""
    with club_with(RETIRED_GAMES - 1, RETIRED_GAMES, path) as (http, (guest, other, heir), link):
        conceded_game([other, guest, Device(http, "Four"), heir], link)
        code = heir.post("me/code")["code"]
        merge = partial(guest.post, "device/join", secret=code, then="merge")
        print(f"Merging a player with {RETIRED_GAMES:,} games {meanwhile(http, other, merge)}")
        print(f"Deleting that player {meanwhile(http, other, partial(heir.post, 'me/delete'))}")


def upgrade(path: Path, release: str, games: int) -> Sequence[float]:
    """The seconds until it answers, and those of CPU."""
    with closing(sqlite3.connect(path)) as database:
        database.executescript((RELEASES / release / "database.sql").read_text(encoding="utf-8"))
        (table_id,) = database.execute(TO_COPY[release]).fetchone()
    multiply(path, table_id, games, games)
    start = time.perf_counter()
    with server(path) as http:
        http.get("/api/site").raise_for_status()
        return time.perf_counter() - start, http.cpu_seconds()


def main() -> None:
    with TemporaryDirectory() as folder:
        pages(Path(folder))
        retiring(Path(folder, "retiring"))
        for release in TO_COPY:
            for games in (1, OLD_GAMES):
                seconds, cpu = upgrade(Path(folder, f"{release}-{games}"), release, games)
                print(
                    f"The first start on {release}'s database, with {games:,} added to its games, "
                    f"takes {seconds:.1f} s ({cpu:.1f} s of CPU)."
                )


if __name__ == "__main__":
    main()
