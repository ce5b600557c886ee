"""The tutorials, followed by someone who only does what the coach lights."""

import pytest
from playwright.sync_api import expect

from mindtable.games import rulebook
from tests.browser.shell.learner import SMALL_PHONE, Learner
from tests.support.serving import wait_for


def begin(visitor, title):
    """From the home page."""
    learner = Learner(visitor)
    offer = visitor.page.get_by_role("region", name=title)
    offer.get_by_role("link", name="Learn in five minutes").click()
    return learner


def first_game(learner):
    """The table that the last step leads to."""
    learner.go_until("Play a game")
    learner.reloads()
    learner.lit.click()
    table = learner.visitor.player.look()
    expect(learner.page.get_by_role("region", name="Your move")).to_be_visible()
    assert (table["status"], table["memory"]) == ("playing", "assisted")
    return table["game"], [seat["bot"] for seat in table["seats"]]


def test_mind_war_is_learnt_on_a_small_phone_despite_wrong_taps_and_reloads(visit):
    phone = visit(**SMALL_PHONE)
    learner, page = begin(phone, "Mind War"), phone.page
    learner.slips_on(page.locator("#slot-gold-wizard"), "Next")
    learner.go_until("Gold Wizard")
    learner.slips_on(page.locator("#slot-gold-dragon"), "another card")
    phone.check("tutorial-slip")
    learner.go_on()
    learner.slips_on(phone.button("Lynx 12 cards"), "either opponent")
    learner.reloads()
    phone.click("Cancel")
    assert "Gold Wizard" in learner.state

    learner.go_until("Claim a House")
    phone.click("Log")
    assert "close this" in learner.state
    learner.go_until("Attack Silver")
    learner.slips_on(
        page.get_by_role("radio", name="Lynx holds the Silver King"), "names are right"
    )
    phone.check("tutorial-sneak")
    learner.reloads()
    learner.go_on()
    expect(page.get_by_role("heading", name="Your team wins!")).to_be_visible()
    assert first_game(learner) == ("mind-war", [None, "novice", "regular", "novice"])

    phone.go("/")
    page.get_by_role("region", name="Mind War").get_by_role("link", name="Tutorial").click()
    assert learner.state.startswith("1 of")


def test_literature_is_learnt_on_a_small_phone_despite_wrong_taps_and_reloads(visit):
    phone = visit(**SMALL_PHONE)
    learner, page = begin(phone, "Literature"), phone.page
    learner.go_until("You know who has it")
    learner.slips_on(phone.button("Wren", exact=False), "had to say no")
    learner.go_until("We claim Low Hearts")
    expect(page.get_by_role("radio", name="Heron holds the 7 of Hearts")).to_be_checked()
    learner.go_until("nobody wins it")
    expect(phone.button("Low Clubs, void")).to_be_in_viewport()

    learner.go_until("give the King")
    wrong = page.get_by_role("radio", name="Heron holds the King of Spades")
    learner.slips_on(wrong, "follow the arrow")
    expect(wrong).not_to_be_checked()
    phone.check("tutorial-naming")
    learner.go_on()
    learner.reloads()
    learner.go_until("five to two")
    expect(page.get_by_role("region", name="Result").locator(".score")).to_have_text(["5", "2"])
    assert first_game(learner) == ("literature", [None, *["novice", "regular"] * 2, "novice"])


def test_mind_game_is_learnt_on_a_small_phone_despite_wrong_taps_and_reloads(visit):
    phone = visit(dark=True, **SMALL_PHONE)
    learner, page = begin(phone, "Mind Game"), phone.page
    learner.go_until("tap Meditate")
    learner.slips_on(phone.button("Reveal", exact=False), "would fail")
    learner.go_until("Pay and place")
    page.get_by_label("Chi to pay with").select_option("three-chi")
    expect(learner.slip).to_contain_text("how to pay")
    expect(page.get_by_label("Chi to pay with")).to_have_value("one-chi")
    phone.check("tutorial-pay")
    learner.reloads()

    learner.go_until("the sure one")
    learner.slips_on(page.locator(".sheet [data-card=earth]"), "could miss")
    learner.go_until("a guess")
    phone.check("tutorial-names")
    learner.reloads()
    learner.go_until("clash")
    phone.check("tutorial-clash")
    learner.go_until("Showing an Affinity")
    expect(page.get_by_role("list", name="The cost")).to_contain_text("Showing Dark")
    learner.go_until("Play a game")
    expect(page.get_by_role("heading", name="You win!")).to_be_visible()
    assert first_game(learner) == ("mind-game", [None, "novice"])


