"""The routes, their errors, and the order in which those are checked."""

import json
from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import pytest

from mindtable.games import GAMES, read_record
from tests.mindwar.positions import dealt
from tests.support.effort import by_effort
from tests.support.operating import brief_rules
from tests.support.serving import (
    Player,
    bot_move,
    names,
    on_turn,
    problem,
    threaded_server,
    wait_for,
)


@pytest.mark.parametrize("game", GAMES)
def test_a_program_plays_a_whole_game_with_no_socket(site, game):
    host = site.create(game, rules=brief_rules(game))
    assert {"seq": 0, "view": None, "seat": 0}.items() <= host.look().items()
    assert site.http.post(f"/api/tables/{host.table}/start", headers=host.headers).is_success
    assert [seat["bot"] for seat in host.look()["seats"]] == [None, *["regular"] * 3]
    host.play_out()
    record = host.spectator.get("record").json()
    assert (read_record(json.dumps(record))[0].name, record["names"][0]) == (game, "Host")
    assert len(record["moves"]) == host.look()["seq"]


def test_a_joiner_takes_the_lowest_free_seat_until_the_table_is_full_or_started(site):
    host = site.create()
    host.post("sit", seat=2)
    assert [host.invite(name).look()["seat"] for name in "ABC"] == [0, 1, 3]
    assert problem(host.spectator.post("join", name="D")) == (409, "full")
    host.post("start")
    assert problem(host.spectator.post("join")) == (409, "started")


def test_the_host_arranges_bots_and_settings(site):
    host = site.create(players=6, rules={"limit": 50})
    guest = host.invite("Guest")
    host.post("bots", seat=5, level="novice")
    guest.post("sit", seat=5)
    assert [seat and seat["bot"] for seat in host.look()["seats"]][:2] == [None, "novice"]
    assert problem(host.post("sit", seat=5)) == (409, "seat_taken")
    assert problem(host.post("bots", seat=5, level=None)) == (409, "seat_taken")
    assert problem(host.post("sit", seat=-1)) == (422, "malformed")
    host.post("settings", players=4, rules={"standoff": 0}, memory="classic")
    assert names(host) == ["Host", "Otter", "Guest", None]
    host.post("start", bots=["random"] * 4)
    table = guest.look()
    assert (table["memory"], table["view"]["rules"]["standoff"]) == ("classic", 0)
    assert table["view"]["rules"]["limit"] == 50
    assert [seat["bot"] for seat in table["seats"]] == [None, "novice", None, "random"]


def test_whoever_leaves_the_lobby_frees_the_seat_and_passes_on_the_host(site):
    host = site.create()
    guest = host.invite("Guest")
    assert host.post("leave").is_success
    assert problem(host.get()) == (401, "unknown_token")
    assert guest.post("start").is_success


def test_a_person_speaks_for_the_team_that_wins_the_toss(site):
    for _ in range(6):
        host = site.create(players=6)
        guest = host.invite("Guest")
        host.post("sit", seat=4)
        guest.post("sit", seat=3)
        host.post("start")
        assert host.look()["view"]["toss"] in (3, 4)


def test_errors_come_in_order_table_token_seat_moment_body(site):
    host = site.create()
    guest = host.invite("Guest")
    stranger = Player(site, host.table, site.create().token)
    nonsense = {"seq": 9, "move": {"type": "dance", "seat": 0}}
    assert problem(Player(site, "nosuchthing", "x").post("moves")) == (404, "no_table")
    assert problem(host.spectator.post("moves", **nonsense)) == (401, "no_token")
    assert problem(stranger.post("moves", **nonsense)) == (401, "unknown_token")
    assert problem(stranger.get(since="x")) == (401, "unknown_token")
    assert problem(guest.post("moves", **nonsense)) == (403, "not_your_seat")
    assert problem(host.post("moves", **nonsense)) == (409, "not_started")
    assert problem(host.post("start", bots="genius")) == (422, "malformed")
    host.post("start")
    for route in ("start", "bots", "settings"):
        assert problem(guest.post(route, bots=7)) == (403, "not_host")
        assert problem(host.post(route, bots=7)) == (409, "started")
    assert problem(host.post("moves", **nonsense)) == (409, "stale")
    assert problem(host.post("moves", **nonsense | {"seq": 0})) == (422, "malformed")
    assert problem(host.get("record")) == (409, "not_over")
    assert problem(host.get(since=-1)) == (422, "malformed")
    assert problem(site.http.get("/api/nothing")) == (404, "not_found")


