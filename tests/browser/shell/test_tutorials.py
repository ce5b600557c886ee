"""The tutorials, followed by someone who only does what the coach lights."""

import pytest
from playwright.sync_api import expect

from mindtable.games import rulebook
from tests.browser.shell.learner import FIRST_GAME, SMALL_PHONE, Learner
from tests.browser.shell.steps import pick_game
from tests.support.serving import wait_for


def begin(visitor, game):
    """From the home page."""
    learner = Learner(visitor)
    pick_game(visitor, game)
    visitor.link(f"/learn/{game}").click()
    return learner


def first_game(learner):
    """The table that the last step leads to."""
    learner.go_until(FIRST_GAME)
    learner.reloads()
    learner.lit.click()
    table = learner.visitor.player.look()
    expect(learner.visitor.region("move")).to_be_visible()
    assert (table["status"], table["memory"]) == ("playing", "assisted")
    return table["game"], [seat["bot"] for seat in table["seats"]]


def test_mind_war_is_learnt_on_a_small_phone_despite_wrong_taps_and_reloads(visit):
    phone = visit(**SMALL_PHONE)
    learner, page = begin(phone, "mind-war"), phone.page
    learner.slips_on(page.locator("#hand-gold"), "Next")
    learner.go_until("#slot-gold-wizard")
    learner.slips_on(page.locator("#slot-gold-dragon"), "another card")
    phone.check("tutorial-slip")
    learner.go_on()
    learner.slips_on(phone.button("seat-3"), "either opponent")
    learner.reloads()
    phone.click("cancel")
    assert "Gold Wizard" in learner.state

    learner.go_until("[data-id=claim]")
    phone.click("log")
    assert "close this" in learner.state
    learner.go_until("[data-id=sneak-house] [data-id=confirm]")
    learner.slips_on(phone.radio("silver-king", 3), "names are right")
    phone.check("tutorial-sneak")
    learner.reloads()
    learner.go_on()
    expect(page.get_by_role("heading", name="Your team wins!")).to_be_visible()
    assert first_game(learner) == ("mind-war", [None, "novice", "regular", "novice"])

    phone.go("/")
    expect(phone.link("/learn/mind-war")).to_have_text("Tutorial")
    phone.link("/learn/mind-war").click()
    assert learner.state.startswith("1 of")


def test_literature_is_learnt_on_a_small_phone_despite_wrong_taps_and_reloads(visit):
    phone = visit(**SMALL_PHONE)
    learner, page = begin(phone, "literature"), phone.page
    learner.go_until("[data-id=seat-3]")
    learner.slips_on(phone.button("seat-5"), "had to say no")
    learner.go_until("[data-id=confirm]")
    expect(phone.radio("7-hearts", 2)).to_be_checked()
    learner.go_until("#house-low-clubs")
    expect(page.locator("#house-low-clubs .void")).to_be_in_viewport()

    learner.go_until("[name=king-spades]")
    wrong = phone.radio("king-spades", 2)
    learner.slips_on(wrong, "follow the arrow")
    expect(wrong).not_to_be_checked()
    phone.check("tutorial-naming")
    learner.go_on()
    learner.reloads()
    learner.go_until(FIRST_GAME)
    expect(page.locator(".score b")).to_have_text(["5", "2"])
    assert first_game(learner) == ("literature", [None, *["novice", "regular"] * 2, "novice"])


def test_mind_game_is_learnt_on_a_small_phone_despite_wrong_taps_and_reloads(visit):
    phone = visit(dark=True, **SMALL_PHONE)
    learner, page = begin(phone, "mind-game"), phone.page
    learner.go_until("[data-id=meditate]")
    learner.slips_on(phone.button("reveal"), "would fail")
    phone.unhurry()  # the pick-up is made while the Chi is still on its way
    learner.go_until("#mg-hand [data-card=light]")
    learner.reloads()
    learner.go_until("[data-stage=pay] .primary")
    learner.slips_on(page.locator("#mg-hand [data-card=three-chi]"), "how you pay")
    phone.check("tutorial-pay")
    learner.reloads()

    learner.go_until(".sheet [data-card=water]")
    learner.slips_on(page.locator(".sheet [data-card=earth]"), "could miss")
    learner.go_until(".sheet [data-card=earth]")
    phone.check("tutorial-names")
    learner.reloads()
    learner.go_until("[data-card=dark]")
    phone.check("tutorial-clash")
    learner.go_until("[data-id=discount]")
    expect(phone.button("discount")).to_contain_text("Show Dark")
    learner.go_until(FIRST_GAME)
    expect(page.get_by_role("heading", name="You win!")).to_be_visible()
    assert first_game(learner) == ("mind-game", [None, "novice"])


