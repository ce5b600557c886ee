"""What happens around a game: dropping out, latecomers, other devices, chat and rematches."""

import pytest
from playwright.sync_api import expect

from mindtable.mindwar import Claim, Game, Lead, deal
from tests.browser.mindwar.moves import click_move, play, wait_for_seq
from tests.browser.shell.steps import sees
from tests.mindwar.positions import dealt
from tests.support.serving import Player, hasty_move, threaded_server, wait_for

LOST = ("ERR_INTERNET_DISCONNECTED", "ERR_CONNECTION", "WebSocket")


def test_a_player_goes_offline_mid_turn_a_bot_steps_in_and_they_return_to_finish(
    site, visit, rig, seeded, monkeypatch
):
    monkeypatch.setattr("mindtable.server.live.presence.AFTER_REQUEST_SECONDS", 0.5)
    rig(Game(deal(players=4, seed=2).record().deal, toss=1))
    host = site.create()
    guest = host.invite("Guest")
    host.post("pace", grace=1)
    friend = visit(f"/t/{host.table}", player=host)
    phone = visit(f"/t/{host.table}", player=guest, phone=True)
    phone.tolerated += LOST
    expect(phone.page.get_by_text("to deal")).to_be_visible()
    friend.click("deal")
    phone.click("seat-1")
    card = guest.look()["view"]["hand"][0]
    phone.click("claim")
    phone.click(card.split("-")[0])

    phone.context.set_offline(True)
    expect(phone.page.get_by_text("Connection lost")).to_be_visible()
    expect(phone.button("confirm")).to_be_disabled()
    expect(friend.page.locator("#seat-1")).to_contain_text("Bot plays")
    friend.check("stand-in")
    wait_for(lambda: host.move()["seq"] >= 4)
    assert host.look()["view"]["events"][1]["seat"] == 1

    phone.context.set_offline(False)
    expect(friend.page.locator("#seat-1 .absence")).to_have_count(0)
    expect(phone.page.get_by_text("You missed")).to_be_visible()
    phone.check("returned")
    phone.check = lambda screen: None  # other tests judge the moves' screens
    seq = host.look()["seq"]
    while (table := wait_for(lambda: due(host, guest)))["status"] != "over":
        click_move(phone, hasty_move(table["view"]), table)
    assert any(event["seat"] == 1 for event in table["view"]["events"][seq:])
    expect(phone.region("result")).to_be_visible()


def due(host, guest):
    """Plays for the host, and gives the table once the guest must move or the game is over."""
    host.move(hasty_move)
    table = guest.look()
    return table if table["view"]["turn"] in (table["seat"], None) else None


def test_a_page_catches_up_after_the_server_restarts(tmp_path, visit, rig):
    rig(dealt("gold ruby", "", "", ""))
    with threaded_server(tmp_path / "db") as site:
        people = site.full_table()
        visitor = visit(f"/t/{people[1].table}", at=site, player=people[1])
        visitor.tolerated += LOST
        wait_for_seq(visitor, 0)
    expect(visitor.page.get_by_text("Connection lost")).to_be_visible()
    with threaded_server(tmp_path / "db", port=site.port) as again:
        people[0].site = again
        play(people, Lead(0, 0), Claim(0, "gold"))
        expect(visitor.page.locator("#house-gold")).to_contain_text("won by Dawn")
        visitor.page.close()


def test_a_line_that_goes_quiet_is_replaced_and_a_lost_move_is_sent_again(site, visit, rig):
    rig(dealt("", "", "", ""))
    host = site.full_table()[0]
    visitor = visit(f"/t/{host.table}", player=host)
    wait_for_seq(visitor, 0)
    visitor.page.evaluate(
        """() => {
          const send = WebSocket.prototype.send;
          WebSocket.prototype.send = function () {
            this.onmessage = null;
            WebSocket.prototype.send = send;
          };
        }"""
    )
    visitor.click("seat-0")
    wait_for_seq(visitor, 1)
    assert host.look()["seq"] == 1


def test_the_host_gives_a_bots_seat_to_a_latecomer(site, visit, rig):
    rig(dealt("", "", "", ""))
    player = site.create()
    player.post("start")
    host = visit(f"/t/{player.table}", player=player, phone=True, dark=True)
    late = visit(f"/t/{player.table}", phone=True)
    expect(late.page.get_by_text("You are watching")).to_be_visible()
    expect(late.page.locator(".held")).to_have_count(0)
    late.check("watching")
    late.click("knock")
    late.submit("name", "Late")
    host.click("answer")
    host.check("menu")
    expect(host.button("admit-1")).to_have_text("Dusk: Fox")
    host.click("admit-1")
    expect(late.page.locator(".held")).to_have_count(12)
    expect(host.page.get_by_role("alert")).to_contain_text("Late takes over from Fox.")


