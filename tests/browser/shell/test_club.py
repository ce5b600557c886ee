"""A reason to come back: history, ratings and a club."""

import json

from playwright.sync_api import expect

from tests.browser.shell.steps import answer, enter, follow_link, go_home, holds, join, sees
from tests.support.players import DAWN_WINS, Browser, easy_deal, play_out, table_of
from tests.support.serving import hasty_move, on_turn, threaded_server

NAMES = ("Ada", "Bo", "Cy", "Di")


def gather(club, people):
    """The first starts a table, and the others find it on the club's page. Returns the host."""
    host, *guests = people
    host.go(club)
    host.click("mind-war")
    seat = host.player
    seat.post("settings", players=4)
    for guest in guests:
        guest.go(club)
        expect(guest.link(f"/t/{seat.table}")).to_contain_text("Gathering")
        follow_link(guest, f"/t/{seat.table}")
        expect(guest.page.locator(".place.mine")).to_be_visible()
    host.click("deal")
    expect(host.button("seat-0")).to_be_visible()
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
        ada.click("games", "new-club")
        join(ada, "Ada")
        ada.check("no-games")
        ada.submit("club", "Tuesdays")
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
        bo.click("new-phrase")
        phrase = bo.page.locator(".phrase").inner_text()
        bo.page.close()
        bo = visit("/me/games", at=site, phone=True)
        enter(bo, phrase)
        bo.click("yes")
        sees(bo, "Lost: Mind War")
        bo.go("/")
        expect(bo.link("/c/")).to_contain_text("Tuesdays")
        bo.check("home-of-a-member")
        follow_link(bo, f"/t/{host.table}")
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
            follow_link(bo, "standings.csv")
        assert '"Ada",2,2,0,0' in saved.value.path().read_text(encoding="utf-8-sig")
        bo.go("/me/games")
        expect(bo.page.locator(".resume a b")).to_have_text(
            ["Tuesdays", "Won: Mind War with Ada, Cy and Di", "Lost: Mind War with Ada, Cy and Di"]
        )
        sees(bo, "after 2 rated games")
        bo.link("/replay/").last.click()  # lost on the phone that is gone
        expect(bo.page.locator(".eyes option:checked")).to_have_text("Your own eyes")
        ada.go(club)
        ada.click("members", "link")
        ada.check("club-owner")
        ada.click("new-link")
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
    phone.click("data")
    with phone.page.expect_download() as saved:
        follow_link(phone, "/export")
    assert json.loads(saved.value.path().read_text())["visited"] == [seat.table]
    phone.click("delete")
    phone.click("erase")
    expect(phone.button("play-now")).to_be_visible()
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
    phone.page.locator(".figures").get_by_role("button").nth(1).click()
    meetings = phone.page.locator(".figures").nth(1).get_by_role("row")
    expect(meetings.filter(has_text=long)).to_have_text(f"{long}–1–0")
    meetings.last.scroll_into_view_if_needed()
    phone.check("standings")
    phone.radio("standings", "mind-game").click()
    assert standings(phone) == [[long, "2", "1", "1", "0"], ["Sam", "2", "0", "1", "1"]]

    phone.click("members", people[2].id, "remove")
    answer(phone, "Remove: Sam 2?", "yes")
    expect(phone.button("restore")).to_have_text("Let Sam 2 back in")
    phone.button("restore").scroll_into_view_if_needed()
    phone.check("members")
    phone.click("restore")
    expect(phone.button(people[2].id)).to_have_attribute("aria-expanded", "true")


def test_an_invited_member_of_a_private_site_meets_no_dead_end(tmp_path, visit, rig):
    rig(easy_deal())
    with threaded_server(tmp_path / "db", bot_delay=3600, password="open sesame") as site:
        owner, password = Browser.new(site, "Ada"), {"Authorization": "Basic Om9wZW4gc2VzYW1l"}
        link = owner.post("clubs", password, name="Tuesdays").json()["link"]
        phone = visit(f"/c/{link}", at=site, phone=True)
        join(phone, "Bo")
        phone.click("mind-game")
        with phone.page.expect_response("**/settings") as chosen:
            phone.field("card-set").select_option("classic")
        assert chosen.value.ok
        expect(phone.link("?password")).to_be_visible()
        (seat := phone.player).post("settings", game="mind-war", players=4).raise_for_status()
        phone.click("deal")
        holds(phone)
        play_out(seat)
        follow_link(phone, "/replay/")
        sees(phone, "Dawn won")
        expect(phone.button("try")).to_have_count(0)
        phone.check("private-replay")

        go_home(phone)
        sees(phone, "This site is private.")
        expect(phone.link("/c/")).to_contain_text("Tuesdays")
        for refused in ("play-now", "host", "change"):
            expect(phone.button(refused)).to_have_count(0)
        phone.check("private-home")
        phone.click("games")
        sees(phone, "Won: Mind War")
        for refused in ("new-club", "upload"):
            expect(phone.button(refused)).to_have_count(0)

        phone.tolerated.append("401")  # the form's own status
        phone.go("/")
        follow_link(phone, "?password")
        phone.submit("password", "open sesame")
        expect(phone.button("play-now")).to_be_visible()
        phone.page.close()
