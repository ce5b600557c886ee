"""What each release's pages kept in a browser is still honoured.

`tests/releases/capture_browser.py` makes the choices that these tests look for.
"""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.releases.test_releases import RELEASES, having, read, restore
from tests.support.serving import threaded_server

CHECKED_BELOW = {"draft", "name", "past", "seat", "solo", "sound", "tutorial"}
CHECKED_BELOW |= {"club", "former", "hurry", "more", "notify", "player", "puzzles", "run"}


@pytest.fixture(params=RELEASES, ids=lambda release: release.name)
def release(request):
    return request.param


@pytest.fixture
def returning(release, tmp_path, visit):
    """That release's browser, at a server with that release's database."""
    kept = read(release, "browser")
    assert {key.split(":")[1] for store in kept.values() for key in store} <= CHECKED_BELOW
    assert not kept["sessionStorage"]
    with threaded_server(restore(release, tmp_path / "db"), bot_delay=600) as site:
        visitor = visit(at=site, phone=True, stored=kept["localStorage"])
        yield visitor
        visitor.page.close()


def test_seats_choices_drafts_and_progress_are_honoured(returning, release):
    page = returning.page
    tables = {name: it["snapshot"]["table"] for name, it in read(release, "tables").items()}

    offer = page.get_by_role("region", name="Mind War")
    level = "expert" if release.name == "77c5721" else "master"
    expect(offer).to_contain_text(f"8 players, {level} partners, novice opponents, classic memory")
    expect(page.get_by_role("link", name=re.compile("with bots Your turn"))).to_have_count(3)
    expect(page.get_by_role("link", name="Mind War In the lobby")).to_be_visible()
    expect(page.locator(".past").get_by_role("link")).to_contain_text(
        ["mind-game-saved.json", "Literature with bots"]
    )
    offer.get_by_role("button", name="Make a table").click()
    expect(page.get_by_label("Your name")).to_have_value("Zoë")
    returning.click("Close")

    offer.get_by_role("link", name="Resume the tutorial").click()
    expect(page.get_by_role("region", name="Tutorial")).to_contain_text("4 of")
    expect(page.get_by_text("Ask whom for the Gold Wizard?")).to_be_visible()

    returning.go(f"/t/{tables['mind-war-playing']}")
    expect(returning.button(re.compile("^Ask (?!for)"))).to_be_enabled()
    returning.click("Table menu")
    expect(page.get_by_role("group", name="Sound on your turn").get_by_label("Off")).to_be_checked()

    returning.go(f"/t/{tables['literature-playing']}")
    expect(page.get_by_role("dialog").get_by_role("radio", checked=True)).to_have_count(6)

    returning.go(f"/t/{tables['mind-game-playing']}")
    expect(page.get_by_role("region", name="Your move")).to_have_attribute("data-stage", "card")

    returning.go(f"/replay/{tables['literature-finished']}")
    expect(page.get_by_label("See the game with")).to_have_value("0")


@having("players.json")
def test_the_player_their_club_and_their_habits_are_honoured(returning, release):
    page, kept = returning.page, read(release, "browser")["localStorage"]
    tables = {name: it["snapshot"]["table"] for name, it in read(release, "tables").items()}

    expect(page.get_by_role("link", name="Tuesdays")).to_be_visible()
    returning.click("Your games")
    expect(page.get_by_text("Lost: Mind War").first).to_be_visible()
    expect(page.get_by_text("3 of 4")).to_be_visible()
    returning.click("Use another device")
    key = read(release, "players")["zoe"]["key"]
    expect(page.locator(".phrase")).to_have_text(key.replace("-", " "))

    returning.go(f"/t/{read(release, 'cases')['club-second-season']['table']}")
    expect(page.get_by_role("link", name="Tuesdays")).to_be_visible()

    returning.go(f"/t/{tables['mind-war-lobby']}")
    expect(returning.button("More rules", exact=False)).to_have_attribute("aria-expanded", "true")

    returning.go(f"/t/{tables['literature-playing']}")
    returning.click("Close")
    returning.click("Table menu")
    expect(page.get_by_label("Go to my turn")).to_be_checked()

    returning.go(f"/t/{read(release, 'cases')['lobby']['table']}")
    page.get_by_label("Your name").fill("Zoë")
    with page.expect_request("**/join") as joining:
        page.keyboard.press("Enter")
    assert joining.value.post_data_json["former"] == json.loads(kept["mindtable:former"])

    # No page shows these until there is a longer run, or a permission.
    for key in ("mindtable:run:literature", "mindtable:notify"):
        assert page.evaluate("key => localStorage[key]", key) == kept[key]
