"""Mind Game's deck: the built-in set, or a designer's own."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PIL.Image import Image

from mindtable.core.errors import MalformedError, located
from mindtable.core.reading import quote
from mindtable.mindgame.art import GALLERY
from mindtable.mindgame.cardsets.cards import CardSet
from mindtable.mindgame.cardsets.reading import load_cards, read_sent_cards
from mindtable.mindgame.printing.faces import draw_face
from mindtable.mindgame.printing.leaflet import rules
from mindtable.printing.deck import Deck, Face
from mindtable.printing.photos import read_photo


class Illustrated(NamedTuple):
    """No request can hold one, so a server never opens a file that a set names."""

    cards: CardSet
    photos: Mapping[str, Image]


def illustrated(cards: CardSet, pictures: Mapping[str, str], folder: Path) -> Illustrated:
    """A set with its designer's pictures, which are files in `folder` or beneath it."""
    photos, faults = {}, []
    for card, name in pictures.items():
        try:
            photos[card] = read_photo(folder, name)
        except MalformedError as error:
            it = cards.by_id[card]
            faults.append(f'{it.kind.title()} {quote(it.name)}: "picture" {quote(name)} {error}')
    if faults:
        raise MalformedError("\n".join(faults))
    return Illustrated(cards, photos)


def deck(source: object) -> Deck:
    cards, photos = source if isinstance(source, Illustrated) else Illustrated(_read(source), {})
    faces = [
        Face(card.id, card.copies, partial(draw_face, card, photos.get(card.id)))
        for card in cards.cards
    ]
    return Deck("Mind Game", faces, GALLERY["back"], partial(rules, cards))


def _read(cards: object) -> CardSet:
    if cards is None:
        return load_cards()
    if isinstance(cards, CardSet):
        return cards
    with located("cards"):
        return read_sent_cards(cards)
