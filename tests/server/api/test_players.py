"""Players: their games, ratings, keys and data."""

import json
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import text

from mindtable.server.storage import results
from tests.support.operating import everything_in, opened
from tests.support.players import DAWN_WINS, Person, easy_deal, play_out, table_of, verdict
from tests.support.serving import Player, names, problem, threaded_server, wait_for

NAMES = ("Adalind", "Bo", "Cy", "Di")


@pytest.fixture
def four(still, rig):
    rig(easy_deal())
    return [Person.new(still, name) for name in NAMES]


def test_a_finished_game_is_listed_and_rated_for_each_player(four):
    seats = table_of(four)
    assert four[0].read("me")["tables"] == [seats[0].table]
    play_out(seats[0])
    (won,), (lost,) = four[0].games, four[1].games
    assert (won["table"], won["game"], won["result"]) == (seats[0].table, "mind-war", "win")
    assert (lost["result"], lost["ended"]) == ("loss", seats[0].get("record").json()["date"])
    assert four[0].rating == {"rating": won["rating"], "games": 1}
    assert won["rating"] - 1000 == 1000 - lost["rating"] > 0
    assert four[0].read("me")["tables"] == []
    assert not {four[0].id, four[0].key} & {*json.dumps(seats[1].look()).split('"')}


def test_a_win_over_stronger_bots_is_worth_more(still, rig):
    rig(easy_deal())
    gains = []
    for level in ("novice", "master"):
        person = Person.new(still, "Ada")
        host = person.sit("tables", game="mind-war", players=4)
        host.post("start", bots=["regular", level] * 2)
        play_out(host)
        gains.append(person.rating["rating"])
        assert person.read("me/form")["mind-war"]["against"][level]["wins"] == 1
    assert 1000 < gains[0] < gains[1]


def test_wins_with_help_and_games_with_no_result_are_listed_but_not_rated(four):
    ada = four[0]
    (hinted,), (taken_back,), (called_off,) = (table_of([ada]) for _ in range(3))
    hinted.post("hint").raise_for_status()
    play_out(taken_back, DAWN_WINS[:1])
    taken_back.table = taken_back.post("undo").json()["table"]
    play_out(hinted), play_out(taken_back), called_off.post("end")
    assert [(it["result"], it["unrated"]) for it in ada.games] == [
        ("called-off", "called-off"),
        ("win", "practice"),
        ("win", "hints"),
    ]
    assert ada.rating is None


def test_a_custom_card_set_is_not_rated_and_a_built_in_one_is(still):
    ada = Person.new(still, "Ada")
    cards = still.http.get("/api/games").json()[1]["card_sets"]["second-sight"]
    for rules in ({"cards": "second-sight"}, {}, {"cards": cards | {"name": "Mine"}}):
        table_of([ada], "mind-game", 2, rules=rules)[0].post("concede")
    assert [it["unrated"] for it in ada.games] == ["cards", None, None]


def test_leaving_is_a_loss_even_if_the_team_wins_and_the_others_are_still_rated(four):
    seats = table_of(four)
    seats[2].post("leave")
    play_out(seats[0])
    assert (four[2].games[0]["result"], four[2].rating["rating"] < 1000) == ("loss", True)
    assert [verdict(four[seat]) for seat in (0, 1, 3)] == [("win", 1), ("loss", -1), ("loss", -1)]


def test_games_come_in_pages(four):
    tables = [table_of(four[:1])[0] for _ in range(results.PAGE + 1)]
    for host in tables:
        host.post("end")
    first = four[0].read("me/games")
    last = four[0].read("me/games", before=first["next"])
    listed = [it["table"] for it in first["games"] + last["games"]]
    assert (listed, last["next"]) == ([host.table for host in reversed(tables)], None)
    assert problem(four[0].get("me/games", before="yesterday")) == (422, "malformed")
    assert four[0].read("me/games", table=tables[0].table)["games"] == last["games"]
    assert four[1].read("me/games", table=tables[0].table)["games"] == []
    assert problem(four[0].get("me/games", table="\0")) == (422, "malformed")


