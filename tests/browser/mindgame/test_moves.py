"""Making a move with the built-in cards: how many taps it takes, and what each one does."""

import pytest
from playwright.sync_api import expect

from mindtable import mindgame
from mindtable.games import rulebook
from tests.browser.mindgame.telepath import Telepath
from tests.mindgame.positions import position
from tests.support.records import tried, upload
from tests.support.serving import wait_for

RULES = mindgame.Rules(cards=mindgame.load_cards("second-sight"))
COUNT_TAPS = "taps = 0; addEventListener('click', () => taps++, true)"
# What is off the screen, or has no spot 20 pixels wide that a finger would hit.
OUT_OF_SIGHT = """(selector) => [...document.querySelectorAll(selector)].filter((it) => {
  const { left, top, right, bottom } = it.getBoundingClientRect();
  const xs = Array.from({ length: right - left }, (_, n) => left + n);
  const hits = xs.filter((x) => it.contains(document.elementFromPoint(x, (top + bottom) / 2)));
  return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight || hits.length < 20;
}).map((it) => it.dataset.card ?? it.dataset.id ?? it.id)"""


@pytest.fixture
def play_from(still, rig, sit, monkeypatch):
    """Ada, on turn among bots that never move. Each seat is `hand | memory | being`."""

    def play_from(*seats, phone=True, **stacks):
        rig(game := position(*seats, rules=RULES, **stacks))
        monkeypatch.setattr(type(rulebook("mind-game")), "replay", lambda *_: game)  # no record
        host = still.create("mind-game", len(seats), "Ada", memory="assisted")
        host.post("start").raise_for_status()
        ada = sit(host, at=still, phone=phone, dark=len(seats) > 3)
        ada.at("choose")
        ada.page.evaluate(COUNT_TAPS)
        return ada

    return play_from


def made(ada):
    """The first move of her turn and the taps that it took, once it is over."""
    wait_for(lambda: ada.view["turn"] != 0)
    return ada.view["events"][0], ada.page.evaluate("taps")


def lifted(ada):
    return ada.hand.locator("[aria-pressed=true]:has(.mg-flag)")


@pytest.mark.parametrize(("empty", "gain"), [([], "time"), (["inspiration"], "fire")])
def test_a_meditation_takes_two_taps(play_from, empty, gain):
    top = "" if empty else "time"
    ada = play_from("call | fire", "", chi="two-chi", inspiration=top, empty=empty)
    ada.visitor.click("meditate", "end-turn")
    assert made(ada)[1] == 2
    assert sorted(ada.view["hand"]) == sorted(["call", "two-chi", gain])


def test_another_pick_up_takes_one_more(play_from):
    ada = play_from("call | fire water | herald", "")
    ada.page.locator("#mg-memory").click()
    expect(ada.sheet.get_by_role("listitem")).to_have_text(["Fire", "Water"])
    ada.visitor.check("memory")
    ada.visitor.click("close")
    ada.page.evaluate("taps = 0")
    ada.press("pick-up")
    ada.at("pickup")
    ada.visitor.click("being", "end-turn")
    assert made(ada)[1] == 3
    assert "herald" in ada.view["hand"]


def test_an_attack_takes_three_taps_and_its_names_and_none_is_dropped(play_from):
    ada = play_from("call three-chi dream herald | life", "fire", "water | | mirror", "| | muse")
    ada.tap("call")
    expect(ada.page.locator(".mg-in-play")).to_contain_text("stopping at the first miss")
    expect(ada.bar).to_contain_text("’s Mirror will turn it back on you.")
    expect(ada.visitor.button("seat-2")).to_contain_text("turns it back")
    expect(ada.visitor.button("seat-3")).to_contain_text("blocks it")
    ada.at("target")
    ada.press("seat-1")
    names = ["fire", "air", "time", "earth"]
    for name in [*names, "storm"]:
        ada.sheet.locator(f"[data-card={name}]").click(force=True)
    expect(ada.page.locator(".tip")).to_contain_text("You may choose only 4.")
    ada.visitor.check("names")
    ada.visitor.click("confirm")
    attack, taps = made(ada)
    assert taps == 3 + 5
    assert [it["cards"] for it in attack["facts"] if it["fact"] == "named"] == [names[:2]]


