"""Kernels that describe a seat's position, and each turn open to it, from what it would know."""

import numpy as np

from mindtable.mindgame.bots.foresight.layout import (
    AFFINITY,
    ALL,
    ANY,
    ATTACK,
    BEING,
    BURY,
    CHI,
    CHI_STACK,
    DO,
    DRAW,
    FROM_CHI,
    FROM_INSPIRATION,
    GIVE,
    HAND,
    IN_FRONT,
    INSPIRATION,
    KINDS,
    LARGER_HAND,
    LOOK,
    LOOKS,
    MEMORY,
    NAME,
    NO_CHI,
    NO_INSPIRATION,
    NOTHING,
    ONLY,
    OTHER,
    PLACES,
    SINK,
    SWAP,
    TAKE,
    UNSET,
    UNTIL_MISS,
    USES,
    ZONE,
    Record,
)
from mindtable.mindgame.bots.foresight.piles import bill, clashes_with, coins_in, hand_of, has_clash
from mindtable.mindgame.bots.foresight.rules import extent, is_aimed, surcharge
from mindtable.mindgame.compiling import kernel

# What is said of a position. The seat's Being and its cards' uses follow.
(
    ALWAYS, CROWD, PROGRESS, ENOUGH, ONE_SHORT, TWO_SHORT, CLASH, CURABLE, DISCOUNT, STORED,
    EXPOSED, PURSE_TO_2, PURSE_TO_6, PURSE_TO_14, HAND_SIZE, WEAPONS, LEADS, OUT, LEADER,
    LEADER_READY, LEADER_GUARD, LEADER_PURSE, GUARDED, LUCK, STACK_LOW, CHI_LOW, WAIT, MY_BEING,
) = range(28)  # fmt: skip
MY_USES = MY_BEING + LOOKS
POSITION = MY_USES + USES

# What is said of a turn. The looks of a Being that it places on oneself follow.
(
    MEDITATES, INSPIRES, RECALLS, UNSEATS, HIDES, ATTACKS, PLACES_OWN, BURDENS, PAID, SHOWS, GOT,
    REACHES, DENIED, FOILS, LOOT, CHI_GOT, CHI_DENIED, LEARNT, UNGUARDS, UNSEATS_RIVAL, BLOCKED,
    REFLECTED, SHEDS, DRAWS, USES_UP, GIVES, SINKS, BURDEN_LEAD, BURDEN_GUARD, BURDEN_OFFENCE,
    NEW_BEING,
) = range(31)  # fmt: skip
TURN = NEW_BEING + LOOKS

MOST_TURNS = 48
HIDDEN = 48
MIND = np.dtype(
    [
        *((name, np.float64) for name in ("unknown", "luck")),
        *((name, np.float64, PLACES) for name in ("guess", "sure", "useless")),
        ("count", np.int64),
        # A Meditation has no card. Its `target` is its pick-up, and `paid` whether it hides.
        *((name, np.int64, MOST_TURNS) for name in ("card", "target", "paid", "shows")),
        ("chances", np.float64, MOST_TURNS),
        ("position", np.float32, POSITION),
        ("turns", np.float32, (MOST_TURNS, TURN)),
        ("mood", np.float32, HIDDEN),
        ("hidden", np.float32, (MOST_TURNS, HIDDEN)),
        ("listed", np.uint8, KINDS),
    ],
    align=True,
)


@kernel
def _reckon(deck: Record, table: Record, mind: Record, seat: int) -> float:
    """Where the seat takes the Affinities to be. Returns how many of its own others know of."""
    for place in range(hand_of(deck.players)):
        mind.sure[place] = mind.useless[place] = 0.0
    mind.unknown = exposed = 0.0
    for index in range(deck.affinity_kinds):
        card = deck.affinities[index]
        place = table.holder[card] + 0
        if place // 2 - 1 == seat:
            exposed += table.known[card] & ~(1 << seat) != 0
        elif place != INSPIRATION and table.known[card] >> seat & 1:
            mind.sure[place] += 1
            mind.useless[place] += clashes_with(deck, table, seat, card)
        else:
            mind.unknown += 1
    for rival in range(deck.players):
        hand = hand_of(rival)
        guess = min(table.held[hand] + table.misread[rival], table.sizes[hand])
        mind.guess[hand] = max(mind.sure[hand], guess)
        mind.guess[hand + 1] = table.held[hand + 1]
    mind.luck = table.held[INSPIRATION] / max(1, table.sizes[INSPIRATION])
    return exposed