def test_a_player_takes_in_the_seats_that_a_browser_remembers(still, four):
    finished, running = still.full_table(), still.full_table()
    play_out(finished[0])
    held = [{"table": it.table, "token": it.token} for it in (finished[1], running[0])]
    four[0].post("me/seats", seats=[{"table": "none", "token": "x"}, *held]).raise_for_status()
    four[1].post("me/seats", seats=held)
    play_out(running[0])
    assert [(it["result"], it["rating"]) for it in four[0].games] == [("win", None), ("loss", None)]
    assert four[1].games == []


def test_a_phrase_carries_a_player_and_their_seat_however_it_is_typed(four):
    old = table_of(four)[1]
    hand, bo = old.look()["view"]["hand"], four[1]
    bo.key = ", ".join(f"{n}. {word.title()}" for n, word in enumerate(bo.key.split("-"), 1))
    assert bo.read(f"tables/{old.table}")["view"]["hand"] == old.look()["view"]["hand"] == hand


def test_a_key_is_replaced_once_and_guessing_is_limited(own_site, tmp_path):
    ada, repeat = Person.new(own_site, "Ada"), {"Idempotency-Key": "long-enough-to-be-random"}
    assert problem(own_site.http.get("/api/me")) == (401, "no_player")
    new, again = (ada.post("me/key", repeat).json() for _ in range(2))
    assert new == again
    assert problem(ada.post("me/key")) == problem(ada.get("me")) == (401, "unknown_player")
    assert Person(own_site, "", "", new["key"]).read("me")["player"] == ada.id
    with closing(sqlite3.connect(tmp_path / "db")) as database:
        assert new["key"] not in "".join(database.iterdump())
    assert {ada.get("me").status_code for _ in range(60)} == {401, 429}


def test_deleting_a_player_leaves_no_name_and_leaves_others_games_whole(any_database, rig):
    rig(easy_deal())
    with threaded_server(any_database, bot_delay=3600) as site:
        ada, bo = (Person.new(site, name) for name in NAMES[:2])
        (alone,), (host, guest) = table_of([ada]), table_of([ada, bo])
        play_out(host, DAWN_WINS[:1])
        host.post("rename", name="Adelheid")
        play_out(host, DAWN_WINS[1:])
        host.post("chat", text="Well played")
        guest.post("chat", text="Thanks")
        first, host.table = host.table, host.post("rematch", lobby=True).json()["table"]
        host.post("leave")
        link = ada.post("clubs", name="Club").json()["link"]
        bo.post(f"clubs/{link}/join")
        kept = ada.read("me/export")
        assert (len(kept["games"]), len(kept["visited"])) == (1, 3)

        ada.post("me/delete").raise_for_status()
        assert problem(ada.get("me")) == (401, "unknown_player")
        assert problem(alone.get()) == (404, "no_table")
        record = Player(site, first, None).get("record")
        assert (record.json()["names"][0], len(record.json()["moves"])) == ("Former player", 5)
        assert (bo.games[0]["result"], bo.read(f"clubs/{link}")["owner"]) == ("loss", bo.id)
        shown = record.text + guest.get().text + everything_in(any_database)
        assert [it for it in ("Adalind", "Adelheid", "Well played", ada.id) if it in shown] == []


def test_the_lobby_makes_even_teams_from_ratings(four):
    play_out(table_of(four)[0])
    host = four[0].sit("tables", game="mind-war", players=4)
    for guest in four[1:]:
        guest.sit(f"tables/{host.table}/join")
    host.post("even").raise_for_status()
    seated = names(host)
    assert (seated.index("Adalind") - seated.index("Cy")) % 2
    host.post("settings", game="mind-game")
    assert problem(host.post("even")) == (409, "no_teams")


def test_players_go_once_they_and_their_tables_are_old(tmp_path):
    with threaded_server(tmp_path / "db") as site:
        old, recent = Person.new(site, "Old"), Person.new(site, "Recent")
        old.post("clubs", name="Club")
    with opened(tmp_path / "db") as connection:
        connection.execute(text("UPDATE players SET seen_at = 0 WHERE name = 'Old'"))
        connection.commit()
    with threaded_server(tmp_path / "db", delete_after_days=30) as site:
        recent.site = site
        wait_for(lambda: "Club" not in everything_in(tmp_path / "db"))
        assert "Old" not in everything_in(tmp_path / "db")
        assert recent.read("me")["name"] == "Recent"
