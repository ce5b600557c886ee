"""How long people need to take in each move, from what the whole table has seen."""

from mindtable.core.parts import QUIET, Audience
from mindtable.mindgame.engine.events import (
    AttackEvent,
    Event,
    PickEvent,
    PickupEvent,
    PlaceEvent,
    RevealEvent,
    outcomes_of,
)


def beats(event: Event, audience: Audience) -> float:
    if isinstance(event, RevealEvent):
        return 2.0
    outcomes = outcomes_of(event)
    if isinstance(event, AttackEvent | PlaceEvent | PickEvent):
        touched = {event.seat, event.target, *(outcome.owner for outcome in outcomes)}
        own = not touched.isdisjoint(audience.people)
        named = sum(outcome.count for outcome in outcomes if outcome.do == "name")
        return (0.7 if isinstance(event, PickEvent) else 0.9) + 0.4 * own + 0.3 * named
    if outcomes or (isinstance(event, PickupEvent) and event.source != "inspiration"):
        return 0.7
    # Cards that move face down tell nobody anything, but a person likes to see their own land.
    return 0.4 if event.seat in audience.people else QUIET
