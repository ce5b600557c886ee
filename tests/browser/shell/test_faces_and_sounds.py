"""Picking a face, the sounds and their button, and the header that holds it."""

from playwright.sync_api import expect

from mindtable.mindwar import Ask, Lead
from mindtable.server.api.client import version
from mindtable.server.model.faces import FACES
from tests.mindwar.positions import dealt
from tests.support.players import Browser, lobby_of, play_out
from tests.support.serving import wait_for

# What the page plays goes on to a tape, at the second that a test winds it to.
RECORDER = """async (module) => {
  Object.assign(window, { at: 0, tape: null, notes: 0, buzzes: [] }, await import(module));
  window.AudioContext = class extends OfflineAudioContext {
    constructor() { window.tape = super(1, 40 * 16000, 16000); }
    get state() { return "running"; }
    get currentTime() { return at; }
    async resume() {}
    async close() {}
  };
  const { start } = AudioScheduledSourceNode.prototype;
  OscillatorNode.prototype.start = function (when) { notes++; start.call(this, when); };
  navigator.vibrate = (pattern) => buzzes.push(`${pattern}`);
  Object.defineProperty(document, "hidden", { get: () => Boolean(window.away) });
}"""
LISTEN = """async (names) => {
  for (const [n, name] of names.entries()) (at = 4 * n), sound(name);
  const samples = (await tape.startRendering()).getChannelData(0);
  return names.map((_, n) => {
    const its = samples.slice(4 * n * 16000, 4 * (n + 1) * 16000).map(Math.abs);
    const peak = its.reduce((a, b) => Math.max(a, b));
    return { peak, samples: its.findLastIndex((it) => it > 0.002) };
  });
}"""
SOUNDS = ["card", "hit", "miss", "declaration", "triumph", "fall", "threat", "turn", "win", "lose"]


def record(visitor):
    expect(visitor.button("sound")).to_be_visible()
    visitor.page.evaluate(RECORDER, f"/web-{version()}/shell/ui/sounds.js")


def touch(visitor):
    visitor.page.keyboard.press("=")
    visitor.page.wait_for_function("() => tape")


def heard(visitor, *names):
    """How many notes and buzzes they make."""
    count = "(all) => (notes = 0, buzzes = [], all.map((it) => sound(it)), [notes, buzzes.length])"
    return visitor.page.evaluate(count, names)


def test_sounds_are_quiet_and_unlike_and_one_tap_mutes_them_for_good(site, visit):
    (host,) = lobby_of([Browser.new(site, "Ann")])
    visitor = visit(f"/t/{host.table}", player=host)
    page = visitor.page
    record(visitor)
    touch(visitor)
    played = page.evaluate(LISTEN, SOUNDS)
    assert all(0.02 < it["peak"] < 0.4 for it in played), played
    assert len({it["samples"] // 160 for it in played}) == len(SOUNDS), played
    assert len({*page.evaluate("buzzes")}) == len(SOUNDS) - 1

    page.evaluate("away = true")
    assert heard(visitor, *SOUNDS) == heard(visitor, "turn") == [2, 0]
    page.evaluate("away = false")
    visitor.click("sound")
    assert heard(visitor, *SOUNDS) == [0, 0]
    page.reload()
    record(visitor)
    expect(visitor.button("sound")).to_have_attribute("aria-pressed", "false")
    page.keyboard.press("=")
    assert heard(visitor, *SOUNDS) == [0, 0]
    visitor.click("sound")
    touch(visitor)
    assert heard(visitor, "hit") == [2, 1]


def test_a_phone_says_that_it_is_your_turn_under_a_header_that_fits(site, visit, rig):
    rig(dealt("gold-king", "", "gold-queen", ""))
    people = site.full_table(memory="assisted")
    visitor = visit(f"/t/{people[1].table}", player=people[1], phone=True)
    page = visitor.page
    record(visitor)
    touch(visitor)
    assert heard(visitor, "turn") == [2, 1]
    call = page.evaluate("buzzes.pop()")
    play_out(people[0], [Lead(0, 0), Ask(0, 1, "gold-queen")])
    page.wait_for_function("(call) => buzzes.includes(call)", arg=call)
    assert page.evaluate("buzzes").count(call) == 1

    boxes = [it.bounding_box() for it in page.locator(".masthead nav button").all()]
    assert len(boxes) == 5
    visitor.check("header", audit=False)
    assert all(min(it["width"], it["height"]) >= 44 for it in boxes)
    page.evaluate("document.fonts.ready.then(() => 0)")
    longest = """(it) => (it.textContent = "Mind Game") && it.scrollWidth <= it.clientWidth"""
    assert page.locator("h1").evaluate(longest)


def test_a_face_is_picked_in_the_lobby_the_menu_or_your_own_page(site, visit):
    ann, ben = Browser.new(site, "Ann"), Browser.new(site, "Ben")
    ben.post("me", face="pilot").raise_for_status()
    host, guest = lobby_of([ann, ben])
    visitor = visit(f"/t/{host.table}", player=host, phone=True)

    def pick(face):
        visitor.click("face")
        expect(visitor.radio("face", "empress")).to_be_in_viewport()
        visitor.radio("face", face).click()
        wait_for(lambda: guest.look(glance=1)["seats"][0]["face"] == face)
        expect(visitor.radio("face", face)).to_be_checked()

    pick("witch")
    assert visitor.field("face").evaluate_all("(all) => all.map((it) => it.value)") == [*FACES]
    expect(visitor.radio("face", "pilot")).to_have_attribute("title", "Ben has this face.")
    visitor.check("face-picker")
    visitor.click("done", "menu")
    pick("monk")
    visitor.go("/me/games")
    pick("oracle")
    visitor.check("own-face", audit=False)
