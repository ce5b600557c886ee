"""A player's devices: their cookies, how one joins, and how one is signed out."""

import json

import msgspec
import pytest

from mindtable.server import limits
from mindtable.server.api.identity import COOKIE_SECONDS
from tests.support.operating import everything_in, hear
from tests.support.players import (
    DAWN_WINS,
    Browser,
    Person,
    follow,
    lobby_of,
    play_out,
    refusal_on,
    table_of,
    verdict,
)
from tests.support.serving import names, problem, threaded_server

NONCE = "long-enough-to-be-random"


def attributes(reply):
    return {part.strip() for part in reply.headers["set-cookie"].split(";")[1:]}


def test_the_cookie_is_out_of_scripts_reach_and_is_renewed_at_each_visit(still):
    browser = Browser(still)
    assert browser.read("device")["me"] is None
    made = browser.post("device", name="Ada")
    wanted = {"HttpOnly", "SameSite=lax", "Path=/", f"Max-Age={COOKIE_SECONDS}"}
    assert attributes(made) == wanted
    ((name, secret),) = browser.cookies.items()
    assert (name, secret in made.text) == (f"mindtable-{made.json()['site']}", False)
    assert browser.get("device").headers["set-cookie"] == made.headers["set-cookie"]
    assert browser.post("device", name="Other").json() == made.json()


def test_behind_a_proxy_the_cookie_is_secure_and_for_the_sites_own_path(tmp_path):
    config = {"trusted_proxies": "127.0.0.1", "public_url": "https://cards.test/club/"}
    with threaded_server(tmp_path / "db", **config) as site:
        page = {"Mindtable-Page": "/club/", "Origin": "https://cards.test"}
        made = Browser(site).post("device", page | {"X-Forwarded-Proto": "https"}, name="Ada")
        assert attributes(made) >= {"Secure", "Path=/club/"}


@pytest.mark.parametrize("page", ["", "club", "/; Domain=other.test"])
def test_only_the_page_is_given_a_cookie(still, page):
    browser = Browser(still)
    refused = browser.post("device", {"Mindtable-Page": page}, name="Ada")
    assert (problem(refused), browser.cookies) == ((422, "malformed"), {})


def test_a_program_with_a_cookie_jar_fills_several_seats(still):
    assert [it.look()["seat"] for it in still.full_table()] == [0, 1, 2, 3]
    Person.new(still, "Ada").read("me")
    assert not still.http.cookies


def test_a_lost_reply_makes_no_second_player_and_wastes_no_code(own_site, clock):
    first, again = Browser(own_site), Browser(own_site)
    for browser in (first, again):
        browser.post("device", name="Ada", nonce=NONCE).raise_for_status()
    assert first.cookies == again.cookies
    wish = {"secret": first.code(), "then": "join", "nonce": NONCE * 2}
    assert [Browser(own_site).post("device/join", **wish).json()["joined"] for _ in "12"] == [1, 1]
    assert len(first.read("me/devices")) == 2

    clock.advance(3600)
    late = Browser(own_site)
    assert not late.post("device", name="Ada", nonce=NONCE).is_success
    assert (problem(late.post("device/join", **wish)), late.cookies) == (
        (401, "unknown_player"),
        {},
    )


def test_another_database_at_the_same_address_leaves_the_cookie_alone(still, own_site):
    browser = Browser.new(still, "Ada")
    browser.site = own_site
    assert browser.read("device").items() >= {"me": None, "signed_out": False}.items()
    browser.post("device", name="Other").raise_for_status()
    browser.site = still
    assert (browser.read("me")["name"], len(browser.cookies)) == ("Ada", 2)


@pytest.mark.parametrize("origin", ["http://other.test", "http://127.0.0.1:1", "null"])
def test_another_sites_page_cannot_use_the_cookie(still, friends, origin):
    ada = friends[0]
    (seat,) = table_of([ada])
    headers = {"Origin": origin, "Cookie": ada.headers["Cookie"]}
    table = f"tables/{seat.table}"
    for path in ("me/delete", "me/code", "me/key", "device", "clubs", f"{table}/concede"):
        assert problem(still.http.post(f"/api/{path}", headers=headers)) == (403, "wrong_origin")
    assert problem(still.http.get(f"/api/{table}", headers=headers)) == (403, "wrong_origin")
    with seat.socket(Origin=origin) as socket:
        assert json.loads(socket.recv(30))["code"] == "wrong_origin"
    assert seat.look()["status"] == "playing"


