"""A card set as a spreadsheet: a row of headings, a row for the set, and a row for each card."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

from mindtable.core.errors import MalformedError
from mindtable.core.parts import Reading
from mindtable.core.reading import decode_text, fold, most_repeated, printable, quote
from mindtable.mindgame.cardsets.fields import MAX_NAME_LENGTH, read_key

COLUMNS = (
    *("kind", "name", "id", "copies", "value", "cost", "effect", "target", "when", "piercing"),
    *("once", "emblem", "flavour", "picture", "extends", "text"),
)
MAX_COLUMNS = 100
# What Excel's plain "CSV" is, in one part of the world or another.
LIKELY_ENCODINGS = (
    *(f"windows-{page}" for page in (1252, 1250, 1251, 1253, 1254, 1255, 1256, 1257, 1258)),
    *("cp874", "cp932", "gbk", "cp949", "cp950", "mac-roman"),
)
_MOST_SAMPLES = 5
_MOST_TITLE_ROWS = 20
# A spreadsheet would run such a cell as a formula, or drop its leading apostrophe.
_RISKY = ("=", "+", "-", "@", "'")


def _rows(text: str, delimiter: str) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)


def find_headings(text: str) -> tuple[str, int] | None:
    """The delimiter, and how many rows stand above the headings. None if it is no spreadsheet."""
    for delimiter in ",;\t":
        for number, row in enumerate(islice(_rows(text, delimiter), _MOST_TITLE_ROWS)):
            is_comment = "".join(row).startswith("#") and row[0].strip() != "#"
            if not is_comment and {"kind", "name"} <= {fold(it[:20]) for it in row[:MAX_COLUMNS]}:
                return delimiter, number
    return None


def readings(data: bytes) -> list[Reading]:
    """Each different way in which a spreadsheet reads in the likely encodings."""
    found: dict[str, Reading] = {}
    for encoding in LIKELY_ENCODINGS:
        with suppress(MalformedError):
            text = decode_text(data, encoding)
            if text not in found and (headings := find_headings(text)):
                found[text] = Reading(encoding, _sample(text, *headings))
    return list(found.values())


def _sample(text: str, delimiter: str, above: int) -> list[str]:
    """A few names, or else other words, that each show a letter that the encoding changes."""
    rows = list(_rows(text, delimiter))
    place = [fold(heading[:20]) for heading in rows[above]].index("name")
    names = [row[place] for row in rows[above:] if place < len(row)]
    words = dict.fromkeys([*names, *re.findall(r'[^\s,;"]+', text)])
    sample: list[str] = []
    for word in (it[:MAX_NAME_LENGTH] for it in words):
        if len(sample) < _MOST_SAMPLES and not "".join({*word}.difference(*sample)).isascii():
            sample.append(word)
    return [*map(printable, sample)]


def parse(
    text: str, delimiter: str, above: int, warnings: list[str]
) -> Iterator[tuple[int, dict[str, Any]]]:
    """Each row's number and its filled cells, by column."""
    rows = islice(enumerate(_rows(text, delimiter), 1), above, None)
    _, headings = next(rows)
    columns = _columns(headings, warnings)
    for number, row in rows:
        if any(cell.strip() for cell in row[len(headings) :]):
            raise MalformedError(
                f"row {number} has more cells than there are headings: "
                f"a cell that holds {quote(delimiter)} needs quotes round it"
            )
        cells: dict[str, Any] = {
            column: _unguarded(cell.strip())
            for column, cell in zip(columns, row, strict=False)
            if column and column != "text" and cell.strip()
        }
        if "effect" in cells:
            cells["effect"] = _read_effect(cells["effect"])
        if cells and row != headings:
            yield number, cells


def _columns(headings: list[str], warnings: list[str]) -> list[str | None]:
    columns: list[str | None] = [None] * len(headings)
    if any(heading.strip() for heading in headings[MAX_COLUMNS:]):
        raise MalformedError(f"a spreadsheet may have at most {MAX_COLUMNS} columns")
    for place, heading in enumerate(headings):
        try:
            columns[place] = read_key(heading, COLUMNS) if heading.strip() else None
        except MalformedError:
            warnings.append(f"the column {quote(heading)} is not one that is read")
    known = list(filter(None, columns))
    if len(set(known)) < len(known):
        raise MalformedError(f'two columns are headed "{most_repeated(known)}"')
    return columns


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and cell[1:].startswith(_RISKY) else cell


def _read_effect(cell: str) -> object:
    """`do = take, from = hand; do = give`. TOML's brackets and quotes may be left in."""
    tables = []
    for part in re.split(r"[;}]", cell):
        bare = re.sub("[][{}\"'\u201c\u201d\u2018\u2019]", "", part).replace("\u2212", "-")
        pairs = [pair.partition("=") for pair in re.split(r"[,\r\n]", bare) if pair.strip()]
        table = {key.strip(): value.strip() if is_set else True for key, is_set, value in pairs}
        if len(table) < len(pairs):
            return cell  # a key is repeated, so the reader refuses it as no table
        tables += [table] if table else []
    return tables if len(tables) > 1 else next(iter(tables), {})


def write(name: str, cards: Iterable[dict[str, Any]]) -> str:
    """With a byte-order mark, or Excel would not read it as UTF-8."""
    out = io.StringIO()
    writer = csv.DictWriter(out, COLUMNS)
    writer.writeheader()
    for row in ({"kind": "set", "name": name}, *cards):
        cells = {column: _cell(value) for column, value in row.items()}
        writer.writerow({key: "'" * it.startswith(_RISKY) + it for key, it in cells.items()})
    return "\ufeff" + out.getvalue()


def _cell(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(key if it is True else f"{key} = {it}" for key, it in value.items())
    if isinstance(value, list):
        return "; ".join(map(_cell, value))
    # A spreadsheet would turn `true` into a word of its own language.
    return "yes" if value is True else str(value)
