"""A site with a password."""

import pytest

from mindtable.server import limits
from tests.support.players import Browser
from tests.support.serving import Player, Site, on_turn, problem, threaded_server

PASSWORD = "sésame: ouvre-toi"
WISH = {"game": "mind-war", "players": 4, "name": "Host"}


@pytest.fixture
def private(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "GUESSES_AN_HOUR", 3)
    with threaded_server(tmp_path / "db", password=PASSWORD) as site:
        yield site


def test_a_stranger_makes_nothing_and_an_invited_guest_plays(private):
    assert 'type="password"' in private.http.get("/").text
    for route in ("tables", "tables/", "replays", "replays/abc/tables", "print"):
        assert problem(private.http.post(f"/api/{route}", json=WISH)) == (401, "no_password")
    assert problem(private.http.get("/metrics")) == (401, "no_password")
    assert private.http.get("/healthz").is_success

    assert "not the password" in private.http.post("/", data={"password": "sesame"}).text
    entered = private.http.post("/", data={"password": PASSWORD})
    assert (entered.status_code, entered.headers["location"]) == (303, "./")
    assert "HttpOnly" in entered.headers["set-cookie"]
    assert "ouvre" not in entered.headers["set-cookie"]
    assert "main.js" in private.http.get("/").text
    host = private.create()

    outside = Site(private.url)
    with outside.http:
        for page in ("t", "tv"):
            assert "main.js" in outside.http.get(f"/{page}/{host.table}").text
        guests = [Player(outside, host.table, None).invite(f"Guest {n}") for n in (1, 2, 3)]
        host.post("start").raise_for_status()
        on_turn([host, *guests]).move()
        with guests[0].socket() as socket:
            assert '"seq":1' in socket.recv(30)
        assert outside.http.post("/api/tables", json=WISH).status_code == 401


def test_a_program_sends_it_as_basic_authentication_and_guesses_run_out(private):
    def create(password):
        return private.http.post("/api/tables", json=WISH, auth=("", password)).status_code

    assert [create(PASSWORD) for _ in range(5)] == [200] * 5
    assert [create(guess) for guess in ("a", "b", "c", "d", PASSWORD)] == [401] * 3 + [429] * 2


def test_an_invited_member_has_a_home_page_and_starts_only_the_clubs_tables(private):
    owner, member = Browser.new(private, "Ada"), Browser.new(private, "Bo")
    owner.request("POST", "/", data={"password": PASSWORD})
    link = owner.post("clubs", name="Tuesdays").raise_for_status().json()["link"]
    assert problem(member.post("tables", **WISH, club=link)) == (403, "not_member")
    member.post(f"clubs/{link}/join").raise_for_status()

    assert [it.read("device")["locked"] for it in (owner, member)] == [False, True]
    assert "main.js" in member.request("GET", "/").text
    assert 'type="password"' in member.request("GET", "/?password").text
    for route in ("tables", "clubs"):
        assert problem(member.post(route, **WISH)) == (401, "no_password")
    assert problem(member.post("tables", **WISH, club="")) == (404, "no_club")
    assert member.sit("tables", **WISH, club=link).post("start").is_success
    assert member.another_device().read("me")["clubs"][0]["link"] == link
