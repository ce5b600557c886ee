"""Pictures composed from hand-editable SVG parts.

A part is plain SVG with two additions. ``$name`` stands for a value from the picture's recipe,
usually a colour. ``<use>`` places another part (``href="eyes.svg"``) or repeats an element of the
same part (``href="#half"``), and is replaced by a copy, so that a finished drawing refers to
nothing and converts cleanly to PDF.
"""

from collections.abc import Mapping
from copy import deepcopy
from importlib.resources import files
from string import Template
from xml.etree.ElementTree import Element, fromstring, tostring

_SVG = "http://www.w3.org/2000/svg"

BASE_COLOURS = {
    "ink": "#1d1426",
    "paper": "#fbf3dd",
    "paper_shade": "#dfcda6",
    "gilt": "#f0bf45",
    "gilt_light": "#ffeaa0",
    "gilt_shade": "#bd8224",
    "white": "#fffdf6",
    "white_shade": "#cfcbdc",
}

# The part to start from, and the values of the placeholders.
Recipe = tuple[str, Mapping[str, str]]


class Gallery:
    """The named pictures that `recipes` make from the files in `package`'s ``parts/``."""

    def __init__(self, package: str, recipes: Mapping[str, Recipe]) -> None:
        self.names = tuple(recipes)
        self._parts = files(package) / "parts"
        self._recipes = recipes
        self._drawn: dict[str, str] = {}

    def draw(self, name: str) -> str | None:
        """The standalone SVG document called `name`, or None if it is not in `names`."""
        # Names come from URLs, so an unknown one must reach neither a path nor the cache.
        return self[name] if name in self._recipes else None

    def __getitem__(self, name: str) -> str:
        if name not in self._drawn:
            root = self._compose(*self._recipes[name])
            root.set("xmlns", _SVG)
            self._drawn[name] = tostring(root, encoding="unicode").replace(" />", "/>")
        return self._drawn[name]

    def _compose(self, part: str, values: Mapping[str, str]) -> Element:
        source = (self._parts / part).read_text(encoding="utf-8")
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
                placed = self._compose(href, values)
                del placed.attrib["viewBox"]
                use.attrib = placed.attrib | use.attrib
                use.extend(placed)
        return root