@pytest.mark.parametrize("game", ["mind-war", "literature"])
def test_a_tutorial_is_finished_by_keyboard_on_a_desktop(visit, game):
    desktop = visit(reduced_motion="no-preference")
    learner = begin(desktop, game)
    learner.go_until("[data-id=notes]", keyboard=True)
    desktop.check(f"tutorial-notes-{game}")
    learner.go_until(FIRST_GAME, keyboard=True)
    expect(desktop.page.get_by_role("heading", name="Your team wins!")).to_be_visible()


def test_a_learner_can_go_back_leave_resume_and_ride_out_a_lost_connection(visit):
    phone = visit(**SMALL_PHONE)
    phone.tolerated += ["ERR_INTERNET_DISCONNECTED"]
    learner = begin(phone, "mind-war")
    learner.go_until("#slot-gold-dragon")
    phone.click("previous")
    expect(learner.lit).to_have_id("hand-gold")
    learner.go_until(".scene")
    learner.coach.get_by_role("link").click()
    expect(phone.link("/learn/mind-war")).to_have_text("Resume the tutorial")
    phone.link("/learn/mind-war").click()
    assert "A miss" in learner.state

    phone.context.set_offline(True)
    learner.go_on()
    expect(learner.slip).to_contain_text("cannot be reached")
    phone.context.set_offline(False)
    expect(phone.button("next")).to_have_text("Try again")
    phone.click("next")
    expect(learner.coach).to_contain_text("Every ask is a clue")


def test_a_move_that_the_server_refuses_is_explained_and_begun_again(visit):
    phone = visit(**SMALL_PHONE)
    phone.tolerated += ["409"]
    learner = begin(phone, "mind-war")
    learner.go_until("[data-id=seat-1]")
    draft = '{"seq": 1, "draft": {"card": "gold-dragon"}}'
    phone.page.evaluate("it => localStorage['mindtable:draft:tutorial-mind-war'] = it", draft)
    phone.page.reload()
    expect(phone.region("move")).to_contain_text("Gold Dragon")
    phone.click("seat-1")
    expect(learner.slip).to_contain_text("a legal move, but not")
    learner.go_until("#slot-gold-dragon")


def test_a_guest_learns_while_waiting_keeps_their_seat_and_is_called_back(site, visit, monkeypatch):
    for after in ("REQUEST", "SOCKET"):  # so that only an open socket counts as being there
        monkeypatch.setattr(f"mindtable.server.live.presence.AFTER_{after}_SECONDS", 0)
    host = site.create("mind-game", 2)
    phone = visit(f"/t/{host.table}", **SMALL_PHONE)
    learner, page = Learner(phone), phone.page
    offer = phone.link("/learn/")
    expect(offer).to_have_text("Learn in five minutes")
    expect(offer).to_be_in_viewport()
    phone.submit("name", "Guest")
    expect(page.get_by_text("Your seat is kept")).to_be_visible()
    phone.check("tutorial-offer")
    offer.click()
    learner.go_until("[data-id=inspiration]")
    learner.reloads()
    wait_for(lambda: host.look()["seats"][1]["present"])

    host.post("start").raise_for_status()
    expect(learner.coach.get_by_role("alert")).to_contain_text("Your game has started")
    phone.check("tutorial-summons")
    learner.coach.get_by_role("alert").get_by_role("link").click()
    expect(phone.region("hand")).to_be_visible()
    assert phone.player.look()["seat"] == 1
    phone.click("menu")
    expect(phone.link("/learn/")).to_have_text("Resume the tutorial")


def test_a_game_with_no_tutorial_offers_none(site, visit, monkeypatch):
    monkeypatch.setattr(type(rulebook("literature")), "tutorial", None)
    visitor = visit(f"/t/{site.create('literature', 6).table}")
    page, offers = visitor.page, "a[href*='/learn/']"
    expect(page.get_by_role("heading", name="Take a seat")).to_be_visible()
    expect(page.locator(offers)).to_have_count(0)
    visitor.go("/")
    pick_game(visitor, "literature")
    expect(visitor.region("literature")).to_be_visible()
    expect(visitor.region("literature").locator(offers)).to_have_count(0)
    visitor.go("/learn/literature")
    expect(page.get_by_role("heading", name="No tutorial here")).to_be_visible()
