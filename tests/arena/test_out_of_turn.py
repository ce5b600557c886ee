"""Who is asked about claims out of turn, and that nobody may make one for another seat."""

import shlex
import sys

import pytest

from mindtable import arena, mindwar
from mindtable.games import load_record

MATCH = {"players": 4, "games": 2, "seed": 3, "rules": {"declare": "any-time", "deck": 54}}


def sides_that_claim_out_of_turn(folder, a):
    assert arena.play("literature", a, "regular", save=folder, **MATCH).faults == ()
    sides = set()
    for path in folder.glob("game-*.json"):
        record = load_record(path)[1]
        game = mindwar.replay(record, 0)
        for move in record.moves:
            if move.seat != game.turn:
                assert game.play(move).winner == mindwar.team_of(move.seat)
                sides.add(record.names[move.seat][-3])
            else:
                game.play(move)
    return sides


def test_levels_claim_out_of_turn(tmp_path):
    assert sides_that_claim_out_of_turn(tmp_path, "regular") == {"A", "B"}


@pytest.mark.slow
@pytest.mark.parametrize(("kind", "sides"), [("exec", {"B"}), ("exec+", {"A", "B"})])
def test_only_a_willing_program_is_asked(tmp_path, kind, sides):
    code = "from mindtable.cli import main; main()"
    command = shlex.join([sys.executable, "-c", code, "bot", "regular"])
    assert sides_that_claim_out_of_turn(tmp_path, f"{kind}:{command}") == sides


def test_a_bot_that_claims_in_an_opponents_name_forfeits():
    class Forger:
        def __init__(self, seed):
            self.choose = mindwar.bot("regular", seed=seed).choose

        def interject(self, view):
            other = view.seat ^ 1
            return mindwar.Claim(other, "eights", dict.fromkeys(view.rules.houses["eights"], other))

    result = arena.play("literature", Forger, "regular", **MATCH)
    assert result.losses == 2
    assert "it cannot move for seat" in result.faults[0]
