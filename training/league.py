"""Many games at once, each stopped where the learner must move."""

from typing import NamedTuple

import numpy as np

from mindtable.mindwar.arrays import compiled_rules
from mindtable.mindwar.arrays.compiled_rules import (
    COUNTS,
    HANDS,
    HOUSES,
    LEAD,
    MOVED,
    NOBODY,
    OVER,
    PHASE,
    PLAYERS,
    REASON,
    REPEATS,
    TURN,
    WINNER,
    WON,
)
from mindtable.mindwar.bots.networks.beliefs import ONLOOKER, Belief, believe
from mindtable.mindwar.bots.networks.evidence import note_ask, open_cards, write_signs
from mindtable.mindwar.bots.networks.features import (
    AT_TABLE,
    HOUSE,
    HOUSE_ROWS,
    MOVES,
    TARGET,
    WHAT,
    Rows,
    describe,
)
from mindtable.mindwar.compiling import Floats, Ints, Singles, bit_count, kernel
from training.sparring import LEARNER, spar

TRUTH_WIDTH, COMPANY_WIDTH = 12, 8
# What came of a step, for the team that moved: its score if the game ended, or else -1; its gain in
# Houses; whether the same team moves next; whether the move succeeded; and, for a repeat that
# missed, 1 plus the repeats for which there is no excuse. Waiting for a standoff is one.
SCORE, GAIN, SAME_TEAM, SUCCEEDED, STALLING = range(5)
# The totals for each kind of game.
GAMES, POINTS, LENGTH, LIMITS = range(4)


class League(NamedTuple):
    """A *kind* of game is a table, and a style for each seat. Even seats include a learner."""

    kind_tables: Ints
    kind_styles: Ints
    kind_shares: Floats
    totals: Floats
    games: Ints
    ledgers: Singles
    kinds: Ints
    lengths: Ints


@kernel
def seed_league(league: League, seed: int) -> None:
    np.random.seed(seed)
    for table in range(len(league.games)):
        _deal(league, table)
        while not _advance(league, table):
            _deal(league, table)


@kernel
def _deal(league: League, table: int) -> None:
    kind, mark = 0, np.random.random() * league.kind_shares.sum()
    while mark >= league.kind_shares[kind] and kind + 1 < len(league.kind_shares):
        kind, mark = kind + 1, mark - league.kind_shares[kind]
    game = league.games[table]
    for field in range(compiled_rules.SIZE):
        game[field] = league.kind_tables[kind, field]
    league.kinds[table], league.lengths[table], league.ledgers[table] = kind, 0, 0
    compiled_rules.open_game(game, np.random.randint(2))
    for place, card in enumerate(np.random.permutation(6 * game[HOUSES])):
        game[HANDS + place % game[PLAYERS]] |= 1 << card


@kernel
def _play(league: League, table: int, house: int, target: int, what: int) -> bool:
    game, team = league.games[table], league.games[table, TURN] & 1
    league.lengths[table] += 1
    if target < 0:
        return bool(compiled_rules.declare(game, house, what) == team)
    hit = game[HANDS + target] >> what & 1 == 1
    note_ask(game, league.ledgers[table], game[TURN], target, what, hit)
    return compiled_rules.ask(game, target, what)


@kernel
def _advance(league: League, table: int) -> bool:
    """Play on until a learner must move. False if the game ends first."""
    game, level, anything = league.games[table], np.ones((9, 8, 2)), np.full(8, -1)
    while game[PHASE] != OVER:
        style = league.kind_styles[league.kinds[table], game[TURN]]
        if game[PHASE] == LEAD:
            seats, best = compiled_rules.leaders(game), game[TURN]
            for seat in range(0 if game[COUNTS + best] else game[PLAYERS]):
                if seats >> seat & 1 and game[COUNTS + seat] > game[COUNTS + best]:
                    best = seat
            league.lengths[table] += 1
            compiled_rules.lead(game, best)
        elif style == LEARNER:
            return True
        else:
            house, target, what = spar(game, style, level, anything)
            _play(league, table, house, target, what)
    return False


@kernel
def step(league: League, links: Ints, chosen: Ints, results: Singles) -> None:
    for table in range(len(chosen)):
        game, move = league.games[table], links[chosen[table]]
        team, what = game[TURN] & 1, move[WHAT]
        before = bit_count(game[WON + team]) - bit_count(game[WON + 1 - team])
        if move[TARGET] >= 0:
            what = _any_card(what)
        results[table, SUCCEEDED] = _play(league, table, move[HOUSE], move[TARGET], what)
        stalled = game[REPEATS] > 0 and not results[table, SUCCEEDED]
        excused = 2 if game[compiled_rules.OWN_TURN] else max(game[compiled_rules.STANDOFF_AT], 2)
        results[table, STALLING] = stalled * (1 + min(max(game[REPEATS] - excused, 0), 60) / 3)
        goes_on = _advance(league, table)
        results[table, GAIN] = (
            bit_count(game[WON + team]) - bit_count(game[WON + 1 - team]) - before
        )
        results[table, SAME_TEAM], results[table, SCORE] = game[TURN] & 1 == team, -1
        if not goes_on:
            dawn = 0.5 if game[WINNER] == NOBODY else 1.0 - game[WINNER]
            results[table, SCORE] = 1 - dawn if team else dawn
            totals = league.totals[league.kinds[table]]
            totals[GAMES] += 1
            totals[POINTS] += dawn
            totals[LENGTH] += league.lengths[table]
            totals[LIMITS] += game[REASON] == compiled_rules.BY_LIMIT
        while not goes_on:
            _deal(league, table)
            goes_on = _advance(league, table)


