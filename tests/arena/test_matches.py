"""Matches between levels and classes, and the `arena` command."""

import json
import os
from collections import Counter

import pytest

from mindtable import MindtableError, arena, mindgame, mindwar
from mindtable.arena import referee
from mindtable.games import load_record, rulebook
from mindtable.mindgame.cardsets.reading import built_in_text
from tests.support.helpers import run_cli


class Claimer:
    """Ends a game in a few moves, given in their JSON form."""

    def __init__(self, seed):
        self.seed = seed

    def choose(self, view):
        if view.legal.lead:
            return {"type": "lead", "seat": view.seat, "target": view.seat}
        return {"type": "claim", "seat": view.seat, "house": view.legal.claim.houses[0]}


def result_of(*arguments):
    done = run_cli("arena", *arguments, "--workers", 1, "--json")
    assert done.exit_code == 0, done.stderr
    return json.loads(done.stdout)


def records(folder):
    return [load_record(path)[1] for path in sorted(folder.iterdir())]


def sides(record):
    return "".join(name[-3] for name in record.names)


@pytest.mark.parametrize(
    ("arguments", "seatings"),
    [
        (["mind-war", "--players", 4], ["ABAB", "BABA"]),
        (["literature", "--rule", "deck=54"], ["ABABAB", "BABABA"]),
        (["mind-war", "--players", 4, "--partners", "regular"], ["ABPB", "BABP", "PBAB", "BPBA"]),
        (["mind-game", "--players", 3], ["ABB", "BAB", "BBA"]),
    ],
)
def test_a_deal_is_played_from_every_place_and_the_records_bear_out_the_result(
    arguments, seatings, tmp_path
):
    game, *options = arguments
    count = 2 * len(seatings)
    found = result_of(game, "regular", "novice", *options, "--games", count, "--save", tmp_path)
    saved, book = records(tmp_path), rulebook(game)
    assert [sides(record) for record in saved] == 2 * seatings
    deals = [(record.deal, getattr(record, "toss", None)) for record in saved]
    assert deals == [deals[0]] * len(seatings) + [deals[-1]] * len(seatings)
    assert deals[0] != deals[-1]

    verdicts = Counter()
    for record in saved:
        winners = book.winners(book.replay(record))
        verdicts[sides(record).index("A") in winners if winners else None] += 1
    wins, draws, losses = verdicts[True], verdicts[None], verdicts[False]
    assert [found[key] for key in ("wins", "draws", "losses")] == [wins, draws, losses]
    assert found["score"] == (wins + draws / 2 * bool(book.teams)) / count
    assert found["interval"][0] <= found["score"] <= found["interval"][1]
    lengths = sorted(len(record.moves) for record in saved)
    assert found["median_moves"] == (lengths[count // 2 - 1] + lengths[count // 2]) / 2
    assert sum(found["reasons"].values()) == found["games"] == count


def test_a_seed_gives_the_same_games_on_any_number_of_workers(tmp_path):
    def play(workers, seed=5):
        heard, folder = [], tmp_path / f"{workers}-{seed}"
        options = {"games": 12, "seed": seed, "save": folder, "on_game": heard.append}
        result = arena.play("mind-game", "regular", "novice", players=2, workers=workers, **options)
        return result, heard, records(folder)

    environment = dict(os.environ)
    result, heard, saved = play(1)
    assert play(3) == (result, heard, saved)
    assert [outcome.number for outcome in heard] == list(range(1, 13))
    assert 0 < result.timings["a"].median <= result.timings["a"].p99
    assert play(1, seed=6)[2][0].deal != saved[0].deal
    assert dict(os.environ) == environment


def test_a_match_with_no_seed_reports_one_that_repeats_it():
    first, second = (result_of("mind-war", "novice", "novice", "--games", 2) for _ in range(2))
    assert first["seed"] != second["seed"]
    assert first["seed"].bit_length() > 80
    assert result_of("mind-war", "novice", "novice", "--games", 2, "--seed", first["seed"]) == first


def test_no_two_bots_share_a_seed_even_on_the_same_deal():
    seeds = []

    def claimer(seed):
        seeds.append(seed)
        return Claimer(seed)

    result = arena.play("mind-war", claimer, claimer, games=10, seed=0)
    assert len({0, *seeds}) == 61
    assert (result.bots["a"], result.faults) == ("claimer", ())


def test_an_odd_number_of_games_is_played_as_asked_with_a_warning():
    done = run_cli("arena", "mind-war", "regular", "random", "--games", 3, "--workers", 1)
    assert "3 games on 2 deals" in done.stdout
    assert "only 1 of its 2 games: --games 4" in done.stderr


def test_options_and_card_sets_reach_the_games(tmp_path):
    options = ("--rule", "limit=1", "--rule", "declare=Own Turn")
    found = result_of("mind-war", "random", "random", "--games", 4, *options)
    assert (found["reasons"], found["rules"]["declare"]) == ({"limit": 4}, "own-turn")
    assert (found["draws"], found["score"]) == (4, 0.5)

    cards = tmp_path / "cards.toml"
    cards.write_text(built_in_text("classic").replace('"Mindtable"', '"Mine"'))
    options = ("--cards", cards, "--rule", "round-limit=1", "--save", tmp_path / "games")
    found = result_of("mind-game", "novice", "novice", "--games", 4, *options)
    assert (found["draws"], found["score"], found["par"]) == (4, 0, 0.25)
    assert records(tmp_path / "games")[0].rules.cards == mindgame.load_cards(cards)


def test_a_game_that_would_never_end_is_a_draw(monkeypatch):
    monkeypatch.setattr(referee, "MAX_MOVES", 5)
    result = arena.play("mind-game", "random", "random", games=1, rules={"round_limit": 0})
    assert (result.draws, result.reasons, result.median_moves) == (1, {"unfinished": 1}, 5)


@pytest.mark.parametrize(
    ("choose", "words"),
    [
        (lambda self, view: 1 / 0, "raised ZeroDivisionError at test_matches.py:"),
        (lambda self, view: None, "gave a malformed move"),
        (lambda self, view: mindwar.Lead(view.seat ^ 1, 0), "made an illegal move"),
    ],
)
def test_a_class_that_fails_forfeits(choose, words):
    broken = type("Broken", (Claimer,), {"choose": choose})
    result = arena.play("mind-war", "novice", broken, games=2, rules=mindwar.Rules(limit=50))
    assert (result.wins, result.forfeits, result.reasons) == (2, {"a": 0, "b": 2}, {"forfeit": 2})
    assert all("B (Broken) in seat" in fault and words in fault for fault in result.faults)


def test_a_class_that_workers_cannot_import_is_refused():
    with pytest.raises(MindtableError, match="top level of a file, or use one worker"):
        arena.play("mind-war", lambda seed: Claimer(seed), "novice", workers=2)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("chess regular novice", "unknown game"),
        ("mind-war regular wizard", 'B: unknown bot level "wizard"'),
        ("mind-war exec: novice", "needs a command"),
        ("mind-war exec:' novice", "no closing quotation"),
        ("mind-war exec:./missing novice --workers 1", 'cannot start "./missing"'),
        ("mind-war novice exec:./notes.txt --workers 2", "Permission denied"),
        ("mind-war regular novice --players 5", "4, 6 or 8"),
        ("mind-war regular novice --games 0", "games must be a whole number from 1 to 1,000,000"),
        ("mind-war regular novice --workers 0", "workers must be a whole number from 1 to 256"),
        ("mind-war regular novice --move-time nan", "time for a move"),
        (f"mind-war regular novice --seed {2**128}", "128 bits"),
        ("mind-war regular novice --rule limit", "NAME=VALUE"),
        ("mind-war regular novice --rule limit=0", '"limit" must be'),
        ("mind-war regular novice --rule limit=1 --rule Limit=2", "twice"),
        ("mind-war regular novice --rule colour=red", "unknown option"),
        ("literature regular novice --rule deck=52", "48 or 54"),
        ("mind-game regular novice --partners novice", "no teams"),
        ("mind-game regular novice --cards missing.toml", "missing.toml"),
        ("mind-war regular novice --save notes.txt", "is a file"),
        ("mind-war regular novice --save .", "another match"),
        ("mind-war regular novice --cluster=", "tcp://HOST"),
        ("mind-war regular novice --cluster= --workers 2", "leave out --workers"),
    ],
)
def test_bad_input_is_refused(arguments, words, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("notes.txt", "game-1.json"):
        (tmp_path / name).write_text("mine")
    done = run_cli("arena", *arguments.split())
    assert (done.exit_code, done.stdout) == (2, "")
    assert words in done.stderr
