"""Chromium, and a seat for it in the middle of a game."""

import json
import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

import httpx
from playwright.sync_api import Browser, sync_playwright

from mindtable import mindgame, mindwar

NAMES = ("Ada", "Fox", "Heron", "Lynx", "Raven", "Otter", "Stag", "Wren")


@contextmanager
def chromium() -> Iterator[Browser]:
    found = map(shutil.which, ("chromium-headless-shell", "chromium", "google-chrome"))
    path = os.environ.get("CHROMIUM") or next(filter(None, found), None)
    with sync_playwright() as playwright:
        flags = ["--no-proxy-server", "--disable-gpu"]
        yield playwright.chromium.launch(executable_path=path, args=flags)


def games_of(name: str, players: int, seeds: Iterable[int]) -> Iterator[dict[str, Any]]:
    """The records of whole games between `regular` bots."""
    engine: Any = mindgame if name == "mind-game" else mindwar
    rules = None if engine is mindgame else mindwar.Rules(preset=name)  # type: ignore[arg-type]
    for seed in seeds:
        game, bot = engine.deal(players, seed=seed, rules=rules), engine.bot("regular", seed=0)
        while game.turn is not None:
            game.play(bot.choose(game.view(game.turn)))
        yield json.loads(game.record(NAMES[:players]).to_json())


def take_up(http: httpx.Client, record: dict[str, Any], at: int) -> Any:
    """The first seat of an *assisted* table that takes a game up after `at` moves."""
    replay = http.post("/api/replays", json=record).raise_for_status().json()["replay"]
    wish = {"at": at, "seat": 0, "name": NAMES[0], "memory": "assisted"}
    return http.post(f"/api/replays/{replay}/tables", json=wish).raise_for_status().json()


def seat_link(http: httpx.Client, record: dict[str, Any], at: int) -> str:
    seat = take_up(http, record, at)
    return f"{http.base_url}/t/{seat['table']}#seat={seat['token']}"
