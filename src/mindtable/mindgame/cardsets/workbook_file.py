"""A spreadsheet as a workbook, whose cards may be on several sheets."""

from collections.abc import Iterator
from datetime import datetime
from io import BytesIO

from mindtable.core.errors import MalformedError, located
from mindtable.core.reading import fold, quote
from mindtable.core.workbook import read_workbook
from mindtable.mindgame.cardsets import sheets

_WIDTHS = {"name": 24, "effect": 46, "wording": 40, "flavour": 30, "picture": 24, "text": 60}


def parse(data: bytes, warnings: list[str]) -> Iterator[tuple[str, sheets.Cells]]:
    """Where each card stands, and its cells. A sheet that repeats one is taken for a spare copy."""
    book, seen = read_workbook(data), set[str]()
    warnings += book.warnings
    headed = {
        f"sheet {quote(name)}": rows
        for name, rows in book.sheets.items()
        if any(sheets.key_places(row) for _, row in rows[: sheets.MOST_TITLE_ROWS])
    }
    if not headed:
        raise MalformedError(f"no sheet of the workbook holds cards: {sheets.NO_HEADINGS}")
    for count, (sheet, rows) in enumerate(headed.items()):
        notes: list[str] = []
        with located(sheet):
            found = list(sheets.parse(rows, notes))
        names = {_identity(cells) for _, cells in found}
        if names & seen:
            warnings.append(f"{sheet} is not read, as it repeats a row of an earlier sheet")
            continue
        seen |= names
        warnings += [f"{sheet} is read too: hide it to leave its cards out"] * (count > 0)
        place = f"{sheet}, " * (len(headed) > 1)
        warnings += [place + note for note in notes]
        yield from ((f"{place}row {number}", cells) for number, cells in found)


def _identity(cells: sheets.Cells) -> str:
    kind = fold(cells.get("kind", "")[:20])
    return kind if kind == "set" else f"{kind} {fold(cells.get('name', '')[:200])}"


def write(rows: list[list[str | int]]) -> bytes:
    from xlsxwriter import Workbook

    with Workbook(file := BytesIO(), {"in_memory": True}) as book:
        book.set_properties({"created": datetime(2000, 1, 1)})  # the same set gives the same bytes
        sheet = book.add_worksheet("Cards")
        sheet.freeze_panes(1, 2)
        heading = book.add_format({"bold": True, "bg_color": "#e6e0f0", "bottom": 1})
        for place, column in enumerate(sheets.COLUMNS):
            # In a text cell, what is typed later stays as it is too: no formula, and no date.
            look = book.add_format({"valign": "top", "text_wrap": True, "num_format": "@"})
            look.set_align("left")
            if column in ("copies", "value", "cost", "text"):
                look.set_num_format("General")
            look.set_font_color("#666666" if column == "text" else "#000000")
            sheet.set_column(place, place, _WIDTHS.get(column, 11), look)
            sheet.write_string(0, place, column, heading)
            for number, cell in enumerate((row[place] for row in rows[1:]), 1):
                if isinstance(cell, int):
                    sheet.write_number(number, place, cell)
                elif cell:
                    sheet.write_string(number, place, "'" * (sheets.unguarded(cell) != cell) + cell)
    return file.getvalue()
