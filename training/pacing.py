"""What `patience.paced` does for the bot, at many tables at once, so that the learner meets it."""

import numpy as np

from mindtable.mindwar.arrays.compiled_rules import LIMIT, OWN_TURN, REPEATS, STANDOFF, STANDOFF_AT
from mindtable.mindwar.bots.networks.features import AT_TABLE, CHANCE, IS_ASK, IS_REPEAT, Rows
from mindtable.mindwar.bots.networks.network import SUCCESS, WIN_IF_FAILURE, WIN_IF_SUCCESS
from mindtable.mindwar.bots.patience import A_HOUSE, HOPELESS, SURE_HITS, Patience
from mindtable.mindwar.compiling import Floats, Ints, Singles


def offers(games: Ints, patience: Patience) -> Floats:
    """What each mover would pay to end the run."""
    repeats = games[:, REPEATS]
    ahead = (games[:, STANDOFF_AT] - repeats) * (games[:, STANDOFF] + games[:, OWN_TURN] == 0)
    prices = list(map(patience.offer, repeats.tolist(), ahead.tolist()))
    return np.where(repeats + 2 >= games[:, LIMIT], np.inf, prices)


def paced(games: Ints, patience: Patience, rows: Rows, odds: Singles, meant: Ints) -> Ints:
    """The moves that are made, given those that were meant."""
    chosen, offered = meant.copy(), offers(games, patience)
    repeating = rows.moves[:, IS_REPEAT] > 0
    success, failure = odds[:, SUCCESS], odds[:, WIN_IF_FAILURE]
    wins = failure + success * (odds[:, WIN_IF_SUCCESS] - failure)
    hopeless = (rows.moves[:, IS_ASK] == 0) & (success <= HOPELESS)
    starts = np.searchsorted(rows.links[:, AT_TABLE], np.arange(len(games) + 1))
    for table in np.flatnonzero((offered > 0) & repeating[meant]):
        moves, best = np.arange(starts[table], starts[table + 1]), meant[table]
        fresh = moves[~repeating[moves]]
        if len(sane := fresh[~hopeless[fresh]]):
            way = sane[wins[sane].argmax()]
            price = wins[best] - wins[way]
        elif len(fresh):
            way, price = fresh[success[fresh].argmax()], A_HOUSE
        else:
            continue
        late = games[table, REPEATS] - patience.repeats
        taking = rows.moves[best, CHANCE] > 1 - 1e-6 and late <= SURE_HITS
        if offered[table] == np.inf or (price < offered[table] and not taking):
            chosen[table] = way
    return chosen
