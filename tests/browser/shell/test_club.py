"""A reason to come back: history, ratings and a club."""

import json

from playwright.sync_api import expect

from tests.browser.shell.steps import answer, enter, follow_link, holds, join, sees
from tests.support.players import DAWN_WINS, Browser, easy_deal, play_out, table_of
from tests.support.serving import hasty_move, on_turn, threaded_server

NAMES = ("Ada", "Bo", "Cy", "Di")


def gather(club, people):
    """The first starts a table, and the others find it on the club's page. Returns the host."""
    host, *guests = people
    host.go(club)
    host.click("Mind War")
    seat = host.player
    seat.post("settings", players=4)
    for guest in guests:
        guest.go(club)
        guest.page.get_by_role("link", name="Gathering").click()
        expect(guest.page.locator(".place.mine")).to_be_visible()
    host.click("Deal")
    expect(host.button("Me")).to_be_visible()
    return seat


def standings(visitor):
    table = visitor.page.locator(".figures").first
    expect(table).to_be_visible()
    return [row.locator("th, td").all_inner_texts() for row in table.locator("tbody tr").all()]


def test_four_friends_play_two_nights_and_one_changes_phone(tmp_path, visit, rig):
    rig(easy_deal())
    with threaded_server(tmp_path / "db") as site:
        ada, bo, cy, di = (visit("", at=site, phone=True) for _ in NAMES)
        ada.go("/")
        ada.page.get_by_role("link", name="Start a club").click()
        ada.click("Start a club")
        join(ada, "Ada", "Next")
        ada.check("no-games")
        ada.page.get_by_label("The club’s name").fill("Tuesdays")
        ada.click("Start")
        ada.page.wait_for_url("**/c/*")
        club = ada.page.url
        for friend, name in zip((bo, cy, di), NAMES[1:], strict=True):
            friend.go(club)
            sees(friend, "Join the club")
            friend.check("club-welcome")
            join(friend, name)
            sees(friend, "Standings")
        play_out(gather(club, [ada, bo, cy, di]))
        sees(bo, "Your rating is now 9")
        bo.check("rated")

        host = gather(club, [ada, cy, bo, di])
        play_out(host, DAWN_WINS[:2])
        bo.go("/me/games")
        bo.click("Show my phrase")
        phrase = bo.page.locator(".phrase").inner_text()
        bo.page.close()
        bo = visit("/me/games", at=site, phone=True)
        enter(bo, phrase)
        bo.click("Yes, that is me")
        sees(bo, "Lost: Mind War")
        bo.go("/")
        expect(bo.page.get_by_role("link", name="Tuesdays")).to_be_visible()
        bo.check("home-of-a-member")
        follow_link(bo, "In play")
        holds(bo, 6)
        play_out(host, DAWN_WINS[2:])
        sees(bo, "Your team wins!")
        for friend in (ada, bo, cy, di):
            friend.go("/blank")

    with threaded_server(tmp_path / "db", port=site.port):
        bo.go(club)
        assert standings(bo) == [
            ["Ada", "2", "2", "0", "0"],
            ["Bo", "2", "1", "0", "1"],
            ["Cy", "2", "1", "0", "1"],
            ["Di", "2", "0", "0", "2"],
        ]
        bo.check("club")
        with bo.page.expect_download() as saved:
            follow_link(bo, "Download as CSV")
        assert '"Ada",2,2,0,0' in saved.value.path().read_text(encoding="utf-8-sig")
        bo.go("/me/games")
        expect(bo.page.locator(".resume a b")).to_have_text(
            ["Tuesdays", "Won: Mind War with Ada, Cy and Di", "Lost: Mind War with Ada, Cy and Di"]
        )
        sees(bo, "after 2 rated games")
        bo.page.get_by_role("link", name="Lost: Mind War").click()  # on the phone that is gone
        expect(bo.page.locator(".eyes option:checked")).to_have_text("Your own eyes")
        ada.go(club)
        for fold in ("Members", "Replace the link"):
            ada.click(fold)
        ada.check("club-owner")
        ada.click("Replace it")
        expect(ada.page).not_to_have_url(club)
        for friend in (ada, bo):
            friend.go("/blank")


