"""Moves. Each is one whole commitment: a turn is split only where something hidden is shown."""

from typing import Any, Literal, get_args

import msgspec
from msgspec import UNSET, UnsetType

from mindtable.core.errors import MalformedError
from mindtable.core.reading import as_object, convert, fold, keyword
from mindtable.mindgame.effects.terms import Stack

Source = Literal["inspiration", "memory", "being"]
Chance = tuple[tuple[str, ...], ...]
"""The cards that chance chose, for each random step that a move set off."""

MAX_LISTED_CARDS = 400


class _Recorded(msgspec.Struct, frozen=True, gc=False, kw_only=True, forbid_unknown_fields=True):
    chance: Chance | UnsetType = UNSET


class _Move(_Recorded, frozen=True, tag_field="type"):
    seat: int


class Draw(_Move, frozen=True, tag="draw"):
    """Set-up: take your sixth card from `stack`."""

    stack: Stack


class Meditate(_Move, frozen=True, tag="meditate"):
    """Begin a Meditation by drawing Chi. With none to draw, begin with the next step instead."""


class Pickup(_Move, frozen=True, tag="pickup"):
    """Meditation's pick-up. Your Memory or Being shows nothing new, so `store` comes with it."""

    source: Source
    store: str | None = None


class Store(_Move, frozen=True, tag="store"):
    """Put `card` under your Memory: one to start it, or one or None to end a Meditation."""

    card: str | None = None


class Place(_Move, frozen=True, tag="place"):
    """Put the Being `card` in front of `target`, paying the Chi `pay` and showing `discount`."""

    card: str
    target: int
    pay: tuple[str, ...] = ()
    discount: str | None = None


class Attack(_Move, frozen=True, tag="attack"):
    """Play the Attack `card`. If it opens with names, or with your own cards, those are `pick`.

    An Attack on every rival has your own seat as its `target`.
    """

    card: str
    target: int
    pay: tuple[str, ...] = ()
    discount: str | None = None
    pick: tuple[str, ...] = ()


class Pick(_Move, frozen=True, tag="pick"):
    """Answer a card's question, in or out of turn: with `cards`, or with a seat as `target`."""

    cards: tuple[str, ...] = ()
    target: int | UnsetType = UNSET


class Reveal(_Move, frozen=True, tag="reveal"):
    """A Revelation: show your Hand and Memory, and win if they hold enough Affinities."""


Move = Draw | Meditate | Pickup | Store | Place | Attack | Pick | Reveal

_MOVES: dict[str, type[Move]] = {str(move.__struct_config__.tag): move for move in get_args(Move)}
_WORDS = {"stack": get_args(Stack), "source": get_args(Source)}


def read_move(raw: object) -> Move:
    """A move from its JSON form, as a player sends it."""
    refuse_chance("chance" in as_object(raw, "a move"))
    return read_recorded_move(raw)


def refuse_chance(given: bool) -> None:
    if given:
        raise MalformedError('"chance" appears only in records: a player cannot send it')


def read_recorded_move(raw: object) -> Move:
    fields = dict(as_object(raw, "a move"))
    if "type" not in fields:
        raise MalformedError('"type" is missing')
    fields["type"] = keyword(fields["type"], _MOVES, "move type")
    for name, value in fields.items():
        if name in _WORDS:
            fields[name] = keyword(value, _WORDS[name], name)
        elif name in ("card", "store", "discount"):
            fields[name] = _tidy(value)
        elif name in ("pay", "pick", "cards") and isinstance(value, list):
            if len(value) > MAX_LISTED_CARDS:
                raise MalformedError(f'"{name}" may list at most {MAX_LISTED_CARDS} cards')
            fields[name] = [_tidy(card) for card in value]
    return convert(fields, _MOVES[fields["type"]])


def _tidy(card: Any) -> Any:
    return fold(card[:200]) if isinstance(card, str) else card
