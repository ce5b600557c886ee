"""Reading the cards, and uploading a set in the lobby."""

import pytest
from playwright.sync_api import expect

from tests.browser.mindgame.scenes import (
    HEIST,
)
from tests.browser.shell.steps import make_table


def test_the_rules_page_credits_the_author_and_shows_every_card(site, visit):
    games = site.http.get("/api/games").json()
    offer = next(game for game in games if game["game"] == "mind-game")
    cards = offer["card_sets"]["second-sight"]["cards"]
    reader = visit("/rules/mind-game", phone=True)
    expect(reader.page.locator(".mg-face")).to_have_count(len(cards))
    for words in ("maverick_weirdo (2010)", "the built-in cards are ours", "Our ruling."):
        expect(reader.page.get_by_role("main")).to_contain_text(words)
    reader.check("mind-game-rules")


def upload(host, content, name="mine.toml"):
    file = {"name": name, "mimeType": "text/plain", "buffer": content}
    host.page.locator("input[type=file]").set_input_files(file)


@pytest.fixture
def host(site, visit):
    player = site.create("mind-game", 2, "Ada")
    return visit(f"/t/{player.table}", phone=True, player=player)


def test_a_host_uploads_a_set_and_goes_back_to_the_built_in_one(host, visit):
    guest = visit(host.page.url)
    for encoding in ("utf-8-sig", "utf-16", "utf-16-be"):
        text = f'name = "Caf\u00e9 {encoding}"\n{HEIST}'.replace("\n", "\r\n")
        upload(host, text.encode(encoding))
        expect(guest.page.get_by_text(f"Caf\u00e9 {encoding}", exact=True)).to_be_visible()

    expect(guest.button("upload")).to_have_count(0)
    for taps in (["cards"], ["rules", "full"]):
        guest.click(*taps)
        expect(guest.page.locator(".mg-face")).to_have_count(8)
        guest.click("close")
    for game in ("mind-war", "mind-game"):
        host.radio("game", game).click()
        expect(host.radio("game", game)).to_be_checked()
    expect(guest.page.get_by_text("Caf\u00e9 utf-16-be", exact=True)).to_be_visible()
    host.radio("card-set", "second-sight").click()
    expect(guest.page.get_by_text("Second Sight Built in:")).to_be_visible()


def test_the_page_starts_with_the_new_set_and_a_designer_edits_it_as_a_spreadsheet(visit):
    host = visit(phone=True)
    make_table(host, "mind-game", "Ada")
    expect(host.radio("card-set", "second-sight")).to_be_checked()
    host.click("download")
    with host.page.expect_download() as started:
        host.page.locator("a[download$='.csv']").click()
    host.click("close")
    sheet = started.value.path().read_text(encoding="utf-8-sig")
    edited = sheet.replace("Dark,dark", "Ombré,").replace(",horn,", ",tuba,")
    upload(host, edited.encode("cp1252"), "mine.csv")
    reading = host.button("encoding-windows-1252")
    expect(reading).to_contain_text("Ombré")
    host.check("mind-game-encodings")
    reading.click()
    for warning in ("Nothing clashes", '"tuba"'):
        expect(host.page.locator(".mg-findings")).to_contain_text(warning)
    assert host.player.look()["rules"]["cards"]["cards"][4]["name"] == "Ombré"
    upload(host, sheet.replace(",,3,", ",,7,").encode(), "mine.csv")
    expect(host.page.get_by_role("alert").get_by_role("listitem").nth(2)).to_contain_text("cost")
    host.page.locator(".mg-set").scroll_into_view_if_needed()
    host.check("mind-game-faults")


def test_a_bad_card_file_is_refused_with_a_reason_that_stays(host):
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
    host.click("cards")
    expect(host.page.get_by_role("dialog")).to_have_accessible_name("<i>Set</i>")
    expect(host.page.locator(".mg-face").get_by_text(markup)).to_be_visible()
    host.click("close")
    host.click("deal")
    host.region("hand").get_by_role("button").filter(has_text=markup).click()
    expect(host.page.locator(".tip")).to_contain_text(markup)
    expect(host.page.locator('img[src="x"], i:not(:empty)')).to_have_count(0)
