"""Counts the deals that agree with what a seat knows, without listing them.

The unseen cards are dealt out one by one. A *node* is the room left in each hand, and *layer* `t`
has the nodes that `t` cards can lead to. A forward pass counts the ways to reach each node, and a
backward pass the ways to finish from it. Within a House, a node also has a *flag* for each seat
that has asked in it, set once that seat gets one of its cards. Houses that nobody has asked in
are *free*: they come last, and are counted by a formula.

The rooms of a node are packed into one integer, a byte for each seat.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mindtable.mindwar.compiling import Floats, Ints, bit_count, kernel

_GUARDS = 0x4040404040404040  # a borrow clears one of these, so one subtraction compares all rooms


class Plan(NamedTuple):
    """The order in which cards are dealt, and where each layer is kept."""

    cards: Ints
    """The unseen cards, House by House, free ones last."""
    bound: int
    """How many of them are not free."""
    seats: Ints
    """For each of them, the mask of the seats that may hold it."""
    askers: Ints
    """For each layer, the mask of the seats that must get a card of its House."""
    strides: Ints
    """What one card of each seat's room adds to a node's number."""
    nodes_at: Ints
    counts_at: Ints


class Tally(NamedTuple):
    plan: Plan
    sizes: Ints
    """How many nodes each layer has."""
    numbers: NDArray[np.int32]
    rooms: Ints
    places: NDArray[np.int32]
    """By a node's number, its place in its layer, from 1; 0 if no deal reaches it."""
    forward: Floats
    backward: Floats


@kernel
def count_deals(unseen: int, rooms: Ints, may: Ints, shown: Ints) -> tuple[Tally, Floats]:
    """The tally, and for each card and seat the number of deals in which they go together."""
    plan = _plan(unseen, rooms, may, shown)
    tally = Tally(
        plan,
        np.zeros(plan.bound + 1, np.int64),
        np.empty(plan.nodes_at[-1], np.int32),
        np.empty(plan.nodes_at[-1], np.int64),
        np.zeros(plan.strides[-1], np.int32),
        np.zeros(plan.counts_at[-1]),
        np.zeros(plan.counts_at[-1]),
    )
    tally.sizes[0], tally.numbers[0], tally.rooms[0] = 1, plan.strides[-1] - 1, 0
    for seat in range(len(rooms)):
        tally.rooms[0] += rooms[seat] << 8 * seat
    tally.places[-1], tally.forward[0] = 1, 1.0

    deals = np.zeros((54, len(rooms)))
    for layer in range(plan.bound):
        _deal_forward(tally, layer)
    _count_free(tally, deals)
    for layer in range(plan.bound - 1, -1, -1):
        _deal_backward(tally, layer, deals[plan.cards[layer]])
    return tally, deals


@kernel
def _plan(unseen: int, rooms: Ints, may: Ints, shown: Ints) -> Plan:
    players, total = len(rooms), bit_count(unseen)
    cards, seats = np.zeros(total, np.int64), np.zeros(total, np.int64)
    askers = np.zeros(total + 1, np.int64)
    bound, free_from = 0, total
    for house in range(9):
        left = unseen & 63 << 6 * house
        asked, free = 0, True
        for seat in range(players):
            asked |= (shown[seat] & left != 0) << seat
            free = free and (rooms[seat] == 0 or may[seat] & left == left)
        if bit_count(asked) > bit_count(left):  # no deal fits, so waste no memory on flags
            asked, free, may = 0, False, may * 0
        for card in range(6 * house, 6 * house + 6):
            if not left >> card & 1:
                continue
            if free and not asked:
                free_from -= 1
                at = free_from
            else:
                at = bound
                bound += 1
            cards[at], askers[at] = card, asked
            for seat in range(players):
                seats[at] |= (rooms[seat] > 0 and may[seat] >> card & 1 == 1) << seat

    strides = np.ones(players + 1, np.int64)
    most = np.zeros(total + 1, np.int64)  # the nodes that a layer could have
    most[0] = 1
    for seat in range(players):
        strides[seat + 1] = strides[seat] * (rooms[seat] + 1)
        for layer in range(total, 0, -1):
            for taken in range(1, min(rooms[seat], layer) + 1):
                most[layer] += most[layer - taken]
    nodes_at, counts_at = np.zeros(bound + 2, np.int64), np.zeros(bound + 2, np.int64)
    for layer in range(bound + 1):
        nodes_at[layer + 1] = nodes_at[layer] + most[layer]
        counts_at[layer + 1] = counts_at[layer] + (most[layer] << bit_count(askers[layer]))
    return Plan(cards, bound, seats, askers, strides, nodes_at, counts_at)


