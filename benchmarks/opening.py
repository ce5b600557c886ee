"""How long people wait for the page: `python -m benchmarks.opening`.

It needs the `test` extra and Chromium. The baseline is one request for an empty reply.
"""

import argparse
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import httpx
from playwright.sync_api import Browser, Page

from benchmarks.browsing import chromium
from benchmarks.serving import server

SLOW_LINE = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 1.6e6 / 8,
    "uploadThroughput": 0.75e6 / 8,
}
WHEN_SHOWN = """new MutationObserver(() => {
  if (document.querySelector("#name")) window.named ??= performance.now();
  if (document.querySelector(".groups")) window.whole ??= performance.now();
}).observe(document, { childList: true, subtree: true })"""
FETCHED = """() => {
  const sent = performance.getEntries().filter((it) => it.transferSize > 0);
  return [sent.length, sent.reduce((sum, it) => sum + it.transferSize, 0) / 1000];
}"""
BARE_REQUEST = """async () => {
  const start = performance.now();
  await fetch("/healthz");
  return performance.now() - start;
}"""
HURRY = """async (button) => {
  const start = performance.now();
  let declared = false;
  button.click();
  do {
    await new Promise(requestAnimationFrame);
    declared ||= Boolean(document.querySelector("[data-playing] .middle .six"));
  } while (!document.querySelector(".bar.yours, .ending") && performance.now() - start < 60e3);
  return [declared, (performance.now() - start) / 1000];
}"""


def phone(browser: Browser) -> Page:
    return browser.new_page(viewport={"width": 360, "height": 740}, has_touch=True)


def invite(browser: Browser, link: str) -> list[list[float]]:
    """For each of two visits: seconds to the name and the lobby, requests, KB, baseline."""
    page, visits = phone(browser), []
    page.add_init_script(WHEN_SHOWN)
    line = page.context.new_cdp_session(page)
    line.send("Network.enable")
    line.send("Network.emulateNetworkConditions", SLOW_LINE)
    for _ in range(2):
        page.goto(link)
        page.wait_for_selector(".groups")
        page.wait_for_load_state("networkidle")
        seconds = page.evaluate("[named / 1000, whole / 1000]")
        visits.append([*seconds, *page.evaluate(FETCHED), page.evaluate(BARE_REQUEST) / 1000])
        page.goto("about:blank")
    page.close()
    return visits


def to_my_turn(browser: Browser, url: str) -> list[tuple[bool, float]]:
    """Plays a default game by its hints.

    For each tap: whether a declaration was shown, and the seconds until the turn was on screen.
    """
    page = phone(browser)
    taken: list[tuple[bool, float]] = []
    page.goto(url)
    page.click("[data-id=play-now]")
    while True:
        control = page.locator(".sheet-foot .primary, .alone .primary, .hint-button, .ending").last
        name = control.get_attribute("data-id")
        if page.locator(".ending").count():
            page.close()
            return taken
        if name == "hurry":
            taken.append(control.evaluate(HURRY))
            continue
        control.dispatch_event("click")
        if name == "hint":
            seq = page.locator("main").get_attribute("data-seq")
            for consent in page.locator("[data-id=yes]").all():  # before the first
                consent.dispatch_event("click")
            page.locator(".hint .primary").dispatch_event("click", timeout=120_000)
            page.wait_for_selector(f"main:not([data-seq='{seq}'])")


def measure(browser: Browser, url: str, rounds: int) -> None:
    for game in ("mind-war", "mind-game"):
        body = {"game": game, "players": 6, "name": "Host"}
        table = httpx.post(f"{url}/api/tables", json=body, trust_env=False).json()["table"]
        runs = [invite(browser, f"{url}/t/{table}") for _ in range(rounds)]
        for label, visits in zip(("first", "second"), zip(*runs, strict=True), strict=True):
            name, lobby, requests, size, bare = map(median, zip(*visits, strict=True))
            print(
                f"{game}, {label} visit: a name can be typed after {name:.2f} s, or "
                f"{name / bare:.1f} times as long as one request. The lobby is whole after "
                f"{lobby:.2f} s. The page makes {requests:.0f} requests, for {size:.0f} KB."
            )
    every = [tap for _ in range(rounds) for tap in to_my_turn(browser, url)]
    for wanted, label in ((False, "no declaration"), (True, "declarations")):
        if taps := [seconds for declared, seconds in every if declared == wanted]:
            print(
                f'Of {len(taps)} taps on "To my turn" with {label} to show, the median one takes '
                f"{median(taps):.2f} s, and the slowest takes {max(taps):.2f} s."
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    rounds = parser.parse_args().rounds
    with TemporaryDirectory() as folder, server(Path(folder, "db")) as http, chromium() as browser:
        measure(browser, str(http.base_url), rounds)


if __name__ == "__main__":
    main()
