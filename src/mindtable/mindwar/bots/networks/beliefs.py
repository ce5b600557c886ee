"""Where the cards probably are, when deals are weighted by how well they explain the play.

For each House and seat the reader gives two *tilts*: a factor for each unseen card of the House
that the seat holds, and one for holding none. A card that has been asked for in vain has a further
factor of its own. Exact weighted odds would be too slow to train with, so this settles what simple
counting can, then runs a few rounds of belief propagation.
"""

from typing import NamedTuple

import numpy as np

from mindtable.mindwar.arrays.compiled_rules import (
    COUNTS,
    HANDS,
    HOUSES,
    IN_PLAY,
    MAY,
    MOVED,
    PLAYERS,
    SHOWN,
)
from mindtable.mindwar.compiling import Floats, Ints, bit_count, kernel

EACH, NONE = range(2)
# Tilts go by *subject* and seat. The subjects are the Houses, and from `CARDS` on, the cards.
CARDS, SUBJECTS = 9, 63
ONLOOKER = -1
_ROUNDS = 5


class Belief(NamedTuple):
    chances: Floats
    """By card and seat."""
    counts: Floats
    """By House and seat: how many cards to expect."""
    holds: Floats
    """By House and seat: the chance of any card."""
    hides: Floats
    """By House and seat: the chance of a card that has never moved."""
    tilts: Floats
    """The tilts, with what hand sizes and asks add."""
    rooms: Ints
    """How many of each seat's cards are in doubt."""


def level_tilts() -> Floats:
    """Those that favour no deal."""
    return np.ones((SUBJECTS, 8, 2))


@kernel
def believe(game: Ints, viewer: int, tilts: Floats, possible: Ints) -> Belief:
    """What `viewer` believes, or an `ONLOOKER`. `possible` masks each seat's cards further."""
    players, houses = game[PLAYERS], game[HOUSES]
    may, sure, rooms = settle(game, viewer, possible)
    chances, tilts = np.zeros((54, 8)), tilts.copy()
    belief = Belief(chances, np.zeros((9, 8)), np.zeros((9, 8)), np.zeros((9, 8)), tilts, rooms)
    for seat in range(players):
        weight = 1e-9
        for house in range(houses):
            mask = 63 << 6 * house
            weight += bit_count(may[seat] & mask) * tilts[house, seat, EACH]
            if sure[seat] & ~game[MOVED] & mask or not may[seat] & mask:
                tilts[house, seat, NONE] = 1
            elif game[SHOWN + seat] & mask:
                tilts[house, seat, NONE] = 0
        for house in range(houses):
            tilts[house, seat, EACH] *= max(rooms[seat], 0.01) / weight
    _propagate(game, may, belief)
    for seat in range(players):
        for house in range(houses):
            cards, count = sure[seat] >> 6 * house & 63, 0.0
            for rank in range(6):
                if cards >> rank & 1:
                    chances[6 * house + rank, seat] = 1
                count += chances[6 * house + rank, seat]
            if cards & ~game[MOVED] >> 6 * house:
                belief.hides[house, seat] = 1
            belief.counts[house, seat] = count
            belief.holds[house, seat] = 1 if cards else belief.hides[house, seat]
    return belief


@kernel
def settle(game: Ints, viewer: int, possible: Ints) -> tuple[Ints, Ints, Ints]:
    """For each seat: the cards that it may hold, those that it must, and its room for the rest."""
    players = game[PLAYERS]
    may, sure, rooms = np.zeros(8, np.int64), np.zeros(8, np.int64), np.zeros(8, np.int64)
    hand = 0 if viewer == ONLOOKER else game[HANDS + viewer]
    for seat in range(players):
        cards = game[MAY + seat] & possible[seat] & game[IN_PLAY] & ~hand
        may[seat], sure[seat] = (0, hand) if seat == viewer else (cards, cards & game[MOVED])
    while True:
        placed = once = twice = 0
        for seat in range(players):
            placed |= sure[seat]
        for seat in range(players):
            rooms[seat] = game[COUNTS + seat] - bit_count(sure[seat])
            may[seat] &= ~placed if rooms[seat] > 0 else 0
            owed = 0  # the Houses of which it must have one more card
            for house in range(game[HOUSES]):
                mask = 63 << 6 * house
                if game[SHOWN + seat] & may[seat] & mask and not sure[seat] & ~game[MOVED] & mask:
                    owed |= mask
                    if bit_count(may[seat] & mask) == 1:
                        sure[seat] |= may[seat] & mask
            if bit_count(owed) == 6 * rooms[seat]:
                may[seat] &= owed
            if bit_count(may[seat]) == rooms[seat]:
                sure[seat] |= may[seat]
            twice |= once & may[seat]
            once |= may[seat]
        now_placed = 0
        for seat in range(players):
            sure[seat] |= may[seat] & ~twice
            now_placed |= sure[seat]
        if now_placed == placed:
            return may, sure, rooms


