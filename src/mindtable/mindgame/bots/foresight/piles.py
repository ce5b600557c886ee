"""Kernels that move single cards and Chi, and keep each place's counts."""

import numpy as np

from mindtable.mindgame.bots.foresight.layout import (
    AFFINITY,
    CHI,
    CHI_STACK,
    INSPIRATION,
    NOTHING,
    UNSET,
    Record,
)
from mindtable.mindgame.compiling import kernel

_MODULUS = 2**31 - 1


@kernel
def roll(table: Record) -> float:
    """From 0 to 1. Tables with the same `chance` have the same luck, so they compare well."""
    table.chance = table.chance * 48271 % _MODULUS
    return float(table.chance / _MODULUS)


@kernel
def hand_of(seat: int) -> int:
    return 2 * seat + 2


@kernel
def _count(deck: Record, table: Record, place: int, card: int, change: int) -> None:
    if deck.kind[card] == CHI:
        table.coins[place, deck.value[card]] += change
    elif deck.kind[card] == AFFINITY:
        table.held[place] += change
        table.dark[place] += change * (deck.pole[card] > 0)
        table.light[place] += change * (deck.pole[card] < 0)


@kernel
def put(deck: Record, table: Record, place: int, card: int) -> None:
    table.piles[place, table.sizes[place]] = card
    table.sizes[place] += 1
    table.holder[card] = place
    if place == INSPIRATION:
        table.known[card] = 0
    _count(deck, table, place, card, 1)


@kernel
def lift(deck: Record, table: Record, place: int, index: int) -> int:
    card: int = table.piles[place, index] + 0  # widened from a byte
    table.sizes[place] -= 1
    for later in range(np.uint64(index), np.uint64(table.sizes[place])):
        table.piles[place, later] = table.piles[place, later + np.uint64(1)]
    _count(deck, table, place, card, -1)
    return card


@kernel
def find(table: Record, place: int, card: int) -> int:
    for index in range(table.sizes[place]):
        if table.piles[place, index] == card:
            return index
    return UNSET


@kernel
def carry(deck: Record, table: Record, origin: int, to: int, card: int) -> bool:
    """Whether the card was there."""
    index = find(table, origin, card)
    if index != UNSET:
        put(deck, table, to, lift(deck, table, origin, index))
    return index != UNSET


@kernel
def draw(deck: Record, table: Record, seat: int, stack: int, count: int) -> None:
    for _ in range(min(count, table.sizes[stack])):
        table.misread[seat] += table.held[stack] / table.sizes[stack]
        card = lift(deck, table, stack, 0)
        table.misread[seat] -= deck.kind[card] == AFFINITY
        put(deck, table, hand_of(seat), card)


@kernel
def shuffle(table: Record, place: int, start: int, count: int) -> None:
    """`count` cards from `start` on become a random choice of all from there on."""
    size = table.sizes[place]
    for index in range(start, min(start + count, size - 1)):
        other = index + int(roll(table) * (size - index))
        card = table.piles[place, index]
        table.piles[place, index] = table.piles[place, other]
        table.piles[place, other] = card


@kernel
def retire(deck: Record, table: Record, seat: int) -> None:
    put(deck, table, INSPIRATION, table.beings[seat])
    table.beings[seat] = NOTHING


@kernel
def clashes_with(deck: Record, table: Record, seat: int, card: int) -> bool:
    hand = hand_of(seat)
    if deck.pole[card] > 0:
        return bool(table.light[hand] + table.light[hand + 1])
    return deck.pole[card] < 0 and bool(table.dark[hand] + table.dark[hand + 1])


@kernel
def has_clash(table: Record, seat: int) -> bool:
    hand = hand_of(seat)
    dark, light = table.dark[hand] + table.dark[hand + 1], table.light[hand] + table.light[hand + 1]
    return bool(dark and light)


@kernel
def wins(deck: Record, table: Record, seat: int) -> bool:
    hand = hand_of(seat)
    return table.held[hand] + table.held[hand + 1] >= deck.needed and not has_clash(table, seat)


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
def pay(deck: Record, table: Record, seat: int, amount: int) -> None:
    """An amount that `bill` gave, in the largest cards."""
    hand = hand_of(seat)
    for value in range(amount, 0, -1):
        if value == 2 and amount == 3 and not table.coins[hand, 1]:
            continue
        while amount >= value and table.coins[hand, value]:
            carry(deck, table, hand, CHI_STACK, deck.coins[value])
            amount -= value
