"""The colours that fill the placeholders in ``parts/``."""

from mindtable.core.art import BASE_COLOURS

COMMON = BASE_COLOURS | {
    "night": "#1c1848",
    "amber": "#f7a325",
    "violet": "#7c55dc",
}

# Complexions and hair are shared out so that each House looks like one family.
_PORCELAIN = {"skin": "#fde3d2", "skin_shade": "#e9b7a3", "lip": "#cf5468"}
_FAIR = {"skin": "#f9d2b0", "skin_shade": "#e3a780", "lip": "#c9504c"}
_SAND = {"skin": "#f2cd9f", "skin_shade": "#d8a572", "lip": "#c42f42"}
_OLIVE = {"skin": "#deb085", "skin_shade": "#bd875c", "lip": "#ad4a48"}
_BRONZE = {"skin": "#c98d5a", "skin_shade": "#a6683c", "lip": "#a03838"}
_UMBER = {"skin": "#ad7247", "skin_shade": "#8a5230", "lip": "#8c2f36"}
_EBONY = {"skin": "#925c3c", "skin_shade": "#71412a", "lip": "#772a35"}


def _tones(pale: str, light: str, main: str, shade: str, deep: str) -> dict[str, str]:
    return {"pale": pale, "light": light, "main": main, "shade": shade, "deep": deep}


def _family(hair: str, hair_light: str, iris: str, trim: str) -> dict[str, str]:
    """`trim` is a second cloth colour, to set off the House's own."""
    return {"hair": hair, "hair_light": hair_light, "iris": iris, "trim": trim}


HOUSE_COLOURS = {
    "gold": _tones("#fff5c2", "#ffe270", "#f2c318", "#bf8d0a", "#71500a")
    | _family("#2e2027", "#634a4d", "#6b3a17", "#5b2a86")
    | _EBONY,
    "silver": _tones("#fbfdff", "#e3eaf5", "#bcc8db", "#8797b4", "#55648a")
    | _family("#e9d9a8", "#b8a06a", "#3d82c4", "#35579e")
    | _PORCELAIN,
    "copper": _tones("#f6d5bd", "#db9468", "#ad5a32", "#7a3820", "#432015")
    | _family("#4f2a1c", "#8c5536", "#3c7d6c", "#2fa596")
    | _OLIVE,
    "iron": _tones("#c3c8cd", "#89919b", "#555c67", "#383d47", "#1f2229")
    | _family("#8a5a30", "#bd8b52", "#5b7486", "#b5302a")
    | _FAIR,
    "sapphire": _tones("#d3e6ff", "#74a9ff", "#2a62e0", "#1a3ca3", "#111f5e")
    | _family("#1f1c38", "#4d4f86", "#5a3018", "#e8eefc")
    | _UMBER,
    "emerald": _tones("#d2f7dc", "#5fdc98", "#14a05e", "#0a6d46", "#073d2e")
    | _family("#c4501c", "#ee8e42", "#1d8a55", "#f5e6b4")
    | _PORCELAIN,
    "ruby": _tones("#ffd9dc", "#ff7389", "#d81b45", "#970f35", "#520a26")
    | _family("#231a2b", "#574a6b", "#4d2a1c", "#3a1d4a")
    | _SAND,
    "topaz": _tones("#ffe8cc", "#ffb866", "#ff851b", "#d95708", "#8a2c0a")
    | _family("#40201f", "#7d4436", "#7a4514", "#16708f")
    | _BRONZE,
}

_RED = {"colour": "#c8172f", "edge": "#a79f8e"}
_BLACK = {"colour": "#1d1426", "edge": "#a79f8e"}

# In Literature, ``realm`` only picks the cut of a court card's beard and doublet.
SUIT_COLOURS = {
    "clubs": HOUSE_COLOURS["emerald"]
    | _BLACK
    | _tones("#e6f3e3", "#5fc190", "#17805a", "#0d553f", "#073d2e")
    | {"trim": "#2a2440", "realm": "stone"},
    "diamonds": HOUSE_COLOURS["topaz"]
    | _RED
    | _tones("#fff0d6", "#ff9d6b", "#e0502a", "#a52f1b", "#6d1c10")
    | {"trim": "#f0bf45", "realm": "gems"},
    "hearts": HOUSE_COLOURS["silver"]
    | _RED
    | _tones("#ffe9e4", "#ff7389", "#c8172f", "#8e0f28", "#520a26")
    | {"trim": "#24418f", "realm": "gems"},
    "spades": HOUSE_COLOURS["sapphire"]
    | _BLACK
    | _tones("#e4ecfa", "#7d9be0", "#2c4a9e", "#1c2c66", "#111f5e")
    | {"trim": "#2a2440", "realm": "stone"},
}
JOKER_COLOURS = {
    "red": SUIT_COLOURS["hearts"] | {"star": _RED["colour"], "trim": "#f0bf45"},
    "black": SUIT_COLOURS["spades"]
    | _tones("#ecebf0", "#89919b", "#38334a", "#1d1426", "#1d1426")
    | {"star": COMMON["white"], "trim": "#cfcbdc"},
}
