"""The compiled copy of the rules, against the engine."""

from collections import Counter

import pytest

from mindtable import mindgame
from mindtable.mindgame import Attack, Rules
from tests.mindgame.bots.twins import Twins, any_move, games
from tests.mindgame.positions import position
from tests.support.effort import by_effort


def test_both_copies_play_any_set_alike():
    met = Counter()
    for twins, chance in games(by_effort(40, 120)):
        game = twins.game
        while not game.over:
            view = game.view(game.turn, legal=False)
            if chance.random() < 0.2 and not game._table.promised:  # it resumes from any view
                twins.repack()
            state = twins.luck.state
            twins.play(any_move(view, chance))
            met["chance"] += twins.luck.state != state
            met["out of turn"] += view.turn != view.mover
            met["owed"] += any(view.owed)
            met["promised"] += bool(game._table.promised)
            met[view.question and view.question.do] += 1
    wanted = ("chance", "out of turn", "owed", "promised", "may", "choose", "name", "keep", "show")
    assert min(met[it] for it in wanted) >= 3, met


def test_a_reflected_rip_takes_by_chance_in_both_copies():
    rules, taken = Rules(cards=mindgame.load_cards("second-sight-1")), 0
    for seed in range(200):
        game = position(
            "rip two-chi fire one-chi three-chi hunch",
            "epiphany epiphany epiphany epiphany epiphany epiphany herald | | mirror",
            rules=rules,
        )
        Twins(game, 10**4 * seed + 1).play(Attack(0, "rip", 1, ("two-chi",)))
        taken += "fire" in game.hands[1]
    assert taken / 200 == pytest.approx(3 / 4, abs=0.08)
