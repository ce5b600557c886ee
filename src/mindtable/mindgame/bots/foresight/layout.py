"""A card set and a table as NumPy records. A card is its kind's place in the set."""

from functools import lru_cache
from typing import Any, get_args

import numpy as np

from mindtable.mindgame.bots.old import Operation
from mindtable.mindgame.bots.playout import habits
from mindtable.mindgame.cardsets.cards import (
    DARK,
    LIGHT,
    MAX_SPEND,
    PLAYER_COUNTS,
    AttackCard,
    BeingCard,
    CardSet,
)
from mindtable.mindgame.cardsets.reading import MAX_CARDS, MAX_KINDS
from mindtable.mindgame.effects.conditions import Condition
from mindtable.mindgame.effects.steps import Step
from mindtable.mindgame.effects.terms import MAX_STEPS, WHOLE, Aim, Kind, Pile
from mindtable.mindgame.effects.traits import Traits

Record = Any
"""Kernels pass records about, which unlike arrays costs no counting of references."""

SEATS = PLAYER_COUNTS[-1]
INSPIRATION, CHI_STACK = 0, 1
"""Places. Each seat's Hand, and then its Memory, follow."""
PLACES = 2 + 2 * SEATS
NOTHING = MAX_KINDS
"""No card. As a Being, it has no traits."""
KINDS = NOTHING + 1
EVERYONE = (1 << SEATS) - 1

# Each of these is in the order of its words in `cards`.
CHI, AFFINITY, BEING, ATTACK = range(len(get_args(Kind)))
HAND, MEMORY, IN_FRONT, FROM_INSPIRATION, FROM_CHI, MIND = range(len(get_args(Pile)))
TAKE, BURY, SINK, LOOK, GIVE, SHUFFLE, REVERSE, SWAP, NAME, DRAW = range(len(get_args(Operation)))
OTHER, SELF, ANY, ALL = range(len(get_args(Aim)))
NO_CHI, NO_INSPIRATION, LARGER_HAND = range(3)
UNSET = -1

DO, ZONE, SEE, COUNT, ONLY, OPTIONAL, UNTIL_MISS = range(STEP_FIELDS := 7)
LOOKS, USES = 14, 12

_TRAITS = Traits.__struct_fields__[:18]
_FACTS = ("kind", "pole", "value", "cost", "aim", "when", "piercing", "once", "length")
DECK = np.dtype(
    [
        *((name, np.int64) for name in ("players", "needed", "kinds", "affinity_kinds")),
        ("affinities", np.int64, KINDS),
        ("coins", np.int64, MAX_SPEND + 1),  # the Chi card of each value
        *((name, np.int64, KINDS) for name in _FACTS),  # a pole is 1 for Dark and -1 for Light
        *((name, np.int64, KINDS) for name in (*_TRAITS, "blocks", "harmful")),
        *((name, np.int64, KINDS) for name in ("on_hand", "on_memory", "sheds")),
        ("steps", np.int64, (KINDS, MAX_STEPS, STEP_FIELDS)),
        ("worth", np.float64, KINDS),
        ("looks", np.float64, (KINDS, LOOKS)),  # what a Being does, as a network takes it
        ("uses", np.float64, (KINDS, USES)),  # and what a card in Hand is good for
    ],
    align=True,
)
TABLE = np.dtype(
    [
        ("chance", np.int64),
        *((name, np.int64, PLACES) for name in ("sizes", "held", "dark", "light")),
        ("coins", np.int64, (PLACES, MAX_SPEND + 1)),
        ("beings", np.int64, SEATS),
        ("misread", np.float64, SEATS),  # how far the others overrate a Hand's Affinities
        ("holder", np.int16, KINDS),  # where an Affinity is; for one with copies, the last to move
        ("known", np.int16, KINDS),  # a bit for each seat that knows that
        ("piles", np.uint8, (PLACES, MAX_CARDS)),
        ("found", np.uint8, MAX_CARDS),  # the cards that a step has come upon
        ("chosen", np.uint8, MAX_CARDS),  # and those that it moves or names
    ],
    align=True,
)


def blank(layout: np.dtype[Any], count: int = 1) -> Record:
    return np.zeros(count, layout).view(np.recarray)


def _index(word: object, words: object) -> int:
    return UNSET if word is None else get_args(words).index(word)


