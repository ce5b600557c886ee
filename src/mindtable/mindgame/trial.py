"""A deal in which a designer can play one card on the first turn."""

from random import Random

from mindtable.core.reading import keyword
from mindtable.mindgame.cardsets.checks import DEALT_CHI
from mindtable.mindgame.engine.game import Game
from mindtable.mindgame.engine.record import Deal
from mindtable.mindgame.engine.rules import Rules


def deal_trial(players: int, rules: Rules, card: str, seat: int, chance: Random) -> Game:
    """The seat goes first, and so is dealt the top of each stack."""
    cards = rules.cards
    card = keyword(card, cards.by_id, "card")
    chi, inspiration = (chance.sample(stack, len(stack)) for stack in cards.stacks())
    richest = sorted(chi, key=cards.chi.__getitem__, reverse=True)[:DEALT_CHI]
    for place, top in enumerate([card, richest[0]] if card in cards.chi else richest):
        if top in chi[place:]:
            chi.insert(place, chi.pop(chi.index(top, place)))
    if card in inspiration:
        inspiration.insert(0, inspiration.pop(inspiration.index(card)))
    deal = Deal(players=players, first=seat, chi=tuple(chi), inspiration=tuple(inspiration))
    return Game(deal, rules, chance)
