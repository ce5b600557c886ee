"""What someone alone with bots may do: hurry them, take a move back, give up, start over."""

import pytest

from mindtable.games import GAMES, read_record, rulebook
from tests.support.serving import Player, names, problem, wait_for


def alone(site, game="mind-war", **more):
    player = site.create(game, 4, **more)
    player.post("start").raise_for_status()
    return player


def to_my_turn(player):
    player.post("skip", until="turn").raise_for_status()
    return player.await_turn()


def hand_over(player):
    """Move until it is a bot's turn. Returns the table before the last of those moves."""
    while (table := player.look())["view"]["turn"] == table["seat"]:
        before = player.move()
    return before


@pytest.mark.parametrize("game", GAMES)
def test_bots_play_on_to_the_next_decision_and_then_pause_again(still, seeded, game):
    player = alone(still, game)
    for _ in range(2):
        assert to_my_turn(player)["view"]["turn"] == 0
        player.post("skip", until="turn").raise_for_status()  # a repeat that comes late
        hand_over(player)
        live = still.app.state.registry.tables[player.table]
        assert (live.hurried, live.moves[-1].seat) == (False, 0)


@pytest.mark.parametrize("game", GAMES)
def test_a_move_is_taken_back_at_a_new_table_and_the_old_one_keeps_its_secrets(still, seeded, game):
    player = alone(still, game, memory="assisted")
    to_my_turn(player)
    before = hand_over(player)
    to_my_turn(player)
    moved = player.post("undo").raise_for_status().json()
    again = Player(still, moved["table"], player.token)
    now = again.look()
    assert [now[it] for it in ("seq", "view", "notes")] == [
        before[it] for it in ("seq", "view", "notes")
    ]
    assert (before["practice"], now["practice"]) == (False, True)

    assert player.post("undo").json() == moved
    assert player.look()["next"] == again.table
    assert problem(player.get("record")) == (409, "not_over")
    assert problem(still.http.get(f"/api/replays/{player.table}")) == (409, "not_over")
    for route in ("end", "concede", "hint"):
        assert problem(player.post(route)) == (409, "taken_back")

    again.move()
    again.post("end").raise_for_status()
    fresh = Player(still, again.post("rematch").json()["table"], player.token).look()
    assert (fresh["status"], fresh["practice"], fresh["called_off"]) == ("playing", False, False)


def test_there_must_be_a_move_to_take_back(still):
    assert problem(alone(still).post("undo")) == (409, "no_move")
    assert problem(still.create().post("undo")) == (409, "not_started")


def test_none_of_it_is_for_a_table_with_company(still):
    host = still.create()
    host.invite("Guest")
    host.post("start").raise_for_status()
    assert problem(host.post("skip", until="turn")) == (409, "cannot_skip")
    assert problem(host.post("undo")) == (409, "not_alone")
    assert problem(host.post("skip", until="tea"))[1] == "malformed"


@pytest.mark.parametrize(
    ("game", "route", "wins"),
    [
        ("mind-war", "concede", [0, 1, 0, 1]),
        ("mind-game", "concede", [0, 0, 0, 0]),
        ("literature", "end", [0, 0, 0, 0]),
    ],
)
def test_a_stopped_game_is_over_and_keeps_its_record(still, game, route, wins):
    player = alone(still, game)
    seq = to_my_turn(player)["seq"]
    for _ in range(2):
        player.post(route).raise_for_status()
    table = player.look()
    assert (table["status"], table["called_off"]) == ("over", route == "end")
    assert [seat["wins"] for seat in table["seats"]] == wins
    assert problem(player.post("moves", seq=seq, move={})) == (409, "game_over")
    book, record = read_record(player.get("record").text)
    assert (book, len(record.moves)) == (rulebook(game), seq)


def test_a_name_can_be_changed_but_not_to_anothers(still):
    player = alone(still)
    player.post("rename", name=" Wanderer ").raise_for_status()
    assert names(player)[0] == "Wanderer"
    player.post("rename", name=names(player)[1]).raise_for_status()
    assert names(player)[0] == f"{names(player)[1]} 2"
    assert problem(player.post("rename", name=" "))[1] == "malformed"


def test_runs_of_moves_that_told_nothing_are_marked_for_everyone(site):
    player = alone(site, "mind-game")
    player.await_turn()
    player.move()
    table = wait_for(player.await_turn)
    quiet = [table["view"]["events"][n] for start, end in table["quiet"] for n in range(start, end)]
    assert quiet == [event for event in table["view"]["events"] if event["seat"]]
    assert player.spectator.look()["quiet"] == table["quiet"]