@kernel
def _step(plan: Plan, layer: int, seat: int) -> tuple[int, int, int]:
    """For dealing the layer's card to `seat`: its flag, then the first and last flags to go on.

    After the last card of a House, only a node with every flag set goes on.
    """
    askers = plan.askers[layer]
    flag = (askers >> seat & 1) << bit_count(askers & (1 << seat) - 1)
    every = (1 << bit_count(askers)) - 1
    closes = layer + 1 == plan.bound or plan.cards[layer] // 6 != plan.cards[layer + 1] // 6
    return flag, every if closes else 0, 0 if closes else every


@kernel
def _deal_forward(tally: Tally, layer: int) -> None:
    plan, sizes, numbers, rooms, places, forward, _ = tally
    width, next_width = 1 << bit_count(plan.askers[layer]), 1 << bit_count(plan.askers[layer + 1])
    first, next_first = plan.nodes_at[layer], plan.nodes_at[layer + 1]
    here, there, found = plan.counts_at[layer], plan.counts_at[layer + 1], 0
    for seat in range(len(plan.strides) - 1):
        if not plan.seats[layer] >> seat & 1:
            continue
        flag, needed, kept = _step(plan, layer, seat)
        stride, shift = plan.strides[seat], 8 * seat
        for node in range(sizes[layer]):
            room = rooms[first + node]
            if not room >> shift & 255:
                continue
            number = numbers[first + node] - stride
            place = places[number]
            if not place:
                numbers[next_first + found], rooms[next_first + found] = number, room - (1 << shift)
                found += 1
                place = places[number] = found
            source, sink = here + node * width, there + (place - 1) * next_width
            for flags in range(width):
                if (flags | flag) & needed == needed:
                    forward[sink + ((flags | flag) & kept)] += forward[source + flags]
    sizes[layer + 1] = found


@kernel
def _deal_backward(tally: Tally, layer: int, deals: Floats) -> None:
    plan, sizes, numbers, rooms, places, forward, backward = tally
    width, next_width = 1 << bit_count(plan.askers[layer]), 1 << bit_count(plan.askers[layer + 1])
    first, here, there = plan.nodes_at[layer], plan.counts_at[layer], plan.counts_at[layer + 1]
    for seat in range(len(deals)):
        if not plan.seats[layer] >> seat & 1:
            continue
        flag, needed, kept = _step(plan, layer, seat)
        stride, shift, together = plan.strides[seat], 8 * seat, 0.0
        for node in range(sizes[layer]):
            if not rooms[first + node] >> shift & 255:
                continue
            source = here + node * width
            sink = there + (places[numbers[first + node] - stride] - 1) * next_width
            for flags in range(width):
                if (flags | flag) & needed == needed:
                    ways = backward[sink + ((flags | flag) & kept)]
                    backward[source + flags] += ways
                    together += forward[source + flags] * ways
        deals[seat] = together


@kernel
def _count_free(tally: Tally, deals: Floats) -> None:
    plan, players = tally.plan, deals.shape[1]
    free = len(plan.cards) - plan.bound
    factorials = np.ones(free + 1)
    for n in range(1, free + 1):
        factorials[n] = factorials[n - 1] * n
    first, here, held = plan.nodes_at[plan.bound], plan.counts_at[plan.bound], np.zeros(players)
    for node in range(tally.sizes[plan.bound]):
        room, orders = tally.rooms[first + node], 1.0
        for seat in range(players):
            orders *= factorials[room >> 8 * seat & 255]
        ways = tally.backward[here + node] = factorials[free] / orders
        for seat in range(players):
            held[seat] += tally.forward[here + node] * ways * (room >> 8 * seat & 255)
    for at in range(plan.bound, len(plan.cards)):
        for seat in range(players):
            deals[plan.cards[at], seat] = held[seat] / free


