"""A lapse takes knowledge away, and never puts a falsehood in its place."""

from itertools import islice

import pytest

from mindtable.mindwar.bots.forgetting import Recall
from mindtable.mindwar.engine.cards import mask_of
from mindtable.mindwar.inference.clues import Clues
from mindtable.mindwar.inference.deduction import Deduction
from tests.mindwar.wild import positions


@pytest.mark.parametrize("players", [4, 6])
def test_what_is_remembered_never_rules_out_the_truth(players):
    forgot = False
    for game in islice(positions(players, 3, levels=["regular"]), 0, None, 3):
        view = game.view(0)
        hazy = Deduction(view, Clues(players, Recall(own=12, other=4).of(view))).may
        assert all(not mask_of(hand) & ~may for hand, may in zip(game.hands, hazy, strict=True))
        forgot |= hazy != Deduction(view, Clues(players, view.events)).may
    assert forgot
