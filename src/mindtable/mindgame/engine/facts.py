"""What happened, as a few kinds of fact. Whatever follows a game reads these, and nothing else.

A fact's `cause` is the card whose effect it was; None if it is part of the move itself.
"""

from typing import ClassVar, Literal

import msgspec

from mindtable.mindgame.effects.terms import Deed, Goal, Kind, Pile

Cards = tuple[str, ...]
Witnesses = tuple[int, ...] | None
"""The seats that were shown the cards; None if everyone was. For the others, `cards` is None."""


class _Fact(msgspec.Struct, frozen=True, gc=False, tag_field="fact", rename={"zone": "from"}):
    pass


class Moved(_Fact, frozen=True, omit_defaults=True, tag="moved"):
    """Cards went from the `owner`'s pile to the `receiver`'s. A stack is nobody's.

    An Attack is in `play` while it resolves. Cards that stay in their pile were rearranged.
    """

    by: int
    owner: int | None
    zone: Pile | Literal["play"]
    receiver: int | None
    to: Goal | Literal["play"]
    count: int
    cards: Cards | None
    witnesses: Witnesses = None
    cause: str | None = None
    do: Deed | None = None
    """What its outcome is called, if it has one."""
    among: int = 0
    """How many cards `by` chose them from; 0 if nobody chose."""
    only: Kind | None = None
    """The kind that they must all be."""
    chi: int = 0
    """How many of those that went to a stack went to the Chi Stack."""
    top: bool = False
    """Whether they went on top of a Memory or a stack, and not under it."""
    together: bool = False
    """Whether they left at the same moment as those of the fact before, as in a swap."""


class Seen(_Fact, frozen=True, omit_defaults=True, tag="seen"):
    """Cards were seen in a pile, and stayed there. `by` looked or, if it is the owner, showed."""

    by: int
    owner: int | None
    zone: Pile
    count: int
    cards: Cards | None
    whole: bool
    witnesses: Witnesses = None
    cause: str | None = None


class Named(_Fact, frozen=True, tag="named"):
    witnesses: ClassVar[None] = None
    by: int
    cards: Cards
    cause: str
    by_chance: bool


class Lacked(_Fact, frozen=True, tag="lacked"):
    """None of these cards was in the pile."""

    witnesses: ClassVar[None] = None
    by: int
    owner: int
    zone: Pile
    cards: Cards
    cause: str


class Guarded(_Fact, frozen=True, tag="guarded"):
    """The owner's Being, which is the `cause`, kept an Attack off."""

    witnesses: ClassVar[None] = None
    owner: int
    how: Literal["skip", "block", "reflect"]
    cause: str


class Turn(_Fact, frozen=True, tag="turn"):
    """A turn `begins` or is `skipped` now, or else a later one is `lost` or `gained`."""

    witnesses: ClassVar[None] = None
    owner: int
    how: Literal["begins", "skipped", "lost", "gained"]
    round: int
    cause: str | None = None


Fact = Moved | Seen | Named | Lacked | Guarded | Turn
