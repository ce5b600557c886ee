"""The workshop: cards built from its menus, and changes that nothing can lose."""

import msgspec
import pytest
from playwright.sync_api import expect

from mindtable.mindgame.cardsets.menus import menus
from tests.mindgame.wild import WISHES, any_game
from tests.support.players import Browser

# A bare word is a button; `name=value` is a menu. A new Attack starts with the step `take`.
RECIPES = {
    "mirror-monk": "add-rule counter add-rule returns",
    "chi-leech": "add-rule chi_draw chi_draw=-1 add-step draw 1-when=meditation-start 1-by=placer",
    "oracle": "add-rule insight insight=2",
    "berserker": "add-rule attack_cost attack_cost=-1 add-rule no_store",
    "twilight-sage": "add-rule no_clash",
    "chatterbox": "add-rule face_up add-rule pickup_cost",
    "pickpocket": "",
    "name-the-thought": "verb name 1-from=hand add-step take 2-by=target 2-more=if 2-if=unless",
    "total-recall": "target=any 1-by=target 1-on=target 1-from=memory 1-pick=pick+all",
    "body-swap": "verb choose add-step swap 2-with=chosen target=any",
    "psychic-storm": "verb give 1-by=everyone 1-on=left",
    "hypnosis": """verb show 1-by=target 1-on=you 1-pick=up_to+1 1-only=affinity
        add-step skip 2-more=if 2-if=unless""",
}
# In the page, since a tap from outside it takes a hundred times as long.
FOLLOW = """(taps) => taps.forEach((tap) => {
  const [name, value] = tap.replace("+", " ").replace(/^\\d/, "step-$&").split("=");
  const within = document.querySelector(".sheet") ?? document;
  if (!value) return within.querySelector(`button[data-id="${name}"]`).click();
  const menu = Object.assign(within.querySelector(`select[name="${name}"]`), { value });
  if (menu.value !== value) throw new Error(`${tap} is not offered`);
  menu.dispatchEvent(new Event("change"));
})"""
READ = """async ([menus, effects]) => {
  const web = document.querySelector("script[src]").src.replace(/(web-\\w+).*/, "$1");
  const { Sentence } = await import(`${web}/mindgame/workshop/sentence.js`);
  return effects.flatMap((steps) => steps.map((step, n) => {
    const parts = new Sentence(menus, step, steps.slice(0, n)).parts();
    const shown = parts.filter((it) => it.at >= 0);
    return {
      unshown: Object.keys(step).filter((key) => !shown.some((it) => it.keys.includes(key))),
      words: parts.map((it) => it.verb ?? (it.options ? it.options[it.at]?.text : it)).join(" "),
    };
  }));
}"""


@pytest.fixture
def ada(site):
    return Browser.new(site, "Ada")


@pytest.fixture
def kept(ada):
    return ada.post("sets", game="mind-game", cards="classic").json()["set"]["id"]


@pytest.fixture
def bench(visit, ada, kept):
    def bench(more="", **options):
        designer = visit(None, **options)
        designer.become(ada)
        designer.go(f"/workshop/mind-game?set={kept}{more}")
        saves(designer.page)
        return designer

    return bench


def saves(page):
    expect(page.locator("[data-state=saved]")).to_be_visible()


def card_of(ada, kept, card):
    cards = ada.get(f"sets/{kept}").json()["draft"]["cards"]
    return next((it for it in cards if it["id"] == card), None)


def test_the_twelve_wished_cards_are_built_from_the_menus(bench):
    designer = bench(phone=True)
    designer.check("workshop-set")
    for card, recipe in RECIPES.items():
        wish = WISHES.by_id[card]
        designer.page.evaluate(FOLLOW, ["new-card", wish.kind, *recipe.split()])
        saves(designer.page)
        expect(designer.page.locator(".ws-preview .mg-face-text")).to_have_text(wish.text)
        if card == "hypnosis":
            designer.check("workshop-card")
        designer.page.evaluate(FOLLOW, ["done"])
    expect(designer.button("count-attack")).to_contain_text("12 more than published")

    # Every sound step can be shown whole, and so can one whose operation the page has never met.
    effects = [
        card.effect if card.kind == "attack" else card.effect.steps
        for seed in range(6)
        for card in any_game(seed).rules.cards.cards
        if card.kind in ("attack", "being")
    ]
    offered = msgspec.to_builtins(menus())
    offered["verbs"]["banish"] = offered["verbs"]["bury"]
    effects.append([{"do": "take", "from": "hand", "pick": 1, "by": "left", "on": "rivals"}])
    effects.append([{"do": "banish", "from": "hand", "pick": 2}])
    sent = msgspec.json.decode(msgspec.json.encode([offered, effects]))
    *steps, new = designer.page.evaluate(READ, sent)
    assert len(steps) > 100
    assert steps[-1]["words"].startswith("the player on their left takes 1 card from each rival’s")
    assert [it for it in steps if it["unshown"] != ["do"]] == []
    assert new["words"].strip() == "you banish 2 cards from the target’s Hand without looking"


