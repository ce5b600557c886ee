"""The tutorials' routes."""

import msgspec
import pytest

from mindtable.games import GAMES, rulebook
from mindtable.server.api.client import WEB
from tests.support.serving import problem

TAUGHT = ["mind-war", "mind-game", "literature"]


def look(site, game, seq):
    return site.http.get(f"/api/tutorials/{game}", params={"seq": seq})


def play(site, game, seq, **move):
    return site.http.post(f"/api/tutorials/{game}/moves", json={"seq": seq, "move": move})


def test_the_list_of_games_says_which_have_a_tutorial(site):
    offered = [game for game in site.http.get("/api/games").json() if game["tutorial"]]
    assert [game["game"] for game in offered] == TAUGHT
    assert all((WEB / game["folder"] / "tutorial.js").exists() for game in offered)


@pytest.mark.parametrize("game", ["chess", *(game for game in GAMES if game not in TAUGHT)])
def test_any_other_game_has_none(site, game):
    assert problem(look(site, game, 0)) == (404, "no_tutorial")
    assert problem(play(site, game, 0)) == (404, "no_tutorial")


@pytest.mark.parametrize("game", TAUGHT)
def test_the_learner_sees_only_their_own_view_and_wins(site, game):
    book = rulebook(game)
    record = book.tutorial.record()
    for seq, move in enumerate(record.moves):
        table = look(site, game, seq).json()
        view = book.replay(record, seq).view(0)
        assert table["view"] == msgspec.json.decode(msgspec.json.encode(view))
        assert (table["status"], table["ending"]) == ("playing", None)
        if move.seat == 0:
            assert play(site, game, seq, **msgspec.to_builtins(move)).json() == {"seq": seq + 1}
    end = look(site, game, len(record.moves)).json()
    assert (end["status"], end["seats"][0]["wins"]) == ("over", 1)


def test_the_rules_judge_a_move_before_the_script_does(site):
    def ask(card, seq=1):
        return problem(play(site, "mind-war", seq, type="ask", seat=0, target=1, card=card))

    assert ask("gold-king") == (422, "illegal_move")
    assert ask("gold-dragon") == (409, "off_script")
    assert ask("gold-dragon", seq=3) == (422, "out_of_turn")
    assert ask("gold-dragon", seq=19) == (422, "illegal_move")
    assert ask("joker") == (422, "malformed")


def test_cards_may_be_picked_in_any_order(site):
    call = {"type": "attack", "seat": 0, "card": "call", "target": 1, "pay": ["three-chi"]}
    assert play(site, "mind-game", 12, **call, pick=["earth", "water"]).is_success


@pytest.mark.parametrize("seq", [-1, 20, 10**30, "two"])
def test_a_seq_outside_the_game_is_malformed(site, seq):
    assert problem(look(site, "mind-war", seq)) == (422, "malformed")
    assert problem(play(site, "mind-war", seq, type="lead", seat=0, target=0)) == (422, "malformed")
