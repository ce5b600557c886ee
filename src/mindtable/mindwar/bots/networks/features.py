"""A position as rows of numbers for the network, from the mover's hand and public facts alone."""

from typing import Any, NamedTuple

import numpy as np

from mindtable.mindwar.arrays.compiled_rules import (
    ANY_TIME,
    COUNTS,
    HANDS,
    HAS_ASKED,
    HOUSES,
    IN_PLAY,
    LIMIT,
    LITERATURE,
    MAY,
    MOVED,
    OWN_TURN,
    PLAYERS,
    REPEATS,
    SHOWN,
    STANDOFF,
    STANDOFF_AT,
    TURN,
    VOID_SPLITS,
    WON,
    askable,
    is_repeat,
    may_ask,
    may_declare,
    seats_with_cards,
)
from mindtable.mindwar.bots.networks.beliefs import (
    Belief,
    likeliest_layout,
    side_chance,
    whole_chance,
)
from mindtable.mindwar.bots.networks.evidence import (
    ASKED_LAST,
    ASKS,
    FEW_WAITS,
    HABITS,
    HEAT,
    lingers,
    open_cards,
    realm_race,
    waits,
)
from mindtable.mindwar.compiling import Floats, Ints, Singles, bit_count, kernel

TABLE_WIDTH, HOUSE_WIDTH, STAKE_WIDTH, MOVE_WIDTH = 30, 46, 12, 33
TABLE_SIZE = 0  # a table's first feature: -1, 0 or 1
THEY_LINGER = 28
# A move's first features. A move is worth `CHANCE` as an ask's hit, or as a right declaration.
IS_ASK, IS_CLAIM, IS_SNEAK, CHANCE, LOG_ODDS = range(5)
GAMBLE = 9  # a declaration's chance, less the chance that it is wrong
IS_REPEAT = 18
AT_LIMIT = 20  # an ask that ends the game
TIRESOME = 32  # one wait too many, against opponents who have not waited so long themselves
# The columns of `Rows.links`: a move's rows in the other arrays, then the move itself. `WHAT` is
# a mask of cards that are all alike for an ask, or the holders that a declaration names.
AT_TABLE, AT_HOUSE, AT_STAKE, HOUSE, TARGET, WHAT = range(6)
TABLES, HOUSE_ROWS, STAKES, MOVES = range(4)
MOST_MOVES = 200
RIVALS = 4


class Rows(NamedTuple):
    """Many positions, laid end to end. A *stake* is one opponent's part in one House."""

    tables: Singles
    houses: Singles
    stakes: Singles
    moves: Singles
    house_links: Ints
    """For each House's row: its table, its realm's number among all tables, and the House."""
    stake_links: Ints
    """For each stake: its House's row, and its opponent's number among all tables."""
    links: Ints
    used: Ints


def blank_rows(tables: int) -> Rows:
    return Rows(
        np.zeros((tables, TABLE_WIDTH), np.float32),
        np.zeros((9 * tables, HOUSE_WIDTH), np.float32),
        np.zeros((9 * RIVALS * tables, STAKE_WIDTH), np.float32),
        np.zeros((MOST_MOVES * tables, MOVE_WIDTH), np.float32),
        np.zeros((9 * tables, 3), np.int64),
        np.zeros((9 * RIVALS * tables, 2), np.int64),
        np.zeros((MOST_MOVES * tables, 6), np.int64),
        np.zeros(4, np.int64),
    )


def untrained_preferences() -> Singles:
    """Where training starts: ask for likely cards, and declare when fairly sure."""
    weights = np.zeros(MOVE_WIDTH, np.float32)
    weights[[CHANCE, GAMBLE, IS_CLAIM, IS_SNEAK]] = 7, 5, -3, -3
    return weights


def filled(rows: Rows) -> Rows:
    """A copy with only the rows in use."""
    tables, houses, stakes, moves = rows.used
    sizes = (tables, houses, stakes, moves, houses, stakes, moves, None)
    arrays: tuple[Any, ...] = rows
    return Rows._make(array[:size].copy() for array, size in zip(arrays, sizes, strict=True))


