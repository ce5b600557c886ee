"""A spreadsheet as text, whose encoding and delimiter are not known."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from mindtable.core.errors import MalformedError
from mindtable.core.parts import Reading
from mindtable.core.reading import decode_text, printable, quote
from mindtable.core.workbook import Row
from mindtable.mindgame.cardsets.fields import MAX_NAME_LENGTH
from mindtable.mindgame.cardsets.sheets import MOST_TITLE_ROWS, RISKY, is_kind, key_places

# What Excel's plain "CSV" is, in one part of the world or another.
LIKELY_ENCODINGS = (
    *(f"windows-{page}" for page in (1252, 1250, 1251, 1253, 1254, 1255, 1256, 1257, 1258)),
    *("cp874", "cp932", "gbk", "cp949", "cp950", "mac-roman"),
)
_MOST_SAMPLES = 5
_START = 64 << 10  # less than the longest cell that `csv` reads


class Headings(NamedTuple):
    delimiter: str
    above: int
    width: int
    kind_place: int
    name_place: int


def _cells(text: str, delimiter: str, strict: bool = False) -> Iterator[list[str]]:
    lines = io.StringIO(text, newline="")
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)


def find_headings(text: str) -> Headings | None:
    """None if it is no spreadsheet."""
    for delimiter in ",;\t":
        for number, row in enumerate(islice(_cells(text[:_START], delimiter), MOST_TITLE_ROWS)):
            is_comment = "".join(row).startswith("#") and row[0].strip() != "#"
            if not is_comment and (places := key_places(row)):
                return Headings(delimiter, number, len(row), *places)
    return None


def readings(data: bytes) -> list[Reading]:
    """Each different way in which a spreadsheet reads in the likely encodings."""
    found: dict[str, Reading] = {}
    for encoding in LIKELY_ENCODINGS:
        with suppress(MalformedError):
            text = decode_text(data, encoding)
            if text not in found and (headings := find_headings(text)):
                found[text] = Reading(encoding, _sample(text[:_START], headings))
    return list(found.values())


def _sample(text: str, headings: Headings) -> list[str]:
    """A few names, or else other words, that each show a letter that the encoding changes."""
    rows, place = (
        islice(_cells(text, headings.delimiter), headings.above, None),
        headings.name_place,
    )
    names = [row[place] for row in rows if place < len(row)]
    words = dict.fromkeys([*names, *re.findall(r'[^\s,;"]+', text)])
    sample: list[str] = []
    for word in (it[:MAX_NAME_LENGTH] for it in words):
        if len(sample) < _MOST_SAMPLES and not "".join({*word}.difference(*sample)).isascii():
            sample.append(word)
    return [*map(printable, sample)]


def rows(text: str, headings: Headings) -> Iterator[Row]:
    """The filled rows, from the headings on."""
    # The blank line makes a quote that is open at the end run over more than one.
    lines, number, start = [*io.StringIO(text, newline=""), "\n"], 0, 0
    reader = csv.reader(lines, delimiter=headings.delimiter, skipinitialspace=True)
    with suppress(csv.Error):  # a cell too long to be anything but the rest of the file
        for row in reader:
            if reader.line_num - start > 1:
                _check_quotes(lines[start : reader.line_num], headings)
            number, start = number + 1, reader.line_num
            if number > headings.above and any(map(str.strip, row)):
                if any(map(str.strip, row[headings.width :])):
                    raise MalformedError(
                        f"row {number} has more cells than there are headings: "
                        f"a cell that holds {quote(headings.delimiter)} needs quotes round it"
                    )
                yield number, row
        return
    raise MalformedError(
        f'row {number + 1} opens a quote (") that it does not close, so what follows would be lost '
        'in that cell: close it, or write the whole cell in quotes, with its own doubled ("")'
    )


def _check_quotes(lines: list[str], headings: Headings) -> None:
    """Of a row that takes several lines. A later quote may have closed it by chance."""
    list(_cells("".join(lines), headings.delimiter, strict=True))
    kind, name = headings.kind_place, headings.name_place
    split = (line.split(headings.delimiter) for line in lines)
    wide = (cells for cells in split if len(cells) > max(kind, name))
    # Prose has a space after each comma, and so does not look like a card.
    if sum(is_kind(it[kind].strip('"')) and not it[name].startswith(" ") for it in wide) > 1:
        raise csv.Error


def write(sheet: Iterable[list[str | int]]) -> str:
    """With a byte-order mark, or Excel would not read it as UTF-8."""
    out = io.StringIO()
    guarded = (["'" * it.startswith(RISKY) + it for it in map(str, row)] for row in sheet)
    csv.writer(out).writerows(guarded)
    return "\ufeff" + out.getvalue()
