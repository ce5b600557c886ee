"""Each level beats the one below, and plays as it did when it was measured.

After a deliberate change to a level, measure the ladder again, and rewrite the golden games with
`python -m tests.mindwar.bots.test_ladder`.
"""

import json
from pathlib import Path

import pytest

from mindtable import arena
from mindtable.mindwar import Ask, Claim, Lead, bot, deal
from tests.mindwar.positions import play_out

GOLDEN = Path(__file__).with_name("golden_games.json")
FROZEN = ["random", "novice", "regular", "expert"]
TABLES = [(level, players) for level in FROZEN for players in (4, 6, 8)]


def shorthand(move):
    match move:
        case Lead():
            return f"{move.seat}>{move.target}"
        case Ask():
            return f"{move.seat}>{move.target}:{move.card}"
        case Claim():
            return f"{move.seat}!{move.house}"
    return f"{move.seat}!{move.house}:{''.join(map(str, move.holders.values()))}"


def golden_game(level, players):
    bots = [bot(level, seed=seat) for seat in range(players)]
    moves = play_out(deal(players, seed=players), bots).record().moves
    return [shorthand(move) for move in moves[:300]]  # `random` takes thousands


@pytest.mark.parametrize(("level", "players"), TABLES)
def test_a_level_plays_its_golden_game(level, players):
    expected = json.loads(GOLDEN.read_text())[f"{level} {players}"]
    assert golden_game(level, players) == expected.split()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("level", "below", "target"), [("novice", "random", 0.9), ("regular", "novice", 0.75)]
)
def test_a_level_beats_the_one_below(level, below, target):
    result = arena.play("mind-war", level, below, players=6, games=60, seed=7)
    assert result.faults == ()
    assert result.score >= target


@pytest.mark.slow
@pytest.mark.parametrize("players", [4, 6, 8])
def test_regular_does_not_run_into_the_limit(players):
    result = arena.play("mind-war", "regular", "regular", players=players, games=20, seed=7)
    assert result.faults == ()
    assert "limit" not in result.reasons


if __name__ == "__main__":
    games = {f"{level} {n}": " ".join(golden_game(level, n)) for level, n in TABLES}
    GOLDEN.write_text(json.dumps(games, indent=1) + "\n")
