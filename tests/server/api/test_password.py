"""A site with a password."""

import pytest

from mindtable.server import limits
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
        assert "main.js" in outside.http.get(f"/t/{host.table}").text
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
