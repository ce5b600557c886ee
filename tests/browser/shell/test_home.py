"""The home page is short, and a lobby opens on its seats."""

import pytest
from playwright.sync_api import expect

from tests.browser.shell.steps import join, pick_game
from tests.support.players import Browser

CONTROLS = ":is(a[href], button, input, select, textarea, summary):visible"


def assert_is_short(phone, screen):
    phone.check(screen)
    assert phone.page.locator(CONTROLS).count() <= 12
    assert phone.page.evaluate("document.documentElement.scrollHeight / innerHeight") <= 1.5
    expect(phone.button("play-now")).to_be_in_viewport(ratio=1)


@pytest.mark.usefixtures("seeded")
def test_it_is_short_for_a_newcomer_and_for_a_regular_and_remembers_the_game(still, visit):
    phone = visit(at=still, phone=True)
    expect(phone.link("workshop/mind-game")).to_be_in_viewport(ratio=1)
    pick_game(phone, "mind-game")
    phone.page.reload()
    expect(phone.region("mind-game")).to_be_visible()
    assert_is_short(phone, "home")

    ada = Browser.new(still, "Ada")
    for club in ("Tuesdays", "Family"):
        ada.post("clubs", name=club).raise_for_status()
    seats = [ada.sit("tables", game="mind-war", players=4) for _ in range(6)]
    Browser.new(still, "Bo").sit(f"tables/{seats[2].table}/join")
    for seat in seats:
        seat.post("start").raise_for_status()
    for seat in seats[:2]:
        seat.post("concede").raise_for_status()
    phone.become(ada)
    phone.page.reload()
    expect(phone.link("/t/")).to_contain_text(["with BoYour turn", "with bots"])
    assert_is_short(phone, "home-of-a-regular")
    phone.click("all")
    expect(phone.within_reach.get_by_role("link")).to_have_count(6)


def test_a_lobby_of_eight_opens_on_its_seats_its_invite_and_its_deal(still, visit):
    player = still.create("literature", 8)
    host = visit(f"/t/{player.table}", at=still, player=player, phone=True)
    guest = visit(f"/t/{player.table}", at=still, phone=True)
    expect(guest.page.locator(".groups")).to_be_in_viewport(ratio=1)
    join(guest, "Bartholomew Longname")
    host.click("place-6", "sit")
    expect(host.page.locator(".dawn .place").last).to_contain_text("you")
    for phone in (host, guest):
        expect(phone.page.locator(".place .portrait")).to_have_count(2)
        expect(phone.page.locator(".groups")).to_be_in_viewport(ratio=1)
        code, bar = (phone.page.locator(it).bounding_box() for it in (".qr", ".bar"))
        assert code["y"] + code["height"] <= bar["y"]
    expect(host.button("deal")).to_be_in_viewport(ratio=1)
    host.check("lobby-of-eight")

    panels = host.page.locator(".panel")
    house_rules = panels.filter(has=host.page.locator("[name=declare]"))
    expect(house_rules.get_by_role("heading")).to_have_text("House rules")
    expect(house_rules.locator("[name=limit]")).to_have_count(0)
    host.radio("limit", 100).click()
    expect(guest.page.get_by_text("Limit on stalling: 100")).to_be_visible()
