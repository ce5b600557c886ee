"""The rules again, as kernels. `engine/` is the reference. Picks and names are made by habit."""

from mindtable.mindgame.bots.foresight.layout import (
    AFFINITY,
    ALL,
    CHI,
    CHI_STACK,
    COUNT,
    DO,
    DRAW,
    EVERYONE,
    FROM_CHI,
    GIVE,
    HAND,
    IN_FRONT,
    INSPIRATION,
    LOOK,
    MEMORY,
    NAME,
    NOTHING,
    ONLY,
    OPTIONAL,
    REVERSE,
    SEE,
    SHUFFLE,
    SINK,
    SWAP,
    TAKE,
    UNSET,
    UNTIL_MISS,
    ZONE,
    Record,
)
from mindtable.mindgame.bots.foresight.piles import (
    carry,
    clashes_with,
    draw,
    find,
    hand_of,
    lift,
    put,
    retire,
    roll,
    shuffle,
)
from mindtable.mindgame.compiling import kernel
from mindtable.mindgame.effects.terms import WHOLE


@kernel
def surcharge(deck: Record, card: int, being: int) -> int:
    """What a target's Being adds to an Attack's cost."""
    guard: int = deck.guard[being]
    guard += deck.guard_hand[being] * deck.on_hand[card]
    guard += deck.guard_memory[being] * deck.on_memory[card]
    return 0 if deck.piercing[card] else guard


@kernel
def is_aimed(deck: Record, table: Record, seat: int, card: int, target: int, at: int) -> bool:
    if deck.aim[card] != ALL:
        return at == target
    return at != seat and surcharge(deck, card, table.beings[at]) <= 0


@kernel
def extent(deck: Record, card: int, step: int, mine: int, theirs: int) -> tuple[int, int]:
    """As in `engine/table.py`. `theirs` is UNSET on yourself."""
    do, see = deck.steps[card, step, DO], deck.steps[card, step, SEE]
    count = deck.steps[card, step, COUNT]
    if do == NAME:
        return 0, max(1, count + deck.voice[mine])
    if see and theirs != UNSET:
        if see != WHOLE:
            see = max(1, see + deck.sight[mine] - deck.veil[theirs])
        if do == TAKE:
            count = max(1, count + deck.reach[mine] - deck.grip[theirs])
    return see, count


@kernel
def _gain(deck: Record, table: Record, seat: int, card: int) -> float:
    if deck.kind[card] == AFFINITY:
        return -1.0 if clashes_with(deck, table, seat, card) else 1.0
    spare = deck.kind[card] != CHI and find(table, hand_of(seat), card) != UNSET
    return float(deck.worth[card] * (0.3 if spare else 1.0))


@kernel
def _keenness(deck: Record, table: Record, do: int, seat: int, owner: int, card: int) -> float:
    """How much a player wants a step to move a card."""
    if owner != seat:
        return _gain(deck, table, seat, card) if do == TAKE else float(deck.worth[card])
    if clashes_with(deck, table, seat, card):
        return -1.0 if do == SINK else 2.0
    if do == SINK:
        hand = hand_of(seat)
        uneven = table.held[hand] > table.held[hand + 1] + 1
        return 1.0 if uneven and deck.kind[card] == AFFINITY else -1.0
    return float(deck.worth[card] if do == TAKE else -deck.worth[card])


@kernel
def shift(deck: Record, table: Record, attack: int, step: int, seat: int, at: int, it: int) -> None:
    """Send the card `it` where a take, bury, sink or give on the seat `at` sends it."""
    do, zone = deck.steps[attack, step, DO], deck.steps[attack, step, ZONE]
    to = CHI_STACK if deck.kind[it] == CHI else INSPIRATION
    if do in (TAKE, GIVE, SINK):
        to = hand_of(seat if do == TAKE else at) + (do == SINK)
        table.known[it] |= 1 << seat | 1 << at
    if zone == IN_FRONT:
        table.beings[at] = NOTHING
        put(deck, table, to, it)
    else:
        carry(deck, table, hand_of(seat if do == GIVE else at) + zone, to, it)


