"""How long the card workshop's requests take, and whether a table notices them.

python -m benchmarks.workshop [--cold]

The set is the largest that a designer can make: 150 wordy cards, each with a picture. While each
kind of request is repeated, another table has up to ten moves a second. The games' compiled code
is loaded first, as after an evening's play. With --cold, the server is compiling it meanwhile.
It needs Linux.
"""

import argparse
import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import BytesIO
from itertools import count
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from threading import Event, Thread
from typing import Any

import httpx
import msgspec
from PIL import Image

from mindtable.games import rulebook

from .evening import GAMES, Table, peak, sampled
from .serving import Client, Device, server

GAME, KINDS = "mind-game", 150


def photograph(side: int = 640) -> bytes:
    """Grain, which makes as large a file as a photograph does. No two are alike."""
    grain = Image.merge("RGB", [Image.effect_noise((320, 320), 24) for _ in range(3)])
    grain.resize((side, side), Image.Resampling.BICUBIC).save(file := BytesIO(), "JPEG", quality=85)
    return file.getvalue()


def timed_moves(http: httpx.Client) -> Iterator[float]:
    book = rulebook("mind-war")
    bot = book.bots.make("random")
    while True:
        host = http.post("/api/tables", json={"game": book.name, "players": 4, "name": "A"}).json()
        path = f"/api/tables/{host['table']}"
        seats = [host, *(http.post(f"{path}/join", json={"name": it}).json() for it in "BCD")]
        tokens = [{"Authorization": f"Bearer {it['token']}"} for it in seats]
        http.post(f"{path}/start", headers=tokens[0]).raise_for_status()
        while (turn := http.get(path).json()["view"]["turn"]) is not None:
            table = http.get(path, headers=tokens[turn]).json()
            move = msgspec.to_builtins(bot.choose(book.read_view(table["view"])))
            began, body = time.perf_counter(), {"seq": table["seq"], "move": move}
            http.post(f"{path}/moves", json=body, headers=tokens[turn]).raise_for_status()
            yield time.perf_counter() - began


@contextmanager
def moving(moves: Iterator[float]) -> Iterator[list[float]]:
    times, stop = [next(moves)], Event()

    def play() -> None:
        while not stop.wait(0.1):
            times.append(next(moves))

    (thread := Thread(target=play)).start()
    try:
        yield times
    finally:
        stop.set()
        thread.join()


def measure(http: Client, moves: Iterator[float], is_warm: bool) -> None:
    ada, numbers = Device(http, "Ada"), count()

    def send(route: str, data: bytes) -> Any:
        while (reply := http.post(route, content=data, headers=ada.headers)).status_code == 503:
            print(f"  ({reply.json()['detail']})")
        return reply.raise_for_status().json()

    def report(what: str, times: int, request: Callable[[], object]) -> None:
        took = []
        with moving(moves) as moved, sampled(http.process) as samples:
            for _ in range(times):
                began = time.perf_counter()
                request()
                took.append(time.perf_counter() - began)
                time.sleep(0.4)
        request_ms, usual, worst = (1e3 * it for it in (median(took), median(moved), max(moved)))
        print(f"{what}: {request_ms:,.0f} ms. A move: {usual:.0f} ms, at worst {worst:.0f} ms.")
        print(f"  Memory: {peak(samples)}")

    def edit(*edits: object) -> Any:
        return ada.post(f"sets/{kept['id']}/edits", edits=edits)

    def type_a_letter() -> None:
        edit({"card": kept["draft"]["cards"][-1]["id"], "fields": {"name": f"Owl {next(numbers)}"}})

    def upload_whole() -> None:
        ada.post(f"sets/{send(f'/api/sets/upload?game={GAME}', whole)['set']['id']}/delete")

    def print_deck(tabletop: bool) -> None:
        order = {"game": GAME, "cards": kept["check"]["cards"], "tabletop": tabletop}
        http.post("/api/print", json=order, timeout=300).raise_for_status()

    for game in GAMES if is_warm else ():
        next((table := Table(http, game)).turns())
        while (hint := table.post("hint")).status_code == 503:
            print(f"  ({hint.json()['detail']})")
        hint.raise_for_status()
        table.post("pause", paused=True)
    kept = ada.post("sets", game=GAME, cards="second-sight")["set"]
    report("Nothing", 15, lambda: None)
    report("An edit to the built-in set", 15, type_a_letter)
    pictures = [photograph() for _ in range(15)]
    report("A framed picture", 15, lambda: send("/api/pictures", pictures.pop()))
    camera = photograph(3500)
    report("A picture of 12 megapixels", 3, lambda: send("/api/pictures", camera))

    cards = kept["draft"]["cards"]
    attacks = [it for it in cards if it["kind"] == "attack"]
    for n in range(KINDS - len(cards)):
        cards.append(
            attacks[n % len(attacks)] | {"id": f"new-{n}", "name": f"New {n}", "copies": 1}
        )
    for card in cards:
        photo = send("/api/pictures", photograph())["photo"]
        wording = "Words. " * 42 if card.get("effect") else None  # or it could only be printed
        card |= {"photo": photo, "wording": wording, "flavour": "Savour. " * 12}
    kept = edit(*({"card": it["id"], "fields": it, "whole": it} for it in cards))
    wish = {"game": GAME, "players": 4, "name": "Ada", "rules": {"cards": kept["check"]["cards"]}}
    whole = ada.get(f"sets/{kept['id']}/file.zip").content
    report("An edit to the largest set", 15, type_a_letter)
    report("Dealing it", 5, lambda: ada.post(f"tables/{ada.post('tables', **wish)['table']}/start"))
    report("Downloading its ZIP", 3, lambda: ada.get(f"sets/{kept['id']}/file.zip"))
    report(f"Uploading that, {len(whole) / 1e6:.0f} MB", 2, upload_whole)
    report("Its deck as a PDF", 1, lambda: print_deck(tabletop=False))
    report("Its deck for Tabletop Simulator", 1, lambda: print_deck(tabletop=True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cold", action="store_true")
    with TemporaryDirectory() as folder:
        if cold := parser.parse_args().cold:
            os.environ["NUMBA_CACHE_DIR"] = f"{folder}/cache"
        with (
            server(Path(folder, "db")) as http,
            httpx.Client(base_url=http.base_url, trust_env=False) as table,
        ):
            measure(http, timed_moves(table), not cold)


if __name__ == "__main__":
    main()
