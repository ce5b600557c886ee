"""A card set as data."""

from collections.abc import Callable, Collection, Iterable
from functools import cached_property
from typing import ClassVar, get_args

import msgspec

from mindtable.mindgame.effects.conditions import Condition
from mindtable.mindgame.effects.operations import order_of
from mindtable.mindgame.effects.steps import Order, Step
from mindtable.mindgame.effects.terms import Aim, Kind
from mindtable.mindgame.effects.traits import NO_TRAITS, Traits
from mindtable.mindgame.effects.triggers import Cue

PLAYER_COUNTS = (2, 3, 4, 5, 6, 7)
CARD_FORMAT = 1
MAX_SPEND = 3
DARK, LIGHT = "dark", "light"


class _Card(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="kind"):
    kind: ClassVar[Kind]
    id: str
    name: str
    copies: int
    text: str
    emblem: str
    flavour: str = ""
    wording: str = ""
    """The designer's own words, which are shown in place of `text`."""
    photo: str = ""
    """The id of a picture that a server keeps, which is shown in place of the emblem."""


class ChiCard(_Card, frozen=True, kw_only=True, tag="chi"):
    kind: ClassVar[Kind] = "chi"
    value: int


class AffinityCard(_Card, frozen=True, kw_only=True, tag="affinity"):
    kind: ClassVar[Kind] = "affinity"


class BeingCard(_Card, frozen=True, kw_only=True, tag="being"):
    kind: ClassVar[Kind] = "being"
    cost: int
    effect: Traits


class AttackCard(_Card, frozen=True, kw_only=True, tag="attack", dict=True, cache_hash=True):
    kind: ClassVar[Kind] = "attack"
    cost: int
    target: Aim
    when: Condition | None
    piercing: bool
    effect: tuple[Step, ...]
    once: bool = False

    @cached_property
    def orders(self) -> tuple[Order, ...]:
        return tuple(map(order_of, self.effect))

    @cached_property
    def reaches(self) -> frozenset[str]:
        """Which of the target's Hand and Memory it counts as an Attack on."""
        zones: set[str | None] = {it.zone for it in self.orders if it.owner == "target"}
        given = (it for it in self.orders if it.owner != "target" or it.act == "swap")
        zones |= {it.to for it in given if it.receiver == "target"}
        return frozenset(zone for zone in ("hand", "memory") if zones & {zone, "mind"})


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
    def attacks(self) -> dict[str, AttackCard]:
        return {card.id: card for card in self.cards if isinstance(card, AttackCard)}

    @cached_property
    def traits(self) -> dict[str | None, Traits]:
        """The effect of each Being, and of None: having no Being."""
        return {None: NO_TRAITS, **{card.id: card.effect for card in self.beings.values()}}

    @cached_property
    def costs(self) -> dict[str, int]:
        """As printed, of each Being and Attack."""
        return {
            card.id: card.cost for card in self.cards if isinstance(card, BeingCard | AttackCard)
        }

    @cached_property
    def rebates(self) -> dict[str | None, int]:
        """For each Being, at least as much as it could take off the cost of any card."""
        return {
            being: -sum(min(0, it) for it in (*guards, traits.attack_cost, traits.being_cost))
            for being, traits in self.traits.items()
            for guards in [(traits.guard, traits.guard_hand, traits.guard_memory)]
        }

    @cached_property
    def scripts(self) -> dict[str, dict[Cue, tuple[Order, ...]]]:
        """For each Being and Attack, the orders that each cue sets off."""
        beings = {card.id: card.effect.scripts for card in self.beings.values()}
        return beings | {card.id: {"played": card.orders} for card in self.attacks.values()}

    @cached_property
    def paper_only(self) -> tuple[BeingCard | AttackCard, ...]:
        """Those whose rule is only in their designer's words, and so cannot be carried out."""
        played = (card for card in self.cards if isinstance(card, BeingCard | AttackCard))
        return tuple(card for card in played if is_paper_only(card))

    @cached_property
    def cues(self) -> frozenset[Cue]:
        """Those that some card waits for."""
        return frozenset(cue for scripts in self.scripts.values() for cue in scripts)

    @cached_property
    def lays_bare(self) -> bool:
        """Whether some Being makes a pile lie face up."""
        return any(card.effect.face_up for card in self.beings.values())

    @cached_property
    def of_kind(self) -> dict[Kind, tuple[str, ...]]:
        """In the set's order."""
        return {
            kind: tuple(card.id for card in self.cards if card.kind == kind)
            for kind in get_args(Kind)
        }

    @cached_property
    def place_of(self) -> Callable[[str], int]:
        return {card.id: place for place, card in enumerate(self.cards)}.__getitem__

    def in_order(self, ids: Iterable[str]) -> tuple[str, ...]:
        """Cards in the set's order, which says nothing of when each one came."""
        return tuple(sorted(ids, key=self.place_of))

    def deck(self, *kinds: Kind) -> list[str]:
        """An id for each physical card of those kinds."""
        return [card.id for card in self.cards if card.kind in kinds for _ in range(card.copies)]

    def stacks(self) -> tuple[list[str], list[str]]:
        """The Chi Stack and the Inspiration Stack, unshuffled."""
        return self._stacks[0].copy(), self._stacks[1].copy()

    @cached_property
    def _stacks(self) -> tuple[list[str], list[str]]:
        return self.deck("chi"), self.deck("affinity", "being", "attack")


def is_paper_only(card: BeingCard | AttackCard) -> bool:
    return bool(card.wording) and card.effect in ((), NO_TRAITS)


def affinities_needed(players: int) -> int:
    return players + 2


def clashes(held: Collection[str]) -> bool:
    return DARK in held and LIGHT in held
