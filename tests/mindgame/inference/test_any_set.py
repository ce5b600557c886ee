"""What a seat works out holds in any set, at every move."""

from collections import Counter
from random import Random

import pytest

from mindtable import mindgame
from mindtable.mindgame.inference.beliefs import Beliefs
from mindtable.mindgame.inference.counting import Counting
from mindtable.mindgame.inference.following import STACK, place
from mindtable.mindgame.inference.sightings import Sightings, witnesses
from mindtable.mindgame.inference.trail import Trail
from tests.mindgame.positions import everything
from tests.mindgame.wild import any_game, wildly
from tests.support.effort import by_effort

SEEDS = range(by_effort(8, 24))


def piles_of(game):
    piles = {STACK: game.inspiration_stack}
    for seat in range(game.players):
        piles[place(seat, "hand")] = game.hands[seat]
        piles[place(seat, "memory")] = game.memories[seat]
    return piles


@pytest.mark.parametrize("seed", SEEDS)
def test_sizes_agree_and_no_certainty_is_false(seed):
    game = any_game(seed)
    seat, cards = [None, *range(game.players)][seed % (game.players + 1)], game.rules.cards
    beliefs, sightings, counting = Beliefs(), Sightings(), Counting()
    for _ in wildly(game, seed):
        view, piles = game.view(seat, legal=False), piles_of(game)
        beliefs.update(view)
        standing = sum(map(bool, view.beings)) + bool(view.resolving)
        assert beliefs.sizes == [*map(len, piles.values()), standing, view.chi_count]
        for card, row in beliefs.rows.items():
            assert sum(row) == pytest.approx(cards.by_id[card].copies)
            assert min(row) >= 0
            assert all(row[where] > 0 for where, pile in piles.items() if card in pile)
        counting.update(view)
        for known, card in zip(counting.stack, game.inspiration_stack, strict=True):
            assert known in (None, card)
        for where, pile in piles.items():
            assert counting.least[where] <= sum(card in cards.affinities for card in pile)
        for rival in range(game.players):
            assert counting.most(rival) >= game.view(rival, legal=False, since=view.moves).held
        for rival, page in enumerate(sightings.notes(view)):
            assert all(
                it.doubted or it.card in game.hands[rival] + game.memories[rival] for it in page
            )
            assert all(it.round <= view.round for it in page)
        if view.moves % 7 == 0:
            for card, seats in Trail(view).places.items():
                where = next(where for where, pile in piles.items() if card in pile)
                assert cards.by_id[card].copies > 1 or (where - 1) // 2 in seats

    fresh = Beliefs()
    fresh.update(view)
    assert (fresh.rows, fresh.chi) == (beliefs.rows, beliefs.chi)
    assert Sightings().notes(view) == sightings.notes(view)
    for card, seats in witnesses(view).items():
        assert all(card in witnesses(game.view(it, legal=False)) for it in seats)


@pytest.mark.parametrize("seed", SEEDS)
def test_an_imagined_game_gives_that_very_view_and_can_be_played_out(seed):
    game, chance = any_game(seed), Random(seed)
    deck, to_play = everything(game), 3
    for _ in wildly(game, seed):
        view = game.view(chance.randrange(game.players))
        if chance.random() > (0.7 if view.question else 0.05):
            continue
        twin = mindgame.imagine(view, seed=seed)
        assert twin.view(view.seat) == view
        assert everything(twin) == deck
        assert Counter(twin.chi_stack).keys() <= game.rules.cards.chi.keys()
        assert game.rules.cards.chi.keys().isdisjoint(twin.inspiration_stack)
        for _ in zip(range(2 * game.players), wildly(twin), strict=False):
            assert everything(twin) == deck
        if view.question and to_play:
            to_play -= 1
            assert all(everything(twin) == deck for _ in wildly(twin))
