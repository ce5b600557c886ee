"""One person's browser."""

import json
import os
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from axe_playwright_python.base import AXE_SCRIPT

from tests.support.effort import is_full
from tests.support.players import Browser, Tab
from tests.support.serving import BLANK_PAGE, HOST, wait_for

PATIENCE_MS = 1000 * int(os.environ.get("PATIENCE", "60"))
"""Set PATIENCE to fewer seconds, to see a failure sooner."""
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}

# Short pauses are for people. A replay's only one is between its requests for the review.
HURRY = """if (!location.pathname.includes("/replay/")) {
  const wait = window.setTimeout;
  window.setTimeout = (act, ms) => wait(act, ms < 1000 && !window.unhurried ? ms / 20 : ms);
}"""
MORE_OPEN = 'if (origin !== "null") localStorage["mindtable:more"] ??= "true";'
# Without a GPU, painting takes a fifth of a test's time. The page is still laid out and tapped.
VEIL = """window.veil = new CSSStyleSheet();
veil.replaceSync(":root { opacity: 0; transition: none !important }");
document.adoptedStyleSheets = [veil];"""
PAINT = """(opacity) => {
  veil.cssRules[0].style.opacity = opacity;
  if (getComputedStyle(document.documentElement).opacity !== opacity) throw new Error("veiled");
}"""
SETTLED = """() => [...document.images].every((it) => it.complete || it.loading === "lazy")
  && document.getAnimations().every((it) => it.playState !== "running"
    || it.effect.getTiming().iterations === Infinity)"""
# A page hears of a new size in a later frame, and fits its parts to it in the frames after that.
REDRAWN = """async ([width, height]) => {
  const frame = () => new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)));
  for (let frames = 0, last; frames < 100; frames++) {
    await frame();
    if (document.body.innerHTML === last) return true;
    if (innerWidth === width && innerHeight === height) last = document.body.innerHTML;
  }
}"""
SERIOUS_FINDINGS = """async () => {
  const slight = axe._audit.rules.filter((it) => ["minor", "moderate"].includes(it.impact));
  const rules = Object.fromEntries(slight.map((it) => [it.id, { enabled: false }]));
  const options = { rules, resultTypes: ["violations"], preload: false, selectors: false };
  const { violations } = await axe.run(options);
  return violations.flatMap(({ id, nodes }) => nodes.map((it) => [id, it.html, it.failureSummary]));
}"""
SUBJECT = """() => [document.querySelector("h1")?.textContent, innerWidth,
  matchMedia("(forced-colors: active)").matches].join()"""
_audited = set()


def _is_new(*screen):
    """An audit takes half a second, and many tests pass through the same screens."""
    is_new = screen not in _audited
    _audited.add(screen)
    return is_new


@contextmanager
def painted(page):
    """For whatever judges colours or pixels. At other times a page is transparent."""
    page.evaluate(PAINT, "1")
    yield
    page.evaluate(PAINT, "0")


def new_tab(browser, phone, **options):
    """A page with storage of its own."""
    context = browser.new_context(**PHONE if phone else DESKTOP, locale="en-US", **options)
    context.set_default_timeout(PATIENCE_MS)
    context.add_init_script(HURRY)
    context.add_init_script(MORE_OPEN)
    page = context.new_page()
    page.add_init_script(VEIL)
    page.screenshot = painted(page)(page.screenshot)
    return page


