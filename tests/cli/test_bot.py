import json
import subprocess
import sys

import msgspec
import pytest

from mindtable import mindwar
from mindtable.mindwar.engine.record import read_record
from tests.support.helpers import cases, run_cli


def line(game, /, **changes):
    """The view of the seat on turn, with only the fields that the protocol promises."""
    view = msgspec.to_builtins(game.view(game.turn))
    del view["legal"]
    return json.dumps(view | changes) + "\n"


@pytest.mark.parametrize("level", ["random", "novice", "regular"])
def test_a_bot_answers_views_from_any_game_in_any_order(level):
    records = [read_record(case["record"]) for case in cases("games")]
    games = [mindwar.replay(record, at) for at in (20, 0, 7) for record in records]
    lines = "".join(map(line, games))
    answers = run_cli("bot", level, "--seed", 3, stdin=lines).stdout
    for game, answer in zip(games, answers.splitlines(), strict=True):
        game.play(mindwar.read_move(json.loads(answer)))
    assert run_cli("bot", level, "--seed", 3, stdin=lines.encode("utf-16")).stdout == answers
    assert "not Unicode" in run_cli("bot", level, stdin=b'{"game": "caf\xe9"}\n').stderr


def test_a_bot_answers_each_line_before_the_next_is_sent():
    game = mindwar.deal(players=4, seed=5)
    command = [sys.executable, "-m", "mindtable", "bot", "regular"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as bot:
        while not game.over:
            bot.stdin.write(line(game))
            bot.stdin.flush()
            game.play(mindwar.read_move(json.loads(bot.stdout.readline())))
    assert bot.returncode == 0


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"game": "go"}, 'unknown game "go"'),
        ({"hand": ["joker"]}, 'unknown card "joker"'),
        ({"counts": [48]}, '"counts"'),
        ({"seat": 9}, "there is no seat 9"),
        ({"turn": None}, "the seat on turn"),
        ({"events": [{"type": "ask"}]}, "events: move 1"),
    ],
)
def test_a_bad_view_is_refused_by_its_line(changes, cause):
    game = mindwar.deal(seed=1)
    result = run_cli("bot", "regular", stdin=line(game) + line(game, **changes))
    assert (result.exit_code, result.stdout.count("\n")) == (2, 1)
    assert "line 2: " in result.stderr
    assert cause in result.stderr


def test_an_unknown_level_is_refused_before_any_input():
    result = run_cli("bot", "wizard", stdin="")
    assert result.exit_code == 2
    assert "random, novice, casual" in result.stderr
