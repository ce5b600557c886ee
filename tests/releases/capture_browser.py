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

    def click(name, within=page):
        within.get_by_role("button", name=name).first.click()

    def keeps(key):
        page.wait_for_function("key => localStorage[key]", arg=f"mindtable:{key}")

    def sit(name):
        page.goto(f"/t/{tables[name]['snapshot']['table']}#seat={tables[name]['token']}")
        expect(page.get_by_role("button", name="Table menu")).to_be_visible()

    page.goto("/me/games")
    page.get_by_label("Code or recovery phrase").fill(read(folder, "players")["zoe"]["key"])
    click("Enter")
    click("Yes, that is me")
    expect(page.get_by_role("heading", name="Your devices and data")).to_be_visible()

    page.goto("/")
    offer = page.get_by_role("region", name="Mind War")
    click("Change", offer)
    for choice in ("8", "Master", "Classic"):
        page.get_by_role("radio", name=choice).first.check()
    click("Close")
    sit("mind-war-lobby")
    click("More rules")
    click("Table menu")
    notify = page.get_by_role("group", name="Notify me if I am in another tab")
    notify.get_by_label("On").dispatch_event("click")  # it stays off without the permission
    page.get_by_role("group", name="Sound on your turn").get_by_label("Off").check()

    sit("literature-finished")
    keeps("run:literature")
    sit("mind-war-playing")
    click("Table menu")
    page.get_by_label("Go to my turn").check()
    click("Close")
    click("Ask for the")
    page.locator(".targets button").first.click()
    sit("literature-playing")
    click("Claim a half-suit")
    page.get_by_role("dialog").locator("button:not(.close, [aria-disabled])").first.click()
    click("All the rest to")
    sit("mind-game-playing")
    click("Play a card")

    page.goto("/learn/mind-war")
    for _ in range(3):
        click("Next")
    click("Ask for the Gold Wizard")

    page.goto("/")
    expect(page.get_by_role("heading", name="Your past games")).to_be_visible()
    page.locator("input[type=file]").set_input_files(folder / "records" / "mind-game-saved.json")
    page.wait_for_url("**/replay/*")


if __name__ == "__main__":
    capture(Path(__file__).with_name(sys.argv[1]))
