"""Kernels that describe a seat's position, and each turn open to it, from what it would know."""

import numpy as np

from mindtable.mindgame.bots.search.habits import clashes_with
from mindtable.mindgame.bots.search.rules import piles, play, steps, words
from mindtable.mindgame.bots.search.rules.layout import (
    CHI_STACK,
    INSPIRATION,
    KINDS,
    NOTHING,
    NOW,
    PLACES,
    SEATS,
    UNSET,
    Record,
    record,
)
from mindtable.mindgame.compiling import kernel

LOOKS, USES = 24, 14
LORE = record(
    np.float32,
    "",
    # Whether it can end a clash, whether it is for Affinities alone, and how much a Being hinders.
    *((name, np.float32, KINDS) for name in ("worth", "sheds", "narrow", "burden")),
    ("looks", np.float32, (KINDS, LOOKS)),  # what a Being does, as a network takes it
    ("uses", np.float32, (KINDS, USES)),  # and what a card in Hand is good for
)

# What is said of a position. The seat's Being and its cards' uses follow.
(
    ALWAYS, CROWD, PROGRESS, ENOUGH, ONE_SHORT, TWO_SHORT, CLASH, CURABLE, DISCOUNT, STORED,
    EXPOSED, PURSE_TO_2, PURSE_TO_6, PURSE_TO_14, HAND_SIZE, WEAPONS, LEADS, OUT, LEADER,
    LEADER_READY, LEADER_GUARD, LEADER_PURSE, GUARDED, LUCK, STACK_LOW, CHI_LOW, WAIT, OWED,
    MY_BEING,
) = range(29)  # fmt: skip
MY_USES = MY_BEING + LOOKS
POSITION = MY_USES + USES

# What is said of a turn. The looks of a Being that it places on oneself follow.
(
    MEDITATES, INSPIRES, RECALLS, UNSEATS, HIDES, ATTACKS, PLACES_OWN, BURDENS, PAID, SHOWS, GOT,
    REACHES, DENIED, FOILS, LOOT, CHI_GOT, CHI_DENIED, LEARNT, UNGUARDS, UNSEATS_RIVAL, BLOCKED,
    REFLECTED, SHEDS, DRAWS, USES_UP, GIVES, SINKS, BURDEN_LEAD, BURDEN_GUARD, BURDEN_OFFENCE,
    BURDEN_WEIGHT, TEMPO, LOSES, FEEDS, NEW_BEING,
) = range(35)  # fmt: skip
TURN = NEW_BEING + LOOKS

MOST_TURNS = 48
HIDDEN = 48
MIND = record(
    np.int64,
    "count row source hiding",  # the turn chosen, and how a Meditation is to go on
    *((name, np.float64) for name in ("unknown", "luck", "named", "unnamed", "named_lead")),
    *((name, np.float64, PLACES) for name in ("guess", "sure", "useless")),
    ("leads", np.float64, SEATS),
    # A Meditation has no card. Its `target` is its pick-up, and `paid` whether it hides.
    *((name, np.int64, MOST_TURNS) for name in ("card", "target", "paid", "shows")),
    ("chances", np.float64, MOST_TURNS),
    ("position", np.float32, POSITION),
    ("turns", np.float32, (MOST_TURNS, TURN)),
    ("mood", np.float32, HIDDEN),
    ("hidden", np.float32, (MOST_TURNS, HIDDEN)),
    ("active", np.uint64, max(POSITION, TURN) + 1),
)
_SOURCES = (words.MEMORY, words.BEING, words.INSPIRATION)


@kernel
def _reckon(deck: Record, table: Record, mind: Record, seat: int) -> float:
    """Where the seat takes the Affinities to be. Returns how many of its own others know of."""
    for place in range(piles.hand_of(deck.players)):
        mind.sure[place] = mind.useless[place] = 0.0
    mind.unknown = exposed = 0.0
    for index in range(deck.kinds[-words.AFFINITY]):
        card = deck.of_kind[-words.AFFINITY, index]
        place = table.holder[card]
        if place // 2 - 1 == seat:
            exposed += table.known[card] & ~(1 << seat) != 0
        elif place != INSPIRATION and table.known[card] >> seat & 1:
            mind.sure[place] += 1
            mind.useless[place] += clashes_with(deck, table, seat, card)
        else:
            mind.unknown += 1
    for rival in range(deck.players):
        hand = piles.hand_of(rival)
        guess = min(table.held[hand] + table.misread[rival], table.sizes[hand])
        mind.guess[hand] = table.held[hand] if rival == seat else max(mind.sure[hand], guess)
        mind.guess[hand + 1] = table.held[hand + 1]
        need = deck.needed + deck.traits[table.beings[rival]].needed
        mind.leads[rival] = min(1.0, (mind.guess[hand] + mind.guess[hand + 1]) / need)
    mind.guess[INSPIRATION] = table.held[INSPIRATION]
    mind.luck = table.held[INSPIRATION] / max(1, table.sizes[INSPIRATION])
    return exposed


