"""Who will win, judged from every hand: a small network gives each House's chance.

`training/appraisal.py` learns it from play-outs.
"""

from functools import cache
from math import exp
from pathlib import Path

import numpy as np

from mindtable.mindwar.arrays import compiled_rules as rules
from mindtable.mindwar.arrays.compiled_rules import COUNTS, HANDS, IN_PLAY, PLAYERS, TURN, WON
from mindtable.mindwar.coach.habits import MAY_HOLD, MUST_HOLD, deduce
from mindtable.mindwar.compiling import Floats, Ints, Singles, bit_count, kernel

_OF_TABLE, _OF_TEAM = 11, 11
SIGNS, HIDDEN = _OF_TABLE + 2 * _OF_TEAM, 48
WEIGHTS_FILE = Path(__file__).with_name("appraisal.npy")
"""A row for each sign, then one for the output."""


@cache
def learned() -> Singles:
    weights: Singles = np.load(WEIGHTS_FILE)
    return weights


@kernel
def describe(game: Ints, house: int, known: Ints, doubtful: int, signs: Singles) -> None:
    """One House, for the team on turn and then for the other. `known` is an onlooker's."""
    seat, players, cards = game[TURN], game[PLAYERS], 63 << 6 * house
    signs[0], signs[1], signs[2] = 1, players / 4 - 1.5, game[rules.LITERATURE]
    signs[3] = game[rules.OWN_TURN] or game[rules.STANDOFF]
    signs[4] = 0 if signs[3] else game[rules.REPEATS] / (game[rules.STANDOFF_AT] or 1000)
    signs[5], signs[6] = bit_count(game[IN_PLAY]) / 48, bit_count(doubtful) / 48
    signs[7] = bit_count(game[HANDS + seat] & cards) / 3
    signs[8] = game[HANDS + seat] & cards != 0
    signs[9] = bit_count(doubtful & cards & ~game[HANDS + seat]) / 3
    signs[10] = rules.may_declare(game)
    for side in range(2):
        held = holders = shown = most = size = suspects = 0
        fewest = 6  # the cards that its best informed holder cannot place
        for other in range(seat + side & 1, players, 2):
            own, may = game[HANDS + other] & cards, known[MAY_HOLD, other] & cards
            held, holders, most = held | own, holders + (own != 0), max(most, bit_count(own))
            shown += (may & ~doubtful | known[MUST_HOLD, other] & cards) != 0
            size, suspects = size + game[COUNTS + other], suspects + bit_count(may & doubtful)
            fewest = min(fewest, bit_count(doubtful & cards & ~own)) if own else fewest
        at = _OF_TABLE + side * _OF_TEAM
        signs[at], signs[at + 1] = bit_count(held) / 3, bit_count(held & doubtful) / 3
        signs[at + 2], signs[at + 3] = held == cards, held & doubtful == 0
        signs[at + 4], signs[at + 5], signs[at + 6] = holders / 2, shown / 2, most / 3
        signs[at + 7], signs[at + 8] = fewest / 3, fewest == 0
        signs[at + 9], signs[at + 10] = size / 24, suspects / 12


@kernel
def appraise(game: Ints, weights: Singles, known: Ints, work: Singles, race: Floats) -> float:
    """Dawn's chance of winning, with a draw as half."""
    if game[rules.PHASE] == rules.OVER:
        return 0.5 if game[rules.WINNER] == rules.NOBODY else 1.0 * (game[rules.WINNER] == 0)
    doubtful, left, signs, hidden = deduce(game, -1, known), 0, work[0], work[1]
    race[0] = 1.0  # by how many more Houses Dawn wins
    for house in range(game[rules.HOUSES]):
        if not game[IN_PLAY] >> 6 * house & 1:
            continue
        describe(game, house, known, doubtful, signs)
        hidden[:] = 0
        for sign in range(SIGNS):
            value = signs[sign]
            for unit in range(HIDDEN):
                hidden[unit] += value * weights[sign, unit]
        odds = 0.0
        for unit in range(HIDDEN):
            odds += max(hidden[unit], 0) * weights[SIGNS, unit]
        chance, left = 1 / (1 + exp(odds if game[TURN] & 1 else -odds)), left + 1
        race[left] = 0.0
        for count in range(left, 0, -1):
            race[count] = race[count] * (1 - chance) + race[count - 1] * chance
        race[0] *= 1 - chance
    # A team that unites a realm has at least half of the Houses, so counting them nearly suffices.
    score, ahead = 0.0, bit_count(game[WON]) - bit_count(game[WON + 1])
    for count in range(left + 1):
        score += race[count] * (1 + np.sign(ahead + 2 * count - left)) / 2
    return score
