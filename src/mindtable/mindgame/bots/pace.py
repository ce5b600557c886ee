"""How long people need to take in each move, from what the whole table has seen."""

from mindtable.core.parts import QUIET, Audience
from mindtable.mindgame.engine.events import AttackEvent, Event, PickEvent, PlaceEvent, RevealEvent
from mindtable.mindgame.engine.facts import Moved, Named, Turn


def beats(event: Event, audience: Audience) -> float:
    if isinstance(event, RevealEvent):
        return 2.0
    effects = [it for it in event.facts if it.cause]
    if isinstance(event, AttackEvent | PlaceEvent | PickEvent):
        touched = {getattr(it, role, None) for it in effects for role in ("owner", "receiver")}
        own = not touched.union([event.seat, event.target]).isdisjoint(audience.people)
        named = sum(len(it.cards) for it in effects if isinstance(it, Named))
        return (0.7 if isinstance(event, PickEvent) else 0.9) + 0.4 * own + 0.3 * named
    recalls = any(isinstance(it, Moved) and it.zone in ("memory", "being") for it in event.facts)
    skips = any(isinstance(it, Turn) and it.how == "skipped" for it in event.facts)
    if effects or recalls or skips:
        return 0.7
    # Cards that move face down tell nobody anything, but a person likes to see their own land.
    return 0.4 if event.seat in audience.people else QUIET