def test_the_sites_own_page_may_hide_its_origin_or_come_through_a_proxy(friends):
    proxied = {"Origin": "https://cards.test", "X-Forwarded-Host": "cards.test"}
    for headers in ({"Origin": "null"}, proxied, {"Authorization": "Basic OnByb3h5"}):
        seat = friends[0].post("tables", headers, game="mind-war", players=4, name="Ada").json()
        assert friends[0].post(f"tables/{seat['table']}/start", headers).is_success


def test_every_device_shows_the_seat_and_may_move_through_a_rematch(friends):
    ada, bo, *_ = friends
    phone, rival = table_of([ada, bo])
    laptop = ada.another_device().at(phone.table)
    assert laptop.look()["view"] == phone.look()["view"] != rival.look()["view"]
    with phone.socket() as socket:
        socket.recv(30)
        play_out(laptop, DAWN_WINS[:1])
        assert hear(socket, lambda it: "seq" in it)["seq"] == 1
        socket.send(
            json.dumps({"type": "move", "seq": 1, "move": msgspec.to_builtins(DAWN_WINS[1])})
        )
        assert hear(socket, lambda it: "stored" in it)["stored"] == 2
    play_out(laptop, DAWN_WINS[2:])
    follow([laptop, phone])
    assert [it.look()["seat"] for it in (phone, laptop)] == [0, 0]
    assert verdict(laptop.browser) == ("win", 1)


def test_a_device_gets_no_token_and_never_a_second_seat(friends):
    _, guest = lobby_of(friends[:2])
    again = friends[1].another_device().post(f"tables/{guest.table}/join", name="Bo").json()
    assert (again["seat"], again["token"], names(guest)) == (1, None, ["Ada", "Bo", None, None])


def test_a_key_acts_for_its_players_seat_and_no_other(still, friends):
    bo = Person.new(still, "Bo")
    _, seat = table_of([friends[0], bo])
    table = f"tables/{seat.table}"
    assert bo.read(table)["view"] == seat.look()["view"]
    assert bo.post(f"{table}/pause", {"Authorization": "Basic OnByb3h5"}, paused=True).is_success
    assert friends[2].read(table)["view"]["hand"] == []
    assert problem(friends[2].post(f"{table}/concede")) == (403, "not_seated")


def test_the_earlier_address_of_a_game_with_a_take_back_still_shows_your_seat(friends):
    (seat,) = table_of(friends[:1])
    play_out(seat, DAWN_WINS[:1])
    again = seat.post("undo").json()["table"]
    assert (seat.look()["seat"], seat.look()["next"]) == (0, again)
    assert friends[0].at(again).look()["seat"] == 0
    assert friends[0].read("me")["tables"] == [again]


def test_a_code_works_once_and_briefly_however_it_is_typed(own_site, clock, tmp_path):
    ada, new = Browser.new(own_site, "Ada"), Browser(own_site)
    replaced, code = ada.code(), ada.code()
    assert code not in everything_in(tmp_path / "db")
    assert problem(new.join(replaced)) == (401, "unknown_player")
    asked = new.join(code, then=None).json()
    assert (asked["name"], asked["joined"], new.cookies) == ("Ada", False, {})
    new.join(f" {code[:4]}-{code[4:]} ".upper()).raise_for_status()
    assert (new.read("me")["player"], new.cookies == ada.cookies) == (ada.id, False)
    assert problem(Browser(own_site).join(code)) == (401, "unknown_player")

    stale = ada.code()
    clock.advance(limits.CODE_SECONDS + 1)
    assert problem(Browser(own_site).join(stale)) == (401, "unknown_player")


def test_codes_cannot_be_guessed(own_site, clock):
    code, guesser = Browser.new(own_site, "Ada").code(), Browser(own_site)
    assert {guesser.join("aaaaaaaa").status_code for _ in range(limits.GUESSES_AN_HOUR)} == {401}
    assert problem(guesser.join(code)) == (429, "too_many_guesses")


def test_the_first_phrase_signs_nobody_out_and_no_secret_is_stored(own_site, tmp_path):
    ada = Browser.new(own_site, "Ada")
    laptop, new = ada.another_device(), Browser(own_site)
    assert not ada.read("me")["has_phrase"]
    phrase = ada.post("me/key").json()["key"]
    assert laptop.read("me")["has_phrase"]
    new.join(phrase.replace("-", " ").title()).raise_for_status()
    stored = everything_in(tmp_path / "db")
    assert new.id == ada.id
    assert [it for it in (phrase, *new.cookies.values()) if it in stored] == []