def test_the_log_and_the_review_say_who_made_each_move(still, visit, rig):
    rig(dealt("gold silver", "sapphire emerald", "copper iron", ""))
    people = still.full_table()
    play(people, Lead(0, 0), Claim(0, "gold"))
    people[0].post("leave")
    token = people[1].spectator.post("knock", name="Late").json()["token"]
    people[1].post("admit", latecomer=people[1].look()["waiting"][0]["number"], seat=0)
    people[0] = Player(still, people[1].table, token)
    play(people, Claim(0, "silver"))
    late = visit(f"/t/{people[0].table}", at=still, player=people[0])
    log = late.page.locator(".log li")
    expect(log.first).to_contain_text("You claimed Silver")
    expect(log.nth(1)).to_contain_text("Host (in your seat) claimed Gold")
    people[1].post("end")
    late.go(f"/replay/{people[0].table}?move=2")
    expect(late.page.locator(".verdict-head")).to_contain_text("Host (in Late’s seat)")
    sees(late, "Not counted: 2 moves by Host (in Late’s seat).")
    late.check("played-by")


def test_a_pause_locks_the_table_and_stops_the_timer(site, visit, rig):
    rig(dealt("", "", "", ""))
    people = site.full_table()
    host = visit(f"/t/{people[0].table}", player=people[0], phone=True)
    host.click("menu")
    host.radio("timer", 120).click()
    expect(host.page.get_by_role("timer")).to_contain_text("You: 1")
    host.click("pause")
    expect(host.page.locator(".actions .prompt")).to_have_text("The game is paused.")
    expect(host.button("seat-0")).to_have_count(0)
    expect(host.page.get_by_role("dialog")).to_have_count(0)
    expect(host.page.get_by_role("timer")).to_contain_text("s left")
    host.click("resume")
    expect(host.button("seat-0")).to_be_enabled()
    host.check("timer")


@pytest.mark.parametrize("phone", [True, False])
def test_friends_chat_then_reopen_the_lobby_for_the_other_game(
    site, visit, rig, monkeypatch, phone
):
    rig(dealt("gold silver", "sapphire emerald", "copper iron", ""))
    people = site.full_table()
    monkeypatch.undo()
    host, guest = (visit(f"/t/{it.table}", player=it, phone=phone) for it in people[:2])
    play(people, Lead(0, 0), *(Claim(0, house) for house in ("copper", "gold", "iron", "silver")))
    expect(guest.page.get_by_text("Dawn united the realm of Stone")).to_be_visible()
    guest.submit("message", "<b>Again!</b>")
    expect(host.page.get_by_role("log")).to_contain_text("Guest 1: <b>Again!</b>")
    host.check("rematch")
    host.click("leftovers")
    expect(host.page.locator(".leftovers").get_by_alt_text("Sapphire King")).to_be_visible()

    host.click("other-ways", "lobby")
    host.click("manage-3")
    host.check("person")
    host.click("remove")
    host.radio("game", "mind-game").click()
    expect(guest.page.get_by_role("heading", level=1)).to_have_text("Mind Game")
    expect(guest.page.locator(".place").first).to_contain_text("1 win")
    host.check("lobby-again")
    host.click("deal")
    assert wait_for(lambda: guest.player.look()["view"])["game"] == "mind-game"


@pytest.mark.parametrize(
    ("config", "start"),
    [
        ({}, None),
        ({"lan_url": "http://lan.test:8000/"}, "http://lan.test:8000/t/"),
        ({"public_url": "https://example.org/cards/"}, "https://example.org/cards/t/"),
    ],
)
def test_an_invite_made_on_this_machine_uses_an_outside_address_or_says_why_not(
    tmp_path, browser, config, start
):
    with threaded_server(tmp_path / "db", **config) as site, browser.new_page() as page:
        host = site.create()
        page.goto(f"{site.url}/t/{host.table}#seat={host.token}")
        link = page.locator("[name=link]").input_value()
        assert link == f"{start or site.url + '/t/'}{host.table}"
        expect(page.get_by_text("works only on this computer")).to_have_count(0 if start else 1)
        expect(page.locator(".qr path[d^=M]")).to_have_count(1 if start else 0)


def test_a_friend_asks_for_a_bots_seat_in_a_full_lobby(site, visit):
    player = site.create()
    for seat in (1, 2, 3):
        player.post("bots", seat=seat, level="novice")
    host, friend = visit(f"/t/{player.table}", player=player), visit(f"/t/{player.table.upper()}.")
    friend.submit("name", "Friend")
    host.click("admit-2")
    expect(friend.page.locator(".place.mine")).to_contain_text("Friend")
    expect(host.page.get_by_role("alert")).to_contain_text("Friend takes over from Heron.")


def test_back_closes_a_sheet_and_otherwise_leaves_the_page(site, visit):
    visitor = visit("/rules/mind-war")
    page, table = visitor.page, f"/t/{site.create().table}"
    visitor.go(table)
    visitor.click("rules")
    page.evaluate("history.back()")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert page.url.endswith(table)
    visitor.click("rules")
    visitor.click("close")
    page.evaluate("history.back()")
    page.wait_for_url("**/rules/mind-war")


def test_an_address_that_leads_nowhere_shows_the_home_page(visit):
    visitor = visit("/healthz/no/such/page")
    visitor.tolerated.append("404")
    expect(visitor.region("mind-war")).to_be_visible()
