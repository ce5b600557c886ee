"""The league's finished games, kept so that the reader can study them whole."""

from typing import NamedTuple

import numpy as np

from mindtable.mindwar.arrays import compiled_rules
from mindtable.mindwar.arrays.compiled_rules import HANDS, IN_PLAY, MOVED, PLAYERS, SIZE, TURN
from mindtable.mindwar.bots.networks.beliefs import (
    CARDS,
    EACH,
    NONE,
    ONLOOKER,
    SUBJECTS,
    Belief,
    believe,
)
from mindtable.mindwar.bots.networks.evidence import note_ask
from mindtable.mindwar.bots.networks.signs import CELLS, MOVES_READ, Sheet, write_acts, write_signs
from mindtable.mindwar.compiling import Floats, Ints, Singles, bit_count, kernel

LEADS = -1  # in place of a House


class Archive(NamedTuple):
    starts: Ints
    """Each game's row, as dealt."""
    moves: Ints
    """Its first moves: seat, House, target or -1, and card or holders."""
    lengths: Ints
    added: Ints


def blank_archive(games: int) -> Archive:
    moves = np.zeros((games, MOVES_READ, 4), np.int64)
    return Archive(
        np.zeros((games, SIZE), np.int64), moves, np.zeros(games, np.int64), np.zeros(1, np.int64)
    )


@kernel
def log(archive: Archive, game: int, seat: int, house: int, target: int, what: int) -> None:
    if archive.lengths[game] < MOVES_READ:
        for column, value in enumerate((seat, house, target, what)):
            archive.moves[game, archive.lengths[game], column] = value
        archive.lengths[game] += 1


@kernel
def file_away(playing: Archive, table: int, archive: Archive) -> None:
    """In place of the oldest game, once it is full."""
    game = archive.added[0] % len(archive.lengths)
    archive.added[0] += 1
    archive.lengths[game] = 0
    for field in range(SIZE):
        archive.starts[game, field] = playing.starts[table, field]
    for move in playing.moves[table, : playing.lengths[table]]:
        log(archive, game, move[0], move[1], move[2], move[3])


class Lesson(NamedTuple):
    """Some games' acts, and the signs at some of their positions."""

    acts: Sheet
    act_times: Ints
    signs: Sheet
    sign_times: Ints
    positions: Ints
    ends: Ints
    """For each position, where its signs end."""


@kernel
def replay(archive: Archive, games: Ints, ledger: Singles, every: int, lesson: Lesson) -> int:
    """Fills the lesson with one position in `every`, or until it is full. Gives their number."""
    acts, signs, positions = lesson.acts, lesson.signs, 0
    acts.used[0] = signs.used[0] = 0
    for place, number in enumerate(games):
        game, phase = archive.starts[number].copy(), np.random.randint(every)
        ledger[:] = 0
        for time in range(archive.lengths[number]):
            room = min(len(acts.cells) - acts.used[0], len(signs.cells) - signs.used[0])
            if room < CELLS or positions == len(lesson.ends):
                return positions
            seat, house, target, what = archive.moves[number, time]
            if time % every == phase:
                first = signs.used[0]
                write_signs(game, ledger, signs, CELLS * place)
                lesson.sign_times[first : signs.used[0]] = time
                for field in range(SIZE):
                    lesson.positions[positions, field] = game[field]
                lesson.ends[positions] = signs.used[0]
                positions += 1
            if house == LEADS:
                compiled_rules.lead(game, target)
            elif target < 0:
                compiled_rules.declare_for(game, seat & 1, house, what)
            else:
                first = acts.used[0]
                write_acts(game, ledger, target, what, acts, CELLS * place)
                lesson.act_times[first : acts.used[0]] = time
                note_ask(game, ledger, seat, target, what, game[HANDS + target] >> what & 1 == 1)
                compiled_rules.ask(game, target, what)
    return positions


@kernel
def spread(readings: Singles, cells: Ints, first: int, end: int, tilts: Floats) -> None:
    """Lays out the readings of one position's rows as its tilts."""
    tilts[:] = 1
    for row in range(first, end):
        for column in range(2):
            tilts[cells[row] % CELLS // 8, cells[row] % 8, column] = readings[row, column]


@kernel
def mark(lesson: Lesson, positions: int, readings: Singles, surprises: Singles) -> float:
    """Fills in what was expected less the truth, which is the gradient of the log loss.

    Every other position is seen by an onlooker. Gives the loss for an unseen card, to the mover.
    """
    tilts, anything, cells = np.ones((SUBJECTS, 8, 2)), np.full(8, -1), lesson.signs.cells
    loss, cards = 0.0, 1
    for place in range(positions):
        game, first = lesson.positions[place], lesson.ends[place - 1] if place else 0
        spread(readings, cells, first, lesson.ends[place], tilts)
        belief = believe(game, ONLOOKER if place & 1 else game[TURN], tilts, anything)
        for row in range(first, lesson.ends[place]):
            _surprise(game, belief, cells[row] % CELLS // 8, cells[row] % 8, surprises[row])
        for seat in range(0 if place & 1 else game[PLAYERS]):
            hidden = game[HANDS + seat] & game[IN_PLAY] & ~game[MOVED] if seat != game[TURN] else 0
            for card in range(54):
                if hidden >> card & 1:
                    loss, cards = loss - np.log(belief.chances[card, seat] + 1e-6), cards + 1
    return loss / cards


@kernel
def _surprise(game: Ints, belief: Belief, subject: int, seat: int, surprise: Singles) -> None:
    hand = game[HANDS + seat]
    if subject < CARDS:
        held = hand & 63 << 6 * subject
        surprise[EACH] = belief.counts[subject, seat] - bit_count(held)
        surprise[NONE] = (held & ~game[MOVED] != 0) - belief.hides[subject, seat]
    else:
        card = subject - CARDS
        surprise[EACH], surprise[NONE] = belief.chances[card, seat] - (hand >> card & 1), 0