# What is worked out for each card, and used for both its House and the asks for it.
_OURS, _IN_REACH, _GUESSED, _GUESSABLE, _SNATCHED = range(5)


@kernel
def describe(
    game: Ints, ledger: Singles, mine: Belief, public: Belief, rows: Rows, every_move: bool
) -> None:
    """Add the position. Hopeless declarations are left out, unless `every_move`."""
    cards = _weigh_cards(game, mine, public)
    declares, must_declare = may_declare(game), not may_ask(game)
    first_move = rows.used[MOVES]
    for house in range(game[HOUSES]):
        if game[IN_PLAY] >> 6 * house & 1:
            first_stake = rows.used[STAKES]
            claim, split, sneak, holders = _add_house(
                game, ledger, mine, public, cards, house, rows
            )
            _add_asks(game, mine, public, cards, house, first_stake, rows)
            if declares and (every_move or must_declare or claim > 0.03):
                _add_declaration(game, house, IS_CLAIM, claim, split, rows)
            may_sneak = not game[LITERATURE] and seats_with_cards(game, ~game[TURN] & 1) != 0
            if declares and may_sneak and (every_move or must_declare or sneak > 0.01):
                _add_declaration(game, house, IS_SNEAK, sneak, holders, rows)
            rows.used[HOUSE_ROWS] += 1
    _add_table(game, ledger, rows)
    if waits(game, ledger) >= FEW_WAITS and not lingers(game, ledger, ~game[TURN] & 1):
        _mark_tiresome(rows.moves[first_move : rows.used[MOVES]])


@kernel
def _mark_tiresome(moves: Singles) -> None:
    """Only if some fresh ask is open, so that good manners never force a wild declaration."""
    fresh = False
    for move in moves:
        fresh = fresh or move[IS_ASK] > move[IS_REPEAT]
    for move in moves:
        move[TIRESOME] = fresh and move[IS_ASK] * move[IS_REPEAT] > 0 and move[CHANCE] < 0.5


@kernel
def _weigh_cards(game: Ints, mine: Belief, public: Belief) -> Floats:
    team, cards = game[TURN] & 1, np.zeros((54, 5))
    for card in range(6 * game[HOUSES]):
        if not game[IN_PLAY] >> card & 1:
            continue
        ours = side_chance(game, mine, card, team)
        seen_ours = side_chance(game, public, card, team)
        best = top = guessed = 0.0
        for seat in range(game[PLAYERS]):
            if seat & 1 != team:
                best = max(best, mine.chances[card, seat])
            elif public.chances[card, seat] > top:
                top, guessed = public.chances[card, seat], mine.chances[card, seat]
        cards[card, _OURS] = ours
        cards[card, _IN_REACH] = ours + best
        # The opponents name the seat that looks likeliest. A card that we win is seen by all.
        cards[card, _GUESSED] = guessed + 1 - ours
        cards[card, _GUESSABLE] = 1 - ours + ours * top / max(seen_ours, 1e-9)
        cards[card, _SNATCHED] = guessed
    return cards


@kernel
def _product(cards: Floats, column: int, house: int, but: int) -> float:
    product = 1.0
    for card in range(6 * house, 6 * house + 6):
        if card != but:
            product *= cards[card, column]
    return product


