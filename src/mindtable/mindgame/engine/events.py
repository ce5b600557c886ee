"""What one seat saw of each move. A field is None where that seat was not shown it."""

from typing import Literal

import msgspec
from msgspec.structs import replace

from mindtable.mindgame.cardsets.cards import Kind, Pile, Stack
from mindtable.mindgame.engine.moves import Source

Deed = Literal[
    "see", "take", "bury", "sink", "give", "shuffle", "reverse", "swap", "keep", "draw",
    "name", "hit", "miss", "skip", "block", "reflect", "expire",
]  # fmt: skip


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
    by: int | None = None
    """The rival who did it to the mover, by reflecting the Attack."""


class Outcomes:
    """One move's outcomes, and who was shown the cards of each."""

    def __init__(self) -> None:
        self._noted: list[tuple[Outcome, tuple[int, ...]]] = []
        self.witnesses: set[int] = set()

    def note(self, outcome: Outcome, *witnesses: int) -> None:
        """With no witnesses named, the whole table sees the cards."""
        self._noted.append((outcome, witnesses))
        self.witnesses.update(witnesses)

    def seen_by(self, viewer: int | None) -> tuple[Outcome, ...]:
        return tuple(
            [
                outcome if not witnesses or viewer in witnesses else replace(outcome, cards=None)
                for outcome, witnesses in self._noted
            ]
        )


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
    outcomes: tuple[Outcome, ...] = ()
    """What the player's Being did, if this ended the Meditation."""


class StoreEvent(_Event, frozen=True, tag="store"):
    stored: bool
    card: str | None
    outcomes: tuple[Outcome, ...] = ()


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


def outcomes_of(event: Event) -> tuple[Outcome, ...]:
    return getattr(event, "outcomes", ())


def overheard(event: Event, seat: int | None) -> Event:
    """Another seat's event, cut down to what `seat` must have seen of it too."""
    if outcomes := outcomes_of(event):
        shown = [it if _shown(event, it, seat) else replace(it, cards=None) for it in outcomes]
        event = replace(event, outcomes=tuple(shown))
    if seat == event.seat:
        return event
    if isinstance(event, DrawEvent | StoreEvent):
        return replace(event, card=None)
    if isinstance(event, PickupEvent):
        return replace(event, cards=event.cards if event.source == "being" else None, store=None)
    return replace(event, cards=None) if isinstance(event, MeditateEvent) else event


def _shown(event: Event, outcome: Outcome, seat: int | None) -> bool:
    do = outcome.do
    if outcome.zone == "being" or do in ("name", "hit", "miss", "expire") or seat == outcome.owner:
        return True
    if isinstance(event, AttackEvent | PickEvent):
        return do in ("see", "take", "give") and seat in parties(event, outcome)
    return event.seat in (seat, outcome.owner)  # a spy, or an exposed Hand


def parties(event: Event, outcome: Outcome) -> tuple[int, int]:
    """Who brought an outcome about, and on whom."""
    if outcome.by is not None:
        return outcome.by, event.seat
    if outcome.owner == event.seat and isinstance(event, AttackEvent | PickEvent):
        return event.seat, event.target
    return event.seat, outcome.owner
