"""People arriving, leaving, talking and going again."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.mindwar.positions import dealt
from tests.support.serving import Player, names, notices, problem


@pytest.fixture
def finished(site, rig, monkeypatch):
    """Four people whose game Dawn has just won."""
    rig(dealt("gold silver", "sapphire emerald", "copper iron", ""))
    people = site.full_table()
    monkeypatch.undo()
    people[0].post("moves", seq=0, move={"type": "lead", "seat": 0, "target": 0})
    for seq, house in enumerate(("copper", "gold", "iron", "silver"), 1):
        people[0].post("moves", seq=seq, move={"type": "claim", "seat": 0, "house": house})
    return people


def test_the_host_reseats_shuffles_and_removes_before_the_deal(site):
    host = site.create()
    one, two = host.invite("One"), host.invite("Two")
    for route in ("swap", "shuffle", "remove"):
        assert problem(one.post(route)) == (403, "not_host")
    host.post("swap", seats=[1, 3])
    assert names(host) == ["Host", None, "Two", "One"]
    assert problem(host.post("remove", seat=0)) == (409, "is_host")
    host.post("remove", seat=2)
    assert problem(two.get()) == (401, "unknown_token")
    orders = {host.post("shuffle") and tuple(names(host)) for _ in range(12)}
    assert len(orders) > 1
    assert all(set(order) == {"Host", "One", None} for order in orders)


@pytest.mark.parametrize("game", ["mind-war", "mind-game"])
def test_a_latecomer_sees_no_hand_until_the_host_gives_them_a_bots_seat(site, game):
    host = site.create(game)
    guest = host.invite("Guest")
    host.post("start")
    late = Player(site, host.table, host.spectator.post("knock", name="Late").json()["token"])
    assert late.look()["view"]["hand"] == []
    assert problem(late.post("moves")) == (403, "not_seated")
    (waiting,) = host.look()["waiting"]
    wish = {"latecomer": waiting["number"]}
    assert problem(guest.post("admit", **wish, seat=2)) == (403, "not_host")
    assert problem(host.post("admit", **wish, seat=1)) == (409, "seat_taken")
    host.post("pause", paused=True)
    with late.socket() as socket:
        socket.recv()
        host.post("admit", **wish, seat=2)
        update = json.loads(socket.recv(timeout=20))
    assert update["view"] == late.look()["view"]
    assert (update["seat"], update["view"]["hand"] != []) == (2, True)
    assert notices(guest)[-1] == "Late takes over from Heron."


def test_a_latecomer_can_be_turned_away_or_give_up(site):
    host = site.full_table()[0]
    knocks = [host.spectator.post("knock", name="Late") for _ in range(13)]
    assert problem(knocks.pop()) == (409, "full")
    first, second = (Player(site, host.table, knock.json()["token"]) for knock in knocks[:2])
    host.post("admit", latecomer=host.look()["waiting"][0]["number"], seat=None)
    second.post("leave")
    assert problem(first.get()) == problem(second.get()) == (401, "unknown_token")
    assert len(host.look()["waiting"]) == 10


def test_if_the_host_leaves_a_game_a_bot_plays_on_and_another_person_is_host(site):
    host, guest, *_ = site.full_table()
    host.post("leave")
    seats = guest.look()["seats"]
    assert (seats[0]["bot"], seats[1]["host"]) == ("regular", True)
    assert notices(guest)[-2:] == [
        "Host left, and has seen the hand that Owl, a bot, now plays.",
        "Host has left, so Guest 1 is now the host.",
    ]


def test_chat_is_open_before_and_after_mind_war_but_never_during_it(site, finished):
    host = site.create()
    assert host.post("chat", text=" <i>hello</i> ").is_success
    assert host.look()["talk"] == [{"number": 1, "name": "Host", "text": "<i>hello</i>"}]
    assert problem(host.spectator.post("chat", text="psst")) == (401, "no_token")
    assert problem(host.post("chat", text="x" * 301)) == (422, "malformed")
    host.post("start")
    assert problem(host.post("chat", text="I have the Ruby King")) == (409, "no_chat")
    assert finished[1].post("chat", text="Well played").is_success
    finished[0].post("rematch")
    assert problem(finished[1].post("chat", text="Now I have the Ruby King")) == (409, "no_chat")


def test_a_socket_is_sent_each_line_once(site):
    host = site.create()
    with host.socket() as socket:
        socket.recv()
        for text in ("one", "two"):
            host.post("chat", text=text)
            assert [line["text"] for line in json.loads(socket.recv(timeout=20))["talk"]] == [text]


def test_a_spectator_sees_the_hands_only_at_the_end(site, finished):
    assert site.full_table()[0].spectator.look()["ending"] is None
    assert finished[0].spectator.look()["ending"]["hands"][1][0] == "sapphire-king"


def test_many_taps_make_one_rematch_which_keeps_the_seats_and_the_score(site, finished):
    with ThreadPoolExecutor(4) as pool:
        tables = set(pool.map(lambda who: who.post("rematch").json()["table"], finished[:1] * 8))
    assert tables == {finished[0].look()["next"]}
    again = Player(site, *tables, finished[2].token).look()
    assert (again["status"], again["seat"], again["seq"], again["games_played"]) == (
        "playing",
        2,
        0,
        1,
    )
    assert [seat["wins"] for seat in again["seats"]] == [1, 0, 1, 0]
    assert len(finished[0].get("record").json()["moves"]) == 5


def test_a_rematch_waits_for_the_end_and_for_the_host(site, finished):
    assert problem(site.full_table()[0].post("rematch")) == (409, "not_over")
    assert problem(finished[1].post("rematch")) == (403, "not_host")


def test_the_host_can_reopen_the_lobby_to_change_seats_size_and_game(site, finished):
    host = Player(site, finished[0].post("rematch", lobby=True).json()["table"], finished[0].token)
    host.post("swap", seats=[0, 1])
    assert problem(host.post("settings", game="mind-game", players=2)) == (409, "too_many_people")
    host.post("settings", game="mind-game", players=5)
    host.post("start", bots="novice")
    table = host.look()
    assert (table["view"]["game"], table["seat"]) == ("mind-game", 1)
    assert [seat["wins"] for seat in table["seats"]] == [0, 1, 1, 0, 0]


def test_changing_the_game_keeps_every_person_and_only_its_own_bot_levels(site):
    host = site.create("mind-game", players=5)
    host.post("bots", seat=1, level="expert")
    host.post("sit", seat=4)
    host.post("settings", game="mind-war")
    table = host.look()
    assert (len(table["seats"]), table["seat"], table["rules"]["limit"]) == (6, 4, 200)
    assert host.post("start").is_success


def test_each_game_lists_its_ladder(site):
    ladders = {it["game"]: it["ladder"] for it in site.http.get("/api/games").json()}
    assert len(ladders["literature"]) >= 6
    assert ladders["mind-war"][0] == "novice"
    assert ladders["mind-war"][-1] == "master"
    assert not {"random", "expert"} & set(ladders["mind-war"])
