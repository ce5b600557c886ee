"""Two small networks, as kernels: one chooses a turn at a glance, and one judges who will win."""

from functools import cache
from math import exp
from pathlib import Path

import numpy as np

from mindtable.mindgame.bots.search import habits, reading
from mindtable.mindgame.bots.search.reading import HIDDEN, POSITION, TURN
from mindtable.mindgame.bots.search.rules import piles, play, words
from mindtable.mindgame.bots.search.rules.layout import INSPIRATION, NOTHING, UNSET, Record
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
_NIL = np.float32(0)


@cache
def learned(file: Path) -> Record:
    return np.load(file)[0]


@kernel
def _feed(mind: Record, layer: Record, inputs: Record, weights: Record) -> None:
    """Most inputs are 0. Listing the others first spares the processor many wrong guesses."""
    count = np.uint64(0)
    for index in range(len(inputs)):
        mind.active[count] = index
        count += np.uint64(inputs[index] != 0)
    for number in range(count):
        row = mind.active[number]
        value = inputs[row]
        for unit in range(HIDDEN):
            layer[unit] += value * weights[row, unit]


@kernel
def _sum_up(layer: Record, weights: Record) -> float:
    total = _NIL
    for unit in range(HIDDEN):
        total += (layer[unit] if layer[unit] > _NIL else _NIL) * weights[unit]
    return float(total)


@kernel
def _take_in(
    deck: Record, lore: Record, table: Record, mind: Record, layer: Record, seat: int
) -> None:
    reading.read_position(deck, lore, table, mind, seat)
    for unit in range(HIDDEN):
        mind.mood[unit] = 0.0
    _feed(mind, mind.mood, mind.position, layer)


@kernel
def strength(
    deck: Record, lore: Record, table: Record, mind: Record, weights: Record, seat: int
) -> float:
    """A seat's chance of winning is its share of all the seats' strengths, and of 1 for nobody."""
    _take_in(deck, lore, table, mind, weights.standing, seat)
    return exp(min(30.0, _sum_up(mind.mood, weights.strength)))


@kernel
def _choose_row(table: Record, mind: Record, weights: Record) -> int:
    """One of the turns listed. Each is left with its chance."""
    total, most = 0.0, -np.inf
    for row in range(mind.count):
        for unit in range(HIDDEN):
            mind.hidden[row, unit] = mind.mood[unit]
        _feed(mind, mind.hidden[row], mind.turns[row], weights.turn)
        mind.chances[row] = _sum_up(mind.hidden[row], weights.liking)
        most = max(most, mind.chances[row])
    for row in range(mind.count):
        mind.chances[row] = exp(max(-30.0, mind.chances[row] - most))
        total += mind.chances[row]
    luck, chosen = piles.roll(table), 0
    for row in range(mind.count):
        mind.chances[row] /= total
        chosen = row if luck > 0 else chosen
        luck -= mind.chances[row]
    return chosen


@kernel
def _meditate(deck: Record, lore: Record, table: Record, mind: Record, move: Record) -> None:
    """The next move of the Meditation that the mind has planned, as far as that is still open."""
    seat, source = table.turn, mind.source
    if table.phase == words.TURN and play.begins_with_chi(deck, table, seat):
        move.type = words.MEDITATE
        return
    if table.phase == words.STORE or table.phase == words.START:
        source = 0
    elif not play.may_pick_up(deck, table, seat, source):
        source = words.BEING if play.must_pick_up(deck, table, seat) else 0
        source = words.MEMORY if table.sizes[piles.hand_of(seat) + 1] else source
        source = words.INSPIRATION if table.sizes[INSPIRATION] else source
    move.type, move.source, move.card = words.PICKUP if source else words.STORE, source, NOTHING
    if source != words.INSPIRATION:
        move.card = habits.to_store(deck, lore, table, source, mind.hiding > 0)


@kernel
def decide(
    deck: Record, lore: Record, table: Record, mind: Record, weights: Record, move: Record
) -> None:
    """Makes `move` that of the seat on turn. A mind with no `source` has no plan yet."""
    seat, is_turn, move.picks = table.turn, table.phase == words.TURN, UNSET
    if table.phase == words.PICK:
        habits.answer(deck, lore, table, move)
        return
    if is_turn and piles.wins(deck, table, seat):
        move.type = words.REVEAL
        return
    card = NOTHING
    if is_turn or not mind.source:
        _take_in(deck, lore, table, mind, weights.position, seat)
        reading.list_meditations(deck, lore, table, mind)
        if is_turn:
            reading.list_actions(deck, lore, table, mind)
        row = mind.row = _choose_row(table, mind, weights)
        card = mind.card[row]
        mind.source, mind.hiding = mind.target[row] if card == NOTHING else 0, mind.paid[row]
    if card == NOTHING:
        _meditate(deck, lore, table, mind, move)
        return
    move.type = words.PLACE if deck.cards[card].kind == words.BEING else words.ATTACK
    move.card, move.target, move.shown = card, mind.target[mind.row], NOTHING
    move.pays = piles.count_out(deck, table, seat, mind.paid[mind.row], move.pay)
    if mind.shows[mind.row]:
        move.shown = habits.to_show(deck, table, piles.hand_of(seat))
