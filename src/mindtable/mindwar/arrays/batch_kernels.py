"""The batch's kernels: what `encoding.py` does for one view, done for many games at once.

A table is one row of integers: the referee's game, then the fields below.
"""

import numpy as np
from numpy.typing import NDArray

from mindtable.core.encoding import MOST, Int8s
from mindtable.mindwar.arrays import compiled_rules
from mindtable.mindwar.arrays.compiled_rules import (
    COUNTS,
    HANDS,
    HOUSES,
    IN_PLAY,
    LEAD,
    LIMIT,
    LITERATURE,
    MAY,
    MOVED,
    NAMED,
    NOBODY,
    OVER,
    PHASE,
    PLAYERS,
    REPEATS,
    SHOWN,
    STANDOFF,
    TURN,
    WINNER,
    WON,
)
from mindtable.mindwar.compiling import Ints, bit_count, kernel
from mindtable.mindwar.engine.cards import FIRST_CARDS

# Two streams of chance, so that asking for random actions changes no deal.
DEAL_CHANCE, PLAY_CHANCE = range(compiled_rules.SIZE, compiled_rules.SIZE + 2)
# A half-made declaration: 1 + its House, or 0; how many holders it has named; and who, in octal.
DECLARING, NAMES, HOLDERS = range(PLAY_CHANCE + 1, PLAY_CHANCE + 4)
# The legal actions, as masks. Seats are counted from the seat on turn.
ASK_CARDS, ASK_SEATS, CLAIMS, SNEAKS, SEATS = range(HOLDERS + 1, HOLDERS + 6)
SIZE = SEATS + 1

# Marsaglia's multiply-with-carry generator. Its period is about 2**62, and it never overflows an
# int64, which plain Python would warn of. A state is any number from 1 to CHANCE_STATES - 1.
_MULTIPLIER = 2083801278
CHANCE_STATES = (_MULTIPLIER << 32) - 1

# For each eight bits, the word whose bytes are those bits.
_BYTES = np.unpackbits(np.arange(256, dtype=np.uint8), bitorder="little").view(np.int64)
_MOST_CARDS = 54


@kernel
def _below(table: Ints, stream: int, count: int) -> int:
    state = table[stream] = _MULTIPLIER * (table[stream] & 0xFFFFFFFF) + (table[stream] >> 32)
    return int((state & 0xFFFFFFFF) * count >> 32)


@kernel
def _any_of(table: Ints, mask: int) -> int:
    """The number of one of the mask's bits, at random."""
    for _ in range(_below(table, PLAY_CHANCE, bit_count(mask))):
        mask &= mask - 1
    return bit_count(~mask & mask - 1)


@kernel
def _from_turn(table: Ints, seats: int) -> int:
    """A mask of seats, counted anew from the seat on turn."""
    return int((seats << table[PLAYERS] | seats) >> table[TURN] & (1 << table[PLAYERS]) - 1)


@kernel
def _seat_at(table: Ints, step: int) -> int:
    seat = table[TURN] + step
    return int(seat - table[PLAYERS] if seat >= table[PLAYERS] else seat)


@kernel
def _houses_of(cards: int) -> int:
    """A mask of whole Houses' cards, as a mask of Houses."""
    # The first bit of each House, drawn together in twos, then fours, then all nine.
    bits = cards & FIRST_CARDS
    bits = (bits | bits >> 5) & 0x3003003003003
    bits = (bits | bits >> 10) & 0x100000F00000F
    return (bits | bits >> 20 | bits >> 40) & 0x1FF


@kernel
def _parts(table: Ints) -> tuple[int, int, int]:
    """Where the claims, the Sneak Attacks and the seats start among the actions."""
    claims = table[PLAYERS] // 2 * 6 * table[HOUSES]
    sneaks = claims + table[HOUSES]
    return claims, sneaks, sneaks if table[LITERATURE] else sneaks + table[HOUSES]


@kernel
def _deal(table: Ints) -> None:
    players, cards = table[PLAYERS], 6 * table[HOUSES]
    for seat in range(players):
        table[HANDS + seat] = 0
    # Each card goes to one of the places still empty, all equally likely.
    for card in range(cards):
        place = _below(table, DEAL_CHANCE, cards - card)
        for seat in range(players):
            place -= compiled_rules.hand_size(table, seat, 0) - bit_count(table[HANDS + seat])
            if place < 0:
                table[HANDS + seat] |= 1 << card
                break
    toss = _below(table, DEAL_CHANCE, 2)
    if toss and cards % players:  # the larger hands start at the toss
        more = cards % players
        table[HANDS], table[HANDS + more] = table[HANDS + more], table[HANDS]
    compiled_rules.open_game(table, toss)


