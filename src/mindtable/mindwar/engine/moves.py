"""Moves, and the events that they become once the table has seen the outcome."""

from typing import Any, get_args

import msgspec

from mindtable.core.errors import MalformedError
from mindtable.core.reading import as_object, convert, keyword, most_repeated
from mindtable.mindwar.engine.cards import BIT, HOUSE_CARDS, HOUSE_OF, Owner, Team, card_name


class _Tagged(msgspec.Struct, frozen=True, tag_field="type"):
    seat: int


class Lead(_Tagged, frozen=True, tag="lead"):
    """Name `target` to start: after the toss, or in Literature once a claim empties your hand."""

    target: int


class Ask(_Tagged, frozen=True, gc=False, tag="ask"):
    """Ask the opponent `target` for `card`."""

    target: int
    card: str


class Claim(_Tagged, frozen=True, omit_defaults=True, tag="claim"):
    """Declare that your team holds all of `house`; in Literature, also who holds each card."""

    house: str
    holders: dict[str, int] | None = None

    def __hash__(self) -> int:
        return hash((self.seat, self.house, frozenset((self.holders or {}).items())))


class Sneak(_Tagged, frozen=True, tag="sneak"):
    """A Sneak Attack: name the opponent who holds each card of `house`."""

    house: str
    holders: dict[str, int]

    def __hash__(self) -> int:
        return hash((self.seat, self.house, frozenset(self.holders.items())))


class AskEvent(Ask, frozen=True, tag="ask"):
    hit: bool


class ClaimEvent(Claim, frozen=True, kw_only=True, tag="claim"):
    winner: Owner
    revealed: dict[str, int]


class SneakEvent(Sneak, frozen=True, kw_only=True, tag="sneak"):
    winner: Team
    revealed: dict[str, int]


Move = Lead | Ask | Claim | Sneak
Event = Lead | AskEvent | ClaimEvent | SneakEvent

_MOVES: dict[str, type[Move]] = {"lead": Lead, "ask": Ask, "claim": Claim, "sneak": Sneak}
_EVENTS: dict[str, type[Event]] = {str(it.__struct_config__.tag): it for it in get_args(Event)}


def house_of(move: Move) -> str | None:
    if isinstance(move, Lead):
        return None
    return HOUSE_OF[move.card] if isinstance(move, Ask) else move.house


def read_card(raw: object) -> str:
    return keyword(raw, BIT, "card")


def read_house(raw: object) -> str:
    return keyword(raw, HOUSE_CARDS, "House")


def read_move(raw: object) -> Move:
    """A move from its JSON form, as in a record."""
    fields = _tidy(raw)
    return convert(fields, _MOVES[fields["type"]])


def read_event(raw: object) -> Event:
    fields = _tidy(raw)
    return convert(fields, _EVENTS[fields["type"]])


def _tidy(raw: object) -> dict[str, Any]:
    """A move's fields with every name in its one true spelling."""
    fields = dict(as_object(raw, "a move"))
    if "type" not in fields:
        raise MalformedError('"type" is missing')
    fields["type"] = keyword(fields["type"], _MOVES, "move type")
    if "card" in fields:
        fields["card"] = read_card(fields["card"])
    if "house" in fields:
        fields["house"] = read_house(fields["house"])
    for name in ("holders", "revealed"):
        if fields.get(name) is not None:
            seats = as_object(fields[name], f'"{name}"')
            cards = [read_card(card) for card in seats]
            fields[name] = dict(zip(cards, seats.values(), strict=True))
            if len(fields[name]) < len(cards):
                raise MalformedError(f'"{name}" has the {card_name(most_repeated(cards))} twice')
    return fields
