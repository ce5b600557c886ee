"""The cells of a workbook. Calamine is native code, so it runs in a process of its own."""

import os
import pickle
import re
import sys
import time
from contextlib import suppress
from io import BytesIO
from threading import Thread
from typing import TYPE_CHECKING, NamedTuple
from zipfile import BadZipFile, ZipFile

from mindtable.core.errors import MalformedError

if TYPE_CHECKING:
    from python_calamine import CalamineWorkbook

MAX_SECONDS = 10
MAX_MEMORY = 150 << 20
MAX_UNPACKED_BYTES = 64 << 20
MAX_ZIPPED_FILES = 2000
MAX_CELLS = 500_000
MAX_TEXT_BYTES = 4 << 20

_MAIN_PARTS = {"[Content_Types].xml", "META-INF/manifest.xml"}
_TOO_LARGE = (
    f"the workbook is too large to read, as when a sheet spans over {MAX_CELLS:,} cells: "
    "look for a stray cell, or copy the cards to a new workbook"
)
# Calamine gives such cells as empty ones.
_UNSEEN = {
    rb'<c (?![^>]*t="str")[^>]*><f>[^<]*</f>(<v ?/>|<v></v>)?</c>': "some formulas have no stored "
    "result, and count as empty: open the workbook in a spreadsheet program, and save it",
    rb'number-rows-spanned="(?!1")': "a cell that is merged over several rows counts only in the "
    "first: save the workbook as .xlsx to have it count in each",
}

Row = tuple[int, list[str]]
"""Its number, and its cells."""


class Spoilt(str):
    """What a cell holds in place of what was typed: a date, or a formula's error."""


class Workbook(NamedTuple):
    sheets: dict[str, list[Row]]
    """The filled rows of each sheet that is not hidden."""
    warnings: list[str]


def is_workbook(data: bytes) -> bool:
    if data.startswith(b"PK") and not is_crowded(data):
        with suppress(Exception):  # `zipfile` has no one error for a damaged file
            return not _MAIN_PARTS.isdisjoint(ZipFile(BytesIO(data)).namelist())
    return data.startswith(b"\xd0\xcf\x11\xe0")


def is_crowded(zipped: bytes) -> bool:
    """Whether a ZIP has too many files, without the cost of listing them."""
    return zipped.count(b"PK\1\2") > MAX_ZIPPED_FILES


def read_workbook(data: bytes) -> Workbook:
    import subprocess

    command = [sys.executable, "-P", "-c", f"import {__name__} as it; it.serve()"]
    try:
        done = subprocess.run(command, input=data, capture_output=True, timeout=MAX_SECONDS)
    except subprocess.TimeoutExpired:
        raise MalformedError(f"the workbook took over {MAX_SECONDS} seconds to read") from None
    if done.returncode == 1:  # Python's own status, where running out of memory gives another
        raise OSError(f"workbooks cannot be read: {done.stderr.decode().splitlines()[-1]}")
    if done.returncode or len(done.stdout) > MAX_TEXT_BYTES:
        raise MalformedError(_TOO_LARGE)
    found: Workbook | str = pickle.loads(done.stdout)
    if isinstance(found, str):
        raise MalformedError(found)
    return found


def serve() -> None:
    """What that process runs. It writes a `Workbook`, or why there is none."""
    from python_calamine import PasswordError, SheetVisibleEnum, load_workbook

    data = sys.stdin.buffer.read()
    _cap_memory()
    try:
        warnings, book = _warnings(data), load_workbook(BytesIO(data))
        shown = [it.name for it in book.sheets_metadata if it.visible == SheetVisibleEnum.Visible]
        sheets = {name: _rows(book, name) for name in shown}
        reply = pickle.dumps(Workbook(sheets, warnings))
    except PasswordError:
        reply = pickle.dumps("the workbook has a password: save a copy without it")
    except BaseException as error:  # a panic in Calamine is no `Exception`
        if isinstance(error, MemoryError) or "limit exceeded" in str(error):
            os._exit(2)
        reply = pickle.dumps("the workbook is damaged, or holds no spreadsheet: save it again")
    sys.stdout.buffer.write(reply[: MAX_TEXT_BYTES + 1])


def _cap_memory() -> None:
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError):  # it is lower already
            resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY, MAX_MEMORY))
    else:
        Thread(target=watch_memory, daemon=True).start()


def watch_memory() -> None:
    """For the systems that enforce no limit."""
    from psutil import Process

    while Process().memory_info().rss < MAX_MEMORY:
        time.sleep(0.01)
    os._exit(2)


def _rows(book: "CalamineWorkbook", name: str) -> list[Row]:
    from python_calamine import MergedCellsNotSupported

    try:
        sheet = book.get_sheet_by_name(name, load_merged_cells=True)
        merged = sheet.merged_cell_ranges
    except MergedCellsNotSupported:
        sheet, merged = book.get_sheet_by_name(name, load_merged_cells=False), []
    if sheet.height * sheet.width > MAX_CELLS:
        raise MemoryError
    top, left = sheet.start or (0, 0)
    rows = [[*map(_text, row)] for row in sheet.to_python(preserve_errors=True)]
    for (first, column), (last, _) in merged:
        if first >= top and 0 <= column - left < sheet.width:
            for row in rows[first - top + 1 : last - top + 1]:
                row[column - left] = rows[first - top][column - left]
    return [(number, row) for number, row in enumerate(rows, top + 1) if any(row)]


def _text(cell: object) -> str:
    if isinstance(cell, str | int):
        return str(cell)
    if isinstance(cell, float):
        return f"{cell:.15g}"
    error = getattr(cell, "value", None)
    return Spoilt(f"the error {error}" if error else f"a date or a time ({cell})")


def _warnings(data: bytes) -> list[str]:
    with suppress(BadZipFile), ZipFile(BytesIO(data)) as parts:
        if sum(it.file_size for it in parts.infolist()) > MAX_UNPACKED_BYTES:
            raise MemoryError
        names = (it for it in parts.namelist() if it.startswith(("xl/worksheets/", "content.xml")))
        xml = b"".join(map(parts.read, names))
        return [warning for pattern, warning in _UNSEEN.items() if re.search(pattern, xml)]
    return []
