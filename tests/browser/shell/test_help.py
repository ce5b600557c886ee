"""Help in play: tips, reasons and the summary of the rules."""

import re

import pytest
from playwright.sync_api import expect

from mindtable.mindwar import Ask, Claim, Lead
from tests.browser.mindgame.scenes import HEIST, deal_until, gems, set_up
from tests.browser.mindgame.telepath import Telepath
from tests.browser.mindwar.moves import play, wait_for_seq
from tests.mindwar.positions import court, dealt
from tests.support.wishes import post

SMALL = {"width": 360, "height": 640}
HANDS = (f"{court('ruby')} gold-king", "ruby-dragon gold-queen gold-prince", "topaz", "gold-dragon")


def tip(visitor):
    return visitor.page.get_by_role("status").locator(".tip")


def explained(visitor, target, words):
    """A tap on `target` gives a tip with these words, wholly on screen."""
    if tip(visitor).count():
        visitor.page.keyboard.press("Escape")
    expect(visitor.page.locator(".shield")).to_have_count(0)
    target.tap(force=True)  # Playwright would wait for a disabled control to be enabled
    expect(tip(visitor)).to_contain_text(words)
    expect(tip(visitor)).to_be_in_viewport(ratio=1)


def refused(visitor, control, words):
    expect(control).to_be_disabled()
    expect(control).to_have_accessible_description(re.compile(words))
    explained(visitor, control, words)


def term(within):
    return within.locator(".term").last


@pytest.fixture
def war(site, rig, visit):
    def war(memory="log"):
        rig(dealt(*HANDS))
        people = site.full_table(memory=memory)
        play(people, Lead(0, 0))
        visitor = visit(f"/t/{people[0].table}", player=people[0], phone=True, viewport=SMALL)
        wait_for_seq(visitor, 1)
        return people, visitor

    return war


def test_mind_wars_cards_crests_seats_and_terms_explain_themselves(war):
    people, visitor = war()
    page = visitor.page
    bar = visitor.region("move")
    explained(visitor, page.locator("#house-topaz button"), "You hold none")
    explained(visitor, page.locator("#house-ruby button"), "You hold 5")
    visitor.check("tip-house")
    explained(visitor, page.locator(".realm-name").last, "Sapphire, Emerald, Ruby and Topaz")
    explained(visitor, page.locator("#seat-2"), "Your partner in Dawn")
    explained(visitor, bar.locator(".help .term").first, "only as your turn begins")

    # With a tip open, an ask is still three taps.
    page.locator("#hand-gold").tap()
    expect(tip(visitor)).to_have_count(0)
    page.locator("#slot-gold-queen").tap()
    visitor.button("seat-1").tap()
    wait_for_seq(visitor, 2)
    explained(visitor, page.locator(".deed .face"), "Gold Queen One of the six cards of House")
    expect(tip(visitor)).to_contain_text("You hold it")

    # An open tip keeps up with the game, and a tap on it does nothing but close it.
    play(people, Ask(0, 1, "gold-dragon"), Ask(1, 0, "gold-queen"))
    explained(visitor, page.locator("#seat-1"), "12 cards in hand, and on turn")
    play(people, Ask(1, 0, "gold-king"))
    expect(tip(visitor)).to_contain_text("13 cards in hand")
    tip(visitor).tap()
    expect(tip(visitor)).to_have_count(0)


@pytest.mark.parametrize(("memory", "told"), [("log", 0), ("assisted", 1)])
def test_a_tip_remembers_for_you_only_at_an_assisted_table(war, memory, told):
    people, visitor = war(memory)
    play(people, Ask(0, 3, "ruby-dragon"))
    wait_for_seq(visitor, 2)
    explained(visitor, visitor.page.locator(".deed .face"), "Ruby Dragon")
    expect(tip(visitor).get_by_text("Guest 1 or Guest 2")).to_have_count(told)


