"""Reading a card set: by name, from a designer's file, or from the data that records embed."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, partial
from importlib.resources import files
from itertools import islice
from os import PathLike
from pathlib import Path
from typing import Any, get_args

import msgspec

from mindtable.core.errors import MalformedError
from mindtable.core.parts import Fault
from mindtable.core.reading import (
    all_of,
    check_encoding,
    check_size,
    convert,
    counted,
    decode_text,
    fold,
    quote,
    read_file,
)
from mindtable.core.workbook import is_workbook
from mindtable.core.workshop import UNNAMED
from mindtable.mindgame.cardsets import (
    albums,
    csv_file,
    sheets,
    toml_file,
    typed_text,
    workbook_file,
)
from mindtable.mindgame.cardsets.building import Design, Entry, build
from mindtable.mindgame.cardsets.cards import CARD_FORMAT, PLAYER_COUNTS, CardSet
from mindtable.mindgame.cardsets.checks import check_numbers
from mindtable.mindgame.cardsets.fields import Fields, add_fault, as_number
from mindtable.mindgame.effects.terms import Kind

DEFAULT_SET = "second-sight"
BUILT_IN = (DEFAULT_SET, "classic")
EDITIONS = {DEFAULT_SET: ("second-sight-1", "second-sight-2")}
"""An edition never changes. A bare name is the latest, but in `extends` it is the first."""
_NAMES = (*BUILT_IN, *(edition for editions in EDITIONS.values() for edition in editions))
MAX_CARD_FILE_BYTES = 1 << 20  # which holds the wordiest set that there can be
MAX_PACKED_BYTES = 16 << 20
"""Of a workbook or a ZIP."""
MAX_KINDS = 150
MAX_CARDS = 400

_KINDS: tuple[Kind, ...] = get_args(Kind)
_HEAD_KEYS = ("format", "name", "extends")

Contents = tuple[Fields, list[Entry]]
"""What is said of the set itself, and its cards."""


class CardFile(msgspec.Struct, forbid_unknown_fields=True):
    file: bytes
    """In a request, as Base64."""
    encoding: str | None = None


@dataclass
class Found(Design):
    album: albums.Album = albums.no_album
    """Only `examine_file` gives one that opens files, so a server never opens what a set names."""


def editions(name: str) -> tuple[str, ...]:
    return EDITIONS.get(name, (name,))


def built_in_text(name: str) -> str:
    return files(__package__).joinpath(f"{editions(name)[-1]}.toml").read_text(encoding="utf-8")


@cache
def built_in(name: str) -> CardSet:
    return read_cards(built_in_text(name))


def built_in_name(path: str | PathLike[str] | None) -> str | None:
    """The built-in set that stands for a path, if one does. A file of that name wins."""
    if path is None:
        return DEFAULT_SET
    name = fold(str(path)[:200])
    return name if name in _NAMES and not Path(path).is_file() else None


def load_cards(path: str | PathLike[str] | None = None, *, encoding: str | None = None) -> CardSet:
    """The card set in a card file, or a built-in one by name, or the default one."""
    return sound_cards(examine_file(path, encoding))


def examine_file(path: str | PathLike[str] | None, encoding: str | None) -> Found:
    if name := built_in_name(path):
        return Found(built_in(name))
    file = Path(path or "")
    try:
        found = examine(CardFile(read_file(file, MAX_PACKED_BYTES), encoding))
    except FileNotFoundError as error:
        if not file.suffix:
            error.strerror = f"{error.strerror}; the built-in sets are {all_of(BUILT_IN)}"
        raise
    if found.album is albums.no_album:
        found.album = partial(albums.in_folder, file.parent)
    return found


def read_cards(text: str | bytes, *, encoding: str | None = None) -> CardSet:
    """The card set in the text or the bytes of a card file."""
    return sound_cards(examine(CardFile(text, encoding) if isinstance(text, bytes) else text))


def read_sent_cards(raw: object) -> CardSet:
    """A set as a request or a record gives it. Its text is made afresh, so none is slipped in."""
    return sound_cards(examine(raw))


def sound_cards(design: Design) -> CardSet:
    if design.cards is None:
        lines = [fault.message for fault in design.faults]
        head = [f"the set has {counted(len(lines), 'fault')}:"] * (len(lines) > 1)
        raise MalformedError("\n".join(head + lines))
    return design.cards


def examine(source: object) -> Found:
    """Read a built-in set's name, a file's contents or a set as data, and find all its faults."""
    if isinstance(source, str) and (name := fold(source[:200])) in _NAMES:
        return Found(built_in(name))
    design = Found()
    try:
        if isinstance(source, dict) and "file" in source:
            source = convert(source, CardFile)
        if isinstance(source, str | CardFile):
            head, entries = _from_file(source, design)
            entries, texts = typed_text.set_apart(entries[: 2 * MAX_KINDS], design)
            design.cards = _assemble(head, entries, design)
            design.warnings += typed_text.unused(texts, design.cards) if design.cards else []
        else:
            design.cards = _assemble(*_from_data(source, design), design)
    except MalformedError as error:
        design.faults.append(Fault(None, None, str(error)))
    return design


def _from_file(source: str | CardFile, design: Found) -> Contents:
    head, entries = _from_format(source, design)
    if "extends" in head:
        first, *later = editions(name := head.word("extends", _NAMES))
        if later and head.sound("extends"):
            design.warnings.append(
                f'in "extends", "{name}" means its first edition: write "{later[-1]}" for the '
                f'cards that tables now use, or "{first}" to keep these'
            )
        base = _from_toml(toml_file.parse(built_in_text(first)), design)
        entries = _extend(base[1], entries[: MAX_KINDS + 1]) if head.sound("extends") else []
    return head, sorted(entries, key=lambda entry: _KINDS.index(entry.kind))


def _from_format(source: str | CardFile, design: Found) -> Contents:
    """A file is known by what it holds, and never by its name."""
    if isinstance(source, CardFile):
        check_size(source.file, MAX_PACKED_BYTES, "the file")
        if source.file.startswith((b"PK\3\4", b"PK\5\6")) and not is_workbook(source.file):
            file, design.album = albums.unzip(source.file)
            source = CardFile(file, source.encoding)
        if is_workbook(source.file):
            return _from_rows(workbook_file.parse(source.file, design.warnings), design)
    text = _text(source, design)
    if not (headings := csv_file.find_headings(text)):
        return _from_toml(toml_file.parse(text), design)
    rows = sheets.parse(csv_file.rows(text, headings), design.warnings)
    return _from_rows(((f"row {number}", cells) for number, cells in rows), design)


def _text(source: str | CardFile, design: Design) -> str:
    data = source.encode(errors="replace") if isinstance(source, str) else source.file
    check_size(data, MAX_CARD_FILE_BYTES, "the card file")
    text = source.lstrip("\ufeff") if isinstance(source, str) else _decode(source, design)
    if not text.strip():
        raise MalformedError("the card file is empty")
    return text


def _decode(source: CardFile, design: Design) -> str:
    check_encoding(source.encoding)
    try:
        return decode_text(source.file, source.encoding)
    except MalformedError:
        design.readings = csv_file.readings(source.file)
        if source.encoding or not design.readings:
            raise
    raise MalformedError(
        "the file is not Unicode, and does not say which encoding it has: save it as "
        '"CSV UTF-8", or name the encoding with --encoding (in Western Europe, Excel uses '
        "windows-1252; in Central Europe, windows-1250)"
    )


def _from_toml(tables: dict[str, Any], design: Design) -> Contents:
    head, entries = {}, []
    for spelt, value in tables.items():
        kind = next((kind for kind in _KINDS if kind == fold(spelt)), None)
        if kind and isinstance(value, list):
            entries += [Entry(kind, raw) for raw in value]
        elif kind:
            raise MalformedError(f"each card begins with [[{kind}]], in double brackets")
        else:
            head[spelt] = value
    return Fields(head, (*_HEAD_KEYS, *_KINDS), design.faults), entries


def _from_rows(rows: Iterator[tuple[str, sheets.Cells]], design: Design) -> Contents:
    head: dict[str, Any] = {}
    entries = []
    for place, cells in islice(rows, MAX_KINDS + 2):
        label = place + (f", {quote(cells['name'])}" if "name" in cells else "")
        fields = Fields({"kind": cells.pop("kind", None)}, ["kind"], design.faults, label)
        word = fields.word("kind", sheets.ROW_KINDS)
        if word != "set":
            entries.append(Entry(word, cells, f"in {place}"))  # type: ignore[arg-type]
        elif fields.sound("kind"):
            if head:
                fields.fault("kind", "an earlier row names the set already")
            head = {key: cell for key, cell in cells.items() if key != "text"}
    return Fields(head, _HEAD_KEYS, design.faults), entries


def _from_data(raw: Any, design: Design) -> Contents:
    head = Fields(raw, CardSet.__struct_fields__, design.faults)
    listed = head.get("cards")
    if not isinstance(listed, list | tuple) or not all(isinstance(card, dict) for card in listed):
        head.fault("cards", '"cards" must be a list of cards')
        return head, []
    entries = []
    for number, card in enumerate(listed[: MAX_KINDS + 1], 1):
        fields = Fields({"kind": card.get("kind")}, ["kind"], design.faults, f"card {number}")
        kind = fields.word("kind", _KINDS)
        rest = {key: value for key, value in card.items() if key not in ("kind", "text")}
        entries += [Entry(kind, rest)] if fields.sound("kind") else []
    return head, entries


def _extend(base: list[Entry], changes: list[Entry]) -> list[Entry]:
    """A change keeps whatever it does not list of the card that has its id. No copies remove it."""
    entries: list[Entry | None] = list(base)
    places = {(entry.kind, entry.id): place for place, entry in enumerate(base)}
    for change in changes:
        place = places.pop((change.kind, change.id), None)
        if place is None:
            entries.append(change)
        elif as_number(change.written("copies")) == 0:
            entries[place] = None
        else:
            old = {"id": change.id} | base[place].raw
            kept = {key: value for key, value in old.items() if change.written(key) is None}
            entries[place] = change._replace(raw=kept | change.raw)
    return [entry for entry in entries if entry]


def _assemble(head: Fields, entries: list[Entry], design: Design) -> CardSet | None:
    version = head.number("format", 1, 10**6, CARD_FORMAT)
    if version > CARD_FORMAT:
        design.faults.clear()  # they may be no faults in that format
        raise MalformedError(
            f"this card set has format {version}, a later one than this version reads "
            f"(format {CARD_FORMAT}): upgrade Mindtable to open it"
        )
    if len(entries) > MAX_KINDS:
        raise MalformedError(f"a set may have at most {MAX_KINDS} kinds of card")
    cards = CardSet(name=head.text("name", UNNAMED), cards=build(entries, design))
    if (total := sum(card.copies for card in cards.cards)) > MAX_CARDS:
        message = f'the "copies" add up to {total} cards: the limit is {MAX_CARDS}'
        add_fault(design.faults, None, "copies", message)
    # Totals mean nothing while a card is missing from them, or miscounted.
    if all(fault.card and fault.field not in ("kind", "copies") for fault in design.faults):
        check_numbers(cards, PLAYER_COUNTS[0])
    return None if design.faults else cards