@kernel
def read_position(deck: Record, lore: Record, table: Record, mind: Record, seat: int) -> None:
    hand, it, exposed = piles.hand_of(seat), mind.position, _reckon(deck, table, mind, seat)
    for index in range(POSITION):
        it[index] = 0.0
    clash, being = piles.has_clash(deck, table, seat), table.beings[seat]
    for index in range(table.sizes[hand]):
        card = table.piles[hand, index]
        kind = deck.cards[card].kind
        if kind == words.BEING or kind == words.ATTACK:
            it[CURABLE] = max(it[CURABLE], clash * lore.sheds[card])
            it[WEAPONS] += 0.15 * (kind == words.ATTACK and it[WEAPONS] < 1)
            for use in range(USES):
                had, adds = it[MY_USES + use], lore.uses[card, use]
                it[MY_USES + use] = had if had > adds else adds
    for look in range(LOOKS):
        it[MY_BEING + look] = lore.looks[being, look]
    for rival in range(deck.players):
        theirs, guard = piles.hand_of(rival), lore.looks[table.beings[rival], 0]
        if rival != seat:
            lead, open_ = mind.leads[rival], guard <= 0
            it[LEADS] += open_ * (mind.sure[theirs] + mind.sure[theirs + 1]) / deck.needed
            it[OUT] += lead
            it[GUARDED] += lead * (not open_)
            if lead >= it[LEADER]:
                it[LEADER], it[LEADER_READY], it[LEADER_GUARD] = lead, lead**6, guard
                it[LEADER_PURSE] = min(piles.coins_in(table, theirs), 5) / 5
    purse = table.coins[hand, 1] + 2 * table.coins[hand, 2] + 3 * table.coins[hand, 3]
    short = piles.lacks(deck, table, seat) + clash
    it[ALWAYS], it[CROWD], it[OWED] = 1.0, 1 - 2 / deck.players, table.owed[seat]
    it[PROGRESS], it[CLASH] = min(1.5, 1 - short / deck.needed), clash
    it[ENOUGH], it[ONE_SHORT], it[TWO_SHORT] = short <= 0, short == 1, short == 2
    it[DISCOUNT], it[STORED] = table.held[hand] > 0, table.held[hand + 1] / deck.needed
    it[EXPOSED], it[HAND_SIZE] = exposed / deck.needed, min(table.sizes[hand], 24) / 16
    it[PURSE_TO_2], it[PURSE_TO_6] = min(purse, 2) / 2, min(purse, 6) / 6
    it[PURSE_TO_14], it[LUCK] = min(purse, 14) / 14, min(1.5, 5 * mind.luck)
    it[STACK_LOW] = 1 - min(table.sizes[INSPIRATION], 40) / 40
    it[CHI_LOW] = 1 - min(table.sizes[CHI_STACK], 6) / 6
    it[WAIT] = (seat - table.mover + deck.players * (seat < table.mover)) / deck.players


@kernel
def _add(mind: Record, card: int, target: int, paid: int, shows: bool) -> int:
    """Lists a turn, and returns its row. Any beyond the most take the last's place."""
    row: int = min(mind.count, MOST_TURNS - 1)
    mind.count = row + 1
    mind.card[row], mind.target[row], mind.paid[row], mind.shows[row] = card, target, paid, shows
    for index in range(TURN):
        mind.turns[row, index] = 0.0
    return row


