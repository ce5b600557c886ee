"""Many games at once, each stopped where the learner must move."""

from typing import NamedTuple

import numpy as np

from mindtable.mindwar.arrays import compiled_rules
from mindtable.mindwar.arrays.compiled_rules import (
    ANY_TIME,
    COUNTS,
    HANDS,
    HOUSES,
    LEAD,
    MAY,
    NOBODY,
    OVER,
    PHASE,
    PLAYERS,
    REASON,
    REPEATS,
    TURN,
    WINNER,
)
from mindtable.mindwar.bots.networks.beliefs import ONLOOKER, SUBJECTS, Belief, believe, settle
from mindtable.mindwar.bots.networks.evidence import note_ask, open_cards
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
from mindtable.mindwar.bots.networks.signs import CELLS, MOVES_READ, Sheet, write_acts, write_signs
from mindtable.mindwar.compiling import Floats, Ints, Singles, bit_count, kernel
from training.archive import LEADS, Archive, file_away, log, spread
from training.sparring import LEARNER, PAST, STYLES, spar

TRUTH_WIDTH, COMPANY_WIDTH = 12, 2 * STYLES
# What came of the learner's last move, for its team: the score if the game ended, or else -1; the
# gain in Houses; whether the same team moves next; whether the move succeeded; and how much it
# tried the table's patience, where 1 is a repeat that missed.
SCORE, GAIN, SAME_TEAM, SUCCEEDED, STALLING = range(5)
# The totals for each kind of game. `STALLS` are repeats that miss.
GAMES, POINTS, LIMITS, DRAGGED, LENGTH, STALLS = range(6)
LONG_RUN = 12  # a game has dragged if it had more repeats in a row


class League(NamedTuple):
    """A *kind* of game is a table, and a style for each seat. Even seats include a learner."""

    kind_tables: Ints
    kind_styles: Ints
    kind_shares: Floats
    totals: Floats
    games: Ints
    ledgers: Singles
    kinds: Ints
    tallies: Floats
    """The totals of each table's game so far."""
    movers: Ints
    """The team that made the learner's last move."""
    results: Singles
    playing: Archive
    finished: Archive
    acts: Sheet
    """Those that have yet to leave their traces."""
    traces: Singles
    """By style of network, then cell."""


@kernel
def seed_league(league: League, seed: int) -> None:
    np.random.seed(seed)
    for table in range(len(league.games)):
        _deal(league, table)
        _advance(league, table)


@kernel
def _deal(league: League, table: int) -> None:
    kind, mark = 0, np.random.random() * league.kind_shares.sum()
    while mark >= league.kind_shares[kind] and kind + 1 < len(league.kind_shares):
        kind, mark = kind + 1, mark - league.kind_shares[kind]
    game = league.games[table]
    for field in range(compiled_rules.SIZE):
        game[field] = league.kind_tables[kind, field]
    league.kinds[table], league.tallies[table], league.ledgers[table] = kind, 0, 0
    compiled_rules.open_game(game, np.random.randint(2))
    for place, card in enumerate(np.random.permutation(6 * game[HOUSES])):
        game[HANDS + (game[TURN] + place) % game[PLAYERS]] |= 1 << card
    for field in range(compiled_rules.SIZE):
        league.playing.starts[table, field] = game[field]
    league.playing.lengths[table] = league.traces[:, CELLS * table : CELLS * (table + 1)] = 0
    acts = league.acts
    while acts.used[0] and acts.cells[acts.used[0] - 1] // CELLS == table:
        acts.used[0] -= 1


@kernel
def _play(league: League, table: int, house: int, target: int, what: int) -> bool:
    game, team = league.games[table], league.games[table, TURN] & 1
    tally = league.tallies[table]
    tally[LENGTH] += 1
    log(league.playing, table, game[TURN], house, target, what)
    if target < 0:
        owner = compiled_rules.declare(game, house, what)
        _credit(league, table, owner)
        return bool(owner == team)
    hit = game[HANDS + target] >> what & 1 == 1
    if tally[LENGTH] <= MOVES_READ and league.acts.used[0] + SUBJECTS < len(league.acts.cells):
        write_acts(game, league.ledgers[table], target, what, league.acts, CELLS * table)
    note_ask(game, league.ledgers[table], game[TURN], target, what, hit)
    compiled_rules.ask(game, target, what)
    tally[STALLS] += game[REPEATS] > 0 and not hit
    tally[DRAGGED] = max(tally[DRAGGED], 1.0 * (game[REPEATS] > LONG_RUN))
    return bool(hit)


@kernel
def _credit(league: League, table: int, owner: int) -> None:
    if owner != NOBODY and league.results[table, SCORE] < 0:
        league.results[table, GAIN] += 1 if owner == league.movers[table] else -1