@kernel
def _add_table(game: Ints, ledger: Singles, rows: Rows) -> None:
    seat, team = game[TURN], game[TURN] & 1
    ours, theirs = bit_count(game[WON + team]), bit_count(game[WON + 1 - team])
    left, held = bit_count(game[IN_PLAY]) // 6, 0
    for other in range(team, game[PLAYERS], 2):
        held += game[COUNTS + other]
    waiting = game[STANDOFF_AT] != 0 and not game[STANDOFF]
    to_standoff = max(game[STANDOFF_AT] - game[REPEATS], 1)
    for column, value in enumerate(
        (
            game[PLAYERS] / 2 - 3,
            1.0 * (game[OWN_TURN] != 0 or game[STANDOFF] != 0),
            1.0 * (game[STANDOFF] != 0),
            1.0 * (game[LITERATURE] != 0 and game[VOID_SPLITS] == 0),
            ours / 3,
            theirs / 3,
            (ours - theirs) / 2,
            left / 4,
            2 * (ours - theirs) / (left + 1),
            1.0 * (ours - theirs > left) - 1.0 * (theirs - ours > left),
            1.0 * (ours - theirs >= left) - 1.0 * (theirs - ours >= left),
            1.0 * (left & 1),
            2 / (left + 1),
            min(game[REPEATS], 60) / 20,
            waiting * max(1 - to_standoff / 20, 0.0) * 2,
            waiting * 2 / to_standoff,
            1.0 * (game[STANDOFF_AT] == 0 or to_standoff > 40),
            2 / max(game[LIMIT] - game[REPEATS], 1),
            1.0 * may_declare(game),
            1.0 * (game[HAS_ASKED] != 0),
            game[COUNTS + seat] / 8,
            (held - 3 * left) / 6,
            bit_count(seats_with_cards(game, team)) / 2,
            bit_count(seats_with_cards(game, 1 - team)) / 2,
            bit_count(game[IN_PLAY] & ~game[MOVED]) / 24,
            bit_count(askable(game[HANDS + seat])) / 12,
            min(waits(game, ledger) / FEW_WAITS, 1.0),
            1.0 * lingers(game, ledger, team),
            1.0 * lingers(game, ledger, 1 - team),
            1.0 * game[ANY_TIME],
        )
    ):
        rows.tables[rows.used[TABLES], column] = value
    rows.used[TABLES] += 1


