"""Asking for a rematch, leaving, changes in the lobby, and words that fit what happened."""

import pytest
from playwright.sync_api import expect

from mindtable.mindwar import Ask, Claim, Lead
from mindtable.mindwar.engine.cards import HOUSE_CARDS
from tests.browser.mindwar.moves import play, wait_for_seq
from tests.browser.shell.steps import (
    answer_call,
    follow_link,
    from_menu,
    has_score,
    holds,
    join,
    sees,
)
from tests.mindwar.positions import dealt, high
from tests.support.players import Browser, easy_deal, lobby_of, play_out, table_of
from tests.support.serving import names

HOLD_NEXT_MOVE = """() => {
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (message) {
    WebSocket.prototype.send = send;
    window.release = () => this.send(message);
  };
  // The page would otherwise give the socket up, on a slow machine.
  const wait = window.setTimeout;
  window.setTimeout = (act, ms) => wait(act, ms === 3000 ? 60000 : ms);
}"""


def test_a_rematch_calls_the_host_seats_a_latecomer_and_keeps_a_leavers_score(site, visit, rig):
    rig(easy_deal())
    seats = table_of([Browser.new(site, name) for name in ("Ada", "Bo", "Cy")])
    play_out(seats[0])
    link = f"/t/{seats[0].table}"
    ada = visit(link, player=seats[0])
    bo, cy = (visit(link, player=it, phone=True) for it in seats[1:])
    follow_link(ada, "/replay/")
    sees(ada, "Dawn won")
    bo.click("rematch")
    expect(bo.button("rematch")).to_have_text("Rematch asked for")
    expect(bo.button("rematch")).to_be_disabled()
    sees(ada, "Bo asks for a rematch.")
    ada.check("called-for-a-rematch")
    answer_call(ada)

    cy.click("other-ways", "leave")
    expect(cy.button("play-now")).to_be_visible()
    sees(bo, "Cy left.")
    has_score(bo, ("Ada", 1), ("Cy", 1), ("Bo", 0))
    Browser.new(site, "Di").sit(f"tables/{seats[0].table}/knock")
    sees(ada, "Di would like a seat. A rematch deals them in.")
    ada.check("between-games")
    bo.page.locator(".afterwards").scroll_into_view_if_needed()
    bo.check("between-games")
    ada.click("rematch")
    expect(bo.page.locator(".war[data-seq='0']")).to_be_visible()
    assert names(bo.player)[:3] == ["Ada", "Bo", "Di"]


def test_guests_are_told_of_changes_and_of_their_removal(site, visit):
    host, guest = lobby_of([Browser.new(site, name) for name in ("Ada", "Bo")])
    phone = visit(f"/t/{host.table}", player=guest, phone=True)
    sees(phone, "to deal")
    for route, change, words in (
        ("settings", {"players": 6}, "changed the table to 6 players"),
        ("settings", {"game": "literature"}, "changed the game to Literature"),
        ("pace", {"grace": 0}, "lets the game wait for any player who is away"),
        ("pace", {"timer": 60}, "set a turn timer of 60 s"),
    ):
        host.post(route, **change).raise_for_status()
        expect(phone.page.get_by_role("alert")).to_contain_text(words)
        phone.page.reload()  # rather than wait for the toast to go
        sees(phone, "to deal")

    host.post("remove", seat=1).raise_for_status()
    sees(phone, "The host removed you from this table.")
    sees(phone, "Only Ada can let you back in.")
    expect(phone.field("name")).to_have_count(0)
    phone.check("removed")
    host.post("pardon", name="Bo").raise_for_status()
    join(phone, "Bo")
    sees(phone, "to deal")


def test_someone_alone_who_pauses_is_called_you(site, visit, rig):
    rig(easy_deal())
    (seat,) = table_of([Browser.new(site, "Player")])
    phone = visit(f"/t/{seat.table}", player=seat, phone=True)
    holds(phone)
    from_menu(phone, "pause")
    sees(phone, "You paused the game.")
    expect(phone.page.get_by_text("Player paused")).to_have_count(0)


@pytest.mark.parametrize(
    ("first", "words"),
    [
        (Ask(0, 1, "9-spades"), "You claimed Low Clubs. Right!"),
        (Ask(0, 1, "5-clubs"), "has just changed hands, so your move was not made"),
        (
            Claim(3, "low-clubs", dict.fromkeys(HOUSE_CARDS["low-clubs"], 3)),
            "Guest 3 claimed Low Clubs just before you",
        ),
    ],
    ids=["unrelated", "moved", "beaten"],
)
def test_a_claim_out_of_turn_is_sent_again_only_if_it_still_stands(site, visit, rig, first, words):
    stands = "Right" in words
    clubs = HOUSE_CARDS["low-clubs"]
    hands = ("10-spades", "low-clubs 9-spades", "", "")
    if not stands:
        mine = (
            " ".join(clubs[1:5]) + f" {high('low-hearts')} {high('low-spades')} 2-diamonds 9-clubs"
        )
        hands = (clubs[0], mine, "", clubs[5])
    rules = {"declare": "any-time"}
    rig(dealt(*hands, preset="literature", **rules))
    seats = site.full_table("literature", rules=rules)
    play(seats, Lead(0, 0))
    phone = visit(f"/t/{seats[1].table}", player=seats[1], phone=True)
    wait_for_seq(phone, 1)
    phone.click("claim")
    if not stands:  # or it is chosen already
        phone.click("low-clubs")
        phone.click("rest-3")
    phone.page.evaluate(HOLD_NEXT_MOVE)
    phone.click("confirm")
    phone.page.wait_for_function("() => Boolean(window.release)")
    play(seats, first)
    phone.page.evaluate("release()")
    sees(phone, words)
    assert seats[0].look()["seq"] == 2 + stands
