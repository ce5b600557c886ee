"""The cards whose place a seat can see just now."""

from mindtable.mindgame.effects.steps import Order
from mindtable.mindgame.effects.terms import STACKS, Pile
from mindtable.mindgame.engine.facts import Cards, Moved, Seen
from mindtable.mindgame.engine.steps import script_of
from mindtable.mindgame.engine.view import View


def whole_piles(view: View) -> dict[tuple[int, Pile], Cards]:
    """Its own Hand and Memory, and those that lie face up."""
    piles = {(it.owner, it.zone): it.cards for it in view.face_up}
    if view.seat is not None:
        piles |= {(view.seat, "hand"): view.hand, (view.seat, "memory"): view.memory}
    return piles


def in_play(view: View) -> Cards:
    """The Beings that stand, and the Attack that waits."""
    return (*filter(None, view.beings), *([view.resolving.card] if view.resolving else []))


def waiting_order(view: View) -> Order:
    """The one that put the question."""
    assert view.question
    task = view.question.agenda[-1]
    return script_of(view.rules.cards, task)[task.step]


def on_offer(view: View) -> Cards:
    """The cards that the question is about, if this seat has been shown them."""
    asked = view.question
    if not asked or not asked.count or view.seat == asked.seat:
        return view.seen
    look = asked.seat, None if asked.zone in STACKS else asked.owner, asked.zone, asked.count
    for fact in reversed(view.events[-1].facts if view.events else ()):
        if isinstance(fact, Moved):
            break
        if isinstance(fact, Seen) and (fact.by, fact.owner, fact.zone, fact.count) == look:
            return fact.cards or ()
    return ()
