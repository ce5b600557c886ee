"""A reason to come back: history, ratings and a club."""

import json

from playwright.sync_api import expect

from tests.browser.shell.test_evening import join, sees
from tests.support.players import DAWN_WINS, easy_deal, play_out
from tests.support.serving import threaded_server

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
        guest.page.wait_for_function(
            "key => JSON.parse(localStorage[key]).player", arg=f"mindtable:seat:{seat.table}"
        )
    host.click("Deal")
    expect(host.button("Me")).to_be_visible()
    return seat


def standings(visitor):
    table = visitor.page.locator(".figures").first
    expect(table).to_be_visible()
    return [row.inner_text().split() for row in table.locator("tbody tr").all()]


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
        bo.click("Use another device")
        phrase = bo.page.locator(".phrase").inner_text()
        bo.check("phrase")
        bo.page.close()
        bo = visit("/me/games", at=site, phone=True)
        bo.page.get_by_label("Recovery phrase").fill(phrase.upper())
        bo.click("Enter")
        sees(bo, "Lost: Mind War")
        bo.go("/")
        expect(bo.page.get_by_role("link", name="Tuesdays")).to_be_visible()
        bo.check("home-of-a-member")
        bo.page.get_by_role("link", name="On your other device").click()
        expect(bo.page.locator(".slot.held")).to_have_count(6)
        play_out(host, DAWN_WINS[2:])
        sees(bo, "Your team wins!")
        for friend in (ada, bo, cy, di):
            friend.go("/blank")

    with threaded_server(tmp_path / "db", port=site.port):
        bo.go(club)
        assert standings(bo) == [
            ["Ada", "2", "2", "0"],
            ["Bo", "2", "1", "1"],
            ["Cy", "2", "1", "1"],
            ["Di", "2", "0", "2"],
        ]
        bo.check("club")
        with bo.page.expect_download() as saved:
            bo.click("Download as CSV")
        assert '"Ada",2,2,0,0' in saved.value.path().read_text(encoding="utf-8-sig")
        bo.go("/me/games")
        expect(bo.page.locator(".resume li b")).to_have_text(
            ["Tuesdays", "Won: Mind War with Ada, Cy and Di", "Lost: Mind War with Ada, Cy and Di"]
        )
        sees(bo, "after 2 rated games")
        bo.check("your-games")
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
        phone.click("Download everything")
    assert json.loads(saved.value.path().read_text())["visited"] == [seat.table]
    phone.click("Delete…")
    phone.click("Delete everything about me")
    sees(phone, "Review a game")
    assert seat.get().status_code == 404
