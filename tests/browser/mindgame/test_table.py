"""The Mind Game screen, in prepared scenes."""

import json

from playwright.sync_api import expect

from tests.browser.mindgame.scenes import (
    CHI,
    GEMS,
    PLUNDER,
    SHEDDING,
    affinities,
    being,
    deal_until,
    gems,
    heist,
    set_up,
)
from tests.support.serving import wait_for
from tests.support.wishes import post


def test_an_attack_shows_each_side_its_own_part(site, sit):
    people = heist(site, memory="assisted")
    set_up(*people)
    ada, ben = sit(people[0]), sit(people[1], phone=True, reduced_motion="no-preference")
    watcher = sit(people[0].spectator)
    loot = gems(ben.view["hand"])
    ada.make({"type": "attack", "card": "plunder", "target": 1})
    ada.make({"type": "pick", "cards": loot[:1]})
    wait_for(lambda: ada.view["turn"] == 1)

    ben.sees_at(1, lost=loot[:1])
    watcher.sees_at(1, lost=[""])
    expect(ben.seat(0).locator(f"[data-known={loot[0]}]")).to_be_visible()
    expect(watcher.page.locator(f"[data-known={loot[0]}]")).to_have_count(0)
    ben.visitor.check("victim")
    expect(watcher.visitor.region("log")).to_contain_text("Ada took an Affinity from Ben’s Hand.")
    expect(watcher.page.get_by_role("main")).not_to_contain_text(loot[0].title())
    expect(watcher.hand).to_have_count(0)
    watcher.visitor.check("spectator")

    ben.visitor.click("notes")
    expect(ben.sheet).to_contain_text(f"{loot[0].title()} Hand, round")
    ada.page.locator("#seat-1").click()
    expect(ada.sheet).to_contain_text("Watchman Hand, round")
    expect(ada.sheet.locator(".mg-sightings")).not_to_contain_text(loot[0].title())


def test_closed_and_hopeless_moves_say_why_and_can_be_backed_out_of(site, sit):
    cards = (
        CHI + affinities("Dark", "Light", *GEMS[:3]) + being("Decoy", 2, "ward = true") + PLUNDER
    )
    people = deal_until(site, cards, lambda a, b: {"dark", "light"} <= {*a} and "decoy" in a)
    set_up(*people)
    ada = sit(people[0], phone=True)
    ada.page.click(".mg-clash")
    expect(ada.page.locator(".tip")).to_contain_text("You hold Dark with Light.")
    ada.press("reveal")
    expect(ada.sheet).to_contain_text("This will fail. You hold Dark with Light.")
    ada.visitor.click("back")
    ada.at("choose")

    people = deal_until(site, cards, lambda a, b: {"plunder", "decoy"} <= {*a} and "decoy" in b)
    set_up(*people)
    post(people[0], type="meditate")
    post(people[0], type="pickup", source="memory", store=None)
    post(people[1], type="place", card="decoy", target=1, pay=["spark"], discount=None)
    ada = sit(people[0], phone=True)
    moves = ada.view["moves"]
    ada.aim("plunder", 1)
    expect(ada.bar.get_by_role("alert")).to_contain_text("Ben’s Decoy will block it.")
    ada.tap("decoy")
    expect(ada.visitor.button("seat-1")).to_have_accessible_description(
        "A player can have only one Being, and the place is taken."
    )
    expect(ada.visitor.button("seat-1")).to_be_disabled()
    ada.press("back")
    ada.at("choose")
    assert ada.view["moves"] == moves


def test_a_pick_among_your_own_cards_leaves_out_the_chi_paid(site, sit):
    people = deal_until(site, SHEDDING, lambda ada, _: "shed" in ada and gems(ada))
    set_up(*people)
    ada = sit(people[0], phone=True)
    gem = gems(ada.view["hand"])[0]
    ada.aim("shed", 0)
    ada.press("pick")
    expect(ada.sheet.locator('[data-card="spark"]')).to_have_count(0)
    ada.visitor.click("discount")
    expect(ada.sheet.locator('[data-card="spark"]')).to_have_count(1)
    ada.make({"type": "pick", "cards": [gem]})
    assert gem not in ada.view["hand"]


