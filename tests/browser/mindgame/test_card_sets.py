"""Reading the cards, and uploading a set in the lobby."""

import pytest
from playwright.sync_api import expect

from tests.browser.mindgame.scenes import (
    HEIST,
)


def test_the_rules_page_credits_the_author_and_shows_every_card(site, visit):
    games = site.http.get("/api/games").json()
    cards = next(game for game in games if game["game"] == "mind-game")["rules"]["cards"]["cards"]
    reader = visit("/rules/mind-game", phone=True)
    expect(reader.page.locator(".mg-face")).to_have_count(len(cards))
    for words in ("maverick_weirdo (2010)", "the built-in cards are ours", "Our ruling."):
        expect(reader.page.get_by_role("main")).to_contain_text(words)
    reader.check("mind-game-rules")


def upload(host, content):
    file = {"name": "mine.toml", "mimeType": "text/plain", "buffer": content}
    host.page.locator("input[type=file]").set_input_files(file)


@pytest.fixture
def host(site, visit):
    player = site.create("mind-game", 2, "Ada")
    return visit(f"/t/{player.table}", phone=True, player=player)


@pytest.mark.slow
def test_a_host_uploads_a_set_and_goes_back_to_the_built_in_one(host, visit):
    guest = visit(host.page.url)
    for encoding in ("utf-8-sig", "utf-16", "utf-16-be"):
        text = f'name = "Caf\u00e9 {encoding}"\n{HEIST}'.replace("\n", "\r\n")
        upload(host, text.encode(encoding))
        expect(guest.page.get_by_text(f"Caf\u00e9 {encoding}", exact=True)).to_be_visible()

    expect(guest.button("Upload a set")).to_have_count(0)
    for taps in (["See the cards"], ["Rules", "Full rules"]):
        for tap in taps:
            guest.click(tap)
        expect(guest.page.locator(".mg-face")).to_have_count(8)
        guest.click("Close")
    host.click("Use the built-in set")
    expect(guest.page.get_by_text("Built in:")).to_be_visible()
    expect(host.button("Use the built-in set")).to_have_count(0)


def test_a_bad_card_file_is_refused_with_a_reason_that_stays(host):
    host.tolerated.append("422")
    alert = host.page.locator(".mg-set").get_by_role("alert")
    for content, reason in (
        (b"# padding\n" * 7000, "too large"),
        (b'name = "Caf\xe9"\n', "save it as UTF-8"),
        (b"", "empty"),
        (HEIST.replace("cost = 1", "cost = 9").encode(), 'Being "Watchman": "cost"'),
    ):
        upload(host, content)
        expect(alert).to_contain_text(reason)
    host.check("mind-game-lobby")
    expect(host.page.get_by_text("Built in:")).to_be_visible()
    upload(host, HEIST.encode())
    expect(alert).to_have_count(0)


def test_html_in_a_cards_name_stays_text(host):
    markup = "<img src=x onerror=alert(1)>"
    upload(host, f'name = "<i>Set</i>"\n{HEIST.replace("Spark", markup)}'.encode())
    host.click("See the cards")
    expect(host.page.get_by_role("dialog")).to_have_accessible_name("<i>Set</i>")
    expect(host.page.locator(".mg-face").get_by_text(markup)).to_be_visible()
    host.click("Close")
    host.click("Deal")
    hand = host.page.get_by_role("region", name="Your Hand")
    hand.get_by_role("button", name=markup).click()
    expect(host.page.get_by_role("dialog")).to_have_accessible_name(markup)
    expect(host.page.locator('img[src="x"], i')).to_have_count(0)
