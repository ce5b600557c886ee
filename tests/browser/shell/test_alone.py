"""A lone player's page: hurrying the bots, taking back, stopping, a name, and the keyboard."""

import re

import pytest
from playwright.sync_api import expect

from mindtable import mindwar
from mindtable.games import GAMES
from tests.browser.mindwar.moves import wait_for_seq
from tests.browser.shell.steps import pick_game
from tests.support.serving import names

SEED = 27  # in this deal, the player loses a card while the bots play


@pytest.fixture
def waiting(still, visit, rig, seeded):
    """A phone whose player has just missed, at a table of bots."""

    def waiting(memory="assisted", **options):
        game = mindwar.deal(6, seed=SEED)
        rig(game)
        player = still.create("mind-war", 6, memory=memory)
        player.post("start").raise_for_status()
        player.post("skip", until="turn")
        player.await_turn()
        while player.look()["view"]["turn"] == 0:
            player.move()
        visitor = visit(f"/t/{player.table}", at=still, player=player, phone=True, **options)
        wait_for_seq(visitor, player.look()["seq"])
        return player, visitor

    return waiting


@pytest.mark.parametrize("memory", ["assisted", "classic"])
def test_one_tap_plays_on_and_what_is_true_stays_on_the_table_within_the_memory_setting(
    waiting, memory
):
    player, visitor = waiting(memory)
    before = player.look()
    visitor.check("waiting")
    visitor.click("hurry")
    page = visitor.page
    expect(page.locator(".prompt")).to_be_focused()
    after = player.look()
    wait_for_seq(visitor, after["seq"])
    spoken = page.locator("[aria-live]").text_content()
    assert spoken.endswith("Your turn.")
    lost = set(before["view"]["hand"]) - set(after["view"]["hand"])
    assert lost
    assert all(card.replace("-", " ").title() in spoken for card in lost)
    for _ in range(2):
        marked = page.locator(".token.lost").evaluate_all("all => all.map((it) => it.dataset.card)")
        assert set(marked) == lost
        assert (page.locator(".token.has").count() > 0) == (memory != "classic")
        visitor.check(f"meanwhile-{memory}")
        page.reload()
        wait_for_seq(visitor, after["seq"])


def test_it_can_be_automatic_and_a_move_taken_back_survives_a_reload(waiting):
    player, visitor = waiting()
    page, missed = visitor.page, player.look()["seq"]
    visitor.click("menu")
    visitor.check("alone-menu")
    visitor.radio("hurry", True).click()
    expect(page).to_have_title(re.compile("Your turn"))
    visitor.click("take-back")
    wait_for_seq(visitor, missed - 1)
    page.reload()
    wait_for_seq(visitor, missed - 1)
    assert visitor.player.table != player.table
    visitor.click("menu")
    visitor.click("give-up")
    expect(visitor.region("result")).to_contain_text("You gave up")
    visitor.check("gave-up")
    visitor.go("/me/games")
    expect(visitor.link("/replay/")).to_have_text([re.compile("Lost")])


def test_a_name_is_set_once_and_a_new_deal_is_one_tap_and_hiding_can_be_undone(visit, still):
    visitor = visit(at=still, phone=True)
    page = visitor.page
    visitor.click("extras", "name")
    visitor.submit("name", " Wanderer ")
    expect(page.get_by_role("dialog")).to_have_count(0)
    pick_game(visitor, "mind-game", "play-now")
    first = visitor.player
    visitor.click("menu")
    visitor.click("deal-again")
    page.wait_for_url(lambda url: first.table not in url)
    assert names(visitor.player)[0] == "Wanderer"

    visitor.go("/")
    visitor.click("all", "hide")
    expect(visitor.link("/t/")).to_have_count(0)
    with page.expect_request_finished(lambda it: "glance" in it.url):
        page.evaluate("dispatchEvent(new CustomEvent('banner'))")  # the list is fetched again
    visitor.check("hidden")
    visitor.click("undo")
    page.reload()
    expect(visitor.link("/t/")).to_contain_text("Mind Game with bots")


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_takes_three_keys_a_move_and_is_spoken(visit, site, seeded, game):
    rules = {"declare": "own-turn"} if game == "literature" else {}  # or a bot could cut in
    player = site.create(game, 2 if game == "mind-game" else 4, rules=rules)
    player.post("start", bots="novice").raise_for_status()
    page = visit(f"/t/{player.table}", player=player).page
    while (table := player.await_turn())["status"] != "over":
        expect(page.locator(f"main[data-seq='{table['seq']}']")).to_be_visible()
        expect(page.locator("main [aria-live]")).to_contain_text(re.compile("Your (turn|choice)"))
        assert page.evaluate("document.activeElement !== document.body")
        hint = page.locator(".sheet .hint-button, body:not(:has(.sheet)) .hint-button")
        if (shown := page.query_selector(".sheet")) and not hint.count():
            page.keyboard.press("Escape")  # it only shows how something turned out
            shown.wait_for_element_state("hidden")
            continue
        if page.locator(".sheet").count():
            hint.focus()
        else:
            for key in ("Escape", "Escape", "Tab"):  # the first may close a House
                page.keyboard.press(key)
            if page.locator("[data-id=seen]:focus").count():
                page.keyboard.press("Tab")
        expect(hint).to_be_focused()
        page.keyboard.press("Enter")
        expect(page.locator(".hint-words")).not_to_contain_text("hinking")
        expect(page.locator(".hint-words")).to_be_focused()
        page.keyboard.press("Enter")
        page.wait_for_selector(f"main:not([data-seq='{table['seq']}'])")
    expect(page.locator("main [aria-live]")).to_contain_text("The game is over.")