@kernel
def _advance(league: League, table: int) -> None:
    """Play on, into the next game if need be, until a network must move."""
    game, level, anything = league.games[table], np.ones((SUBJECTS, 8, 2)), np.full(8, -1)
    while True:
        style = league.kind_styles[league.kinds[table], game[TURN]]
        if game[PHASE] == OVER:
            _score(league, table)
            file_away(league.playing, table, league.finished)
            _deal(league, table)
        elif game[PHASE] == LEAD:
            seats, best = compiled_rules.leaders(game), game[TURN]
            for seat in range(0 if game[COUNTS + best] else game[PLAYERS]):
                if seats >> seat & 1 and game[COUNTS + seat] > game[COUNTS + best]:
                    best = seat
            league.tallies[table, LENGTH] += 1
            log(league.playing, table, game[TURN], LEADS, best, 0)
            compiled_rules.lead(game, best)
        elif game[ANY_TIME] and _interject(league, table, anything):
            continue
        elif style in (LEARNER, PAST):
            league.results[table, SAME_TEAM] = game[TURN] & 1 == league.movers[table]
            return
        else:
            house, target, what = spar(game, style, level, anything)
            _play(league, table, house, target, what)


@kernel
def _interject(league: League, table: int, anything: Ints) -> bool:
    """As every level does: a seat that can place a whole House claims it out of turn."""
    game = league.games[table]
    for team in range(2):
        cards = 0
        for seat in range(team, game[PLAYERS], 2):
            cards |= game[HANDS + seat]
        for house in range(game[HOUSES]):
            if cards >> 6 * house & 63 != 63:
                continue
            for seat in range(team, game[PLAYERS], 2):
                if (
                    seat != game[TURN]
                    and settle(game, seat, anything)[1].sum() >> 6 * house & 63 == 63
                ):
                    named = compiled_rules.holders_of(game, house)
                    log(league.playing, table, seat, house, -1, named)
                    _credit(league, table, compiled_rules.declare_for(game, team, house, named))
                    league.tallies[table, LENGTH] += 1
                    return True
    return False


@kernel
def _score(league: League, table: int) -> None:
    game, tally = league.games[table], league.tallies[table]
    dawn = 0.5 if game[WINNER] == NOBODY else 1.0 - game[WINNER]
    if league.results[table, SCORE] < 0:
        league.results[table, SCORE] = 1 - dawn if league.movers[table] else dawn
    tally[GAMES], tally[POINTS] = 1, dawn
    tally[LIMITS] = game[REASON] == compiled_rules.BY_LIMIT
    for column in range(len(tally)):
        league.totals[league.kinds[table], column] += tally[column]


@kernel
def step(league: League, tables: Ints, links: Ints, chosen: Ints) -> None:
    for place, table in enumerate(tables):
        game, move, result = league.games[table], links[chosen[place]], league.results[table]
        target, what = move[TARGET], move[WHAT]
        learns = league.kind_styles[league.kinds[table], game[TURN]] == LEARNER
        if learns:
            league.movers[table], result[SCORE], result[GAIN] = game[TURN] & 1, -1, 0
        if target >= 0:
            what = _any_card(what)
        hopeless = target >= 0 and not game[MAY + target] >> what & 1
        succeeded = _play(league, table, move[HOUSE], target, what)
        if learns:
            result[SUCCEEDED] = succeeded
            result[STALLING] = _stalling(game[REPEATS], succeeded, hopeless)
        _advance(league, table)


@kernel
def _stalling(repeats: int, hit: bool, hopeless: bool) -> float:
    """A fresh ask that all know will miss counts too, or it would only learn to wait that way."""
    if hit:
        return 0.0
    return 1.0 if repeats else 0.3 * hopeless


@kernel
def _any_card(cards: int) -> int:
    for _ in range(np.random.randint(bit_count(cards))):
        cards &= cards - 1
    return bit_count((cards & -cards) - 1)


@kernel
def gather_signs(league: League, tables: Ints, signs: Sheet, ends: Ints) -> None:
    signs.used[0] = 0
    for place, table in enumerate(tables):
        write_signs(league.games[table], league.ledgers[table], signs, CELLS * table)
        ends[place] = signs.used[0]


class Secrets(NamedTuple):
    """What only training sees."""

    truths: Singles
    company: Singles
    """For each table, the share of each team that has each style."""
    successes: Singles
    """For each move, whether it would hit or be right."""


@kernel
def gather_rows(
    league: League,
    tables: Ints,
    readings: Singles,
    cells: Ints,
    ends: Ints,
    every_move: Ints,
    rows: Rows,
    secrets: Secrets,
) -> None:
    tilts, anything = np.ones((SUBJECTS, 8, 2)), np.full(8, -1)
    for kind in range(4):
        rows.used[kind] = 0
    for place, table in enumerate(tables):
        game, first = league.games[table], ends[place - 1] if place else 0
        spread(readings, cells, first, ends[place], tilts)
        mine = believe(game, game[TURN], tilts, anything)
        public = believe(game, ONLOOKER, tilts, anything)
        first_house, first_move = rows.used[HOUSE_ROWS], rows.used[MOVES]
        describe(game, league.ledgers[table], mine, public, rows, every_move[place] != 0)

        for row in range(first_house, rows.used[HOUSE_ROWS]):
            _tell_truth(game, public, rows.house_links[row, 2], secrets.truths[row])
        for move in range(first_move, rows.used[MOVES]):
            secrets.successes[move] = _success(game, rows.links[move])
        secrets.company[place] = 0
        for seat in range(game[PLAYERS]):
            side, style = (seat ^ game[TURN]) & 1, league.kind_styles[league.kinds[table], seat]
            secrets.company[place, STYLES * side + style] += 2 / game[PLAYERS]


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
