"""A set in the workshop, which may be half made."""

from contextlib import suppress
from typing import Any, cast, get_args

import msgspec

from mindtable.core.errors import MalformedError
from mindtable.core.reading import keyword
from mindtable.core.workshop import Check, Draft, Face
from mindtable.mindgame.cardsets import wording
from mindtable.mindgame.cardsets.building import Design, Entry, read_cards
from mindtable.mindgame.cardsets.cards import DARK, LIGHT, PLAYER_COUNTS, CardSet
from mindtable.mindgame.cardsets.checks import check_playable, oddities
from mindtable.mindgame.cardsets.reading import examine
from mindtable.mindgame.effects.terms import Kind


def draft_of(cards: CardSet, pictures: dict[str, str]) -> Draft:
    entries = msgspec.json.decode(msgspec.json.encode(cards.cards))
    for entry in entries:
        del entry["text"]
        if entry["id"] in pictures:
            entry["picture"] = pictures[entry["id"]]
    return Draft(cards.name, entries)


def design_of(draft: Draft) -> Design:
    return examine({"name": draft.name, "cards": draft.cards})


def check(draft: Draft) -> Check:
    design = design_of(draft)
    if not (cards := design.cards):
        return Check(None, _faces(draft), design.faults, [], [], None)
    players, refusal = [], None
    for count in PLAYER_COUNTS:
        try:
            check_playable(cards, count)
            players.append(count)
        except MalformedError as error:
            refusal = refusal or str(error)
    faces = {card.id: Face(card.text, card.emblem) for card in cards.cards}
    warnings = [*design.warnings, *oddities(cards)]
    return Check(cards, faces, [], warnings, players, refusal)


def _faces(draft: Draft) -> dict[str, Face]:
    """A fault in one card leaves the others their texts, and one in a name leaves it its own."""
    names = {card["id"]: str(card.get("name") or "?") for card in draft.cards}
    faces = {}
    for raw in draft.cards:
        with suppress(MalformedError):
            faces[raw["id"]] = _face(raw, names.get(DARK, ""), names.get(LIGHT, ""))
    return faces


def _face(raw: dict[str, Any], dark: str, light: str) -> Face:
    design, fields = Design(), {key: it for key, it in raw.items() if key != "kind"}
    kind = cast(Kind, keyword(raw.get("kind"), get_args(Kind), "kind"))
    (card,) = read_cards([Entry(kind, fields)], design)
    is_unclear = any(it.field in ("effect", "target", "when", "value") for it in design.faults)
    return Face("" if is_unclear else wording.card_text(card, dark, light), card.emblem)