@kernel
def _read_flow(
    deck: Record, table: Record, mind: Record, order: Record, see: int, count: int, odds: float
) -> float:
    """Of the last turn listed: cards that go from the table's owner to its receiver.

    Returns the Affinities that a rival would lose.
    """
    it, seat, place = (
        mind.turns[mind.count - 1],
        table.turn,
        piles.place_of(table.owner, order.zone),
    )
    reached = min(see or count, table.sizes[place])
    if not reached:
        return 0.0
    share, count, is_stack = reached / table.sizes[place], min(count, reached), place <= CHI_STACK
    is_mine, comes = table.owner == seat, table.receiver == seat and order.to != words.STACK
    if not (is_mine or is_stack) and ((table.doer == seat and see > 0) or (comes and not order.to)):
        it[LEARNT] += odds * share * (mind.guess[place] - mind.sure[place]) / 2
    if not order.to:
        return 0.0
    if is_stack:
        if order.to != words.STACK:
            cards = odds * (count / 2 if place == CHI_STACK else (count + reached) / 6)
            it[FEEDS if not comes else CHI_GOT if place == CHI_STACK else DRAWS] += cards
        return 0.0
    if table.receiver == table.owner and order.to != words.STACK:
        if not is_mine:
            it[SINKS] += odds * min(count, 3) / (3 if order.to == words.MEMORY else -3)
        elif order.to == words.HAND:
            it[RECALLS] = min(table.sizes[place], 3) / 3
        else:
            it[HIDES] = min(table.held[place], 2) / 2
        return 0.0
    got = share * mind.guess[place] * (order.only == 0 or order.only == words.AFFINITY)
    if order.asks and table.doer == table.owner:  # nobody parts with one that they can keep
        others = 0.0 if order.only else reached - got
        got = 0.0 if order.optional else max(0.0, min(got, count - others))
    elif order.asks and got:
        got = min(got, count) - 0.15 * min(got / count, count / got) * (share < 1)
    if is_mine:
        it[GIVES], it[LOSES] = 1.0, it[LOSES] + odds * got / 2
        if order.asks and table.doer == seat and table.dark[place] + table.light[place]:
            it[SHEDS] = piles.has_clash(deck, table, seat)
        return 0.0
    if order.only != words.AFFINITY:
        chi = min(count - got, share * piles.coins_in(table, place))
        chi *= order.only == 0 or order.only == words.CHI
        it[CHI_DENIED] += odds * min(chi, 4) / 3
        it[CHI_GOT] += odds * comes * min(chi, 4) / 2
        it[LOOT] += odds * comes * min(count - got - chi, 4) / 3
    it[GOT] += odds * comes * min(got, share * (mind.guess[place] - mind.useless[place])) / 2
    return float(odds * got)


@kernel
def _read_order(
    deck: Record, lore: Record, table: Record, mind: Record, order: Record, odds: float
) -> None:
    """Of the last turn listed: one order, between the seats that the table has cast."""
    it, task, seat, owner = mind.turns[mind.count - 1], table.agenda[NOW], table.turn, table.owner
    count, lead, being = (
        steps.amount(deck, table, task, order),
        mind.leads[owner],
        table.beings[owner],
    )
    is_idle = order.to == 0 and order.act != steps.MOVE
    is_idle |= steps.is_sealed(deck, table, task, owner, order.zone)
    if order.act == steps.TURNS:
        it[TEMPO] += odds * count * (1.0 if owner == seat else -lead)
    elif order.act == steps.NAME and table.doer == seat:
        hand = piles.hand_of(owner)
        for place in range(
            hand + (order.zone == words.MEMORY), hand + 1 + (order.zone != words.HAND)
        ):
            zone = words.HAND if place == hand else words.MEMORY
            if not steps.is_sealed(deck, table, task, owner, zone):
                mind.named += odds * (mind.sure[place] - mind.useless[place])
                mind.unnamed += odds * (mind.guess[place] - mind.sure[place])
        mind.named_lead = max(mind.named_lead, lead)
    elif order.act == steps.NAME or is_idle:
        return
    elif order.zone != words.BEING:
        see, count = steps.extent(deck, table, task, order, count)
        lost = _read_flow(deck, table, mind, order, see, count, odds)
        it[DENIED] += lost * lead / 2
        it[FOILS] += min(1.0, lost) * lead**6
        if order.act == steps.SWAP and table.receiver == seat != owner:
            it[LOSES] += odds * table.held[piles.place_of(seat, order.to)] / 2
    else:
        if being != NOTHING and owner != seat:
            it[UNGUARDS] += odds * lore.looks[being, 0] * lead
            it[UNSEATS_RIVAL] += odds * (0.5 - (lore.burden[being] > 0))
        if owner == seat or (order.act == steps.SWAP and table.receiver == seat):
            it[UNSEATS] = table.beings[seat] != NOTHING


@kernel
def _read_attack(deck: Record, lore: Record, table: Record, mind: Record) -> None:
    """Of the last turn listed, by where each of its orders would send which cards."""
    row, seat, task = mind.count - 1, table.turn, table.agenda[NOW]
    it, card, most, until_miss = mind.turns[row], mind.card[row], 0, False
    it[ATTACKS], it[USES_UP] = 1.0, deck.cards[card].once
    mind.named = mind.unnamed = mind.named_lead = 0.0
    task.seat, task.card, task.cue, task.result = seat, card, words.PLAYED, 1
    for at in range(deck.players):
        if not play.is_aimed(deck, table, seat, card, mind.target[row], at):
            continue
        theirs = deck.traits[table.beings[at]]
        if at != seat and theirs.blocks:
            it[BLOCKED] += 0.3 + mind.leads[at]
            it[REFLECTED] += theirs.reflect or theirs.counter
            continue
        task.target, task.chosen = at, seat if at != seat else (seat + 1) % deck.players
        for step in range(deck.scripts[card, -words.PLAYED, 1]):
            task.step = step
            order = steps.order_in_hand(deck, task)
            for number in range(steps.members(deck, order)):
                steps.cast(deck, table, task, order, number)
                odds = 0.5  # where it hangs on an earlier result
                if order.reports:
                    odds = 1.0 * steps.holds(deck, table, order.test, seat, table.them, 1)
                odds *= 0.5 if order.may and table.doer != seat else 1.0
                _read_order(deck, lore, table, mind, order, odds)
                if order.act == steps.NAME and order.only == words.AFFINITY and table.doer == seat:
                    count = steps.amount(deck, table, task, order)
                    most = steps.extent(deck, table, task, order, count)[1]
                    until_miss = order.until_miss > 0
    if most:
        chance = min(0.9, mind.unnamed / max(1.0, mind.unknown))
        hits = chance * max(0.0, min(most - mind.named, mind.unknown))
        hits = min(hits, chance / (1 - chance)) if until_miss else hits
        hits += min(most, mind.named)
        it[GOT] += hits / 2
        it[DENIED] += hits * mind.named_lead / 2
        it[FOILS] += min(1.0, hits) * mind.named_lead**6
    short = piles.lacks(deck, table, seat) + piles.has_clash(deck, table, seat)
    it[REACHES] = max(0.0, min(1.0, 2 * (it[GOT] - it[LOSES]) - short + 1))


