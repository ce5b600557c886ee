"""The deck and its emblems, composed from the SVG files in ``parts/``.

A part is plain SVG with two additions. ``$name`` stands for a colour from `palette`, or for the
card's ``$house``, ``$realm`` or ``$rank``. ``<use>`` places another part (``href="eyes.svg"``) or
repeats an element of the same part (``href="#half"``), and is replaced by a copy, so that a
finished drawing refers to nothing and converts cleanly to PDF.
"""

from collections.abc import Mapping
from copy import deepcopy
from functools import cache
from importlib.resources import files
from string import Template
from xml.etree.ElementTree import Element, fromstring, tostring

from mindtable.mindwar.art.palette import COMMON, HOUSE_COLOURS
from mindtable.mindwar.cards import RANKS, REALM_OF

__all__ = ["NAMES", "draw"]

_SVG = "http://www.w3.org/2000/svg"

_Recipe = tuple[str, Mapping[str, str]]


def _recipes() -> dict[str, _Recipe]:
    """For each name, the part to start from and the values of its placeholders."""
    recipes: dict[str, _Recipe] = {}
    for house, realm in REALM_OF.items():
        values = {**COMMON, **HOUSE_COLOURS[house], "house": house, "realm": realm}
        recipes[f"crest-{house}"] = (f"crest-{house}.svg", values)
        for rank in RANKS:
            recipes[f"{house}-{rank}"] = ("card.svg", {**values, "rank": rank})
            recipes[f"{house}-{rank}-tile"] = ("tile.svg", {**values, "rank": rank})
    glyphs = [f"rank-{rank}" for rank in RANKS]
    for name in (*glyphs, "dawn", "dusk", "coin-dawn", "coin-dusk", "back"):
        recipes[name] = (f"{name}.svg", COMMON)
    return recipes


_RECIPES = _recipes()

NAMES: tuple[str, ...] = tuple(_RECIPES)


def draw(name: str) -> str | None:
    """The standalone SVG document called `name`, or None if it is not in `NAMES`."""
    # Checked outside the cache, which names from a URL could otherwise grow without bound.
    return _document(name) if name in _RECIPES else None


@cache
def _document(name: str) -> str:
    root = _compose(*_RECIPES[name])
    root.set("xmlns", _SVG)
    return tostring(root, encoding="unicode").replace(" />", "/>")


def _compose(part: str, values: Mapping[str, str]) -> Element:
    source = (files(__name__) / "parts" / part).read_text(encoding="utf-8")
    root = fromstring(Template(source).substitute(values))
    for element in root.iter():
        element.tag = element.tag.removeprefix(f"{{{_SVG}}}")
        element.text = element.tail = None
    # Only groups and shapes are repeated; gradients and clips keep their ids for url(#...).
    repeatable = {
        f"#{element.attrib.pop('id')}": element
        for element in root.iter()
        if "id" in element.attrib and element.tag not in ("clipPath", "linearGradient")
    }
    for use in list(root.iter("use")):
        href = use.attrib.pop("href")
        use.tag = "g"
        if href.startswith("#"):
            use.append(deepcopy(repeatable[href]))
        else:
            placed = _compose(href, values)
            del placed.attrib["viewBox"]
            use.attrib = placed.attrib | use.attrib
            use.extend(placed)
    return root
