"""Every kind of choice that a card can ask for, and every rule that a Being can change."""

from playwright.sync_api import expect

from tests.support.serving import wait_for
from tests.support.wishes import play, post, rest, seated


def test_a_choice_out_of_turn_is_clear_to_all_and_a_skipped_turn_is_told(site, rig, sit):
    hands = "hypnosis psychic-storm air", "fire water rip", "snatch skim probe"
    people = seated(site, rig, *hands)
    ada, ben = sit(people[0]), sit(people[1], phone=True)
    play(people[0], "hypnosis", 1, "two-chi", discount="air")

    expect(ben.sheet).to_contain_text("Answer Ada’s Hypnosis. It tells Ada:")
    expect(ben.page.locator("main [aria-live]")).to_contain_text("Answer Ada’s Hypnosis.")
    expect(ben.sheet).to_contain_text("Choose up to 1 card to show to Ada.")
    expect(ben.page).to_have_title("Your choice · Mind Game · Mindtable")
    expect(ada.bar).to_contain_text("In your turn, Ben is answering your Hypnosis.")
    expect(ada.page.locator(".on-turn .sitter")).to_have_id("seat-0")
    expect(ada.seat(1)).to_contain_text("Choosing.")
    ada.visitor.check("awaiting")
    ben.sheet.locator("[data-card=water]").click()
    ben.page.reload()
    expect(ben.visitor.button("confirm")).to_have_text("Show Water")
    ben.visitor.check("asked")
    ben.sheet.locator("[data-card=water]").click()
    ben.visitor.click("confirm")
    expect(ben.hits.locator(".mg-paused")).to_be_visible()
    expect(ada.latest).to_contain_text("Ben sat this turn out.")
    ben.visitor.check("skipped")

    rest(people[2])
    play(people[0], "psychic-storm", 0)
    ada.make({"type": "pick", "cards": ["air"]})
    expect(ben.sheet).to_contain_text("Choose 1 card to give to Cy.")
    ben.make({"type": "pick", "cards": ["rip"]})
    post(people[2], type="pick", cards=["skim"])
    ben.sees_at(1, lost=["rip"], got=["air"])
    log = ada.visitor.region("log")
    expect(log).to_contain_text("Ben gave a card to Cy. Cy gave Skim to you.")
    expect(log.locator(".mg-line")).to_have_count(6 + 4)
    ada.visitor.check("passed")


def test_one_card_asks_for_a_pick_from_a_stack_a_name_and_a_yes(site, rig, sit):
    hands = "quiz body-swap sift", "fire water rip", "snatch skim probe"
    people = seated(site, rig, *hands, then="earth monk")
    ada, ben = sit(people[0], phone=True), sit(people[1])
    ada.make({"type": "attack", "card": "quiz", "target": 1})
    expect(ada.sheet).to_contain_text("From the Inspiration Stack, top first. Take 1 card")
    ada.make({"type": "pick", "cards": ["earth"]})
    expect(ada.sheet).to_contain_text("Name 1 Attack to Ben.")
    ada.sheet.locator("[data-card=rip]").click()
    ada.visitor.check("naming-attacks")
    ada.visitor.click("confirm")
    expect(ben.sheet).to_contain_text("“Then they may take a random card from")
    expect(ben.sheet).to_contain_text("Cards could go from Ada’s Hand to your Hand.")
    ben.visitor.check("yes-or-no")
    ben.visitor.click("no")
    expect(ben.visitor.region("log")).to_contain_text("You said no to Quiz. Ada gained a turn.")
    expect(ada.bar).to_contain_text("Your extra turn.")

    ada.make({"type": "attack", "card": "body-swap", "target": 1})
    expect(ada.visitor.button("seat-2")).to_be_visible()
    ada.visitor.check("choose-player")
    ada.visitor.click("seat-2", "confirm")
    expect(ben.visitor.region("log")).to_contain_text("Ada played Body Swap on you. Ada chose Cy.")
    expect(ben.hits.locator(".mg-lost")).to_have_attribute("data-cards", "rip")