@kernel
def list_meditations(deck: Record, lore: Record, table: Record, mind: Record) -> None:
    """After `read_position`. One from the Inspiration Stack stands for one with no pick-up too."""
    seat, mind.count = table.turn, 0
    hand, mine = piles.hand_of(seat), deck.traits[table.beings[seat]]
    for source in _SOURCES:
        is_open = play.may_pick_up(deck, table, seat, source)
        if not (
            is_open or (source == words.INSPIRATION and not play.must_pick_up(deck, table, seat))
        ):
            continue
        for hiding in range(1 + (table.held[hand] > 0 and mine.no_store == 0)):
            it = mind.turns[_add(mind, NOTHING, source, hiding, False)]
            it[MEDITATES], it[HIDES] = 1.0, hiding * min(table.held[hand], 3) / 3
            it[CHI_GOT] = min(1 + mine.chi_draw, table.sizes[CHI_STACK]) / 2
            if source == words.BEING:
                it[UNSEATS], it[PAID] = 1.0, mine.pickup_cost / 2
            elif source == words.MEMORY:
                top = table.piles[hand + 1, 0]
                it[RECALLS] = deck.cards[top].kind == words.AFFINITY
                it[LOOT] = (1 - it[RECALLS]) * lore.worth[top]
                it[SHEDS] = 0.3 * clashes_with(deck, table, seat, top)
            elif is_open:
                it[INSPIRES], it[GOT] = 1.0, min(1.0, mind.luck * (1 + mine.insight)) / 2


@kernel
def list_actions(deck: Record, lore: Record, table: Record, mind: Record) -> None:
    """After `list_meditations`."""
    seat, last = table.turn, NOTHING
    hand = piles.hand_of(seat)
    discount = table.held[hand] > 0 and deck.traits[table.beings[seat]].no_discount == 0
    for index in range(table.sizes[hand]):
        card, before = table.piles[hand, index] + 0, last
        kind, last = deck.cards[card].kind, card
        if card == before or kind == words.CHI or kind == words.AFFINITY:
            continue
        for at in range(deck.players):
            if at != seat and (  # these would do nothing, and take time
                lore.burden[card] == 0 if kind == words.BEING
                else lore.narrow[card] > 0 and mind.leads[at] < 0.02
            ):  # fmt: skip
                continue
            cost = play.cost_of(deck, table, seat, card, at)
            paid = piles.bill(table, seat, cost - discount)
            if cost == UNSET or paid == UNSET:
                continue
            shows = paid != piles.bill(table, seat, cost)
            it = mind.turns[_add(mind, card, at, paid, shows)]
            it[PAID], it[SHOWS] = paid / 2, shows
            if kind == words.ATTACK:
                _read_attack(deck, lore, table, mind)
            elif at == seat:
                clash = piles.has_clash(deck, table, seat)
                short = piles.lacks(deck, table, seat) + clash
                it[PLACES_OWN], it[SHEDS] = 1.0, clash * lore.sheds[card]
                it[REACHES] = short + deck.traits[card].needed <= it[SHEDS]
                for look in range(LOOKS):
                    it[NEW_BEING + look] = lore.looks[card, look]
            else:
                it[BURDENS], it[BURDEN_LEAD] = 1.0, mind.leads[at]
                it[BURDEN_GUARD], it[BURDEN_WEIGHT] = lore.looks[card, 0], lore.burden[card]
                it[BURDEN_OFFENCE] = lore.looks[card, 4] + lore.looks[card, 8]
                if deck.traits[card].needed > 0 or deck.traits[card].no_revelation:
                    it[FOILS] = mind.leads[at] ** 6
