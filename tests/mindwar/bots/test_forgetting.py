"""A lapse takes knowledge away, and never puts a falsehood in its place."""

from itertools import islice

import pytest

from mindtable.mindwar import Ask, Claim
from mindtable.mindwar.bots.forgetting import overlooking
from mindtable.mindwar.bots.networks.position import Choice
from mindtable.mindwar.bots.recall import Recall
from mindtable.mindwar.engine.cards import mask_of
from mindtable.mindwar.inference.deduction import deduce
from tests.mindwar.wild import positions


@pytest.mark.parametrize("players", [4, 6])
def test_what_is_remembered_never_rules_out_the_truth(players):
    forgot = False
    for game in islice(positions(players, 3, levels=["regular"]), 0, None, 3):
        view = game.view(0)
        hazy = deduce(view, Recall(own=12, other=4).clues(view)).may()
        assert all(not mask_of(hand) & ~may for hand, may in zip(game.hands, hazy, strict=True))
        forgot |= hazy != deduce(view).may()
    assert forgot


def ask(card, preference, success):
    return Choice((Ask(0, 1, card),), preference, success, 0.5)


BEST, FAIR, HOPELESS = ask("gold-king", 3, 1), ask("iron-king", 1, 0.4), ask("ruby-king", 2, 0)
CLAIM = Choice((Claim(0, "topaz"),), 4, 1, 0.6)


@pytest.mark.parametrize(
    ("choices", "left"),
    [
        ([BEST, ask("gold-queen", 2, 0.5), FAIR], [FAIR]),
        ([BEST, FAIR, HOPELESS], None),
        ([BEST, FAIR, CLAIM], None),
        ([BEST, CLAIM._replace(preference=0)], None),
        ([BEST], None),
    ],
)
def test_a_house_is_overlooked_only_for_a_fair_ask_in_another(choices, left):
    assert overlooking(choices) == (left or choices)
