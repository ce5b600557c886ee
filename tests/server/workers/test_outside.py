"""The operator's own bots."""

import json
import logging

import pytest

from mindtable.server.config import read_outside_bots
from mindtable.server.workers import bots, outside
from tests.arena.programs import alive, pids, rogue
from tests.support.helpers import run_cli
from tests.support.operating import metrics, play_until_bots_have_moved, present, with_bots
from tests.support.serving import Player, problem, threaded_server, wait_for


def server(tmp_path, how):
    (folder := tmp_path / "pids").mkdir()
    bots = read_outside_bots([f"Mind War:Scout={rogue(how, folder)}"])
    return threaded_server(tmp_path / "db", outside_bots=bots)


def movers(host):
    return {it["bot"] for it in host.get("record").json()["played_by"] if it["seat"]}


def test_each_seat_has_a_program_which_counts_as_a_bot_and_ends_with_the_server(tmp_path):
    with server(tmp_path, "sound") as site:
        offers = {it["game"]: it["outside"] for it in site.http.get("/api/games").json()}
        assert offers == {"mind-war": ["scout"], "mind-game": [], "literature": []}
        for game, level in (("literature", "scout"), ("mind-war", "exec:true")):
            assert problem(site.create(game).post("start", bots=level)) == (422, "malformed")
        host = with_bots(site, bots="scout")
        assert [seat["bot"] for seat in host.look()["seats"]] == [None, *["scout"] * 3]
        with present(host):
            host.play_out()
        assert (movers(host), metrics(site)["covered_moves_total"]) == ({"scout"}, 0)
    for program in (tmp_path / "pids").iterdir():
        views = [json.loads(line) for line in program.read_text().splitlines() if line != "bye"]
        assert len({view["seat"] for view in views}) == 1
        assert not alive(int(program.name))


@pytest.mark.parametrize(
    ("how", "words"),
    [("crash", "stopped"), ("illegal", "made an illegal move"), ("hang", "was late")],
)
def test_one_that_fails_is_covered(how, words, tmp_path, monkeypatch, caplog):
    if how == "hang":
        monkeypatch.setattr(bots, "OUTSIDE_SECONDS", 0.2)
    with caplog.at_level(logging.WARNING), server(tmp_path, how) as site:
        host = with_bots(site, bots="scout")
        with present(host):
            play_until_bots_have_moved(host, 2)
        assert metrics(site)["covered_moves_total"] >= 2
    assert f"The bot scout {words}" in caplog.text
    assert "my cards" not in caplog.text
    wait_for(lambda: not any(map(alive, pids(tmp_path / "pids"))))


def test_programs_make_room_for_each_other_and_a_game_outlives_its_bot(tmp_path, monkeypatch):
    monkeypatch.setattr(outside, "MAX_PROGRAMS", 1)
    with server(tmp_path, "sound") as site:
        host, later = with_bots(site, bots="scout"), site.create()
        later.post("bots", seat=1, level="scout").raise_for_status()
        with present(host):
            host.play_out()
        assert movers(host) == {"scout"}
        wait_for(lambda: sum(map(alive, pids(tmp_path / "pids"))) == 1)
    with (
        threaded_server(tmp_path / "db") as site,
        present(host := Player(site, later.table, later.token)),
    ):
        host.post("start").raise_for_status()
        host.play_out()
        assert (host.look()["seats"][1]["bot"], movers(host)) == ("scout", {"regular"})


@pytest.mark.parametrize(
    ("setting", "words"),
    [
        ("scout=true", "GAME:NAME=COMMAND"),
        ("chess:scout=true", "unknown game"),
        ("mind-war:Master=true", "already has a bot"),
        ("mind-war:<b>=true", "a name is a letter"),
        ("mind-war:scout=no-such-program", "there is no program"),
    ],
)
def test_a_bad_setting_stops_the_start(setting, words, monkeypatch):
    done = run_cli("serve", "--bot", setting)
    assert (done.exit_code, words in done.stderr) == (2, True)
    monkeypatch.setenv("MINDTABLE_BOT", f"literature:fine=true or false\n\n{setting}\n")
    assert words in run_cli("serve").stderr
