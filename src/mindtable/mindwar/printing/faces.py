"""A Mind War card: the screen's picture, with its name plate filled in."""

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from mindtable.mindwar.art import GALLERY
from mindtable.mindwar.engine.cards import HOUSE_OF, REALM_OF, card_name
from mindtable.printing.deck import HEIGHT, INK, WIDTH
from mindtable.printing.lettering import BOLD, DISPLAY, write
from mindtable.printing.pictures import picture, place

_BORDER = 1.5 * mm
_ART_WIDTH = 252


def draw_face(card: str, canvas: Canvas, ink_saving: bool) -> None:
    house = HOUSE_OF[card]
    width = WIDTH - 2 * _BORDER
    bottom = (HEIGHT - width * HEIGHT / WIDTH) / 2
    place(canvas, picture(GALLERY[card], ink_saving), _BORDER, bottom, width)

    unit = width / _ART_WIDTH

    def at(x: float, y: float) -> tuple[float, float]:
        """A point of ``card.svg``."""
        return _BORDER + x * unit, HEIGHT - bottom - y * unit

    canvas.setFillColor(INK)
    write(canvas, card_name(card), *at(126, 303), DISPLAY, 16)
    write(canvas, f"{REALM_OF[house].title()} realm", *at(126, 324), BOLD, 8)
    if ink_saving:  # a hand is sorted by its crests, so they keep their colours
        place(canvas, picture(GALLERY[f"crest-{house}"]), *at(14, 63), 48 * unit)
