"""The rules of play, as drawn from each game's Markdown."""

import pytest
from playwright.sync_api import expect

from tests.support.pdfs import small_set


@pytest.mark.parametrize(
    ("game", "rules", "shown", "gone"),
    [
        (
            "mind-war",
            {"declare": "own-turn", "standoff": 0, "limit": 7},
            ["At this table you may declare", "This table has no standoffs.", "reaches 7,"],
            ["as your turn begins", "Here lies the tension", "reaches 20", "Stone has"],
        ),
        (
            "mind-game",
            {"round_limit": 0, "cards": small_set(name="<i>Mine")},
            ["This table has none.", "The set <i>Mine."],
            ["200", "With both of these", "100 cards"],
        ),
    ],
)
def test_the_text_follows_the_options_and_the_card_set(site, visit, game, rules, shown, gone):
    host = site.create(game, 4 if game == "mind-war" else 2, rules=rules)
    visitor = visit(f"/t/{host.table}", player=host)
    expect(visitor.page.get_by_text("A bot knows only what its seat")).to_be_visible()
    visitor.click("rules")
    visitor.click("full")
    text = visitor.page.locator(".sheet .prose")
    for words in shown:
        expect(text).to_contain_text(words)
    for words in gone:
        expect(text).not_to_contain_text(words)


def test_a_name_in_a_message_stays_text(site, visit):
    clashing = "{ id = 'dark', name = '</b><b>x' }, { id = 'light', name = '{ $dark }' }"
    cards = small_set().replace("copies = 6 }", f"copies = 6 }}, {clashing}")
    host = site.create("mind-game", 2, rules={"cards": cards})
    visitor = visit(f"/t/{host.table}", player=host)
    visitor.click("rules")
    goal = visitor.page.locator(".summary li").first
    expect(goal).to_contain_text("but never </b><b>x with { $dark }. Each turn")
    expect(goal.locator("b")).to_have_text(["4 Affinities", "one"])


def test_the_glossary_lets_an_empty_hand_claim_if_claims_come_at_any_time(site, visit):
    host = site.create("literature", rules={"declare": "any-time"})
    visitor = visit(f"/t/{host.table}", player=host)
    visitor.click("rules")
    visitor.click("terms")
    expect(visitor.page.locator(".words")).to_contain_text("or be asked, but may still claim.")


def test_a_lobby_does_not_wait_for_the_rules_and_asks_again_if_they_fail(site, visit):
    host = site.create()
    visitor = visit(player=host)
    visitor.tolerated.append("503")
    page = visitor.page
    busy = {"code": "busy", "detail": "The server is busy."}
    page.route("**/rules/*.json", lambda route: route.fulfill(status=503, json=busy), times=1)
    visitor.go(f"/t/{host.table}")
    expect(page.get_by_text("Trying again…")).to_be_visible()
    expect(page.get_by_role("heading", name="Pace")).to_be_visible()
    expect(page.get_by_text("The server answers every ask")).to_be_visible()
