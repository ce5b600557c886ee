"""Take the README's pictures, one still and one moving: `python -m scripts.screenshot`.

It needs the `test` extra and Chromium. Each scene is part of a seeded game between bots, taken up
from its replay on a server of the script's own.
"""

import argparse
import re
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import httpx
from PIL import Image, ImageDraw
from playwright.sync_api import Browser, Page

from benchmarks.browsing import chromium, games_of, seat_link, take_up
from benchmarks.serving import server

DESKTOP, PHONE = (1280, 800), (360, 740)
STILL_HEIGHT = 960
"""Of every screen in the still picture, in pixels."""
SECONDS, FRAME_MS = 13, 50
REST_MS = 450
"""Between the end of one move's beats and the next move."""
SEEDS = range(2000)
COLOURS = [(61, 42, 115), (138, 63, 107), (217, 140, 74)]

KEEP_SOCKET = """window.WebSocket = class extends WebSocket {
  constructor(url) { super(url); window.socket = this; }
}"""
HEAR = "(news) => socket.onmessage({ data: JSON.stringify({ type: 'update', ...news }) })"
STEP = """async (ms) => {
  for (const animation of document.getAnimations()) animation.currentTime += ms;
  await Promise.allSettled([...document.images].map((image) => image.decode()));
  return document.querySelector("main[data-playing]") !== null;
}"""


class Scene(NamedTuple):
    game: str
    players: int
    moves: str
    """A pattern for a game's moves, as they are `written`. The scene is its first group."""
    size: tuple[int, int] = PHONE
    dark: bool = True
    taps: tuple[str, ...] = ()


_CARD, _LACKED = "main [data-next]", ".bar .slot:not(.ours)"
_EARLY_TURN = r"^(?:\S+ ){,30}\dclaim (?:\S+ ){3,12}?[1-5]ask (0ask )"
STILLS = (
    Scene("mind-war", 6, _EARLY_TURN, DESKTOP, taps=(_CARD, _LACKED)),
    Scene("mind-game", 5, r"(?:\S+ ){50,}?4attack! (0attack!? )"),
    Scene("literature", 6, _EARLY_TURN, dark=False, taps=(_CARD,)),
)
MOVING = (
    Scene("mind-war", 6, r"^(?:\S+ ){,50}?(\dask ([135])ask \2ask [024]sneak )"),
    Scene("mind-game", 4, r"([23]attack! (?:\S+ ){0,3}0reveal )$", dark=False),
)


def written(move: dict[str, Any]) -> str:
    """Such as `0ask `, or `2attack! ` for a move that names another seat's cards."""
    names = bool(move.get("pick")) and move["target"] != move["seat"]
    return f"{move['seat']}{move['type']}{'!' * names} "


def find(scene: Scene) -> tuple[dict[str, Any], range]:
    """The first game that has the scene, and the places of its moves."""
    for record in games_of(scene.game, scene.players, SEEDS):
        moves = "".join(map(written, record["moves"]))
        if found := re.search(scene.moves, moves):
            return record, range(*(moves.count(" ", 0, at) for at in found.span(1)))
    raise SystemExit(f"No game of {scene.game} has the moves {scene.moves}")


def new_page(browser: Browser, scene: Scene, **options: Any) -> Page:
    width, height = scene.size
    return browser.new_page(
        viewport={"width": width, "height": height},
        is_mobile=scene.size == PHONE,
        color_scheme="dark" if scene.dark else "light",
        **options,
    )


def still(browser: Browser, http: httpx.Client, scene: Scene) -> bytes:
    record, places = find(scene)
    scale = STILL_HEIGHT / scene.size[1]
    with new_page(browser, scene, device_scale_factor=scale, reduced_motion="reduce") as page:
        page.goto(seat_link(http, record, places.start))
        page.wait_for_selector(".bar.yours")
        for control in scene.taps:
            page.locator(control).first.dispatch_event("click")
        if scene.size == DESKTOP:  # a first run has to compile the odds
            page.wait_for_selector(".house-tabs .facts b", timeout=180_000)
        page.wait_for_load_state("networkidle")
        page.evaluate(STEP, 0)
        return page.screenshot()


