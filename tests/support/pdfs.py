"""Reading a printed deck back, with none of the code that made it."""

from dataclasses import dataclass

import pypdfium2
from pypdfium2.raw import FPDF_PAGEOBJ_FORM, FPDF_PAGEOBJ_PATH, FPDF_PAGEOBJ_TEXT

from mindtable.mindgame.cardsets.reading import built_in_text

MM = 72 / 25.4


@dataclass
class Card:
    box: tuple[float, ...]
    """Left, bottom, right and top, in millimetres."""
    text: str


class Page:
    def __init__(self, data, number, page):
        self._data, self._number = data, number
        self.size = tuple(round(side / MM, 1) for side in page.get_size())
        letters, objects = page.get_textpage(), list(page.get_objects(max_depth=1))
        self.text = words(letters.get_text_range())
        self.paths, self.forms, self.texts = (
            [tuple(at / MM for at in it.get_bounds()) for it in objects if it.type == kind]
            for kind in (FPDF_PAGEOBJ_PATH, FPDF_PAGEOBJ_FORM, FPDF_PAGEOBJ_TEXT)
        )
        self.cards = [
            Card(box, words(letters.get_text_bounded(*(at * MM for at in box))))
            for box in filter(is_card_sized, self.paths)
        ]

    def image(self, box=None, pixels_a_mm=4, **options):
        with pypdfium2.PdfDocument(self._data) as pdf:
            whole = pdf[self._number].render(pixels_a_mm / MM, **options).to_pil().copy()
        if box is None:
            return whole
        left, bottom, right, top = (at * pixels_a_mm for at in box)
        return whole.crop((left, whole.height - top, right, whole.height - bottom))


def read(data):
    with pypdfium2.PdfDocument(data) as pdf:
        return [Page(data, number, page) for number, page in enumerate(pdf)]


def faces(pages):
    return [card for page in pages for card in page.cards if card.text]


def words(text):
    return " ".join(text.replace("\x02", "-").split())  # PDFium's hyphen at a line's end


def is_card_sized(box):
    left, bottom, right, top = box
    return abs(right - left - 63) < 0.01 and abs(top - bottom - 88) < 0.01


def within(inner, outer, margin=0.0):
    return all(
        inner[n] >= outer[n] + margin and inner[n + 2] <= outer[n + 2] - margin for n in (0, 1)
    )


def renamed(name):
    """The built-in card file, with another name for Fortress."""
    return built_in_text("classic").replace(
        'name = "Fortress"', f"id = 'fortress'\nname = '{name}'"
    )


def small_set(more="", name="Pocket"):
    """Enough for two players only."""
    return f"""
        name = '{name}'
        chi = [{{ name = "Spark", value = 1, copies = 7 }}]
        affinity = [{{ name = "Hope", copies = 6 }}]
        {more}
    """
