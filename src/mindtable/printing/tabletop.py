"""A deck as Tabletop Simulator imports one: sheets of 10 × 7 faces, and a back."""

from collections.abc import Callable, Iterator
from io import BytesIO
from zipfile import ZipFile

import pypdfium2
from PIL import Image
from reportlab.pdfgen.canvas import Canvas

from mindtable.printing import PrintOrder, leaflet
from mindtable.printing.deck import HEIGHT, WIDTH, Deck, Face, draw_stock
from mindtable.printing.sheets import PAGE_SIZES, new_canvas

COLUMNS, ROWS = 10, 7
# The last place shows a card that is hidden in somebody's hand.
CARDS_A_SHEET = COLUMNS * ROWS - 1
# As large as fits a texture of 4,096 pixels a side.
CARD_PIXELS = (408, 570)

_STEPS = """\
{title} for Tabletop Simulator

For each sheet of faces, choose Objects > Components > Cards > Custom Deck, and fill in:

  Face     the sheet
  Back     back.jpg
  Width    {columns}
  Height   {rows}
  Number   {numbers}

Leave Unique Backs and Sideways off. Choose Cloud for each picture, so that the other players
see it too. Drop one deck on another to join them.
"""


def bundle(deck: Deck, order: PrintOrder) -> bytes:
    """A ZIP of the pictures, the steps to import them, and the rules."""
    (back,) = _images([deck.draw_back], order.ink_saving)
    file, cards, numbers = BytesIO(), deck.cards, []
    with ZipFile(file, "w") as archive:
        for number, start in enumerate(range(0, len(cards), CARDS_A_SHEET), 1):
            some = cards[start : start + CARDS_A_SHEET]
            archive.writestr(f"faces-{number}.jpg", _jpeg(_sheet(some, back, order.ink_saving)))
            numbers.append(f"{len(some)} for faces-{number}.jpg")
        archive.writestr("back.jpg", _jpeg(back))
        steps = _STEPS.format(
            title=deck.title, columns=COLUMNS, rows=ROWS, numbers=", ".join(numbers)
        )
        archive.writestr("README.txt", steps)
        if deck.rules:
            rules, page = BytesIO(), PAGE_SIZES[order.paper]
            leaflet.finish(new_canvas(rules, page), page, deck)
            archive.writestr("rules.pdf", rules.getvalue())
    return file.getvalue()


def _images(sides: list[Callable[[Canvas, bool], None]], ink_saving: bool) -> Iterator[Image.Image]:
    """One at a time, since a large set's would fill a small server's memory."""
    file = BytesIO()
    canvas = new_canvas(file, CARD_PIXELS)
    for draw in sides:
        canvas.scale(CARD_PIXELS[0] / WIDTH, CARD_PIXELS[1] / HEIGHT)
        draw_stock(canvas, ink_saving)
        draw(canvas, ink_saving)
        canvas.showPage()
    canvas.save()
    with pypdfium2.PdfDocument(file.getvalue()) as pages:
        for page in pages:
            yield page.render().to_pil()
            page.close()  # or it would keep its photo decoded


def _sheet(cards: list[Face], back: Image.Image, ink_saving: bool) -> Image.Image:
    width, height = CARD_PIXELS
    sheet = Image.new("RGB", (COLUMNS * width, ROWS * height))
    faces = [*dict.fromkeys(cards)]
    for face, image in zip(faces, _images([it.draw for it in faces], ink_saving), strict=True):
        for slot in (slot for slot, card in enumerate(cards) if card is face):
            sheet.paste(image, (slot % COLUMNS * width, slot // COLUMNS * height))
    sheet.paste(back, (sheet.width - width, sheet.height - height))
    return sheet


def _jpeg(image: Image.Image) -> bytes:
    file = BytesIO()
    image.save(file, "JPEG", quality=90, subsampling=0)
    return file.getvalue()