@kernel
def _find_legal(table: Ints) -> None:
    seat = table[TURN]
    cards = claims = sneaks = seats = 0
    opponents = _from_turn(table, compiled_rules.seats_with_cards(table, ~seat & 1))
    if table[PHASE] == LEAD:
        seats = _from_turn(table, compiled_rules.leaders(table))
    elif table[DECLARING]:
        seats = 0b01010101 & (1 << table[PLAYERS]) - 1 if table[LITERATURE] else opponents
    else:
        cards = compiled_rules.askable(table[HANDS + seat]) if opponents else 0
        claims = _houses_of(table[IN_PLAY]) if compiled_rules.may_declare(table) else 0
        sneaks = claims if opponents and not table[LITERATURE] else 0
    table[ASK_CARDS], table[ASK_SEATS] = cards, opponents
    table[CLAIMS], table[SNEAKS], table[SEATS] = claims, sneaks, seats


@kernel
def _act(table: Ints, action: int) -> None:
    claims, sneaks, seats = _parts(table)
    if action < claims:
        opponent, card = divmod(action, 6 * table[HOUSES])
        compiled_rules.ask(table, _seat_at(table, 2 * opponent + 1), card)
    elif action < sneaks:
        if table[LITERATURE]:
            table[DECLARING] = 1 + action - claims
        else:
            compiled_rules.declare(table, action - claims, -1)
    elif action < seats:
        opponents = table[ASK_SEATS]
        if bit_count(opponents) > 1:
            table[DECLARING] = 1 + action - sneaks
        else:
            only = _seat_at(table, bit_count(opponents - 1))
            compiled_rules.declare(table, action - sneaks, only * 0o111111)
    elif table[PHASE] == LEAD:
        compiled_rules.lead(table, _seat_at(table, action - seats))
    else:
        table[HOLDERS] |= _seat_at(table, action - seats) << 3 * table[NAMES]
        table[NAMES] += 1
        if table[NAMES] == 6:
            compiled_rules.declare(table, table[DECLARING] - 1, table[HOLDERS])
            table[DECLARING] = table[NAMES] = table[HOLDERS] = 0


@kernel
def deal(tables: Ints) -> None:
    for number in range(len(tables)):
        _deal(tables[number])
        _find_legal(tables[number])


@kernel
def first_illegal(tables: Ints, actions: Ints) -> int:
    """The first table whose action is not legal, or -1."""
    claims, sneaks, seats = _parts(tables[0])
    cards = 6 * tables[0, HOUSES]
    for number in range(len(tables)):
        action = actions[number]
        if not 0 <= action < seats + tables[0, PLAYERS]:
            return number
        if action < claims:
            opponent, card = divmod(action, cards)
            legal = (
                tables[number, ASK_CARDS] >> card & tables[number, ASK_SEATS] >> 2 * opponent + 1
            )
        elif action < sneaks:
            legal = tables[number, CLAIMS] >> action - claims
        elif action < seats:
            legal = tables[number, SNEAKS] >> action - sneaks
        else:
            legal = tables[number, SEATS] >> action - seats
        if not legal & 1:
            return number
    return -1


@kernel
def step(
    tables: Ints, actions: Ints, rewards: NDArray[np.float32], ended: NDArray[np.bool_]
) -> None:
    """Take a legal action at each table, and deal again where that ends the game."""
    for number in range(len(tables)):
        table = tables[number]
        _act(table, actions[number])
        if table[PHASE] == OVER:
            ended[number] = True
            if table[WINNER] != NOBODY:
                for seat in range(table[PLAYERS]):
                    rewards[number, seat] = 1 if seat & 1 == table[WINNER] else -1
            _deal(table)
        _find_legal(table)


@kernel
def choose_at_random(tables: Ints, actions: Ints) -> None:
    """As `bots/random.py` plays."""
    claims, _, seats = _parts(tables[0])
    for number in range(len(tables)):
        table = tables[number]
        hand = table[HANDS + table[TURN]]
        if table[SEATS]:
            actions[number] = seats + _random_seat(table, hand)
            continue
        # Adding 1 to a House's first five bits carries into the sixth only if all are set.
        whole = ((hand & 31 * FIRST_CARDS) + FIRST_CARDS & hand) >> 5 & FIRST_CARDS
        if table[CLAIMS] and (whole or not table[ASK_CARDS]):
            actions[number] = claims + _any_of(table, _houses_of(whole) or table[CLAIMS])
        else:
            opponent = _any_of(table, table[ASK_SEATS]) // 2
            actions[number] = opponent * 6 * table[HOUSES] + _any_of(table, table[ASK_CARDS])


@kernel
def _random_seat(table: Ints, hand: int) -> int:
    if table[PHASE] == LEAD:
        best, most = 0, 0
        for seat in range(table[PLAYERS]):
            step = (seat - table[TURN]) % table[PLAYERS]
            if table[SEATS] >> step & 1 and table[COUNTS + seat] > most:
                best, most = step, table[COUNTS + seat]
        return 0 if hand else best
    if not table[LITERATURE]:  # a Sneak Attack that some other policy began
        return _any_of(table, table[SEATS])
    partners = _from_turn(table, compiled_rules.seats_with_cards(table, table[TURN] & 1)) & ~1
    if hand >> 6 * (table[DECLARING] - 1) + table[NAMES] & 1 or not partners:
        return 0
    return _any_of(table, partners)


