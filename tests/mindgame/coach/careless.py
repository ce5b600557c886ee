"""Games in which three choices in ten are random, with every sort of card set."""

from itertools import islice
from pathlib import Path
from random import Random

from mindtable import mindgame
from mindtable.mindgame import Reveal, Rules
from tests.mindgame.wild import WISHES, any_game, any_move

CASES = Path(__file__).parents[1] / "cases"
SETS = ("second-sight", "random", "classic", "wishes", "second-sight", "random", "no-clash")


def careless(seed):
    """One game, yielded before each move, with that move."""
    chance, game, bot = Random(seed), _dealt(seed), mindgame.bot("regular", seed=seed)
    while not game.over:
        view = game.view(game.turn)
        move = _random_move(view, chance) if chance.random() < 0.3 else bot.choose(view)
        yield game, game.check(move)
        game.play(move)


def _dealt(seed):
    name, players = SETS[seed % len(SETS)], 2 + seed % 6
    if name == "random":
        return any_game(4 * seed + 1 + seed % 2, rounds=10)
    if name == "no-clash":
        cards, players = mindgame.load(CASES / "no-clash.json").rules.cards, min(players, 4)
    else:
        cards = WISHES if name == "wishes" else mindgame.load_cards(name)
    return mindgame.deal(players, seed=seed, rules=Rules(cards=cards, round_limit=50 // players))


def _random_move(view, chance):
    """`any_move` always pays the least, so some come from the whole list."""
    if view.legal.reveal and chance.random() < 0.06:
        return Reveal(view.seat)
    if chance.random() < 0.6:
        return any_move(view, chance)
    return chance.choice([*islice(mindgame.legal_moves(view), 3000)])
