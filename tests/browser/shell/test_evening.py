"""Friends on their phones: nobody is left out, locked out or left in the dark."""

import pytest
from playwright.sync_api import expect
from typer.testing import CliRunner

from mindtable.cli import app
from mindtable.mindwar import Claim, Lead
from tests.browser.mindwar.moves import click_move, play, wait_for_seq
from tests.mindwar.positions import dealt
from tests.support.serving import Player, threaded_server, wait_for

REFUSED = "the server responded with a status of 40"
FIRST_TIME = {"mindtable:more": "false"}


@pytest.fixture(autouse=True)
def quick_absence(monkeypatch):
    for name in ("AFTER_REQUEST_SECONDS", "AFTER_SOCKET_SECONDS"):
        monkeypatch.setattr(f"mindtable.server.live.presence.{name}", 0.2)


def sees(visitor, words):
    expect(visitor.page.get_by_text(words).first).to_be_visible()


def join(visitor, name, action="Join"):
    visitor.page.get_by_role("textbox", name="Your name").fill(name)
    visitor.click(action)


def from_menu(visitor, *buttons):
    for name in ("Table menu", *buttons):
        visitor.click(name)


def score(visitor):
    rows = visitor.page.locator(".afterwards .roster li")
    return {row.locator("bdi").inner_text(): row.locator("b").inner_text() for row in rows.all()}


def test_an_evening_with_three_phones(still, visit, rig, monkeypatch):
    rig(dealt("gold silver", "sapphire emerald", "copper iron", ""))
    seat = still.create(name="Ada")
    link = f"/t/{seat.table}"
    ada = visit(link, at=still, player=seat, phone=True, stored=FIRST_TIME)
    expect(ada.button("Deal")).to_be_visible()
    expect(ada.page.get_by_text("Turn timer")).to_have_count(0)
    ada.check("first-lobby")
    bo, cy = (visit(link, at=still, phone=True) for _ in range(2))
    for guest, name in ((bo, "Bo"), (cy, "Cy")):
        join(guest, name)
        sees(ada, f"{name} has joined.")
    ada.check("arrivals")
    ada.click("Deal")

    # Bo's battery dies, and Bo borrows a phone.
    wait_for_seq(bo, 0)
    bo.page.close()
    bo = visit(link, at=still, phone=True)
    expect(bo.button("I was playing as Bo")).to_be_visible()
    bo.check("way-back")
    bo.click("I was playing as Bo")
    expect(ada.button("Yes, let them in")).to_be_visible()
    ada.check("asked-back")
    ada.click("Yes, let them in")
    expect(bo.page.locator(".slot.held")).to_have_count(12)
    sees(cy, "The host let Bo back in")

    ada.click("Me")
    for number, house in enumerate(("copper", "gold", "iron", "silver"), 1):
        wait_for_seq(ada, number)
        click_move(ada, {"type": "claim", "house": house}, seat.look())
    sees(cy, "Your team wins!")
    monkeypatch.undo()

    # The rematch calls Cy from the review, and Bo from home.
    cy.page.get_by_role("link", name="Review the game").click()
    bo.page.get_by_role("link", name="Home").click()
    sees(cy, "Dawn won")
    ada.click("Rematch")
    for away, page in ((cy, "review"), (bo, "home")):
        sees(away, "Ada has dealt a new game.")
        away.check(f"called-from-{page}")
        away.page.get_by_role("link", name="Go to the table").click()
        expect(away.page.locator(".slot.held")).to_have_count(12)

    from_menu(ada, "End the game early")
    ada.check("endings")
    ada.click("Call the game off")
    sees(bo, "The game was called off")
    ada.check("called-off")
    ada.click("Reopen the lobby")
    ada.page.get_by_role("radio", name="Mind Game").click()
    expect(bo.page.get_by_role("heading", level=1)).to_have_text("Mind Game")
    ada.page.get_by_role("radio", name="3", exact=True).click()
    expect(ada.page.locator(".place")).to_have_count(3)
    ada.click("Deal")

    for loser in (ada, bo):
        expect(loser.page.locator(".actions")).to_be_visible()
        from_menu(loser, "End the game early", "Concede")
        if loser is ada:
            sees(ada, "You have conceded.")
            ada.check("conceded")
    sees(cy, "The evening so far: 2 games")
    sees(cy, "Cy wins")
    assert score(cy) == {"Cy": "2 wins", "Ada": "1 win", "Bo": "0 wins"}
    cy.check("evening")


def test_a_removed_browser_is_told_why_and_stays_out(site, visit):
    host, guest, *_ = site.full_table()
    phone = visit(f"/t/{host.table}", player=guest, phone=True)
    phone.tolerated.append(REFUSED)
    wait_for_seq(phone, 0)
    phone.go("/")
    sees(phone, "Your unfinished games")
    host.post("remove", seat=1)
    phone.page.wait_for_function("() => localStorage['mindtable:former']")
    phone.page.reload()
    sees(phone, "Review a game")
    expect(phone.page.get_by_text("Your unfinished games")).to_have_count(0)
    phone.go(f"/t/{host.table}")
    phone.click("Ask for a seat")
    join(phone, "Someone else", "Ask for a seat")
    sees(phone, "The host removed you from this table.")
    assert host.look()["waiting"] == []