def test_a_refused_move_names_its_number_and_changes_nothing(site):
    people = site.full_table()
    on_turn(people).move()
    mover = on_turn(people)
    before = mover.look()
    seat, other = before["seat"], (before["seat"] + 1) % 4
    held = {"type": "ask", "seat": seat, "target": other, "card": before["view"]["hand"][0]}
    for player, move, code, cause in [
        (mover, held, "illegal_move", "already hold it"),
        (mover, held | {"card": "joker"}, "malformed", 'unknown card "joker"'),
        (people[other], {"type": "claim", "seat": other, "house": "ruby"}, "out_of_turn", "turn"),
    ]:
        reply = player.post("moves", seq=1, move=move)
        assert problem(reply) == (422, code)
        assert reply.json()["detail"].startswith("move 2: ")
        assert cause in reply.json()["detail"]
    assert mover.look()["view"] == before["view"]


@pytest.mark.parametrize("game", GAMES)
def test_every_move_sent_again_is_already_applied(site, game):
    people = site.full_table(game)
    for seq in range(by_effort(12, 60)):
        view = on_turn(people).look()["view"]
        mover, move = people[view["turn"]], bot_move(view)
        assert mover.post("moves", seq=seq, move=move).json() == {"seq": seq + 1}
        assert problem(mover.post("moves", seq=seq, move=move)) == (409, "already_applied")
        assert problem(mover.post("moves", seq=seq + 2, move=move)) == (409, "stale")
        if mover.look()["status"] == "over":
            break


def test_of_simultaneous_moves_one_is_stored_and_the_rest_are_told(site):
    mover = on_turn(site.full_table())
    seat = mover.look()["seat"]
    leads = [{"type": "lead", "seat": seat, "target": (seat + 2 * n) % 4} for n in range(8)]
    with ThreadPoolExecutor(8) as pool:
        replies = list(pool.map(lambda move: mover.post("moves", seq=0, move=move), leads))
    codes = sorted(reply.json().get("code", "stored") for reply in replies)
    assert codes == [*["already_applied"] * 3, *["stale"] * 4, "stored"]


def test_since_gives_only_newer_events(site):
    people = site.full_table()
    for _ in range(4):
        on_turn(people).move()
    events = people[0].look()["view"]["events"]
    assert people[0].look(since=3)["view"]["events"] == events[3:] != []
    assert people[0].look(since=99)["view"]["events"] == []


def test_create_and_join_honour_an_idempotency_key(site):
    def post(path, key, **body):
        return site.http.post(path, json=body, headers={"Idempotency-Key": key})

    key, wish = str(uuid4()), {"game": "mind-war", "players": 4, "name": "Host"}
    with ThreadPoolExecutor(4) as pool:
        made = list(pool.map(lambda _: post("/api/tables", key, **wish).json(), range(4)))
    assert made == [made[0]] * 4
    assert problem(post("/api/tables", key, **wish | {"name": "Other"})) == (422, "malformed")

    host = Player(site, made[0]["table"], made[0]["token"])
    join = f"/api/tables/{host.table}/join"
    joined = post(join, key, name="Guest").json()
    assert post(join, key, name="Guest").json() == joined
    assert names(host) == ["Host", "Guest", None, None]
    host.post("start")
    assert post(join, key, name="Guest").json() == joined


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"game": "chess"}, 'unknown game "chess"'),
        ({"players": 5}, "4, 6 or 8 players, not 5"),
        ({"players": 10**12}, "4, 6 or 8 players"),
        ({"players": "4"}, '"players": expected a whole number'),
        ({"name": None}, '"name": expected text'),
        ({"rules": {"limit": 1001}}, "from 1 to 1,000"),
        ({"memory": "perfect"}, '"memory"'),
    ],
)
def test_a_bad_table_is_refused_with_its_cause(site, change, cause):
    body = {"game": "mind-war", "players": 4, "name": "Host"} | change
    reply = site.http.post("/api/tables", json=body)
    assert problem(reply) == (422, "malformed")
    assert cause in reply.json()["detail"]


@pytest.mark.parametrize(
    ("body", "status"),
    [(b"{", 422), (b"[]", 422), (b"\xff", 422), (b'{"\\ud800": 1}', 422), (b" " * (2 << 20), 413)],
    ids=range(5),
)
def test_a_broken_or_oversized_body_is_refused(site, body, status):
    assert problem(site.http.post("/api/tables", content=body))[0] == status


def test_bots_wait_for_people_to_follow_until_a_lone_player_who_is_out_skips(tmp_path, rig):
    rig(dealt("gold ruby", "", "", ""))
    with threaded_server(tmp_path / "db", bot_delay=60) as site:
        host = site.create()
        host.post("start")
        host.post("moves", seq=0, move={"type": "lead", "seat": 0, "target": 0})
        assert problem(host.post("skip")) == (409, "cannot_skip")
        for seq, house in enumerate(("gold", "ruby"), 1):
            host.post("moves", seq=seq, move={"type": "claim", "seat": 0, "house": house})
        assert {"seq": 3, "can_skip": True}.items() <= host.look().items()
        assert host.post("skip").is_success
        wait_for(lambda: host.look()["status"] == "over")
