"""Take the README's picture: `python scripts/screenshot.py`.

It needs the `test` extra and Chromium. Each scene is a seeded game between bots, taken up from
its replay on a server of the script's own.
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import httpx
from PIL import Image
from playwright.sync_api import Browser, expect, sync_playwright

from mindtable import mindgame, mindwar

NAMES = ("You", "Fox", "Heron", "Lynx", "Raven", "Otter")
DESKTOP, PHONE = (1280, 810), (360, 680)
HEIGHT = 960
"""Of every screen in the picture, in pixels."""

FRAME = """<!doctype html>
<main style="width: max-content; display: flex; gap: 26px; padding: 32px;
             background: linear-gradient(120deg, #3d2a73, #8a3f6b 60%, #d98c4a)">{}</main>"""
SCREEN = """
<img src="data:image/png;base64,{}"
     style="border: 6px solid #0b0918; border-radius: {}px; box-shadow: 0 8px 20px #0008">"""


class Scene(NamedTuple):
    game: str
    players: int
    seed: int
    moves: int
    """Seat 0 must be on turn after these, or the bots would play on."""
    size: tuple[int, int]
    dark: bool
    taps: tuple[str, ...]
    shows: str
    """A selector of the last thing to load."""


_FOX = "[data-id=seat-1]"
SCENES = (
    Scene("mind-war", 6, 41, 62, DESKTOP, True, ("#slot-ruby-dragon", _FOX), ".grid .chance"),
    Scene("mind-game", 4, 104, 108, PHONE, True, (), "[data-id=meditate]"),
    Scene("literature", 6, 15, 48, PHONE, False, ("#slot-ace-spades", _FOX), ".targets"),
)


def record(scene: Scene) -> str:
    game: Any
    if scene.game == "mind-game":
        classic = mindgame.Rules(cards=mindgame.load_cards("classic"))
        game = mindgame.deal(scene.players, seed=scene.seed, rules=classic)
        bot: Any = mindgame.bot("regular", seed=0)
    else:
        rules = mindwar.Rules(preset="literature" if scene.game == "literature" else "mind-war")
        game = mindwar.deal(scene.players, seed=scene.seed, rules=rules)
        bot = mindwar.bot("regular", seed=0)
    for _ in range(scene.moves):
        game.play(bot.choose(game.view(game.turn)))
    return str(game.record(NAMES[: scene.players]).to_json())


@contextmanager
def server() -> Iterator[str]:
    with TemporaryDirectory() as folder:
        flags = ["--host=127.0.0.1", "--port=0", f"--database={folder}/games.sqlite3"]
        command = [sys.executable, "-m", "mindtable", "serve", *flags]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            try:
                assert process.stdout
                if not (address := re.search(r"http://\S+", process.stdout.readline())):
                    sys.exit("The server did not start.")
                yield address[0]
            finally:
                process.terminate()


def seat_link(site: str, scene: Scene) -> str:
    with httpx.Client(base_url=site, timeout=60, trust_env=False) as http:
        replay = http.post("api/replays", content=record(scene)).raise_for_status().json()["replay"]
        wish = {"at": scene.moves, "seat": 0, "name": NAMES[0], "memory": "assisted"}
        seat = http.post(f"api/replays/{replay}/tables", json=wish).raise_for_status().json()
    return f"{site}t/{seat['table']}#seat={seat['token']}"


def shoot(browser: Browser, link: str, scene: Scene) -> bytes:
    width, height = scene.size
    page = browser.new_page(
        viewport={"width": width, "height": height},
        device_scale_factor=HEIGHT / height,
        is_mobile=scene.size == PHONE,
        color_scheme="dark" if scene.dark else "light",
        reduced_motion="reduce",
    )
    page.goto(link)
    for control in scene.taps:
        page.click(control)
    expect(page.locator(scene.shows).first).to_be_visible(timeout=60_000)
    page.wait_for_load_state("networkidle")
    return page.screenshot(animations="disabled")


def side_by_side(browser: Browser, shots: list[bytes]) -> Image.Image:
    screens = (
        SCREEN.format(b64encode(shot).decode(), 34 if scene.size == PHONE else 18)
        for scene, shot in zip(SCENES, shots, strict=True)
    )
    page = browser.new_page()
    page.set_content(FRAME.format("".join(screens)))
    return Image.open(BytesIO(page.locator("main").screenshot())).convert("RGB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    usual = Path(__file__).resolve().parent.parent / "docs/screenshot.webp"
    parser.add_argument("file", type=Path, nargs="?", default=usual)
    file = parser.parse_args().file
    chromium = os.environ.get("CHROMIUM") or shutil.which("chromium-headless-shell")
    with server() as site, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=["--no-proxy-server"])
        shots = [shoot(browser, seat_link(site, scene), scene) for scene in SCENES]
        side_by_side(browser, shots).save(file, quality=88)
    print(f"Wrote {file}")


if __name__ == "__main__":
    main()
