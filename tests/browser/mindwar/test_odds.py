"""Exact odds in the notes and the declaration sheets of an assisted table."""

import pytest
from playwright.sync_api import expect

from mindtable.mindwar import Ask, Lead
from mindtable.mindwar.engine.cards import HOUSE_CARDS
from tests.browser.mindwar.moves import play, wait_for_seq
from tests.mindwar.positions import court, dealt


@pytest.fixture
def assisted(site, rig, visit):
    """Seat 0 leads, and holds all of `house` but its last card, which seat 1 has."""

    def assisted(game, house, **options):
        rig(dealt(court(house), HOUSE_CARDS[house][5], "", "", preset=game))
        people = site.full_table(game, memory="assisted")
        play(people, Lead(0, 0))
        visitor = visit(f"/t/{people[0].table}", player=people[0], **options)
        wait_for_seq(visitor, 1)
        return people, visitor

    return assisted


def last_column(within):
    return within.locator(".deduced tbody td:last-child")


def test_a_phone_asks_once_a_move_and_only_while_the_odds_show(assisted):
    people, visitor = assisted("mind-war", "ruby", phone=True)
    page, sheet = visitor.page, visitor.page.get_by_role("dialog")
    visitor.click("notes")
    visitor.click("ruby")
    expect(last_column(sheet)).to_contain_text(["lacks it", "33%", "33%", "33%"])
    expect(visitor.button("ruby")).to_contain_text("with your team: 33%")
    visitor.check("odds-notes")
    visitor.click("close")

    visitor.click("claim")
    expect(visitor.button("ruby")).to_contain_text("33% chance")
    visitor.check("odds-houses")
    visitor.click("ruby")
    expect(sheet.get_by_role("status")).to_have_text("Chance that you do: 33%.")
    visitor.click("cancel")

    visitor.click("sneak")
    visitor.click("topaz")
    expect(sheet.get_by_role("status")).to_contain_text("The likeliest names: <1%.")
    visitor.click("likeliest")
    expect(sheet.get_by_role("status")).to_have_text("Chance that these names are right: <1%.")
    expect(visitor.button("confirm")).to_be_focused()
    visitor.check("odds-sneak")
    visitor.click("cancel")

    play(people, Ask(0, 3, "ruby-dragon"))
    wait_for_seq(visitor, 2)
    asked = "performance.getEntries().filter((it) => it.name.endsWith('/odds')).length"
    assert page.evaluate(asked) == 1
    visitor.click("notes")
    expect(last_column(sheet)).to_contain_text(["lacks it", "50%", "50%", "lacks it"])
    assert page.evaluate(asked) == 2


def test_a_desktop_shows_certainties_until_the_odds_come_and_never_rounds_to_one(assisted):
    people, visitor = assisted("literature", "low-hearts", dark=True)
    page, sheet = visitor.page, visitor.page.get_by_role("dialog")
    notes = visitor.region("notes")
    notes.get_by_test_id("low-hearts").click()
    expect(last_column(notes)).to_contain_text(["lacks it", "33%", "33%", "33%"])
    visitor.click("claim")
    visitor.click("low-hearts")
    mine, partners = (visitor.radio("7-hearts", seat) for seat in (0, 2))
    expect(mine).to_have_accessible_name("You hold the 7 of Hearts, ruled out")
    mine.check()
    expect(sheet.get_by_role("status")).to_contain_text("These names: 0%. The likeliest names: 33%")
    expect(partners).to_have_accessible_name("Guest 2 holds the 7 of Hearts, 33%")
    partners.check()
    expect(sheet.get_by_role("status")).to_have_text("Chance that these names are right: 33%.")
    visitor.check("odds-claim")
    visitor.click("cancel")

    held = []
    page.route("**/odds", lambda route: held.append(route))
    with page.expect_request("**/odds"):
        play(people, Ask(0, 3, "7-hearts"))
    unsure = ["lacks it", "may have it", "may have it", "lacks it"]
    expect(last_column(notes)).to_contain_text(unsure)
    odds = people[0].get("odds").json()
    odds["cards"]["7-hearts"] = [0, 0.999, 0.001, 0]
    held.pop().fulfill(json=odds)
    expect(last_column(notes)).to_contain_text(["lacks it", ">99%", "<1%", "lacks it"])
    visitor.check("odds-desktop")

    visitor.tolerated.append("503")
    page.route("**/odds", lambda route: route.fulfill(status=503, json={"code": "", "detail": "?"}))
    with page.expect_response("**/odds"):
        people[3].move()
    expect(last_column(notes)).to_contain_text(unsure)
    expect(page.get_by_role("alert")).to_be_empty()
