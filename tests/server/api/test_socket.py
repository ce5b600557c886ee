"""The WebSocket."""

import json
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from mindtable.games import GAMES
from tests.support.players import Browser, lobby_of
from tests.support.serving import Player, on_turn


def receive(socket):
    return json.loads(socket.recv(timeout=20))


def follow(socket, table, seq):
    while table["seq"] < seq:
        update = receive(socket)
        view = update.pop("view", {"events": []})
        assert "rules" not in update | view
        assert len(view["events"]) <= 1
        view["events"] = table["view"]["events"] + view["events"]
        table |= update | {"view": table["view"] | view}


@pytest.mark.parametrize("memory", ["log", "assisted"])
@pytest.mark.parametrize("game", GAMES)
def test_each_viewers_updates_hold_only_what_is_new_and_add_up_to_the_table(site, game, memory):
    people = site.full_table(game, memory=memory)
    coming, watching = [*people, people[0].spectator, people[0]], []
    with ExitStack() as sockets:
        for seq in range(1, 16):
            if coming:  # one at a time, since viewers who are in step share their messages
                socket = sockets.enter_context((viewer := coming.pop()).socket())
                watching.append((viewer, socket, table := receive(socket)))
                assert table["type"] == "snapshot"
            on_turn(people).move()
            for viewer, socket, table in watching:
                follow(socket, table, seq)
                now = viewer.look()
                assert (table["view"], table["notes"]) == (now["view"], now["notes"])


def test_a_client_that_returns_gets_just_what_it_missed(site):
    people = site.full_table()
    for _ in range(5):
        on_turn(people).move()
    with people[0].socket(since=3) as socket:
        assert receive(socket)["view"]["events"] == people[0].look()["view"]["events"][3:]


@pytest.mark.parametrize("game", ["mind-war", "mind-game"])
def test_a_player_who_asks_to_be_a_spectator_is_told_what_any_spectator_is(still, game):
    host, *_ = seats = lobby_of([Browser.new(still, name) for name in "ABCD"], game)
    host.post("chat", text="Just between us").raise_for_status()
    with host.socket(spectator=True) as own, host.spectator.socket() as strangers:
        assert receive(own) == receive(strangers)
        host.post("start").raise_for_status()
        for seq in range(1, 3):
            on_turn(seats).move()
            while (message := receive(own)).get("seq") != seq:
                assert message == receive(strangers)
            assert message == receive(strangers)
        own.send(json.dumps({"type": "move", "seq": 2, "move": {}}))
        assert receive(own)["code"] == "no_token"


def test_the_lobby_is_live(site):
    host = site.create()
    with host.socket() as socket:
        assert receive(socket)["view"] is None
        host.invite("Guest")
        assert receive(socket)["seats"][1]["name"] == "Guest"
        host.post("start")
        while "view" not in (update := receive(socket)):
            pass
        assert (update["status"], len(update["view"]["hand"])) == ("playing", 12)


def test_a_quiet_table_sends_heartbeats(site, monkeypatch):
    monkeypatch.setattr("mindtable.server.api.socket.HEARTBEAT_SECONDS", 0.05)
    with site.create().socket() as socket:
        receive(socket)
        assert receive(socket) == {"type": "heartbeat"}


def test_an_unknown_table_is_refused(site):
    with Player(site, "nothing", None).socket() as socket:
        assert receive(socket)["code"] == "no_table"
        with pytest.raises(ConnectionClosed, match="4404"):
            socket.recv()


@pytest.mark.parametrize("hello", ["", "[", '{"since": -1}', '{"token": 7}', b"\xff"])
def test_a_broken_first_message_is_refused(site, hello):
    url = f"ws://127.0.0.1:{site.port}/api/tables/{site.create().table}/live"
    with connect(url, proxy=None) as socket:
        socket.send(hello)
        assert receive(socket)["code"] == "malformed"


def test_a_move_sent_on_the_socket_is_acknowledged_once_stored(site):
    mover = on_turn(site.full_table())
    seat = mover.look()["seat"]
    lead = {"type": "move", "seq": 0, "move": {"type": "lead", "seat": seat, "target": seat}}
    with mover.socket() as socket, mover.spectator.socket() as stranger:
        receive(socket), receive(stranger)
        stranger.send(json.dumps(lead))
        assert receive(stranger)["code"] == "no_token"
        socket.send(json.dumps(lead))
        while "stored" not in (update := receive(socket)):
            pass
        assert update["stored"] == mover.look()["seq"] == 1
        socket.send(json.dumps(lead))
        assert {"type": "refused", "code": "already_applied"}.items() <= receive(socket).items()