@kernel
def _lead(deck: Record, mind: Record, rival: int) -> float:
    hand = hand_of(rival)
    return float(min(1.0, (mind.guess[hand] + mind.guess[hand + 1]) / deck.needed))


@kernel
def read_position(deck: Record, table: Record, mind: Record, seat: int, mover: int) -> None:
    hand, it, exposed = hand_of(seat), mind.position, _reckon(deck, table, mind, seat)
    for index in range(POSITION):
        it[index] = 0.0
    clash, held = has_clash(table, seat), table.held[hand] + table.held[hand + 1]
    for index in range(table.sizes[hand]):
        card = table.piles[hand, index]
        if deck.kind[card] >= BEING:
            it[CURABLE] = max(it[CURABLE], clash and deck.sheds[card] > 0)
            it[WEAPONS] += 0.15 * (deck.kind[card] == ATTACK and it[WEAPONS] < 1)
            for use in range(USES):
                it[MY_USES + use] = max(it[MY_USES + use], min(1.5, deck.uses[card, use]))
    for look in range(LOOKS):
        it[MY_BEING + look] = deck.looks[table.beings[seat], look]
    for rival in range(deck.players):
        theirs, guard = hand_of(rival), deck.looks[table.beings[rival], 0]
        if rival != seat:
            lead, open_ = _lead(deck, mind, rival), guard <= 0
            it[LEADS] += open_ * (mind.sure[theirs] + mind.sure[theirs + 1]) / deck.needed
            it[OUT] += lead
            it[GUARDED] += lead * (not open_)
            if lead >= it[LEADER]:
                it[LEADER], it[LEADER_READY], it[LEADER_GUARD] = lead, lead**6, guard
                it[LEADER_PURSE] = min(coins_in(table, theirs), 5) / 5
    purse = table.coins[hand, 1] + 2 * table.coins[hand, 2] + 3 * table.coins[hand, 3]
    short = deck.needed - held + clash
    it[ALWAYS], it[CROWD] = 1.0, 1 - 2 / deck.players
    it[PROGRESS], it[CLASH] = (held - clash) / deck.needed, clash
    it[ENOUGH], it[ONE_SHORT], it[TWO_SHORT] = short <= 0, short == 1, short == 2
    it[DISCOUNT], it[STORED] = table.held[hand] > 0, table.held[hand + 1] / deck.needed
    it[EXPOSED], it[HAND_SIZE] = exposed / deck.needed, min(table.sizes[hand], 24) / 16
    it[PURSE_TO_2], it[PURSE_TO_6] = min(purse, 2) / 2, min(purse, 6) / 6
    it[PURSE_TO_14], it[LUCK] = min(purse, 14) / 14, min(1.5, 5 * mind.luck)
    it[STACK_LOW] = 1 - min(table.sizes[INSPIRATION], 40) / 40
    it[CHI_LOW] = 1 - min(table.sizes[CHI_STACK], 6) / 6
    it[WAIT] = (seat - mover) % deck.players / deck.players


@kernel
def _add(mind: Record, card: int, target: int, paid: int, shows: bool) -> int:
    """Lists a turn. Any beyond the most take the last one's place."""
    row: int = min(mind.count, MOST_TURNS - 1)
    mind.count = row + 1
    mind.card[row], mind.target[row], mind.paid[row], mind.shows[row] = card, target, paid, shows
    for index in range(TURN):
        mind.turns[row, index] = 0.0
    return row


@kernel
def _add_action(deck: Record, table: Record, mind: Record, seat: int, card: int, at: int) -> int:
    """Its row; UNSET if the seat cannot pay."""
    hand, mine, cost = hand_of(seat), table.beings[seat], deck.cost[card]
    if deck.kind[card] == ATTACK:
        cost += 0 if deck.piercing[card] else deck.attack_cost[mine]
        cost += 0 if at == seat else surcharge(deck, card, table.beings[at])
    full = bill(table, seat, cost)
    paid = bill(table, seat, cost - 1) if table.held[hand] and not deck.no_discount[mine] else full
    if paid == UNSET:
        return UNSET
    row = _add(mind, card, at, paid, paid != full)
    mind.turns[row, PAID], mind.turns[row, SHOWS] = paid / 2, paid != full
    return row


