"""A player who wanders through a turn's steps and sheets: back, forth, and reloading."""

import re
from collections import Counter
from itertools import islice
from random import Random

import msgspec
import pytest
from playwright.sync_api import expect

from mindtable import mindgame
from tests.mindgame.positions import CARD_FILE
from tests.support.serving import BLANK_PAGE
from tests.support.wishes import MORE, WISHES

SETS = {
    "every-step": CARD_FILE.read_text(encoding="utf-8"),
    "wishes": (WISHES + MORE)
    .replace("copies = 2", "copies = 9")
    .replace("copies = 1", "copies = 9"),
}
# Does one thing, chosen by a number from 0 to 1, and gives what was on screen before it.
WANDER = """(luck) => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const sheet = document.querySelector(".sheet");
  const controls = all(sheet ? ".sheet button" : ".mg-buttons button, .mg-fan [aria-pressed]")
    .filter((it) => !it.matches("[aria-disabled=true], [data-id=hint], [data-id=reveal]"));
  // Cards are many, and Meditation is quick: favour the ways further into an Action.
  const onward = controls.filter((it) =>
    it.matches(".mg-open, [data-id=pick], [data-id=confirm]"));
  const pool = [...controls, ...onward, ...onward, ...onward];
  const control = pool[Math.floor(luck * pool.length)];
  const shown = {
    button: control.dataset.id,
    label: control.textContent,
    words: document.querySelector(".prompt").textContent,
    lifted: all("#mg-hand [aria-pressed=true] .mg-flag")
      .map((it) => [it.parentNode.dataset.card, +it.textContent.replace(/\\D/g, "") || 1]),
    picked: all(".sheet .mg-card[aria-pressed=true]").map((it) => it.dataset.card),
    order: all(".sheet .mg-flag").map((it) => [it.textContent, it.parentNode.dataset.card]),
  };
  control.click();
  return shown;
}"""
# Each move is kept here instead of being sent, so that one position gives many.
CATCH_MOVES = """() => {
  const { send } = WebSocket.prototype;
  window.sent = [];
  WebSocket.prototype.send = function (text) {
    const { move } = JSON.parse(text);
    if (!move) return send.call(this, text);
    sent.push(move);
    this.onmessage({ data: '{"type": "refused", "detail": "Held."}' });
  };
}"""


def check_is_as_shown(move, shown, view, names):
    cards = view.rules.cards.by_id
    if move["type"] in ("attack", "place"):
        card = cards[move["card"]]
        whom = "yourself" if move["target"] == view.seat else names[move["target"]]
        whom = "every rival" if getattr(card, "target", "") == "all" else whom
        title = rf"{card.name} (on|in front of) {whom}\."
        is_aimless = getattr(card, "target", "") == "self"
        assert re.match(rf"Play {card.name}\." if is_aimless else title, shown["words"])
        assert dict(shown["lifted"]) == Counter(filter(None, [*move["pay"], move["discount"]]))
    if move["type"] == "pick" and view.question.seats:
        assert shown["button"] in (("yes", "confirm") if "target" in move else ("no",))
        assert shown["button"] != "confirm" or names[move["target"]] in shown["label"]
    picked = move.get("pick") or move.get("cards") or []
    assert Counter(picked) == Counter(shown["picked"])
    for flag, card in shown["order"]:
        assert "No." not in flag or flag.endswith(f"No. {picked.index(card) + 1}")
    if stored := move.get("store") or (move["type"] == "store" and move["card"]):
        assert cards[stored].name in shown["words"].partition("?")[0]
    elif "store" in move["type"] or move.get("source") in ("memory", "being"):
        assert shown["button"] == "end-turn"


@pytest.mark.parametrize("name", SETS)
def test_the_move_made_is_always_the_one_shown(name, site, sit, monkeypatch):
    chance = Random(1)
    monkeypatch.setattr("mindtable.server.model.lobby.SystemRandom", lambda: Random(3))
    host = site.create("mind-game", 3, "Ada", rules={"cards": SETS[name]})
    people = [host, host.invite("Ben"), host.invite("Cy")]
    host.post("pace", grace=0).raise_for_status()
    host.post("start").raise_for_status()
    ada, bot, kinds = (
        sit(host, phone=True),
        mindgame.bot("random" if name == "wishes" else "novice", seed=0),
        Counter(),
    )

    for _ in range(90):
        if (turn := ada.view["turn"]) is None or kinds.total() >= 30:
            break
        table = people[turn].look()
        view = mindgame.read_view(table["view"])
        # Its page is shut between turns, or it would answer some questions by itself.
        if turn == 0 and view.round >= 3 and len([*islice(mindgame.legal_moves(view), 2)]) > 1:
            ada.visitor.go(f"/t/{host.table}")
            for _ in range(20):
                if chance.random() < 0.04:
                    ada.page.reload()
                expect(ada.page.locator(".mg-bar.yours:not(.locked)")).to_be_attached()
                ada.page.evaluate(f"window.sent || ({CATCH_MOVES})()")
                shown = ada.page.evaluate(WANDER, chance.random())
                # The bar is locked from a tap until its move has been sent and answered.
                expect(ada.page.locator(".mg-bar.locked")).to_have_count(0)
                for move in ada.page.evaluate("sent.splice(0)"):
                    site.run(site.app.state.registry.open(host.table)).game.check(
                        mindgame.read_move(move)
                    )
                    check_is_as_shown(move, shown, view, ["Ada", "Ben", "Cy"])
                    kinds[move["type"]] += 1
        if ada.page.url.endswith(host.table):
            ada.visitor.go(BLANK_PAGE)
        move = msgspec.to_builtins(bot.choose(view))
        people[turn].post("moves", seq=table["seq"], move=move).raise_for_status()
    assert kinds["attack"] or kinds["place"], kinds
