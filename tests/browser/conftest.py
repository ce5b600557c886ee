import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.visitor import HOST, Visitor

expect.set_options(timeout=20_000)


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        # The headless shell builds no browser window for each visitor, so it is much quicker.
        names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
        found = [os.environ.get("CHROMIUM"), *map(shutil.which, names)]
        found.append(playwright.chromium.executable_path)
        path = next((path for path in found if path and Path(path).exists()), None)
        if path is None:
            stop = pytest.fail if os.environ.get("CI") else pytest.skip
            stop("needs Chromium: put it on the PATH, or set CHROMIUM to its path")
        # A name that is not localhost makes the origin insecure, as it is for phones on a LAN.
        rules = f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        browser = playwright.chromium.launch(
            executable_path=path,
            args=[rules, "--no-proxy-server", "--disable-gpu", "--disable-software-rasterizer"],
        )
        yield browser
        browser.close()


@pytest.fixture
def visit(browser, site):
    """Opens a path in a new browser. Afterwards, fails on any console error or foreign request."""
    visitors = []

    def visit(path="/", *, at=site, **options):
        visitors.append(Visitor(browser, at, **options))
        visitors[-1].go(path)
        return visitors[-1]

    yield visit
    faults = [fault for visitor in visitors for fault in visitor.leave()]
    assert faults == []
