"""Literature's sets of rules in the lobby, and claiming out of turn."""

from playwright.sync_api import expect

from mindtable.mindwar import Ask, Claim, Lead
from mindtable.mindwar.engine.cards import HOUSE_CARDS
from tests.browser.mindwar.moves import play, wait_for_seq
from tests.browser.shell.steps import pick_game
from tests.mindwar.positions import dealt

FIRST_TO_FIVE = {"declare": "any-time", "deck": 54, "wrong_split": "opponents", "stop": "majority"}


def test_the_lobby_starts_with_claims_at_any_time_and_offers_other_sets(site, visit):
    host = site.create("mind-war", 4)
    visitor = visit(f"/t/{host.table}", player=host, phone=True)
    page = visitor.page
    visitor.radio("game", "literature").click()
    expect(visitor.radio("rule-set", "any-time")).to_be_checked()
    assert host.look()["rules"]["declare"] == "any-time"
    visitor.radio("rule-set", "first-to-five").click()
    expect(visitor.radio("stop", "majority")).to_be_checked()
    assert host.look()["rules"].items() >= FIRST_TO_FIVE.items()
    visitor.check("rule-sets")
    visitor.radio("deck", 48).click()
    expect(page.locator("#rule-set-help")).to_contain_text("Your own mix")


def test_a_lone_player_chooses_rules_and_levels(visit):
    visitor = visit(phone=True)
    pick_game(visitor, "literature", "change")
    expect(visitor.radio("side-1", "regular")).to_be_visible()
    expect(visitor.radio("side-1", "expert")).to_have_count(0)
    visitor.radio("rule-set", "first-to-five").click()
    visitor.radio("side-1", "casual").click()
    visitor.check("solo-choices")
    visitor.click("play")
    table = visitor.player.await_turn()
    assert table["rules"].items() >= FIRST_TO_FIVE.items()
    assert table["seats"][1]["bot"] == "casual"


def test_a_lone_player_can_hurry_the_bots_or_hold_them_for_a_claim(still, rig, visit):
    rig(dealt("low-hearts", *[""] * 5, preset="literature", declare="any-time"))
    host = still.create("literature", 6)
    host.post("start", bots="novice")
    play([host], Lead(0, 2))
    visitor = visit(f"/t/{host.table}", player=host, phone=True, at=still)
    expect(visitor.button("hurry")).to_have_text("To my turn")
    visitor.check("out-of-turn-alone")

    def holds(action):
        with visitor.page.expect_response("**/hold") as answer:
            action()
        assert answer.value.ok
        return answer.value.request.post_data_json["held"]

    assert holds(lambda: visitor.click("claim"))
    assert holds(visitor.page.reload)
    assert not holds(lambda: visitor.click("cancel"))
    visitor.click("claim")
    visitor.click("confirm")
    expect(visitor.page.locator(".caption")).to_contain_text("You claimed Low Hearts. Right!")


def test_claims_out_of_turn_by_keyboard_while_play_goes_on(site, rig, visit):
    rules = {"preset": "literature", **FIRST_TO_FIVE}
    rig(dealt("2-clubs", "low-hearts", "3-clubs", "low-spades", "", "eights", **rules))
    people = site.full_table("literature", 6, rules=rules)
    play(people, Lead(0, 0))
    visitor = visit(f"/t/{people[1].table}", player=people[1], phone=True)
    page, sheet = visitor.page, visitor.page.get_by_role("dialog")
    expect(page.locator(".prompt")).to_contain_text("Your team holds all of Low Hearts")
    visitor.check("out-of-turn")

    page.keyboard.press("Enter")
    expect(sheet).to_contain_text("Claim Low Hearts")
    play(people, Ask(0, 3, "3-clubs"))
    wait_for_seq(visitor, 2)
    visitor.check("out-of-turn-claim")
    page.keyboard.press("Enter")
    expect(page.locator(".caption")).to_contain_text("You claimed Low Hearts. Right!")
    assert people[1].look()["view"]["turn"] == 3

    def claims(seat, house):
        play(people, Claim(seat, house, dict.fromkeys(HOUSE_CARDS[house], seat)))

    visitor.click("claim")
    visitor.click("eights")
    claims(5, "eights")
    expect(sheet).to_have_count(0)
    expect(page.get_by_text("Eights has just been claimed")).to_be_visible()
    for house in ("low-spades", "high-hearts", "high-spades"):
        claims(2, house)
    result = visitor.region("result")
    expect(result).to_contain_text("Dusk cannot be caught. Dusk has more half-suits, 5 to 0.")
    visitor.check("majority")
