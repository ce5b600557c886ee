"""What a seat believes of the cards that it cannot see."""

from collections import Counter
from random import Random

import pytest

from mindtable import mindgame
from mindtable.mindgame.inference.beliefs import STACK, Beliefs, place
from mindtable.mindgame.inference.imagine import Dealer
from tests.mindgame.positions import (
    CARDS,
    RULES,
    everything,
    playing,
    short_game,
)


@pytest.mark.parametrize("players", [2, 3, 6])
def test_beliefs_never_rule_out_the_truth_and_imagined_deals_fit_the_view(players):
    chance = Random(1)
    for seed in range(4):
        beliefs = Beliefs()
        for game in playing(short_game(players, seed), "regular", "random", seed=seed):
            if game.turn:
                continue
            beliefs.update(view := game.view(0, legal=False))
            piles = {STACK: game.inspiration_stack}
            for seat in range(players):
                piles[place(seat, "hand")] = game.hands[seat]
                piles[place(seat, "memory")] = game.memories[seat]
            for card, row in beliefs.rows.items():
                assert sum(row) == pytest.approx(CARDS.by_id[card].copies)
                if CARDS.by_id[card].copies == 1:
                    assert all(row[where] > 0 for where, pile in piles.items() if card in pile)

            real, game._table = game._table, Dealer(view, 0, beliefs).deal(chance)
            game._glance = None
            assert game.view(0, legal=False) == view
            assert everything(game) == Counter(CARDS.deck("chi", "affinity", "being", "attack"))
            assert set(game.chi_stack) <= set(CARDS.chi)
            assert set(game.inspiration_stack).isdisjoint(CARDS.chi)
            game._table = real


def test_a_bot_that_has_followed_a_game_believes_the_same_as_a_fresh_one():
    following = Beliefs()
    for seed in (1, 2):
        for game in playing(mindgame.deal(3, seed=seed, rules=RULES), "regular"):
            if game.turn == 0 and game.round < 15:
                fresh = Beliefs()
                for beliefs in (following, fresh):
                    beliefs.update(game.view(0, legal=False))
                assert (following.rows, following.chi) == (fresh.rows, fresh.chi)
