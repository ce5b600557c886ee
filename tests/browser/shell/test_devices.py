"""One player on several devices: joining, merging and signing out."""

import re

from playwright.sync_api import expect

from tests.browser.mindwar.moves import click_move, wait_for_seq
from tests.browser.shell.steps import (
    REFUSED,
    answer,
    answer_call,
    come_back_to,
    enter,
    follow_link,
    from_menu,
    holds,
    is_asked,
    join,
    sees,
)
from tests.mindwar.positions import dealt
from tests.support.players import Browser, easy_deal, lobby_of, play_out, table_of
from tests.support.serving import wait_for

STONE = ("copper", "gold", "iron", "silver")


def win(seat, *devices):
    """Each move on the next device, while the others look on."""
    moves = [{"type": "lead", "target": seat.look()["seat"]}]
    moves += [{"type": "claim", "house": house} for house in STONE]
    for number, move in enumerate(moves):
        table = seat.look()
        click_move(devices[number % len(devices)], move | {"seat": table["seat"]}, table, False)
        for device in devices:
            if number + 1 < len(moves):
                wait_for_seq(device, number + 1)
            else:
                sees(device, "Your team wins!")


def test_a_whole_evening_with_every_old_device_left_open(site, visit, rig):
    rig(easy_deal())
    (seat,) = lobby_of([Browser.new(site, "Ada")])
    link = f"/t/{seat.table}"
    ada, bo = visit(link, player=seat, phone=True), visit(link, phone=True)
    join(bo, "Bo")

    # In the lobby, Ada types a code on her laptop.
    from_menu(ada, "pair")
    code = ada.page.locator(".phrase.code").inner_text()
    expect(ada.page.locator(".sheet .qr path[d^=M]")).to_be_attached()
    ada.check("device-code")
    laptop = visit("/me/games")
    enter(laptop, code.lower())
    is_asked(laptop, "Play here as Ada?")
    laptop.check("play-here-as")
    laptop.click("yes")
    sees(laptop, "Your devices and data")
    ada.click("close")
    laptop.go("/")
    follow_link(laptop, link)
    laptop.click("deal")

    # In play, Bo opens a link on a tablet.
    holds(bo)
    from_menu(bo, "pair")
    one_off = bo.field("link").input_value()
    tablet = visit(one_off, phone=True)
    tablet.click("yes")
    holds(tablet)
    assert "#" not in tablet.page.url
    bo.click("close")
    win(seat, ada, laptop)

    # Between games, the browsers forget all but their cookies, and Bo brings in a third.
    for device in (ada, laptop, bo, tablet):
        device.page.evaluate("localStorage.clear()")
    ada.page.reload()
    follow_link(tablet, "#phrase")
    tablet.click("new-phrase")
    phrase = tablet.page.locator(".phrase").inner_text()
    tablet.check("phrase")
    desktop = visit("/me/games")
    enter(desktop, phrase.upper())
    desktop.click("yes")
    sees(desktop, "Lost: Mind War with Ada")

    rig(dealt("sapphire emerald", "gold silver", "", "copper iron", toss=1))
    ada.click("rematch")
    for elsewhere in (tablet, desktop):
        answer_call(elsewhere)
    for device in (ada, laptop, bo, tablet, desktop):
        expect(device.page).not_to_have_url(re.compile(link))
        holds(device)
    expect(laptop.page.locator(".held[data-card=sapphire-king]")).to_be_visible()
    win(bo.player, bo, desktop, tablet)

    for device, games in (
        (laptop, ["Lost: Mind War with Bo", "Won: Mind War with Bo"]),
        (bo, ["Won: Mind War with Ada", "Lost: Mind War with Ada"]),
    ):
        device.page.locator("""a[href$="/me/games"]""").click()
        expect(device.page.locator(".resume a b")).to_have_text(games)
        sees(device, "after 2 rated games")
        device.check("your-games")
    expect(bo.page.locator(".devices li")).to_have_count(3)
    for device in (ada, tablet, desktop):
        kept = device.page.evaluate("JSON.stringify(localStorage) + document.cookie")
        assert not re.search(f"token|nonce|mindtable-|{phrase.replace(' ', '.')}", kept)