@kernel
def _any_card(cards: int) -> int:
    for _ in range(np.random.randint(bit_count(cards))):
        cards &= cards - 1
    return bit_count((cards & -cards) - 1)


@kernel
def gather_signs(league: League, signs: Singles, cells: Ints, ends: Ints) -> None:
    row = 0
    for table in range(len(league.games)):
        row = ends[table] = write_signs(
            league.games[table], league.ledgers[table], signs, cells, row
        )


class Secrets(NamedTuple):
    """What only training sees."""

    surprises: Singles
    """For each row of signs, what was expected less the truth: the reader's gradient."""
    truths: Singles
    company: Singles
    """For each table, the share of each team that has each style."""
    successes: Singles
    """For each move, whether it would hit or be right."""


@kernel
def gather_rows(
    league: League,
    readings: Singles,
    cells: Ints,
    ends: Ints,
    every_move: Ints,
    rows: Rows,
    secrets: Secrets,
) -> None:
    tilts, anything = np.ones((9, 8, 2)), np.full(8, -1)
    for kind in range(4):
        rows.used[kind] = 0
    for table in range(len(league.games)):
        game, first = league.games[table], ends[table - 1] if table else 0
        tilts[:] = 1
        for row in range(first, ends[table]):
            for column in range(2):
                tilts[cells[row] // 8, cells[row] % 8, column] = readings[row, column]
        mine = believe(game, game[TURN], tilts, anything)
        public = believe(game, ONLOOKER, tilts, anything)
        first_house, first_move = rows.used[HOUSE_ROWS], rows.used[MOVES]
        describe(game, league.ledgers[table], mine, public, rows, every_move[table] != 0)

        for row in range(first, ends[table]):
            house, seat = cells[row] // 8, cells[row] % 8
            held = game[HANDS + seat] & 63 << 6 * house
            secrets.surprises[row, 0] = public.counts[house, seat] - bit_count(held)
            secrets.surprises[row, 1] = (held & ~game[MOVED] != 0) - public.hides[house, seat]
        for row in range(first_house, rows.used[HOUSE_ROWS]):
            _tell_truth(game, public, rows.house_links[row, 2], secrets.truths[row])
        for move in range(first_move, rows.used[MOVES]):
            secrets.successes[move] = _success(game, rows.links[move])
        secrets.company[table] = 0
        for seat in range(game[PLAYERS]):
            side, style = (seat ^ game[TURN]) & 1, league.kind_styles[league.kinds[table], seat]
            secrets.company[table, 4 * side + style] += 2 / game[PLAYERS]


@kernel
def _success(game: Ints, move: Ints) -> float:
    if move[TARGET] >= 0:
        return bit_count(game[HANDS + move[TARGET]] & move[WHAT]) / bit_count(move[WHAT])
    holders = compiled_rules.holders_of(game, move[HOUSE])
    if move[WHAT] < 0:
        return 1.0 if holders & 0o111111 == (game[TURN] & 1) * 0o111111 else 0.0
    return 1.0 if holders == move[WHAT] else 0.0


@kernel
def _tell_truth(game: Ints, public: Belief, house: int, truth: Singles) -> None:
    mask = 63 << 6 * house
    truth[:] = 0
    for side in range(2):
        team, cards, plain = (game[TURN] + side) & 1, 0, 1.0
        for seat in range(team, game[PLAYERS], 2):
            held = game[HANDS + seat] & mask
            cards |= held
            truth[6 * side] += 0.5 * (held != 0)
            truth[6 * side + 1] = max(truth[6 * side + 1], bit_count(held) / 3)
            for card in range(6 * house, 6 * house + 6):
                if held >> card & 1:
                    among = 1e-9
                    for other in range(team, game[PLAYERS], 2):
                        among += public.chances[card, other]
                    plain *= public.chances[card, seat] / among
        truth[6 * side + 2] = bit_count(cards) / 3
        truth[6 * side + 3] = 2.0 * (cards == mask)
        truth[6 * side + 4] = 2 * plain
        truth[6 * side + 5] = bit_count(cards & ~open_cards(game, team)) / 2


@kernel
def draw_moves(links: Ints, scores: Singles, chosen: Ints) -> None:
    """For each table, the move with the highest score."""
    chosen[:] = -1
    for move in range(len(scores)):
        table = links[move, AT_TABLE]
        if chosen[table] < 0 or scores[move] > scores[chosen[table]]:
            chosen[table] = move
