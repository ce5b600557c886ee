"""The card pictures, composed by `mindtable.core.art` from the SVG files in ``parts/``.

Each word in `EMBLEMS` has a part of the same name, drawn around the origin, which ``emblem.svg``
crops to a square and outlines in ink. In a part, ``$name`` stands for a colour from `palette`.
"""

from mindtable.core.art import Gallery, Recipe
from mindtable.mindgame.art.palette import AFFINITY_TONES, COMMON
from mindtable.mindgame.cardsets.emblems import EMBLEMS


def _recipes() -> dict[str, Recipe]:
    recipes: dict[str, Recipe] = {
        word: ("emblem.svg", {**COMMON, **AFFINITY_TONES.get(word, {}), "emblem": word})
        for word in EMBLEMS
    }
    for name in ("back", "kind-chi", "kind-affinity", "kind-being", "kind-attack"):
        recipes[name] = (f"{name}.svg", COMMON)
    return recipes


GALLERY = Gallery(__name__, _recipes())
