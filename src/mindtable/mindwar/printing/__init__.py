"""Mind War's deck."""

from functools import partial

from mindtable.core.errors import MalformedError
from mindtable.mindwar.art import GALLERY
from mindtable.mindwar.engine.cards import CARDS
from mindtable.mindwar.printing.faces import draw_face
from mindtable.mindwar.printing.leaflet import rules
from mindtable.printing.deck import Deck, Face


def deck(cards: object, photos: object) -> Deck:
    if cards is not None:
        raise MalformedError("Mind War has one fixed deck, so it takes no card set")
    faces = [Face(card, 1, partial(draw_face, card)) for card in CARDS]
    return Deck("Mind War", faces, GALLERY["back"], rules)
