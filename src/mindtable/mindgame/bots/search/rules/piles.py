"""Kernels that move single cards and Chi, and keep each place's counts."""

import numpy as np

from mindtable.mindgame.bots.search.rules import words
from mindtable.mindgame.bots.search.rules.layout import (
    CHI_STACK,
    INSPIRATION,
    NOTHING,
    UNSET,
    Record,
)
from mindtable.mindgame.compiling import kernel

MODULUS = 2**31 - 1


@kernel
def roll(table: Record) -> float:
    """From 0 to 1. Tables with the same `chance` have the same luck, so they compare well."""
    table.chance = table.chance * 48271 % MODULUS
    return float(table.chance * (1 / MODULUS))


@kernel
def sample(table: Record, cards: Record, size: int, count: int) -> None:
    """The first `count` become a random choice of the first `size`. The rules' only chance."""
    for index in range(count):
        other = index + int(roll(table) * (size - index))
        cards[index], cards[other] = cards[other], cards[index]


@kernel
def hand_of(seat: int) -> int:
    return 2 * seat + 2


@kernel
def place_of(seat: int, zone: int) -> int:
    if zone == words.HAND or zone == words.MEMORY:
        return 2 * seat + 2 + (zone == words.MEMORY)
    return CHI_STACK if zone == words.CHI else INSPIRATION


@kernel
def size_of(table: Record, seat: int, zone: int) -> int:
    if zone == words.BEING:
        return 0 if table.beings[seat] == NOTHING else 1
    return int(table.sizes[place_of(seat, zone)])


@kernel
def _count(deck: Record, table: Record, place: int, card: int, change: int) -> None:
    it = deck.cards[card]
    table.sizes[place] += change
    table.coins[place, it.value] += change * (it.kind == words.CHI)
    table.held[place] += change * (it.kind == words.AFFINITY)
    table.dark[place] += change * (it.pole > 0)
    table.light[place] += change * (it.pole < 0)


@kernel
def put(deck: Record, table: Record, place: int, card: int, top: bool) -> None:
    index, is_hand = table.sizes[place] + 0, place > CHI_STACK and place & 1 == 0
    while index and (table.piles[place, index - 1] > card if is_hand else top):
        table.piles[place, index] = table.piles[place, index - 1]
        index -= 1
    table.piles[place, index], table.holder[card] = card, place
    if place == INSPIRATION:
        table.known[card] = 0
    _count(deck, table, place, card, 1)


@kernel
def find(table: Record, place: int, card: int, bottom: bool) -> int:
    size = table.sizes[place] + 0
    for step in range(size):
        index = size - 1 - step if bottom else step
        if table.piles[place, index] == card:
            return index
    return UNSET


@kernel
def lift(deck: Record, table: Record, place: int, card: int, bottom: bool) -> bool:
    """Whether the card was there. Of two alike the upper goes, or with `bottom` the lower."""
    index, pile = find(table, place, card, bottom), table.piles[place]
    if index != UNSET:
        _count(deck, table, place, card, -1)
        for later in range(np.uint64(index), np.uint64(table.sizes[place])):
            pile[later] = pile[later + np.uint64(1)]
    return index != UNSET


@kernel
def carry(deck: Record, table: Record, origin: int, to: int, card: int) -> None:
    if lift(deck, table, origin, card, False):
        put(deck, table, to, card, False)


@kernel
def draw(deck: Record, table: Record, seat: int, stack: int, count: int) -> None:
    for _ in range(min(count, table.sizes[stack])):
        card = table.piles[stack, 0]
        table.misread[seat] += table.held[stack] / table.sizes[stack]
        table.misread[seat] -= deck.cards[card].kind == words.AFFINITY
        carry(deck, table, stack, hand_of(seat), card)


@kernel
def show(table: Record, seats: int, place: int, cards: Record, count: int) -> None:
    for index in range(count):
        table.known[cards[index]] |= seats
    if count and place > CHI_STACK and place & 1 == 0 and seats != 1 << place // 2 - 1:
        table.misread[place // 2 - 1] *= 1 - count / max(count, table.sizes[place])


@kernel
def stand(table: Record, seat: int, being: int, placer: int) -> None:
    table.beings[seat], table.placers[seat] = being, placer


@kernel
def has_clash(deck: Record, table: Record, seat: int) -> bool:
    hand = hand_of(seat)
    dark, light = table.dark[hand] + table.dark[hand + 1], table.light[hand] + table.light[hand + 1]
    return bool(dark * light > 0 and deck.traits[table.beings[seat]].no_clash == 0)


@kernel
def held(table: Record, seat: int) -> int:
    return int(table.held[hand_of(seat)] + table.held[hand_of(seat) + 1])


@kernel
def lacks(deck: Record, table: Record, seat: int) -> int:
    """How many more Affinities a seat needs, leaving aside a clash."""
    return int(deck.needed + deck.traits[table.beings[seat]].needed - held(table, seat))


@kernel
def wins(deck: Record, table: Record, seat: int) -> bool:
    is_enough = lacks(deck, table, seat) <= 0 and not has_clash(deck, table, seat)
    return is_enough and bool(deck.traits[table.beings[seat]].no_revelation == 0)


@kernel
def coins_in(table: Record, place: int) -> int:
    """The Chi cards that are worth something."""
    return int(table.coins[place, 1] + table.coins[place, 2] + table.coins[place, 3])


@kernel
def bill(table: Record, seat: int, due: int) -> int:
    """The least Chi that a Hand can hand over for an amount; UNSET if it cannot pay."""
    hand = hand_of(seat)
    ones, twos, threes = table.coins[hand, 1], table.coins[hand, 2], table.coins[hand, 3]
    if due <= 0:
        return 0
    if due == 1 and ones:
        return 1
    if due <= 2 and (twos or ones > 1):
        return 2
    if due <= 3 and (threes or ones > 2 or (ones and twos)):
        return 3
    return UNSET


@kernel
def count_out(deck: Record, table: Record, seat: int, amount: int, cards: Record) -> int:
    """Lists the largest cards that make an amount that `bill` gave, and returns how many."""
    hand, count = hand_of(seat), 0
    for value in range(amount, 0, -1):
        for _ in range(min(amount // value, table.coins[hand, value])):
            cards[count] = deck.coins[value]
            amount, count = amount - value, count + 1
    return count
