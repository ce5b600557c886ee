"""Kernels that deal the cards which a seat cannot see, as `inference/imagine.py` does."""

import numpy as np

from mindtable.mindgame.bots.search.rules import piles, words
from mindtable.mindgame.bots.search.rules.layout import (
    CHI_STACK,
    INSPIRATION,
    KINDS,
    PLACES,
    SEATS,
    Record,
    record,
)
from mindtable.mindgame.cardsets.reading import MAX_CARDS
from mindtable.mindgame.compiling import kernel
from mindtable.mindgame.inference.imagine import TRIES

_LISTS = ("affinities", "chi", "others", "sighted", "pinned")
UNSEEN = record(
    np.int64,
    ["seat", "chance", "under", "drawn", *(f"{name}_left" for name in _LISTS)],
    *((name, np.uint8, MAX_CARDS) for name in (*_LISTS, "sighted_at")),
    ("pinned_at", np.int64, MAX_CARDS),
    *((name, np.int64, PLACES) for name in ("room", "open", "least")),
    *((name, np.float64, PLACES) for name in ("chi_odds", "odds")),
    ("rows", np.float64, (KINDS, PLACES)),
    ("most", np.int64, SEATS),
    ("expected", np.float64, SEATS),  # the Affinities in each Hand
)


@kernel
def _choose_place(table: Record, unseen: Record, places: int) -> int:
    total, last = 0.0, 0
    for place in range(places):
        total += unseen.odds[place] * (unseen.open[place] > 0)
    luck = piles.roll(table) * total
    for place in range(places):
        if unseen.open[place] and unseen.odds[place]:
            luck, last = luck - unseen.odds[place], place
            if luck < 0:
                break
    return last


@kernel
def _fill(deck: Record, table: Record, unseen: Record, place: int, card: int) -> None:
    piles.put(deck, table, place, card, place == unseen.under)
    unseen.open[place] -= 1


@kernel
def _set_aside(cards: Record, count: int, card: int) -> bool:
    """Moves a card to the end of the first `count`, if it is among them."""
    for index in range(count):
        if cards[index] == card:
            cards[index], cards[count - 1] = cards[count - 1], cards[index]
            return True
    return False


@kernel
def deal(deck: Record, tables: Record, unseen: Record) -> None:
    """The first table has only the known cards. The second gets them all."""
    for _ in range(TRIES):
        tables[1], fits = tables[0], True
        _deal_once(deck, tables[1], unseen)
        for place in range(PLACES):
            fits &= tables[1].held[place] >= unseen.least[place]
        if fits:
            break


@kernel
def _deal_once(deck: Record, table: Record, unseen: Record) -> None:
    places, seat, table.chance = piles.hand_of(deck.players), unseen.seat, unseen.chance
    for place in range(places):
        unseen.open[place] = unseen.room[place]
    chi, others, stacked = unseen.chi_left, unseen.others_left, unseen.room[CHI_STACK]
    spare = unseen.affinities_left + others - unseen.room[INSPIRATION]
    rest = unseen.affinities_left - unseen.drawn
    piles.sample(table, unseen.affinities, unseen.drawn, unseen.drawn)
    piles.sample(table, unseen.affinities[unseen.drawn :], rest, rest)
    for index in range(unseen.affinities_left):
        card = unseen.affinities[index]
        for place in range(places):
            fits = place == INSPIRATION or (spare > 0 and place != CHI_STACK)
            dealt = unseen.room[place] - unseen.open[place]
            dealt += unseen.room[place ^ 1] - unseen.open[place ^ 1]
            is_free = place <= CHI_STACK or dealt < unseen.most[place // 2 - 1]
            unseen.odds[place] = max(unseen.rows[card, place] * is_free, 1e-9) * fits
        place = _choose_place(table, unseen, places)
        _fill(deck, table, unseen, place, card)
        spare -= place != INSPIRATION
        if place != INSPIRATION:
            sure = unseen.rows[card, place] + unseen.rows[card, place ^ 1] > 0.6
            table.known[card] = table.known[card] | 1 << seat if sure else 0
    for index in range(unseen.sighted_left):
        card, place = unseen.sighted[index], unseen.sighted_at[index] + 0
        place ^= not unseen.open[place]
        if not unseen.open[place]:
            continue
        if deck.cards[card].kind == words.CHI:
            if chi > stacked and _set_aside(unseen.chi, chi, card):
                chi -= 1
                _fill(deck, table, unseen, place, card)
        elif spare and others > unseen.open[0] and _set_aside(unseen.others, others, card):
            others, spare = others - 1, spare - 1
            _fill(deck, table, unseen, place, card)
    piles.sample(table, unseen.chi, chi, chi)
    piles.sample(table, unseen.others, others, others)
    for index in range(chi):
        for place in range(places if index >= stacked else 0):
            dealt = piles.coins_in(table, place) + table.coins[place, 0]
            unseen.odds[place] = max(0.01, unseen.chi_odds[place] - dealt) * (place > CHI_STACK)
        place = CHI_STACK if index < stacked else _choose_place(table, unseen, places)
        _fill(deck, table, unseen, place, unseen.chi[index])
    for place in range(places):
        for _ in range(unseen.open[place]):
            others -= 1
            _fill(deck, table, unseen, place, unseen.others[others])
        if place == INSPIRATION or (place > CHI_STACK and place & 1):
            room = unseen.room[place]
            start = 0 if place == unseen.under else table.sizes[place] - room
            piles.sample(table, table.piles[place, start:], room, room)
    stack = table.piles[INSPIRATION]
    for index in range(unseen.pinned_left):
        piles.put(deck, table, INSPIRATION, unseen.pinned[index], False)
        for depth in range(table.sizes[INSPIRATION] - 1, unseen.pinned_at[index], -1):
            stack[depth], stack[depth - 1] = stack[depth - 1], stack[depth]
    for rival in range(deck.players):
        table.misread[rival] = unseen.expected[rival] - table.held[piles.hand_of(rival)]
    unseen.chance = table.chance * 16807 % piles.MODULUS
