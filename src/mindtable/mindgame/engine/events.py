"""What one seat saw of each move. A field is None where that seat was not shown it."""

from typing import Literal

import msgspec

from mindtable.mindgame.cardsets.cards import Kind
from mindtable.mindgame.engine.moves import Source, Stack

Deed = Literal["see", "take", "bury", "sink", "give", "shuffle", "reverse", "swap", "keep", "draw"]
Pile = Literal["hand", "memory", "being", "inspiration", "chi"]


class Outcome(msgspec.Struct, frozen=True, rename={"zone": "from"}):
    """One thing that befell `count` cards of `owner`, or cards that `owner` got from a stack."""

    do: Deed
    owner: int
    zone: Pile
    count: int
    cards: tuple[str, ...] | None
    chi: int = 0
    """How many buried cards went under the Chi Stack, which all can see."""
    only: Kind | None = None
    """The kind of card that the step was limited to."""


class _Event(msgspec.Struct, frozen=True, tag_field="type"):
    seat: int


class DrawEvent(_Event, frozen=True, tag="draw"):
    stack: Stack
    card: str | None


class MeditateEvent(_Event, frozen=True, tag="meditate"):
    count: int
    cards: tuple[str, ...] | None


class PickupEvent(_Event, frozen=True, tag="pickup"):
    """With a `count` above 1 the cards were only seen, and a pick follows."""

    source: Source
    count: int
    cards: tuple[str, ...] | None
    stored: bool
    store: str | None


class StoreEvent(_Event, frozen=True, tag="store"):
    stored: bool
    card: str | None


class PlaceEvent(_Event, frozen=True, tag="place"):
    card: str
    target: int
    pay: tuple[str, ...]
    discount: str | None


class AttackEvent(_Event, frozen=True, tag="attack"):
    card: str
    target: int
    pay: tuple[str, ...]
    discount: str | None
    blocked: bool
    outcomes: tuple[Outcome, ...]
    done: bool
    """Whether the Attack is over and back in its player's Hand; if not, a pick follows."""


class PickEvent(_Event, frozen=True, tag="pick"):
    card: str | None
    """The Attack being resolved; None for a choice of Inspiration."""
    target: int
    outcomes: tuple[Outcome, ...]
    done: bool


class RevealEvent(_Event, frozen=True, tag="reveal"):
    hand: tuple[str, ...]
    memory: tuple[str, ...]
    held: int
    clash: bool
    won: bool


Event = (
    DrawEvent
    | MeditateEvent
    | PickupEvent
    | StoreEvent
    | PlaceEvent
    | AttackEvent
    | PickEvent
    | RevealEvent
)
