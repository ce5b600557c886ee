"""`master`, and its compiled copy of the rules."""

import os
import subprocess
import sys
from collections import Counter
from random import Random

import pytest

from mindtable import mindgame
from mindtable.games import rulebook
from mindtable.mindgame import Attack, Place
from mindtable.mindgame.bots import master
from mindtable.mindgame.bots.foresight import instinct, layout, piles, trials
from mindtable.mindgame.cardsets.reading import examine
from tests.mindgame.positions import CARDS, TELEPATHY, everything, played, playing, short_game
from tests.mindgame.random_sets import any_set
from tests.support.effort import by_effort

SECOND_SIGHT = mindgame.load_cards("second-sight")
MADE_UP = [examine(any_set(Random(seed))).cards for seed in range(by_effort(6, 40))]
SETS = [SECOND_SIGHT, mindgame.load_cards("classic"), CARDS, TELEPATHY, *filter(None, MADE_UP)]


def games():
    """Before each move of some games, with what `master` would search there."""
    for seed, cards in enumerate(SETS):
        players = 4 if seed < 4 else 2
        game, bot = short_game(players, seed, cards, 12), mindgame.bot("master", seed=0)
        for _ in playing(game, "regular", "novice", seed=seed):
            view = game.view(game.turn)
            if view.round:
                yield game, view, bot._imagine(bot._judge(view, view.seat))


def places_of(game):
    seats = [pile for pair in zip(game.hands, game.memories, strict=True) for pile in pair]
    return [game.inspiration_stack, game.chi_stack, *seats]


def unpacked(table, game):
    ids = {number: card for card, number in layout.numbers(game.rules.cards).items()}
    sizes = table.sizes[: 2 + 2 * game.players]
    found = [tuple(ids[it] for it in table.piles[at, :size]) for at, size in enumerate(sizes)]
    return found, tuple(ids[it] for it in table.beings[: game.players])


def test_the_compiled_rules_move_the_cards_as_the_engine_does():
    compared, before = Counter(), None
    for game, view, search in games():
        deck, _, mind, weights, _ = search._kit
        move = game.record().moves[-1]
        whole = before and before[0] is game and move.seat != game.turn
        # Habit and chance make their own picks.
        if whole and not getattr(move, "chance", None) and not isinstance(move, mindgame.Reveal):
            _, earlier, table = before
            trials.make(deck, table, mind, weights, move.seat, earlier.pack([move])[0])
            found, beings = unpacked(table, game)
            assert [*map(sorted, found)] == [*map(sorted, places_of(game))], move
            assert beings == game.beings
            compared[type(move).__name__] += 1
        table, numbers = layout.blank(layout.TABLE)[0], layout.numbers(view.rules.cards)
        for place, pile in enumerate(places_of(game)):
            for card in pile:
                piles.put(deck, table, place, numbers[card])
        table.beings[: game.players], table.chance = [numbers[it] for it in game.beings], 1
        before = game, search, table
    assert compared.keys() == {"Attack", "Pick", "Place", "Pickup", "Store"}
    assert compared.total() > 100


def test_an_imagined_deal_fits_the_view_and_playing_on_loses_no_card():
    for game, view, search in games():
        deck, tables, mind, weights, unseen = search._kit
        trials.deal(deck, tables[0], unseen)
        found, _ = unpacked(tables[0], game)
        assert [*map(len, found)] == [*map(len, places_of(game))]
        assert found[2 + 2 * view.seat : 4 + 2 * view.seat] == [view.hand, view.memory]
        assert set(found[1]) <= set(view.rules.cards.chi)
        assert set(found[0]).isdisjoint(view.rules.cards.chi)
        if view.phase == "turn" and view.round % 4 == 0:
            for turn in range(40):
                instinct.take_turn(deck, tables[0], mind, weights, turn % game.players)
            found, beings = unpacked(tables[0], game)
            assert Counter(it for pile in (*found, beings) for it in pile if it) == everything(game)


def test_instinct_tells_its_two_best_turns_apart():
    """Scores that are clipped, not scaled, tie at the top, and training makes that worse."""
    game, bot, ties = short_game(2, 0, SECOND_SIGHT, 12), mindgame.bot("master", seed=0), []
    for _ in playing(game, "regular"):
        view = game.view(game.turn)
        if view.phase == "turn":
            kit = bot._imagine(bot._judge(view, view.seat))._kit
            trials.glance(*kit, 1)
            second, best = sorted([0, *kit[2].chances[: kit[2].count]])[-2:]
            ties.append(second == best)
    assert sum(ties) < len(ties) / 5


def test_after_warming_up_no_move_waits_for_the_compiler():
    def compiled():
        return [len(it.signatures) for it in (piles.put, trials.glance, trials.try_moves)]

    bots = rulebook("mind-game").bots
    bots.warm_up("master")
    ready = compiled()
    mindgame.review(played(short_game(5, 1, CARDS, 3), "regular").record(), seat=0)
    assert compiled() == ready == [1, 1, 1]
    assert bots.is_warm("master")


@pytest.mark.slow
def test_without_the_compiler_expert_stands_in():
    code = """if 1:
        import sys
        from mindtable import mindgame
        game, bot = mindgame.deal(3, seed=1), mindgame.bot("master", seed=0)
        while game.round < 3:
            game.play(bot.choose(game.view(game.turn)))
        print(mindgame.hint(game.view(game.turn)).move.seat == game.turn, "numpy" in sys.modules)"""
    plain = os.environ | {"NUMBA_DISABLE_JIT": "1"}
    said = subprocess.run([sys.executable, "-c", code], env=plain, capture_output=True, text=True)
    assert said.stdout == "True False\n", said.stderr


@pytest.mark.slow
def test_master_beats_regular_and_uses_beings(monkeypatch):
    monkeypatch.setattr(master, "BUDGET", 2000)
    monkeypatch.setattr(master, "MINOR_BUDGET", 500)
    wins, kinds = 0, Counter()
    for number in range(60):
        levels = ("master", "regular")[:: -1 if number % 2 else 1]
        game = played(short_game(2, number // 2, SECOND_SIGHT, 200), *levels, seed=number)
        wins += game.winner == number % 2
        kinds.update(type(move) for move in game.record().moves if move.seat == number % 2)
    assert wins >= 40
    assert min(kinds[Place], kinds[Attack]) > 60
