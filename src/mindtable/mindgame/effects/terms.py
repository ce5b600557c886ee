"""The words that effects share, and how a part describes its own fields."""

from functools import cache
from typing import Annotated, Any, Literal, NamedTuple, get_args, get_origin, get_type_hints

import msgspec

MAX_STEPS = 4
MAX_COUNT = 9
MAX_ACTS = 30
"""How many times Beings may act between one of a player's own moves and the next."""
WHOLE = 10**6
"""As a number of cards: all that there are."""

Kind = Literal["chi", "affinity", "being", "attack"]
Stack = Literal["chi", "inspiration"]
Pile = Literal["hand", "memory", "being", "inspiration", "chi", "mind"]
"""Where a step finds its cards. A mind is a Hand and a Memory together."""
Goal = Literal["hand", "memory", "being", "stack"]
"""Where it puts them. A card's stack is that of its kind."""
Aim = Literal["other", "self", "any", "all"]
Who = Literal["you", "target", "chosen", "placer", "left", "right", "rivals", "everyone"]
Deed = Literal[
    "see", "take", "bury", "sink", "give", "shuffle", "reverse", "swap", "keep", "draw",
    "name", "hit", "miss", "skip", "block", "reflect", "expire", "move", "show", "choose", "may",
]  # fmt: skip
"""What an outcome, or a pick, is called."""

STACKS: tuple[Stack, ...] = get_args(Stack)
GROUPS: tuple[Who, ...] = ("rivals", "everyone")
NEIGHBOURS: tuple[Who, ...] = ("left", "right")


class Range(NamedTuple):
    low: int
    high: int


class Field(NamedTuple):
    """One key of a part. It takes a number in `range`, or one of `words`, or else it is a flag."""

    key: str
    attribute: str
    range: Range | None
    words: tuple[str, ...]


@cache
def fields_of(part: type[msgspec.Struct]) -> dict[str, Field]:
    """By key, the fields that hold one value, from their annotations."""
    hints, fields = get_type_hints(part, include_extras=True), {}
    for attribute, key in zip(part.__struct_fields__, part.__struct_encode_fields__, strict=True):
        leaves = _leaves(hints[attribute])
        span = next((it for it in leaves if isinstance(it, Range)), None)
        words = tuple(it for it in leaves if isinstance(it, str))
        if span or words or bool in leaves:
            fields[key] = Field(key, attribute, span, words)
    return fields


def _leaves(hint: Any) -> list[object]:
    if get_origin(hint) is Annotated:
        return [*hint.__metadata__]
    return [leaf for it in get_args(hint) for leaf in _leaves(it)] if get_origin(hint) else [hint]
