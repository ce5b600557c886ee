"""Cards from the entries of a file, with every fault that they have."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple, get_args

from msgspec.structs import replace

from mindtable.core.parts import Fault, Reading
from mindtable.core.reading import fold, quote
from mindtable.core.workshop import PHOTO
from mindtable.mindgame.cardsets import emblems, wording
from mindtable.mindgame.cardsets.cards import (
    DARK,
    LIGHT,
    MAX_SPEND,
    AffinityCard,
    AttackCard,
    BeingCard,
    Card,
    CardSet,
    ChiCard,
)
from mindtable.mindgame.cardsets.effects import read_steps, read_traits
from mindtable.mindgame.cardsets.fields import MAX_NAME_LENGTH, Fields
from mindtable.mindgame.effects.conditions import CONDITIONS
from mindtable.mindgame.effects.terms import Aim, Kind

MAX_COPIES = 50
MAX_FLAVOUR_LENGTH = 100
MAX_WORDING_LENGTH = 300
MAX_PATH_LENGTH = 200

_SHARED_KEYS = ("name", "id", "copies", "emblem", "flavour", "wording", "picture", "photo")
_KEYS = {
    "chi": (*_SHARED_KEYS, "value"),
    "affinity": _SHARED_KEYS,
    "being": (*_SHARED_KEYS, "cost", "effect"),
    "attack": (*_SHARED_KEYS, "cost", "effect", "target", "when", "piercing", "once"),
}


class Entry(NamedTuple):
    """One card as it was written."""

    kind: Kind
    raw: Any
    place: str = ""
    """Where it stands in the file, for a card that has no name."""

    def written(self, key: str) -> object:
        items = self.raw.items() if isinstance(self.raw, dict) else ()
        return next((value for spelt, value in items if fold(str(spelt)[:20]) == key), None)

    @property
    def id(self) -> str:
        text = self.written("id") or self.written("name")
        return card_id(text[:200], self.kind) if isinstance(text, str) else ""


@dataclass
class Design:
    """All that reading a set found. It has `cards` only if it has no faults."""

    cards: CardSet | None = None
    faults: list[Fault] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    pictures: dict[str, str] = field(default_factory=dict)
    """By card, the designer's own file. No game or record holds these."""
    readings: list[Reading] = field(default_factory=list)


def card_id(name: str, kind: Kind) -> str:
    """Letters, marks and digits of any script, joined by hyphens."""
    card = fold("".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in fold(name)))
    if kind == "affinity" and card in ("dark-affinity", "light-affinity"):
        return card.removesuffix("-affinity")
    return card


def build(entries: Iterable[Entry], design: Design) -> tuple[Card, ...]:
    cards = list(read_cards(entries, design))
    if design.faults:
        return tuple(cards)
    # A text may name another card, so it waits until all are read.
    names = {card.id: card.name for card in cards}
    pair = names.get(DARK, ""), names.get(LIGHT, "")
    return tuple(replace(card, text=wording.card_text(card, *pair)) for card in cards)


def read_cards(entries: Iterable[Entry], design: Design) -> Iterator[Card]:
    """With no texts yet, and with stand-ins for whatever is faulty."""
    owners: dict[str | int, str] = {}  # the name of the card that has each id and Chi value
    numbers: Counter[str] = Counter()
    for entry in entries:
        numbers[entry.kind] += 1
        name = entry.written("name")
        named = quote(name.strip()) if isinstance(name, str) and name.strip() else ""
        label = f"{entry.kind.title()} {named or entry.place or f'number {numbers[entry.kind]}'}"
        fields = Fields(entry.raw, _KEYS[entry.kind], design.faults, label, entry.id)
        card = _card(entry.kind, fields)
        if card.id in owners and fields.sound("name", "id"):
            fields.fault(
                "id",
                f"{quote(owners[card.id])} already has the id {quote(card.id)}: "
                'change the "name", or give this card its own "id"',
            )
        owners[card.id] = card.name
        if isinstance(card, ChiCard) and fields.sound("value"):
            if owner := owners.get(card.value):
                fields.fault(
                    "value", f'{quote(owner)} already has the "value" {card.value}', "taken"
                )
            owners[card.value] = card.name
        if "emblem" in fields and not _emblem(fields, ""):
            design.warnings.append(
                f'{label}: there is no "emblem" {quote(fields.get("emblem"))}, '
                f'so it gets "{card.emblem}"'
            )
        if picture := fields.text("picture", "", MAX_PATH_LENGTH):
            design.pictures[card.id] = picture
        yield card


def _card(kind: Kind, fields: Fields) -> Card:
    name = fields.text("name")
    shared: dict[str, Any] = {
        "id": _id(fields, name, kind),
        "name": name,
        "copies": fields.number("copies", 1, MAX_COPIES, 1),
        "text": "",
        "flavour": fields.text("flavour", "", MAX_FLAVOUR_LENGTH),
        "wording": fields.text("wording", "", MAX_WORDING_LENGTH),
        "photo": fields.text("photo", ""),
    }
    if shared["photo"] and not re.fullmatch(PHOTO, shared["photo"]):
        fields.fault("photo", '"photo" must be the id that a server gave a picture')
    if kind == "chi":
        value = fields.number("value", 0, MAX_SPEND)
        emblem = _emblem(fields, f"chi-{value}")
        return ChiCard(**shared, emblem=emblem, value=value)
    if kind == "affinity":
        emblem = _emblem(fields, emblems.affinity_emblem(shared["id"]))
        return AffinityCard(**shared, emblem=emblem)

    shared["cost"] = fields.number("cost", 1, MAX_SPEND)
    if kind == "being":
        traits = read_traits(fields)
        emblem = _emblem(fields, emblems.being_emblem(traits))
        return BeingCard(**shared, emblem=emblem, effect=traits)

    target: Aim = fields.word("target", get_args(Aim), "other")
    when = fields.word("when", CONDITIONS) if "when" in fields else None
    if when and CONDITIONS[when].test.of_them and target != "other":
        fields.fault(
            "when", f'"{when}" is said of one rival, so "target" must be "other"', "one-rival"
        )
    is_only_worded = shared["wording"] and not fields.get("effect", ())
    steps = () if is_only_worded else read_steps(fields, target)
    return AttackCard(
        **shared,
        emblem=_emblem(fields, emblems.attack_emblem(steps) if steps else "hand"),
        target=target,
        when=when,
        piercing=fields.flag("piercing"),
        effect=steps,
        once=fields.flag("once"),
    )


def _id(fields: Fields, name: str, kind: Kind) -> str:
    card = card_id(fields.text("id") if "id" in fields else name, kind)
    if not 0 < len(card) <= MAX_NAME_LENGTH and fields.sound("name"):
        fields.fault("id", 'no id can be made from this "name": add an "id" of plain letters')
    if kind != "affinity" and card in ("dark", "light"):
        fields.fault("id", f'the id "{card}" is kept for an Affinity: give this card an "id"')
    return card


def _emblem(fields: Fields, default: str) -> str:
    given = fields.get("emblem", "")
    word = fold(given[:MAX_NAME_LENGTH]) if isinstance(given, str) else ""
    return word if word in emblems.EMBLEMS else default
