"""A set and its pictures as one file, for the commands, the printer and the workshop alike."""

from collections.abc import Mapping
from functools import cache

from mindtable.core.errors import MalformedError
from mindtable.core.reading import keyword, quote
from mindtable.core.workshop import SUFFIXES, Draft, Opened
from mindtable.mindgame.cardsets import albums
from mindtable.mindgame.cardsets.cards import CardSet
from mindtable.mindgame.cardsets.drafts import design_of, draft_of
from mindtable.mindgame.cardsets.reading import Found, examine, sound_cards
from mindtable.mindgame.cardsets.writing import as_csv, as_toml, as_workbook, picture_path


def photos_of(found: Found, warnings: list[str] | None = None, room: int = 1) -> dict[str, bytes]:
    """By card, each picture made afresh. One that fails is a fault, unless there are `warnings`."""
    cards, photos, faults = sound_cards(found), {}, []

    @cache  # several cards may share one
    def fresh(name: str) -> bytes:
        data = found.album(name)
        from mindtable.printing.photos import fresh_photo

        return fresh_photo(data, room)

    for card, name in found.pictures.items():
        try:
            photos[card] = fresh(name)
        except MalformedError as error:
            it = cards.by_id[card]
            faults.append(f'{it.kind.title()} {quote(it.name)}: "picture" {quote(name)}: {error}')
    if warnings is not None:
        warnings += faults
    elif faults:
        raise MalformedError("\n".join(faults))
    return photos


def export(
    cards: CardSet, pictures: dict[str, str], suffix: str, photos: Mapping[str, bytes]
) -> bytes:
    """`pictures` and `photos` are by card. Only a ZIP holds the photos."""
    if keyword(suffix, SUFFIXES, "kind of file") == "zip":
        paths = {card: picture_path(card) for card in photos}
        files = {paths[card]: photo for card, photo in photos.items()}
        return albums.zipped({"cards.xlsx": as_workbook(cards, pictures | paths), **files})
    if suffix == "xlsx":
        return as_workbook(cards, pictures)
    return (as_csv if suffix == "csv" else as_toml)(cards, pictures).encode()


def open_source(source: object) -> Opened:
    found, photos = examine(source), {}
    if found.cards and found.album is not albums.no_album:
        photos = photos_of(found, found.warnings)
    elif found.pictures:
        found.warnings.append(
            "the pictures that this file names did not come with it: add each to its card, or "
            "upload the file and its pictures together, in one ZIP"
        )
    draft = draft_of(found.cards, found.pictures) if found.cards else None
    return Opened(draft, found.faults, found.warnings, found.readings, photos)


def export_draft(draft: Draft, suffix: str, photos: Mapping[str, bytes]) -> bytes:
    cards = sound_cards(design := design_of(draft))
    kept = {card.id: photos[card.photo] for card in cards.cards if card.photo in photos}
    return export(cards, design.pictures, suffix, kept)