@kernel
def _read_own_step(deck: Record, table: Record, mind: Record, seat: int, step: int) -> None:
    """Of the last turn listed: a step that moves the attacker's own cards."""
    it, card, hand = mind.turns[mind.count - 1], mind.card[mind.count - 1], hand_of(seat)
    do, zone = deck.steps[card, step, DO], deck.steps[card, step, ZONE]
    if zone == IN_FRONT:
        it[UNSEATS] = table.beings[seat] != NOTHING
    elif do in (GIVE, BURY):
        it[GIVES] = 1.0
        if has_clash(table, seat) and table.dark[hand + zone] + table.light[hand + zone]:
            it[SHEDS] = 1.0
    elif do == TAKE:
        it[RECALLS] = min(table.sizes[hand + 1], 3) / 3
    elif do == SINK:
        it[HIDES] = min(table.held[hand], 2) / 2


@kernel
def _read_step(deck: Record, table: Record, mind: Record, seat: int, at: int, step: int) -> float:
    """Of the last turn listed: a step on a rival. Returns the Affinities that they would lose."""
    it, card, being = mind.turns[mind.count - 1], mind.card[mind.count - 1], table.beings[at]
    do, zone = deck.steps[card, step, DO], deck.steps[card, step, ZONE]
    if zone == IN_FRONT:
        if being != NOTHING:
            it[UNGUARDS] += deck.looks[being, 0] * _lead(deck, mind, at)
            it[UNSEATS_RIVAL] += 0.5 - deck.harmful[being]
        it[UNSEATS] = do == SWAP and table.beings[seat] != NOTHING
        return 0.0
    place, only = hand_of(at) + zone, deck.steps[card, step, ONLY]
    if do > LOOK or not table.sizes[place]:
        return 0.0
    see, count = extent(deck, card, step, table.beings[seat], being)
    reached = min(see or count, table.sizes[place])
    share, count = reached / table.sizes[place], min(count, reached)
    if see:
        it[LEARNT] += share * (mind.guess[place] - mind.sure[place]) / 2
    got = share * mind.guess[place] if only in (UNSET, AFFINITY) and do != LOOK else 0.0
    if see and got:
        got = min(got, count) - 0.15 * min(got / count, count / got) * (share < 1)
    if only != AFFINITY and do != LOOK:
        chi = min(count - got, share * coins_in(table, place)) if only in (UNSET, CHI) else 0.0
        it[CHI_DENIED] += chi / 3
        it[CHI_GOT] += (do == TAKE) * chi / 2
        it[LOOT] += (do == TAKE) * (count - got - chi) / 3
    if do == SINK:
        it[SINKS] += count / 3
        return 0.0
    if do == TAKE:
        spare = mind.guess[place] - mind.useless[place]
        it[GOT] += min(got, share * spare) / 2
    return float(got)


@kernel
def _read_attack(deck: Record, table: Record, mind: Record, seat: int) -> None:
    """Of the last turn listed."""
    row, hand = mind.count - 1, hand_of(seat)
    it, card, target = mind.turns[row], mind.card[row], mind.target[row]
    it[ATTACKS], it[USES_UP] = 1.0, deck.once[card]
    naming = deck.steps[card, 0, DO] == NAME
    sure = hidden = lead = 0.0
    for at in range(deck.players):
        if not is_aimed(deck, table, seat, card, target, at):
            continue
        theirs, being, lost = hand_of(at), table.beings[at], 0.0
        if at != seat and deck.blocks[being]:
            it[BLOCKED] += 0.3 + _lead(deck, mind, at)
            it[REFLECTED] += deck.reflect[being]
            continue
        for step in range(deck.length[card]):
            do = deck.steps[card, step, DO]
            if do == DRAW:
                count = extent(deck, card, step, NOTHING, UNSET)[1]
                if deck.steps[card, step, ZONE] == FROM_CHI:
                    it[CHI_GOT] += min(count, table.sizes[CHI_STACK]) / 2
                else:
                    it[DRAWS] += min(count, table.sizes[INSPIRATION]) / 3
            elif at == seat or do == GIVE:
                _read_own_step(deck, table, mind, seat, step)
            elif do == NAME:
                known = mind.sure[theirs] + mind.sure[theirs + 1]
                sure += known - mind.useless[theirs] - mind.useless[theirs + 1]
                hidden += max(0.0, mind.guess[theirs] + mind.guess[theirs + 1] - known)
                lead = max(lead, _lead(deck, mind, at))
            else:
                lost += _read_step(deck, table, mind, seat, at, step)
        it[DENIED] += lost * _lead(deck, mind, at) / 2
        it[FOILS] += min(1.0, lost) * _lead(deck, mind, at) ** 6
    if naming:
        most = extent(deck, card, 0, table.beings[seat], UNSET)[1]
        chance = min(0.9, hidden / max(1.0, mind.unknown))
        hits = chance * max(0.0, min(most - sure, mind.unknown))
        if deck.steps[card, 0, UNTIL_MISS]:
            hits = min(hits, chance / (1 - chance))
        hits += min(most, sure)
        it[GOT] += hits / 2
        it[DENIED] += hits * lead / 2
        it[FOILS] += min(1.0, hits) * lead**6
    short = deck.needed - table.held[hand] - table.held[hand + 1] + has_clash(table, seat)
    it[REACHES] = max(0.0, min(1.0, 2 * it[GOT] - short + 1))


