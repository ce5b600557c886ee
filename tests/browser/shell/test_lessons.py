"""A review's lessons, tried again on the smallest phone."""

import re

from playwright.sync_api import expect

from mindtable.mindwar import Ask, Claim, Lead
from tests.browser.shell.test_hints import SMALL
from tests.mindgame.wild import any_game, wildly
from tests.mindwar.positions import court, dealt
from tests.support.records import played, review_of, upload


def test_a_lesson_keeps_its_answer_until_it_is_found_or_asked_for(visit, site):
    game = dealt(court("ruby"), "", "", "ruby-dragon")
    # Seat 0 has shown that it holds a Ruby card, so the claim is known to fail.
    for move in Lead(0, 0), Ask(0, 1, "ruby-dragon"), Claim(1, "ruby"):
        game.play(move)
    replay = upload(site, game.record())
    slip = review_of(site, replay)["moves"][-1]
    slip["reasons"][0]["clues"] = [1, 2]
    visitor = visit(None, **SMALL)
    page = visitor.page
    early = {"stage": "working", "done": 1, "total": 3, "verdicts": [slip]}
    page.route("**/review", lambda route: route.fulfill(json=early))
    visitor.go(f"/replay/{replay}?seat=1")
    visitor.click("review", "lesson-3")
    expect(page).to_have_url(re.compile("retry=3"))
    page.reload()
    expect(page.locator(".task")).to_contain_text(slip["headline"])
    visitor.click("claim", "ruby", "confirm")
    expect(visitor.button("retry")).to_be_visible()
    expect(page.locator(".hinted, .option.advised")).to_have_count(0)
    expect(page.locator("body")).not_to_contain_text(slip["advice"])

    visitor.click("show")
    expect(page.locator(".why b")).to_have_text(slip["advice"])
    expect(page.locator(".option")).to_have_count(2)
    visitor.check("lesson-shown")
    hand, bar = (page.locator(it).bounding_box() for it in ("[data-id=hand]", ".bar"))
    assert hand["y"] + hand["height"] <= bar["y"]
    visitor.click("clue-2")
    expect(page.locator(".caption")).to_contain_text("Ruby Dragon")
    visitor.click("unclue", "clue-1")
    page.keyboard.press("Escape")
    expect(page.locator(".option")).to_have_count(2)
    page.go_back()
    visitor.radio("listing", True).check()
    expect(page.locator(".graded li")).to_have_count(1)
    visitor.radio("everyone", True).check()
    visitor.check("graded-moves")
    visitor.click("move-2")
    expect(page.locator(".replay")).to_have_attribute("data-move", "2")


def test_a_good_try_succeeds_and_is_not_played(visit, site):
    record = played("mind-game", length=20)
    replay = upload(site, record)
    review = review_of(site, replay)
    turn = next(it for it in review["moves"] if it["played"]["type"] == "meditate")
    good = turn | {"verdict": "good", "advice": None}
    turn.update(verdict="mistake", headline="A lesson")
    visitor = visit(None, **SMALL)
    page = visitor.page
    page.route("**/review", lambda route: route.fulfill(json={"stage": "done", "review": review}))
    tries = [good, turn]
    page.route("**/tries", lambda route: route.fulfill(json=tries.pop()))
    visitor.go(f"/replay/{replay}?seat={turn['seat']}&retry={turn['number']}")
    visitor.click("meditate")
    visitor.button("retry").dblclick()  # Meditate appears under the second tap
    expect(page.locator(".task [data-id=show]")).to_be_visible()
    visitor.click("meditate")
    expect(visitor.region("judged").locator(".good-move").first).to_be_visible()
    expect(page.locator(".tabletop")).to_have_attribute("data-seq", str(turn["number"] - 1))
    expect(visitor.button("retry")).to_have_count(0)
    visitor.check("lesson-solved")


def test_the_list_tells_every_answer_to_a_designers_card(visit, site):
    game = any_game(33, rounds=6)
    length = sum(1 for _ in wildly(game, 33))
    visitor = visit(None)
    page = visitor.page
    page.route("**/review", lambda route: route.fulfill(json={"stage": "waiting"}))
    visitor.go(f"/replay/{upload(site, game.record())}")
    visitor.radio("listing", True).check()
    told = []
    for first in range(1, length + 1, 8):
        if told:
            visitor.click("later")
        expect(visitor.button(f"move-{first}")).to_be_visible()
        told += page.locator(".graded button > span:last-child").all_inner_texts()
    assert len(told) == length
    assert all(told)
