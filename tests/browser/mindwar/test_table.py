"""The Mind War screen, in prepared positions."""

import re

import pytest
from playwright.sync_api import expect

from mindtable.mindwar import HOUSES, Ask, Claim, Lead, Sneak
from mindtable.mindwar.engine.cards import HOUSE_CARDS
from tests.browser.mindwar.moves import choose_card, play, wait_for_seq
from tests.mindwar.positions import court, dealt
from tests.support.serving import BLANK_PAGE, threaded_server, wait_for

HANDS = (
    f"{court('ruby')} gold-king",
    "ruby-dragon gold-queen gold-prince",
    "topaz",
    "emerald gold-dragon",
)
COUNT_TURNED = """window.turned = 0;
new MutationObserver(() => {
  turned = Math.max(turned, document.querySelectorAll(".middle .six .face").length);
}).observe(document, { childList: true, subtree: true });"""


@pytest.fixture
def seated(site, rig, visit):
    """Four people, the first of whom leads, and that one's browser."""

    def seated(memory="log", rules=(), **options):
        rig(dealt(*HANDS, **dict(rules)))
        people = site.full_table(memory=memory)
        play(people, Lead(0, 0))
        visitor = visit(f"/t/{people[0].table}", player=people[0], **options)
        wait_for_seq(visitor, 1)
        return people, visitor

    return seated


def test_a_newcomer_plays_in_one_tap_and_can_come_back(visit, seeded):
    """Seeded, since in a few deals the bots end the game before the person gets a turn."""
    visitor = visit(phone=True, dark=True)
    offer = visitor.region("mind-war")
    expect(offer).to_be_visible()
    visitor.check("home")
    offer.get_by_test_id("change").click()
    visitor.check("change")
    visitor.click("close")
    offer.get_by_test_id("play-now").tap()
    table = visitor.player.look()
    assert table["memory"] == "assisted"
    assert [seat["bot"] for seat in table["seats"]] == [None, *["novice", "regular"] * 2, "novice"]
    visitor.go("/")
    expect(visitor.link("/t/")).to_contain_text("Mind War with bots")
    visitor.check("unfinished")
    visitor.link("/t/").click()
    expect(visitor.page.locator(".seat").first).to_contain_text("You")


@pytest.mark.parametrize("phone", [True, False])
def test_the_rules_page_has_pictures_and_marks_our_rulings(visit, phone):
    visitor = visit("/rules/mind-war", phone=phone)
    expect(visitor.page.get_by_text("Our ruling.")).to_have_count(9)
    expect(visitor.page.get_by_text("Our addition.")).to_be_visible()
    expect(visitor.page.get_by_role("img", name="Ruby Dragon")).to_be_visible()
    visitor.check("rules")


def test_an_ask_and_a_claim_need_only_a_few_keys(seated):
    people, visitor = seated(rules={"declare": "own-turn"})
    page = visitor.page

    def press(keys, reaches):
        for key in keys.split():
            page.keyboard.press(key)
        expect(page.locator(":focus")).to_contain_text(reaches)

    press("", "Your turn.")
    press("Enter", "King")
    press("Enter", "Ask for the Gold Queen")
    press("Enter ArrowRight ArrowLeft", "Guest 1")
    press("Enter", "Ask for the Gold Prince")
    expect(page.locator("[aria-live]")).to_have_text(
        "You asked Guest 1 for the Gold Queen. Got it! Your turn."
    )
    press("Escape Escape Tab Tab", "Sneak Attack")
    press("Enter Escape", "Sneak Attack")
    press("Enter Enter Enter", "Who holds")
    press("Escape", "Sneak Attack")
    press("ArrowLeft Enter Enter", "Gold")
    press("ArrowLeft Enter", "We claim Topaz")
    page.keyboard.press("Enter")
    wait_for(lambda: people[0].look()["view"]["houses"] == {"topaz": "dawn"})


def test_the_notes_hold_still_under_the_focus_even_when_the_turn_comes(seated):
    people, visitor = seated("assisted")
    play(people, Ask(0, 3, "ruby-dragon"))
    wait_for_seq(visitor, 2)
    square = visitor.page.locator(".deduced button").first
    square.focus()
    play(people, Ask(3, 0, "gold-queen"))
    wait_for_seq(visitor, 3)
    expect(square).to_be_focused()
    expect(square).to_have_attribute("data-house", "ruby")
    visitor.page.keyboard.press("Escape")
    expect(visitor.page.locator(".prompt")).to_be_focused()