def test_a_fault_shows_at_its_field_and_can_be_undone(bench, ada, kept):
    designer = bench("&card=snatch")
    page, before = designer.page, card_of(ada, kept, "snatch")
    designer.field("step-1-pick").select_option("up_to 2")
    expect(designer.field("step-1-see")).to_have_value("3")
    designer.field("step-1-see").select_option("0")
    expect(designer.field("step-1-pick")).to_have_attribute("aria-invalid", "true")
    expect(page.get_by_test_id("step-1")).to_contain_text("Nobody can choose cards without looking")
    expect(designer.button("try")).to_be_disabled()
    designer.click("remove-card")
    saves(page)
    assert card_of(ada, kept, "snatch") is None

    page.reload()
    designer.click("undo", "undo", "undo")
    expect(designer.button("try")).to_be_enabled()
    saves(page)
    assert card_of(ada, kept, "snatch") == before


def test_typing_outlasts_a_dropped_line_a_reload_and_another_device(bench, ada, kept):
    designer = bench("&card=snatch", phone=True)
    page = designer.page
    designer.tolerated += ["ERR_FAILED", "409"]
    page.route("**/edits", lambda route: route.abort())
    designer.field("flavour").fill("Mine now.")
    expect(page.locator("[data-state=stuck]")).to_be_visible()
    page.reload()
    expect(designer.field("flavour")).to_have_value("Mine now.")

    ada.post(f"sets/{kept}/edits", edits=[{"card": "snatch", "fields": {"name": "Swipe"}}])
    page.unroute_all()
    designer.field("wording").fill("Grab one.")
    saves(page)
    expect(designer.field("name")).to_have_value("Swipe")
    expect(designer.button("restore")).to_be_hidden()
    card = card_of(ada, kept, "snatch")
    assert [card[it] for it in ("name", "flavour", "wording")] == [
        "Swipe",
        "Mine now.",
        "Grab one.",
    ]


def test_a_change_that_replaces_another_devices_offers_that_one_back(bench, ada, kept):
    designer = bench("&card=snatch", phone=True)
    designer.tolerated.append("409")
    steps = [{"do": "take", "from": "hand", "pick": 1}, {"do": "skip"}]
    ada.post(f"sets/{kept}/edits", edits=[{"card": "snatch", "fields": {"effect": steps}}])
    designer.field("step-1-pick").select_option("pick 2")
    expect(designer.button("restore")).to_be_visible()
    designer.check("workshop-clash", audit=False)
    designer.click("restore")
    saves(designer.page)
    assert card_of(ada, kept, "snatch")["effect"] == steps
    expect(designer.button("restore")).to_be_hidden()
    designer.click("undo")
    expect(designer.field("step-1-pick")).to_have_value("pick 2")


def test_a_friend_copies_a_shared_set_and_changes_only_the_copy(visit, ada, kept):
    link = ada.post(f"sets/{kept}/share", shared=True).json()["link"]
    friend = visit(f"/workshop/mind-game?link={link}.", phone=True)
    friend.click("copy")
    friend.page.locator("[data-card=snatch]").click()
    friend.field("name").fill("Theirs")
    saves(friend.page)
    assert kept not in friend.page.url
    assert card_of(ada, kept, "snatch")["name"] == "Snatch"

    friend.tolerated.append("404")
    friend.go(f"/workshop/mind-game?set={kept}")
    expect(friend.page.get_by_role("main")).to_contain_text("it is another player’s")
