"""What the policy knows of each card in a set, found by playing it on some sample tables."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

import numpy as np

from mindtable.mindgame.bots.search.habits import answer
from mindtable.mindgame.bots.search.reading import LOOKS, LORE
from mindtable.mindgame.bots.search.rules import piles, play, steps, words
from mindtable.mindgame.bots.search.rules.layout import (
    EVERYONE,
    MOVE,
    NOTHING,
    TABLE,
    UNSET,
    Record,
    blank,
)
from mindtable.mindgame.bots.search.rules.packing import deck_of, numbers
from mindtable.mindgame.cardsets.cards import MAX_SPEND, AttackCard, BeingCard, CardSet
from mindtable.mindgame.effects.terms import Kind
from mindtable.mindgame.effects.triggers import WATCHING, WITH_RIVAL

_SAMPLES = 24
_CHI = 0.08
"""What one Chi is worth, in Affinities."""
# How many cards of a kind lie in the player's Hand and Memory, the target's, and each other seat's.
_USUAL: dict[Kind, tuple[float, ...]] = {
    "chi": (3, 0.3, 3, 0.3, 3, 0.3),
    "affinity": (1.5, 0.5, 2, 1.5, 0.4, 0.3),
    "being": (1.5, 0.7, 1.5, 0.7, 1.5, 0.7),
    "attack": (2, 1, 2, 1, 2, 1),
}
_OFTEN = {"turn-start": 1.5, "turn-end": 1.5, "meditation-start": 1.0, "meditation-end": 1.0}
"""How often a Being acts, where a Meditation counts as 1. Any other trigger counts as half."""


class Yield(NamedTuple):
    """What a card does for its player, on average. The first five count Affinities."""

    got: float
    from_hands: float
    from_memories: float
    learnt: float
    exposed: float
    chi: float
    chi_denied: float
    drawn: float
    turns: float
    leaves: float


class _Tasting:
    """Seat 0 plays each card, on seat 1 if it needs a rival. Habit answers every question."""

    def __init__(self, cards: CardSet, players: int, lore: Record) -> None:
        self._deck, self._lore, self._players = deck_of(cards, players), lore, players
        self._numbers, chance = numbers(cards), Random(0)
        self._affinities = [self._numbers[card] for card in cards.affinity_ids]
        self._samples = blank(TABLE, _SAMPLES)
        for table in self._samples:
            table["chance"], table["answered"] = chance.randrange(1, piles.MODULUS), UNSET
            table["beings"] = NOTHING
            for kind, usual in _USUAL.items():
                dealt = [self._numbers[it] for it in cards.deck(kind)]
                odds = [*usual[:4], *usual[4:] * (players - 2)]
                odds.append(max(2.0, len(dealt) - sum(odds)))
                places = [*range(2, len(odds) + 1), int(kind == "chi")]
                for card, place in zip(
                    dealt, chance.choices(places, odds, k=len(dealt)), strict=True
                ):
                    piles.put(self._deck, table, place, card, False)
                    if place > 1:
                        table["known"][card] = chance.choice((EVERYONE, 1 << place // 2 - 1))
            piles.sample(table, table["piles"][0], *[int(table["sizes"][0])] * 2)

    def _tally(self, tables: Record) -> Record:
        held, known = tables["held"], tables["known"][:, self._affinities]
        coins = tables["coins"][:, :, 1:].sum(axis=2)
        columns = (
            held[:, 2:4].sum(axis=1),
            -held[:, 4::2].sum(axis=1),
            -held[:, 5::2].sum(axis=1),
            (known & 1).sum(axis=1),
            (known >> 1 & 1).sum(axis=1),
            coins[:, 2],
            -coins[:, 4:].sum(axis=1),
            -tables["sizes"][:, 0],
            tables["owed"][:, 0] - tables["owed"][:, 1:].sum(axis=1) / (self._players - 1),
            tables["beings"][:, 0] == NOTHING,
        )
        return np.mean(columns, axis=1)

    def taste(self, card: BeingCard | AttackCard, cue: str, target: int) -> Record:
        tables, move, number = self._samples.copy(), blank(MOVE)[0], self._numbers[card.id]
        tables["beings"][:, 0] = number if card.kind == "being" else NOTHING
        before, job = self._tally(tables), words.STEPS if card.kind == "being" else words.MEET
        for table in tables:
            steps.push(table, job, 0, target, words.CODES[cue], number)
            table["agenda"][0]["placer"], move["picks"] = 1, UNSET
            play.work(self._deck, table, move)
            while table["depth"]:
                answer(self._deck, self._lore, table, move)
                play.begin(self._deck, table, move)
                play.work(self._deck, table, move)
        return self._tally(tables) - before


@lru_cache(maxsize=16)
def lore_of(cards: CardSet, players: int) -> Record:
    lore, number = blank(LORE)[0], numbers(cards)
    for card in cards.cards:
        lore["worth"][number[card.id]] = 1.0 if card.kind == "affinity" else 0.1
    for chi, value in cards.chi.items():
        lore["worth"][number[chi]] = 0.01 + _CHI * value
    tasting = _Tasting(cards, players, lore.copy())
    for attack in cards.attacks.values():
        found = tasting.taste(attack, "played", int(attack.target in ("other", "any")))
        _learn_attack(lore, number[attack.id], attack, Yield(*found))
    for being in cards.beings.values():
        found = np.zeros(len(Yield._fields))
        for cue in sorted(being.effect.scripts.keys() - {"insight", "countered"}):
            often = _OFTEN.get(cue, 0.5) * (players - 1 if cue in WATCHING else 1)
            once = tasting.taste(being, cue, int(cue in WITH_RIVAL))
            found += once * [*[often] * (len(once) - 1), 1]
        _learn_being(lore, number[being.id], being, Yield(*found))
    return lore


def _learn_attack(lore: Record, number: int, card: AttackCard, does: Yield) -> None:
    first, robbed = card.orders[0], max(0.0, does.from_hands) + max(0.0, does.from_memories)
    power = max(0.0, min(does.got, robbed) - _CHI * card.cost) / (
        2 if card.when or card.once else 1
    )
    names, wide = first.act == "name", card.target == "all"
    own = ("you", "everyone", *["target"] * (card.target in ("self", "any")))
    lore["sheds"][number] = any(
        it.asks and it.doer in own and it.owner in own and it.only in (None, "affinity")
        for it in card.orders
        if it.to == "stack" or (it.to and it.receiver != it.doer)
    )
    lore["narrow"][number] = len(card.orders) == 1 and first.only == "affinity"
    lore["worth"][number] = 0.03 + 0.3 * power
    uses = (
        power * (does.from_hands > 0 and not names),
        power * (does.from_memories > 0 and not names),
        power * (names and not wide),
        power * (names and wide),
        power * (wide and not names),
        power > 0 and card.cost < MAX_SPEND and not wide,
        card.piercing and any(it.zone == "being" for it in card.orders),
        min(1.0, max(0.0, does.drawn, does.chi * (does.chi_denied <= 0)) / 2),
        does.turns,
    )
    lore["uses"][number, :9] = np.clip(uses, 0, 1.5)


def _learn_being(lore: Record, number: int, card: BeingCard, does: Yield) -> None:
    it = card.effect
    on_hand = it.guard + it.guard_hand + 3 * (it.sealed == "hand")
    on_memory = it.guard + it.guard_memory + 3 * (it.sealed == "memory")
    # Each look, the more the better, and about what it is worth.
    looks, worths = zip(
        (on_hand / 2, 0.25),
        (on_memory / 2, 0.2),
        (max(on_hand, on_memory) > 0, 0),
        (it.blocks + (it.reflect or it.counter) / 2, 0.25),
        (-it.attack_cost / 2, 0.85),
        (it.voice / 3, 0.6),
        ((it.sight + 2 * it.reach) / 3, 0.3),
        ((it.veil + 2 * it.grip) / 3, 0.15),
        (it.chi_draw + does.chi, 0.3),
        (it.insight / 4, 1),
        (min(1.0, does.learnt), 0.35),
        (-min(1.0, 1.5 * does.exposed + bool(it.face_up)), 0.15),
        (-it.no_discount, 0.35),
        (min(1.0, does.leaves), -0.2),
        (2 * does.got, 1),
        (does.from_hands + does.from_memories + does.chi_denied / 3, 0.5),
        (does.drawn / 2, 0.2),
        (does.turns, 1),
        (it.no_clash, 0.2),
        (-it.needed, 1),
        (-it.no_store / 2 - it.being_cost / 4, 0.2),
        (-it.no_attack, 1),
        (-it.no_revelation, 1),
        (-it.no_pickup - it.pickup_cost / 3, 0),
        strict=True,
    )
    assert len(looks) == LOOKS
    seen = lore["looks"][number] = np.clip(looks, -1.5, 1.5)
    burden = lore["burden"][number] = min(1.5, -np.minimum(seen, 0).sum())
    lore["worth"][number] = 0.03 + 0.25 * max(0.0, seen @ worths)
    lore["sheds"][number] = it.no_clash
    guard = max(on_hand, on_memory, 0) / 2
    offence = max(0, it.voice / 3 - it.attack_cost / 2 + it.reach / 2)
    uses = guard, offence, it.insight / 4, burden > 0, max(0, -it.needed, *seen[14:18])
    lore["uses"][number, 9:] = np.minimum(uses, 1.5)