@lru_cache(maxsize=16)
def numbers(cards: CardSet) -> dict[str | None, int]:
    return {None: NOTHING, **{card.id: number for number, card in enumerate(cards.cards)}}


@lru_cache(maxsize=16)
def deck_of(cards: CardSet, players: int) -> Record:
    deck, usual = blank(DECK)[0], habits(cards, players)
    deck.players, deck.needed, deck.kinds = players, usual.needed, len(cards.cards)
    deck.affinity_kinds = len(cards.affinity_ids)
    deck.affinities[: deck.affinity_kinds] = [numbers(cards)[it] for it in cards.affinity_ids]
    deck.spy[:] = UNSET
    for number, card in enumerate(cards.cards):
        deck.kind[number], deck.worth[number] = _index(card.kind, Kind), usual.worth[card.id]
        deck.pole[number] = (card.id == DARK) - (card.id == LIGHT)
        if card.id in cards.chi:
            deck.value[number], deck.coins[cards.chi[card.id]] = cards.chi[card.id], number
        elif isinstance(card, BeingCard):
            _pack_being(deck, number, card)
        elif isinstance(card, AttackCard):
            _pack_attack(deck, number, card)
            use = usual.profiles[card.id]
            names, wide = card.effect[0].do == "name", card.target == "all"
            deck.sheds[number] = use.sheds
            deck.uses[number, :8] = (
                use.power * (use.hand and not names),
                use.power * (use.memory and not names),
                use.power * (names and not wide),
                use.power * (names and wide),
                use.power * (wide and not names),
                (use.hand or use.memory) and card.cost < MAX_SPEND and not wide,
                card.piercing and any(step.zone == "being" for step in card.effect),
                any(step.do == "draw" for step in card.effect),
            )
    return deck


def _pack_being(deck: Record, number: int, card: BeingCard) -> None:
    it = card.effect
    for trait in set(_TRAITS) - {"spy", "expires"}:
        deck[trait][number] = getattr(it, trait)
    deck.cost[number], deck.blocks[number] = card.cost, it.blocks
    deck.spy[number] = _index(it.spy, Pile)
    deck.expires[number] = {None: 0, "meditation": 1, "attack": 2}[it.expires]
    on_hand, on_memory = it.guard + it.guard_hand, it.guard + it.guard_memory
    looks = (
        on_hand / 2,
        on_memory / 2,
        max(on_hand, on_memory) > 0,
        it.blocks + it.reflect / 2,
        -it.attack_cost / 2,
        it.voice / 3,
        (it.sight + 2 * it.reach) / 3,
        (it.veil + 2 * it.grip) / 3,
        it.chi_draw + it.solace / 2,
        it.insight / 4,
        bool(it.spy),
        -it.exposed,
        -it.no_discount,
        bool(it.expires),
    )
    deck.looks[number] = np.clip(looks, -1.5, 1.5)
    deck.harmful[number] = min(looks) < 0
    guard = max(on_hand, on_memory, 0) / 2
    offence = max(0, it.voice / 3 - it.attack_cost / 2 + it.reach / 2)
    deck.uses[number, 8:] = np.minimum((guard, offence, it.insight / 4, min(looks) < 0), 1.5)


def _pack_attack(deck: Record, number: int, card: AttackCard) -> None:
    deck.cost[number], deck.length[number] = card.cost, len(card.effect)
    deck.aim[number], deck.when[number] = _index(card.target, Aim), _index(card.when, Condition)
    deck.piercing[number], deck.once[number] = card.piercing, card.once
    deck.on_hand[number] = any(step.zone in ("hand", "mind") for step in card.effect)
    deck.on_memory[number] = any(step.zone in ("memory", "mind") for step in card.effect)
    deck.steps[number, : len(card.effect)] = [_step(it, deck.players) for it in card.effect]


def _step(step: Step, players: int) -> tuple[int, ...]:
    words: dict[object, int] = {"all": WHOLE, "players": players}
    see, count = (
        it if isinstance(it, int) else words[it] for it in (step.see, step.pick or step.up_to)
    )
    do, zone, only = _index(step.do, Operation), _index(step.zone, Pile), _index(step.only, Kind)
    see = WHOLE if step.do == "give" else see
    return do, zone, see, count, only, not step.pick, step.until_miss
