"""Mind Game's deck: the built-in set, or a designer's own."""

from functools import partial

from mindtable.core.errors import located
from mindtable.mindgame.cardsets.cards import CardSet
from mindtable.mindgame.cardsets.reading import load_cards, read_card_data, read_cards
from mindtable.mindgame.printing.faces import art, draw_face
from mindtable.mindgame.printing.leaflet import rules
from mindtable.printing.deck import Deck, Face


def deck(cards: object) -> Deck:
    found = _read(cards)
    faces = [Face(card.id, card.copies, partial(draw_face, card)) for card in found.cards]
    return Deck("Mind Game", faces, art("back"), partial(rules, found))


def _read(cards: object) -> CardSet:
    if cards is None:
        return load_cards()
    if isinstance(cards, CardSet):
        return cards
    with located("cards"):
        return read_cards(cards) if isinstance(cards, str) else read_card_data(cards)