@kernel
def count_layouts(tally: Tally, house: int, among: Ints) -> tuple[float, float, Ints]:
    """Of the layouts of a House that put each unseen card within its mask of seats in `among`:

    the deals that have any of them, the deals that have the likeliest, and its holders.
    """
    plan, best = tally.plan, np.zeros(6, np.int64)
    start = stop = 0
    for at in range(len(plan.cards)):
        if plan.cards[at] // 6 == house:
            start, stop = start if stop else at, at + 1
    if not stop:
        return tally.backward[0], tally.backward[0], best
    choices, counts, layouts = np.zeros((6, 8), np.int64), np.zeros(6, np.int64), 1
    for n in range(stop - start):
        seats = plan.seats[start + n] & among[plan.cards[start + n] % 6]
        for seat in range(8):
            if seats >> seat & 1:
                choices[n, counts[n]] = seat
                counts[n] += 1
        layouts *= counts[n]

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
            shares[at], share_deals[at] = share, _count_share(tally, start, stop, share)
            known += 1
        total += share_deals[at]
        if share_deals[at] > most * (1 + 1e-12):  # rounding must not break a tie
            most = share_deals[at]
            for n in range(6):
                best[n] = holders[n]
    return total, most, best


@kernel
def _count_share(tally: Tally, start: int, stop: int, share: int) -> float:
    """The deals with one given layout of the cards from `start` to `stop`."""
    plan, sizes, numbers, rooms, places, forward, backward = tally
    layer, players = min(start, plan.bound), len(plan.strides) - 1
    first, here, width = plan.nodes_at[layer], plan.counts_at[layer], bit_count(plan.askers[layer])
    deals = 0.0
    if start >= plan.bound:
        shifts, drawn, n = np.zeros(6, np.int64), np.zeros(6, np.int64), 0
        for seat in range(players):
            for before in range(share >> 8 * seat & 255):
                shifts[n], drawn[n] = 8 * seat, before
                n += 1
        for node in range(sizes[layer]):
            ways = forward[here + node] * backward[here + node]
            for draw in range(n):
                ways *= max((rooms[first + node] >> shifts[draw] & 255) - drawn[draw], 0)
            deals += ways
        for draw in range(n):
            deals /= len(plan.cards) - plan.bound - draw
        return deals
    there, next_width, stride = plan.counts_at[stop], bit_count(plan.askers[stop]), 0
    for seat in range(players):
        stride += plan.strides[seat] * (share >> 8 * seat & 255)
    for node in range(sizes[layer]):
        if (rooms[first + node] | _GUARDS) - share & _GUARDS == _GUARDS:
            place = places[numbers[first + node] - stride]
            deals += forward[here + (node << width)] * backward[there + (place - 1 << next_width)]
    return deals


@kernel
def draw_deals(tally: Tally, luck: Floats, holders: NDArray[np.int8]) -> None:
    """Fill in the unseen cards of each row of `holders`, from a row of numbers in [0, 1)."""
    plan, players = tally.plan, len(tally.plan.strides) - 1
    ways = np.zeros(players)
    for row in range(len(holders)):
        number, room, flags = np.int64(tally.numbers[0]), tally.rooms[0], 0
        for at in range(len(plan.cards)):
            total = 0.0
            for seat in range(players):
                ways[seat] = room >> 8 * seat & 255 if plan.seats[at] >> seat & 1 else 0
                if ways[seat] and at < plan.bound:
                    flag, needed, kept = _step(plan, at, seat)
                    place = tally.places[number - plan.strides[seat]] - 1
                    sink = plan.counts_at[at + 1] + (place << bit_count(plan.askers[at + 1]))
                    goes_on = (flags | flag) & needed == needed
                    ways[seat] = tally.backward[sink + ((flags | flag) & kept)] * goes_on
                total += ways[seat]
            mark, holder = luck[row, at] * total, 0
            for seat in range(players):
                if ways[seat] and mark >= 0:
                    mark, holder = mark - ways[seat], seat
            holders[row, plan.cards[at]] = holder
            number, room = number - plan.strides[holder], room - (1 << 8 * holder)
            if at < plan.bound:
                flag, _, kept = _step(plan, at, holder)
                flags = (flags | flag) & kept
