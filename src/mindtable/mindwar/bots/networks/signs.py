"""What the reader is told, from public facts alone, and alike for every seat.

A seat's *subjects* are each House of which it may hide a card, and each card that it may hide and
that has been asked for in vain. Cards that nobody has named are all alike, so a choice among them
can carry no code. A subject's *signs* describe it now. Its *acts* are its signs at each of the
seat's asks, with what the seat chose then.
"""

from typing import NamedTuple

import numpy as np

from mindtable.mindwar.arrays.compiled_rules import (
    COUNTS,
    HAS_ASKED,
    HOUSES,
    IN_PLAY,
    MAY,
    MOVED,
    NAMED,
    OWN_TURN,
    PLAYERS,
    REPEATS,
    SHOWN,
    STANDOFF,
    TURN,
    WON,
    is_repeat,
)
from mindtable.mindwar.bots.networks.beliefs import CARDS, SUBJECTS
from mindtable.mindwar.bots.networks.evidence import (
    ASKS,
    COLUMNS,
    DECISIONS,
    GUESSED,
    GUESSED_RIGHT,
    GUESSES,
    HABITS,
    HEAT,
    LAST_HOUSE,
    OVERLOOKED,
    STALLED,
    open_cards,
    realm_race,
)
from mindtable.mindwar.compiling import Floats, Ints, Singles, bit_count, kernel

# Where the columns start that tell of: the seat, the others, a card, and an ask.
_SEAT, _OTHERS, IS_CARD, SIGNS, ACTS = COLUMNS, 37, 53, 61, 85
_BEST_GUESS = _OTHERS
CELLS = 8 * SUBJECTS
MOVES_READ = 250  # later ones enter only the ledger, so that the work for a view has a bound


class Sheet(NamedTuple):
    rows: Singles
    cells: Ints
    """Each row's `8 * subject + seat`, after the first cell of its table."""
    used: Ints

    def filled(self) -> tuple[Singles, Ints]:
        return self.rows[: self.used[0]], self.cells[: self.used[0]]


def blank_sheet(rows: int, width: int) -> Sheet:
    return Sheet(
        np.empty((rows, width), np.float32), np.empty(rows, np.int64), np.zeros(1, np.int64)
    )


@kernel
def write_signs(game: Ints, ledger: Singles, signs: Sheet, first_cell: int) -> None:
    """Add a row for each subject of each seat."""
    rough = _rough_chances(game)
    for seat in range(game[PLAYERS]):
        _write_seat(game, ledger, rough, seat, signs, first_cell)


@kernel
def write_acts(
    game: Ints, ledger: Singles, target: int, card: int, acts: Sheet, first_cell: int
) -> None:
    """Add a row for each subject of the seat on turn, before the game has heard its ask."""
    seat, first, rough, rows = game[TURN], acts.used[0], _rough_chances(game), acts.rows
    _write_seat(game, ledger, rough, seat, acts, first_cell)
    asked, known = card // 6, game[MOVED] & game[IN_PLAY]
    mask, own = 63 << 6 * asked, game[MAY + seat] & known
    theirs, _ = _guess(game, rough, seat, card)
    chance = rough[card, target] / max(1 - rough[card, seat], 1e-6)
    ahead = bit_count(game[WON + (seat & 1)]) - bit_count(game[WON + (~seat & 1)])
    for row in range(first, acts.used[0]):
        subject = (acts.cells[row] - first_cell) // 8
        cards = 63 << 6 * subject if subject < CARDS else 1 << subject - CARDS
        here = 1.0 * (cards & mask != 0)
        best = rows[row, _BEST_GUESS if subject < CARDS else IS_CARD + 1] / 2
        for column, value in enumerate(
            (
                here,
                2 * here * chance,
                2 * here * (best - chance),
                2 * (best - chance),
                2 * chance,
                theirs,
                1.0 * (game[MAY + target] & known & 1 << card != 0),
                1.0 * (game[MAY + target] >> card & 1 == 0),
                1.0 * is_repeat(game, target, card),
                1.0 * (_missed(game) >> card & 1),
                bit_count(game[MAY + target] & known & cards) / 2,
                1.0 * (game[SHOWN + target] & cards != 0),
                1.0 * (game[HAS_ASKED] != 0),
                1.0 * (game[OWN_TURN] != 0 or game[STANDOFF] != 0 or game[HAS_ASKED] == 0),
                min(game[REPEATS], 20) / 10,
                ahead / 3,
                bit_count(game[IN_PLAY]) / 36,
                bit_count(own & mask) / 2,
                1.0 * (game[SHOWN + seat] & mask != 0),
                bit_count(open_cards(game, seat & 1) & ~own & mask) / 2,
                bit_count(open_cards(game, ~seat & 1) & mask) / 2,
                min(ledger[asked, seat, ASKS], 4.0) / 2.0,
                1.0 * (ledger[asked, seat, ASKS] == 0 and own & mask == 0),
                1.0 * (ledger[HABITS, seat, LAST_HOUSE] == asked + 1),
            )
        ):
            rows[row, SIGNS + column] = value


