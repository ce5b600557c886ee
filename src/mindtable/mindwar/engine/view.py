"""All that one seat knows."""

from typing import Literal

import msgspec

from mindtable.core.errors import MalformedError, located
from mindtable.core.parts import on_demand
from mindtable.core.reading import as_object, convert
from mindtable.core.record import numbered
from mindtable.mindwar.engine.cards import HOUSE_CARDS, HOUSE_OF, Owner, house_name, mask_of
from mindtable.mindwar.engine.legal import Legal, legal_lead, team_choices, with_hand
from mindtable.mindwar.engine.moves import AskEvent, Event, Lead, read_card, read_event, read_house
from mindtable.mindwar.engine.rules import Rules, check_table, deck_of, preset_of, read_rules

Phase = Literal["lead", "play", "over"]
Winner = Literal["dawn", "dusk", "draw"]
Reason = Literal["realm", "houses", "limit"]


class View(msgspec.Struct, frozen=True, kw_only=True):
    """`seat`, `hand` and `legal` are the seat's own. Everything else is public."""

    game: Literal["mind-war"] = "mind-war"
    rules: Rules
    players: int
    seat: int | None
    toss: int
    phase: Phase
    turn: int | None
    hand: tuple[str, ...]
    counts: tuple[int, ...]
    houses: dict[str, Owner]
    can_declare: bool
    repeats: int
    standoff: bool
    winner: Winner | None
    reason: Reason | None
    legal: Legal
    events: tuple[Event, ...]

    def __repr__(self) -> str:
        whose = "a spectator" if self.seat is None else f"seat {self.seat}"
        return f"<View for {whose}: {standing(self)}>"

    def _repr_html_(self) -> str:
        return str(on_demand("mindwar.art.notebook:of_table")(self, {self.seat: self.hand}))


def standing(view: View) -> str:
    """In a line, from public facts."""
    won = list(view.houses.values())
    score = f"Dawn {won.count('dawn')}, Dusk {won.count('dusk')}"
    end = "drawn" if view.winner == "draw" else f"won by {(view.winner or '').title()}"
    now = end if view.winner else f"seat {view.turn} on turn"
    return f"{preset_of(view.rules).title} for {view.players}, {score}, {now}"


def declares_freely(view: View) -> bool:
    """Whether the seat on turn may still declare after it has asked."""
    return view.rules.declare != "turn-start" or view.standoff


def read_view(raw: object) -> View:
    """A view from its JSON form. `legal` may be absent: it follows from the rest."""
    fields = dict(as_object(raw, "a view"))
    events = fields.get("events")
    if isinstance(events, list):
        fields["events"] = ()
    if isinstance(hand := fields.get("hand"), list):
        fields["hand"] = [read_card(card) for card in hand]
    if isinstance(houses := fields.get("houses"), dict):
        fields["houses"] = {read_house(house): team for house, team in houses.items()}
    rules = read_rules(fields.get("game", "mind-war"), fields.get("rules"))
    view = convert(fields | {"game": "mind-war", "rules": rules, "legal": {}}, View)
    with located("events"):
        view = msgspec.structs.replace(view, events=numbered(events or (), read_event))
    _check(view)
    return msgspec.structs.replace(view, legal=legal_for(view))


def _check(view: View) -> None:
    """Refuse a view that would make a bot fail or play nonsense."""
    check_table(view.players, view.rules)
    deck = deck_of(view.rules)
    named = {*view.houses, *(HOUSE_OF[card] for card in view.hand)}
    seats = {view.toss, view.seat or 0, view.turn or 0}
    for event in view.events:
        seats.add(event.seat)
        if not isinstance(event, Lead):
            named.add(HOUSE_OF[event.card] if isinstance(event, AskEvent) else event.house)
        if isinstance(event, Lead | AskEvent):
            seats.add(event.target)
        elif set(event.revealed) == set(HOUSE_CARDS[event.house]):
            seats.update(event.revealed.values())
        else:
            house = house_name(event.house)
            raise MalformedError(f'"revealed" must place the six cards of {house}')
    if foreign := named.difference(deck.houses):
        raise MalformedError(f"{house_name(min(foreign))} is not in this game's deck")
    if strays := seats.difference(range(view.players)):
        raise MalformedError(f"there is no seat {min(strays)} among {view.players} players")
    if len(view.counts) != view.players or min(view.counts) < 0:
        raise MalformedError('"counts" must give the hand size of each seat')
    if sum(view.counts) != len(deck.cards) - 6 * len(view.houses):
        raise MalformedError('"counts" does not add up to the cards still in play')
    in_play = {card for card in view.hand if HOUSE_OF[card] not in view.houses}
    if not len(view.hand) == len(in_play) == (0 if view.seat is None else view.counts[view.seat]):
        raise MalformedError('"hand" does not agree with "counts" and "houses"')


def legal_for(view: View) -> Legal:
    """From the view's other fields."""
    if view.seat is None or view.phase == "over":
        return Legal()
    if view.phase == "lead":
        return legal_lead(view.seat, view.counts) if view.seat == view.turn else Legal()
    team = team_choices(view.rules, view.seat, view.counts, view.houses)
    if view.seat != view.turn:
        return Legal(claim=team.claim if view.rules.declare == "any-time" else None)
    legal = with_hand(team, deck_of(view.rules), mask_of(view.hand))
    return legal if view.can_declare else Legal(ask=legal.ask)
