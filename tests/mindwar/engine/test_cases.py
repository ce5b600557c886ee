"""Games and illegal moves whose results come from an independent referee."""

import json

import pytest

from tests.support.helpers import cases, run_cli


def case_id(case):
    return "+".join(case["covers"])[:60]


def replay_json(case, tmp_path):
    path = tmp_path / "game.json"
    path.write_text(json.dumps(case["record"]))
    return run_cli("replay", path, "--json")


@pytest.mark.parametrize("case", cases("games"), ids=case_id)
def test_a_game_ends_as_the_referee_says(case, tmp_path):
    result = replay_json(case, tmp_path)
    got, expected = json.loads(result.stdout), dict(case["expect"])
    for summary in (got, expected):
        summary["hands"] = [sorted(hand) for hand in summary["hands"]]
    assert got == expected


@pytest.mark.parametrize("case", cases("illegal"), ids=case_id)
def test_an_illegal_move_is_refused_by_its_number(case, tmp_path):
    result = replay_json(case, tmp_path)
    assert (result.exit_code, result.stdout) == (2, "")
    assert f"move {case['illegal_move']}:" in result.stderr
