"""Hints in each game, and the explanations of the grid, on the smallest phone."""

import re

import pytest
from playwright.sync_api import expect

from mindtable.core.coaching import percent
from mindtable.games import rulebook
from mindtable.mindgame import Rules, load_cards
from mindtable.mindwar import Ask, Lead
from mindtable.mindwar.engine.cards import HOUSE_CARDS, HOUSE_OF
from tests.browser.mindgame.telepath import Telepath
from tests.browser.mindwar.moves import play, wait_for_seq
from tests.mindgame.positions import position
from tests.mindwar.positions import court, dealt
from tests.support.serving import wait_for

SMALL = {"phone": True, "viewport": {"width": 360, "height": 640}}


@pytest.fixture
def sit(visit):
    return lambda person, **options: visit(f"/t/{person.table}", player=person, **options)


def ask_for_hint(visitor, rated=False):
    """Returns the server's answer, once it is on screen."""
    with visitor.page.expect_response("**/hint", timeout=60_000) as answered:
        visitor.click("hint")
        if rated:
            visitor.click("yes")
    hint = answered.value.json()
    expect(visitor.page.locator(".hint-words")).to_have_text(f"Hint {hint['why']}")
    return hint


def confirm(visitor, person, hint):
    """Nothing is played until this one tap. Returns the event."""
    assert person.look()["seq"] == hint["seq"]
    visitor.button("follow").or_(visitor.button("confirm")).click()
    expect(visitor.page.locator(".hint-words, .hinted")).to_have_count(0)
    return wait_for(lambda: person.look(since=hint["seq"])["view"]["events"])[0]


def assert_clear_of_the_bar(page, selector):
    box, bar = (page.locator(it).bounding_box() for it in (selector, ".bar"))
    assert 0 <= box["y"] <= bar["y"] - box["height"]
    assert bar["height"] < 640 / 3


@pytest.mark.parametrize("game", ["mind-war", "literature"])
def test_a_lone_player_takes_a_hint_with_one_tap(site, rig, sit, game):
    houses = dealt("", "", "", "", preset=game).view(0).rules.houses
    rig(dealt(" ".join(HOUSE_CARDS[house][0] for house in houses), "", "", "", preset=game))
    host = site.create(game)
    host.post("start")
    play([host], Lead(0, 0))
    visitor = sit(host, **SMALL, dark=game == "literature")
    page = visitor.page
    ask_for_hint(visitor)
    page.keyboard.press("Escape")
    expect(page.locator(".hinted")).to_have_count(0)
    expect(visitor.button("hint")).to_be_focused()
    visitor.click("hint")
    hint = host.post("hint").json()
    slot = f"#hand-{HOUSE_OF[hint['move']['card']]}.hinted"
    expect(page.locator(f"{slot}, .hinted #seat-{hint['move']['target']}")).to_have_count(2)
    assert_clear_of_the_bar(page, slot)
    expect(page.locator(".option .chance")).to_contain_text(percent(hint["chance"]))
    expect(page.locator(".option .head")).to_have_attribute(
        "data-seat", str(hint["move"]["target"])
    )
    visitor.check(f"hint-{game}")
    assert confirm(visitor, host, hint).items() >= hint["move"].items()


def test_mind_game_hints_at_an_attack_and_then_picks_its_cards(site, rig, sit, monkeypatch):
    # The Inspiration Stack is empty, so only an Attack can find the last Affinity.
    seats = ("rip three-chi | fire water earth", "air one-chi one-chi | one-chi")
    game = position(*seats, empty=["inspiration"], rules=Rules(cards=load_cards("classic")))
    rig(game)
    monkeypatch.setattr(type(rulebook("mind-game")), "replay", lambda *_: game)  # it has no record
    host = site.create("mind-game", 2)
    host.post("start").raise_for_status()
    me = Telepath(sit(host, **SMALL), host)
    hint = ask_for_hint(me.visitor)
    assert_clear_of_the_bar(me.page, "#mg-hand .hinted")
    expect(me.hand.locator('[data-card="three-chi"]')).to_contain_text("Pay")
    expect(me.page.locator(".option")).to_contain_text("Rip")
    me.visitor.check("hint-mind-game")
    assert confirm(me.visitor, host, hint)["card"] == "rip"

    hint = ask_for_hint(me.visitor)
    expect(me.sheet.locator('[aria-pressed="true"]')).to_have_count(len(hint["move"]["cards"]))
    me.visitor.check("hint-pick")
    assert "air" in confirm(me.visitor, host, hint)["outcomes"][0]["cards"]


def test_in_company_the_host_allows_hints_and_the_others_are_told(site, rig, sit):
    rig(dealt("ruby", "", "", ""))
    host = site.create(name="<i>Ada</i>")
    guest = host.invite("Ben")
    ada, ben = sit(host), sit(guest, **SMALL)
    expect(ben.page.get_by_text("Hints: Only alone with bots")).to_be_visible()
    ada.radio("hints", True).click()
    expect(ben.page.get_by_text("Hints: For everyone")).to_be_visible()
    host.post("start")
    play([host], Lead(0, 0))
    wait_for_seq(ada, 1)
    wait_for_seq(ben, 1)
    hint = ask_for_hint(ada, rated=True)
    expect(ben.page.get_by_role("alert")).to_have_text("<i>Ada</i> took a hint.")
    expect(ben.page.locator("body")).not_to_contain_text(hint["why"])
    ada.check("hint-company")

    ada.click("menu")
    ada.radio("hints", False).click()
    expect(ada.page.locator(".hint-words, .hinted, .hint-button")).to_have_count(0)


def test_a_square_of_the_grid_says_why_on_a_tap_or_a_key(site, rig, sit):
    rig(dealt(court("ruby"), "ruby-dragon", "", ""))
    people = site.full_table(memory="assisted")
    play(people, Lead(0, 0), Ask(0, 3, "ruby-dragon"))
    visitor = sit(people[0], **SMALL)
    page, tip = visitor.page, visitor.page.locator(".tip")

    def why(seat):
        return people[0].get("explanation", card="ruby-dragon", seat=seat).json()["why"]

    visitor.click("notes")
    square = visitor.within_reach.locator('[data-place="3-5"]')
    expect(square).to_have_accessible_name(re.compile("Guest 3, Ruby Dragon"))
    square.tap()
    expect(tip).to_contain_text(why(3))
    assert "move 2" in why(3)
    visitor.check("explanation")

    page.keyboard.press("ArrowUp")
    expect(tip).to_have_count(0)
    page.keyboard.press("Enter")
    expect(tip).to_contain_text(why(2))
    page.keyboard.press("Escape")
    page.keyboard.press("Tab")
    expect(visitor.button("close")).to_be_focused()
