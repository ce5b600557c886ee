"""The batch agrees with the readable rules and encoding, step for step."""

import copy
import os
import subprocess
import sys
from collections import Counter
from random import Random

import numpy as np
import pytest

from mindtable import IllegalMoveError, MalformedError, mindwar
from mindtable.mindwar import Ask, Batch, Rules
from tests.mindwar.arrays.tables import TABLES
from tests.mindwar.wild import wild_move
from tests.support.effort import by_effort

LITERATURE = Rules(preset="literature")


def run(batch, steps):
    """All that comes out of so many random steps."""
    seen = []
    for _ in range(steps):
        seen += [*batch.step(batch.random_actions()), batch.observations, batch.masks, batch.turns]
    return seen


def alike(arrays, others):
    return all(np.array_equal(one, other) for one, other in zip(arrays, others, strict=True))


def follow(batch, steps, choose):
    """Play beside ordinary games, checking every array. `choose(games, begun)` gives actions."""
    games = [batch.game(table) for table in range(len(batch))]
    encodings = [mindwar.Encoding(game.players, game.rules) for game in games]
    begun = [[] for _ in games]
    for _ in range(steps):
        actions = choose(games, begun)
        for table, game in enumerate(games):
            observation, mask = encodings[table].observe(game.view(game.turn), begun[table])
            assert observation.tolist() == batch.observations[table].tolist()
            assert mask.tolist() == batch.masks[table].tolist()
            assert batch.turns[table] == game.turn
        assert ((batch.observations >= 0) & (batch.observations <= batch.encoding.high)).all()
        rewards, ended = batch.step(actions)
        for table, game in enumerate(games):
            begun[table].append(actions[table])
            view = game.view(game.turn)
            if move := batch.encoding.move(view, begun[table]):
                game.play(move)
                begun[table] = []
                yield view, move
            dawn = {"dawn": 1, "dusk": -1}.get(game.winner, 0)
            assert rewards[table].tolist() == [dawn, -dawn] * (game.players // 2)
            assert ended[table] == game.over
            if game.over:
                assert batch.game(table, ended=True).record() == game.record()
                games[table] = batch.game(table)
                assert not games[table].record().moves


@pytest.mark.parametrize(("players", "rules"), by_effort(TABLES[::5], TABLES))
def test_wild_games_give_the_arrays_of_the_readable_encoding(players, rules):
    batch = Batch(3, players, seed=players, rules=rules, threads=2, record=True)
    chance, plans = Random(0), {}

    def choose(games, begun):
        for table, game in enumerate(games):
            if not begun[table]:
                plans[table] = batch.encoding.actions(game.view(game.turn), wild_move(game, chance))
        return [plans[table][len(taken)] for table, taken in enumerate(begun)]

    assert len(list(follow(batch, 160, choose))) > 100
    assert all(batch.game(table, ended=True).over for table in range(3))


class Recorder(Random):
    """Stands in for a bot's chance, choosing a wanted value whenever it is on offer."""

    def __init__(self, wanted):
        super().__init__(0)
        self.wanted = list(wanted)

    def choice(self, options):
        return self.wanted.pop(0) if self.wanted[0] in options else options[0]


@pytest.mark.parametrize("rules", [Rules(limit=1000), Rules(preset="literature", deck=54)])
def test_a_random_action_is_one_that_the_random_bot_might_take(rules):
    batch = Batch(2, seed=3, rules=rules, record=True)
    bot, made = mindwar.bot("random"), Counter()
    for view, move in follow(batch, 1500, lambda *_: batch.random_actions()):
        if isinstance(move, Ask):
            bot._chance = Recorder([move.target, move.card])
        elif isinstance(move, mindwar.Claim):
            named = [seat for card, seat in (move.holders or {}).items() if card not in view.hand]
            bot._chance = Recorder([move.house, *named])
        assert bot.choose(view) == move
        made[type(move)] += 1
    assert min(made[kind] for kind in (Ask, mindwar.Claim, mindwar.Lead)) >= 2


def test_deals_and_random_asks_are_even():
    batch = Batch(24_000, seed=0)
    assert abs(batch.turns.mean() - 0.5) < 0.02
    hands = batch.encoding.observation.split(batch.observations)["hand"].astype(float)
    # Each card is in a hand of eight 1 time in 6, and each pair 7 times in 282.
    expected = np.where(np.eye(48), 1 / 6, 7 / 282)
    assert np.abs(hands.T @ hands / len(batch) - expected).max() < 0.01
    batch.step(batch.random_actions())
    asks = np.bincount(batch.random_actions())[:144]
    assert np.abs(asks / asks.mean() - 1).max() < 0.3


def test_threads_and_size_change_no_table():
    one, three, more = (
        run(Batch(size, seed=5, rules=Rules(limit=9), threads=threads), 400)
        for size, threads in ((20, 1), (20, 3), (33, 40))
    )
    assert alike(one, three)
    assert alike(one, [array[:20] for array in more])
    assert sum(ended.sum() for ended in one[1::5]) > 20
    assert not alike(one, run(Batch(20, seed=6, rules=Rules(limit=9)), 400))


def test_a_copy_plays_on_alike():
    batch = Batch(4, seed=1, threads=2, record=True)
    twin = copy.deepcopy(batch)
    assert alike(run(batch, 20), run(twin, 20))
    assert batch.game(3).record() == twin.game(3).record()


def test_a_step_leaves_the_earlier_arrays_alone():
    batch = Batch(4, seed=1)
    kept = [batch.observations, batch.masks, batch.turns]
    copies = [array.copy() for array in kept]
    run(batch, 3)
    assert alike(kept, copies)


@pytest.mark.parametrize("rules", [Rules(), LITERATURE])
def test_exactly_the_masked_actions_are_refused_and_change_nothing(rules):
    batch, twin = (Batch(2, 4, seed=2, rules=rules) for _ in range(2))
    chance = np.random.default_rng(0)
    for _ in range(60):
        legal = [chance.choice(np.flatnonzero(mask)) for mask in batch.masks]
        for action in [-1, 2**63 - 1, batch.masks.shape[1], *np.flatnonzero(batch.masks[1] == 0)]:
            with pytest.raises(IllegalMoveError, match=f"table 1: action {action} is not legal"):
                batch.step([legal[0], action])
        assert alike(batch.step(legal), twin.step(legal))
        assert np.array_equal(batch.observations, twin.observations)
        twin.step(actions := twin.random_actions())  # also in the midst of a declaration
        batch.step(actions)


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda: Batch(0), "size must be a whole number from 1 to 1,048,576, not 0"),
        (lambda: Batch(True), "size must be a whole number"),
        (lambda: Batch(2, 5), "4, 6 or 8 players"),
        (lambda: Batch(2, rules={}), "must be a `Rules`"),
        (lambda: Batch(2, seed=-1), "a seed is a whole number"),
        (lambda: Batch(2, threads=0), '"threads" must be a whole number from 1 to 256'),
        (lambda: Batch(2).step([1]), r"takes 2 whole numbers.*shape \(1,\)"),
        (lambda: Batch(2).step([1.0, 2.0]), "not float64"),
        (lambda: Batch(2).step([[1], 2]), "takes 2 whole numbers"),
        (lambda: Batch(2).game(0), "record=True"),
        (lambda: Batch(2, record=True).game(-1), "from 0 to 1"),
        (lambda: Batch(2, record=True).game(0, ended=True), "no game has ended yet"),
    ],
)
def test_bad_input_is_refused(attempt, message):
    with pytest.raises(MalformedError, match=message):
        attempt()


SCRIPT = """
from hashlib import sha256
from mindtable.mindwar import Batch, Rules
digest = sha256()
for players, rules in ((8, Rules(limit=6)), (6, Rules(preset="literature", deck=54))):
    batch = Batch(2, players, seed=4, rules=rules)
    for step in range(300):
        last = batch.masks.shape[1] - 1 - batch.masks[:, ::-1].argmax(axis=1)
        rewards, ended = batch.step(batch.random_actions() if step % 9 else last)
        digest.update(b"".join(map(bytes, (rewards, ended, batch.observations, batch.masks))))
"""


def test_the_kernels_run_alike_as_plain_python():
    exec(SCRIPT, compiled := {})
    plain = subprocess.run(
        [sys.executable, "-W", "error", "-c", SCRIPT + "print(digest.hexdigest())"],
        env=os.environ | {"NUMBA_DISABLE_JIT": "1"},
        capture_output=True,
        text=True,
    )
    assert plain.stdout.strip() == compiled["digest"].hexdigest(), plain.stderr