@pytest.mark.parametrize("title", ["Mind War", "Literature"])
def test_a_tutorial_is_finished_by_keyboard_on_a_desktop(visit, title):
    desktop = visit(reduced_motion="no-preference")
    learner = begin(desktop, title)
    learner.go_until("The ticks in your Notes", keyboard=True)
    desktop.check(f"tutorial-notes-{title}")
    learner.go_until("Play a game", keyboard=True)
    expect(desktop.page.get_by_role("heading", name="Your team wins!")).to_be_visible()


def test_a_learner_can_go_back_leave_resume_and_ride_out_a_lost_connection(visit):
    phone = visit(**SMALL_PHONE)
    phone.tolerated += ["ERR_INTERNET_DISCONNECTED"]
    learner = begin(phone, "Mind War")
    learner.go_until("Fox had it")
    phone.click("Previous")
    expect(learner.lit).to_have_id("slot-gold-wizard")
    learner.go_until("A miss")
    learner.coach.get_by_role("link", name="Leave").click()
    phone.page.get_by_role("link", name="Resume the tutorial").click()
    assert "A miss" in learner.state

    phone.context.set_offline(True)
    learner.go_on()
    expect(learner.slip).to_contain_text("cannot be reached")
    phone.context.set_offline(False)
    phone.click("Try again")
    expect(learner.coach).to_contain_text("Every ask is a clue")


def test_a_move_that_the_server_refuses_is_explained_and_begun_again(visit):
    phone = visit(**SMALL_PHONE)
    phone.tolerated += ["409"]
    learner = begin(phone, "Mind War")
    learner.go_until("Tap Ask Fox")
    draft = '{"seq": 1, "draft": {"card": "gold-dragon", "target": 3}}'
    phone.page.evaluate("it => localStorage['mindtable:draft:tutorial-mind-war'] = it", draft)
    phone.page.reload()
    phone.click("Ask Lynx")
    expect(learner.slip).to_contain_text("a legal move, but not")
    learner.go_until("Fox had it")


def test_a_guest_learns_while_waiting_keeps_their_seat_and_is_called_back(site, visit, monkeypatch):
    for after in ("REQUEST", "SOCKET"):  # so that only an open socket counts as being there
        monkeypatch.setattr(f"mindtable.server.live.presence.AFTER_{after}_SECONDS", 0)
    host = site.create("mind-game", 2)
    phone = visit(f"/t/{host.table}", **SMALL_PHONE)
    learner, page = Learner(phone), phone.page
    offer = page.get_by_role("link", name="Learn in five minutes")
    expect(offer).to_be_in_viewport()
    page.get_by_label("Your name").fill("Guest")
    phone.click("Join")
    expect(page.get_by_text("Your seat is kept")).to_be_visible()
    phone.check("tutorial-offer")
    offer.click()
    learner.go_until("tap Inspiration")
    learner.reloads()
    wait_for(lambda: host.look()["seats"][1]["present"])

    host.post("start").raise_for_status()
    expect(learner.coach.get_by_role("alert")).to_contain_text("Your game has started")
    phone.check("tutorial-summons")
    page.get_by_role("link", name="Go to your table").click()
    expect(page.get_by_role("region", name="Your Hand")).to_be_visible()
    assert phone.player.look()["seat"] == 1
    phone.click("Table menu")
    expect(page.get_by_role("link", name="Resume the tutorial")).to_be_visible()


def test_a_game_with_no_tutorial_offers_none(site, visit, monkeypatch):
    monkeypatch.setattr(type(rulebook("literature")), "tutorial", None)
    visitor = visit(f"/t/{site.create('literature', 6).table}")
    page, offers = visitor.page, "a[href*='/learn/']"
    expect(page.get_by_role("heading", name="Take a seat")).to_be_visible()
    expect(page.locator(offers)).to_have_count(0)
    visitor.go("/")
    expect(page.get_by_role("region", name="Literature")).to_be_visible()
    expect(page.get_by_role("region", name="Literature").locator(offers)).to_have_count(0)
    visitor.go("/learn/literature")
    expect(page.get_by_role("heading", name="No tutorial here")).to_be_visible()
