"""Literature on a phone: whole games, and the positions that only it has."""

import re

import pytest
from playwright.sync_api import expect

from mindtable.mindwar import Claim, Lead, Rules, deal
from mindtable.mindwar.engine.cards import HOUSE_CARDS
from tests.browser.mindwar.moves import click_move, play, wait_for_seq
from tests.browser.shell.steps import pick_game
from tests.mindwar.positions import dealt, high, low
from tests.support.serving import bot_move, hasty_move, on_turn

MIND_WAR_TALK = re.compile(r"Mind War|\bHouse|realm|Sneak|attack|standoff|declar", re.IGNORECASE)


def speaks_only_of_literature(visitor):
    assert not MIND_WAR_TALK.search(visitor.page.locator("body").aria_snapshot())


def click_moves(visitor, each_kind_once=False):
    """Until the game is over. Any move that is not clicked is made over HTTP."""
    player, kinds = visitor.player, set()
    while (table := player.await_turn())["status"] != "over":
        move = bot_move(table["view"])
        if each_kind_once and move["type"] in kinds:
            player.move(hasty_move if "claim" in kinds else bot_move)
        else:
            click_move(visitor, move, table)
        kinds.add(move["type"])
    assert kinds >= {"ask", "claim"}


def assert_shows_the_result(visitor, view):
    result = visitor.region("result")
    headline = {"dawn": "Your team wins!", "dusk": "Dusk wins", "draw": "A draw"}[view["winner"]]
    expect(result.get_by_role("heading", level=2)).to_have_text(headline)
    owners = list(view["houses"].values())
    expect(visitor.page.locator(".score b")).to_have_text(
        [str(owners.count(it)) for it in ("dawn", "dusk")]
    )
    speaks_only_of_literature(visitor)


@pytest.mark.quick
def test_a_newcomer_plays_a_whole_game_of_48_cards(visit, seeded, rig):
    rig(deal(6, seed=16, rules=Rules(preset="literature", declare="own-turn")))  # a short game
    visitor = visit(phone=True)
    pick_game(visitor, "literature", "play-now")
    click_moves(visitor)
    view = visitor.player.look()["view"]
    assert_shows_the_result(visitor, view)
    assert len(view["houses"]) == 8


def test_a_host_chooses_54_cards_and_plays_them(site, visit, seeded):
    host = site.create("literature", 4)
    visitor = visit(f"/t/{host.table}", player=host, phone=True, dark=True)
    page = visitor.page
    visitor.radio("declare", "own-turn").click()  # or a bot's claim could overtake a click
    expect(visitor.radio("declare", "own-turn")).to_be_checked()
    visitor.radio("deck", 54).click()
    expect(page.locator("#deck-help")).to_contain_text("Some hands get one card more.")
    visitor.radio("wrong-split", "opponents").click()
    expect(visitor.radio("wrong-split", "opponents")).to_be_checked()
    visitor.check("literature-lobby")
    visitor.click("deal")
    click_moves(visitor, each_kind_once=True)
    view = host.look()["view"]
    assert_shows_the_result(visitor, view)
    assert (len(view["houses"]), view["rules"]["wrong_split"]) == (9, "opponents")


def test_a_wrong_name_makes_a_half_suit_void_and_an_empty_hand_passes_the_lead(site, rig, visit):
    hands = (f"low-clubs {high('eights')}", "", low("eights"), "", "low-hearts", "")
    rig(dealt(*hands, preset="literature", declare="own-turn", deck=54))
    # Made under the engine's name, which must not show.
    people = site.full_table("mind-war", 6, rules={"preset": "literature", "deck": 54})
    play(people, Lead(0, 0))
    visitor = visit(f"/t/{people[0].table}", player=people[0], phone=True)
    page, sheet = visitor.page, visitor.page.get_by_role("dialog")
    expect(page).to_have_title("Your turn · Literature · Mindtable")
    page.locator("#hand-eights").click()
    expect(page.locator("#slot-red-joker")).to_have_accessible_name("Ask for the Red Joker")
    expect(page.locator("#slot-red-joker")).to_be_enabled()
    speaks_only_of_literature(visitor)
    visitor.check("literature-eights")

    visitor.click("cancel", "claim")
    visitor.click("eights")
    expect(visitor.radio("8-clubs", 0)).to_have_accessible_name("You hold the 8 of Clubs")
    expect(visitor.radio("8-clubs", 0)).to_be_checked()
    visitor.click("rest-0")
    expect(sheet).to_contain_text("This will fail. You cannot have the 8 of Spades.")
    for card, holder in (("8-spades", 2), ("red-joker", 2), ("black-joker", 4)):
        visitor.radio(card, holder).check()
    expect(sheet).not_to_contain_text("This will fail")
    speaks_only_of_literature(visitor)
    visitor.click("confirm")
    expect(page.locator(".caption")).to_have_text("You claimed Eights. Wrong names! It is void.")
    expect(page.locator(".held-by s [data-seat='4']")).to_be_visible()
    expect(page.locator(".of-black-joker [data-seat='2']")).to_be_visible()
    visitor.check("literature-void")
    expect(page.locator("#house-eights button")).to_have_accessible_name("Eights, void")

    play(people, Claim(0, "low-clubs", dict.fromkeys(HOUSE_CARDS["low-clubs"], 0)))
    expect(page.locator(".targets button")).to_have_text(["Guest 2", "Guest 4"])
    expect(page.locator(".caption")).to_contain_text("You claimed Low Clubs. Right!")
    visitor.click("seat-4")
    expect(page.locator(".caption")).to_contain_text("You passed the lead to Guest 4.")

    while people[0].look()["status"] != "over":
        person = on_turn(people)
        view = person.look()["view"]
        seat, legal = view["seat"], view["legal"]
        if legal["lead"]:
            play(people, Lead(seat, legal["lead"]["targets"][0]))
        else:
            house = legal["claim"]["houses"][0]
            play(people, Claim(seat, house, dict.fromkeys(HOUSE_CARDS[house], seat)))
    expect(visitor.region("result")).to_be_visible()
    visitor.check("literature-void-end")


@pytest.mark.parametrize("phone", [True, False])
def test_the_rules_follow_the_options_and_leave_out_mind_war(site, visit, phone):
    rules = {"deck": 54, "wrong_split": "void" if phone else "opponents"}
    people = site.full_table("literature", 6, rules=rules, memory="assisted")
    size = {"viewport": {"width": 360, "height": 640}} if phone else {}
    visitor = visit(f"/t/{people[0].table}", player=people[0], phone=phone, **size)
    sheet = visitor.page.get_by_role("dialog")
    wait_for_seq(visitor, 0)
    visitor.click("rules")
    expect(sheet).to_contain_text("The 8s and Jokers make a ninth")
    assert sheet.locator(".sheet-body").evaluate("(it) => it.scrollHeight <= it.clientHeight")
    for next_page in ("terms", "full", "summary"):
        assert ("void" in sheet.inner_text().lower()) == phone
        speaks_only_of_literature(visitor)
        visitor.click(next_page)