def test_a_guest_is_merged_with_both_names_in_sight_but_not_out_of_one_game(site, visit, rig):
    rig(easy_deal())
    ada, guest = Browser.new(site, "Ada"), Browser.new(site, "Adelaide Featherstonehau")
    guest.post("clubs", name="Tuesdays").raise_for_status()
    play_out(table_of([guest])[0])
    seats = table_of([ada, guest])
    phone = visit(f"/#join={(code := ada.code())}", player=seats[1], phone=True)
    is_asked(phone, "Play here as Ada?", guest.name, "1 finished game", "1 club")
    expect(phone.button("yes")).to_have_count(0)
    phone.check("merge-refused")
    phone.click("no")
    sees(phone, f"Playing as {guest.name}")

    seats[1].post("leave"), seats[0].post("concede")
    phone.go(f"/me/games#join={code}")
    expect(phone.button("yes")).to_have_text("Merge")
    phone.check("merge")
    phone.click("yes")
    sees(phone, "Welcome back, Ada")
    sees(phone, "Won: Mind War against regular bots")
    assert [club["name"] for club in ada.read("me")["clubs"]] == ["Tuesdays"]

    phone.tolerated.append(REFUSED)
    phone.go(f"/#join={code}")
    sees(phone, "That code is mistyped, used, or over 10 minutes old.")


def test_signing_out_and_a_new_phrase_reach_pages_that_are_open(site, visit, rig):
    rig(dealt("", "", "", "", toss=1))
    ada = Browser.new(site, "Ada")
    table = table_of([ada, Browser.new(site, "Bo")])[0].table
    ada.post("me/key").raise_for_status()
    phone = visit(f"/t/{table}", player=ada.another_device().at(table), phone=True)
    home = visit("/", player=ada.another_device().at(table), phone=True)
    laptop = visit("/me/games", player=ada.at(table))
    holds(phone)
    sees(home, "Your games in play")
    home.page.route("**/api/tables/**", lambda _: None)  # or its next glance would tell it
    for device in (phone, home, laptop):
        device.tolerated.append(REFUSED)

    devices = laptop.page.locator(".devices li")
    devices.nth(1).get_by_role("button").click()
    laptop.check("sign-out")
    laptop.click("yes")
    sees(phone, "This device is signed out")
    holds(phone, 0)
    phone.check("signed-out")
    expect(devices).to_have_count(2)

    laptop.click("phrase", "new-phrase", "yes")
    phrase = laptop.page.locator(".phrase").inner_text()
    expect(devices).to_have_count(1)
    come_back_to(home)
    home.click("new-player")
    sees(home, "No account needed")
    expect(home.page.get_by_text("Your games in play")).to_have_count(0)

    enter(phone, phrase)
    phone.click("yes")
    holds(phone)
    devices.get_by_role("button").click()
    answer(laptop, "Sign out this device?", "yes")
    sees(laptop, "No account needed")
    assert laptop.context.cookies() == []


def test_a_name_and_puzzles_are_the_same_on_two_devices(site, visit):
    ada = Browser.new(site, "Ada")
    phone, laptop = visit("", phone=True), visit("")
    phone.become(ada), laptop.become(ada.another_device())
    shelf = site.http.get("/api/puzzles/mind-game").json()["by_difficulty"][0]
    for device, puzzle in zip((phone, laptop), shelf, strict=False):
        device.go(f"/puzzles/mind-game?id={puzzle}")
        expect(device.button("answer")).to_be_visible()
    for device in (phone, laptop):  # neither page knows of the other's try
        device.click("answer")
    wait_for(lambda: ada.read("me")["puzzles"].get("mind-game", {}).get("tried") == 2)

    phone.go("/"), laptop.go("/")
    sees(laptop, "Playing as Ada")
    phone.click("extras", "name")
    join(phone, "Ada L")
    sees(phone, "Playing as Ada L")
    with laptop.addresses() as asked:
        come_back_to(laptop)
        sees(laptop, "Playing as Ada L")
    assert sum(url.endswith("/api/device") for url in asked) == 1
    laptop.click("games")
    sees(laptop, "0 of 2")


def test_a_page_whose_cookie_was_cleared_takes_its_seat_as_a_new_player(site, visit):
    (host,), bo = lobby_of([Browser.new(site, "Ada")]), Browser.new(site, "Bo")
    phone = visit(f"/t/{host.table}", player=bo.at(host.table), phone=True)
    phone.tolerated.append(REFUSED)
    expect(phone.field("name")).to_have_value("Bo")
    phone.context.clear_cookies()
    phone.submit("name")
    sees(phone, "to deal")
    me = phone.device.read("me")
    assert (me["name"], me["tables"], me["player"] == bo.id) == ("Bo", [host.table], False)
