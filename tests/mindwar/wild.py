"""Games of legal moves that no sensible player would make."""

from random import Random

from mindtable.mindwar import Ask, Claim, Lead, Sneak, bot, deal, team_of
from mindtable.mindwar.engine.cards import HOUSE_CARDS


def wild_move(game, chance, seat=None):
    """Any legal move. It peeks, so that hits and right declarations are common too."""
    seat = game.turn if seat is None else seat
    legal = game.view(seat).legal
    if legal.lead:
        return Lead(seat, chance.choice(legal.lead.targets))
    holder = {card: other for other, hand in enumerate(game.hands) for card in hand}

    def guess(card, targets, luck):
        lucky = holder[card] in targets and chance.random() < luck
        return holder[card] if lucky else chance.choice(targets)

    if legal.ask and (not legal.claim or chance.random() < 0.85):
        card = chance.choice(legal.ask.cards)
        return Ask(seat, guess(card, legal.ask.targets, 0.6), card)
    houses = legal.claim.houses
    gathered = [h for h in houses if len({team_of(holder[card]) for card in HOUSE_CARDS[h]}) == 1]
    house = chance.choice(gathered or houses)
    if legal.sneak and chance.random() < 0.5:
        holders = {card: guess(card, legal.sneak.targets, 0.9) for card in HOUSE_CARDS[house]}
        return Sneak(seat, house, holders)
    if legal.claim.targets:
        named = {card: guess(card, legal.claim.targets, 0.9) for card in HOUSE_CARDS[house]}
        return Claim(seat, house, named)
    return Claim(seat, house)


def positions(players, seed, rules=None, levels=("wild",)):
    """One game, yielded before its first move and after each. Every move's level is drawn anew."""
    chance = Random(seed)
    game = deal(players, seed=seed, rules=rules)
    bots = {level: bot(level, seed=seed) for level in levels if level != "wild"}
    yield game
    while not game.over:
        level = chance.choice(levels)
        if game.rules.declare == "any-time" and game.legal.claim and chance.random() < 0.04:
            game.play(wild_move(game, chance, chance.randrange(players)))
            yield game
            continue
        game.play(
            wild_move(game, chance) if level == "wild" else bots[level].choose(game.view(game.turn))
        )
        yield game
