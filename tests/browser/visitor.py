"""One person's browser."""

import json
import os
from pathlib import Path
from urllib.parse import urlsplit

from axe_playwright_python.sync_playwright import Axe

from tests.support.serving import Player

HOST = "mindtable.test"
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}


class Visitor:
    def __init__(self, browser, site, *, phone=False, dark=False, player=None, **options):
        """`player` is a seat, made over HTTP, that this browser already holds."""
        self.site = site
        self.origin = f"http://{HOST}:{site.port}"
        self.kind = f"{'phone' if phone else 'desktop'}-{'dark' if dark else 'light'}"
        if player and player.token:
            seat = json.dumps({"table": player.table, "token": player.token, "since": 0})
            kept = [{"name": f"mindtable:seat:{player.table}", "value": seat}]
            options["storage_state"] = {"origins": [{"origin": self.origin, "localStorage": kept}]}
        options.setdefault("reduced_motion", "reduce")  # drawing it without a GPU is slow
        self.context = browser.new_context(
            **(PHONE if phone else DESKTOP) | options, color_scheme="dark" if dark else "light"
        )
        self.page = page = self.context.new_page()
        self.faults = []
        self.tolerated = []  # parts of console errors that the test causes on purpose
        self.checked = set()
        page.set_default_timeout(20_000)
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", self._see_console)
        page.on("request", lambda request: self._see_address(request.url))
        page.on("websocket", lambda socket: self._see_address(socket.url))

    def _see_console(self, line):
        # Quick bots can end a game while a request for its odds is on the way.
        too_late = "409" in line.text and line.location["url"].endswith("/odds")
        if line.type == "error" and not too_late:
            self.faults.append(line.text)

    def _see_address(self, url):
        if urlsplit(url.removeprefix("blob:")).hostname != HOST:
            self.faults.append(f"a request to another host: {url}")

    def go(self, path):
        self.page.goto(path if "://" in path else self.origin + path)

    def button(self, name, exact=True):
        """In the open sheet, if there is one."""
        within_reach = self.page.locator(".sheet button, body:not(:has(.sheet)) button")
        return self.page.get_by_role("button", name=name, exact=exact).and_(within_reach)

    def click(self, name, exact=True):
        self.button(name, exact).click()

    @property
    def player(self):
        """This browser's seat at the table on screen, over HTTP."""
        self.page.wait_for_url("**/t/*")
        table = urlsplit(self.page.url).path.rpartition("/")[2]
        token = self.page.wait_for_function(
            "key => JSON.parse(localStorage.getItem(key))?.token", arg=f"mindtable:seat:{table}"
        )
        return Player(self.site, table, token.json_value())

    def check(self, screen):
        """Once for each name: no serious axe-core finding, and nothing wider than the screen.

        Set SCREENSHOTS to a folder to keep a picture of each.
        """
        if screen in self.checked:
            return
        self.checked.add(screen)
        page = self.page
        page.wait_for_function(
            """() => [...document.images].every((it) => it.complete || it.loading === "lazy")
              && document.getAnimations().every((it) => it.playState !== "running"
                || it.effect.getTiming().iterations === Infinity)"""
        )
        if folder := os.environ.get("SCREENSHOTS"):
            page.screenshot(path=Path(folder) / f"{screen}-{self.kind}.png")
        serious = [
            (found["id"], [(node["html"], node["failureSummary"]) for node in found["nodes"]])
            for found in Axe().run(page).response["violations"]
            if found["impact"] in ("serious", "critical")
        ]
        assert serious == [], screen
        width = page.evaluate("document.documentElement.scrollWidth")
        assert width <= page.viewport_size["width"], screen

    def leave(self):
        faults = [it for it in self.faults if not any(part in it for part in self.tolerated)]
        self.context.close()
        return faults