@kernel
def _add_house(
    game: Ints, ledger: Singles, mine: Belief, public: Belief, cards: Floats, house: int, rows: Rows
) -> tuple[float, int, float, int]:
    """Gives the chance and holders of the likeliest claim, then of the likeliest Sneak Attack."""
    seat, team, mask = game[TURN], game[TURN] & 1, 63 << 6 * house
    row, table, hand = rows.used[HOUSE_ROWS], rows.used[TABLES], game[HANDS + game[TURN]] & mask
    ours = whole_chance(game, mine, house, team, -1)
    theirs = whole_chance(game, mine, house, 1 - team, -1)
    pinned, split = likeliest_layout(game, mine, house, team, ours * game[LITERATURE])
    spotted, holders = likeliest_layout(
        game, mine, house, 1 - team, theirs * (1 - game[LITERATURE])
    )
    share = seen_share = sure_ours = sure_theirs = gifts = snatched = 0.0
    for card in range(6 * house, 6 * house + 6):
        share += cards[card, _OURS]
        seen_share += side_chance(game, public, card, team)
        sure_ours += cards[card, _OURS] > 0.999
        sure_theirs += cards[card, _OURS] < 0.001
        gifts += cards[card, _IN_REACH] - cards[card, _OURS] > 0.95
        snatched += cards[card, _SNATCHED]
    mates = rivals = top_mate = top_rival = heat = 0.0
    no_mate = 1.0
    threat = _product(cards, _GUESSED, house, -1)
    for other in range(game[PLAYERS]):
        count, holds = mine.counts[house, other], mine.holds[house, other]
        heat += ledger[house, other, HEAT]
        if other & 1 == team:
            if other != seat:
                mates += holds
                top_mate = max(top_mate, count)
                no_mate *= 1 - holds
            continue
        rivals, top_rival = rivals + holds, max(top_rival, count)
        if not game[COUNTS + other]:
            continue
        stake, known = rows.used[STAKES], game[MAY + other] & game[MOVED] & game[IN_PLAY]
        for column, value in enumerate(
            (
                count / 2,
                1.0 * holds,
                bit_count(known & mask) / 2,
                1.0 * (known & mask != 0 or game[SHOWN + other] & mask != 0),
                public.counts[house, other] / 2,
                min(ledger[house, other, ASKS], 6.0) / 3.0,
                min(ledger[house, other, HEAT], 4.0) / 2.0,
                2 * holds * threat,
                holds * snatched / 2,
                game[COUNTS + other] / 8,
                bit_count(known) / 6,
                1.0 * (ledger[HABITS, other, ASKED_LAST] != 0),
            )
        ):
            rows.stakes[stake, column] = value
        rows.stake_links[stake, 0], rows.stake_links[stake, 1] = row, RIVALS * table + other // 2
        rows.used[STAKES] += 1
    unmoved = bit_count(mask & ~game[MOVED])
    our_race, their_race = realm_race(game, house, team), realm_race(game, house, 1 - team)
    for column, value in enumerate(
        (
            bit_count(hand) / 3,
            1.0 * (hand != 0),
            1.0 * (bit_count(hand) == 1),
            bit_count(hand & ~game[MOVED]) / 2,
            1.0 * (hand & ~game[MOVED] != 0),
            1.0 * (hand != 0 and hand == game[HANDS + seat]),
            share / 2 - 1.5,
            seen_share / 2 - 1.5,
            sure_ours / 3,
            sure_theirs / 3,
            bit_count(open_cards(game, team) & mask & ~hand) / 3,
            bit_count(open_cards(game, 1 - team) & mask) / 3,
            unmoved / 3,
            1.0 * (unmoved == 0),
            1.0 * (unmoved == 1),
            2 * ours,
            1.0 * (ours > 0.999),
            2 * theirs,
            2 * pinned,
            2 * spotted,
            2 * ours * pinned,
            2 * theirs * spotted,
            2 * threat,
            2 * _product(cards, _GUESSABLE, house, -1),
        )
    ):
        rows.houses[row, column] = value
    for column, value in enumerate(  # Numba cannot compile one longer tuple
        (
            2 * ours * threat,
            2 * whole_chance(game, public, house, team, -1),
            2 * whole_chance(game, public, house, 1 - team, -1),
            2 * _product(cards, _IN_REACH, house, -1),
            gifts / 2,
            snatched / 2,
            public.counts[house, seat] / 2,
            1.0 * public.holds[house, seat],
            1.0 * public.hides[house, seat],
            mates,
            1 - no_mate,
            rivals,
            top_mate / 2,
            top_rival / 2,
            min(heat, 4.0) / 2,
            min(ledger[house, seat, ASKS], 6.0) / 3.0,
            (our_race + 1) / 2,
            (their_race + 1) / 2,
            1.0 * (our_race >= 2),
            1.0 * (their_race >= 2),
            2.0 * (our_race == 3),
            2.0 * (their_race == 3),
        )
    ):
        rows.houses[row, 24 + column] = value
    realm = 0 if game[LITERATURE] else house // 4
    rows.house_links[row, 0], rows.house_links[row, 1] = table, 2 * table + realm
    rows.house_links[row, 2] = house
    if game[LITERATURE]:
        return ours * pinned, split, 0.0, holders
    return ours, -1, theirs * spotted, holders


@kernel
def _start_move(rows: Rows, kind: int, chance: float, house: int, target: int, what: int) -> int:
    move = rows.used[MOVES]
    rows.used[MOVES] += 1
    for column in range(MOVE_WIDTH):
        rows.moves[move, column] = 0
    rows.moves[move, kind], rows.moves[move, CHANCE] = 1, chance
    rows.moves[move, LOG_ODDS] = np.log((chance + 0.002) / (1.002 - min(chance, 1.0))) / 4
    rows.moves[move, 5], rows.moves[move, 6] = chance < 1e-6, chance > 1 - 1e-6
    rows.links[move, AT_TABLE] = rows.used[TABLES]
    rows.links[move, AT_HOUSE] = rows.used[HOUSE_ROWS]
    rows.links[move, AT_STAKE] = 0
    rows.links[move, HOUSE], rows.links[move, TARGET], rows.links[move, WHAT] = house, target, what
    return int(move)


