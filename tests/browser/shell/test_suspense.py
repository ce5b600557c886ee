"""Nothing hides a declaration, cuts it short, or gives away how it comes out."""

import pytest
from playwright.sync_api import expect

from mindtable.mindwar import Claim
from tests.browser.mindwar.moves import wait_for_seq
from tests.support.players import DAWN_WINS, easy_deal, play_out

# At each change of the page: how many cards are turned, and what the bar says.
WATCH = """() => {
  window.seen = [];
  new MutationObserver(() => seen.push([
    document.querySelectorAll("[data-playing] .middle .six .face").length,
    document.querySelector(".bar")?.textContent,
  ])).observe(document.body, { subtree: true, childList: true });
}"""
# The House that is being declared, and how many of its cards are turned.
WATCH_HOUSES = r"""() => {
  window.declared = [];
  new MutationObserver(() => {
    const six = document.querySelector("[data-playing] .middle .six");
    const count = six?.querySelectorAll(".face").length;
    if (count) declared.push([six.innerHTML.match(/\bof-([a-z]+)/)[1], count]);
  }).observe(document.body, { subtree: true, childList: true, attributes: true });
}"""


@pytest.fixture
def table(still, visit, rig):
    """Four people, and the second one's phone, which is watched from after the lead."""
    rig(easy_deal())
    people = still.full_table()
    play_out(people[0], DAWN_WINS[:1])
    phone = visit(f"/t/{people[1].table}", at=still, player=people[1], phone=True)
    wait_for_seq(phone, 1)
    phone.page.evaluate(WATCH)
    return people, phone


def turned(phone):
    return {count for count, _ in phone.page.evaluate("seen")} - {0}


def test_the_bar_says_nothing_of_what_follows(table):
    (host, *_), phone = table
    play_out(host, [Claim(0, "sapphire")])
    wait_for_seq(phone, 2)
    said = {words for count, words in phone.page.evaluate("seen") if count}
    assert said == {"Watch the table.?"}
    expect(phone.region("move")).not_to_contain_text("Watch the table")


def test_a_declaration_waits_for_a_sheet_to_close(table):
    (host, *_), phone = table
    phone.click("rules")
    play_out(host, DAWN_WINS[1:2])
    phone.page.wait_for_selector("[data-seq='2']")
    phone.page.wait_for_timeout(500)  # twice as long as it would take
    assert turned(phone) == set()
    phone.click("close")
    wait_for_seq(phone, 2)
    assert turned(phone) == {1, 2, 3, 4, 5, 6}


def test_of_several_missed_declarations_the_earlier_show_only_their_outcome(table):
    (host, *_), phone = table
    phone.page.goto("about:blank")
    play_out(host, DAWN_WINS[1:4])
    phone.page.add_init_script(f"addEventListener('DOMContentLoaded', {WATCH_HOUSES})")
    phone.page.go_back()
    wait_for_seq(phone, 4)
    turning = [("iron", count) for count in range(1, 7)]
    seen = [tuple(it) for it in phone.page.evaluate("declared")]
    assert list(dict.fromkeys(seen)) == [("copper", 6), ("gold", 6), *turning]


def test_a_concession_waits_for_the_declaration(table):
    (host, _, partner, _), phone = table
    phone.click("rules")
    play_out(host, DAWN_WINS[1:2])
    for player in (host, partner):
        player.post("concede").raise_for_status()
    phone.page.wait_for_selector("[data-seq='2']")
    phone.click("close")
    expect(phone.page.locator(".stopped")).to_be_visible()
    assert turned(phone) == {1, 2, 3, 4, 5, 6}


def test_a_quick_rematch_leaves_time_to_see_the_result(table):
    (host, *_), phone = table
    play_out(host, DAWN_WINS[1:])
    host.post("rematch").raise_for_status()
    expect(phone.region("result")).to_contain_text("Dawn wins")
    phone.page.wait_for_url(f"**/t/{host.look()['next']}")