def news_of(http: httpx.Client, record: dict[str, Any], place: int) -> dict[str, Any]:
    """What the first seat hears of a move. Only that seat can make a game's last."""
    move = record["moves"][place]
    seat = take_up(http, record, place + (move["seat"] != 0))
    table, headers = f"/api/tables/{seat['table']}", {"Authorization": f"Bearer {seat['token']}"}
    if move["seat"] == 0:
        body = {"seq": place, "move": move}
        http.post(f"{table}/moves", json=body, headers=headers).raise_for_status()
    now = http.get(table, params={"since": place}, headers=headers).raise_for_status().json()
    return {name: now[name] for name in ("seq", "view", "notes", "status", "ending", "winners")}


def film(browser: Browser, http: httpx.Client, scene: Scene) -> Iterator[bytes]:
    """The page's clock and animations stand still between frames, so a slow machine loses none."""
    record, places = find(scene)
    coming = [news_of(http, record, place) for place in places]
    with new_page(browser, scene) as page:
        page.add_init_script(KEEP_SOCKET)
        page.clock.install()
        page.goto(seat_link(http, record, places.start))
        page.wait_for_selector(".bar")
        page.wait_for_load_state("networkidle")
        page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 3)
        page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})
        rested = 0
        for _ in range(1000 * SECONDS // FRAME_MS):
            if coming and rested >= REST_MS:
                page.evaluate(HEAR, coming.pop(0))
            page.clock.run_for(FRAME_MS)
            rested = 0 if page.evaluate(STEP, FRAME_MS) else rested + FRAME_MS
            yield page.screenshot(caret="initial")
    if coming or not rested:
        raise SystemExit(f"The scene of {scene.game} takes more than {SECONDS} seconds.")


def side_by_side(*shots: bytes) -> Image.Image:
    screens = [Image.open(BytesIO(shot)) for shot in shots]
    height = screens[0].height
    gap, rim = height // 30, height // 150
    ground = Image.new("RGB", (len(COLOURS), 1))
    ground.putdata(COLOURS)
    size = sum(it.width + gap for it in screens) + gap, height + 2 * gap
    picture, left = ground.resize(size, Image.Resampling.BICUBIC), gap
    for screen in screens:
        box = left - rim, gap - rim, left + screen.width + rim, gap + height + rim
        picture.paste("#0b0918", box, rounded((box[2] - box[0], box[3] - box[1]), 4 * rim))
        picture.paste(screen, (left, gap), rounded(screen.size, 3 * rim))
        left += screen.width + gap
    return picture


def rounded(size: tuple[int, int], radius: int) -> Image.Image:
    """A mask, drawn twice as large so that its corners are smooth."""
    mask = Image.new("L", (2 * size[0], 2 * size[1]))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, *mask.size), 2 * radius, 255)
    return mask.reduce(2)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?", default=Path(__file__).parents[1] / "docs")
    folder = parser.parse_args().folder
    with (
        TemporaryDirectory() as scratch,
        server(Path(scratch, "db"), "--bot-delay=3600") as http,
        chromium() as browser,
    ):
        picture = side_by_side(*(still(browser, http, scene) for scene in STILLS))
        picture.save(folder / "screenshot.webp", quality=88)
        films = [list(film(browser, http, scene)) for scene in MOVING]
    first, *rest = map(side_by_side, *films)
    options: dict[str, Any] = {"duration": FRAME_MS, "quality": 48, "method": 4, "kmax": 0}
    first.save(folder / "playing.webp", save_all=True, append_images=rest, **options)
    for file in (folder / "screenshot.webp", folder / "playing.webp"):
        print(f"Wrote {file}, of {file.stat().st_size / 1e6:.2f} MB")


if __name__ == "__main__":
    main()
