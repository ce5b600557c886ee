"""Reading a view that comes from outside, as `mindtable bot` does."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from mindtable.core.errors import MalformedError
from mindtable.core.reading import as_object, convert, quote
from mindtable.core.rulebook import check_players
from mindtable.mindgame.cardsets.cards import PLAYER_COUNTS, affinities_needed, clashes
from mindtable.mindgame.cardsets.reading import MAX_CARDS
from mindtable.mindgame.engine.events import (
    AttackEvent,
    Event,
    MeditateEvent,
    PickEvent,
    PickupEvent,
    PlaceEvent,
    RevealEvent,
    outcomes_of,
)
from mindtable.mindgame.engine.legal import legal_for
from mindtable.mindgame.engine.rules import read_rules
from mindtable.mindgame.engine.view import View


def read_view(raw: object) -> View:
    """A view from its JSON form. `legal` may be absent: it follows from the rest."""
    fields = as_object(raw, "a view")
    rules = read_rules(fields.get("rules"))
    view = replace(convert(fields | {"rules": {}, "legal": {}}, View), rules=rules)
    _check_seats(view)
    _check_cards(view)
    _check_phase(view)
    _check_known(view)
    held = [card for card in view.hand + view.memory if card in rules.cards.affinities]
    view = replace(
        view, held=len(held), clash=clashes(held), needed=affinities_needed(view.players)
    )
    return replace(view, legal=legal_for(view))


def _check_seats(view: View) -> None:
    check_players(view.players, PLAYER_COUNTS, "Mind Game")
    seats = {view.first, view.seat or 0, view.turn or 0}
    if view.resolving:
        seats.update((view.resolving.target, *view.resolving.rest))
    for event in view.events:
        seats.add(event.seat)
        if isinstance(event, PlaceEvent | AttackEvent | PickEvent):
            seats.add(event.target)
        for outcome in outcomes_of(event):
            seats.update((outcome.owner, outcome.by or 0))
    if strays := seats.difference(range(view.players)):
        raise MalformedError(f"there is no seat {min(strays)} among {view.players} players")
    for name in ("hand_counts", "memory_counts", "beings"):
        if len(getattr(view, name)) != view.players:
            raise MalformedError(f'"{name}" must have an entry for each seat')


def _check_cards(view: View) -> None:
    cards = view.rules.cards
    beings = [being for being in view.beings if being is not None]
    named = {*view.dealt, *view.hand, *view.memory, *view.seen, *beings}
    for event in view.events:
        named.update(card for card in _named(event) if card is not None)
    if strays := named.difference(cards.by_id):
        raise MalformedError(f"this set has no card {quote(min(strays))}")
    if strays := set(beings).difference(cards.beings):
        raise MalformedError(f'"beings" has {quote(min(strays))}, which is not a Being')
    played = {it.card for it in view.events if isinstance(it, AttackEvent | PickEvent) and it.card}
    if strays := played.difference(cards.attacks):
        raise MalformedError(f'"events" has {quote(min(strays))} played, which is not an Attack')

    if not all(0 <= count <= MAX_CARDS for event in view.events for count in _counts(event)):
        raise MalformedError(f'a count in "events" must be from 0 to {MAX_CARDS}')
    counts = (*view.hand_counts, *view.memory_counts, view.chi_count, view.inspiration_count)
    chi, inspiration = cards.stacks()
    total = sum(counts) + len(beings) + bool(view.resolving)
    if min(counts) < 0 or total != len(chi + inspiration):
        raise MalformedError("the counts do not add up to the cards in the set")
    seat = view.seat
    own = (0, 0) if seat is None else (view.hand_counts[seat], view.memory_counts[seat])
    if (len(view.hand), len(view.memory)) != own:
        raise MalformedError('"hand" and "memory" do not agree with the counts')


def _check_known(view: View) -> None:
    """The cards that the seat can place must fit their piles, and leave enough for the stacks."""
    cards = view.rules.cards
    known = [*view.hand, *view.memory, *filter(None, view.beings)]
    pile, stacked = view.inspiration_count, list(view.seen)
    if view.resolving:
        attack, target, number = view.resolving.card, view.resolving.target, view.resolving.step
        step, stacked = cards.attacks[attack].effect[number], []
        known.append(attack)
        if view.seat == target or step.do == "give":
            own = view.hand if step.zone == "hand" else view.memory
            pile = -1 if Counter(view.seen) - Counter(own) else len(own)
        else:
            pile = (view.hand_counts if step.zone == "hand" else view.memory_counts)[target]
            known += view.seen
    chi, inspiration = (Counter(stack) for stack in cards.stacks())
    if (
        len(view.seen) > pile
        or (view.seen and view.phase != "pick")
        or Counter(known + stacked) - chi - inspiration
        or Counter(stacked) - inspiration
        or (chi - Counter(known)).total() < view.chi_count
        or (inspiration - Counter(known)).total() < view.inspiration_count
    ):
        raise MalformedError("the cards in view do not agree with the counts and the set")


def _named(event: Event) -> Iterator[str | None]:
    if isinstance(event, RevealEvent):
        yield from event.hand + event.memory
    elif isinstance(event, MeditateEvent | PickupEvent):
        yield from event.cards or ()
    else:
        yield event.card
    if isinstance(event, PickupEvent):
        yield event.store
    if isinstance(event, PlaceEvent | AttackEvent):
        yield from (*event.pay, event.discount)
    for outcome in outcomes_of(event):
        yield from outcome.cards or ()


def _counts(event: Event) -> Iterator[int]:
    if isinstance(event, MeditateEvent | PickupEvent):
        yield event.count
    for outcome in outcomes_of(event):
        yield from (outcome.count, outcome.chi)


def _check_phase(view: View) -> None:
    if view.resolving:
        attack = view.rules.cards.attacks.get(view.resolving.card)
        step = dict(enumerate(attack.effect if attack else ())).get(view.resolving.step)
        if (
            view.phase != "pick"
            or not step
            or step.do == "look"
            or not (step.see or step.do == "give")
        ):
            raise MalformedError('"resolving" is not a step of an Attack that waits for a pick')
    if view.seat is None or view.seat != view.turn:
        return
    has_choice = {
        "draw": view.chi_count or view.inspiration_count,
        "start": view.hand,
        "pickup": view.inspiration_count or view.memory or view.beings[view.seat],
        "pick": view.seen,
        "over": False,
    }
    if not has_choice.get(view.phase, True):
        raise MalformedError(f'the seat on turn has no move in the phase "{view.phase}"')