def test_mind_wars_disabled_controls_say_why(war):
    people, visitor = war("assisted")
    page = visitor.page
    play(people, Claim(0, "topaz"))
    wait_for_seq(visitor, 2)
    visitor.click("sneak")
    refused(visitor, visitor.button("topaz"), "Dawn has won Topaz")
    page.keyboard.press("Escape")  # closes the tip, and not the sheet
    visitor.click("iron")
    visitor.radio("iron-king", 1).check()
    refused(visitor, visitor.button("confirm"), "Still open: Iron Queen")
    page.keyboard.press("Escape")
    visitor.click("rest-3")
    refused(visitor, visitor.button("rest-1"), "Every card has a name")
    page.keyboard.press("Escape")
    visitor.click("cancel")

    play(people, Ask(0, 1, "gold-queen"))
    visitor.click("cancel")
    refused(visitor, visitor.button("claim"), "already asked this turn")
    visitor.check("tip-reason")
    assert people[0].look()["seq"] == 3


def test_mind_games_cards_terms_and_disabled_controls_explain_themselves(site, visit):
    people = deal_until(site, HEIST, lambda a, b: "plunder" in a and gems(a) and gems(b))
    set_up(*people)
    visitor = visit(f"/t/{people[0].table}", player=people[0], phone=True, viewport=SMALL)
    ada, page = Telepath(visitor, people[0]), visitor.page
    explained(visitor, page.locator("#mg-chi-stack"), f"It has {ada.view['chi_count']} cards")
    explained(visitor, page.locator(".mg-progress .mg-gem").last, "Gather 4 Affinities")
    explained(visitor, ada.hand.locator("[data-card=spark]"), "This pays 1 Chi")
    page.keyboard.press("Escape")

    people[1].post("pause", paused=True)
    refused(visitor, visitor.button("meditate"), "The game is paused")
    people[1].post("pause", paused=False)
    expect(tip(visitor)).to_have_count(0)

    ada.make({"type": "attack", "card": "plunder", "target": 1})
    refused(visitor, ada.sheet.locator('[data-card="spark"]').first, "Only Affinities can be")
    post(people[0], type="pick", cards=[])
    people[1].await_turn()
    post(people[1], type="meditate")
    post(people[1], type="pickup", source="memory", store=None)
    ada.make({"type": "meditate"})
    refused(visitor, visitor.button("being"), "No Being stands in front of you")


@pytest.mark.parametrize(
    ("game", "players", "rules", "words"),
    [
        ("mind-war", 4, {"standoff": 999, "limit": 1000}, "first ask.*After 999 repeats"),
        ("mind-war", 4, {"declare": "own-turn"}, "at any point of your turn"),
        ("mind-game", 7, {"round_limit": 30}, "9 Affinities.*Dark with Light.*30 rounds"),
    ],
)
def test_the_summary_is_one_screen_and_follows_the_options(
    site, visit, game, players, rules, words
):
    people = site.full_table(game, players, rules=rules)
    visitor = visit(f"/t/{people[0].table}", player=people[0], phone=True, viewport=SMALL)
    page, sheet = visitor.page, visitor.page.get_by_role("dialog")
    expect(visitor.button("help")).to_be_visible()
    page.evaluate("scrollTo(0, 1e4)")
    expect(visitor.button("help")).to_be_in_viewport(ratio=1)
    visitor.click("help")
    expect(sheet).to_contain_text(re.compile(words))
    visitor.check(f"summary-{game}")
    assert sheet.locator(".sheet-body").evaluate("(it) => it.scrollHeight <= it.clientHeight")

    word = sheet.locator(".term").first
    explained(visitor, word, word.inner_text()[:5])
    meaning = tip(visitor).locator("p").inner_text()
    page.keyboard.press("Escape")
    visitor.click("terms")
    expect(sheet.get_by_role("definition").filter(has_text=meaning)).to_have_count(1)
    if game == "mind-game":
        visitor.check("glossary")
    visitor.click("full")
    expect(sheet.get_by_role("heading", name="The goal")).to_be_in_viewport()
