"""A card set as data: its cards, and the operations that their effects are built from."""

from collections.abc import Collection, Iterable
from functools import cached_property
from typing import ClassVar, Literal

import msgspec

PLAYER_COUNTS = (2, 3, 4, 5, 6, 7)
CARD_FORMAT = 1
MAX_SPEND = 3
DARK, LIGHT = "dark", "light"

Kind = Literal["chi", "affinity", "being", "attack"]
Zone = Literal["hand", "memory", "being"]
Stack = Literal["chi", "inspiration"]
Pile = Literal["hand", "memory", "being", "inspiration", "chi", "mind"]
"""Where a step finds its cards. A mind is a Hand and a Memory together."""
Operation = Literal[
    "take", "bury", "sink", "look", "give", "shuffle", "reverse", "swap", "name", "draw"
]
Aim = Literal["other", "self", "any", "all"]
Condition = Literal["chi-stack-empty", "inspiration-stack-empty", "larger-hand"]


class Traits(msgspec.Struct, frozen=True, omit_defaults=True, cache_hash=True):
    """What a Being does to the player it is in front of. A negative number does the reverse."""

    guard: int = 0
    guard_hand: int = 0
    guard_memory: int = 0
    veil: int = 0
    grip: int = 0
    ward: bool = False
    solace: int = 0
    attack_cost: int = 0
    sight: int = 0
    reach: int = 0
    chi_draw: int = 0
    insight: int = 0
    no_discount: bool = False
    reflect: bool = False
    voice: int = 0
    spy: Literal["hand", "memory"] | None = None
    exposed: bool = False
    expires: Literal["meditation", "attack"] | None = None

    @property
    def blocks(self) -> bool:
        return self.ward or self.reflect


NO_TRAITS = Traits()


class Step(msgspec.Struct, frozen=True, omit_defaults=True, rename={"zone": "from"}):
    """One operation of an Attack. With no `see`, cards move unseen: at random, or from the top."""

    do: Operation
    zone: Pile
    see: int | Literal["all"] = 0
    pick: int = 0
    up_to: int | Literal["players", "all"] = 0
    only: Kind | None = None
    until_miss: bool = False


class _Card(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="kind"):
    kind: ClassVar[Kind]
    id: str
    name: str
    copies: int
    text: str
    emblem: str
    flavour: str = ""


class ChiCard(_Card, frozen=True, kw_only=True, tag="chi"):
    kind: ClassVar[Kind] = "chi"
    value: int


class AffinityCard(_Card, frozen=True, kw_only=True, tag="affinity"):
    kind: ClassVar[Kind] = "affinity"


class BeingCard(_Card, frozen=True, kw_only=True, tag="being"):
    kind: ClassVar[Kind] = "being"
    cost: int
    effect: Traits


class AttackCard(_Card, frozen=True, kw_only=True, tag="attack"):
    kind: ClassVar[Kind] = "attack"
    cost: int
    target: Aim
    when: Condition | None
    piercing: bool
    effect: tuple[Step, ...]
    once: bool = False


Card = ChiCard | AffinityCard | BeingCard | AttackCard


class CardSet(msgspec.Struct, frozen=True, kw_only=True, dict=True, cache_hash=True):
    """Every kind of card in a deck. An id names a kind, never one physical copy."""

    format: int = CARD_FORMAT
    name: str
    cards: tuple[Card, ...]

    @cached_property
    def by_id(self) -> dict[str, Card]:
        return {card.id: card for card in self.cards}

    @cached_property
    def chi(self) -> dict[str, int]:
        """The value of each Chi card."""
        return {card.id: card.value for card in self.cards if isinstance(card, ChiCard)}

    @cached_property
    def affinities(self) -> frozenset[str]:
        return frozenset(card.id for card in self.cards if isinstance(card, AffinityCard))

    @cached_property
    def affinity_ids(self) -> tuple[str, ...]:
        """In the set's order."""
        return self.in_order(self.affinities)

    @cached_property
    def beings(self) -> dict[str, BeingCard]:
        return {card.id: card for card in self.cards if isinstance(card, BeingCard)}

    @cached_property
    def fleeting(self) -> frozenset[str]:
        """The Beings that expire."""
        return frozenset(card.id for card in self.beings.values() if card.effect.expires)

    @cached_property
    def attacks(self) -> dict[str, AttackCard]:
        return {card.id: card for card in self.cards if isinstance(card, AttackCard)}

    @cached_property
    def traits(self) -> dict[str | None, Traits]:
        """The effect of each Being, and of None: having no Being."""
        return {None: NO_TRAITS, **{card.id: card.effect for card in self.beings.values()}}

    @cached_property
    def _places(self) -> dict[str, int]:
        return {card.id: place for place, card in enumerate(self.cards)}

    def in_order(self, ids: Iterable[str]) -> tuple[str, ...]:
        """Cards in the set's order, which says nothing of when each one came."""
        return tuple(sorted(ids, key=self._places.__getitem__))

    def deck(self, *kinds: Kind) -> list[str]:
        """An id for each physical card of those kinds."""
        return [card.id for card in self.cards if card.kind in kinds for _ in range(card.copies)]

    def stacks(self) -> tuple[list[str], list[str]]:
        """The Chi Stack and the Inspiration Stack, unshuffled."""
        return self.deck("chi"), self.deck("affinity", "being", "attack")


def affinities_needed(players: int) -> int:
    return players + 2


def clashes(held: Collection[str]) -> bool:
    return DARK in held and LIGHT in held
