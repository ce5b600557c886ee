"""Whether a long history slows anything: `python -m benchmarks.history`.

A player's page and a club's are timed with 1,000 games stored and with 100,000. The player and the
club have 150 of them. Then a server is started on 12,000 games from before results were kept.
"""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import httpx

from benchmarks.serving import server

OWN_GAMES = 150
PAGES = {"player": ("me", "me/form", "me/games"), "club": ("clubs/{link}",)}
RELEASED = Path(__file__).parents[1] / "tests/releases/77c5721/database.sql"


def multiply(path: Path, table_id: str, count: int, own: int, parts: tuple[str, ...]) -> None:
    """Copies of one game. After the first few, they are other players' and other clubs'."""
    numbers = f"WITH RECURSIVE k(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM k WHERE n < {count})"
    fresh = {name: f"{name} || n" for name in ("id", "table_id")}
    fresh |= {it: f"iif(n < {own}, {it}, {it} || (n % 997))" for it in ("player", "club")}
    fresh |= {name: f"{name} - 4000 * n" for name in ("ended_at", "changed_at", "came_at")}
    with closing(sqlite3.connect(path)) as database, database:
        for part in parts:
            columns = [row[1] for row in database.execute(f"PRAGMA table_info({part})")]
            values = ", ".join(fresh.get(name, f'"{name}"') for name in columns)
            key = "id" if part == "tables" else "table_id"
            query = f"{numbers} INSERT INTO {part} SELECT {values} FROM {part}, k WHERE {key} = ?"
            database.execute(query, [table_id])


@contextmanager
def club_with(games: int, path: Path) -> Iterator[tuple[httpx.Client, str]]:
    with server(path) as http:

        def post(route: str, key: str, token: str = "", **body: object) -> Any:
            headers = {"Authorization": f"Bearer {token}"} if token else {"Mindtable-Player": key}
            return http.post(f"/api/{route}", json=body, headers=headers).raise_for_status().json()

        keys = [post("players", "", name=name)["key"] for name in ("One", "Two")]
        link = post("clubs", keys[0], name="Club")["link"]
        post(f"clubs/{link}/join", keys[1])
        host = post("tables", keys[0], game="mind-war", players=6, name="One", club=link)
        post(f"tables/{host['table']}/join", keys[1], name="Two")
        for route in ("start", "concede"):
            post(f"tables/{host['table']}/{route}", "", host["token"])
    parts = "tables", "seats", "visits", "results", "placings"
    multiply(path, host["table"], games - 1, OWN_GAMES, parts)
    with server(path) as http:
        http.headers["Mindtable-Player"] = keys[0]
        yield http, link


def pages(folder: Path) -> None:
    with club_with(1000, folder / "few") as few, club_with(100_000, folder / "many") as many:
        for page, routes in PAGES.items():
            taken: tuple[list[float], list[float]] = [], []
            for _ in range(40):
                for times, (http, link) in zip(taken, (few, many), strict=True):
                    replies = (http.get(f"/api/{it.format(link=link)}") for it in routes)
                    times.append(
                        sum(it.raise_for_status().elapsed.total_seconds() for it in replies)
                    )
            small, large = map(median, taken)
            print(f"A {page}'s page: {small:.4f} s, then {large:.4f} s: {large / small:.2f}×")


def upgrade(path: Path, games: int) -> float:
    with closing(sqlite3.connect(path)) as database:
        database.executescript(RELEASED.read_text(encoding="utf-8"))
        query = "SELECT table_id FROM moves GROUP BY 1 HAVING count(*) BETWEEN 70 AND 130"
        ((table_id,), *_) = database.execute(query).fetchall()
    multiply(path, table_id, games, 0, ("tables", "seats", "moves"))
    start = time.perf_counter()
    with server(path) as http:
        http.get("/healthz").raise_for_status()
        return time.perf_counter() - start


def main() -> None:
    with TemporaryDirectory() as folder:
        pages(Path(folder))
        small, large = (upgrade(Path(folder, f"old-{games}"), games) for games in (1, 12_000))
        print(
            f"The first start after an upgrade: {small:.1f} s, and {large:.1f} s with 12,000 games"
        )


if __name__ == "__main__":
    main()