def test_a_new_phrase_signs_out_every_other_device_and_token(still, friends):
    old = Person.new(still, "Ada")
    token, _ = table_of([old, friends[1]])
    kept, lost = Browser(still), Browser(still)
    kept.join(old.key), lost.join(old.key)
    with lost.at(token.table).socket() as socket, token.socket() as tokens:
        socket.recv(30), tokens.recv(30)
        kept.post("me/key").raise_for_status()
        assert (refusal_on(socket), refusal_on(tokens)) == ("signed_out", "unknown_token")
    assert problem(lost.at(token.table).post("concede")) == (401, "signed_out")
    assert problem(token.post("concede")) == (401, "unknown_token")
    assert problem(old.get("me")) == (401, "unknown_player")
    assert kept.at(token.table).look()["seat"] == 0


def test_a_signed_out_device_can_do_nothing_and_is_told(still, friends):
    ada = friends[0]
    (seat,), lost = table_of([ada]), ada.another_device()
    code = lost.code()
    friends[1].post("me/sign-out", device=lost.device)
    with lost.at(seat.table).socket() as socket, seat.socket() as kept:
        socket.recv(30), kept.recv(30)
        ada.post("me/sign-out", device=lost.device).raise_for_status()
        assert refusal_on(socket) == "signed_out"
        play_out(seat, DAWN_WINS[:1])
        assert hear(kept, lambda it: "seq" in it)["seq"] == 1
    for path in ("me", "me/code", "me/delete", "device", f"tables/{seat.table}/concede"):
        assert problem(lost.post(path, name="Ada")) == (401, "signed_out")
    assert problem(Browser(still).join(code)) == (401, "unknown_player")
    assert lost.read("device").items() >= {"me": None, "signed_out": True}.items()

    ada.post("device/forget"), lost.post("device/forget")
    assert (len(ada.cookies), lost.cookies, lost.read("device")["signed_out"]) == (1, {}, False)


def test_a_device_is_listed_by_its_browser_and_can_sign_itself_out(still, friends):
    ada, phone = friends[0], Browser(still)
    agent = {"User-Agent": "Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 Safari/604.1"}
    phone.post("device/join", agent, secret=ada.code(), then="join")
    listed = [(it["label"], it["this"]) for it in phone.read("me/devices")]
    assert listed == [("Browser", False), ("Safari, iPhone", True)]
    phone.post("me/sign-out", device=phone.device).raise_for_status()
    assert (phone.cookies, len(ada.read("me/devices"))) == ({}, 1)


def test_a_browser_exchanges_its_key_and_tokens_for_a_cookie(still, friends):
    old, browser = Person.new(still, "Ada"), Browser(still)
    evening = still.full_table()
    play_out(evening[0])
    held = [{"table": evening[0].table, "token": evening[1].token}, {"table": "x", "token": "x"}]
    follow(evening)
    browser.post("device/join", secret=old.key, then="join", remembered=True).raise_for_status()
    me = browser.post("me/seats", seats=held).raise_for_status().json()
    assert (me["player"], me["tables"], me["unknown"]) == (old.id, [evening[0].table], ["x"])
    assert browser.at(evening[0].table).look()["seat"] == 1
    assert verdict(browser) == ("loss", "no-player")


def progress(*seen):
    counts = {"solved": len(seen), "tried": len(seen), "streak": 1}
    return {"mind-war": counts | {"level": 2, "day": "", "seen": seen}}


def test_a_name_and_puzzles_are_one_truth_on_every_device(friends):
    phone, laptop = friends[0], friends[0].another_device()
    phone.post("me", name="Adele", puzzles=progress("a", "b", "c")).raise_for_status()
    for _ in range(2):
        laptop.post("me", puzzles=progress("c", "d")).raise_for_status()
    me = laptop.read("me")
    puzzles = me["puzzles"]["mind-war"]
    assert (me["name"], puzzles["tried"], puzzles["seen"]) == ("Adele", 4, [*"abcd"])
    assert not me["has_played"]
    table_of([phone])[0].post("concede")
    assert phone.another_device().read("me")["has_played"]


def test_a_page_without_its_cookie_is_told_so_and_gets_no_seat(site):
    host = site.create()
    for route in ("tables", f"tables/{host.table}/join", f"tables/{host.table}/knock"):
        refused = Browser(site).post(route, game="mind-war", players=4, name="Ada")
        assert problem(refused) == (401, "no_player")
        assert "cookie" in refused.json()["detail"]
    assert (host.look()["seats"][1], host.look()["waiting"]) == (None, [])


def test_a_page_that_shows_one_player_cannot_act_as_another(site):
    ada, bo = Browser.new(site, "Ada"), Browser.new(site, "Bo")
    assert problem(ada.post("me/delete", headers={"Mindtable-As": bo.id})) == (409, "merged")
    assert ada.post("me", headers={"Mindtable-As": ada.id}).json()["name"] == "Ada"