@kernel
def _propagate(game: Ints, may: Ints, belief: Belief) -> None:
    chances, tilts, players = belief.chances, belief.tilts, game[PLAYERS]
    pulls = np.ones((54, 8))  # how much the seat's need for some card of the House favours this one
    loads, spreads, free = np.zeros(8), np.zeros(8), np.zeros(6)
    doubtful = 0
    for seat in range(players):
        doubtful |= may[seat]
    for turn in range(_ROUNDS + 1):
        for card in range(6 * game[HOUSES]):
            if doubtful >> card & 1:
                total = 0.0
                for seat in range(players):
                    weight = (may[seat] >> card & 1) * tilts[card // 6, seat, EACH]
                    weight *= tilts[CARDS + card, seat, EACH]
                    chances[card, seat] = weight * pulls[card, seat]
                    total += chances[card, seat]
                total = 1 / total
                for seat in range(players):
                    chances[card, seat] *= total
        if turn == _ROUNDS:
            return
        for seat in range(players):
            loads[seat] = spreads[seat] = 1e-9
            for house in range(game[HOUSES]):
                cards, none = may[seat] >> 6 * house & 63, 1.0
                if not cards:
                    continue
                for rank in range(6):
                    if cards >> rank & 1:
                        chance = chances[6 * house + rank, seat]
                        pull = pulls[6 * house + rank, seat]
                        free[rank] = max(1 - chance / (chance + pull * (1 - chance)), 1e-3)
                        none *= free[rank]
                barred = 1 - tilts[house, seat, NONE]
                scale = 1 / max(1 - barred * none, 1e-9)
                belief.hides[house, seat] = (1 - none) * scale
                for rank in range(6):
                    if cards >> rank & 1:
                        pull = free[rank] / max(free[rank] - barred * none, 1e-3 * free[rank])
                        pulls[6 * house + rank, seat] = pull
                        chance = (1 - free[rank]) * scale
                        loads[seat] += chance
                        spreads[seat] += chance * (1 - chance)
            # A Newton step towards the seat's room, damped since all seats step at once.
            step = (belief.rooms[seat] - loads[seat]) / (spreads[seat] + 0.3) * 0.7
            step = min(1 + step, 4.0) if step > 0 else 1 / min(1 - step, 4.0)
            for house in range(game[HOUSES]):
                tilts[house, seat, EACH] *= step


@kernel
def side_chance(game: Ints, belief: Belief, card: int, team: int) -> float:
    chance = 0.0
    for seat in range(team, game[PLAYERS], 2):
        chance += belief.chances[card, seat]
    return chance


@kernel
def whole_chance(game: Ints, belief: Belief, house: int, team: int, but: int) -> float:
    """The chance that a team holds all of a House, `but` for one card if that is not -1."""
    by_cards = by_seats = 1.0
    for card in range(6 * house, 6 * house + 6):
        if card != but:
            by_cards *= side_chance(game, belief, card, team)
    if but < 0:
        for seat in range(1 - team, game[PLAYERS], 2):
            by_seats *= 1 - belief.holds[house, seat]
    return 0.0 if by_seats < 1e-6 else by_cards


@kernel
def likeliest_layout(
    game: Ints, belief: Belief, house: int, team: int, worth: float
) -> tuple[float, int]:
    """Were the House all that team's: its likeliest layout's chance, and its holders in octal.

    Layouts are searched only if `worth`, times the chance of a card-by-card guess, is not tiny.
    """
    choices, counts = np.zeros((6, 4), np.int64), np.zeros(6, np.int64)
    chance, named, layouts = 1.0, 0, 1
    for rank in range(6):
        best, most, total = team, -1.0, 1e-12
        for seat in range(team, game[PLAYERS], 2):
            here = belief.chances[6 * house + rank, seat]
            total += here
            if here > most and game[COUNTS + seat]:
                best, most = seat, here
            if here > 0:
                choices[rank, counts[rank]] = seat
                counts[rank] += 1
        chance *= max(most, 0.0) / total
        named |= best << 3 * rank
        layouts *= counts[rank]
    if layouts < 2 or chance * worth < 0.004:
        return chance, named

    most, total, taken = 0.0, 0.0, np.zeros(8, np.int64)
    for layout in range(layouts):
        weight, holders, left = 1.0, 0, layout
        for seat in range(8):
            taken[seat] = 0
        for rank in range(6):
            seat, left = choices[rank, left % counts[rank]], left // counts[rank]
            holders |= seat << 3 * rank
            if belief.chances[6 * house + rank, seat] < 1:
                room = belief.rooms[seat]
                weight *= belief.tilts[house, seat, EACH]
                weight *= belief.tilts[CARDS + 6 * house + rank, seat, EACH]
                weight *= max(room - taken[seat], 0) / max(room, 1)
                taken[seat] += 1
        for seat in range(team, game[PLAYERS], 2):
            if not taken[seat]:
                weight *= belief.tilts[house, seat, NONE]
        total += weight
        if weight > most * (1 + 1e-9):
            most, named = weight, holders
    return most / total if total else 0.0, named