@pytest.mark.parametrize(
    ("memory", "asks", "notes"), [("classic", 2, 0), ("log", 3, 0), ("assisted", 3, 1)]
)
def test_the_memory_setting_decides_what_is_shown(seated, memory, asks, notes):
    people, visitor = seated(memory)
    play(people, Ask(0, 1, "gold-queen"), Ask(0, 1, "gold-prince"), Ask(0, 3, "ruby-dragon"))
    wait_for_seq(visitor, 4)
    parts = visitor.page.locator(".felt, .log").all_text_contents()
    text = " ".join(parts)
    assert len(set(re.findall(r"asked .*? for the (\w+ \w+)", text))) == asks
    expect(visitor.region("notes")).to_have_count(notes)
    visitor.check(f"memory-{memory}")


def test_a_reload_keeps_the_seat_and_a_half_made_choice(seated):
    _, visitor = seated(phone=True)
    page = visitor.page
    choose_card(visitor, "ruby-dragon")
    page.reload()
    expect(page).to_have_title("Your turn · Mind War · Mindtable")
    page.locator(".aimable #seat-1").click()
    whole = "Ruby: King, Queen, Prince, Princess, Wizard and Dragon"
    expect(page.locator("#hand-ruby")).to_have_accessible_name(whole)
    expect(visitor.button("claim")).to_be_disabled()


def test_a_sneak_attack_counts_its_names_and_warns_only_from_your_hand(seated):
    _, visitor = seated(phone=True)
    sheet = visitor.page.get_by_role("dialog")
    for house, warnings in (("ruby", 1), ("topaz", 0)):
        visitor.click("sneak")
        visitor.click(house)
        visitor.radio(f"{house}-king", 1).check()
        expect(visitor.button("confirm")).to_have_text("Name 5 more")
        expect(visitor.button("confirm")).to_be_disabled()
        visitor.click("rest-3")
        expect(sheet.locator(".tally")).to_have_text(["1 named, holds 12", "5 named, holds 12"])
        expect(sheet.get_by_text("This will fail")).to_have_count(warnings)
        visitor.click("cancel")


def test_a_standoff_and_the_limit_are_announced_and_the_end_says_why(seated):
    people, visitor = seated(rules={"standoff": 1, "limit": 2}, phone=True)
    play(people, Claim(0, "topaz"), Ask(0, 1, "gold-queen"), Ask(0, 1, "gold-dragon"))
    play(people, Ask(1, 0, "gold-queen"))
    expect(visitor.page.get_by_text("Standoff!")).to_be_visible()
    expect(visitor.page.get_by_text("1 more repeat will end the game")).to_be_visible()
    visitor.check("standoff")
    play(people, Ask(1, 0, "gold-dragon"))
    result = visitor.region("result")
    expect(result).to_contain_text("Play stalled for 2 repeated asks")
    expect(result).to_contain_text("Dawn has more Houses, 1 to 0")


@pytest.mark.parametrize(("motion", "flights"), [("no-preference", 2), ("reduce", 0)])
def test_cards_travel_unless_motion_is_reduced(seated, motion, flights):
    people, visitor = seated(reduced_motion=motion)
    visitor.page.evaluate(
        """window.flights = 0;
        new MutationObserver((changes) => {
          for (const change of changes) window.flights += change.addedNodes.length;
        }).observe(document.body, {childList: true})"""
    )
    play(people, Ask(0, 1, "ruby-dragon"))
    wait_for_seq(visitor, 2)
    assert visitor.page.evaluate("flights") == flights


def test_a_lone_player_who_is_out_skips_to_the_end_and_plays_again(
    tmp_path, rig, visit, monkeypatch
):
    rig(dealt("gold ruby", "", "", ""))
    with threaded_server(tmp_path / "db", bot_delay=600) as site:
        host = site.create()
        host.post("start")
        monkeypatch.undo()
        play([host], Lead(0, 0), Claim(0, "gold"), Claim(0, "ruby"))
        visitor = visit(f"/t/{host.table}", at=site, player=host, phone=True, dark=True)
        expect(visitor.button("hurry")).to_have_text("Skip to the end")
        visitor.check("out")
        visitor.click("hurry")
        visitor.click("rematch")
        expect(visitor.page.get_by_text("wins the toss")).to_be_visible()
        assert visitor.player.look()["games_played"] == 1
        visitor.page.close()


