import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.visitor import PATIENCE_MS, Visitor, new_tab
from tests.support.helpers import unavailable
from tests.support.serving import HOST

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        playwright.selectors.set_test_id_attribute("data-id")
        # The headless shell builds no browser window for each visitor, so it is much quicker.
        names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
        found = [os.environ.get("CHROMIUM"), *map(shutil.which, names)]
        found.append(playwright.chromium.executable_path)
        path = next((path for path in found if path and Path(path).exists()), None)
        if path is None:
            unavailable("needs Chromium: put it on the PATH, or set CHROMIUM to its path")
        # A name that is not localhost makes the origin insecure, as it is for phones on a LAN.
        rules = f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        args = [rules, "--no-proxy-server", "--disable-gpu", "--disable-software-rasterizer"]
        args.append("--js-flags=--max-opt=1")  # no page lives long enough to repay optimising
        args.append("--audio-buffer-size=8192")  # so that a silent page seldom wakes
        browser = playwright.chromium.launch(executable_path=path, args=args)
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def spare_tabs():
    """Desktops and phones that have loaded the client, and so load it again four times as fast."""
    return {False: [], True: []}


@pytest.fixture
def visit(request, browser, spare_tabs, site, still):
    """Opens a path as a new person. Afterwards, fails on any console error or foreign request."""
    visitors, failures = [], request.session.testsfailed
    lasting = (site, still)

    def visit(path="/", *, at=site, phone=False, **options):
        spare = spare_tabs[phone] if at in lasting else []
        tab = spare.pop() if spare else new_tab(browser, phone)
        visitors.append(Visitor(tab, at, phone=phone, **options))
        if path:
            visitors[-1].go(path)
        return visitors[-1]

    yield visit
    faults = [fault for visitor in visitors for fault in visitor.leave()]
    for visitor in reversed(visitors):
        if visitor.site in lasting and request.session.testsfailed == failures:
            visitor.tidy()
            spare_tabs[visitor.phone].append(visitor.page)
        else:
            visitor.context.close()
    assert faults == []


@pytest.fixture
def quick_absence(monkeypatch):
    """Whoever has no page open is soon away."""
    for name in ("AFTER_REQUEST_SECONDS", "AFTER_SOCKET_SECONDS"):
        monkeypatch.setattr(f"mindtable.server.live.presence.{name}", 0.2)
