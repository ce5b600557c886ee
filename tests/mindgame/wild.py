"""Games with any set, whose players play cards whenever they can and seldom show their own."""

from random import Random

from mindtable import mindgame
from mindtable.core.errors import MalformedError
from mindtable.mindgame import Attack, Draw, Meditate, Pick, Pickup, Place, Reveal, Store
from mindtable.mindgame.cardsets.reading import read_sent_cards
from mindtable.mindgame.engine.legal import own_pick
from tests.mindgame.positions import CARD_FILE
from tests.mindgame.random_sets import any_set

WISHES = mindgame.load_cards(CARD_FILE.with_name("wishes.toml"))


def any_game(seed, rounds=12):
    """Every fourth has the twelve cards."""
    chance = Random(seed)
    while True:
        try:
            written = any_set(chance)
            if seed % 2:  # one copy each, so that more is certain
                affinities = ("dark", "light", "ice", "air", "fire", "earth", "water")
                written["cards"] = [it for it in written["cards"] if it["kind"] != "affinity"] + [
                    {"kind": "affinity", "id": it, "name": it, "copies": 1} for it in affinities
                ]
            cards = read_sent_cards(written) if seed % 4 else WISHES
            rules = mindgame.Rules(round_limit=rounds, cards=cards)
            return mindgame.deal(chance.randint(2, 4), seed=seed, rules=rules)
        except MalformedError:
            continue


def any_move(view, chance):
    legal, seat, choice = view.legal, view.seat, chance.choice

    def some(pick):
        return tuple(chance.sample(pick.cards, chance.randint(pick.least, pick.most)))

    if pick := legal.pick:
        if not pick.seats:
            return Pick(seat, some(pick))
        return choice([Pick(seat, (), it) for it in pick.seats] + [Pick(seat)] * (not pick.least))
    if (actions := [it for it in legal.actions if it.targets]) and chance.random() < 0.7:
        action = choice(actions)
        target = choice(action.targets)
        aim = seat, action.card, target.seat, target.cheapest.pay, target.cheapest.discount
        if action.type == "place":
            return Place(*aim)
        own = own_pick(view, seat, view.rules.cards.attacks[action.card], target.seat, aim[3])
        return Attack(*aim, some(own) if own else ())
    moves = [Pickup(seat, it.source, choice([*(it.store or ()), None])) for it in legal.pickup]
    moves += [Draw(seat, stack) for stack in legal.draw.stacks] if legal.draw else []
    moves += [Meditate(seat)] if legal.meditate else []
    moves += [Reveal(seat)] if legal.reveal and chance.random() < 0.1 else []
    if store := legal.store:
        moves.append(Store(seat, choice([*store.cards, *[None] * (not store.required)])))
    return choice(moves)


def wildly(game, seed=0):
    """Play on, yielding the view of the seat that must decide, and the move that it will make."""
    chance = Random(seed)
    while not game.over:
        view = game.view(game.turn)
        yield view, (move := any_move(view, chance))
        game.play(move)
