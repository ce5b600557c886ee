"""A Being's effect: the rules that it changes while it stands, and the steps that it takes."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Literal

import msgspec
from msgspec.structs import replace

from mindtable.mindgame.effects.operations import order_of
from mindtable.mindgame.effects.steps import Order, Step
from mindtable.mindgame.effects.terms import MAX_COUNT, Range
from mindtable.mindgame.effects.triggers import Cue

_Price = Annotated[int, Range(-3, 3)]
_Cards = Annotated[int, Range(-MAX_COUNT, MAX_COUNT)]
_Private = Literal["hand", "memory"]


class Traits(msgspec.Struct, frozen=True, omit_defaults=True, cache_hash=True, dict=True):
    """What a Being does to the player it is in front of. A negative number does the reverse."""

    guard: _Price = 0
    guard_hand: _Price = 0
    guard_memory: _Price = 0
    veil: _Cards = 0
    grip: _Cards = 0
    ward: bool = False
    solace: Annotated[int, Range(0, 3)] = 0
    attack_cost: _Price = 0
    sight: _Cards = 0
    reach: _Cards = 0
    chi_draw: Annotated[int, Range(-1, 3)] = 0
    insight: Annotated[int, Range(0, MAX_COUNT)] = 0
    no_discount: bool = False
    reflect: bool = False
    voice: _Cards = 0
    spy: _Private | None = None
    exposed: bool = False
    expires: Literal["meditation", "attack"] | None = None
    counter: bool = False
    sealed: _Private | None = None
    face_up: _Private | None = None
    being_cost: _Price = 0
    pickup_cost: Annotated[int, Range(0, 3)] = 0
    needed: Annotated[int, Range(-2, 2)] = 0
    no_clash: bool = False
    no_store: bool = False
    no_attack: bool = False
    no_revelation: bool = False
    no_pickup: bool = False
    returns: bool = False
    steps: tuple[Step, ...] = ()

    @cached_property
    def blocks(self) -> bool:
        return self.ward or self.turns_back

    @property
    def turns_back(self) -> bool:
        return self.reflect or self.counter

    @cached_property
    def is_fleeting(self) -> bool:
        """Whether it is sure to leave when a Meditation ends."""
        orders = self.scripts.get("meditation-end", ())
        return any(it.act == "leave" and not (it.may or it.test) for it in orders)

    @cached_property
    def scripts(self) -> dict[Cue, tuple[Order, ...]]:
        scripts: dict[Cue, tuple[Order, ...]] = {}
        for step in self.all_steps():
            assert step.when
            scripts[step.when] = (*scripts.get(step.when, ()), order_of(step))
        if self.insight:
            keep = Step("draw", "inspiration", see=1 + self.insight, pick=1, rest_under=True)
            scripts["insight"] = (replace(order_of(keep), deed="keep"),)
        if self.counter:
            scripts["countered"] = (order_of(Step("leave")),)
        return scripts

    def all_steps(self) -> Iterator[Step]:
        """Its own, and those that some traits are short for."""
        yield from self.steps
        if self.solace:
            yield Step("draw", "chi", pick=self.solace, when="attacked")
        if self.spy:
            yield Step("look", self.spy, see="all", on="rivals", when="meditation-end")
        if self.exposed:
            yield Step("show", "hand", pick="all", when="meditation-end")
        if self.expires:
            yield Step("leave", when="attack" if self.expires == "attack" else "meditation-end")


NO_TRAITS = Traits()
