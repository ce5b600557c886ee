"""What a game gives the workshop, where a designer's sets are kept and changed."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Any, NamedTuple

import msgspec

from mindtable.core.parts import Fault, Reading

SUFFIXES = ("csv", "toml", "xlsx", "zip")
UNNAMED = "Custom"
"""What a set is called if it gives no name."""
PHOTO = r"[0-9a-f]{32}"
"""A card's `photo` is the id of a picture that a server keeps."""


class Draft(msgspec.Struct, frozen=True):
    """A set as its designer has left it, faults and all. Each card has an `id` of its own."""

    name: str
    cards: list[dict[str, Any]]


class Opened(msgspec.Struct, frozen=True):
    """What a designer starts from. It has a `draft` only if it has no faults."""

    draft: Draft | None
    faults: list[Fault]
    warnings: list[str]
    readings: list[Reading]
    photos: dict[str, bytes] = {}
    """By card, the pictures that came in the file, each already made afresh."""


class Face(msgspec.Struct, frozen=True):
    """What the game adds to a draft's card."""

    text: str
    emblem: str


class Check(msgspec.Struct, frozen=True):
    cards: Any
    """The set, as a table's options and the printer take it. None while it has a fault."""
    faces: dict[str, Face]
    faults: list[Fault]
    warnings: list[str]
    players: list[int]
    """The table sizes that it can be dealt for."""
    refusal: str | None
    """Why it cannot be dealt for the others."""


class Slice(msgspec.Struct, frozen=True):
    """A wish for about a second of a play-test's games."""

    players: int = 4
    start: bool = False
    """Whether to begin a test, or to lengthen one that is done. If not, it only carries one on."""


class Workshop(NamedTuple):
    menus: Callable[[], object]
    """All that a card can be made of, for the game's own page."""
    open: Callable[[object], Opened]
    """From a built-in set's name, a set as data, or `{"file": bytes, "encoding": name}`."""
    check: Callable[[Draft], Check]
    export: Callable[[Draft, str, Mapping[str, bytes]], bytes]
    """A file with that suffix, given the pictures by their ids. A faulty draft is refused."""
    trial: Callable[[int, Any, str, int, Random], Any]
    """For players and rules, a game in which that card can be played at once from that seat."""
    playtest: Callable[[Draft, Any, Slice | None], tuple[Any, object]]
    """Given the JSON that it last gave to keep, if any: what to keep now, and the report."""
