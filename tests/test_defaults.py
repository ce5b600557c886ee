"""Whatever names no card set or Literature rule gets the same one, but for what was stored."""

import json
from random import Random

import msgspec
import numpy as np
import pytest

from mindtable import arena, games, mindgame, mindwar
from mindtable.envs import literature_v0, mind_game_v0
from mindtable.printing import PrintOrder, deck_for
from mindtable.server.replays.puzzles import bank
from tests.support.helpers import run_cli

DEFAULTS = {
    "mind-game": mindgame.Rules(cards=mindgame.load_cards("second-sight")),
    "literature": mindwar.Rules(preset="literature", declare="any-time"),
}
FORMER = {
    "mind-game": mindgame.Rules(cards=mindgame.load_cards("classic")),
    "literature": mindwar.Rules(preset="literature", declare="own-turn"),
}
OPTION = {"mind-game": "cards", "literature": "declare"}
each_game = pytest.mark.parametrize("game", DEFAULTS)


def as_json(value):
    return json.loads(msgspec.json.encode(value))


def printed(*command):
    return json.loads(run_cli(*command, "--json").stdout)


@each_game
def test_every_interface_has_the_same_default(game, site, tmp_path):
    library = mindgame.Rules() if game == "mind-game" else mindwar.Rules(preset=game)
    match = ("--games", 1, "--players", 4, "--workers", 1)
    run_cli("arena", game, "regular", "novice", *match, "--save", tmp_path / "games")
    run_cli("league", game, "regular", "novice", *match, "--journal", tmp_path / "league")
    changed = site.create("mind-war", 4)
    changed.post("settings", game=game).raise_for_status()
    offered = {it["game"]: it["rules"] for it in site.http.get("/api/games").json()}
    found = {
        "library": as_json(library),
        "arena": json.loads(min((tmp_path / "games").glob("*.json")).read_text())["rules"],
        "league": json.loads((tmp_path / "league").read_text().splitlines()[0])["rules"],
        "puzzles": printed("puzzles", game, "--count", 1, "--seed", 1)[0]["record"]["rules"],
        "a new table": site.create(game, 4).look()["rules"],
        "a change of game": changed.look()["rules"],
        "what the pages are told": offered[game],
    }
    if game != "mind-game":  # a puzzle's link must last, so it keeps its edition of the cards
        found["the site's puzzles"] = as_json(games.read_record(bank(game)[0].record)[1].rules)
    assert found == dict.fromkeys(found, as_json(DEFAULTS[game]))


def test_designers_tools_start_from_the_default_cards():
    cards = DEFAULTS["mind-game"].cards
    assert mindgame.load_cards() == mindgame.deal(2).rules.cards == cards
    assert printed("cards") == as_json(cards.cards)
    played = printed("balance", "--games", 1, "--workers", 1)["plays_per_game"]
    assert played.keys() == {*cards.beings, *cards.attacks}
    assert {it.id for it in deck_for(PrintOrder("mind-game")).faces} == set(cards.by_id)


@each_game
@pytest.mark.parametrize("rules", [DEFAULTS, FORMER], ids=["default", "former"])
def test_a_record_says_what_it_means(game, rules):
    record = games.rulebook(game).deal(4, rules[game], Random(1), ()).record()
    assert games.read_record(record.to_json())[1] == record


@each_game
def test_a_record_that_names_neither_means_what_it_always_did(game):
    record = games.rulebook(game).deal(4, FORMER[game], Random(1), ()).record()
    fields = as_json(record)
    del fields["rules"][OPTION[game]]
    bare = {name: it for name, it in fields.items() if name != "rules"} | {"game": game}
    for written in (fields, bare):
        assert games.read_record(json.dumps(written))[1] == record


@each_game
def test_a_league_goes_on_under_its_journals_rules(game, tmp_path):
    league = {"game": game, "bots": ["regular", "novice"], "players": 4, "games": 2}
    first = arena.league(**league, rules=FORMER[game], journal=tmp_path / "league")
    for named in (None, {"round_limit" if game == "mind-game" else "limit": 200}):
        again = arena.league(
            **league, rules=named, journal=tmp_path / "league", on_game=pytest.fail
        )
        assert again == first


def test_the_v0_environments_keep_their_rules():
    for game, module in (("mind-game", mind_game_v0), ("literature", literature_v0)):
        env = module.env()
        env.reset(seed=1)
        assert env.game.rules == FORMER[game]
    assert mind_game_v0.Encoding().observation.size == 805


def test_literature_v0_plays_alike_whenever_claims_are_allowed():
    envs = [literature_v0.env(4, rules=it["literature"]) for it in (FORMER, DEFAULTS)]
    chance = Random(1)
    for env in envs:
        env.reset(seed=1)
    while not envs[0].game.over:
        for agent in envs[0].agents:
            np.testing.assert_equal(*(env.observe(agent) for env in envs))
        action = chance.choice(envs[0].last()[0]["action_mask"].nonzero()[0])
        for env in envs:
            env.step(action)
    assert envs[0].rewards == envs[1].rewards