def test_a_being_that_changes_the_rules_says_so_wherever_they_bite(site, rig, sit):
    people = seated(site, rig, "chatterbox air rip", "jailer fire snatch")
    play(people[0], "chatterbox", 1)
    ada, ben = sit(people[0], phone=True), sit(people[1], phone=True)
    expect(ada.seat(1)).to_contain_text("Hand face up")
    ada.page.click("#seat-1")
    expect(ada.sheet.locator(".mg-spread [data-card]")).to_have_count(5)
    expect(ada.sheet).to_contain_text("Placed by you.")
    ada.visitor.check("face-up")
    ada.visitor.click("close")

    play(people[1], "jailer", 0)
    expect(ada.page.locator(".mg-progress")).to_contain_text("1 of 5")
    expect(ben.seat(0)).to_contain_text("Needs 5")
    expect(ada.visitor.button("reveal")).to_be_disabled()
    ada.hand.locator("[data-card=rip]").click(force=True)
    expect(ada.page.locator(".tip")).to_contain_text("The Being in front of you forbids Attacks.")
    ada.make({"type": "meditate"})
    expect(ada.visitor.button("being")).to_be_disabled()
    ada.visitor.check("stuck")
    ada.press("memory")
    expect(ada.bar).to_contain_text("Jailer forbids you to store a card.")
    ada.press("end-turn")

    ben.make({"type": "meditate"})
    expect(ben.visitor.button("being")).to_contain_text("Pay ")
    ben.visitor.check("costly-pick-up")
    ben.make({"type": "pickup", "source": "being", "store": "chatterbox"})
    assert wait_for(lambda: ben.view["memory"]) == ["one-chi", "chatterbox"]
    expect(ada.seat(1)).not_to_contain_text("face up")


def test_a_mirror_and_a_fleeting_being_are_warned_of(site, rig, sit):
    people = seated(site, rig, "mayfly air pickpocket", "mirror-monk fire snatch")
    play(people[0], "mayfly", 0)
    play(people[1], "mirror-monk", 1)
    ada = sit(people[0], phone=True)
    expect(ada.bar).to_contain_text("If you meditate, Mayfly will not stay in front of you.")
    ada.aim("pickpocket", 1)
    expect(ada.bar.get_by_role("alert")).to_contain_text("Monk will turn it back on you.")
    ada.press("back")
    ada.make({"type": "meditate"})
    expect(ada.bar).to_contain_text("Mayfly leaves after this turn, unless you pick it up.")


def test_a_mirror_throws_an_attack_back_and_a_reload_keeps_what_it_took(site, rig, sit):
    people = seated(site, rig, "mayfly air pickpocket", "mirror-monk fire snatch", memory="classic")
    rest(people[0])
    play(people[1], "mirror-monk", 1)
    ada, watcher = sit(people[0], phone=True), sit(people[0].spectator)
    play(people[0], "pickpocket", 1, "two-chi", discount="air")
    (lost,) = next(it["cards"] for it in ada.view["events"][-1]["facts"] if it.get("do") == "take")
    for witness, card in ((ada, lost), (watcher, "")):
        expect(witness.latest.locator(".mg-rebound")).to_be_visible()
        witness.sees_at(0, lost=[card])
        witness.sees_at(1, got=[card], signs=["reflected"])
    expect(watcher.seat(0).locator(".mg-doubted")).to_have_attribute("data-known", "air")
    ada.visitor.check("reflected")

    rest(people[1])
    ada.page.reload()
    expect(ada.hits.locator(".mg-lost")).to_have_attribute("data-cards", lost)
    ada.hits.click()
    expect(ada.sheet).to_contain_text("Ben’s Mirror Monk turned the Attack back.")
    rest(people[0])
    expect(ada.hits).to_have_count(0)
    expect(watcher.page.locator("[data-known]")).to_have_count(0)
