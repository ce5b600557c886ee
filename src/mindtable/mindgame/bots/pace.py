"""How long people need to take in each move, from what the whole table has seen."""

from mindtable.core.parts import QUIET, Audience
from mindtable.mindgame.engine.events import (
    AttackEvent,
    Event,
    PickEvent,
    PickupEvent,
    PlaceEvent,
    RevealEvent,
)


def beats(event: Event, audience: Audience) -> float:
    if isinstance(event, RevealEvent):
        return 2.0
    if isinstance(event, AttackEvent | PlaceEvent | PickEvent):
        own = event.seat in audience.people or event.target in audience.people
        return (0.7 if isinstance(event, PickEvent) else 0.9) + 0.4 * own
    if isinstance(event, PickupEvent) and event.source != "inspiration":
        return 0.7
    # Cards that move face down tell nobody anything, but a person likes to see their own land.
    return 0.4 if event.seat in audience.people else QUIET
