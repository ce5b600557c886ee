"""Two small networks, as kernels: one chooses a turn at a glance, and one judges who will win."""

from functools import cache
from math import exp
from pathlib import Path

import numpy as np

from mindtable.mindgame.bots.foresight.layout import (
    AFFINITY,
    BEING,
    CHI_STACK,
    EVERYONE,
    NOTHING,
    UNSET,
    Record,
)
from mindtable.mindgame.bots.foresight.piles import draw, find, hand_of, lift, pay, roll
from mindtable.mindgame.bots.foresight.reading import (
    HIDDEN,
    POSITION,
    TURN,
    list_turns,
    read_position,
)
from mindtable.mindgame.bots.foresight.rules import (
    end_meditation,
    meet_beings,
    pick_up,
    resolve,
    to_store,
)
from mindtable.mindgame.compiling import kernel

WEIGHTS = np.dtype(
    [
        ("position", np.float32, (POSITION, HIDDEN)),
        ("turn", np.float32, (TURN, HIDDEN)),
        ("liking", np.float32, HIDDEN),
        ("standing", np.float32, (POSITION, HIDDEN)),
        ("strength", np.float32, HIDDEN),
    ]
)
WEIGHTS_FILE = Path(__file__).with_name("weights.npy")
_NIL = np.float32(0)


@cache
def learned() -> Record:
    return np.load(WEIGHTS_FILE).view(np.recarray)[0]


@kernel
def _feed(layer: Record, inputs: Record, weights: Record) -> None:
    for index in range(len(inputs)):
        value = inputs[index]
        if value:
            for unit in range(HIDDEN):
                layer[unit] += value * weights[index, unit]


@kernel
def _sum_up(layer: Record, weights: Record) -> float:
    total = _NIL
    for unit in range(HIDDEN):
        total += max(layer[unit], _NIL) * weights[unit]
    return float(total)


@kernel
def strength(
    deck: Record, table: Record, mind: Record, weights: Record, seat: int, mover: int
) -> float:
    """A seat's chance of winning is its share of all the seats' strengths, and of 1 for nobody."""
    read_position(deck, table, mind, seat, mover)
    for unit in range(HIDDEN):
        mind.mood[unit] = 0.0
    _feed(mind.mood, mind.position, weights.standing)
    return exp(min(30.0, _sum_up(mind.mood, weights.strength)))


@kernel
def weigh_turns(deck: Record, table: Record, mind: Record, weights: Record, seat: int) -> None:
    """Lists the seat's turns, with the chance that it makes each."""
    read_position(deck, table, mind, seat, seat)
    list_turns(deck, table, mind, seat)
    for unit in range(HIDDEN):
        mind.mood[unit] = 0.0
    _feed(mind.mood, mind.position, weights.position)
    total, most = 0.0, -np.inf
    for row in range(mind.count):
        for unit in range(HIDDEN):
            mind.hidden[row, unit] = mind.mood[unit]
        _feed(mind.hidden[row], mind.turns[row], weights.turn)
        mind.chances[row] = _sum_up(mind.hidden[row], weights.liking)
        most = max(most, mind.chances[row])
    for row in range(mind.count):
        mind.chances[row] = exp(max(-30.0, mind.chances[row] - most))
        total += mind.chances[row]
    for row in range(mind.count):
        mind.chances[row] /= total


@kernel
def _show_affinity(deck: Record, table: Record, hand: int) -> None:
    """The one that most rivals know of already."""
    shown = NOTHING
    for index in range(table.sizes[hand]):
        card = table.piles[hand, index] + 0
        if deck.kind[card] == AFFINITY and table.known[card] >= table.known[shown]:
            shown = card
    table.known[shown] = EVERYONE
    table.misread[hand // 2 - 1] *= 0.7


@kernel
def choose_row(table: Record, mind: Record, rows: int) -> int:
    """One of the first turns listed, by their chances."""
    total = 0.0
    for row in range(rows):
        total += mind.chances[row]
    luck = roll(table) * total
    for row in range(rows - 1):
        luck -= mind.chances[row]
        if luck < 0:
            return row
    return rows - 1


@kernel
def take_turn(deck: Record, table: Record, mind: Record, weights: Record, seat: int) -> int:
    """Any turn but a winning Revelation. Returns its row among those listed."""
    weigh_turns(deck, table, mind, weights, seat)
    row, hand = choose_row(table, mind, mind.count), hand_of(seat)
    card, target = mind.card[row], mind.target[row]
    if card == NOTHING:
        draw(deck, table, seat, CHI_STACK, 1 + deck.chi_draw[table.beings[seat]])
        pick_up(deck, table, seat, target)
        end_meditation(deck, table, seat, to_store(deck, table, seat, mind.paid[row] > 0))
        return row
    if mind.shows[row]:
        _show_affinity(deck, table, hand)
    lift(deck, table, hand, find(table, hand, card))
    pay(deck, table, seat, mind.paid[row])
    if deck.kind[card] == BEING:
        table.beings[target] = card
    else:
        resolve(deck, table, seat, card, meet_beings(deck, table, seat, card, target), 0, UNSET)
    return row
