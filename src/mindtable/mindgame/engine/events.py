"""What one seat saw of each move. A field is None where that seat was not shown it."""

import msgspec
from msgspec.structs import replace

from mindtable.mindgame.effects.terms import Deed, Kind, Pile, Stack
from mindtable.mindgame.engine.facts import Fact, Guarded, Lacked, Moved, Named, Seen
from mindtable.mindgame.engine.moves import Source


class Outcome(msgspec.Struct, frozen=True, gc=False, rename={"zone": "from"}):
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
    """Who did it, if not the seat that moved: one who reflected the Attack, say."""


class _Told(msgspec.Struct, frozen=True, gc=False, tag_field="type", kw_only=True):
    facts: tuple[Fact, ...] = ()
    """All that the move brought about, in order. The other fields only sum it up."""


class _Event(_Told, frozen=True):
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
    """The card that asked; None for a Meditation's choice of Inspiration."""
    target: int
    outcomes: tuple[Outcome, ...]
    done: bool
    chosen: int | None = None
    """The seat that was picked, if the question was about seats."""
    agreed: bool | None = None
    """The answer, if the question was whether to take a step."""


class RevealEvent(_Event, frozen=True, tag="reveal"):
    hand: tuple[str, ...]
    memory: tuple[str, ...]
    held: int
    clash: bool
    won: bool
    needed: int = 0
    """How many Affinities its player needed then."""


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


def with_facts(event: Event, facts: list[Fact]) -> Event:
    """With the outcomes that sum them up, if its type has any."""
    outcomes = []
    for fact in facts:
        if fact.cause and (outcome := _outcome(fact, event.seat)):
            outcomes.append(outcome)
    if outcomes and hasattr(event, "outcomes"):
        return replace(event, facts=tuple(facts), outcomes=tuple(outcomes))
    return replace(event, facts=tuple(facts))


def overheard(event: Event, seat: int | None) -> Event:
    """An event cut down to what `seat` saw of it."""
    facts, is_cut = [], False
    for fact in event.facts:
        if fact.witnesses is not None and seat not in fact.witnesses:
            fact, is_cut = replace(fact, cards=None), True
        facts.append(fact)
    if is_cut:
        event = with_facts(event, facts)
    if seat == event.seat:
        return event
    if type(event) is MeditateEvent:
        return replace(event, cards=None)
    if type(event) is PickupEvent:
        return replace(event, cards=event.cards if event.source == "being" else None, store=None)
    return replace(event, card=None) if type(event) in (DrawEvent, StoreEvent) else event


def _outcome(fact: Fact, mover: int) -> Outcome | None:
    """Of a fact that a card caused."""
    if type(fact) is Moved:
        owner = fact.by if fact.owner is None else fact.owner
        zone = "hand" if fact.zone == "play" else fact.zone
        by = None if fact.by == mover or fact.do == "draw" else fact.by
        deed = fact.do or "move"
        return Outcome(deed, owner, zone, fact.count, fact.cards, fact.chi, fact.only, by)
    if type(fact) is Guarded and fact.how == "skip":
        return Outcome("skip", fact.owner, "being", 1, (fact.cause,))
    if not isinstance(fact, (Seen, Named, Lacked)):
        return None
    by = None if fact.by == mover else fact.by
    if isinstance(fact, Named):
        return Outcome("name", fact.by, "mind", len(fact.cards), fact.cards, by=by)
    if isinstance(fact, Lacked):
        return Outcome("miss", fact.owner, fact.zone, len(fact.cards), fact.cards, by=by)
    owner = fact.by if fact.owner is None else fact.owner
    return Outcome("see", owner, fact.zone, fact.count, fact.cards, by=by)
