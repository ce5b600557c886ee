"""The toy game of `tests/toy`, which gives the shell as little as a game can."""

from playwright.sync_api import expect

from tests.browser.shell.steps import make_table


def test_it_is_played_from_a_lobby_and_replayed(visit, toy_site):
    visitor = visit(at=toy_site, phone=True)
    visitor.tolerated.append("409")  # it has no coach
    page = visitor.page
    make_table(visitor, "high-card", "Host")
    visitor.click("deal")
    for left in (3, 2, 1):
        cards = page.locator(".high-card button:not([aria-disabled])")
        expect(cards).to_have_count(left)
        cards.first.click()
    seat = visitor.player
    visitor.link("/replay/").click()
    expect(page.get_by_text("Tricks: 0, 0")).to_be_visible()
    expect(page.get_by_text("has no coach")).to_be_visible()
    visitor.click("last")
    tricks = seat.look()["ending"]["tricks"]
    expect(page.get_by_text("Tricks: {}, {}".format(*tricks))).to_be_visible()
