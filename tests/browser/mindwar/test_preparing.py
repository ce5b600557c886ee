"""A new server's first minute, on the smallest phone."""

from playwright.sync_api import expect

from mindtable.games import rulebook
from mindtable.mindwar import Lead
from tests.browser.mindwar.moves import play, wait_for_seq
from tests.mindwar.positions import court, dealt
from tests.support.compiling import FirstCompile


def test_a_page_says_that_the_coach_is_preparing_and_then_gets_over_it(
    own_site, rig, visit, monkeypatch
):
    rulebook("mind-war").bots.warm_up("master")
    first = FirstCompile(monkeypatch)
    rig(dealt(court("ruby"), "ruby-dragon", "", ""))
    host = own_site.create(memory="assisted")
    host.post("start")
    play([host], Lead(0, 0))
    small = {"phone": True, "viewport": {"width": 360, "height": 640}}
    visitor = visit(f"/t/{host.table}", player=host, at=own_site, **small)
    visitor.tolerated.append("503")
    page, sheet = visitor.page, visitor.page.get_by_role("dialog")
    wait_for_seq(visitor, 1)

    visitor.click("hint")
    expect(page.locator(".hint-words")).to_contain_text("The coach is preparing")
    visitor.check("hint-preparing")
    visitor.click("notes")
    expect(sheet).to_contain_text("The odds will appear here")
    visitor.check("odds-preparing")
    sheet.locator(".deduced tbody td:last-child button").last.click()
    expect(page.locator(".tip")).to_contain_text("The coach is preparing")
    visitor.check("reason-preparing")

    first.may_end.set()
    expect(sheet).to_contain_text("%")
    expect(page.locator("body")).not_to_contain_text("preparing")
    expect(page.locator(".hint-words")).to_contain_text(host.post("hint").json()["why"])
