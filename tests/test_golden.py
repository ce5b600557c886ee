"""Golden games: the rules, and Mind War's fixed yardstick, play as they always have.

A change to either spoils seeds and figures that people have kept. After a deliberate one, rewrite
the games with `python -m tests.test_golden`, and say so in the changelog.
"""

import json
from functools import partial
from hashlib import sha256
from itertools import islice
from pathlib import Path
from random import Random

import msgspec
import pytest

from mindtable import mindgame, mindwar
from tests.mindwar.positions import play_out

GOLDEN = Path(__file__).with_name("golden_games.json")
# Blind declarations must be rare, or a game would be over in eight moves.
ASKS_TO_ONE = 40


def at_random(package, players, **options):
    """The moves are drawn here, so that the game depends on no bot."""
    if "cards" in options:
        options["cards"] = mindgame.load_cards(options["cards"])
    game, chance = package.deal(players, seed=players, rules=package.Rules(**options)), Random(7)
    for _ in range(250):
        if not game.over:
            moves = islice(package.legal_moves(game.view(game.turn)), 150)
            kinds = {}
            for move in sorted(moves, key=msgspec.json.encode):
                kinds.setdefault(type(move), []).append(move)
            weights = [ASKS_TO_ONE if kind is mindwar.Ask else 1 for kind in kinds]
            game.play(chance.choice(chance.choices([*kinds.values()], weights)[0]))
    return game


def yardstick(players):
    bots = [mindwar.bot("expert", seed=seat) for seat in range(players)]
    return play_out(mindwar.deal(players, seed=players), bots)


GAMES = {
    "mind-war": partial(at_random, mindwar, 6),
    "literature": partial(at_random, mindwar, 4, preset="literature", declare="any-time", deck=54),
    "classic 2": partial(at_random, mindgame, 2, cards="classic"),
    "classic 5": partial(at_random, mindgame, 5, cards="classic"),
    "second-sight 2": partial(at_random, mindgame, 2, cards="second-sight-1"),
    "second-sight 5": partial(at_random, mindgame, 5, cards="second-sight-1"),
    **{f"expert {players}": partial(yardstick, players) for players in (4, 6, 8)},
}


def fingerprint(game):
    moves = game.record().moves
    played = msgspec.json.encode([moves, [sorted(hand) for hand in game.hands], game.winner])
    return f"{len(moves)} moves, {sha256(played).hexdigest()[:16]}"


@pytest.mark.parametrize("name", GAMES)
def test_a_golden_game_is_played_as_before(name):
    assert fingerprint(GAMES[name]()) == json.loads(GOLDEN.read_text())[name]


if __name__ == "__main__":
    games = {name: fingerprint(play()) for name, play in GAMES.items()}
    GOLDEN.write_text(json.dumps(games, indent=2) + "\n")
