"""A whole game of Mind Game, by clicking."""

import pytest
from playwright.sync_api import expect

from tests.browser.mindgame.scenes import (
    heist,
)
from tests.support.serving import wait_for


def quiet_move(view):
    """The next step of set-up or of a Meditation; None at the start of a turn."""
    legal = view["legal"]
    if legal["draw"]:
        return {"type": "draw", "stack": "chi"}
    if view["phase"] == "pickup":
        return {"type": "pickup", "source": legal["pickup"][0]["source"], "store": "spark"}
    if legal["store"]:
        return {"type": "store", "card": "spark" if legal["store"]["required"] else None}
    return None


def needs_a_person(view):
    """The bot moves by itself, and so does a page that has nothing to pick."""
    pick = view["legal"]["pick"]
    return view["turn"] != 2 and not (pick and not pick["cards"])


def has_made(view, seat, kind):
    return any((event["seat"], event["type"]) == (seat, kind) for event in view["events"])


def thief_move(view):
    """Rob Ben, empty the Inspiration Stack, rob the others again, and win once Ben has failed."""
    legal = view["legal"]
    if legal["pick"]:
        return {"type": "pick", "cards": legal["pick"]["cards"]}
    if legal["reveal"]["wins"] and has_made(view, 1, "reveal"):
        return {"type": "reveal"}
    plunder = next(action for action in legal["actions"] if action["card"] == "plunder")
    raids = sum(event["type"] == "attack" for event in view["events"])
    target = 1 + raids % 2
    wanted = not raids or not (view["inspiration_count"] or legal["reveal"]["wins"])
    if wanted and target in [it["seat"] for it in plunder["targets"]]:
        return {"type": "attack", "card": "plunder", "target": target}
    return {"type": "meditate"}


def victim_move(view):
    """Place a Being, make a Revelation that must fail, then meditate."""
    if not has_made(view, 1, "place"):
        return {"type": "place", "card": "watchman", "target": 2 if view["beings"][1] else 1}
    return {"type": "meditate" if has_made(view, 1, "reveal") else "reveal"}


@pytest.mark.quick
def test_two_people_and_a_bot_play_a_whole_game_by_clicking(site, sit):
    # The bot has no Attack and lacks an Affinity that Ben holds, so it can never win.
    people = heist(site, players=3, memory="assisted")
    ada, ben = sit(people[0], phone=True), sit(people[1], dark=True)

    def position():
        return wait_for(lambda: needs_a_person(view := ada.view) and view)

    while (seat := position()["turn"]) is not None:
        person, plan = ((ada, thief_move), (ben, victim_move))[seat]
        view = person.view
        move = quiet_move(view) or plan(view)
        person.make(move)
        if (seat, move["type"]) == (1, "reveal"):
            for witness in (ada, ben):
                expect(witness.page.locator("main [aria-live]")).to_contain_text("which is too few")
                witness.visitor.check("revelation")
            expect(ada.page.locator(".mg-threat .sitter")).to_have_id("seat-1")

    view = ada.view
    assert view["winner"] == 0
    assert all(has_made(view, *it) for it in ((1, "place"), (0, "attack"), (1, "reveal")))
    for person, headline in ((ada, "You win!"), (ben, "Ada wins")):
        result = person.visitor.region("result")
        expect(result.get_by_role("heading", level=2)).to_have_text(headline)
        expect(person.page.locator(".trophy .mg-card")).to_have_count(5)
        person.visitor.click("other-ways")
        expect(person.visitor.link("/record")).to_be_visible()
        person.visitor.check("ending")