def write(tables: Ints, observations: Int8s, masks: Int8s, turns: Ints) -> None:
    """Write out what each table's seat on turn sees, and may do."""
    _write_observations(tables, observations, _words(observations))
    _write_masks(tables, masks.shape[1], _words(masks))
    turns[:] = tables[:, TURN]


def _words(rows: Int8s) -> Ints:
    """The same memory, as a word that starts at each byte: eight entries take one store."""
    return np.ndarray((rows.size - 7,), np.int64, rows.data, strides=(1,))


@kernel
def _put(words: Ints, at: int, bits: int, count: int) -> None:
    """Write `count` bits as bytes, rounding up to eights. Later parts cover what spills over.

    With a constant `count` this compiles to a few stores, and no loop.
    """
    for word in range((count + 7) >> 3):
        words[np.uint64(at) + np.uint64(8 * word)] = _BYTES[bits >> 8 * word & 255]


@kernel
def _write_observations(tables: Ints, observations: Int8s, words: Ints) -> None:
    # Masking by 7 or 15 changes nothing, but shows the compiler that an index is not negative.
    players, houses, size = tables[0, PLAYERS] & 15, tables[0, HOUSES], observations.shape[1]
    cards = 6 * houses
    card_sets, house_sets = np.empty(2 + 3 * players, np.int64), np.empty(players + 5, np.int64)
    counts = np.empty(players, np.int8)
    for number in range(len(tables)):
        table, at = tables[number], number * size
        turn, in_play = table[TURN] & 7, table[IN_PLAY]
        hand = table[HANDS + turn]
        card_sets[0], card_sets[1] = hand, table[MOVED] & in_play
        once = twice = 0
        for step in range(players):
            seat = (turn + step - (players if turn + step >= players else 0)) & 7
            counts[step] = table[COUNTS + seat]
            may = card_sets[2 + step] = table[MAY + seat] & in_play if table[COUNTS + seat] else 0
            if step:
                once, twice = once | may, twice | once & may
            card_sets[2 + 2 * players + step] = table[NAMED + seat] & in_play
            house_sets[step] = _houses_of(table[SHOWN + seat] & in_play)
        card_sets[2 + players] = card_sets[2] & ~once
        for step in range(1, players):
            card_sets[2 + step] &= ~hand
            card_sets[2 + players + step] = card_sets[2 + step] & ~twice

        house = next_card = holders = 0
        if table[DECLARING]:
            house = 1 << table[DECLARING] - 1
            next_card = 1 << 6 * (table[DECLARING] - 1) + table[NAMES]
            for rank in range(table[NAMES]):
                holder = (table[HOLDERS] >> 3 * rank & 7) - turn
                holders |= 1 << rank * players + holder % players
        house_sets[players] = table[WON + (turn & 1)]
        house_sets[players + 1] = table[WON + (~turn & 1)]
        house_sets[players + 2] = table[WON + NOBODY]
        house_sets[players + 3] = house if table[LITERATURE] else 0
        house_sets[players + 4] = 0 if table[LITERATURE] else house

        for part in range(len(card_sets)):
            _put(words, at + part * cards, card_sets[part], 48)
            if cards > 48:
                _put(words, at + part * cards + 48, card_sets[part] >> 48, 8)
        at += len(card_sets) * cards
        for part in range(len(house_sets)):
            _put(words, at + part * houses, house_sets[part], 8)
            if houses > 8:
                _put(words, at + part * houses + 8, house_sets[part] >> 8, 8)
        at += len(house_sets) * houses
        _put(words, at, next_card, _MOST_CARDS)
        _put(words, at + cards, holders | 1 << 6 * players, 7 * players)  # and `turn`

        # A row ends byte by byte, so nothing spills into another thread's.
        for step in range(players):
            observations[number, np.uint64(size - 5 - players + step)] = counts[step]
        observations[number, size - 5] = table[PHASE] == LEAD
        observations[number, size - 4] = table[CLAIMS] != 0 or table[DECLARING] != 0
        observations[number, size - 3] = table[STANDOFF]
        observations[number, size - 2] = min(table[REPEATS], MOST)
        observations[number, size - 1] = min(table[LIMIT] - table[REPEATS], MOST)


@kernel
def _write_masks(tables: Ints, size: int, words: Ints) -> None:
    players, cards = tables[0, PLAYERS], 6 * tables[0, HOUSES]
    claims, sneaks, seats = _parts(tables[0])
    for number in range(len(tables)):
        table, at = tables[number], number * size
        for opponent in range(players // 2):
            asks = table[ASK_CARDS] if table[ASK_SEATS] >> 2 * opponent + 1 & 1 else 0
            _put(words, at + opponent * cards, asks, _MOST_CARDS)
        rest = table[CLAIMS] | table[SNEAKS] << sneaks - claims | table[SEATS] << seats - claims
        # The last word ends with the row, so nothing spills into another thread's.
        _put(words, at + claims, rest, size - claims - 8)
        _put(words, at + size - 8, rest >> size - claims - 8, 8)
