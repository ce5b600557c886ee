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
    richest = sorted(chi, key=cards.chi.__getitem__, reverse=True)
    pile = richest if card in cards.chi else inspiration
    pile.insert(0, pile.pop(pile.index(card)))
    # The seat's own Chi, and the card that it may draw once the others have been dealt theirs.
    planted = dict(zip([*range(DEALT_CHI), DEALT_CHI * players], richest, strict=False))
    for top in planted.values():
        chi.remove(top)
    for place, top in planted.items():
        chi.insert(place, top)
    deal = Deal(players=players, first=seat, chi=tuple(chi), inspiration=tuple(inspiration))
    return Game(deal, rules, chance)
