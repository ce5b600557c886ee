"""Kernels that deal what a seat cannot see, make a real move there, and play on."""

import numpy as np

from mindtable.mindgame.bots.foresight.instinct import choose_row, strength, take_turn, weigh_turns
from mindtable.mindgame.bots.foresight.layout import (
    CHI,
    CHI_STACK,
    EVERYONE,
    FROM_INSPIRATION,
    INSPIRATION,
    KINDS,
    NOTHING,
    PLACES,
    SEATS,
    UNSET,
    Record,
)
from mindtable.mindgame.bots.foresight.piles import (
    carry,
    coins_in,
    draw,
    find,
    hand_of,
    lift,
    put,
    roll,
    shuffle,
    wins,
)
from mindtable.mindgame.bots.foresight.rules import (
    end_meditation,
    keep,
    meet_beings,
    pick_up,
    resolve,
    to_store,
)
from mindtable.mindgame.cardsets.cards import MAX_SPEND
from mindtable.mindgame.cardsets.reading import MAX_CARDS
from mindtable.mindgame.compiling import kernel
from mindtable.mindgame.effects.terms import WHOLE

MEDITATE, PICK_UP, KEEP, STORE, PLACE, STRIKE, RESUME = range(7)
_WORTH_OF_A_TURN = 0.998  # so that a sooner win is a better one

MOVE = np.dtype(
    [
        *((name, np.int64) for name in ("type", "card", "target", "zone", "stored", "shown")),
        *((name, np.int64) for name in ("victims", "step", "seen", "paying", "choosing")),
        ("pay", np.int64, MAX_SPEND),
        ("chosen", np.uint8, MAX_CARDS),
        *((name, np.float64) for name in ("total", "gaps", "squares")),  # gaps from the first move
    ],
    align=True,
)
_LISTS = ("affinities", "chi", "others", "sighted")
UNSEEN = np.dtype(
    [
        *((name, np.int64) for name in ("seat", "next", "chi_count", "chance")),
        *((f"{name}_left", np.int64) for name in _LISTS),
        *((name, np.uint8, MAX_CARDS) for name in (*_LISTS, "sighted_at", "used")),
        *((name, np.int64, PLACES) for name in ("room", "open")),
        *((name, np.float64, PLACES) for name in ("chi_odds", "odds")),
        ("rows", np.float64, (KINDS, PLACES)),
        ("expected", np.float64, SEATS),  # the Affinities in each Hand
        ("likings", np.float64, (KINDS, SEATS)),  # of each card on each seat
    ],
    align=True,
)


@kernel
def _choose_place(table: Record, unseen: Record, places: int) -> int:
    total, last = 0.0, 0
    for place in range(places):
        total += unseen.odds[place] * (unseen.open[place] > 0)
    luck = roll(table) * total
    for place in range(places):
        if unseen.open[place] and unseen.odds[place]:
            luck, last = luck - unseen.odds[place], place
            if luck < 0:
                break
    return last


@kernel
def _fill(deck: Record, table: Record, unseen: Record, place: int, card: int) -> None:
    put(deck, table, place, card)
    unseen.open[place] -= 1


@kernel
def _mix(table: Record, cards: Record, count: int) -> None:
    for index in range(count - 1):
        other = index + int(roll(table) * (count - index))
        cards[index], cards[other] = cards[other], cards[index]


@kernel
def _set_aside(cards: Record, count: int, card: int) -> bool:
    """Moves a card to the end of the first `count`, if it is among them."""
    for index in range(count):
        if cards[index] == card:
            cards[index], cards[count - 1] = cards[count - 1], cards[index]
            return True
    return False


@kernel
def deal(deck: Record, table: Record, unseen: Record) -> None:
    """Fills a table that has only the known cards, as `inference/imagine.py` does."""
    places, seat, table.chance = hand_of(deck.players), unseen.seat, unseen.chance
    for place in range(places):
        unseen.open[place] = unseen.room[place]
    chi, others = unseen.chi_left, unseen.others_left
    spare = unseen.affinities_left + others - unseen.room[INSPIRATION]
    _mix(table, unseen.affinities, unseen.affinities_left)
    for index in range(unseen.affinities_left):
        card = unseen.affinities[index] + 0
        for place in range(places):
            fits = place == INSPIRATION or (spare > 0 and place != CHI_STACK)
            unseen.odds[place] = max(unseen.rows[card, place], 1e-9) * fits
        place = _choose_place(table, unseen, places)
        _fill(deck, table, unseen, place, card)
        spare -= place != INSPIRATION
        if place != INSPIRATION:
            sure = unseen.rows[card, place] + unseen.rows[card, place ^ 1] > 0.6
            table.known[card] = table.known[card] | 1 << seat if sure else 0
    for index in range(unseen.sighted_left):
        card, place = unseen.sighted[index] + 0, unseen.sighted_at[index] + 0
        place ^= not unseen.open[place]
        if not unseen.open[place]:
            continue
        if deck.kind[card] == CHI:
            if chi > unseen.chi_count and _set_aside(unseen.chi, chi, card):
                chi -= 1
                _fill(deck, table, unseen, place, card)
        elif spare and others > unseen.open[0] and _set_aside(unseen.others, others, card):
            others, spare = others - 1, spare - 1
            _fill(deck, table, unseen, place, card)
    _mix(table, unseen.chi, chi)
    _mix(table, unseen.others, others)
    for index in range(chi):
        for place in range(places if index >= unseen.chi_count else 0):
            dealt = coins_in(table, place) + table.coins[place, 0]
            unseen.odds[place] = max(0.01, unseen.chi_odds[place] - dealt) * (place > CHI_STACK)
        place = CHI_STACK if index < unseen.chi_count else _choose_place(table, unseen, places)
        _fill(deck, table, unseen, place, unseen.chi[index] + 0)
    for place in range(places):
        for _ in range(unseen.open[place]):
            others -= 1
            put(deck, table, place, unseen.others[others] + 0)
        shuffle(table, place, table.sizes[place] - unseen.room[place], WHOLE)
    for rival in range(deck.players):
        table.misread[rival] = unseen.expected[rival] - table.held[hand_of(rival)]
    roll(table)
    unseen.chance = table.chance * 16807 % (2**31 - 1)


