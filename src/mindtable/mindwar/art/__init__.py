"""The decks and their emblems, composed by `mindtable.core.art` from the SVG files in ``parts/``.

In a part, ``$name`` stands for a colour from `palette`, or for the card's ``$house``, ``$realm``,
``$suit`` or ``$rank``.
"""

from mindtable.core.art import Gallery, Recipe
from mindtable.mindwar.art import literature
from mindtable.mindwar.art.palette import COMMON, HOUSE_COLOURS
from mindtable.mindwar.engine.cards import RANKS, REALM_OF


def _recipes() -> dict[str, Recipe]:
    recipes: dict[str, Recipe] = {}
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


GALLERY = Gallery(__name__, _recipes() | literature.recipes())