@pytest.mark.parametrize("phone", [True, False])
def test_eight_long_names_fit_and_stay_text(site, visit, phone):
    name = "<img src=x> WWWWWWWWWWWW"
    host = site.create(players=8, name=name, memory="assisted")
    people = [host, *(host.invite(name) for _ in range(7))]
    lobby = visit(f"/t/{host.table}", player=host, phone=phone)
    expect(lobby.page.locator(".place").first).to_contain_text(name)
    lobby.check("long-lobby")
    lobby.go(BLANK_PAGE)  # or a host who wins the toss loses this seat during a request
    host.post("start")
    toss = host.look()["view"]["toss"]
    play(people, Lead(toss, toss))
    visitor = visit(f"/t/{host.table}", player=people[toss], phone=phone)
    for step in (".askable", ".slot"):
        visitor.page.locator(step).first.click()
    visitor.check("long-ask")
    visitor.click("cancel", "cancel")
    visitor.click("sneak")
    visitor.click("gold")
    visitor.check("long-sneak")


def test_a_double_tap_on_a_house_does_not_confirm_the_claim(seated):
    people, visitor = seated(phone=True)
    visitor.click("claim")
    house = visitor.button("topaz")
    house.click(trial=True)
    visitor.page.evaluate("() => { window.setTimeout = () => 0; }")  # however slow this machine
    box = house.bounding_box()
    spot = (box["x"] + box["width"] / 2, box["y"] + box["height"] - 12)
    for _ in range(2):
        visitor.page.touchscreen.tap(*spot)
    confirm = visitor.button("confirm").bounding_box()
    assert confirm["y"] < spot[1] < confirm["y"] + confirm["height"]
    assert people[0].look()["seq"] == 1


SCREENS = [(360, 740), (360, 640), (1024, 700), (1440, 900), (740, 360)]
IN_SIGHT = """(controls) => controls.filter((it) => {
  const { x, y, width, height } = it.getBoundingClientRect();
  const hit = (dx, dy) => it.contains(document.elementFromPoint(x + dx * width, y + dy * height));
  return Math.min(width, height) < 40 || !hit(0.5, 0.5) || y < 0 || y + height > innerHeight;
}).map((it) => it.id || it.textContent)"""


@pytest.mark.parametrize(("players", "held"), [(4, 20), (8, 6)])
def test_seats_hand_and_next_action_are_all_in_sight(site, rig, visit, players, held):
    cards = [
        card for rank in zip(*(HOUSE_CARDS[it] for it in HOUSES), strict=True) for card in rank
    ]
    game = dealt(" ".join(cards[: min(held, 12)]), " ".join(cards[12:held]), *[""] * (players - 2))
    rig(game)
    people = site.full_table(players=players, memory="assisted")
    play(people, Lead(0, 0), *(Ask(0, 1, card) for card in cards[12:held]))
    visitor = visit(f"/t/{people[0].table}", player=people[0], phone=True)
    page = visitor.page
    expect(page.locator(".held")).to_have_count(held)
    for step in (".askable", ".slot", None):
        for width, height in SCREENS[: 5 if players == 8 else 4]:
            visitor.resize(width, height)
            visitor.check(f"sight-{players}-{width}-{height}-{step}", audit=False)
            controls = page.locator(".sitter, .house, .bar .button, .slot")
            assert controls.evaluate_all(IN_SIGHT) == [], (width, height, step)
            is_stacked = width < 1024 and (held == 20 or height >= 700)
            assert page.locator(".hand > div").count() == 1 + is_stacked, (width, height)
        if step:
            page.locator(step).first.click()
            expect(page.locator(".shield")).to_have_count(0)


def test_a_declaration_missed_by_a_closed_page_is_played_once_and_can_be_read_again(seated):
    people, visitor = seated(phone=True)
    page, link = visitor.page, visitor.page.url
    visitor.go(BLANK_PAGE)
    names = dict.fromkeys(HOUSE_CARDS["emerald"], 3) | {"emerald-queen": 1}
    play(people, Sneak(0, "emerald", names), Ask(1, 0, "gold-king"))
    page.add_init_script(COUNT_TURNED)
    for turned in (6, 0):
        visitor.go(link)
        wait_for_seq(visitor, 3)
        assert page.evaluate("turned") == turned
    page.locator("#house-emerald button").click()
    sheet = page.get_by_role("dialog")
    expect(sheet).to_contain_text("The Emerald Queen was with Guest 3, not with Guest 1.")
    expect(sheet.locator(".stamp.yes")).to_have_count(5)
    visitor.check("declared")
