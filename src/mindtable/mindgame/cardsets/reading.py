"""Reading a card set: from a designer's TOML, or from the data that records and views embed."""

import re
import tomllib
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.resources import files
from os import PathLike
from typing import Any, get_args

from msgspec.structs import replace

from mindtable.core.errors import MalformedError, located
from mindtable.core.reading import decode_text, fold, keyword, quote, read_file, size_words
from mindtable.mindgame.cardsets import emblems, wording
from mindtable.mindgame.cardsets.cards import (
    CARD_FORMAT,
    MAX_SPEND,
    PLAYER_COUNTS,
    AffinityCard,
    Aim,
    AttackCard,
    BeingCard,
    Card,
    CardSet,
    ChiCard,
    Condition,
    Kind,
)
from mindtable.mindgame.cardsets.checks import check_playable
from mindtable.mindgame.cardsets.effects import read_steps, read_traits
from mindtable.mindgame.cardsets.fields import MAX_NAME_LENGTH, Fields, read_key

MAX_CARD_FILE_BYTES = 64 << 10
MAX_LINE_LENGTH = 1000
MAX_KINDS = 150
MAX_COPIES = 50
MAX_CARDS = 400

_KINDS: tuple[Kind, ...] = get_args(Kind)
_SHARED_KEYS = ("name", "id", "copies", "emblem")
_KEYS = {
    "chi": (*_SHARED_KEYS, "value"),
    "affinity": _SHARED_KEYS,
    "being": (*_SHARED_KEYS, "cost", "effect"),
    "attack": (*_SHARED_KEYS, "cost", "effect", "target", "when", "piercing"),
}


def built_in_text() -> str:
    return files(__package__).joinpath("classic.toml").read_text(encoding="utf-8")


@cache
def _built_in() -> CardSet:
    return read_cards(built_in_text())


def load_cards(path: str | PathLike[str] | None = None) -> CardSet:
    """The card set in a TOML file, or the built-in one."""
    return _built_in() if path is None else read_cards(read_file(path, MAX_CARD_FILE_BYTES))


def read_cards(text: str | bytes, warnings: list[str] | None = None) -> CardSet:
    """The card set in the text of a TOML file. `warnings` gains a line for each emblem replaced."""
    head: dict[str, Any] = {}
    entries: list[tuple[str, Any]] = []
    for spelt, value in _parse_toml(text).items():
        key = read_key(spelt, ("format", "name", *_KINDS))
        if key not in _KINDS:
            head[spelt] = value
        elif isinstance(value, list):
            entries += [(key, entry) for entry in value]
        else:
            raise MalformedError(f"each card begins with [[{key}]], in double brackets")
    entries.sort(key=lambda entry: _KINDS.index(entry[0]))
    return _build(Fields(head, ("format", "name")), entries, [] if warnings is None else warnings)


def read_card_data(raw: object) -> CardSet:
    """A set from its JSON form. Rules text is made afresh, so none can be slipped in."""
    head = Fields(raw, CardSet.__struct_fields__)
    listed = head.get("cards")
    if not isinstance(listed, list | tuple) or not all(isinstance(card, dict) for card in listed):
        raise MalformedError('"cards" must be a list of cards')
    entries = [
        (
            keyword(card.get("kind"), _KINDS, "kind of card"),
            {key: value for key, value in card.items() if key not in ("kind", "text")},
        )
        for card in listed[: MAX_KINDS + 1]
    ]
    return _build(head, entries, [])


def _parse_toml(data: str | bytes) -> dict[str, Any]:
    size = len(data if isinstance(data, bytes) else data.encode(errors="replace"))
    if size > MAX_CARD_FILE_BYTES:
        limit = size_words(MAX_CARD_FILE_BYTES)
        raise MalformedError(f"the card file is too large: the limit is {limit}")
    text = decode_text(data) if isinstance(data, bytes) else data.lstrip("\ufeff")
    if not text.strip():
        raise MalformedError("the card file is empty")
    lines = re.split(r"\r*\n|\r", text.replace("\xa0", " "))
    for number, line in enumerate(lines, 1):
        if len(line) > MAX_LINE_LENGTH:  # tomllib takes quadratic time over a long dotted key
            raise MalformedError(f"line {number} is over {MAX_LINE_LENGTH} characters long")
    try:
        return tomllib.loads("\n".join(lines))
    except tomllib.TOMLDecodeError as error:
        raise MalformedError(_syntax_message(str(error), lines)) from None
    except RecursionError:
        raise MalformedError("the card file is nested too deeply") from None


def _syntax_message(problem: str, lines: list[str]) -> str:
    message = f"not valid TOML: {problem[0].lower()}{problem[1:200]}"
    place = re.search(r"at line (\d+)", problem)
    if not place:
        return f"{message}: is the file cut short?"
    *before, line = lines[: int(place[1])]
    message += f", in {quote(line.strip())}"
    if re.search("[\u201c\u201d\u2018\u2019]", line):
        message += ': use straight quotes (")'
    elif line.count("{") > line.count("}"):
        message += ": keep all that is between { and } on one line"
    elif problem.startswith("Cannot") and re.fullmatch(r"\s*\[+\s*\w+\s*\]+\s*", line):
        message += ": every card's heading has double brackets, as in [[being]]"
    elif problem.startswith("Invalid value"):
        message += ": words go in quotes, except true and false in lower case"
    for earlier in reversed([*before, line]):
        if earlier.lstrip().startswith("[["):
            break
        if name := re.match(r'\s*name\s*=\s*"(.*?)"', earlier, re.IGNORECASE):
            in_card = any(other.lstrip().startswith("[[") for other in before)
            return f"card {quote(name[1])}: {message}" if in_card else message
    return message


