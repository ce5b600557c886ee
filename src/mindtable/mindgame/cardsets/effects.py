"""Reading a card's `effect`: a Being's traits, or an Attack's steps."""

from typing import Any, Literal, TypeVar, get_args

from mindtable.core.reading import fold, one_of
from mindtable.mindgame.cardsets.cards import Aim, Kind, Operation, Pile, Step, Traits
from mindtable.mindgame.cardsets.fields import Fields

W = TypeVar("W", Literal["all"], Literal["players", "all"])

MAX_STEPS = 3
MAX_COUNT = 9

_FLAGS = ("ward", "no_discount", "reflect", "exposed")
_WORDS = {"spy": ("hand", "memory"), "expires": ("meditation", "attack")}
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
    "voice": (-MAX_COUNT, MAX_COUNT),
    "chi_draw": (-1, 3),
    "insight": (0, MAX_COUNT),
}
_OPTIONS = ("see", "pick", "up_to", "only", "until_miss")
_ZONES: dict[Operation, tuple[Pile, ...]] = {
    "take": ("hand", "memory", "being"),
    "bury": ("hand", "memory", "being"),
    "sink": ("hand", "memory", "being"),
    "look": ("hand", "memory"),
    "give": ("hand",),
    "shuffle": ("memory",),
    "reverse": ("memory",),
    "swap": ("being",),
    "name": ("mind",),
    "draw": ("chi", "inspiration"),
}
_SEE: tuple[Literal["all"], ...] = ("all",)
_UP_TO: tuple[Literal["players", "all"], ...] = ("players", "all")


def read_traits(card: Fields) -> Traits:
    fields = card.effect(card.get("effect", {}), Traits.__struct_fields__)
    traits: dict[str, Any] = {key: fields.number(key, *_RANGES[key], 0) for key in _RANGES}
    traits |= {key: fields.flag(key) for key in _FLAGS}
    traits |= {key: fields.optional_word(key, _WORDS[key]) for key in _WORDS}
    return Traits(**traits)


def read_steps(card: Fields, target: Aim) -> tuple[Step, ...]:
    """None at all if a fault leaves it unclear what the Attack does."""
    raw, keys = card.get("effect"), ("do", "from", *_OPTIONS)
    if raw is None:
        return ()
    if not isinstance(raw, list | tuple):
        parts = [card.effect(raw, keys)]
    elif 1 <= len(raw) <= MAX_STEPS:
        parts = [card.effect(step, keys, number) for number, step in enumerate(raw, 1)]
    else:
        card.fault("effect", f'"effect": an Attack has from 1 to {MAX_STEPS} steps, not {len(raw)}')
        return ()
    steps = [_read_step(fields, target, first=not number) for number, fields in enumerate(parts)]
    return tuple(filter(None, steps)) if all(steps) else ()


def _aims(do: Operation, zone: Pile) -> tuple[Aim, ...]:
    """The targets on which a step means something."""
    if do in ("give", "swap"):
        return ("other",)
    if do in ("look", "name") or (do, zone) == ("take", "hand"):
        return ("other", "all")
    return ("other", "self", "any") if do == "draw" else get_args(Aim)


def _read_step(fields: Fields, target: Aim, first: bool) -> Step | None:
    do: Operation = fields.word("do", get_args(Operation))
    if not fields.sound("do"):
        return None
    zones = _ZONES[do]
    zone = fields.word("from", zones, zones[0] if len(zones) == 1 else None)
    if not fields.sound("from"):
        return None
    if target not in (aims := _aims(do, zone)):
        allowed = one_of(f'"{aim}"' for aim in aims)
        fields.fault("do", f'with "{do}" from "{zone}", "target" must be {allowed}')

    if zone == "being" or do in ("shuffle", "reverse"):
        _allow(fields, (), f'with "{do}" from "{zone}"')
        return Step(do, zone)
    if do == "look":
        _allow(fields, ("see",), 'with "look"')
        return Step(do, zone, _count(fields, "see", 0, _SEE) or "all")
    if do == "draw":
        _allow(fields, ("pick",), 'with "draw"')
        return Step(do, zone, pick=fields.number("pick", 1, MAX_COUNT, 1))
    if do == "name":
        _allow(fields, ("up_to", "until_miss"), 'with "name"')
        if not first:
            fields.fault("do", '"name" must be the first step')
        stops = fields.flag("until_miss")
        most = _count(fields, "up_to", 1, _UP_TO) or ("all" if stops else 1)
        return Step(do, zone, up_to=most, until_miss=stops)
    return _read_moving(fields, do, zone)


def _read_moving(fields: Fields, do: Operation, zone: Pile) -> Step:
    _allow(fields, ("pick", "up_to", "only", *["see"] * (do != "give")), f'with "{do}"')
    see = _count(fields, "see", 0, _SEE)
    if not see and do != "give" and fields.sound("see"):
        _allow(fields, ("see", "pick"), 'without "see": the cards move unseen')
    only: Kind | None = fields.optional_word("only", get_args(Kind))
    if "up_to" in fields:
        _allow(fields, ("see", "up_to", "only"), 'with "up_to"')
        return Step(do, zone, see, up_to=_count(fields, "up_to", 1, _UP_TO), only=only)
    return Step(do, zone, see, pick=fields.number("pick", 1, MAX_COUNT, 1), only=only)


def _count(fields: Fields, key: str, least: int, words: tuple[W, ...]) -> int | W:
    """A number of cards, or a word that may stand for a number."""
    value = fields.get(key, 0)
    for word in words:
        if isinstance(value, str) and fold(value[:20]) == word:
            return word
    spelt = one_of(f'"{word}"' for word in words)
    return fields.number(key, least, MAX_COUNT, 0, f" (or write {spelt})")


def _allow(fields: Fields, allowed: tuple[str, ...], why: str) -> None:
    for key in _OPTIONS:
        if key in fields and key not in allowed:
            fields.fault(key, f'"{key}" has no meaning {why}')