@kernel
def _missed(game: Ints) -> int:
    named = 0
    for seat in range(game[PLAYERS]):
        named |= game[NAMED + seat]
    return int(named & game[IN_PLAY] & ~game[MOVED])


@kernel
def _rough_chances(game: Ints) -> Floats:
    """By card and seat. The reader's own beliefs would cost too much, at every past ask."""
    chances, weights, unseen = np.zeros((54, 8)), np.zeros(8), game[IN_PLAY] & ~game[MOVED]
    for seat in range(game[PLAYERS]):
        may = game[MAY + seat] & game[IN_PLAY]
        room = max(game[COUNTS + seat] - bit_count(may & ~unseen), 0)
        weights[seat] = (room + 1e-3) / (bit_count(may & unseen) + 1)
    for card in range(6 * game[HOUSES]):
        if game[IN_PLAY] >> card & 1:
            total = 1e-12
            for seat in range(game[PLAYERS]):
                shown = 1 + 2 * (game[SHOWN + seat] >> card & 1)
                chances[card, seat] = (game[MAY + seat] >> card & 1) * shown * weights[seat]
                total += chances[card, seat]
            total = 1 / total
            for seat in range(game[PLAYERS]):
                chances[card, seat] *= total
    return chances


@kernel
def _guess(game: Ints, rough: Floats, seat: int, card: int) -> tuple[float, float]:
    """If the seat lacks the card: the chance that any opponent has it, and the likeliest's."""
    total = best = 0.0
    for other in range(~seat & 1, game[PLAYERS], 2):
        total, best = total + rough[card, other], max(best, rough[card, other])
    scale = 1 / max(1 - rough[card, seat], 1e-6)
    return total * scale, best * scale


@kernel
def _write_seat(
    game: Ints, ledger: Singles, rough: Floats, seat: int, sheet: Sheet, first_cell: int
) -> None:
    rows, cells, row = sheet.rows, sheet.cells, sheet.used[0]
    may, missed = game[MAY + seat] & game[IN_PLAY] & ~game[MOVED], _missed(game)
    if game[COUNTS + seat] <= bit_count(game[MAY + seat] & game[MOVED] & game[IN_PLAY]):
        return
    for house in range(game[HOUSES]):
        if not may >> 6 * house & 63:
            continue
        first, cells[row] = row, first_cell + 8 * house + seat
        _tell_of_seat(game, ledger, seat, house, rows, row)
        _tell_of_others(game, ledger, rough, seat, house, rows, row)
        for column in range(IS_CARD, SIGNS):
            rows[row, column] = 0
        row += 1
        for card in range(6 * house, 6 * house + 6):
            if (may & missed) >> card & 1:
                for column in range(IS_CARD):
                    rows[row, column] = rows[first, column]
                _tell_of_card(game, rough, seat, card, rows, row)
                cells[row] = first_cell + 8 * (CARDS + card) + seat
                row += 1
    sheet.used[0] = row


