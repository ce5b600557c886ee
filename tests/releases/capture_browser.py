"""Keeps what a release's pages store in a browser, for `tests/browser/test_released_storage.py`.

At the released commit, after `capture`: `.venv/bin/python -m tests.releases.capture_browser NAME`.
First add to `_use` whatever that release's pages can keep that the one before could not.
The cookie is not kept: it belongs to a device that the release's database does not have.
"""

import json
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect, sync_playwright

from tests.releases.test_releases import read, restore
from tests.support.serving import served


def capture(folder):
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        database = restore(folder, Path(scratch) / "database")
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium-headless-shell")
        )
        with served("--database", database, "--bot-delay", 60) as site:
            page = browser.new_page(base_url=site.url)
            _use(page, folder)
            kept = {
                store: dict(sorted(page.evaluate(f"Object.entries({store})")))
                for store in ("localStorage", "sessionStorage")
            }
        browser.close()
    text = json.dumps(kept, indent=2, ensure_ascii=False)
    (folder / "browser.json").write_text(text + "\n", encoding="utf-8")


def _use(page, folder):
    tables = read(folder, "tables")

    def click(name, within=""):
        page.locator(f"{within} button[data-id={name}]").last.click()

    def choose(name, value):
        page.check(f'[name={name}][value="{value}"]')

    def keeps(key):
        page.wait_for_function("key => localStorage[key]", arg=f"mindtable:{key}")

    def sit(name):
        page.goto(f"/t/{tables[name]['snapshot']['table']}#seat={tables[name]['token']}")
        expect(page.locator("button[data-id=menu]")).to_be_visible()

    page.goto("/me/games")
    page.fill("[name=code]", read(folder, "players")["zoe"]["key"])
    page.keyboard.press("Enter")
    click("yes")
    expect(page.get_by_role("heading", name="Your devices and data")).to_be_visible()

    page.goto("/")
    click("change")
    for choice in (("players", 8), ("side-0", "master"), ("memory", "classic")):
        choose(*choice)
    click("close")
    sit("mind-war-lobby")
    click("sound")
    click("more")
    click("menu")
    page.dispatch_event("[name=notify][value=true]", "click")  # it stays off without the permission

    sit("literature-finished")
    keeps("run:literature")
    sit("mind-war-playing")
    click("menu")
    choose("hurry", "true")
    click("close")
    page.locator("main [data-next]").first.click()
    page.locator(".wanted .slot:not(.ours)").first.click()
    sit("literature-playing")
    click("claim")
    page.get_by_role("dialog").locator("button:not(.close, [aria-disabled])").first.click()
    page.locator("[data-id^=rest-]").first.click()
    sit("mind-game-playing")
    page.locator("#mg-hand [data-next]").first.click()

    page.goto("/learn/mind-war")
    for _ in range(3):
        click("next")
    page.click("#hand-gold")
    page.click("#slot-gold-wizard")

    page.goto("/me/games")
    expect(page.locator("[data-id=upload]")).to_be_visible()
    page.locator("input[type=file]").set_input_files(folder / "records" / "mind-game-saved.json")
    page.wait_for_url("**/replay/*")


if __name__ == "__main__":
    capture(Path(__file__).with_name(sys.argv[1]))
