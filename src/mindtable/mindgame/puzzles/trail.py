"""Who may have each Affinity, by what one seat has seen. It never rules out the truth."""

from collections.abc import Iterable

from mindtable.mindgame.engine.events import (
    AttackEvent,
    DrawEvent,
    Event,
    Outcome,
    PickupEvent,
    PlaceEvent,
    RevealEvent,
    outcomes_of,
    parties,
)
from mindtable.mindgame.engine.view import View

STACK = -1


class Trail:
    """Hand and Memory are one place, as they are to a name. Each Affinity must have one copy."""

    def __init__(self, view: View) -> None:
        self._cards = view.rules.cards
        anywhere = {STACK, *range(view.players)}
        self.places = {card: anywhere.copy() for card in self._cards.affinity_ids}
        self.seen: dict[str, int] = {}
        """The number of the move that last placed each."""
        self.telling: set[int] = set()
        """The moves that showed an Affinity, or may have taken one from where it was seen."""
        mover = None
        for number, event in enumerate(view.events, 1):
            if event.seat != mover:  # a turn goes by the number of its first move
                mover, self._number = event.seat, number
            self._hear(event, view.seat)
        for card, places in self.places.items():
            mine = card in view.hand or card in view.memory
            self.places[card] = {view.seat or 0} if mine else places - {view.seat}

    def _hear(self, event: Event, own: int | None) -> None:
        seat = event.seat
        if isinstance(event, RevealEvent):
            self._lacks(seat, self.places.keys() - {*event.hand, *event.memory})
            self._has(seat, event.hand + event.memory)
        elif isinstance(event, PlaceEvent | AttackEvent):
            self._has(seat, [event.discount or ""])
        elif seat != own and (
            (isinstance(event, DrawEvent) and event.stack == "inspiration")
            or (isinstance(event, PickupEvent) and event.source == "inspiration")
        ):
            self._may_move(STACK, seat)
        for outcome in outcomes_of(event):
            self._follow(outcome, *parties(event, outcome))
        if isinstance(event, AttackEvent):
            self._searched(event)

    def _follow(self, outcome: Outcome, actor: int, target: int) -> None:
        do, owner, cards = outcome.do, outcome.owner, outcome.cards
        if do == "miss":
            self._lacks(owner, cards or ())
        elif do in ("see", "sink"):
            self._has(owner, cards or ())
        elif do in ("take", "hit", "give", "bury", "draw", "keep"):
            source = STACK if do in ("draw", "keep") else owner
            goal = {"give": target, "bury": STACK, "draw": owner, "keep": owner}.get(do, actor)
            hidden = outcome.count > outcome.chi and outcome.only in (None, "affinity")
            if cards is not None:
                self._has(goal, cards)
            elif hidden and outcome.zone not in ("being", "chi"):
                self._may_move(source, goal)

    def _searched(self, event: AttackEvent) -> None:
        """What is in neither a whole Hand nor a whole Memory is not with that player."""
        steps = self._cards.attacks[event.card].effect
        if {it.zone for it in steps if it.do == "look" and it.see == "all"} != {"hand", "memory"}:
            return
        looks = [it for it in event.outcomes if it.do == "see" and it.cards is not None]
        for owner in {look.owner for look in looks}:
            seen = {card for look in looks if look.owner == owner for card in look.cards or ()}
            self._lacks(owner, self.places.keys() - seen)

    def _has(self, place: int, cards: Iterable[str]) -> None:
        for card in self.places.keys() & cards:
            self.places[card], self.seen[card] = {place}, self._number
            self.telling.add(self._number)

    def _lacks(self, seat: int, cards: Iterable[str]) -> None:
        for card in cards:
            self.places[card].discard(seat)
            self.telling.add(self._number)

    def _may_move(self, source: int, goal: int) -> None:
        for places in self.places.values():
            if source in places:
                places.add(goal)
        if source != STACK:
            self.telling.add(self._number)