@kernel
def _add_declaration(
    game: Ints, house: int, kind: int, chance: float, named: int, rows: Rows
) -> None:
    team = game[TURN] & 1
    move = _start_move(rows, kind, chance, house, -1, named)
    rows.moves[move, 7] = 2 * chance * (realm_race(game, house, team) == 3)
    rows.moves[move, 8] = 2 * (1 - chance) * (realm_race(game, house, 1 - team) == 3)
    rows.moves[move, GAMBLE] = 2 * chance - 1


@kernel
def _alike(game: Ints, mine: Belief, card: int, other: int) -> bool:
    if (game[MOVED] >> card ^ game[MOVED] >> other) & 1:
        return False
    for seat in range(game[PLAYERS]):
        if (game[MAY + seat] >> card ^ game[MAY + seat] >> other) & 1:
            return False
        if abs(mine.chances[card, seat] - mine.chances[other, seat]) > 1e-9:
            return False
    return True


@kernel
def _add_asks(
    game: Ints, mine: Belief, public: Belief, cards: Floats, house: int, first: int, rows: Rows
) -> None:
    seat, hand, mask = game[TURN], game[HANDS + game[TURN]], 63 << 6 * house
    wanted, rivals_hold = askable(hand) & mask, 0
    for target in range(~seat & 1, game[PLAYERS], 2):
        rivals_hold += game[COUNTS + target]
    for card in range(6 * house, 6 * house + 6):
        if not wanted >> card & 1:
            continue
        group = 0
        for other in range(card, 6 * house + 6):
            if wanted >> other & 1 and _alike(game, mine, card, other):
                group |= 1 << other
        wanted &= ~group
        theirs, completes = 1 - cards[card, _OURS], _product(cards, _OURS, house, card)
        exposed = _product(cards, _GUESSED, house, card)
        guessable = _product(cards, _GUESSABLE, house, card)
        runs = _product(cards, _IN_REACH, house, card)
        stuck = rivals_hold == 1 or not askable(hand | 1 << card)
        stake = first
        for target in range(~seat & 1, game[PLAYERS], 2):
            if not game[COUNTS + target]:
                continue
            hit, repeat = mine.chances[card, target], is_repeat(game, target, card)
            standoff = repeat and 0 < game[STANDOFF_AT] <= game[REPEATS] + 1
            declares = game[OWN_TURN] != 0 or game[STANDOFF] != 0 or standoff or stuck
            alone, next_best = 1.0, 0.0
            for other in range(6 * house, 6 * house + 6):
                alone *= 1 if other == card else 1 - mine.chances[other, target]
            for other in range(~seat & 1, game[PLAYERS], 2):
                next_best = max(next_best, 0 if other == target else mine.chances[card, other])
            move = _start_move(rows, IS_ASK, hit, house, target, group)
            rows.links[move, AT_STAKE] = stake
            stake += 1
            for column, value in enumerate(
                (
                    2 * hit - 1,
                    1.0 * public.chances[card, target],
                    1.0 * public.chances[card, seat],
                    theirs,
                    (theirs - hit) / max(1 - hit, 1e-6),
                    next_best / max(1 - hit, 1e-6),
                    1.0 * (game[MOVED] >> card & 1),
                    1.0 * (game[MAY + seat] >> card & 1),
                    1.0 * repeat,
                    1.0 * (repeat and standoff and not game[STANDOFF]),
                    2.0 * (repeat and game[REPEATS] + 1 >= game[LIMIT]),
                    1.0 * declares,
                    2 * completes,
                    2 * hit * completes * declares,
                    2 * hit * completes * exposed * (not declares),
                    2 * hit * completes * (1 - guessable),
                    2 * exposed,
                    2 * hit * runs,
                    alone,
                    2 * hit * alone,
                    1.0 * (game[COUNTS + target] == 1),
                    bit_count(group) / 3,
                )
            ):
                rows.moves[move, 10 + column] = value