def _build(head: Fields, entries: list[tuple[str, Any]], warnings: list[str]) -> CardSet:
    version = head.number("format", 1, 10**6, CARD_FORMAT)
    if version > CARD_FORMAT:
        raise MalformedError(
            f"this card set has format {version}, a later one than this version reads "
            f"(format {CARD_FORMAT}): upgrade Mindtable to open it"
        )
    if len(entries) > MAX_KINDS:
        raise MalformedError(f"a set may have at most {MAX_KINDS} kinds of card")
    cards = CardSet(name=head.text("name", "Custom"), cards=_worded(_cards(entries, warnings)))
    if (total := sum(card.copies for card in cards.cards)) > MAX_CARDS:
        raise MalformedError(f'the "copies" add up to {total} cards: the limit is {MAX_CARDS}')
    check_playable(cards, PLAYER_COUNTS[0])
    return cards


def _worded(cards: Iterable[Card]) -> tuple[Card, ...]:
    """An Affinity's text may name another card, so it waits until all are read."""
    by_id = {card.id: card for card in cards}
    names = {card.id: card.name for card in by_id.values()}
    return tuple(
        replace(card, text=wording.affinity_text(card.id, names))
        if isinstance(card, AffinityCard)
        else card
        for card in by_id.values()
    )


def _cards(entries: list[tuple[str, Any]], warnings: list[str]) -> Iterator[Card]:
    owners: dict[str | int, str] = {}  # the name of the card that has each id and Chi value
    numbers: Counter[str] = Counter()
    for kind, raw in entries:
        numbers[kind] += 1
        label = _label(kind, raw, numbers[kind])
        with located(label):
            fields = Fields(raw, _KEYS[kind])
            card = _card(kind, fields)
            if card.id in owners:
                raise MalformedError(
                    f"{quote(owners[card.id])} already has the id {quote(card.id)}: "
                    'change the "name", or give this card its own "id"'
                )
            owners[card.id] = card.name
            if isinstance(card, ChiCard):
                if card.value in owners:
                    raise MalformedError(
                        f'{quote(owners[card.value])} already has the "value" {card.value}'
                    )
                owners[card.value] = card.name
        if "emblem" in fields and not _emblem(fields, ""):
            warnings.append(
                f'{label}: there is no "emblem" {quote(fields.get("emblem"))}, '
                f'so it gets "{card.emblem}"'
            )
        yield card


def _label(kind: str, raw: object, number: int) -> str:
    for key, value in raw.items() if isinstance(raw, dict) else ():
        if fold(str(key)[:20]) == "name" and isinstance(value, str) and value.strip():
            return f"{kind.title()} {quote(value.strip())}"
    return f"{kind.title()} number {number}"


def _card(kind: str, fields: Fields) -> Card:
    name = fields.text("name")
    shared: dict[str, Any] = {
        "id": _id(fields.text("id", name), kind),
        "name": name,
        "copies": fields.number("copies", 1, MAX_COPIES, 1),
    }
    if kind == "chi":
        value = fields.number("value", 0, MAX_SPEND)
        emblem = _emblem(fields, f"chi-{value}")
        return ChiCard(**shared, text=wording.chi_text(value), emblem=emblem, value=value)
    if kind == "affinity":
        emblem = _emblem(fields, emblems.affinity_emblem(shared["id"]))
        return AffinityCard(**shared, text="", emblem=emblem)

    shared["cost"] = fields.number("cost", 1, MAX_SPEND)
    if kind == "being":
        with located('"effect"'):
            traits = read_traits(fields.get("effect", {}))
        emblem = _emblem(fields, emblems.being_emblem(traits))
        return BeingCard(**shared, text=wording.being_text(traits), emblem=emblem, effect=traits)

    target: Aim = fields.word("target", get_args(Aim), "other")
    when: Condition | None = fields.word("when", get_args(Condition)) if "when" in fields else None
    if when == "larger-hand" and target != "other":
        raise MalformedError('"when" compares two Hands, so "target" must be "other"')
    piercing, effect = fields.flag("piercing"), fields.get("effect")
    with located('"effect"'):
        steps = read_steps(effect, target)
    return AttackCard(
        **shared,
        text=wording.attack_text(steps, target, when, piercing),
        emblem=_emblem(fields, emblems.attack_emblem(steps)),
        target=target,
        when=when,
        piercing=piercing,
        effect=steps,
    )


def _id(name: str, kind: str) -> str:
    """Letters, marks and digits of any script, joined by hyphens."""
    kept = (char if unicodedata.category(char)[0] in "LMN" else " " for char in fold(name))
    card = fold("".join(kept))
    if not 0 < len(card) <= MAX_NAME_LENGTH:
        raise MalformedError('no id can be made from this "name": add an "id" of plain letters')
    if kind == "affinity" and card in ("dark-affinity", "light-affinity"):
        return card.removesuffix("-affinity")
    if kind != "affinity" and card in ("dark", "light"):
        raise MalformedError(f'the id "{card}" is kept for an Affinity: give this card an "id"')
    return card


def _emblem(fields: Fields, default: str) -> str:
    given = fields.get("emblem", "")
    word = fold(given[:MAX_NAME_LENGTH]) if isinstance(given, str) else ""
    return word if word in emblems.EMBLEMS else default
