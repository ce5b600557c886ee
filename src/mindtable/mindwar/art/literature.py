"""Recipes for Literature's ordinary deck. Its court cards borrow Mind War's portraits."""

from mindtable.core.art import Recipe
from mindtable.mindwar.art.palette import COMMON, JOKER_COLOURS, SUIT_COLOURS
from mindtable.mindwar.engine.cards import HALVES, SUITS

_PORTRAITS = {"jack": "prince", "queen": "queen", "king": "king"}
_RANKS = (*HALVES["low"], "8", *HALVES["high"])


def recipes() -> dict[str, Recipe]:
    found: dict[str, Recipe] = {"crest-eights": ("literature/crest-eights.svg", COMMON)}
    for suit in SUITS:
        values = {**COMMON, **SUIT_COLOURS[suit], "suit": suit, "house": "suit"}
        for half in HALVES:
            found[f"crest-{half}-{suit}"] = (f"literature/crest-{half}.svg", values)
        for rank in _RANKS:
            tile, card = "tile", {**values, "rank": rank, "middle": rank}
            if rank in _PORTRAITS:
                tile = "tile-court"
                card |= {"middle": "court", "portrait": _PORTRAITS[rank]}
            found[f"{rank}-{suit}"] = ("literature/card.svg", card)
            found[f"{rank}-{suit}-tile"] = (f"literature/{tile}.svg", card)
    for colour, own in JOKER_COLOURS.items():
        found[f"{colour}-joker"] = ("literature/joker.svg", COMMON | own)
        found[f"{colour}-joker-tile"] = ("literature/tile-joker.svg", COMMON | own)
    for pip in (*SUITS, "joker"):
        found[f"pip-{pip}"] = (f"literature/pip-{pip}.svg", COMMON)
    return found
