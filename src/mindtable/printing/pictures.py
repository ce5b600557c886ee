"""The screen's SVG pictures, as vector drawings for a page."""

from collections.abc import Iterator
from functools import cache
from io import BytesIO
from typing import Any

from PIL import Image
from reportlab import rl_config
from reportlab.graphics import renderPDF
from reportlab.graphics.shapes import Drawing, Group
from reportlab.lib.colors import Color, Whiter, white
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas
from svglib.svglib import svg2rlg

from mindtable.printing.lettering import TEXT

# For saving ink. The sizes are shares of the whole picture's area, and of its width.
_TINT = 0.25
_GROUND_AREA = 0.22
_DETAIL_AREA = 0.03
_BAND_WIDTH = 0.017
_PHOTO_INK_SAVED = 0.55

rl_config.useA85 = 0  # spelling pictures out in ASCII is slow, and makes them larger


class _Jpeg(ImageReader):
    """ReportLab embeds a JPEG as it is, but would first decode it, just to give it a name."""

    def getRGBData(self) -> bytes:  # noqa: N802
        self._dataA = None
        return bytes(self.fp.getvalue())


@cache
def picture(svg: str, ink_saving: bool = False) -> Drawing:
    drawing = _read(svg)
    if ink_saving:
        _, _, width, height = map(float, svg.partition('viewBox="')[2].partition('"')[0].split())
        for shape in _shapes(drawing):
            _lighten(shape, width, height)
    return drawing


@cache
def glyph(svg: str, colour: Color) -> Drawing:
    """A picture that has no colours of its own."""
    drawing = _read(svg)
    for shape in _shapes(drawing):
        shape.fillColor = colour
    return drawing


def place(canvas: Canvas, drawing: Drawing, left: float, bottom: float, width: float) -> None:
    canvas.saveState()
    canvas.translate(left, bottom)
    canvas.scale(width / drawing.width, width / drawing.width)
    renderPDF.draw(drawing, canvas, 0, 0)
    canvas.restoreState()


def place_photo(
    canvas: Canvas, jpeg: bytes, left: float, bottom: float, side: float, ink_saving: bool
) -> None:
    file = BytesIO(jpeg)
    if ink_saving:
        photo = Image.open(file)
        pale = Image.blend(photo, Image.new("RGB", photo.size, "white"), _PHOTO_INK_SAVED)
        pale.save(file := BytesIO(), "JPEG", quality=90)
    canvas.drawImage(_Jpeg(file), left, bottom, side, side)


def _read(svg: str) -> Drawing:
    drawing = svg2rlg(BytesIO(svg.encode()))
    assert drawing is not None
    # Or every page would name a font that is not embedded.
    drawing.initialFontName = TEXT  # type: ignore[attr-defined]
    return drawing


def _shapes(group: Group) -> Iterator[Any]:
    for node in group.contents:
        if isinstance(node, Group):
            yield from _shapes(node)
        elif not getattr(node, "isClipPath", False):
            yield node


def _lighten(shape: Any, width: float, height: float) -> None:
    """Keeps outlines and dark details, leaves grounds blank, and tints the rest."""
    left, bottom, right, top = shape.getBounds()
    area = (right - left) * (top - bottom) / (width * height)
    fill, stroke = shape.fillColor, shape.strokeColor
    if fill is not None and not (_is_dark(fill) and area < _DETAIL_AREA):
        outlined = stroke is not None and _is_dark(stroke)
        shape.fillColor = _tint(fill) if outlined or area < _GROUND_AREA else white
    if stroke is not None and not _is_dark(stroke) and shape.strokeWidth > _BAND_WIDTH * width:
        shape.strokeColor = _tint(stroke)


def _is_dark(colour: Color) -> bool:
    return max(colour.rgb()) < 0.16


def _tint(colour: Color) -> Color:
    tint: Color = Whiter(colour, _TINT)
    return tint
