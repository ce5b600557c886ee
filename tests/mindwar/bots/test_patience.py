"""`master` gets on with the game, whoever it plays."""

from itertools import product
from pathlib import Path

import pytest

from mindtable import mindwar
from mindtable.mindwar import Ask, Claim, Rules
from mindtable.mindwar.bots.networks.evidence import lingers
from mindtable.mindwar.bots.networks.position import Choice, public_facts
from mindtable.mindwar.bots.patience import paced
from mindtable.mindwar.engine.cards import BIT, HOUSE_CARDS
from mindtable.mindwar.inference.clues import Clues
from tests.mindwar.positions import high, low, miss, started


class Staller:
    """Repeats an ask whenever it can."""

    def choose(self, view):
        clues, legal = Clues(view.players, view.events), view.legal.ask
        for target, card in product(legal.targets, legal.cards) if legal else ():
            if clues.named[target] & ~clues.may[target] & BIT[card]:
                return Ask(view.seat, target, card)
        return mindwar.bot("regular", seed=0).choose(view)


def longest_run(game, *bots):
    """Plays to the end. The bots repeat round the table."""
    longest = 0
    while (seat := game.turn) is not None:
        game.play(bots[seat % len(bots)].choose(game.view(seat)))
        longest = max(longest, game.view(None).repeats)
    return longest


def test_two_masters_soon_stop_asking_each_other_for_a_card_that_neither_has():
    game = mindwar.replay(mindwar.load(Path(__file__).with_name("dawdling.json")))
    assert longest_run(game, mindwar.bot("master", seed=1)) <= 32


@pytest.mark.parametrize("limit", [3, 200])
def test_when_ahead_it_plays_the_game_out_against_a_helpless_opponent(limit):
    hands = ("low-clubs high-clubs", high("low-spades"), high("high-spades"), low("low-spades"))
    game = started(*hands, preset="literature", limit=limit)
    for house in ("low-clubs", "high-clubs"):
        game.play(Claim(0, house, dict.fromkeys(HOUSE_CARDS[house], 0)))
    assert longest_run(game, mindwar.bot("master", seed=1), Staller()) < 40
    assert game.reason == "houses"


@pytest.mark.slow
@pytest.mark.parametrize("level", ["sharp", "master"])
@pytest.mark.parametrize("rules", [Rules(), Rules(standoff=0), Rules(preset="literature")])
def test_an_opponent_who_stalls_cannot_bring_on_the_limit(level, rules):
    for seed in range(2):
        game = mindwar.deal(6, seed=seed, rules=rules)
        assert longest_run(game, mindwar.bot(level, seed=seed), Staller()) < 100


@pytest.mark.parametrize(
    ("options", "repeats", "price", "pays"),
    [
        ({}, 4, 0.01, False),
        ({}, 5, 0.01, True),
        ({}, 5, 0.05, False),
        ({}, 12, 0.05, True),
        ({}, 12, 0.2, False),  # the standoff is near
        ({}, 20, 0.2, True),  # and has begun
        ({"standoff": 0}, 12, 0.2, True),
        ({"standoff": 100}, 12, 0.2, True),
        ({"declare": "own-turn"}, 12, 0.2, True),
        ({"limit": 14}, 12, 0.5, True),
    ],
)
def test_what_it_pays_to_end_a_run(options, repeats, price, pays):
    game = started(high("gold"), high("iron"), low("gold"), low("iron"), **options)
    while game.view(0).repeats < repeats:
        miss(game, 1 - game.turn, "iron-dragon" if game.turn else "gold-dragon")
    view = game.view(seat := game.turn)
    card = "iron-dragon" if seat else "gold-dragon"
    wait = Choice((Ask(seat, 1 - seat, card),), preference=1, win=0.7, success=0)
    fresh = Choice((Ask(seat, 3 - seat, card),), preference=0, win=0.7 - price, success=0.5)
    assert paced(view, Clues(4, view.events), [wait, fresh])[0] == (fresh if pays else wait)


def test_a_team_lingers_once_it_makes_the_third_wait_in_a_row():
    game = started(high("gold"), high("iron"), low("gold"), low("iron"))
    lingering = []
    for _ in range(5):
        miss(game, 1 - game.turn, "iron-dragon" if game.turn else "gold-dragon")
        lingering.append([lingers(*public_facts(game.view(2))[:2], team) for team in (0, 1)])
    assert lingering == [[False, False]] * 4 + [[True, False]]


def test_it_makes_no_third_wait_against_opponents_who_have_not():
    game = started(high("gold"), high("iron"), low("gold"), low("iron"))
    for _ in range(4):
        miss(game, 1 - game.turn, "iron-dragon" if game.turn else "gold-dragon")
    asks = [it.move for it in mindwar.estimates(game.view(0)) if isinstance(it.move, Ask)]
    assert asks[-1] == Ask(0, 1, "gold-dragon")
