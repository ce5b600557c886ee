"""From a tally, the deals in which a House lies in a given way."""

import numpy as np

from mindtable.mindwar.compiling import Floats, Ints, bit_count, kernel
from mindtable.mindwar.inference.counting import Tally

_GUARDS = 0x4040404040404040  # a borrow clears one of these, so one subtraction compares all rooms


@kernel
def count_layouts(tally: Tally, houses: int, among: Ints) -> tuple[Floats, Ints]:
    """For each House in the mask, over layouts that keep each unseen card in its mask of seats:

    the share of deals that have any of them, the share with the likeliest, and its holders.
    """
    chances, holders = np.zeros((9, 2)), np.zeros((9, 6), np.int64)
    for house in range(9):
        if houses >> house & 1:
            for column, deals in enumerate(_count_house(tally, house, among, holders[house])):
                chance = deals / tally.backward[0]
                chances[house, column] = 1.0 if chance > 1 - 1e-13 else chance
    return chances, holders


@kernel
def _count_house(tally: Tally, house: int, among: Ints, best: Ints) -> tuple[float, float]:
    plan = tally.plan
    start = stop = 0
    for at in range(len(plan.cards)):
        if plan.cards[at] // 6 == house:
            start, stop = start if stop else at, at + 1
    if not stop:
        return tally.backward[0], tally.backward[0]
    choices, counts, layouts, anyone = np.zeros((6, 8), np.int64), np.zeros(6, np.int64), 1, 0
    for n in range(stop - start):
        seats = plan.seats[start + n] & among[plan.cards[start + n] % 6]
        anyone |= seats
        for seat in range(8):
            if seats >> seat & 1:
                choices[n, counts[n]] = seat
                counts[n] += 1
        layouts *= counts[n]
    if not layouts or plan.askers[start] & ~anyone:
        return 0.0, 0.0
    free = start >= plan.bound
    rooms, deals = _last_rooms(tally, anyone if free else 0)

    # Layouts that give each seat as many cards are in as many deals.
    shares, share_deals, known = np.zeros(layouts, np.int64), np.zeros(layouts), 0
    total = most = 0.0
    holders, digits = np.zeros(6, np.int64), np.zeros(6, np.int64)
    for _ in range(layouts):
        share = holding = 0
        for n in range(stop - start):
            seat = holders[plan.cards[start + n] % 6] = choices[n, digits[n]]
            share += 1 << 8 * seat
            holding |= 1 << seat
        for n in range(stop - start):
            digits[n] = 0 if digits[n] + 1 == counts[n] else digits[n] + 1
            if digits[n]:
                break
        if plan.askers[start] & ~holding:
            continue
        at = 0
        while at < known and shares[at] != share:
            at += 1
        if at == known:
            shares[at] = share
            if free:
                share_deals[at] = _count_drawn(rooms, deals, len(plan.cards) - plan.bound, share)
            else:
                share_deals[at] = _count_across(tally, start, stop, share)
            known += 1
        total += share_deals[at]
        if share_deals[at] > most * (1 + 1e-12):  # rounding must not break a tie
            most = share_deals[at]
            for n in range(6):
                best[n] = holders[n]
    return total, most


@kernel
def _count_across(tally: Tally, start: int, stop: int, share: int) -> float:
    """The deals with one given layout of the cards between two layers."""
    plan, sizes, numbers, rooms, places, forward, backward = tally
    first, here, there = plan.nodes_at[start], plan.counts_at[start], plan.counts_at[stop]
    width, next_width = bit_count(plan.askers[start]), bit_count(plan.askers[stop])
    deals, stride = 0.0, 0
    for seat in range(len(plan.strides) - 1):
        stride += plan.strides[seat] * (share >> 8 * seat & 255)
    for node in range(sizes[start]):
        if (rooms[first + node] | _GUARDS) - share & _GUARDS == _GUARDS:
            place = places[numbers[first + node] - stride]
            if place:
                ways = backward[there + (place - 1 << next_width)]
                deals += forward[here + (node << width)] * ways
    return deals


@kernel
def _last_rooms(tally: Tally, seats: int) -> tuple[Ints, Floats]:
    """Each way that these seats can have room left for the free cards, and its deals."""
    plan, players = tally.plan, len(tally.plan.strides) - 1
    strides, size, kept = np.zeros(players, np.int64), 1, 0
    for seat in range(players):
        if seats >> seat & 1:
            strides[seat], kept = size, kept | 127 << 8 * seat
            size *= plan.strides[seat + 1] // plan.strides[seat]
    rooms, deals = np.zeros(size, np.int64), np.zeros(size)
    first, here = plan.nodes_at[plan.bound], plan.counts_at[plan.bound]
    for node in range(tally.sizes[plan.bound] if seats else 0):
        room, number = tally.rooms[first + node] & kept, 0
        for seat in range(players):
            number += strides[seat] * (room >> 8 * seat & 255)
        rooms[number] = room
        deals[number] += tally.forward[here + node] * tally.backward[here + node]
    return rooms, deals


@kernel
def _count_drawn(rooms: Ints, deals: Floats, free: int, share: int) -> float:
    """The deals with one given layout of some free cards, which fall into the rooms at random."""
    shifts, drawn, cards = np.zeros(6, np.int64), np.zeros(6, np.int64), 0
    for seat in range(8):
        for before in range(share >> 8 * seat & 255):
            shifts[cards], drawn[cards] = 8 * seat, before
            cards += 1
    total = 0.0
    for node in range(len(rooms)):
        ways = deals[node]
        for card in range(cards if ways else 0):
            ways *= max((rooms[node] >> shifts[card] & 255) - drawn[card], 0)
        total += ways
    for card in range(cards):
        total /= free - card
    return total