def test_no_notice_hides_another_and_a_refusal_says_why(site, visit):
    host, guest, *_ = site.full_table()
    phone, late = (visit(f"/t/{host.table}", player=it, phone=True) for it in (guest, None))
    late.click("Ask for a seat")
    join(late, "Late", "Ask for a seat")
    sees(phone, "Late would like a seat.")
    host.post("leave")
    guest.post("admit", latecomer=guest.look()["waiting"][0]["number"], seat=None)
    sees(late, "The host has no seat for you just now.")
    for words in ("Host left, and has seen", "Guest 1 is now the host", "gave Late no seat"):
        sees(phone, words)
    phone.check("notices")


def test_a_private_link_works_in_an_open_tab_and_warns_before_it_costs_a_seat(site, visit):
    _, held, offered, _ = site.full_table()
    link = f"/t/{held.table}#move={offered.token}"
    phone = visit(f"/t/{held.table}", player=held, phone=True)
    phone.tolerated.append(REFUSED)
    wait_for_seq(phone, 0)
    phone.go(link)
    sees(phone, "This browser has another seat")
    phone.check("another-seat")
    phone.click("Stay as Guest 1")
    wait_for_seq(phone, 0)
    assert (phone.player.token, offered.look()["seat"]) == (held.token, 2)
    phone.go(link)
    phone.click("Play as Guest 2")
    assert wait_for(lambda: offered.get().status_code == 401)
    wait_for_seq(phone, 0)
    phone.go(link)
    sees(phone, "That private link is out of date")


def test_seats_follow_a_table_to_a_new_address_or_come_back_by_a_command(tmp_path, visit):
    with threaded_server(tmp_path / "db") as old:
        host, guest, *_ = old.full_table()
        phone = visit(f"/t/{host.table}", at=old, player=guest, phone=True)
        phone.tolerated += ("ERR_CONNECTION", "WebSocket")
        wait_for_seq(phone, 0)
    with threaded_server(tmp_path / "db") as new:
        phone.click("Has the table a new address?")
        phone.check("new-address")
        address = phone.origin.replace(str(old.port), str(new.port))
        phone.page.get_by_label("The new link").fill(f"Here: {address}/t/{host.table} ")
        phone.click("Go")
        phone.page.wait_for_url(f"{address}/t/{host.table}")
        expect(phone.page.locator(".slot.held")).to_have_count(12)

        command = ["seat-link", f"{address}/t/{host.table}", "--database", str(tmp_path / "db")]
        laptop = visit(CliRunner().invoke(app, command).stdout.split()[-1], at=new)
        expect(laptop.page.locator(".slot.held")).to_have_count(12)
        assert laptop.player.post("end").is_success
        refused = CliRunner().invoke(app, [*command, "Nobody"])
        assert (refused.exit_code, "Guest 2" in refused.output) == (2, True)
        for visitor in (phone, laptop):
            visitor.page.close()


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


def test_no_choice_in_the_lobby_leaves_deal_refusing(still, visit):
    player = still.create("literature", 6, rules={"deck": 54})
    host = visit(f"/t/{player.table}", at=still, player=player)
    host.page.get_by_label("Bots for the free seats").select_option("master")
    host.page.get_by_role("radio", name="Mind Game").click()
    expect(host.page.get_by_role("heading", level=1)).to_have_text("Mind Game")
    host.check("lobby-more")
    host.click("Deal")
    assert wait_for(lambda: player.look()["view"])["game"] == "mind-game"


def test_a_latecomer_is_called_from_home_and_an_old_invite_leads_to_the_game(still, visit):
    host = still.create()
    host.post("start"), host.post("end")
    old, host.table = host.table, host.post("rematch").json()["table"]
    late = visit(f"/t/{old}", at=still, phone=True)
    late.page.wait_for_url(f"**/t/{host.table}")
    late.click("Ask for a seat")
    join(late, "Late", "Ask for a seat")
    expect(late.button("Cancel")).to_be_visible()
    late.go("/")
    host.post("admit", latecomer=host.look()["waiting"][0]["number"], seat=1)
    sees(late, "Host has given you a seat.")
    late.check("seated-from-home")


def test_someone_alone_who_gave_up_can_play_on(still, visit):
    player = still.create()
    player.post("start"), player.post("concede")
    phone = visit(f"/t/{player.table}", at=still, player=player, phone=True)
    phone.click("Play on, as practice")
    expect(phone.page.locator(".slot.held")).to_have_count(12)
    assert phone.player.look()["practice"]