@kernel
def _tell_of_seat(
    game: Ints, ledger: Singles, seat: int, house: int, rows: Singles, row: int
) -> None:
    mask, unseen = 63 << 6 * house, game[IN_PLAY] & ~game[MOVED]
    may, own = game[MAY + seat] & unseen, game[MAY + seat] & game[MOVED] & game[IN_PLAY]
    room, decisions = game[COUNTS + seat] - bit_count(own), ledger[HABITS, seat, DECISIONS]
    for column in range(COLUMNS):
        count = ledger[house, seat, column]
        rows[row, column] = 2 * count / (count + 2)
    others = 0
    for other in range(game[PLAYERS]):
        others += other != seat and game[SHOWN + other] & mask != 0
    for column, value in enumerate(
        (
            bit_count(own & mask) / 2,
            1.0 * (own & mask != 0),
            bit_count(open_cards(game, seat & 1) & ~own & mask) / 2,
            bit_count(open_cards(game, ~seat & 1) & mask) / 2,
            bit_count(may & mask) / 4,
            bit_count(unseen & ~may & mask) / 2,
            1.0 * (game[SHOWN + seat] & mask != 0),
            others / 2,
            room / 6,
            2 * room / bit_count(may),
            bit_count(game[SHOWN + seat] & game[IN_PLAY]) / 18,
            2.0 * decisions / (decisions + 8.0),
            3.0 * ledger[HABITS, seat, STALLED] / (decisions + 3.0),
            3.0 * ledger[HABITS, seat, OVERLOOKED] / (decisions + 3.0),
            2.0 * ledger[HABITS, seat, GUESSED_RIGHT] / (ledger[HABITS, seat, GUESSED] + 3.0),
            1.0 * (ledger[HABITS, seat, LAST_HOUSE] == house + 1),
            1.0 * (game[OWN_TURN] != 0),
            game[PLAYERS] / 2 - 3,
        )
    ):
        rows[row, _SEAT + column] = value


@kernel
def _tell_of_others(
    game: Ints, ledger: Singles, rough: Floats, seat: int, house: int, rows: Singles, row: int
) -> None:
    mask = 63 << 6 * house
    best = theirs = ours = sure_theirs = sure_ours = 0.0
    for card in range(6 * house, 6 * house + 6):
        if not game[MOVED] >> card & 1:
            chance, top = _guess(game, rough, seat, card)
            best, theirs, ours = max(best, top), theirs + chance, ours + 1 - chance
            sure_theirs, sure_ours = sure_theirs + (chance > 0.99), sure_ours + (chance < 0.01)
    for column, value in enumerate(
        (
            2 * best,
            theirs / 2,
            ours / 2,
            sure_theirs / 2,
            sure_ours / 2,
            bit_count(_missed(game) & mask) / 2,
            (realm_race(game, house, seat & 1) + 1) / 2,
            (realm_race(game, house, ~seat & 1) + 1) / 2,
        )
    ):
        rows[row, _OTHERS + column] = value
    for side in range(2):
        shown = known = heat = guesses = 0.0
        for other in range((seat + side) & 1, game[PLAYERS], 2):
            if other != seat:
                shown += game[SHOWN + other] & mask != 0
                known += game[MAY + other] & game[MOVED] & mask != 0
                heat += ledger[house, other, HEAT]
                guesses += ledger[house, other, GUESSES]
        for column, value in enumerate((shown, known, min(heat, 4.0) / 2, min(guesses, 6.0) / 3)):
            rows[row, _OTHERS + 8 + 4 * side + column] = value


@kernel
def _tell_of_card(game: Ints, rough: Floats, seat: int, card: int, rows: Singles, row: int) -> None:
    theirs, best = _guess(game, rough, seat, card)
    for column, value in enumerate((1.0, 2 * best, 2 * theirs, 2 * rough[card, seat])):
        rows[row, IS_CARD + column] = value
    for side in range(2):
        open_to = shown = 0
        for other in range((seat + side) & 1, game[PLAYERS], 2):
            if other != seat:
                open_to += game[MAY + other] >> card & 1
                shown += (game[MAY + other] & game[SHOWN + other]) >> card & 1
        rows[row, IS_CARD + 4 + 2 * side] = open_to / 2
        rows[row, IS_CARD + 5 + 2 * side] = shown
