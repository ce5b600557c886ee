"""A card set as a spreadsheet: a row of headings, a row for the set, and a row for each card."""

import re
from collections.abc import Iterable, Iterator
from itertools import dropwhile, islice
from typing import Any, get_args

from mindtable.core.errors import MalformedError
from mindtable.core.reading import fold, most_repeated, quote
from mindtable.core.workbook import Row, Spoilt
from mindtable.mindgame.cardsets.fields import as_number, read_key
from mindtable.mindgame.effects.terms import Kind

COLUMNS = (
    *("kind", "name", "id", "copies", "value", "cost", "effect", "target", "when", "piercing"),
    *("once", "emblem", "wording", "flavour", "picture", "extends", "text"),
)
ROW_KINDS = ("set", *get_args(Kind))
MAX_COLUMNS = 100
MAX_ROWS = 1000
MOST_TITLE_ROWS = 20
NO_HEADINGS = 'a spreadsheet needs a row of headings, "kind" and "name" among them'
DASHES = "\u2010\u2011\u2012\u2013\u2014\u2015\u2212\ufe63\uff0d"
# A spreadsheet would run such a cell as a formula, or drop its leading apostrophe.
RISKY = ("=", "+", "-", "@", "'")

_LONGEST_EFFECT = 4000
_KEY_HEADINGS = (("kind", "type", "card-kind", "card-type"), ("name", "card-name", "card", "title"))
_TOTAL = re.compile(r"(grand-|sub-?)?(totals?|sum)(-(cards|chi|affinities|beings|attacks))?:?")

Cells = dict[str, Any]


def key_places(row: list[str]) -> list[int] | None:
    """Where the kind and the name stand, if these are the headings."""
    words = [fold(it[:20]) for it in row[:MAX_COLUMNS]]
    found = [[words.index(it) for it in names if it in words] for names in _KEY_HEADINGS]
    return [places[0] for places in found] if all(found) else None


def is_kind(cell: str) -> bool:
    return fold(cell[:20]) in ROW_KINDS


def parse(rows: Iterable[Row], warnings: list[str]) -> Iterator[tuple[int, Cells]]:
    """The number of each row that is meant as a card or as the set, and its filled cells."""
    rest = dropwhile(lambda row: not key_places(row[1]), rows)
    _, headings = next(rest)
    columns = _columns(headings, warnings)
    for number, row in islice(rest, MAX_ROWS):
        filled = {key: it for key, it in zip(columns, row, strict=False) if key and it.strip()}
        cells = {key: _value(key, cell) for key, cell in filled.items()}
        if not cells or row == headings:
            continue
        if not is_kind(filled.get("kind", "")):
            words = [it for it in filled.values() if as_number(it) is None]
            if words and all(_TOTAL.fullmatch(fold(it[:40])) for it in words):
                continue
            if not cells.keys() & {"name", "id", "effect", "wording", "extends"}:
                warnings.append(f"row {number} names no card, so it is skipped")
                continue
        for key, cell in filled.items():
            if isinstance(cell, Spoilt):
                raise MalformedError(
                    f'row {number}: "{key}" holds {cell}: if the spreadsheet changed what you '
                    "typed, format the cell as text and type it again"
                )
        yield number, cells
    if next(rest, None):
        raise MalformedError(f"a spreadsheet may have at most {MAX_ROWS:,} filled rows")


def _columns(headings: list[str], warnings: list[str]) -> list[str | None]:
    if any(heading.strip() for heading in headings[MAX_COLUMNS:]):
        raise MalformedError(f"a spreadsheet may have at most {MAX_COLUMNS} columns")
    keys = dict(zip(key_places(headings) or (), COLUMNS, strict=False))
    columns = [keys.get(place) for place in range(len(headings))]
    for place, heading in enumerate(headings):
        try:
            if heading.strip() and place not in keys:
                columns[place] = read_key(heading, COLUMNS)
        except MalformedError:
            warnings.append(f"the column {quote(heading)} is not one that is read")
    known = list(filter(None, columns))
    if len(set(known)) < len(known):
        raise MalformedError(f'two columns are headed "{most_repeated(known)}"')
    return columns


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and cell[1:].startswith(RISKY) else cell


def _value(column: str, cell: str) -> object:
    cell = unguarded(cell.strip())
    if column == "copies" and re.fullmatch(r"\d[.,]\d{1,15}[eE]\+0*1|\d[eE]\+0*1", cell):
        return f"{float(cell.replace(',', '.')):.15g}"
    return _read_effect(cell) if column == "effect" and len(cell) <= _LONGEST_EFFECT else cell


def _read_effect(cell: str) -> object:
    """`do = take, from = hand; do = give`. TOML's brackets and quotes may be left in."""
    tables: list[Cells] = []
    for part in re.split(r"[;}]", re.sub(f"[-{DASHES}] ?", "-", cell)):
        tables.append({})
        for line in re.sub("[][{}\"'\u201c\u201d\u2018\u2019]", "", part).splitlines():
            pairs = [pair.partition("=") for pair in line.split(",") if pair.strip()]
            table = {key.strip(): value.strip() if is_set else True for key, is_set, value in pairs}
            if len(table) < len(pairs):
                return cell  # a key is repeated, so the reader refuses it as no table
            # A line carries on the step before, unless it has a key that the step has already.
            if {it.lower() for it in table} & {it.lower() for it in tables[-1]}:
                tables.append({})
            tables[-1] |= table
    tables = [table for table in tables if table]
    return tables if len(tables) > 1 else next(iter(tables), {})


def rows_of(name: str, cards: Iterable[Cells]) -> list[list[str | int]]:
    entries = [{"kind": "set", "name": name}, *cards]
    return [[*COLUMNS], *([_cell(it.get(column, "")) for column in COLUMNS] for it in entries)]


def _cell(value: Any) -> str | int:
    if isinstance(value, dict):
        return ", ".join(key if it is True else f"{key} = {it}" for key, it in value.items())
    if isinstance(value, list):
        return "; ".join(str(_cell(step)) for step in value)
    # A spreadsheet would turn `true` into a word of its own language.
    return "yes" if value is True else value
