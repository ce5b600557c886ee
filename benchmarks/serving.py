"""A server of a benchmark's own, on loopback, and its devices."""

import re
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import httpx
import psutil


class Client(httpx.Client):
    process: psutil.Process

    def cpu_seconds(self) -> float:
        """The server's, over all its threads."""
        times = self.process.cpu_times()
        return times.user + times.system


@contextmanager
def server(database: Path, *options: str) -> Iterator[Client]:
    command = [sys.executable, "-m", "mindtable", "serve", "--port", "0", *options]
    command += ["--database", str(database)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            url = re.findall(r"http://[\d.:]+", process.stdout.readline())[0]
            http = Client(base_url=url, trust_env=False, timeout=60)
            http.process = psutil.Process(process.pid)
            with http:
                yield http
        finally:
            process.terminate()


class Device:
    """A new player's browser. Its `http` may be replaced, after a restart."""

    def __init__(self, http: httpx.Client, name: str) -> None:
        self.http, self.name, self.headers = http, name, {"Mindtable-Page": "/"}
        reply = http.post("/api/device", json={"name": name}, headers=self.headers)
        self.player: str = reply.raise_for_status().json()["me"]["player"]
        self.headers["Cookie"] = reply.headers["Set-Cookie"].partition(";")[0]
        http.cookies.clear()

    def get(self, route: str) -> httpx.Response:
        return self.http.get(f"/api/{route}", headers=self.headers).raise_for_status()

    def post(self, route: str, **body: object) -> Any:
        reply = self.http.post(f"/api/{route}", json=body, headers=self.headers)
        return reply.raise_for_status().json()


def open_table(people: Sequence[Device], club: str, game: str = "mind-war") -> str:
    """A lobby for six."""
    host = people[0]
    table: str = host.post("tables", game=game, players=6, name=host.name, club=club)["table"]
    for guest in people[1:]:
        guest.post(f"tables/{table}/join", name=guest.name)
    return table


def conceded_game(people: Sequence[Device], club: str, game: str = "mind-war") -> str:
    """Of a game with two teams. The host's gives up."""
    table = open_table(people, club, game)
    people[0].post(f"tables/{table}/start")
    for loser in people[::2]:
        loser.post(f"tables/{table}/concede")
    return table
