"""What a game gives the printer."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from reportlab.lib.colors import HexColor, white
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable

from mindtable.core.errors import MalformedError
from mindtable.core.reading import keyword
from mindtable.printing.pictures import picture, place

WIDTH, HEIGHT = 63 * mm, 88 * mm
INK = HexColor("#1d1426")
# A printer's two sides can be 2 mm apart. With less, a cut would mark some backs.
BACK_BORDER = 3 * mm


@dataclass(frozen=True)
class Face:
    id: str
    copies: int
    draw: Callable[[Canvas, bool], None]
    """Draws within the border, given whether to save ink. The origin is the lower left corner."""


@dataclass(frozen=True)
class Deck:
    title: str
    faces: Sequence[Face]
    back: str
    """As SVG."""
    rules: Callable[[], Iterable[Flowable]] | None

    @property
    def cards(self) -> list[Face]:
        """A face for each physical card."""
        return [face for face in self.faces for _ in range(face.copies)]

    def only(self, ids: Sequence[str]) -> "Deck":
        """Every copy of those cards, with no rules."""
        known = [face.id for face in self.faces]
        wanted = {keyword(card, known, "card") for card in ids}
        if not wanted:
            raise MalformedError(f'name at least one card, as in "{known[-1]}"')
        return replace(self, faces=[face for face in self.faces if face.id in wanted], rules=None)

    def draw_back(self, canvas: Canvas, ink_saving: bool) -> None:
        width = WIDTH - 2 * BACK_BORDER
        bottom = (HEIGHT - width * HEIGHT / WIDTH) / 2
        place(canvas, picture(self.back, ink_saving), BACK_BORDER, bottom, width)


def draw_stock(canvas: Canvas, ink_saving: bool, bleed: float = 0) -> None:
    """The card's plain ground. Neighbours share it, so one cut parts two cards."""
    canvas.setFillColor(white if ink_saving else INK)
    canvas.rect(-bleed, -bleed, WIDTH + 2 * bleed, HEIGHT + 2 * bleed, stroke=0, fill=1)