class Visitor:
    def __init__(
        self,
        page,
        site,
        *,
        phone=False,
        dark=False,
        player=None,
        stored=None,
        viewport=None,
        reduced_motion="reduce",  # drawing it without a GPU is slow
    ):
        """`player` is a seat, made over HTTP, that this browser holds. `stored` is what it kept.

        A seat that a `Browser` took comes with its cookie. Any other is stored as a token, as
        earlier releases did, for the page to exchange.
        """
        self.page, self.context, self.site, self.phone = page, page.context, site, phone
        self.origin = f"http://{HOST}:{site.port}"
        scheme = "dark" if dark else "light"
        self.kind = f"{'phone' if phone else 'desktop'}-{scheme}"
        self.faults = []
        self.tolerated = []  # parts of console errors that the test causes on purpose
        self.checked = set()

        stored = dict(stored or {})
        if player and player.token:
            seat = {"table": player.table, "token": player.token, "since": 0}
            stored[f"mindtable:seat:{player.table}"] = json.dumps(seat)
        if isinstance(player, Tab):
            self.become(player.browser)
        page.set_viewport_size(viewport or (PHONE if phone else DESKTOP)["viewport"])
        page.emulate_media(color_scheme=scheme, reduced_motion=reduced_motion)
        if stored and page.url != self.origin + BLANK_PAGE:
            self.go(BLANK_PAGE)
        if stored:
            page.evaluate("(stored) => Object.assign(localStorage, stored) && 0", stored)
        self._listeners = {
            "pageerror": lambda error: self.faults.append(error.stack or str(error)),
            "console": self._see_console,
            # The browser can reach no other host.
            "requestfailed": lambda request: self._see_address(request.url),
            "websocket": lambda socket: self._see_address(socket.url),
        }
        for event, listener in self._listeners.items():
            page.on(event, listener)

    def _see_console(self, line):
        # Quick bots can end a game while a request for its odds is on the way.
        too_late = "409" in line.text and line.location["url"].endswith("/odds")
        if line.type == "error" and not too_late:
            self.faults.append(f"{line.text} at {line.location['url']}")

    def _see_address(self, url):
        if urlsplit(url.removeprefix("blob:")).hostname != HOST:
            self.faults.append(f"a request to another host: {url}")

    def become(self, device):
        """Take the cookie of a `Browser`."""
        cookie = {"url": self.origin, "httpOnly": True, "sameSite": "Lax"}
        self.context.add_cookies(
            [{"name": name, "value": value, **cookie} for name, value in device.cookies.items()]
        )

    def go(self, path):
        self.page.goto(path if "://" in path else self.origin + path)

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})
        assert self.page.evaluate(REDRAWN, [width, height]), "the page never comes to rest"

    def unhurry(self):
        """Pauses are as long as a person's, until the next page."""
        self.page.evaluate("window.unhurried = true")

    @property
    def within_reach(self):
        """The sheet on top, or with none open the whole page."""
        return self.page.locator("body, [role=dialog]").last

    def button(self, name):
        """By its `data-id`, which is the same in every language."""
        return self.within_reach.locator(f'button[data-id="{name}"]:visible')

    def click(self, *names):
        for name in names:
            self.button(name).click()

    def region(self, name):
        return self.page.locator(f'section[data-id="{name}"]:visible')

    def link(self, path):
        """By a part of its address. A banner's is left out, since it comes and goes."""
        return self.page.locator(f'a[href*="{path}"]:not(.banner a):visible')

    def field(self, name):
        return self.within_reach.locator(f'[name="{name}"]')

    def radio(self, name, value):
        """`value` is as JavaScript would write it."""
        value = json.dumps(value).strip('"')
        return self.within_reach.locator(f'input[name="{name}"][value="{value}"]')

    def submit(self, name, text=None):
        """Send the form that has this field."""
        if text is not None:
            self.field(name).fill(text)
        self.within_reach.locator(f'form:has([name="{name}"]) button').click()

    @property
    def device(self):
        """This browser, over HTTP, once it has a cookie."""
        device = Browser(self.site)
        cookies = wait_for(self.context.cookies, PATIENCE_MS / 1000)
        device.cookies = {it["name"]: it["value"] for it in cookies}
        return device

    @property
    def player(self):
        """This browser's seat at the table on screen, over HTTP."""
        self.page.wait_for_url("**/t/*")
        seat = self.device.at(urlsplit(self.page.url).path.rpartition("/")[2])
        wait_for(lambda: seat.look(glance=1)["seat"] is not None, PATIENCE_MS / 1000)
        return seat

    @contextmanager
    def addresses(self):
        """A list that gains the address of every request and socket."""
        urls = []

        def note(it):
            urls.append(it.url)

        for event in ("request", "websocket"):
            self.page.on(event, note)
        yield urls
        for event in ("request", "websocket"):
            self.page.remove_listener(event, note)

    def check(self, screen, audit=True):
        """Once for each name: nothing is wider than the screen, and in `--full` axe-core passes.

        Set SCREENSHOTS to a folder to keep a picture of each.
        """
        if screen in self.checked:
            return
        self.checked.add(screen)
        page = self.page
        page.wait_for_function(SETTLED)
        if folder := os.environ.get("SCREENSHOTS"):
            page.screenshot(path=Path(folder) / f"{screen}-{self.kind}.png")
        if audit and is_full() and _is_new(screen, self.kind, page.evaluate(SUBJECT)):
            if not page.evaluate("'axe' in window"):
                page.evaluate(AXE_SCRIPT)
            with painted(page):
                findings = page.evaluate(SERIOUS_FINDINGS)
            assert not findings, f"{screen}: {findings}"
        width = page.evaluate("document.documentElement.scrollWidth")
        assert width <= page.viewport_size["width"], screen

    def leave(self):
        """Returns the faults that the test did not cause on purpose."""
        if not self.page.is_closed():
            self.page.evaluate("0")  # so that every event so far has arrived
        for event, listener in self._listeners.items():
            self.page.remove_listener(event, listener)
        return [it for it in self.faults if not any(part in it for part in self.tolerated)]

    def tidy(self):
        """Leave the page fit for another visitor."""
        self.context.set_offline(False)
        self.go(BLANK_PAGE)
        self.page.evaluate("localStorage.clear(), sessionStorage.clear()")
        self.context.clear_cookies()
        self.page.unroute_all()
        self.page.mouse.move(-1, -1)
