"""Reading the cards, and a player's own sets: in a lobby, against bots and at the table."""

import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.mindgame.scenes import HEIST
from tests.browser.shell.steps import REFUSED, come_back_to, pick_game, sees
from tests.support.players import Browser, lobby_of

MARKUP = "<img src=x onerror=alert(1)>"
WORDING = f"{MARKUP} {'Grr' * 20} " + "Snatch everything that glitters. " * 6


def test_the_rules_page_credits_the_author_and_shows_every_card(site, visit):
    games = site.http.get("/api/games").json()
    offer = next(game for game in games if game["game"] == "mind-game")
    cards = offer["card_sets"]["second-sight"]["cards"]
    reader = visit("/rules/mind-game", phone=True)
    expect(reader.page.locator(".mg-face")).to_have_count(len(cards))
    for words in ("maverick_weirdo (2010)", "the built-in cards are ours", "Our ruling."):
        expect(reader.page.get_by_role("main")).to_contain_text(words)
    reader.check("mind-game-rules")


def upload(host, content, name="mine.toml"):
    file = {"name": name, "mimeType": "text/plain", "buffer": content}
    host.page.locator("input[type=file]").set_input_files(file)


def keep(player, cards=HEIST):
    made = player.post("sets", game="mind-game", cards=cards, name="Heist")
    return made.raise_for_status().json()["set"]["id"]


def edit(player, kept, card, **fields):
    change = {"card": card, "fields": fields, "whole": {"id": card}, "place": 0}
    player.post(f"sets/{kept}/edits", edits=[change]).raise_for_status()


def card_at(seat, card):
    return next(it for it in seat.look()["rules"]["cards"]["cards"] if it["id"] == card)


@pytest.fixture
def ada(site):
    return Browser.new(site, "Ada")


def test_a_host_brings_a_set_up_to_date_and_a_guest_copies_it(site, visit, ada):
    ben = Browser.new(site, "Ben")
    seats = lobby_of([ada, ben], "mind-game", 2)
    host, guest = (visit(f"/t/{it.table}", player=it, phone=True) for it in seats)
    upload(host, f'name = "<i>Café</i>"\n{HEIST}'.replace("\n", "\r\n").encode("utf-16"))
    expect(guest.page.locator(".toast")).to_contain_text("<i>Café</i>")
    expect(guest.button("upload")).to_have_count(0)
    guest.click("cards")
    expect(guest.page.get_by_role("dialog")).to_have_accessible_name("<i>Café</i>")
    expect(guest.page.locator(".mg-face")).to_have_count(8)
    guest.click("close", "copy")
    expect(guest.link("workshop/mind-game?set=")).to_be_visible()
    assert [it["name"] for it in ben.read("me/sets")] == ["<i>Café</i>"]
    guest.check("mind-game-guests-set")

    (kept,) = (it["id"] for it in ada.read("me/sets"))
    for game in ("mind-war", "mind-game"):
        host.radio("game", game).click()
        expect(host.radio("game", game)).to_be_checked()
    expect(host.link(f"set={kept}")).to_be_visible()
    expect(host.button("newer")).to_have_count(0)
    edit(ada, kept, "plunder", cost=2)
    come_back_to(host)
    host.button("newer").scroll_into_view_if_needed()
    host.check("mind-game-lobby")
    assert card_at(seats[0], "plunder")["cost"] == 1
    host.click("newer")
    expect(host.button("newer")).to_have_count(0)
    assert card_at(seats[0], "plunder")["cost"] == 2
    host.field("card-set").select_option("second-sight")
    sees(guest, "Second Sight Built in:")


