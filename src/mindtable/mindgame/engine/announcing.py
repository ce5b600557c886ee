"""A move's event, as each seat sees it."""

from collections.abc import Callable
from typing import Any

from msgspec import UNSET
from msgspec.structs import replace

from mindtable.mindgame.engine.events import (
    AttackEvent,
    DrawEvent,
    Event,
    MeditateEvent,
    Outcome,
    PickEvent,
    PickupEvent,
    PlaceEvent,
    RevealEvent,
    StoreEvent,
    outcome_of,
)
from mindtable.mindgame.engine.facts import Fact, Guarded, Witnesses, as_seen_by
from mindtable.mindgame.engine.moves import (
    Attack,
    Draw,
    Meditate,
    Move,
    Pick,
    Pickup,
    Place,
    Reveal,
    Store,
)
from mindtable.mindgame.engine.play import Play

_Facts = tuple[Fact, ...]
_Outcomes = tuple[Outcome, ...]


def announce(move: Move, play: Play) -> tuple[Event, dict[int | None, Event]]:
    """What everyone saw, and by seat what the mover saw, and whoever else saw more."""
    tell, facts, mover = _TELLERS[type(move)], play.facts, move.seat
    shared, insiders, outcomes = [], {mover}, []
    for fact in facts:
        shared.append(fact if fact.witnesses is None else replace(fact, cards=None))
        if fact.witnesses:
            insiders.update(fact.witnesses)
        if fact.cause and (outcome := outcome_of(fact, mover)):
            outcomes.append((outcome, fact.witnesses))
    public = tell(move, play, False, tuple(shared), _shown(outcomes, None) if outcomes else ())
    private: dict[int | None, Event] = {}
    for seat in insiders:
        shown = _shown(outcomes, seat) if outcomes else ()
        private[seat] = tell(move, play, seat == mover, as_seen_by(facts, seat), shown)
    return public, private


def _shown(outcomes: list[tuple[Outcome, Witnesses]], viewer: int | None) -> _Outcomes:
    return tuple(
        [it if seen is None or viewer in seen else replace(it, cards=None) for it, seen in outcomes]
    )


def _draw(move: Draw, play: Play, is_mover: bool, facts: _Facts, _: _Outcomes) -> Event:
    return DrawEvent(move.seat, move.stack, play.got[0] if is_mover else None, facts=facts)


def _meditate(move: Meditate, play: Play, is_mover: bool, facts: _Facts, _: _Outcomes) -> Event:
    return MeditateEvent(move.seat, len(play.got), play.got if is_mover else None, facts=facts)


def _pickup(move: Pickup, play: Play, is_mover: bool, facts: _Facts, outcomes: _Outcomes) -> Event:
    cards = play.got if is_mover or move.source == "being" else None
    stored, store = move.store is not None, move.store if is_mover else None
    count = len(play.got)
    return PickupEvent(move.seat, move.source, count, cards, stored, store, outcomes, facts=facts)


def _store(move: Store, _: Play, is_mover: bool, facts: _Facts, outcomes: _Outcomes) -> Event:
    card = move.card if is_mover else None
    return StoreEvent(move.seat, move.card is not None, card, outcomes, facts=facts)


def _place(move: Place, _: Play, __: bool, facts: _Facts, ___: _Outcomes) -> Event:
    return PlaceEvent(move.seat, move.card, move.target, move.pay, move.discount, facts=facts)


def _attack(move: Attack, play: Play, _: bool, facts: _Facts, outcomes: _Outcomes) -> Event:
    seat, target = move.seat, move.target
    blocked, done = target != seat and Guarded in map(type, facts), not play.is_attacking
    return AttackEvent(
        seat, move.card, target, move.pay, move.discount, blocked, outcomes, done, facts=facts
    )


def _pick(move: Pick, play: Play, _: bool, facts: _Facts, outcomes: _Outcomes) -> Event:
    assert play.asked
    card, target = (
        None if play.asked.do == "keep" else play.asked.card,
        play.asked.agenda[-1].target,
    )
    done, chosen = not play.is_attacking, None if move.target is UNSET else move.target
    agreed = chosen is not None if play.asked.do == "may" else None
    return PickEvent(move.seat, card, target, outcomes, done, chosen, agreed, facts=facts)


def _reveal(move: Reveal, play: Play, _: bool, facts: _Facts, __: _Outcomes) -> Event:
    return RevealEvent(move.seat, *play.revealed, facts=facts)


_TELLERS: dict[type, Callable[[Any, Play, bool, _Facts, _Outcomes], Event]] = {
    Draw: _draw,
    Meditate: _meditate,
    Pickup: _pickup,
    Store: _store,
    Place: _place,
    Attack: _attack,
    Pick: _pick,
    Reveal: _reveal,
}
