"""Edits to a kept card set. A browser may send any JSON as a card: only the limits refuse it."""

import re
from collections.abc import Iterable
from typing import Annotated, Any

from msgspec import UNSET, Meta, Struct, UnsetType

from mindtable.core.errors import MalformedError
from mindtable.core.workshop import PHOTO, Draft
from mindtable.server.limits import MAX_CARD_ID_LENGTH, MAX_KINDS, MAX_NESTING

_SURROGATE = re.compile("[\ud800-\udfff]")
_PHOTO = re.compile(PHOTO)


class Edit(Struct, forbid_unknown_fields=True):
    """A new `name` for the set, or a change to one `card`."""

    name: str | UnsetType = UNSET
    card: Annotated[str, Meta(min_length=1, max_length=MAX_CARD_ID_LENGTH)] | UnsetType = UNSET
    fields: dict[str, Any] | UnsetType = UNSET
    """What changes, if the set has the card. A null removes its key."""
    whole: dict[str, Any] | UnsetType | None = UNSET
    """What is put at `place`, if the set lacks the card. A null removes the card."""
    place: Annotated[int, Meta(ge=0)] | UnsetType = UNSET


def storable(value: Any, room: int = MAX_NESTING) -> Any:
    """Half an emoji, which a browser leaves when it cuts a text short, has no UTF-8."""
    if isinstance(value, str):
        return _SURROGATE.sub("\ufffd", value)
    if not isinstance(value, list | dict):
        return value
    if not room:
        raise MalformedError(f"the request is nested too deeply: the limit is {MAX_NESTING} levels")
    if isinstance(value, list):
        return [storable(it, room - 1) for it in value]
    return {storable(key): storable(it, room - 1) for key, it in value.items()}


def edited(draft: Draft, edits: Iterable[Edit]) -> Draft:
    name, cards = draft.name, list(draft.cards)
    for edit in edits:
        name = name if edit.name is UNSET else edit.name
        if edit.card is UNSET:
            continue
        at = next((n for n, card in enumerate(cards) if card["id"] == edit.card), None)
        if at is None:
            if isinstance(edit.whole, dict):
                place = len(cards) if edit.place is UNSET else min(edit.place, len(cards))
                cards.insert(place, _card(edit.card, edit.whole))
        elif edit.whole is None:
            del cards[at]
        elif edit.fields is not UNSET:
            cards[at] = _card(edit.card, cards[at] | edit.fields)
    return Draft(name, cards)


def _card(card_id: str, fields: dict[str, Any]) -> dict[str, Any]:
    return {key: it for key, it in fields.items() if it is not None} | {"id": card_id}


def photos_in(cards: object) -> set[str]:
    """Of a list of cards that nobody may have checked."""
    listed = cards[:MAX_KINDS] if isinstance(cards, list) else []
    found = (card.get("photo") for card in listed if isinstance(card, dict))
    return {it for it in found if isinstance(it, str) and _PHOTO.fullmatch(it)}


def with_photos(draft: Draft, by_card: dict[str, str]) -> Draft:
    """Any other card is left with none."""
    cards = [_card(it["id"], it | {"photo": by_card.get(it["id"])}) for it in draft.cards]
    return Draft(draft.name, cards)