def test_a_browser_becomes_a_player_takes_in_its_games_and_can_delete_them(still, visit, rig):
    rig(easy_deal())
    seat = still.create()
    seat.post("start")
    play_out(seat)
    phone = visit("/me/games", at=still, player=seat, phone=True)
    sees(phone, "Won: Mind War against regular bots")
    phone.click("Download or delete")
    with phone.page.expect_download() as saved:
        follow_link(phone, "Download everything")
    assert json.loads(saved.value.path().read_text())["visited"] == [seat.table]
    phone.click("Delete…")
    phone.click("Delete everything about me")
    sees(phone, "Review a game")
    assert seat.get().status_code == 404


def test_standings_tell_namesakes_apart_and_add_up_for_each_game(site, visit, rig, monkeypatch):
    long = "W" * 24
    people = [Browser.new(site, name) for name in ("Sam", long, "Sam", "Zoë 🃏")]
    link = people[0].post("clubs", name=long).json()["link"]
    for person in people:
        person.post(f"clubs/{link}/join").raise_for_status()
    rig(easy_deal())
    play_out(table_of(people, club=link)[0])
    monkeypatch.undo()
    for rules in ({"round_limit": 1}, {}):
        seats = table_of(people[:2], "mind-game", 2, club=link, rules=rules)
        while rules and seats[0].look()["status"] != "over":
            on_turn(seats).move(hasty_move)
        seats[0].post("concede")
    people[3].post(f"clubs/{link}/leave").raise_for_status()

    phone = visit(f"/c/{link}", player=seats[0], phone=True)
    assert standings(phone) == [
        ["Sam", "1", "1", "0", "0"],
        ["Sam 2", "1", "1", "0", "0"],
        [long, "1", "0", "0", "1"],
        ["Zoë 🃏", "1", "0", "0", "1"],
    ]
    phone.page.locator(".figures").get_by_role("button", name="Sam 2").click()
    meetings = phone.page.locator(".figures").nth(1).get_by_role("row")
    expect(meetings.filter(has_text=long)).to_have_text(f"{long}–1–0")
    meetings.last.scroll_into_view_if_needed()
    phone.check("standings")
    phone.page.get_by_role("radio", name="Mind Game").click()
    assert standings(phone) == [[long, "2", "1", "1", "0"], ["Sam", "2", "0", "1", "1"]]

    for name in ("Members", "Sam 2", "Remove"):
        phone.click(name)
    answer(phone, "Remove: Sam 2?", "Remove")
    phone.button("Let Sam 2 back in").scroll_into_view_if_needed()
    phone.check("members")
    phone.click("Let Sam 2 back in")
    expect(phone.button("Sam 2").last).to_have_attribute("aria-expanded", "true")


def test_an_invited_member_of_a_private_site_meets_no_dead_end(tmp_path, visit, rig):
    rig(easy_deal())
    with threaded_server(tmp_path / "db", bot_delay=3600, password="open sesame") as site:
        owner, password = Browser.new(site, "Ada"), {"Authorization": "Basic Om9wZW4gc2VzYW1l"}
        link = owner.post("clubs", password, name="Tuesdays").json()["link"]
        phone = visit(f"/c/{link}", at=site, phone=True)
        join(phone, "Bo")
        phone.click("Mind Game")
        with phone.page.expect_response("**/settings") as chosen:
            phone.page.locator(".mg-set").get_by_role("radio").last.click()
        assert chosen.value.ok
        (seat := phone.player).post("settings", game="mind-war", players=4).raise_for_status()
        phone.click("Deal")
        holds(phone)
        play_out(seat)
        follow_link(phone, "Review the game")
        sees(phone, "Dawn won")
        expect(phone.button("Try it from here")).to_have_count(0)
        phone.check("private-replay")

        follow_link(phone, "Mindtable")
        sees(phone, "This site is private.")
        expect(phone.page.get_by_role("link", name="Tuesdays")).to_be_visible()
        for refused in ("Play now", "Make a table", "Upload a record"):
            expect(phone.page.get_by_text(refused)).to_have_count(0)
        phone.check("private-home")
        phone.click("Your games")
        sees(phone, "Won: Mind War")
        expect(phone.button("Start a club")).to_have_count(0)

        phone.tolerated.append("401")  # the form's own status
        phone.go("/")
        follow_link(phone, "enter its password")
        phone.page.get_by_label("Password").fill("open sesame")
        phone.click("Enter")
        expect(phone.button("Play now")).to_have_count(3)
        phone.page.close()
