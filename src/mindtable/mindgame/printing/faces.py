"""A Mind Game card: name, picture, kind and text. The picture shrinks to make room for text."""

from reportlab.lib.colors import Color, HexColor, white
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from mindtable.core.errors import MalformedError, located
from mindtable.core.reading import quote
from mindtable.mindgame.art import GALLERY
from mindtable.mindgame.art.palette import COMMON, KIND_COLOURS
from mindtable.mindgame.cardsets.cards import AffinityCard, Card, ChiCard
from mindtable.printing.deck import HEIGHT, INK, WIDTH
from mindtable.printing.lettering import BOLD, TEXT, Lines, check_letters, fit, title_font, write
from mindtable.printing.pictures import glyph, picture, place, place_photo

_BORDER = 2.5 * mm
_LEFT, _RIGHT, _BOTTOM, _TOP = 4.5 * mm, WIDTH - 4.5 * mm, 4.5 * mm, HEIGHT - _BORDER
_NAME_HEIGHT, _KIND_HEIGHT, _PADDING = 10.5 * mm, 5.5 * mm, 1.5 * mm
_BADGE = 7.4 * mm
_NAME_LEFT = _LEFT + _BADGE + 1.2 * mm
_LARGEST_ART, _SMALLEST_ART = 47 * mm, 16 * mm
_SHARED_HEIGHT = _TOP - _NAME_HEIGHT - _KIND_HEIGHT - _BOTTOM  # by the picture and the text
_TEXT_WIDTH = _RIGHT - _LEFT - 2 * _PADDING
_NAME_SIZES = (16, 15, 14, 13, 12, 11, 10, 9, 8)
_PAPER, _COST = HexColor(COMMON["paper"]), HexColor("#8fe6dc")


def draw_face(card: Card, photo: bytes | None, canvas: Canvas, ink_saving: bool) -> None:
    with located(f"{card.kind.title()} {quote(card.name)}"):
        name, flavour = _name(card), _flavour(card)
        below = flavour.height + _PADDING / 2 if flavour else 0
        text = _text(card, below)
    frame, deep = map(HexColor, KIND_COLOURS[card.kind])
    ground, accent, lettering = (white, deep, INK) if ink_saving else (deep, frame, _PAPER)

    canvas.setFillColor(ground)
    canvas.setStrokeColor(frame)
    canvas.setLineWidth(1.3)
    canvas.roundRect(_BORDER, _BORDER, WIDTH - 2 * _BORDER, HEIGHT - 2 * _BORDER, 2.6 * mm, fill=1)

    name_line = _TOP - _NAME_HEIGHT / 2
    _badge(canvas, card, _LEFT + _BADGE / 2, name_line, accent)
    name.draw(canvas, _name_centre(name), name_line, lettering)

    size = min(_LARGEST_ART, _SHARED_HEIGHT - text.height - below - 2 * _PADDING)
    art_left, art_bottom = (WIDTH - size) / 2, _TOP - _NAME_HEIGHT - size
    if photo:
        place_photo(canvas, photo, art_left, art_bottom, size, ink_saving)
    else:
        place(canvas, picture(GALLERY[card.emblem], ink_saving), art_left, art_bottom, size)
    canvas.setLineWidth(0.8)
    canvas.rect(art_left, art_bottom, size, size)

    kind_line, mark = art_bottom - _KIND_HEIGHT / 2, 3.6 * mm
    edge = (WIDTH - _LARGEST_ART) / 2
    place(canvas, glyph(GALLERY[f"kind-{card.kind}"], accent), edge, kind_line - mark / 2, mark)
    canvas.setFillColor(lettering)
    write(canvas, card.kind.title(), edge + mark + 1 * mm, kind_line, BOLD, 10, align=0)
    write(canvas, f"{card.copies} in the deck", WIDTH - edge, kind_line, TEXT, 8, align=1)

    box = art_bottom - _KIND_HEIGHT - _BOTTOM
    canvas.setFillColor(white if ink_saving else _PAPER)
    canvas.roundRect(_LEFT, _BOTTOM, _RIGHT - _LEFT, box, 1.4 * mm, stroke=ink_saving, fill=1)
    text.draw(canvas, WIDTH / 2, _BOTTOM + (box + below) / 2, INK)
    if flavour:
        flavour.draw(canvas, WIDTH / 2, _BOTTOM + (box - text.height - _PADDING / 2) / 2, deep)


def _badge(canvas: Canvas, card: Card, x: float, y: float, accent: Color) -> None:
    """In the corner that shows in a fanned hand. A cost is round, and Chi is square."""
    radius = _BADGE / 2
    if isinstance(card, AffinityCard):
        place(canvas, glyph(GALLERY["kind-affinity"], accent), x - radius, y - radius, _BADGE)
        return
    canvas.saveState()
    canvas.setStrokeColor(INK)
    canvas.setLineWidth(0.6)
    if isinstance(card, ChiCard):
        canvas.setFillColor(_PAPER)
        canvas.roundRect(x - radius, y - radius, _BADGE, _BADGE, 1.2 * mm, fill=1)
    else:
        canvas.setFillColor(_COST)
        canvas.circle(x, y, radius, fill=1)
    canvas.setFillColor(INK)
    write(canvas, str(card.value if isinstance(card, ChiCard) else card.cost), x, y, BOLD, 15)
    canvas.restoreState()


def _name_centre(name: Lines) -> float:
    """The middle of the card, unless the name would then touch the badge."""
    return max(WIDTH / 2, _NAME_LEFT + name.width / 2)


def _name(card: Card) -> Lines:
    check_letters(card.name)
    font, box = title_font(card.name), (_RIGHT - _NAME_LEFT, _NAME_HEIGHT - 1.6 * mm)
    found = fit(card.name, font, _NAME_SIZES, *box) or fit(
        card.name, font, (10, 9, 8, 7), *box, split=True
    )
    if found is None:
        raise MalformedError('its "name" is too wide to print on a card: shorten it')
    return found


def _flavour(card: Card) -> Lines | None:
    if not card.flavour:
        return None
    check_letters(card.flavour)
    found = fit(card.flavour, title_font(card.flavour), (7.5, 7), _TEXT_WIDTH, 12 * mm, split=True)
    if found is None:
        raise MalformedError('its "flavour" is too long to print on a card: shorten it')
    return found


def _text(card: Card, below: float) -> Lines:
    check_letters(card.wording)
    words = card.wording or card.text
    for art_size, sizes in (
        (_LARGEST_ART, (10, 9.5, 9, 8.5)),
        (32 * mm, (8.5, 8)),
        (_SMALLEST_ART, (8, 7.5, 7, 6.5, 6)),
    ):
        box = _TEXT_WIDTH, _SHARED_HEIGHT - below - art_size - 2 * _PADDING
        if found := fit(words, TEXT, sizes, *box):
            return found
    if found := fit(words, TEXT, sizes, *box, split=True):
        return found
    if card.wording:
        raise MalformedError('its "wording" is too long to print on a card: shorten it')
    raise MalformedError('its text is too long to print on a card: simplify its "effect"')
