"""A new game needs only a package, a line and a folder; and shared code names no game."""

import json
import re
import subprocess
import sys

import pytest

from mindtable.core.parts import Bots
from mindtable.games import GAMES, folder_of, rulebook
from tests.support.helpers import ROOT
from tests.support.records import ask_review, tried, watch
from tests.support.serving import problem, wait_for

SHARED = ["core", "jobs", "printing", "arena", "server", "web/shell"]


@pytest.mark.parametrize("folder", SHARED)
def test_shared_code_names_no_game(folder):
    names = {name for game in GAMES for name in (game, folder_of(game), rulebook(game).title)}
    named = re.compile("|".join(names), re.IGNORECASE)
    files = [
        it
        for it in (ROOT / "src/mindtable" / folder).rglob("*")
        if it.suffix in (".py", ".js", ".css", ".ts")
    ]
    assert files
    assert [it.name for it in files if named.search(it.read_text(encoding="utf-8"))] == []


def play_out(player):
    def move():
        table = player.look()
        if cards := table["view"]["legal"]["play"]:
            move = {"seat": table["seat"], "card": cards[0]}
            player.post("moves", seq=table["seq"], move=move).raise_for_status()
        return table["status"] == "over"

    wait_for(move)


def test_it_is_offered_played_stored_and_replayed(toy_site, with_toy, tmp_path):
    offered = {it["game"]: it for it in toy_site.http.get("/api/games").json()}["high-card"]
    assert (offered["bots"], offered["tutorial"], offered["printable"]) == (
        ["regular"],
        False,
        False,
    )
    host = toy_site.create("high-card", 3, memory="assisted")
    host.post("start").raise_for_status()
    assert (host.look()["notes"], host.look()["can_hint"]) == (None, False)
    assert problem(host.post("hint")) == (409, "no_hints")
    assert problem(host.get("odds")) == (409, "no_odds")
    play_out(host)

    assert len(watch(toy_site, host.table, seat=1).json()["frames"]) == 10
    assert problem(ask_review(toy_site, host.table)) == (409, "no_review")
    play_out(tried(toy_site, host.table, at=4, seat=2))

    def command(*words):
        line = [sys.executable, "-m", "mindtable", *map(str, words), "--json"]
        return json.loads(subprocess.check_output(line, env=with_toy))

    (tmp_path / "game.json").write_text(host.get("record").text)
    assert command("replay", tmp_path / "game.json") == host.look()["ending"]
    match = command("arena", "high-card", "regular", "regular", "--games", 4, "--workers", 1)
    assert match["wins"] + match["losses"] == 4


def test_a_game_without_bots_is_for_people_alone(site, monkeypatch):
    host = site.create("mind-war", 4)
    host.post("bots", seat=1, level="novice").raise_for_status()
    monkeypatch.setattr(rulebook("mind-game"), "bots", Bots())
    host.post("settings", game="mind-game", players=2).raise_for_status()
    assert "no bots" in host.post("start").json()["detail"]

    guest = host.invite("Guest")
    host.post("pace", timer=1).raise_for_status()
    host.post("start").raise_for_status()
    assert (host.look()["status"], host.look()["clock"]) == ("playing", None)
    assert problem(guest.post("leave")) == (409, "no_bots")
