"""Mind Game's deck: the built-in set, or a designer's own."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import NamedTuple

from mindtable.core.errors import MalformedError, located
from mindtable.core.reading import quote, read_file
from mindtable.mindgame.art import GALLERY
from mindtable.mindgame.cardsets.cards import CardSet
from mindtable.mindgame.cardsets.reading import load_cards, read_sent_cards
from mindtable.mindgame.printing.faces import draw_face
from mindtable.mindgame.printing.leaflet import rules
from mindtable.printing.deck import Deck, Face
from mindtable.printing.photos import MAX_BYTES, fresh_photo


class Illustrated(NamedTuple):
    """No request can hold one, so a server never opens a file that a set names."""

    cards: CardSet
    photos: Mapping[str, bytes]


def illustrated(cards: CardSet, pictures: Mapping[str, str], folder: Path) -> Illustrated:
    """A set with its designer's pictures, which are files in `folder` or beneath it."""
    photos, faults = {}, []
    for card, name in pictures.items():
        try:
            photos[card] = fresh_photo(_file(folder, name), room=3)
        except MalformedError as error:
            it = cards.by_id[card]
            faults.append(f'{it.kind.title()} {quote(it.name)}: "picture" {quote(name)} {error}')
    if faults:
        raise MalformedError("\n".join(faults))
    return Illustrated(cards, photos)


def _file(folder: Path, name: str) -> bytes:
    path = (folder / name.replace("\\", "/")).resolve()
    if not path.is_relative_to(folder.resolve()):
        raise MalformedError("must be in the card file's folder, or in one beneath it")
    if not path.is_file():
        raise MalformedError("is not there: give its path from the card file's folder")
    return read_file(path, MAX_BYTES)


def deck(source: object, kept: Mapping[str, bytes]) -> Deck:
    cards, photos = source if isinstance(source, Illustrated) else Illustrated(_read(source), {})
    faces = [
        Face(
            card.id,
            card.copies,
            partial(draw_face, card, photos.get(card.id) or kept.get(card.photo)),
        )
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
