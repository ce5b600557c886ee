"""A card set, a table and a move as NumPy records. A card is its kind's place in the set."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from mindtable.mindgame.bots.search.rules import words
from mindtable.mindgame.cardsets.cards import MAX_SPEND, PLAYER_COUNTS
from mindtable.mindgame.cardsets.reading import MAX_CARDS, MAX_KINDS
from mindtable.mindgame.effects.conditions import Comparison
from mindtable.mindgame.effects.steps import Order
from mindtable.mindgame.effects.terms import MAX_STEPS, fields_of
from mindtable.mindgame.effects.traits import Traits
from mindtable.mindgame.engine.pending import Task

Record = Any
"""Kernels pass records about, which unlike arrays costs no counting of references."""

SEATS = PLAYER_COUNTS[-1]
EVERYONE = (1 << SEATS) - 1
INSPIRATION, CHI_STACK = 0, 1
"""Places. Each seat's Hand, and then its Memory, follow."""
PLACES = 2 + 2 * SEATS
NOTHING = MAX_KINDS
"""No card. As a Being, it has no traits."""
KINDS = NOTHING + 1
UNSET = -1
NOW = SEATS * (SEATS + 5)
"""The agenda's slot for the task in hand. Below it is room for each seat to have robbed each other,
and for the few tasks that an Attack brings to a seat."""


def record(kind: type, names: str | Iterable[str], *more: tuple[Any, ...]) -> np.dtype[Any]:
    """Those numbers, all of one kind, and then any other fields."""
    names = names.split() if isinstance(names, str) else names
    return np.dtype([*((name, kind) for name in names), *more], align=True)


def blank(layout: np.dtype[Any], count: int = 1) -> Record:
    return np.zeros(count, layout)


TEST = record(np.int32, Comparison._fields)
ORDER = record(np.int32, [it for it in Order.__struct_fields__ if it != "test"], ("test", TEST))
TRAITS = record(np.int16, [*(it.attribute for it in fields_of(Traits).values()), "blocks"])
CARD = record(
    np.int16,
    # A pole is 1 for Dark and -1 for Light. With `aloud`, its names are said once, to all.
    "kind pole value cost target piercing once on_hand on_memory aloud",
    ("test", TEST),
)
DECK = record(
    np.int64,
    "players needed cues lays_bare",  # a bit for each cue that some card waits for
    ("coins", np.int64, MAX_SPEND + 1),  # the Chi card of each value
    ("kinds", np.int64, words.KIND_ROWS),
    ("of_kind", np.uint8, (words.KIND_ROWS, KINDS)),
    ("cards", CARD, KINDS),
    ("traits", TRAITS, KINDS),
    ("scripts", np.int16, (KINDS, words.CUE_ROWS, 2)),  # the first order, and how many
    ("orders", ORDER, KINDS * 3 * MAX_STEPS),  # some traits are short for steps
)

TASK = record(np.int16, Task.__struct_fields__)
HAUL = record(np.int16, "doer owner zone receiver to top placer start count")
TABLE = record(
    np.int64,
    "chance first mover turn phase winner round round_limit extra_turn turns acts depth"
    # The order in hand. While it waits for the `turn`, `asking` is its deed.
    " doer owner receiver them asking most seen answered promises hauled",
    *((name, np.int64, SEATS) for name in ("beings", "placers", "owed", "hits")),
    *((name, np.int16, PLACES) for name in ("sizes", "held", "dark", "light")),
    ("coins", np.int16, (PLACES, MAX_SPEND + 1)),
    ("misread", np.float64, SEATS),  # how far the others overrate a Hand's Affinities
    ("holder", np.int8, KINDS),  # where a card is; for one with copies, the last to move
    ("known", np.int8, KINDS),  # a bit for each seat that knows that
    ("hauls", HAUL, SEATS),
    ("agenda", TASK, NOW + 1),
    ("piles", np.uint8, (PLACES, MAX_CARDS)),  # from the top; a Hand is in the set's order
    # The cards that an order has `seen`, those `answered`, and those `hauled`.
    *((name, np.uint8, MAX_CARDS) for name in ("found", "answer", "haul")),
)
MOVE = record(
    np.int64,
    # A pick is of cards, or of one seat. An Attack with UNSET `picks` stops to ask for its own.
    "type card target source shown pays picks",
    ("pay", np.uint8, MAX_CARDS),
    ("pick", np.uint8, MAX_CARDS),
)