def test_a_turn_can_be_played_by_keyboard_and_a_draw_is_explained(site, sit):
    people = heist(site, memory="classic", rules={"round_limit": 1})
    set_up(*people)
    ada = sit(people[0])

    def keys(*presses):
        for key in presses:
            ada.page.keyboard.press(key)

    ada.visitor.button("pick-up").focus()
    keys("Enter")
    expect(ada.page.locator(":focus")).to_contain_text("You drew Spark")
    expect(ada.visitor.button("memory")).to_be_enabled()
    keys("Tab", "Tab", "Enter")
    expect(ada.page.locator(":focus")).to_contain_text("You picked up Spark")
    keys("Escape")
    ada.at("pickup")
    keys("Tab", "Tab", "Enter", "ArrowUp", "ArrowRight")
    card = ada.page.locator(":focus").get_attribute("data-card")
    expect(ada.visitor.region("log").get_by_role("heading", level=2)).to_have_text("Latest")
    expect(ada.visitor.region("log").get_by_role("button")).to_have_count(2)
    keys("Enter", "Tab", "Tab", "Enter")
    wait_for(lambda: ada.view["turn"] != 0)
    assert ada.view["memory"] == [card]

    if ada.view["phase"] != "over":
        post(people[1], type="meditate")
        post(people[1], type="pickup", source="memory", store=None)
    expect(ada.visitor.region("result")).to_contain_text(
        "A drawNobody won within the limit of 1 round."
    )


def test_the_controls_lock_while_the_connection_is_down(site, sit):
    people = heist(site)
    set_up(*people)
    ada = sit(people[0], phone=True)
    ada.visitor.tolerated.append("ERR_INTERNET_DISCONNECTED")
    ada.aim("plunder", 1)
    confirm = ada.visitor.button("confirm")
    ada.visitor.context.set_offline(True)
    expect(confirm).to_be_disabled()
    ada.visitor.context.set_offline(False)
    expect(confirm).to_be_enabled()


def test_a_chosen_card_stays_chosen_when_the_payment_changes(site, sit):
    people = deal_until(site, SHEDDING, lambda ada, _: ada.count("shed") > 1 and gems(ada))
    set_up(*people)
    ada = sit(people[0], phone=True)
    ada.aim("shed", 0)
    ada.press("pick")
    chosen = (last := ada.sheet.locator("[data-card]").last).get_attribute("data-card")
    last.click()
    ada.visitor.click("back")
    ada.press("discount")
    ada.press("pick")
    ada.page.reload()
    expect(ada.visitor.button("confirm")).to_have_text(f"Remove {chosen.title()} Pay Spark")
    ada.visitor.click("confirm")
    wait_for(lambda: ada.view["events"][-1]["type"] == "attack")
    moved = [it for it in ada.view["events"][-1]["facts"] if it["fact"] == "moved"]
    assert [it["cards"] for it in moved if it.get("cause")] == [[chosen]]


def test_no_kept_draft_stops_the_page_from_drawing(site, sit):
    people = deal_until(site, SHEDDING, lambda ada, _: "shed" in ada and gems(ada))
    set_up(*people)
    ada, seq = sit(people[0]), people[0].look()["seq"]
    aimed = {"plan": "play", "card": "shed", "target": 0}
    for draft, stage in (
        (aimed | {"picking": True, "picked": [40], "tapped": 40}, "pay"),
        (aimed | {"payment": {"pay": ["gold"], "discount": "ice"}}, "pay"),
        (aimed | {"card": "gone"}, "choose"),
        ({"plan": "meditate", "source": "being", "card": 3}, "choose"),
        (None, "choose"),
    ):
        kept = [f"mindtable:draft:{people[0].table}", json.dumps({"seq": seq, "draft": draft})]
        ada.page.evaluate("([key, draft]) => localStorage.setItem(key, draft)", kept)
        ada.page.reload()
        expect(ada.page.locator(".mg-bar")).to_have_attribute("data-stage", stage)
