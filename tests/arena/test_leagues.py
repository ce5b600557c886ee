import json

import pytest

from mindtable import MalformedError, arena, mindgame
from mindtable.arena.leagues.ratings import fit
from mindtable.arena.leagues.words import page
from tests.arena.programs import rogue
from tests.support.helpers import run_cli

BOTS = ["novice", "random", "regular"]
SMALL = {"players": 4, "games": 6, "seed": 1}


def test_a_pair_plays_the_arenas_games_and_the_order_of_the_bots_does_not_matter():
    league = arena.league("mind-war", BOTS, **SMALL)
    assert league == arena.league("mind-war", BOTS[::-1], **SMALL, workers=2)
    assert league.ratings[-1].bot == "random"
    assert all(it.interval[0] < it.rating < it.interval[1] for it in league.ratings)
    match = arena.play("mind-war", "novice", "regular", **SMALL)
    assert league.scores()["novice", "regular"] == pytest.approx(match.score)


@pytest.mark.parametrize("rivals", [1, 3])
def test_ratings_are_found_again_from_the_scores_that_they_foretell(rivals):
    true, many = [800, 1000, 1200], 10**6
    tallies = {
        (a, b): [many / (1 + rivals * 10 ** ((true[b] - true[a]) / 400)), many]
        for a, b in [(0, 1), (2, 1), (0, 2)]
    }
    assert [it.value for it in fit(3, rivals, tallies)] == pytest.approx(true, abs=0.1)


def test_an_interval_is_that_of_the_score():
    """Of 400 games, a score of 50% is known to 4.9 points: 34 in the gap, and 17 for each."""
    assert fit(2, 1, {(0, 1): [200, 400]})[0].high == pytest.approx(1017, abs=0.1)


def test_at_a_larger_table_each_of_a_pair_sits_alone_in_turn():
    seats = []

    def watcher(seed):
        seats.append(seed)
        return mindgame.bot("random", seed=seed)

    bots = {"<b>": watcher, "other": "random"}
    league = arena.league("mind-game", bots, players=3, games=6, seed=1, rules={"round_limit": 1})
    assert len(seats) == 3 * 1 + 3 * 2
    assert (league.pairs[0].draws, league.pairs[0].score) == (6, pytest.approx(0.5))
    assert [it.rating for it in league.ratings] == [1000, 1000]
    assert "<b>" not in league._repr_html_() + page(league)


def test_a_stopped_league_goes_on_from_its_journal_and_can_grow(tmp_path):
    journal, played = tmp_path / "league.jsonl", []

    def stop(done, total, forfeit):
        if done == 4:
            with pytest.raises(MalformedError, match="another league"):
                arena.league("mind-war", BOTS, journal=journal)
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        arena.league("mind-war", BOTS[:2], **SMALL, journal=journal, on_game=stop)
    journal.write_bytes(journal.read_bytes()[:-5])  # as if the power had failed
    again = {"players": 4, "games": 6, "journal": journal}
    league = arena.league("mind-war", BOTS, **again, on_game=lambda done, *_: played.append(done))
    assert played == list(range(4, 19))
    assert league == arena.league("mind-war", BOTS, **SMALL)
    assert league == arena.league("mind-war", BOTS, **again, on_game=pytest.fail)
    for change, words in (({"seed": 2}, '"seed" 1'), ({"rules": {"limit": 9}}, "other rules")):
        with pytest.raises(MalformedError, match=words):
            arena.league("mind-war", BOTS, **again, **change)


def test_a_pair_that_only_forfeited_plays_again(tmp_path):
    options = SMALL | {"journal": tmp_path / "league.jsonl"}
    broken = arena.league("mind-war", {"mine": lambda seed: None, "it": "random"}, **options)
    mended = {"mine": "novice", "it": "random"}
    assert broken.pairs[0].forfeits == 6
    assert arena.league("mind-war", mended, **options) == arena.league("mind-war", mended, **SMALL)
    assert not arena.league("mind-war", mended, **options, on_game=pytest.fail).pairs[0].forfeits
    result = arena.play("mind-war", lambda seed: None, "random", games=2)
    assert "with 2 forfeits, first in game 1" in repr(result)


def test_the_command_gives_json_and_a_page_and_tells_of_forfeits(tmp_path):
    html, crashing = tmp_path / "league.html", rogue("crash")
    options = ("--games", 2, "--workers", 1, "--html", html)
    done = run_cli("league", "mind-war", crashing, "Novice", *options, "--json")
    league = json.loads(done.stdout)
    assert [it["bot"] for it in league["ratings"]] == ["novice", crashing]
    assert (league["pairs"][0]["forfeits"], done.stderr.count("forfeit:")) == (2, 2)
    assert all(words in html.read_text() for words in ("Cross-table", "<svg", "novice against"))


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["novice"], "from 2 to 100 bots"),
        (["novice", "NOVICE"], '"novice" is named twice'),
        (["novice", "wizard"], "bot 2: unknown bot level"),
        ([*BOTS, "--games", 500_000], "1,500,000 games"),
        ([*BOTS, "--journal", "notes.txt"], "not a league's file"),
        ([*BOTS, "--journal", "notes.txt", "--html", "notes.txt"], "would overwrite the journal"),
    ],
)
def test_bad_input_is_refused_and_nothing_is_lost(arguments, words, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (notes := tmp_path / "notes.txt").write_text("Mine")
    done = run_cli("league", "mind-war", *arguments)
    assert (done.exit_code, words in done.stderr, notes.read_text()) == (2, True, "Mine")
