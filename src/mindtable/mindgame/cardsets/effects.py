"""Reading a card's `effect`: a Being's traits, or an Attack's steps."""

from typing import Any, Literal, TypeVar, get_args

from mindtable.core.errors import MalformedError, located
from mindtable.core.reading import fold
from mindtable.mindgame.cardsets.cards import Aim, Kind, Operation, Step, Traits, Zone
from mindtable.mindgame.cardsets.fields import Fields

W = TypeVar("W", Literal["all"], Literal["players"])

MAX_STEPS = 3
MAX_COUNT = 9

_FLAGS = ("ward", "no_discount")
_RANGES = {
    "guard": (-3, 3),
    "guard_hand": (-3, 3),
    "guard_memory": (-3, 3),
    "veil": (-MAX_COUNT, MAX_COUNT),
    "grip": (-MAX_COUNT, MAX_COUNT),
    "solace": (0, 3),
    "attack_cost": (-3, 3),
    "sight": (-MAX_COUNT, MAX_COUNT),
    "reach": (-MAX_COUNT, MAX_COUNT),
    "chi_draw": (-1, 3),
    "insight": (0, MAX_COUNT),
}
_STEP_KEYS = ("do", "from", "see", "pick", "up_to", "only")
_ZONES: dict[Operation, tuple[Zone, ...]] = {
    "take": ("hand", "memory", "being"),
    "bury": ("hand", "memory", "being"),
    "sink": ("hand", "memory", "being"),
    "look": ("hand", "memory"),
    "give": ("hand",),
    "shuffle": ("memory",),
    "reverse": ("memory",),
    "swap": ("being",),
}


def read_traits(raw: object) -> Traits:
    fields = Fields(raw, Traits.__struct_fields__)
    numbers: dict[str, Any] = {key: fields.number(key, *_RANGES[key], 0) for key in _RANGES}
    return Traits(**numbers | {flag: fields.flag(flag) for flag in _FLAGS})


def read_steps(raw: object, target: Aim) -> tuple[Step, ...]:
    if not isinstance(raw, list | tuple):
        return (_read_step(raw, target),)
    if not 1 <= len(raw) <= MAX_STEPS:
        raise MalformedError(f"an Attack has from 1 to {MAX_STEPS} steps, not {len(raw)}")
    steps = []
    for number, step in enumerate(raw, 1):
        with located(f"step {number}"):
            steps.append(_read_step(step, target))
    return tuple(steps)


def _read_step(raw: object, target: Aim) -> Step:
    fields = Fields(raw, _STEP_KEYS)
    do: Operation = fields.word("do", get_args(Operation))
    zones = _ZONES[do]
    zone = fields.word("from", zones, zones[0] if len(zones) == 1 else None)
    if target != "other" and (do in ("give", "swap", "look") or (do, zone) == ("take", "hand")):
        raise MalformedError(
            f'"{do}" from "{zone}" does nothing to yourself, so "target" must be "other"'
        )

    if zone == "being" or do in ("shuffle", "reverse"):
        _refuse(fields, ("see", "pick", "up_to", "only"), f'with "{do}" from "{zone}"')
        return Step(do, zone)
    if do == "look":
        _refuse(fields, ("pick", "up_to", "only"), 'with "look"')
        return Step(do, zone, _count(fields, "see", 0, "all") or "all")

    if do == "give":
        _refuse(fields, ("see",), 'with "give"')
    see = _count(fields, "see", 0, "all")
    if not see and do != "give":
        _refuse(fields, ("up_to", "only"), 'without "see": the cards move unseen')
    only: Kind | None = fields.word("only", get_args(Kind)) if "only" in fields else None
    if "up_to" in fields:
        _refuse(fields, ("pick",), 'with "up_to"')
        return Step(do, zone, see, up_to=_count(fields, "up_to", 1, "players"), only=only)
    return Step(do, zone, see, pick=fields.number("pick", 1, MAX_COUNT, 1), only=only)


def _count(fields: Fields, key: str, least: int, word: W) -> int | W:
    """A number of cards, or the one word that may stand for a number."""
    value = fields.get(key, 0)
    if isinstance(value, str) and fold(value[:20]) == word:
        return word
    try:
        return fields.number(key, least, MAX_COUNT, 0)
    except MalformedError as error:
        raise MalformedError(f'{error} (or write "{word}")') from None


def _refuse(fields: Fields, keys: tuple[str, ...], why: str) -> None:
    for key in keys:
        if key in fields:
            raise MalformedError(f'"{key}" has no meaning {why}')
