"""Someone who has lost everything gets one seat back, or one place in a club."""

import pytest
from playwright.sync_api import expect
from typer.testing import CliRunner

from mindtable.cli import app
from tests.browser.shell.steps import (
    REFUSED,
    answer,
    answer_call,
    come_back_to,
    enter,
    follow_link,
    holds,
    is_asked,
    is_marked,
    join,
    sees,
)
from tests.mindwar.positions import dealt
from tests.support.players import Browser, lobby_of, table_of
from tests.support.serving import BLANK_PAGE, names, threaded_server, wait_for

LONG = "Chloé" + "W" * 19

pytestmark = pytest.mark.usefixtures("quick_absence")


def until_away(host, seat):
    wait_for(lambda: not host.look()["seats"][seat]["present"])


def test_in_a_lobby_a_name_that_is_taken_is_asked_about(site, visit):
    ada, bo = (Browser.new(site, name) for name in ("Ada", "Bo"))
    seat, _ = lobby_of([ada, bo])
    host, phone, other = (
        visit(f"/t/{seat.table}", player=it, phone=True) for it in (seat, None, None)
    )
    until_away(seat, 1)
    expect(phone.button("was")).to_be_visible()
    join(phone, "bo")
    is_asked(phone, "Is that you?", "the host can give you your place back")
    phone.check("is-that-you")
    phone.click("yes")
    sees(phone, "Ada has been asked.")
    sees(host, "Is this Bo, on a new device?")
    host.check("asked-back-in-lobby")
    host.click("admit")
    expect(phone.page.locator(".place.mine")).to_contain_text("Bo")

    # Thinking better of a code leaves the form in working order.
    expect(other.button("was")).to_have_count(0)
    join(other, "Bo")
    is_asked(other, "Is that you?", "Bo is at this table now.")
    other.check("is-that-you-present")
    enter(other, ada.code())
    answer(other, "Play here as Ada?", "no")
    other.submit("name")
    other.click("no")
    expect(other.page.locator(".place.mine")).to_contain_text("Bo 2")
    assert names(seat) == ["Ada", "Bo", "Bo 2", None]


def test_a_hand_in_play_needs_a_teammates_word_and_can_be_taken_back(site, visit, rig):
    rig(dealt("", "", "", ""))
    seats = lobby_of([Browser.new(site, name) for name in ("Ada", "Bo", "Cy", "Di")])
    link = f"/t/{seats[0].table}"
    ada, di = (visit(link, player=seats[number], phone=True) for number in (0, 3))
    sees(di, "to deal")
    with seats[1].socket() as socket:
        socket.recv()
        ada.click("deal")
        holds(di)
    phone = visit(link, phone=True)
    expect(phone.button("was-1")).to_have_text("I was playing as Bo")
    phone.check("way-back")
    phone.click("was-1")
    expect(ada.button("admit")).to_be_visible()
    ada.check("asked-back")
    ada.click("admit")
    is_asked(ada, "Give them that hand?", "will then not raise your rating")
    ada.click("yes")
    sees(ada, "Waiting for a teammate of Bo to agree.")
    holds(phone, 0)
    expect(di.button("admit")).to_be_visible()
    di.check("teammates-word")
    di.click("admit")
    sees(di, "The host let Bo back in")
    holds(phone)
    is_marked(ada, "Only a loss counts")
    is_marked(phone, "Unrated for you")
    ada.check("only-a-loss")

    old = visit("/", player=seats[1])
    sees(old, "Your seat at a table was handed over.")
    answer_call(old)
    sees(old, "Your seat has moved to another device.")
    old.check("take-it-back")
    old.click("retake")
    holds(old)
    is_marked(old, "Only a win counts")
    sees(phone, "The player who had your seat before has taken it back.")
    holds(phone, 0)


def test_a_clubs_owner_gives_a_place_back_and_its_earlier_player_can_take_it(site, visit):
    ada, bo = (Browser.new(site, name) for name in ("Ada", LONG))
    link = ada.post("clubs", name="Tuesdays").json()["link"]
    bo.post(f"clubs/{link}/join").raise_for_status()
    phone, other = visit(f"/c/{link}", phone=True), visit("")
    join(phone, LONG.lower())
    is_asked(phone, "Is that you?", f"already knows someone called {LONG}")
    phone.check("is-that-you-in-club")
    phone.click("yes")
    sees(phone, "Waiting for the owner")
    phone.check("waiting-for-owner")

    other.become(ada), other.go("/")
    expect(other.link("/c/")).to_contain_text("someone asks for a place")
    follow_link(other, "/c/")
    expect(other.button("yes")).to_be_visible()
    other.check("owners-word")
    other.click("yes")
    sees(other, f"{LONG}’s place went to a new device")
    come_back_to(phone)
    sees(phone, "Standings")

    other.go(BLANK_PAGE), other.become(bo), other.go("/")
    expect(other.link("/c/")).to_contain_text("your place was handed over")
    follow_link(other, "/c/")
    expect(other.button("retake")).to_be_visible()
    other.check("place-handed-over")
    other.click("retake")
    sees(other, "Standings")
    come_back_to(phone)
    join(phone, LONG)
    phone.click("yes")
    sees(phone, "Waiting for the owner")
    ada.post(f"clubs/{link}/admit", player=phone.device.read("me")["player"], agree=False)
    come_back_to(phone)
    sees(phone, "The owner did not give you that place.")


def test_whoever_runs_the_site_can_link_to_a_seat_or_a_place_once(tmp_path, visit):
    def private_link(path, *name):
        command = ["seat-link", phone.origin + path, *name, "--database", str(tmp_path / "db")]
        return CliRunner().invoke(app, command).stdout.split()[-1]

    with threaded_server(tmp_path / "db", bot_delay=3600) as site:
        ada, bo = (Browser.new(site, name) for name in ("Ada", "Bo"))
        club = ada.post("clubs", name="Tuesdays").json()["link"]
        seat, _ = table_of([ada, bo])
        phone = visit("", at=site, phone=True)
        phone.tolerated.append(REFUSED)

        # It is of use even to a browser that was signed out.
        phone.become(lost := bo.another_device())
        bo.post("me/sign-out", device=lost.device).raise_for_status()
        phone.go(link := private_link(f"/t/{seat.table}"))
        phone.click("new-player")
        holds(phone)
        assert (phone.player.look()["seat"], "#" in phone.page.url) == (0, False)
        phone.go(link)
        sees(phone, "has been used")

        phone.player.post("concede").raise_for_status()  # so that no call to it covers the page
        phone.go(private_link(f"/c/{club}"))
        expect(phone.field("name")).to_have_value("Ada")
        phone.check("club-link")
        phone.submit("name")
        expect(phone.button("rename")).to_be_visible()
        phone.page.close()
