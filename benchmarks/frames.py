"""How smooth the table is on a slow device: `python -m benchmarks.frames`.

It needs the `test` extra and Chromium, and a quiet machine. The baseline is the same page at rest.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import monotonic
from typing import Any, NamedTuple

from playwright.sync_api import Browser, Page

from benchmarks.browsing import chromium, games_of, seat_link
from benchmarks.serving import Client, server

SLOWDOWN, FRAME_MS = 4, 20
PHONE, DESKTOP = (360, 740), (1280, 800)
TOUR = {
    "a card": "main [data-next]",
    "a card, put back": "[data-id=hand] [aria-pressed=true]",
    "the notes": "button[data-id=notes]",
    "closing the notes": ".sheet [data-id=close]",
    "the log": "button[data-id=log]",
    "closing the log": ".sheet [data-id=close]",
    "a hint": "[data-id=hint]",
}
"""The taps of each turn, as far as the screen has them. The hint's move then ends it."""
MOVE = "[data-id=follow]:not([aria-disabled]), .sheet .primary:not([aria-disabled])"

# A tap has been shown when the first frame after the page's next change has been painted.
PROBE = """() => {
  const probe = (window.probe = { frames: [], moving: [], shown: null });
  let [last, tapped] = [0, 0];
  requestAnimationFrame(function frame(now) {
    if (last) probe.frames.push(now - last);
    if (last && document.querySelector("main[data-playing]")) probe.moving.push(now - last);
    last = now;
    requestAnimationFrame(frame);
  });
  addEventListener("pointerup", (event) => (tapped = event.timeStamp), true);
  new MutationObserver(() => {
    if (!tapped) return;
    const [since, { port1, port2 }] = [tapped, new MessageChannel()];
    tapped = 0;
    port1.onmessage = () => (probe.shown = performance.now() - since);
    requestAnimationFrame(() => port2.postMessage(0));
  }).observe(document.getElementById("app"), { subtree: true, childList: true, attributes: true });
}"""
# Playwright's own ways of finding a control would take frames from the page.
SPOT = """(selector) => [...document.querySelectorAll(selector)].flatMap((control) => {
  const { x, y, width, height } = control.getBoundingClientRect();
  const spot = [x + width / 2, y + height / 2];
  return control.contains(document.elementFromPoint(...spot)) ? [spot] : [];
})[0]"""
IS_THERE = "(selector) => document.querySelector(selector) !== null"
SETTLED_TURN = "main:not([data-playing]) ~ .bar.yours, .ending"


class Scene(NamedTuple):
    game: str
    players: int
    size: tuple[int, int]
    late: bool
    """Four fifths of the way through the longest of ten games, or else from the start of one."""

    def __str__(self) -> str:
        device = "a phone" if self.size == PHONE else "a desktop"
        return f"{self.game} for {self.players} on {device}, {'late' if self.late else 'early'}"


SCENES = [
    Scene(game, players, size, late)
    for game, players in (("mind-war", 6), ("mind-game", 7))
    for size, late in ((PHONE, False), (DESKTOP, True))
]


def opened(browser: Browser, http: Client, scene: Scene) -> Page:
    """At rest, on the first seat's turn."""
    games = games_of(scene.game, scene.players, range(10 if scene.late else 1))
    record = max(games, key=lambda it: len(it["moves"]))
    moves = record["moves"]
    start = len(moves) * 4 // 5 if scene.late else 0
    at = min((n for n, it in enumerate(moves) if it["seat"] == 0), key=lambda n: abs(n - start))
    viewport: Any = dict(zip(("width", "height"), scene.size, strict=True))
    page = browser.new_page(viewport=viewport, has_touch=True, is_mobile=scene.size == PHONE)
    page.set_default_timeout(180_000)  # the first hint waits for the coach to be compiled
    page.goto(seat_link(http, record, at))
    page.click("[data-id=hint]")
    page.wait_for_selector(MOVE)
    page.reload()
    page.wait_for_selector(SETTLED_TURN)
    page.wait_for_load_state("networkidle")
    return page


def taps(page: Page, seconds: float) -> Iterator[tuple[str, float]]:
    """Plays for so long, and gives each tap's kind and milliseconds."""
    end = monotonic() + seconds
    while monotonic() < end:
        page.wait_for_function(IS_THERE, arg=SETTLED_TURN, polling=250)
        if page.evaluate(IS_THERE, ".ending"):
            return
        for kind, selector in (TOUR | {"a move": MOVE}).items():
            if selector == MOVE:
                if not page.evaluate(IS_THERE, ".hint-words"):
                    break  # the only possible answer has been given by itself
                page.wait_for_function(SPOT, arg=MOVE, polling=250)
            if spot := page.evaluate(SPOT, selector):
                page.evaluate("probe.shown = null")
                page.touchscreen.tap(*spot)
                page.wait_for_timeout(600)  # or the next would be taken for a double tap
                yield kind, page.wait_for_function("() => probe.shown", polling=250).json_value()


def on_time(frames: list[float]) -> str:
    return f"{sum(it <= FRAME_MS for it in frames) / len(frames):.1%} of {len(frames):,}"


def measure(page: Page, seconds: float) -> str:
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    page.evaluate(PROBE)
    page.wait_for_timeout(5000)
    resting = page.evaluate("probe.frames.splice(0)")
    by_kind = defaultdict(list)
    for kind, ms in taps(page, seconds):
        by_kind[kind].append(ms)
    frames, moving = page.evaluate("[probe.frames, probe.moving]")
    every = [ms for its in by_kind.values() for ms in its]
    worst = max(by_kind, key=lambda kind: median(by_kind[kind]))
    return (
        f"  Frames within {FRAME_MS} ms: {on_time(frames)} in play, {on_time(moving)} during "
        f"beats, and {on_time(resting)} at rest.\n"
        f"  Of {len(every)} taps, the median shows in {median(every):.0f} ms. The slowest kind is "
        f"{worst}, with a median of {median(by_kind[worst]):.0f} ms."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=90, help="of play in each scene")
    seconds = parser.parse_args().seconds
    with TemporaryDirectory() as folder, server(Path(folder, "db")) as http, chromium() as browser:
        for scene in SCENES:
            with opened(browser, http, scene) as page:
                print(f"{scene}\n{measure(page, seconds)}", flush=True)


if __name__ == "__main__":
    main()
