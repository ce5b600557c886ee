"""Games in which three choices in ten are random."""

from random import Random

from mindtable import mindwar
from mindtable.mindwar import Ask, Claim, Rules, Sneak
from mindtable.mindwar.engine.cards import HOUSE_CARDS
from tests.mindwar.wild import wild_move

TABLES = [
    (4, {}),
    (6, {"preset": "literature"}),
    (8, {}),
    (4, {"declare": "own-turn", "limit": 6}),
    (6, {}),
    (6, {"preset": "literature", "deck": 54, "declare": "own-turn", "stop": "majority"}),
    (4, {"standoff": 3, "limit": 10}),
    (4, {"preset": "literature", "wrong_split": "opponents", "limit": 5}),
    (4, {"standoff": 0, "limit": 30}),
    (8, {"preset": "literature"}),
]


def careless(seed):
    """One game, yielded before each move, with that move."""
    chance, (players, options) = Random(seed), TABLES[seed % len(TABLES)]
    game = mindwar.deal(players, seed=seed, rules=Rules(**options))
    bot = mindwar.bot(chance.choice(["novice", "regular", "regular"]), seed=seed)
    while not game.over:
        if game.rules.declare == "any-time" and game.legal.claim and chance.random() < 0.015:
            move = wild_move(game, chance, chance.randrange(players))
        elif chance.random() < 0.3:
            move = _random_move(game, chance)
        else:
            move = bot.choose(game.view(game.turn))
        yield game, game.check(move)
        game.play(move)


def _random_move(game, chance):
    """Declarations are few, or no game would reach its end. Half of them are nearly right."""
    seat, legal = game.turn, game.legal
    if legal.ask and (not legal.claim or chance.random() < 0.88):
        return Ask(seat, chance.choice(legal.ask.targets), chance.choice(legal.ask.cards))
    if legal.lead:
        return wild_move(game, chance)
    if chance.random() < 0.5:
        return next(it for it in iter(lambda: wild_move(game, chance), 0) if type(it) is not Ask)
    kind, choices = chance.choice(
        [(Claim, legal.claim), *[(Sneak, legal.sneak)] * bool(legal.sneak)]
    )
    house = chance.choice(choices.houses)
    if not choices.targets:
        return Claim(seat, house)
    return kind(seat, house, {card: chance.choice(choices.targets) for card in HOUSE_CARDS[house]})
