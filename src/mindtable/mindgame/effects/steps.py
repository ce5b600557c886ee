"""A step as its designer writes it, and as the order that the rules carry out."""

from typing import Annotated, Literal

import msgspec

from mindtable.mindgame.effects.conditions import Comparison, Count
from mindtable.mindgame.effects.terms import MAX_COUNT, Deed, Goal, Kind, Pile, Range, Who
from mindtable.mindgame.effects.triggers import Trigger

Amount = Literal["all", "half"] | Count

_Few = Annotated[int, Range(1, MAX_COUNT)]
_Limit = Annotated[int, Range(0, 99)]


class Step(
    msgspec.Struct,
    frozen=True,
    omit_defaults=True,
    rename={"zone": "from", "partner": "with", "provided": "if"},
):
    """One operation. Its class in `operations` says which of the other fields it takes."""

    do: str
    zone: Pile | None = None
    see: Annotated[int, Range(0, MAX_COUNT)] | Literal["all"] = 0
    pick: _Few | Amount = 0
    up_to: _Few | Amount = 0
    only: Kind | None = None
    until_miss: bool = False
    leave: _Few = 0
    bottom: bool = False
    rest_under: bool = False
    shown: bool = False
    to: Goal | None = None
    top: bool = False
    of: Who | None = None
    partner: Who | None = None
    by: Who = "you"
    on: Who | None = None
    may: bool = False
    provided: Count | None = None
    unless: Count | None = None
    above: _Limit | Count | None = None
    below: _Limit | Count | None = None
    when: Trigger | None = None

    @property
    def test(self) -> Comparison | None:
        if (count := self.provided or self.unless) is None:
            return None
        if self.below is not None:
            return Comparison(self.below, count, bool(self.unless))
        return Comparison(count, self.above or 0, bool(self.unless))


class Order(msgspec.Struct, frozen=True, kw_only=True):
    """The `doer` sends cards from the `owner`'s `zone` `to` the `receiver`'s.

    With no `see`, cards go unchosen: at random from a Hand, and from the top of any other pile.
    """

    act: str
    """One of the few things that the rules know how to do."""
    deed: Deed
    doer: Who
    owner: Who
    receiver: Who
    zone: Pile
    to: Goal | None = None
    """With None the cards stay where they are, and the receiver only sees them."""
    see: int = 0
    amount: int | Literal["half"] | Count = 0
    leave: int = 0
    optional: bool = False
    only: Kind | None = None
    until_miss: bool = False
    bottom: bool = False
    top: bool = False
    rest_under: bool = False
    shown: bool = False
    may: bool = False
    test: Comparison | None = None

    # These follow from the rest: see `operations.order_of`.
    group: Who | None = None
    """It is carried out once for each of these players, clockwise."""
    them: Who = "target"
    """Whose piles are counted as "their"."""
    together: bool = False
    """Whether the whole group chooses before any card moves."""
    asks: bool = False
    """Whether the doer picks the cards."""
    reports: bool = True
    """Whether it sets the `result`. A step that tests the result leaves it for the next."""
    plain: bool = False
    """Whether the attacker is sure to do it, just once, and with a number that is printed."""
