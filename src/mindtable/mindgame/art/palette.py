"""The colours that fill the placeholders in ``parts/``."""

from mindtable.core.art import BASE_COLOURS


def _ramp(name: str, *colours: str) -> dict[str, str]:
    steps = (f"{name}_pale", f"{name}_light", name, f"{name}_shade", f"{name}_deep")
    return dict(zip(steps, colours, strict=True))


COMMON = BASE_COLOURS | {
    "wood": "#8a5230",
    "rose": "#ff8fb4",
    "rose_shade": "#dc4f8a",
    **_ramp("steel", "#eef3fb", "#c6d1e6", "#93a1c2", "#5f6a94", "#343a5e"),
    # One ramp for each family's ground: Chi, Beings and Attacks.
    **_ramp("jade", "#d6fff0", "#7df0c8", "#22c39a", "#0e7f78", "#08414c"),
    **_ramp("violet", "#ddd0ff", "#a98af5", "#6f4bd0", "#3b2c8f", "#1f1a56"),
    **_ramp("ember", "#ffb648", "#f56a2c", "#cf2a35", "#8f1431", "#540c28"),
}

# Each kind's frame and ground on a printed card. web/mindgame/cards.css has the same.
KIND_COLOURS = {
    "affinity": ("#e3b94f", "#4a3508"),
    "chi": ("#5fcfc4", "#0d3c40"),
    "attack": ("#ee7f78", "#55141f"),
    "being": ("#a99cf5", "#2a2163"),
}


def _tones(glow: str, sky: str, ray: str, deep: str) -> dict[str, str]:
    """`sky` and `ray` are inside the gilt ring, `deep` is outside it, and `glow` is its jewels."""
    return {"glow": glow, "sky": sky, "ray": ray, "deep": deep}


AFFINITY_TONES = {
    "moon": _tones("#b9b4e6", "#14111f", "#26213d", "#0d0b15"),
    "sun": _tones("#ffffff", "#fff0b8", "#fffdf0", "#f7e7b4"),
    "flame": _tones("#ff7a2e", "#6e1710", "#9c2a12", "#c8400f"),
    "wave": _tones("#6fd0ff", "#8fd6fa", "#bdeaff", "#12479e"),
    "mountain": _tones("#e2a35c", "#eab568", "#f6d08c", "#5a3820"),
    "wind": _tones("#ffffff", "#62b4d6", "#7fc8e3", "#bfe4ee"),
    "leaf": _tones("#a6e857", "#d9f2a0", "#effbc8", "#24702a"),
    "bolt": _tones("#ffe838", "#39456b", "#52618f", "#4a5470"),
    "hourglass": _tones("#f5d9a0", "#1c5560", "#286c75", "#8f6636"),
    "star": _tones("#ffb3dc", "#9a3ba6", "#b653b8", "#e784bd"),
    "gem": _tones("#9ff3ff", "#5c1745", "#7d2560", "#3a1030"),
}