@kernel
def _see(table: Record, seats: int, place: int, count: int) -> None:
    for index in range(count):
        table.known[table.piles[place, index]] |= seats
    if count and place % 2 == HAND:
        table.misread[place // 2 - 1] *= 1 - count / table.sizes[place]


@kernel
def _move_cards(deck: Record, table: Record, card: int, step: int, seat: int, at: int) -> None:
    do, zone = deck.steps[card, step, DO], deck.steps[card, step, ZONE]
    theirs = UNSET if at == seat else table.beings[at]
    see, count = extent(deck, card, step, table.beings[seat], theirs)
    owner = seat if do == GIVE else at
    place = hand_of(owner) + zone
    found = min(see or count, table.sizes[place])
    if zone == HAND and found < table.sizes[place]:
        shuffle(table, place, 0, found)
    if see and owner != seat:
        _see(table, 1 << seat, place, found)
    for index in range(found):
        table.found[index] = table.piles[place, index]
    only = deck.steps[card, step, ONLY]
    for picked in range(0 if do == LOOK else min(count, found)):
        best, most = picked, -9.0
        for index in range(found if see else 0):
            it = table.found[index] + 0
            if it != NOTHING and only in (UNSET, deck.kind[it]):
                keenness = _keenness(deck, table, do, seat, owner, it)
                if keenness > most:
                    best, most = index, keenness
        if see and most <= (0.0 if deck.steps[card, step, OPTIONAL] else -9.0):
            break
        shift(deck, table, card, step, seat, at, table.found[best] + 0)
        table.found[best] = NOTHING


@kernel
def _choose_names(deck: Record, table: Record, seat: int, victims: int, most: int) -> int:
    """Those known to be with the victims, then guesses. Puts them in `chosen`, and counts them."""
    count, pole = 0, 0
    for guessing in range(2):
        start = int(roll(table) * deck.affinity_kinds)
        for offset in range(deck.affinity_kinds):
            card = deck.affinities[(start + offset) % deck.affinity_kinds]
            owner = table.holder[card] // 2 - 1
            known = owner == seat or (owner >= 0 and table.known[card] >> seat & 1 == 1)
            fit = not known if guessing else known and victims >> owner & 1 == 1
            clashes = clashes_with(deck, table, seat, card) or pole * deck.pole[card] < 0
            if fit and count < most and not clashes:
                table.chosen[count] = card
                count, pole = count + 1, pole + deck.pole[card]
    return count


@kernel
def _name(deck: Record, table: Record, attack: int, seat: int, victims: int, count: int) -> None:
    for index in range(count):
        card, hit = table.chosen[index] + 0, False
        for victim in range(deck.players):
            hand, to = hand_of(victim), hand_of(seat)
            if victims >> victim & 1 and (
                carry(deck, table, hand, to, card) or carry(deck, table, hand + 1, to, card)
            ):
                hit, table.known[card] = True, EVERYONE
                table.misread[victim] *= 0.7
        if not hit and deck.steps[attack, 0, UNTIL_MISS]:
            break


@kernel
def _run(deck: Record, table: Record, card: int, seat: int, at: int, start: int) -> None:
    memory = hand_of(at) + MEMORY
    for step in range(start, deck.length[card]):
        do, zone = deck.steps[card, step, DO], deck.steps[card, step, ZONE]
        if do == SWAP:
            table.beings[seat], table.beings[at] = table.beings[at], table.beings[seat]
        elif do == SHUFFLE:
            shuffle(table, memory, 0, WHOLE)
        elif do == REVERSE:
            for index in range(table.sizes[memory] - 2, -1, -1):
                put(deck, table, memory, lift(deck, table, memory, index))
        elif do == DRAW:
            stack = CHI_STACK if zone == FROM_CHI else INSPIRATION
            draw(deck, table, seat, stack, deck.steps[card, step, COUNT])
        elif do == NAME:  # it is reflected, so chance names
            most = min(extent(deck, card, step, table.beings[seat], UNSET)[1], deck.affinity_kinds)
            first = int(roll(table) * deck.affinity_kinds)
            for index in range(most):
                table.chosen[index] = deck.affinities[(first + index) % deck.affinity_kinds]
            _name(deck, table, card, seat, 1 << at, most)
        elif zone != IN_FRONT:
            _move_cards(deck, table, card, step, seat, at)
        elif table.beings[at] != NOTHING:
            shift(deck, table, card, step, seat, at, table.beings[at])


@kernel
def meet_beings(deck: Record, table: Record, seat: int, card: int, target: int) -> int:
    """A bit for each seat that the Attack's steps will reach."""
    victims = 0
    for offset in range(deck.players):
        at = (seat + offset) % deck.players
        being = table.beings[at]
        if not is_aimed(deck, table, seat, card, target, at):
            continue
        if at == seat or not deck.blocks[being]:
            victims |= 1 << at
            continue
        retire(deck, table, at)
        if deck.reflect[being]:
            _run(deck, table, card, at, seat, 0)
    return victims


@kernel
def resolve(
    deck: Record, table: Record, seat: int, card: int, victims: int, step: int, chosen: int
) -> None:
    """An Attack from `step` on. Unless UNSET, `chosen` counts that step's picks or names."""
    later = int(deck.steps[card, 0, DO] == NAME)
    if later and not step:
        if chosen == UNSET:
            most = extent(deck, card, 0, table.beings[seat], UNSET)[1]
            chosen = _choose_names(deck, table, seat, victims, most)
        _name(deck, table, card, seat, victims, chosen)
        step, chosen = 1, UNSET
    for offset in range(deck.players):
        at = (seat + offset) % deck.players
        if victims >> at & 1:
            for index in range(chosen):
                shift(deck, table, card, step, seat, at, table.chosen[index] + 0)
            _run(deck, table, card, seat, at, step + (chosen != UNSET))
            step, chosen = later, UNSET
            if at != seat:
                draw(deck, table, at, CHI_STACK, deck.solace[table.beings[at]])
    put(deck, table, INSPIRATION if deck.once[card] else hand_of(seat), card)
    if deck.expires[table.beings[seat]] == 2:
        retire(deck, table, seat)


@kernel
def keep(deck: Record, table: Record, seat: int, card: int, seen: int) -> None:
    """One of the top Inspiration cards; the others go under."""
    luck = table.held[INSPIRATION] / table.sizes[INSPIRATION]
    table.misread[seat] += min(luck * seen, 0.3 + 0.4 * luck * seen, 1.0)
    table.misread[seat] -= deck.kind[card] == AFFINITY
    carry(deck, table, INSPIRATION, hand_of(seat), card)
    for _ in range(seen - 1):
        put(deck, table, INSPIRATION, lift(deck, table, INSPIRATION, 0))


@kernel
def pick_up(deck: Record, table: Record, seat: int, zone: int) -> None:
    hand = hand_of(seat)
    if zone == MEMORY:
        put(deck, table, hand, lift(deck, table, hand + 1, 0))
    elif zone == IN_FRONT:
        put(deck, table, hand, table.beings[seat])
        table.beings[seat] = NOTHING
    elif table.sizes[INSPIRATION]:
        seen = min(1 + deck.insight[table.beings[seat]], table.sizes[INSPIRATION])
        best, most = 0, -9.0
        for index in range(seen):
            card = table.piles[INSPIRATION, index] + 0
            gain = _gain(deck, table, seat, card)
            if gain > most:
                best, most = card, gain
        keep(deck, table, seat, best, seen)


@kernel
def to_store(deck: Record, table: Record, seat: int, hiding: bool) -> int:
    """An Affinity if `hiding`. Else only what keeps the next pick-up from being one's Being."""
    hand = hand_of(seat)
    best, most = NOTHING, -9.0
    hiding = hiding and table.held[hand] > 0
    if hiding or not (table.sizes[hand + 1] or table.sizes[INSPIRATION] >= deck.players):
        for index in range(table.sizes[hand]):
            card = table.piles[hand, index] + 0
            plain = deck.worth[card] - 0.01 * abs(deck.pole[card])
            keenness = plain + 9 * (deck.kind[card] == AFFINITY) if hiding else -plain
            if keenness > most:
                best, most = card, keenness
    return best


@kernel
def end_meditation(deck: Record, table: Record, seat: int, stored: int) -> None:
    hand, being = hand_of(seat), table.beings[seat]
    if stored != NOTHING:
        carry(deck, table, hand, hand + 1, stored)
    for rival in range(0 if deck.spy[being] == UNSET else deck.players):
        if rival != seat:
            place = hand_of(rival) + deck.spy[being]
            _see(table, 1 << seat, place, table.sizes[place])
    if deck.exposed[being]:
        _see(table, EVERYONE, hand, table.sizes[hand])
    if deck.expires[being] == 1:
        retire(deck, table, seat)
