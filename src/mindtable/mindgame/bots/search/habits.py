"""Kernels for the small choices, which go by rule of thumb: picks, names and what to store."""

from mindtable.mindgame.bots.search.rules import piles, steps, words
from mindtable.mindgame.bots.search.rules.layout import INSPIRATION, NOTHING, UNSET, Record
from mindtable.mindgame.compiling import kernel


@kernel
def clashes_with(deck: Record, table: Record, seat: int, card: int) -> bool:
    hand, pole = piles.hand_of(seat), deck.cards[card].pole
    if pole == 0 or deck.traits[table.beings[seat]].no_clash:
        return False
    if pole > 0:
        return bool(table.light[hand] + table.light[hand + 1])
    return bool(table.dark[hand] + table.dark[hand + 1])


@kernel
def _keenness(deck: Record, lore: Record, table: Record, order: Record, card: int) -> float:
    """How much the doer wants an order to move a card, by where it is from and where it goes."""
    seat, kind, worth = table.doer, deck.cards[card].kind, float(lore.worth[card])
    hand, clashes = piles.hand_of(seat), clashes_with(deck, table, seat, card)
    is_stacked = order.zone == words.CHI or order.zone == words.INSPIRATION
    arrives = table.receiver == seat and order.to != words.STACK
    if not order.to:  # it is only shown, which may well buy something
        return float(1.1 - worth + (table.known[card] >> table.receiver & 1))
    if is_stacked or table.owner != seat:
        if not arrives:
            return -worth if is_stacked and order.to != words.STACK else worth
        if kind == words.AFFINITY:
            return -1.0 if clashes else 1.0
        is_spare = kind != words.CHI and piles.find(table, hand, card, False) != UNSET
        return 0.3 * worth if is_spare else worth
    if arrives and order.to == words.MEMORY:
        is_uneven = table.held[hand] > table.held[hand + 1] + 1
        return 1.0 if is_uneven and kind == words.AFFINITY and not clashes else -1.0
    return 2.0 if clashes else worth if arrives else -worth


@kernel
def _pick(deck: Record, lore: Record, table: Record, order: Record, move: Record) -> int:
    left, cards = 0, move.pick
    for index in range(table.seen):
        cards[left] = table.found[index]
        left += order.only == 0 or order.only == deck.cards[cards[left]].kind
    for picked in range(min(table.most, left)):
        best, most = picked, -9.0
        for index in range(picked, left):
            keenness = _keenness(deck, lore, table, order, cards[index])
            if keenness > most:
                best, most = index, keenness
        if most <= 0 and order.optional:
            return picked
        cards[picked], cards[best] = cards[best], cards[picked]
    return int(min(table.most, left))


@kernel
def _choose_names(deck: Record, table: Record, kind: int, victims: int, move: Record) -> int:
    """Those known to be with the victims, and then guesses."""
    seat, kinds, count, pole = table.doer, deck.kinds[-kind], 0, 0
    for guessing in range(2):
        start = int(piles.roll(table) * kinds)
        for index in range(start, start + kinds):
            card = deck.of_kind[-kind, index - kinds * (index >= kinds)]
            owner = table.holder[card] // 2 - 1
            known = owner == seat or (owner >= 0 and table.known[card] >> seat & 1 == 1)
            fit = not known if guessing else known and victims >> owner & 1 == 1
            clashes = clashes_with(deck, table, seat, card) or pole * deck.cards[card].pole < 0
            if fit and count < table.most and not clashes:
                move.pick[count] = card
                count, pole = count + 1, pole + deck.cards[card].pole
    if not count:
        move.pick[0] = deck.of_kind[-kind, 0]
    return max(1, count)


@kernel
def answer(deck: Record, lore: Record, table: Record, move: Record) -> None:
    """Makes `move` the answer to the question that waits."""
    task = table.agenda[table.depth - 1]
    order, move.type = steps.order_in_hand(deck, task), words.PICK
    if table.asking == words.MAY:
        move.pick[0] = table.doer
        move.picks = piles.roll(table) < (0.8 if table.doer == task.seat else 0.5)
    elif order.act == steps.CHOOSE:
        later = 1 + int(piles.roll(table) * (deck.players - 1))
        move.pick[0], move.picks = (task.target + later) % deck.players, 1
    elif order.act == steps.NAME:
        victims = task.victims if task.victims else 1 << table.owner
        move.picks = _choose_names(deck, table, order.only, victims, move)
    else:
        move.picks = _pick(deck, lore, table, order, move)


@kernel
def to_store(deck: Record, lore: Record, table: Record, source: int, hiding: bool) -> int:
    """An Affinity if `hiding`. Else only what keeps the next pick-up from being one's Being.

    It goes with a pick-up from `source`, unless that is 0.
    """
    hand, mine = piles.hand_of(table.turn), deck.traits[table.beings[table.turn]]
    best, most, hiding = NOTHING, -9.0, hiding and table.held[hand] > 0
    is_bare = table.sizes[hand + 1] == (source == words.MEMORY)
    is_needed = table.phase == words.START or (is_bare and table.sizes[INSPIRATION] < deck.players)
    if (hiding or is_needed) and (source == words.BEING or not mine.no_store):
        for index in range(table.sizes[hand]):
            card = table.piles[hand, index] + 0
            it = deck.cards[card]
            plain = lore.worth[card] - 0.01 * abs(it.pole)
            keenness = plain + 9 * (it.kind == words.AFFINITY) if hiding else -plain
            is_owed = it.kind == words.CHI and source == words.BEING and mine.pickup_cost > 0
            if keenness > most and not is_owed:
                best, most = card, keenness
    return best


@kernel
def to_show(deck: Record, table: Record, hand: int) -> int:
    """The Affinity that most rivals know of already."""
    shown = NOTHING
    for index in range(table.sizes[hand]):
        card = table.piles[hand, index] + 0
        if deck.cards[card].kind == words.AFFINITY and table.known[card] >= table.known[shown]:
            shown = card
    return shown
