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
    spoken_for: Ints
    """For each layer, the room that each seat must keep for the later Houses that it asked in."""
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


def tally_bytes(plan: Plan) -> int:
    """The most memory that counting by this plan can take."""
    return int(12 * plan.nodes_at[-1] + 4 * plan.strides[-1] + 16 * plan.counts_at[-1])


def count_deals(plan: Plan, rooms: Ints) -> tuple[Tally, Floats]:
    """The tally, and for each card and seat the number of deals in which they go together."""
    # Made by NumPy, whose zeros take no memory until they are written to. Numba's would.
    tally = Tally(
        plan,
        np.zeros(plan.bound + 1, np.int64),
        np.empty(plan.nodes_at[-1], np.int32),
        np.empty(plan.nodes_at[-1], np.int64),
        np.zeros(plan.strides[-1], np.int32),
        np.zeros(plan.counts_at[-1]),
        np.zeros(plan.counts_at[-1]),
    )
    deals = np.zeros((54, len(rooms)))
    fill_tally(tally, rooms, deals)
    return tally, deals


@kernel
def fill_tally(tally: Tally, rooms: Ints, deals: Floats) -> None:
    plan = tally.plan
    tally.sizes[0], tally.numbers[0], tally.rooms[0] = 1, plan.strides[-1] - 1, 0
    for seat in range(len(rooms)):
        tally.rooms[0] += rooms[seat] << 8 * seat
    tally.places[-1], tally.forward[0] = 1, 1.0
    for layer in range(plan.bound):
        _deal_forward(tally, layer)
    _count_free(tally, deals)
    for layer in range(plan.bound - 1, -1, -1):
        _deal_backward(tally, layer, deals[plan.cards[layer]])


@kernel
def plan_deals(unseen: int, rooms: Ints, may: Ints, shown: Ints) -> Plan:
    players, total = len(rooms), bit_count(unseen)
    cards, seats = np.zeros(total, np.int64), np.zeros(total, np.int64)
    askers = np.zeros(total + 1, np.int64)
    bound, free_from = 0, total
    # Flags multiply the work, so Houses with many come first, while layers are small.
    order = np.zeros(9, np.int64)
    for house in range(9):
        for seat in range(players):
            order[house] += shown[seat] & unseen & 63 << 6 * house != 0
    for _ in range(9):
        house = order.argmax()  # type: ignore[assignment]
        order[house] = -1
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

    strides, spoken_for = np.zeros(players + 1, np.int64), np.zeros(total + 1, np.int64)
    strides[0] = 1
    for seat in range(players):
        strides[seat + 1] = strides[seat] * (rooms[seat] + 1)
    owed = 0
    for layer in range(bound - 1, -1, -1):
        spoken_for[layer] = owed
        if layer == 0 or cards[layer] // 6 != cards[layer - 1] // 6:
            for seat in range(players):
                owed += (askers[layer] >> seat & 1) << 8 * seat

    nodes_at, counts_at = np.zeros(bound + 2, np.int64), np.zeros(bound + 2, np.int64)
    most = np.zeros(total + 1, np.int64)  # the nodes that a layer could have
    nodes_at[1], counts_at[1], least = 1, 1 << bit_count(askers[0]), 0
    for layer in range(bound):
        if layer == 0 or cards[layer] // 6 != cards[layer - 1] // 6:
            # By now a seat has had a card of each earlier House that it asked in.
            least, earlier = 0, owed - spoken_for[layer - 1] if layer else 0
            for size in range(total + 1):
                most[size] = size == 0
            for seat in range(players):
                had, kept = earlier >> 8 * seat & 255, spoken_for[layer] >> 8 * seat & 255
                least += had
                for size in range(total, 0, -1):
                    for taken in range(1, min(rooms[seat] - had - kept, size) + 1):
                        most[size] += most[size - taken]
        nodes = most[layer + 1 - least]
        nodes_at[layer + 2] = nodes_at[layer + 1] + nodes
        counts_at[layer + 2] = counts_at[layer + 1] + (nodes << bit_count(askers[layer + 1]))
    return Plan(cards, bound, seats, askers, spoken_for, strides, nodes_at, counts_at)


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
        spoken_for = plan.spoken_for[layer] >> shift & 255
        for node in range(sizes[layer]):
            room = rooms[first + node]
            if room >> shift & 255 <= spoken_for:
                continue
            number, source = numbers[first + node] - stride, here + node * width
            place = places[number]
            for flags in range(needed & ~flag, width):
                ways = forward[source + flags]
                if not ways or (flags | flag) & needed != needed:
                    continue
                if not place:
                    numbers[next_first + found] = number
                    rooms[next_first + found] = room - (1 << shift)
                    found += 1
                    place = places[number] = found
                forward[there + (place - 1) * next_width + ((flags | flag) & kept)] += ways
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
            place = places[numbers[first + node] - stride]
            source, sink = here + node * width, there + (place - 1) * next_width
            for flags in range(needed & ~flag, width if place else 0):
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
                    goes_on = place >= 0 and (flags | flag) & needed == needed
                    ways[seat] = tally.backward[sink + ((flags | flag) & kept)] if goes_on else 0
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