@kernel
def _is_open(deck: Record, table: Record, seat: int, card: int, at: int) -> bool:
    if deck.kind[card] == BEING:
        return bool(table.beings[at] == NOTHING and (at == seat or deck.harmful[card] > 0))
    aim, when = deck.aim[card], deck.when[card]
    if aim != ANY and (aim == OTHER) == (at == seat):
        return False
    if when == LARGER_HAND:
        return bool(table.sizes[hand_of(at)] > table.sizes[hand_of(seat)])
    stack = CHI_STACK if when == NO_CHI else INSPIRATION
    return when not in (NO_CHI, NO_INSPIRATION) or not table.sizes[stack]


@kernel
def _list_meditations(deck: Record, table: Record, mind: Record, seat: int) -> None:
    hand, being = hand_of(seat), table.beings[seat]
    stack, stored = table.sizes[INSPIRATION], table.sizes[hand + 1]
    for zone in range(MEMORY, FROM_INSPIRATION + 1):
        if zone == FROM_INSPIRATION:
            is_open = stack > 0 or (not stored and being == NOTHING)
        else:
            is_open = stored > 0 if zone == MEMORY else being != NOTHING
        for hiding in range(is_open * (1 + (table.held[hand] > 0))):
            it = mind.turns[_add(mind, NOTHING, zone, hiding, False)]
            it[MEDITATES], it[UNSEATS] = 1.0, zone == IN_FRONT
            it[HIDES] = hiding * min(table.held[hand], 3) / 3
            it[CHI_GOT] = min(1 + deck.chi_draw[being], table.sizes[CHI_STACK]) / 2
            if zone == MEMORY:
                top = table.piles[hand + MEMORY, 0] + 0
                it[RECALLS] = 1.0 if deck.kind[top] == AFFINITY else 0.0
                it[LOOT] = 0.0 if deck.kind[top] == AFFINITY else deck.worth[top]
                it[SHEDS] = 0.3 * clashes_with(deck, table, seat, top)
            elif zone == FROM_INSPIRATION and stack:
                it[INSPIRES] = 1.0
                it[GOT] = min(1.0, mind.luck * (1 + deck.insight[being])) / 2


@kernel
def list_turns(deck: Record, table: Record, mind: Record, seat: int) -> None:
    """After `read_position`."""
    hand, mind.count = hand_of(seat) + HAND, 0
    _list_meditations(deck, table, mind, seat)
    for card in range(deck.kinds):
        mind.listed[card] = 0
    for index in range(table.sizes[hand]):
        card = table.piles[hand, index] + 0
        if deck.kind[card] < BEING or mind.listed[card]:
            continue
        mind.listed[card] = 1
        for at in range(deck.players):
            if not _is_open(deck, table, seat, card, at):
                continue
            if at != seat and deck.aim[card] != ALL and _is_pointless(deck, mind, card, at):
                continue
            row = _add_action(deck, table, mind, seat, card, at)
            if row == UNSET:
                continue
            it = mind.turns[row]
            if deck.kind[card] == ATTACK:
                _read_attack(deck, table, mind, seat)
            elif at == seat:
                it[PLACES_OWN] = 1.0
                for look in range(LOOKS):
                    it[NEW_BEING + look] = deck.looks[card, look]
            else:
                it[BURDENS], it[BURDEN_LEAD] = 1.0, _lead(deck, mind, at)
                it[BURDEN_GUARD] = deck.looks[card, 0]
                it[BURDEN_OFFENCE] = deck.looks[card, 4] + deck.looks[card, 8]


@kernel
def _is_pointless(deck: Record, mind: Record, card: int, at: int) -> bool:
    """Whether a card is for Affinities alone, and the rival seems to have none. It saves time."""
    only = deck.steps[card, 0, DO] == NAME or deck.steps[card, 0, ONLY] == AFFINITY
    return deck.kind[card] == ATTACK and only and _lead(deck, mind, at) < 0.02