def test_the_cheapest_chi_is_lifted_and_can_be_changed_and_no_affinity_is_shown(play_from):
    ada = play_from("zealot one-chi one-chi two-chi three-chi zero-chi fire water", "")
    ada.aim("zealot", 0)
    expect(lifted(ada)).to_have_text(["Two Chi, Pay"])
    ada.tap("zero-chi")  # it would be one card too many, so it is only read
    expect(ada.page.locator(".tip")).to_contain_text("Zero Chi · Chi")
    ada.tap("one-chi")
    ada.page.reload()
    expect(lifted(ada)).to_have_text(["One Chi, ×2, Pay 2"])
    ada.tap("water")
    expect(lifted(ada)).to_have_text(["Water, Show", "One Chi, ×2, Pay"])
    ada.visitor.check("payment")
    ada.press("discount")
    ada.press("confirm")
    wait_for(lambda: ada.view["events"])
    assert ada.view["events"][0].items() >= {"pay": ["two-chi"], "discount": None}.items()


def test_an_affinity_is_not_shown_for_you_even_if_nothing_else_would_pay(play_from):
    ada = play_from("zealot one-chi fire", "")
    ada.aim("zealot", 0)
    expect(ada.visitor.button("confirm")).to_be_disabled()
    expect(lifted(ada)).to_have_count(0)
    ada.visitor.check("must-show")
    ada.visitor.click("discount", "confirm")
    placed, taps = made(ada)
    assert (placed["pay"], placed["discount"], taps) == (["one-chi"], "fire", 4)


def test_sweeping_six_rivals_who_have_nothing_needs_no_tap_on_either_device(still, sit, visit):
    chi, inspiration = RULES.cards.stacks()
    in_order = sorted(inspiration, key=lambda it: (it != "sweep", it in RULES.cards.affinities))
    deal = mindgame.Deal(players=7, first=0, chi=tuple(chi)[::-1], inspiration=tuple(in_order))
    game = mindgame.Game(deal, RULES)
    while (view := game.view(game.turn)).phase != "turn":
        game.play(next(mindgame.legal_moves(view)))
    ada = sit(tried(still, upload(still, game.record()), at=14, seat=0), at=still, phone=True)
    ada.at("choose")
    other = Telepath(visit(None, at=still), ada.player)
    other.visitor.become(ada.visitor.device)
    other.visitor.go(ada.page.url)
    other.at("choose")

    ada.tap("sweep")
    ada.press("confirm")
    wait_for(lambda: ada.view["turn"] == 1)
    assert [it["type"] for it in ada.view["events"][14:]] == ["attack", *["pick"] * 6]
    for device in (ada, other):
        expect(device.bar).to_have_attribute("data-stage", "wait")
        expect(device.page.locator(".sheet, .toasts p")).to_have_count(0)
    ada.press("seen")
    expect(ada.sheet.locator(f"[data-card={game.hands[6][-1]}]").first).to_be_visible()
    ada.visitor.check("seen-again")
    ada.visitor.click("close", "take-back")
    ada.at("choose")


@pytest.mark.parametrize("phone", [True, False])
def test_seven_seats_22_cards_and_the_next_action_are_in_sight(play_from, phone):
    hand = """dark fire water earth air zero-chi one-chi two-chi three-chi herald zealot prophet
        muse archivist daydream hunch call inquest summons sweep epiphany rip"""
    beings = ("fortress", "mirror", "muse", "", "gossip", "seer")
    ada = play_from(f"{hand} | life time", *(f"one-chi | | {it}" for it in beings), phone=phone)
    bars = set()
    for step, tap in enumerate(("", "call", "summons", "prophet")):
        if tap:
            ada.hand.locator(f"[data-card={tap}]").click(position={"x": 16, "y": 40})
        expect(ada.page.locator(".shield")).to_have_count(0)
        ada.visitor.check(f"crowded-{step}", audit=False)
        wanted = ".sitter, #mg-hand button, #mg-memory, .mg-buttons button"
        assert ada.page.evaluate(OUT_OF_SIGHT, wanted) == []
        assert ada.page.evaluate("document.documentElement.scrollHeight <= innerHeight")
        bars.add(ada.bar.bounding_box()["y"])
    assert len(bars) == 1
    expect(ada.hand.get_by_role("button")).to_have_count(22)
