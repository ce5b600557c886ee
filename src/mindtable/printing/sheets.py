"""The PDF: nine cards a sheet, each sheet followed by its backs, and then the rules."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO

from reportlab.lib.colors import Color, black
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from mindtable.printing import PrintOrder, leaflet
from mindtable.printing.deck import HEIGHT, WIDTH, Deck, Face, draw_stock
from mindtable.printing.lettering import TEXT, write

Point = tuple[float, float]

PAGE_SIZES: dict[str, Point] = {"a4": A4, "letter": LETTER}
COLUMNS = ROWS = 3
FRONT_BLEED, BACK_BLEED = 1 * mm, 3 * mm
_MARK_LENGTH, _CROSS_ARM = 6 * mm, 1.2 * mm
_CROSS_GREY = Color(0.6, 0.6, 0.6)


def new_canvas(file: BytesIO, page: Point) -> Canvas:
    # ReportLab's own first font is one that it does not embed.
    return Canvas(file, page, initialFontName=TEXT, lang="en")  # type: ignore[arg-type]


def document(deck: Deck, order: PrintOrder) -> bytes:
    file, page = BytesIO(), PAGE_SIZES[order.paper]
    canvas = new_canvas(file, page)
    canvas.setViewerPreference("PrintScaling", "None")
    if order.backs:
        canvas.setViewerPreference("Duplex", "DuplexFlipLongEdge")
        canvas.beginForm("back", 0, 0, WIDTH, HEIGHT)
        deck.draw_back(canvas, order.ink_saving)
        canvas.endForm()

    cards, full = deck.cards, COLUMNS * ROWS
    sheets = [cards[start : start + full] for start in range(0, len(cards), full)]
    sides = "on both sides, flipping on the long edge" if order.backs else "on one side"
    for number, faces in enumerate(sheets, 1):
        places = [_place(slot, page) for slot in range(len(faces))]
        _fronts(canvas, faces, places, order.ink_saving)
        _caption(
            canvas,
            page,
            f"{deck.title}, sheet {number} of {len(sheets)}. A card measures 63 × 88 mm.",
            f"Print at actual size (100%), {sides}.",
        )
        canvas.showPage()
        if order.backs:
            # Turning a sheet over its long edge swaps left and right.
            _backs(canvas, [(page[0] - x - WIDTH, y) for x, y in places], order.ink_saving)
            canvas.showPage()
    leaflet.finish(canvas, page, deck)
    return file.getvalue()


def _place(slot: int, page: Point) -> Point:
    """The lower left corner of a card. The grid is centred on the page."""
    row, column = divmod(slot, COLUMNS)
    return page[0] / 2 + (column - COLUMNS / 2) * WIDTH, page[1] / 2 + (ROWS / 2 - row - 1) * HEIGHT


@contextmanager
def _at(canvas: Canvas, place: Point) -> Iterator[None]:
    canvas.saveState()
    canvas.translate(*place)
    yield
    canvas.restoreState()


def _stock(canvas: Canvas, places: list[Point], ink_saving: bool, bleed: float) -> None:
    # Every bleed goes down before any card, since it runs under the neighbours.
    for margin in (bleed, 0):
        for place in places:
            with _at(canvas, place):
                draw_stock(canvas, ink_saving, margin)


def _fronts(canvas: Canvas, faces: Sequence[Face], places: list[Point], ink_saving: bool) -> None:
    _stock(canvas, places, ink_saving, FRONT_BLEED)
    for face, place in zip(faces, places, strict=True):
        with _at(canvas, place):
            face.draw(canvas, ink_saving)
    _cut_marks(canvas, places)


def _backs(canvas: Canvas, places: list[Point], ink_saving: bool) -> None:
    """With no cut marks, whose stubs would tell one back from another."""
    _stock(canvas, places, ink_saving, BACK_BLEED)
    for place in places:
        with _at(canvas, place):
            canvas.doForm("back")


def _cut_marks(canvas: Canvas, places: list[Point]) -> None:
    """Lines in the margins, and a cross at each corner for when the margins have been cut off."""
    corners = sorted(
        {
            (round(x + across, 3), round(y + up, 3))
            for x, y in places
            for across in (0, WIDTH)
            for up in (0, HEIGHT)
        }
    )
    canvas.setLineWidth(0.4)
    canvas.setStrokeColor(black)
    for x in sorted({x for x, _ in corners}):
        ends = [y for at, y in corners if at == x]
        canvas.line(x, min(ends), x, min(ends) - _MARK_LENGTH)
        canvas.line(x, max(ends), x, max(ends) + _MARK_LENGTH)
    for y in sorted({y for _, y in corners}):
        ends = [x for x, at in corners if at == y]
        canvas.line(min(ends), y, min(ends) - _MARK_LENGTH, y)
        canvas.line(max(ends), y, max(ends) + _MARK_LENGTH, y)
    canvas.setStrokeColor(_CROSS_GREY)
    for x, y in corners:
        canvas.line(x - _CROSS_ARM, y, x + _CROSS_ARM, y)
        canvas.line(x, y - _CROSS_ARM, x, y + _CROSS_ARM)


def _caption(canvas: Canvas, page: Point, *lines: str) -> None:
    """Up the left margin, a line beside each row: Letter has no room above or below."""
    canvas.setFillColor(black)
    for row, line in enumerate(lines):
        x, y = _place(row * COLUMNS, page)
        with _at(canvas, (x - 3 * mm, y + HEIGHT / 2)):
            canvas.rotate(90)
            write(canvas, line, 0, 0, TEXT, 7)
