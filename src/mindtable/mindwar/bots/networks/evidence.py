"""A ledger of how each seat has behaved in each House.

It is kept from public events alone, and alike for every seat. So a partner is read just as an
opponent is, and whatever a partner can read, the opponents can too.
"""

import numpy as np

from mindtable.mindwar.arrays.compiled_rules import (
    HAS_ASKED,
    HOUSES,
    IN_PLAY,
    LITERATURE,
    MAY,
    MOVED,
    OWN_TURN,
    PLAYERS,
    REPEATS,
    STANDOFF,
    WON,
    is_repeat,
)
from mindtable.mindwar.compiling import Ints, Singles, bit_count, kernel

# For a House and a seat. To *pass* is to ask in another House.
(
    ASKS,
    GUESSES,  # asks whose answer was not public
    STALLS,  # asks that everyone knew would miss
    RETURNS,  # asks that came from another House
    OPENED,  # asks in a House that nobody had touched
    FRESH_ASKS,  # asks since it last lost a card here
    LOST,  # cards taken from it that nobody had seen
    PASSES_FIRST,  # passes before its first ask here
    PASSES_SINCE,
    PASSES_HOLDING,  # passes while known to hold a card here; the next five, while not
    PASSES_ON_GIFT,  # when an opponent was known to hold a card
    PASSES_ON_HOARD,  # when they were known to hold three
    PASSES_ON_MATE,  # when a teammate was known to hold one
    PASSES_ON_HEAT,  # weighted by how lately anyone had asked here
    SPARED,  # chances to declare, with four or more known among the opponents
    UNCLAIMED,  # the same, among its own team
    LEFT_ON_HIT,
    LEFT_ON_MISS,
    HEAT,
) = range(19)
COLUMNS = 19
# Row `HABITS` is for a seat's play in all Houses.
HABITS = 9
DECISIONS, GUESSED, GUESSED_RIGHT, STALLED, OVERLOOKED, LAST_HOUSE, LAST_HIT, ASKED_LAST = range(8)
# To *wait* is to make a repeat that misses. A seat's waits since the count of repeats last began,
# and whether it has ever waited when the table had already done so `FEW_WAITS` times.
WAITS, LINGERED = range(8, 10)
FEW_WAITS = 2


def blank_ledger() -> Singles:
    return np.zeros((HABITS + 1, 8, COLUMNS), np.float32)


@kernel
def open_cards(game: Ints, team: int) -> int:
    """The cards that a team has won in the open, and still has."""
    cards = 0
    for seat in range(team, game[PLAYERS], 2):
        cards |= game[MAY + seat]
    return int(cards & game[MOVED] & game[IN_PLAY])


@kernel
def realm_race(game: Ints, house: int, team: int) -> int:
    """How many Houses of this one's realm a team has won, or -1 if it cannot unite the realm."""
    realm = 15 << house // 4 * 4
    if game[LITERATURE] or game[WON + 1 - team] & realm:
        return -1
    return bit_count(game[WON + team] & realm)


@kernel
def waits(game: Ints, ledger: Singles) -> float:
    """By all seats, in the present run of repeats."""
    count = 0.0
    for seat in range(game[PLAYERS] if game[REPEATS] else 0):
        count += ledger[HABITS, seat, WAITS]
    return count


@kernel
def lingers(game: Ints, ledger: Singles, team: int) -> bool:
    for seat in range(team, game[PLAYERS], 2):  # noqa: SIM110  (Numba has no `any` of a generator)
        if ledger[HABITS, seat, LINGERED]:
            return True
    return False


@kernel
def note_ask(game: Ints, ledger: Singles, seat: int, target: int, card: int, hit: bool) -> None:
    """Enter an ask, before the game has heard it."""
    asked, habits = card // 6, ledger[HABITS, seat]
    own, team = game[MAY + seat] & game[MOVED], open_cards(game, seat & 1)
    gifts = open_cards(game, ~seat & 1)
    stall = not game[MAY + target] >> card & 1
    guess = not stall and not game[MOVED] >> card & 1
    could_declare = game[OWN_TURN] or game[STANDOFF] or not game[HAS_ASKED]
    last, overlooked = int(habits[LAST_HOUSE]) - 1, False
    for house in range(game[HOUSES]):
        mask, heat = 63 << 6 * house & game[IN_PLAY], 0.0
        if not mask:
            continue
        for other in range(game[PLAYERS]):
            heat += ledger[house, other, HEAT]
            ledger[house, other, HEAT] *= 0.85
        row, theirs = ledger[house, seat], bit_count(gifts & mask)
        if could_declare:
            row[SPARED] += theirs >= 4 and not own & mask
            row[UNCLAIMED] += bit_count(team & mask) >= 4
        if house == asked:
            row[ASKS] += 1
            row[FRESH_ASKS] += 1
            row[GUESSES] += guess
            row[STALLS] += stall
            row[RETURNS] += last != house and (guess or stall)
            row[OPENED] += heat == 0
            row[HEAT] += 1
            row[PASSES_SINCE] = 0
        elif guess or stall:
            weight = 1.0 if guess else 0.4
            row[PASSES_SINCE if row[ASKS] else PASSES_FIRST] += weight
            if last == house:
                row[LEFT_ON_HIT if habits[LAST_HIT] else LEFT_ON_MISS] += 1
            if own & mask:
                row[PASSES_HOLDING] += weight
                overlooked = overlooked or theirs > 0
            else:
                row[PASSES_ON_GIFT] += weight * (theirs > 0)
                row[PASSES_ON_HOARD] += weight * (theirs > 2)
                row[PASSES_ON_MATE] += weight * (team & mask != 0)
                row[PASSES_ON_HEAT] += weight * min(heat, 2.0)
    if hit:
        ledger[asked, target, LOST] += guess
        ledger[asked, target, FRESH_ASKS] = 0
    habits[DECISIONS] += 1
    habits[GUESSED] += guess
    habits[GUESSED_RIGHT] += guess and hit
    habits[STALLED] += stall
    habits[OVERLOOKED] += overlooked
    habits[LAST_HOUSE], habits[LAST_HIT] = asked + 1, hit
    for other in range(game[PLAYERS]):
        ledger[HABITS, other, ASKED_LAST] = other == seat
        if not game[REPEATS]:
            ledger[HABITS, other, WAITS] = 0
    if is_repeat(game, target, card) and not hit:
        if waits(game, ledger) >= FEW_WAITS:
            habits[LINGERED] = 1
        habits[WAITS] += 1
