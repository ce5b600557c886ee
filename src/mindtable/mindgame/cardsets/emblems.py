"""The words that name a card's picture, and the picture that a card gets if it names none."""

from collections.abc import Sequence

from mindtable.mindgame.effects.operations import OPERATIONS
from mindtable.mindgame.effects.steps import Step
from mindtable.mindgame.effects.traits import Traits

EMBLEMS = (
    # Chi
    *("chi-0", "chi-1", "chi-2", "chi-3"),
    # Affinities
    *("moon", "sun", "flame", "wave", "mountain", "wind", "leaf", "bolt", "hourglass", "star"),
    *("gem",),
    # Beings
    *("tower", "shield", "book", "mist", "lock", "mask", "eye", "sword", "bird", "lotus"),
    *("harp", "anchor", "leech", "lips", "chain", "cloud"),
    *("horn", "mirror", "spyglass", "crown"),
    # Attacks
    *("hand", "feather", "needle", "lantern", "claw", "hook", "gate", "funnel", "candle"),
    *("keyhole", "scales", "magnet", "arrows", "spiral", "thread", "trident", "weight"),
    *("bell", "shell", "gong", "net", "key", "fountain", "whirlwind"),
)

# For each trait: the emblem when it is above zero, and when below.
_TRAIT_EMBLEMS = {
    "guard": ("shield", "lips"),
    "guard_hand": ("shield", "lips"),
    "guard_memory": ("book", "lips"),
    "veil": ("mist", "lips"),
    "grip": ("lock", "lips"),
    "ward": ("mask", "mask"),
    "solace": ("anchor", "anchor"),
    "attack_cost": ("leech", "sword"),
    "sight": ("eye", "chain"),
    "reach": ("bird", "chain"),
    "chi_draw": ("lotus", "leech"),
    "insight": ("harp", "harp"),
    "no_discount": ("chain", "chain"),
    "reflect": ("mirror", "mirror"),
    "voice": ("horn", "chain"),
    "spy": ("spyglass", "spyglass"),
    "exposed": ("lips", "lips"),
    "counter": ("mirror", "mirror"),
    "sealed": ("lock", "lock"),
    "face_up": ("lips", "lips"),
    "needed": ("weight", "crown"),
    "no_clash": ("star", "star"),
}


def affinity_emblem(card: str) -> str:
    return {"dark": "moon", "light": "sun"}.get(card, "gem")


def being_emblem(traits: Traits) -> str:
    for trait, (above, below) in _TRAIT_EMBLEMS.items():
        if amount := getattr(traits, trait):
            return below if isinstance(amount, int) and amount < 0 else above
    return OPERATIONS[traits.steps[0].do].emblem if traits.steps else "cloud"


def attack_emblem(steps: Sequence[Step]) -> str:
    step = steps[0]
    if step.zone == "being" and step.do != "swap":
        return "magnet" if step.do == "take" else "gate"
    if step.do != "take":
        return OPERATIONS[step.do].emblem
    blind, some, whole = (
        ("hand", "needle", "claw") if step.zone == "hand" else ("feather", "lantern", "hook")
    )
    return whole if step.see == "all" else some if step.see else blind
