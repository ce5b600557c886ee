"""The fonts, and setting text in them. Text prints whole and correctly, or is refused."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from reportlab.lib.colors import Color
from reportlab.pdfbase.pdfmetrics import registerFont, registerFontFamily, stringWidth
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from mindtable.core.errors import MalformedError

DISPLAY, TEXT, BOLD = "Marcellus-Regular", "SourceSans3-Regular", "SourceSans3-Semibold"
LEADING = 1.17
_CAPITAL_HEIGHT = 0.68

_FONTS = {
    name: TTFont(name, Path(__file__).with_name("fonts") / f"{name}.ttf")
    for name in (DISPLAY, TEXT, BOLD)
}
for _font in _FONTS.values():
    registerFont(_font)
registerFontFamily(TEXT, bold=BOLD)


def check_letters(text: str) -> None:
    for char in text:
        if unicodedata.bidirectional(char) in ("R", "AL", "AN"):
            why = "right-to-left writing cannot be set"
        elif not _covers(TEXT, char) or char == "\ufffd":
            why = "the fonts have only Latin, Greek and Cyrillic letters, and common signs"
        elif unicodedata.category(char)[0] == "M":
            why = "this accent cannot be set on the letter before it"
        elif not char.isprintable():
            why = "it is an invisible character"
        else:
            continue
        shown = f'"{char}" ' if unicodedata.category(char)[0] not in "CM" else ""
        raise MalformedError(f"{shown}(U+{ord(char):04X}) cannot be printed: {why}")


def title_font(text: str) -> str:
    """One font for the whole of a name. The display face lacks many letters, and its 1 is an I."""
    return DISPLAY if _covers(DISPLAY, text) and not any(map(str.isdigit, text)) else BOLD


def _covers(font: str, text: str) -> bool:
    return all(ord(char) in _FONTS[font].face.charToGlyph for char in text)


def write(
    canvas: Canvas, text: str, x: float, middle: float, font: str, size: float, align: float = 0.5
) -> None:
    """One line, its capitals centred on `middle`. `align` is 0 for left and 1 for right."""
    canvas.setFont(font, size)
    left = x - align * stringWidth(text, font, size)
    canvas.drawString(left, middle - size * _CAPITAL_HEIGHT / 2, text)


@dataclass(frozen=True)
class Lines:
    lines: list[str]
    font: str
    size: float

    @property
    def width(self) -> float:
        return max(stringWidth(line, self.font, self.size) for line in self.lines)

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * LEADING

    def draw(self, canvas: Canvas, x: float, middle: float, colour: Color) -> None:
        canvas.setFillColor(colour)
        for number, line in enumerate(self.lines):
            above = ((len(self.lines) - 1) / 2 - number) * self.size * LEADING
            write(canvas, line, x, middle + above, self.font, self.size)


def fit(
    text: str, font: str, sizes: Iterable[float], width: float, height: float, split: bool = False
) -> Lines | None:
    """`text` at the first of `sizes` that fits the box. With `split`, a long word may break."""
    for size in sizes:
        room = width / size
        lines = _wrap(text, font, room, split)
        found = Lines(lines, font, size)
        if found.height <= height and found.width <= width:
            # Narrowing the box as far as it will go leaves no word stranded on the last line.
            while not split and len(lines) > 1:
                room *= 0.97
                if len(narrower := _wrap(text, font, room, split)) > len(lines) or room < 1:
                    break
                lines = narrower
            return Lines(lines, font, size)
    return None


def _wrap(text: str, font: str, room: float, split: bool) -> list[str]:
    lines: list[str] = []
    for word in text.split():
        if lines and stringWidth(f"{lines[-1]} {word}", font, 1) <= room:
            lines[-1] += f" {word}"
            continue
        lines.append("")
        for char in word:
            if split and stringWidth(lines[-1] + char, font, 1) > room:
                head, hyphen, tail = lines[-1].rpartition("-")
                lines[-1:] = [head + hyphen, tail] if head else [lines[-1], ""]
            lines[-1] += char
    return lines
