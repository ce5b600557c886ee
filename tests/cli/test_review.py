import json
import subprocess
import sys

import pytest

from mindtable import mindgame, mindwar
from tests.support.helpers import run_cli

NAMES = ["Owl", "[/oops]", ":smile:", "Fox\x1b[2J"]


def opening(module, path):
    game, bot = module.deal(4, seed=2), module.bot("regular", seed=1)
    for _ in range(12):
        game.play(bot.choose(game.view(game.turn)))
    game.record(NAMES).save(path)
    return game.record()


@pytest.mark.parametrize("module", [mindwar, mindgame])
def test_json_has_a_verdict_for_each_move_of_the_seat(module, tmp_path):
    record = opening(module, tmp_path / "game.json")
    seat = record.moves[-1].seat
    result = run_cli("review", tmp_path / "game.json", "--seat", seat, "--json")
    moves = json.loads(result.stdout)["moves"]
    own = [number for number, move in enumerate(record.moves, 1) if move.seat == seat]
    assert [(move["number"], move["seat"]) for move in moves] == [(n, seat) for n in own]
    for move in moves:
        assert set(move) >= {"verdict", "played", "best", "loss", "chance", "best_chance", "why"}
        assert all(it["kind"] and it["text"] in move["why"] for it in move["reasons"])
        module.replay(record, move["number"] - 1).check(module.read_move(move["best"]))


@pytest.mark.parametrize("module", [mindwar, mindgame])
def test_the_terminal_tells_each_move_and_keeps_names_as_text(module, tmp_path):
    opening(module, tmp_path / "game.json")
    shown = run_cli("review", tmp_path / "game.json").stdout
    assert all(f"\n{number}. " in shown for number in range(1, 13))
    assert all(words in shown for words in (*NAMES[1:3], "Best.", "unfinished", "Accuracy"))
    assert "\x1b" not in shown


def test_bad_input_exits_2(tmp_path):
    path = tmp_path / "game.json"
    opening(mindwar, path)
    fields = json.loads(path.read_text())
    fields["moves"][4]["seat"] += 1
    (tmp_path / "illegal.json").write_text(json.dumps(fields))
    for args, message in (
        ([path, "--seat", 4], "no seat 4"),
        ([tmp_path / "illegal.json"], "move 5"),
        ([tmp_path / "absent.json"], "No such file"),
    ):
        result = run_cli("review", *args, "--json")
        assert (result.exit_code, result.stdout) == (2, "")
        assert message in result.stderr


def test_help_loads_no_numerical_library():
    command = [sys.executable, "-X", "importtime", "-m", "mindtable", "--help"]
    imports = subprocess.run(command, capture_output=True, text=True).stderr
    assert "mindtable.cli.review" in imports
    assert "numpy" not in imports
    assert "numba" not in imports
