"""The workshop's Play-test tab."""

from playwright.sync_api import expect

from tests.support.designing import Designer
from tests.support.players import Browser


def test_a_test_outlasts_a_reload_stops_and_knows_its_version(visit, site):
    ada = Designer.new(Browser.new(site, "Ada"), "second-sight")
    you = visit(None, phone=True)
    you.become(ada.browser)
    you.go(f"/workshop/mind-game?set={ada.id}&test")
    you.radio("test-players", "2").check()
    you.click("start-test")
    expect(you.region("verdicts")).to_contain_text("of 2 players")
    you.page.reload()
    you.click("stop-test")
    expect(you.button("start-test")).to_have_text("Carry on")
    you.check("play-test")

    ada.owl()
    you.page.reload()
    expect(you.region("verdicts")).to_contain_text("earlier version")
    you.region("worth").locator('[data-card="rip"]').click()
    assert "card=rip" in you.page.url
