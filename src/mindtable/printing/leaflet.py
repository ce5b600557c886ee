"""The rules sheet: its parts, and their layout in two columns.

Text here is ReportLab's markup, so whatever a designer wrote must pass through `plain`.
"""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any
from xml.sax.saxutils import escape

from reportlab.graphics.shapes import Drawing
from reportlab.lib.colors import Color
from reportlab.lib.enums import TA_CENTER
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import (
    BaseDocTemplate,
    CondPageBreak,
    Flowable,
    Frame,
    PageTemplate,
    Paragraph,
    Table,
)

from mindtable.core.rules_text import Node, read_rules_text
from mindtable.core.words import say
from mindtable.printing.deck import INK, Deck
from mindtable.printing.lettering import DISPLAY, TEXT, write
from mindtable.printing.pictures import place

plain = escape

_MARGIN, _GUTTER, _HEAD = 15 * mm, 8 * mm, 16 * mm
_MAKER = "Mindtable"
_RULE_GREY = Color(0.7, 0.7, 0.7)

_BODY = ParagraphStyle(
    "body", fontName=TEXT, bulletFontName=TEXT, fontSize=10.5, leading=13.1, spaceAfter=4
)
_HEADING = ParagraphStyle(
    "heading", _BODY, fontName=DISPLAY, fontSize=14, leading=17, spaceBefore=9, keepWithNext=True
)
_ITEM = ParagraphStyle("item", _BODY, leftIndent=14, spaceAfter=2.5)
_ENTRY = ParagraphStyle("entry", _BODY, fontSize=10, leading=12)
_CELL = ParagraphStyle("cell", _BODY, fontSize=9, leading=10.5, alignment=TA_CENTER)
_SMALL = ParagraphStyle("small", _BODY, fontSize=8, leading=10, spaceBefore=9)


def bold(text: str) -> str:
    return f"<b>{plain(text)}</b>"


def section(message: str, /, **values: str | int) -> Iterator[Flowable]:
    """A message's paragraphs. `#` opens a heading, `-` a point, and `1.` a step."""
    return paragraphs(say(message, **values))


def paragraphs(text: str) -> Iterator[Flowable]:
    for block in text.split("\n\n"):
        mark, _, words = block.partition(" ")
        if mark == "#":
            yield Paragraph(words, _HEADING)
        elif re.fullmatch(r"-|\d\.", mark):
            yield Paragraph(words, _ITEM, bulletText=mark.replace("-", "•"))
        else:
            yield Paragraph(block, _BODY)


def opening(rules: Path) -> Flowable:
    """The first paragraph of a game's whole rules."""

    def markup(node: Node | str) -> str:
        if isinstance(node, str):
            return plain(node)
        words = "".join(map(markup, node.children))
        return f"<b>{words}</b>" if node.tag == "strong" else words

    _title, first, *_ = read_rules_text(rules)
    return Paragraph(markup(first), _BODY)


def keep_together() -> Flowable:
    """Starts the next column, if this one is too nearly full for a section."""
    return CondPageBreak(60 * mm)


def entry(text: str) -> Flowable:
    return Paragraph(text, _ENTRY)


def small_print(text: str) -> Flowable:
    return Paragraph(text, _SMALL)


class Icon(Flowable):
    def __init__(self, drawing: Drawing, size: float = 8 * mm) -> None:
        super().__init__()
        self._drawing = drawing
        self.width = self.height = size

    def draw(self) -> None:
        place(self.canv, self._drawing, 0, 0, self.width)


def grid(rows: Sequence[Sequence[str | Icon]], label_width: float | None = None) -> Flowable:
    """A ruled table as wide as the column. `label_width` is that of its first column."""
    cells = [[Paragraph(it, _CELL) if isinstance(it, str) else it for it in row] for row in rows]
    style: list[Any] = [
        (command, (0, 0), (-1, -1), *values)
        for command, *values in (
            ("FONTNAME", TEXT),
            ("ALIGN", "CENTER"),
            ("VALIGN", "MIDDLE"),
            ("LEFTPADDING", 0),
            ("RIGHTPADDING", 0),
            ("TOPPADDING", 2),
            ("BOTTOMPADDING", 2),
        )
    ]
    style += [
        ("LINEABOVE", (0, 0), (-1, 0), 0.4, _RULE_GREY),
        ("LINEBELOW", (0, -1), (-1, -1), 0.4, _RULE_GREY),
    ]
    widths = [label_width, *[None] * (len(rows[0]) - 1)]
    return Table(cells, widths, style=style, spaceBefore=2, spaceAfter=6)


def finish(canvas: Canvas, page: tuple[float, float], deck: Deck) -> None:
    """Add the deck's rules, if it has any, and save the document."""
    title, subject = say("leaflet:title", game=deck.title), say("leaflet:subject")
    if deck.rules is None:
        canvas.setTitle(title)
        canvas.setSubject(subject)
        canvas.setAuthor(_MAKER)
        canvas.setCreator(_MAKER)
        canvas.save()
        return
    (width, height), start = page, canvas.getPageNumber()

    def head(canvas: Canvas, _: object) -> None:
        canvas.setFillColor(INK)
        first = canvas.getPageNumber() == start
        words = say("leaflet:how-to-play" if first else "leaflet:cards-of", game=deck.title)
        write(canvas, words, _MARGIN, height - _MARGIN - 9, DISPLAY, 24, 0)
        canvas.setStrokeColor(INK)
        canvas.setLineWidth(0.8)
        line = height - _MARGIN - _HEAD + 5 * mm
        canvas.line(_MARGIN, line, width - _MARGIN, line)

    column = (width - 2 * _MARGIN - _GUTTER) / 2
    frames = [
        Frame(left, _MARGIN, column, height - 2 * _MARGIN - _HEAD, 0, 0, 0, 0)
        for left in (_MARGIN, _MARGIN + column + _GUTTER)
    ]
    template = PageTemplate(frames=frames, onPage=head, pagesize=page)
    layout = BaseDocTemplate(
        "", pageTemplates=[template], title=title, subject=subject, author=_MAKER, creator=_MAKER
    )
    layout.build(list(deck.rules()), canvasmaker=lambda *_, **__: canvas)
