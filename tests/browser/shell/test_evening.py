"""Friends on their phones: nobody is left out, locked out or left in the dark."""

import pytest
from playwright.sync_api import expect

from tests.browser.mindwar.moves import wait_for_seq
from tests.browser.shell.steps import (
    answer,
    answer_call,
    enter,
    from_menu,
    has_score,
    holds,
    join,
    sees,
)
from tests.mindwar.positions import dealt
from tests.support.players import Browser, play_out, table_of
from tests.support.serving import wait_for

FIRST_TIME = {"mindtable:more": "false"}

pytestmark = pytest.mark.usefixtures("quick_absence")


def test_an_evening_with_three_phones(still, visit, rig, monkeypatch):
    rig(dealt("gold silver", "sapphire emerald", "copper iron", ""))
    seat = still.create(name="Ada")
    link = f"/t/{seat.table}"
    ada = visit(link, at=still, player=seat, phone=True, stored=FIRST_TIME)
    expect(ada.button("deal")).to_be_visible()
    expect(ada.field("timer")).to_have_count(0)
    ada.check("first-lobby")
    bo, cy = (visit(link, at=still, phone=True) for _ in range(2))
    for guest, name in ((bo, "Bo"), (cy, "Cy")):
        join(guest, name)
        sees(ada, f"{name} has joined.")
    ada.check("arrivals")
    ada.click("deal")

    holds(bo)
    play_out(seat)
    sees(cy, "Your team wins!")
    monkeypatch.undo()

    # The rematch calls Cy from the review, and Bo from home.
    cy.link("/replay/").click()
    bo.click("other-ways")
    bo.page.locator(".afterwards a[href$='/']").click()
    sees(cy, "Dawn won")
    ada.click("rematch")
    for away, page in ((cy, "review"), (bo, "home")):
        sees(away, "Ada has dealt a new game.")
        away.check(f"called-from-{page}")
        answer_call(away)
        holds(away)

    from_menu(ada, "endings")
    ada.check("endings")
    ada.click("call-off")
    bo.click("agree")
    sees(bo, "The game was called off")
    ada.check("called-off")
    ada.click("other-ways", "lobby")
    ada.radio("game", "mind-game").click()
    expect(bo.page.get_by_role("heading", level=1)).to_have_text("Mind Game")
    ada.radio("players", 3).click()
    expect(ada.page.locator(".place")).to_have_count(3)
    ada.click("deal")

    for loser in (ada, bo):
        expect(loser.page.locator(".actions")).to_be_visible()
        from_menu(loser, "endings", "concede")
        answer(loser, "Concede the game?", "yes")
        if loser is ada:
            sees(ada, "You have conceded.")
            ada.check("conceded")
    sees(cy, "The evening so far: 2 games")
    sees(cy, "Cy wins")
    has_score(cy, ("Cy", 2), ("Ada", 1), ("Bo", 0))
    cy.check("evening")


def test_a_removed_browser_is_told_why_and_stays_out(site, visit):
    host, guest, *_ = site.full_table()
    phone = visit(f"/t/{host.table}", player=guest, phone=True)
    wait_for_seq(phone, 0)
    phone.go("/")
    sees(phone, "Your games in play")
    host.post("remove", seat=1)
    phone.page.reload()
    phone.page.wait_for_load_state("networkidle")
    expect(phone.button("play-now")).to_be_visible()
    expect(phone.page.get_by_text("Your games in play")).to_have_count(0)
    phone.go(f"/t/{host.table}")
    sees(phone, "The host removed you from this table.")
    phone.click("menu")
    expect(phone.button("invite")).to_be_visible()
    expect(phone.page.locator("[data-id=knock], [name=name]")).to_have_count(0)


def test_no_notice_hides_another_and_a_refusal_says_why(site, visit):
    host, guest, *_ = site.full_table()
    phone, late = (visit(f"/t/{host.table}", player=it, phone=True) for it in (guest, None))
    holds(phone)
    late.click("knock")
    join(late, "Late")
    sees(phone, "Late would like a seat.")
    host.post("leave")
    guest.post("admit", latecomer=guest.look()["waiting"][0]["number"], seat=None)
    sees(late, "There is no seat for you just now.")
    for words in ("Host left, and has seen", "Guest 1 is now the host", "Late was given no seat"):
        sees(phone, words)
    phone.check("notices")


def test_a_link_with_a_seats_token_works_in_an_open_tab_or_says_that_it_is_old(site, visit):
    _, held, gone, _ = site.full_table()
    gone.post("leave")
    phone = visit(f"/t/{held.table}#move={gone.token}", phone=True)
    sees(phone, "That private link is out of date")
    sees(phone, "You are watching")
    phone.go(f"/t/{held.table}#seat={held.token}")
    holds(phone)
    assert (phone.player.look()["seat"], "#" in phone.page.url) == (1, False)


def test_at_a_new_address_the_phrase_brings_a_seat_back(still, visit):
    ada = Browser.new(still, "Ada")
    phrase = ada.post("me/key").json()["key"]
    (seat,) = table_of([ada])
    phone = visit(f"/t/{seat.table}", at=still, phone=True)
    phone.click("was-0")
    sees(phone, "Nobody is at the table to let you in.")
    phone.click("code")
    phone.check("new-address")
    enter(phone, phrase)
    phone.click("yes")
    holds(phone)


def test_no_choice_in_the_lobby_leaves_deal_refusing(still, visit):
    player = still.create("literature", 6, rules={"deck": 54})
    host = visit(f"/t/{player.table}", at=still, player=player)
    host.field("filler").select_option("master")
    host.radio("game", "mind-game").click()
    expect(host.page.get_by_role("heading", level=1)).to_have_text("Mind Game")
    host.check("lobby-more")
    host.click("deal")
    assert wait_for(lambda: player.look()["view"])["game"] == "mind-game"


def test_a_latecomer_is_called_from_home_and_an_old_invite_leads_to_the_game(still, visit):
    host = still.create()
    host.post("start"), host.post("end")
    old, host.table = host.table, host.post("rematch").json()["table"]
    late = visit(f"/t/{old}", at=still, phone=True)
    late.page.wait_for_url(f"**/t/{host.table}")
    late.click("knock")
    join(late, "Late")
    expect(late.button("cancel")).to_be_visible()
    late.go("/")
    host.post("admit", latecomer=host.look()["waiting"][0]["number"], seat=1)
    sees(late, "Host has given you a seat.")
    late.check("seated-from-home")


def test_someone_alone_who_gave_up_can_play_on(still, visit):
    player = still.create()
    player.post("start"), player.post("concede")
    phone = visit(f"/t/{player.table}", at=still, player=player, phone=True)
    phone.click("practice")
    expect(phone.page.locator(".held")).to_have_count(12)
    assert phone.player.look()["practice"]