def test_an_upload_asks_for_its_encoding_and_a_bad_one_is_refused_with_its_reasons(visit, ada):
    (seat,) = lobby_of([ada], "mind-game", 2)
    host = visit(f"/t/{seat.table}", player=seat, phone=True)
    alert = host.page.locator(".mg-set").get_by_role("alert")
    for content, reason in (
        (b"", "empty"),
        (HEIST.replace("cost = 1", "cost = 9").encode(), 'Being "Watchman": "cost"'),
    ):
        upload(host, content)
        expect(alert).to_contain_text(reason)
    alert.scroll_into_view_if_needed()
    host.check("mind-game-faults")
    expect(host.field("card-set")).to_have_value("second-sight")

    sheet = ada.get(f"sets/{keep(ada, 'second-sight')}/file.csv").content.decode("utf-8-sig")
    edited = sheet.replace("Dark,dark", "Ombré,").replace(",horn,", ",tuba,")
    upload(host, edited.encode("cp1252"), "mine.csv")
    reading = host.button("encoding-windows-1252")
    expect(reading).to_contain_text("Ombré")
    host.check("mind-game-encodings")
    reading.click()
    for warning in ("Nothing clashes", '"tuba"'):
        expect(host.page.locator(".findings")).to_contain_text(warning)
    expect(alert).to_have_count(0)
    sees(host, "A designer’s own set")
    assert "Ombré" in str(seat.look()["rules"])


def test_play_now_deals_the_chosen_set_as_it_is_now_and_never_another(visit, ada):
    doomed, kept = keep(ada), keep(ada)
    phone = visit(None, phone=True)
    phone.tolerated.append(REFUSED)
    phone.become(ada)
    phone.go("/")
    pick_game(phone, "mind-game", "change")
    expect(phone.field("card-set").locator("option")).to_contain_text(
        [re.compile(r"Heist \([12]\), changed")] * 2
    )
    phone.field("card-set").select_option(doomed)
    phone.page.reload()
    expect(phone.button("change")).to_contain_text("Heist, 3 players")
    ada.post(f"sets/{doomed}/delete").raise_for_status()
    phone.click("play-now")
    trouble = phone.within_reach.get_by_role("alert")
    expect(trouble).to_contain_text("no longer among your sets")

    edit(ada, kept, "plunder", cost=9)
    phone.field("card-set").select_option(kept)
    expect(trouble).to_contain_text("has a fault")
    expect(phone.link(f"set={kept}")).to_be_visible()
    phone.check("mind-game-faulty-set")
    edit(ada, kept, "plunder", cost=2)
    phone.radio("players", 7).click()
    come_back_to(phone)
    expect(trouble).to_contain_text("cannot be dealt for 7 players")
    phone.radio("players", 2).click()
    phone.click("play")
    assert card_at(phone.player, "plunder")["cost"] == 2


def test_a_tried_card_shows_its_picture_and_wording_and_leads_back_to_the_workshop(visit, ada):
    kept, file = keep(ada), io.BytesIO()
    Image.new("RGB", (8, 8), "teal").save(file, "PNG")
    photo = ada.request("POST", "/api/pictures", content=file.getvalue()).json()["photo"]
    edit(ada, kept, "plunder", name=MARKUP, wording=WORDING, photo=photo)
    edit(ada, kept, "spark", photo="0" * 32, wording="A little light.")
    phone = visit(None, phone=True)
    phone.tolerated.append("0" * 32)
    phone.become(ada)
    address = f"workshop/mind-game?set={kept}&card=plunder"
    phone.go(f"/{address}")
    phone.click("try")
    first, hand = phone.player, phone.region("hand")
    picture = hand.locator("[data-card=plunder] img")
    expect(picture).to_have_js_property("naturalWidth", 640)
    expect(hand.locator("[data-card=spark] img")).to_have_attribute("src", re.compile("/art/"))
    picture.click(force=True)
    words = phone.button("wording")
    expect(words).to_contain_text(WORDING.strip())
    phone.check("mind-game-wording")
    words.click()
    expect(words).to_contain_text(card_at(first, "plunder")["text"])
    expect(phone.page.locator('img[src="x"]')).to_have_count(0)

    back = phone.link(address)
    phone.click("menu", "deal-again")
    expect(phone.page).not_to_have_url(re.compile(first.table))
    expect(back).to_be_visible()
    phone.click("menu", "give-up")
    expect(phone.region("result")).to_be_visible()
    expect(back).to_be_visible()
    phone.check("mind-game-trial-over")
