"""Mind Game's deck: the built-in set, or a designer's own."""

from collections.abc import Mapping
from functools import partial

from mindtable.core.errors import located
from mindtable.mindgame.art import GALLERY
from mindtable.mindgame.cardsets.cards import CardSet
from mindtable.mindgame.cardsets.files import photos_of
from mindtable.mindgame.cardsets.reading import examine, load_cards, sound_cards
from mindtable.mindgame.printing.faces import draw_face
from mindtable.mindgame.printing.leaflet import rules
from mindtable.printing.deck import Deck, Face


def deck(source: object, kept: Mapping[str, bytes]) -> Deck:
    """`kept` has pictures by their `photo`, or else by their card's id."""
    cards, photos = _read(source)
    faces = [
        Face(
            card.id,
            card.copies,
            partial(
                draw_face, card, photos.get(card.id) or kept.get(card.id) or kept.get(card.photo)
            ),
        )
        for card in cards.cards
    ]
    return Deck("Mind Game", faces, GALLERY["back"], partial(rules, cards))


def _read(source: object) -> tuple[CardSet, dict[str, bytes]]:
    if source is None or isinstance(source, CardSet):
        return source or load_cards(), {}
    with located("cards"):
        found = examine(source)
        return sound_cards(found), photos_of(found)