@kernel
def _habit(deck: Record, table: Record, mind: Record, weights: Record, seat: int) -> int:
    """The row of the Meditation that instinct would choose."""
    weigh_turns(deck, table, mind, weights, seat)
    rows = 0
    while rows < mind.count and mind.card[rows] == NOTHING:
        rows += 1
    return choose_row(table, mind, rows)


@kernel
def make(
    deck: Record, table: Record, mind: Record, weights: Record, seat: int, move: Record
) -> None:
    """A real move, and the rest of its turn."""
    hand = hand_of(seat)
    if move.type <= STORE:
        zone, stored, hiding = move.zone, move.stored, False
        if stored == UNSET:
            row = _habit(deck, table, mind, weights, seat)
            zone, hiding = mind.target[row] if zone == UNSET else zone, mind.paid[row] > 0
        if move.type == MEDITATE:
            draw(deck, table, seat, CHI_STACK, 1 + deck.chi_draw[table.beings[seat]])
        if move.type == KEEP:
            keep(deck, table, seat, move.card, move.seen)
        elif move.type != STORE:
            pick_up(deck, table, seat, zone if zone != UNSET else FROM_INSPIRATION)
        if stored == UNSET:
            stored = to_store(deck, table, seat, hiding)
        end_meditation(deck, table, seat, stored)
        return
    victims = move.victims
    if move.type != RESUME:
        lift(deck, table, hand, find(table, hand, move.card))
        for index in range(move.paying):
            carry(deck, table, hand, CHI_STACK, move.pay[index])
        if move.shown != NOTHING:
            table.known[move.shown] = EVERYONE
        if move.type == PLACE:
            table.beings[move.target] = move.card
            return
        victims = meet_beings(deck, table, seat, move.card, move.target)
    for index in range(move.choosing):
        table.chosen[index] = move.chosen[index]
    resolve(deck, table, seat, move.card, victims, move.step, move.choosing)


@kernel
def _play_on(
    deck: Record, table: Record, mind: Record, weights: Record, seat: int, mover: int, turns: int
) -> tuple[float, int]:
    """The seat's chance of winning, and the steps that it took to find."""
    for turn in range(turns + 1):
        if wins(deck, table, mover):
            return (mover == seat) * _WORTH_OF_A_TURN**turn, turn + 1
        if turn < turns:
            take_turn(deck, table, mind, weights, mover)
            mover = (mover + 1) % deck.players
    own, total = 0.0, 1.0
    for other in range(deck.players):
        share = strength(deck, table, mind, weights, other, mover)
        own, total = own + share * (other == seat), total + share
    return own / total * _WORTH_OF_A_TURN**turns, turns + 1 + deck.players


@kernel
def glance(
    deck: Record, tables: Record, mind: Record, weights: Record, unseen: Record, deals: int
) -> None:
    """Adds to `likings` instinct's chance of each turn. The first table has the known cards."""
    for _ in range(deals):
        tables[1] = tables[0]
        deal(deck, tables[1], unseen)
        weigh_turns(deck, tables[1], mind, weights, unseen.seat)
        for row in range(mind.count):
            target = 0 if mind.card[row] == NOTHING else mind.target[row]
            unseen.likings[mind.card[row], target] += mind.chances[row] / deals


@kernel
def try_moves(
    deck: Record, tables: Record, mind: Record, weights: Record, unseen: Record, moves: Record,
    turns: int, budget: int,
) -> int:  # fmt: skip
    """Plays every move on in the same deals, with the same luck. Returns how many deals."""
    deals = 0
    while budget > 0 or deals < 2:
        tables[1] = tables[0]
        deal(deck, tables[1], unseen)
        deals, budget, first = deals + 1, budget - 4, 0.0
        for index in range(len(moves)):
            move, tables[2] = moves[index], tables[1]
            make(deck, tables[2], mind, weights, unseen.seat, move)
            chance, steps = _play_on(
                deck, tables[2], mind, weights, unseen.seat, unseen.next, turns
            )
            first, budget = first if index else chance, budget - steps
            move.total += chance
            move.gaps += first - chance
            move.squares += (first - chance) ** 2
    return deals
