"""The options of a game."""

from typing import Any, Literal, get_args

import msgspec

from mindtable.core.errors import MalformedError, located
from mindtable.core.reading import as_object, keyword, one_of, quote

Preset = Literal["mind-war"]
Declare = Literal["turn-start", "own-turn"]

_WORDS = {"preset": get_args(Preset), "declare": get_args(Declare)}
_RANGES = {"standoff": (0, 1000), "limit": (1, 1000)}


class Rules(msgspec.Struct, frozen=True, kw_only=True):
    preset: Preset = "mind-war"
    declare: Declare = "turn-start"
    """When a player may declare: before their first ask, or at any point of their turn."""
    standoff: int = 20
    """Repeats in a row that begin a standoff; 0 for never."""
    limit: int = 200
    """Repeats in a row that end the game."""

    def __post_init__(self) -> None:
        for option, words in _WORDS.items():
            if (word := getattr(self, option)) not in words:
                raise MalformedError(f'"{option}" must be {one_of(words)}, not {quote(word)}')
        for option, (low, high) in _RANGES.items():
            if type(count := getattr(self, option)) is not int or not low <= count <= high:
                raise MalformedError(
                    f'"{option}" must be a whole number from {low} to {high}, not {quote(count)}'
                )


def read_rules(raw: object) -> Rules:
    with located("rules"):
        options: dict[str, Any] = {}
        for key, value in as_object({} if raw is None else raw, "they").items():
            option = keyword(key, Rules.__struct_fields__, "option")
            options[option] = (
                keyword(value, _WORDS[option], f'"{option}" value') if option in _WORDS else value
            )
        return Rules(**options)
