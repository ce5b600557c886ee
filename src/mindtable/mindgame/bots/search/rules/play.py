"""The course of a turn, as in `engine/play.py`, and what may be done in it. It checks nothing."""

from mindtable.mindgame.bots.search.rules import piles, words
from mindtable.mindgame.bots.search.rules.layout import (
    CHI_STACK,
    EVERYONE,
    INSPIRATION,
    NOTHING,
    NOW,
    UNSET,
    Record,
)
from mindtable.mindgame.bots.search.rules.steps import arm, dismiss, go_round, holds, push, run
from mindtable.mindgame.compiling import kernel
from mindtable.mindgame.effects.terms import MAX_ACTS

PLACED, PICKED_UP, TURN_START, TURN_END = words.codes("placed picked-up turn-start turn-end")
MEDITATION_START, MEDITATION_END = words.codes("meditation-start meditation-end")
REVELATION, INSIGHT, COUNTERED = words.codes("revelation insight countered")
RIVAL_MEDITATION, RIVAL_ATTACK, RIVAL_BEING, RIVAL_REVELATION = words.codes(
    "rival-meditation rival-attack rival-being rival-revelation"
)


# What may be done


@kernel
def _surcharge(deck: Record, card: int, being: int) -> int:
    it, theirs = deck.cards[card], deck.traits[being]
    guard = theirs.guard + theirs.guard_hand * it.on_hand + theirs.guard_memory * it.on_memory
    return 0 if it.piercing else int(guard)


@kernel
def is_aimed(deck: Record, table: Record, seat: int, card: int, target: int, at: int) -> bool:
    """Whether an Attack reaches a seat, or at least the Being that blocks it there."""
    if deck.cards[card].target != words.ALL:
        return at == target
    being = table.beings[at]
    return at != seat and _surcharge(deck, card, being) <= 0


@kernel
def cost_of(deck: Record, table: Record, seat: int, card: int, at: int) -> int:
    """Of a Being or an Attack on a seat, before any discount; UNSET if it cannot go there."""
    it, mine, theirs = deck.cards[card], deck.traits[table.beings[seat]], table.beings[at]
    if it.kind == words.BEING:
        return int(max(0, it.cost + mine.being_cost)) if theirs == NOTHING else UNSET
    if mine.no_attack or (it.target != words.ANY and (it.target == words.OTHER) == (at == seat)):
        return UNSET
    theirs = NOTHING if at == seat else theirs
    if not holds(deck, table, it.test, seat, at, 0):
        return UNSET
    cost = it.cost + (0 if it.piercing else mine.attack_cost) + _surcharge(deck, card, theirs)
    return int(max(0, cost))


@kernel
def begins_with_chi(deck: Record, table: Record, seat: int) -> bool:
    being = table.beings[seat]
    draws = deck.traits[being].chi_draw >= 0 and table.sizes[CHI_STACK] > 0
    return bool(draws or deck.scripts[being, -MEDITATION_START, 1] > 0)


@kernel
def may_pick_up(deck: Record, table: Record, seat: int, source: int) -> bool:
    mine = deck.traits[table.beings[seat]]
    if source == words.BEING and (mine.no_pickup or piles.bill(table, seat, mine.pickup_cost) < 0):
        return False
    return piles.size_of(table, seat, source) > 0


@kernel
def must_pick_up(deck: Record, table: Record, seat: int) -> bool:
    mine = deck.traits[table.beings[seat]]
    is_free = table.beings[seat] != NOTHING and mine.no_pickup + mine.pickup_cost == 0
    return bool(is_free or table.sizes[INSPIRATION] + table.sizes[piles.hand_of(seat) + 1] > 0)


# Moves


@kernel
def _then(deck: Record, table: Record, job: int, own: int, watching: int) -> None:
    """The mover's trigger, then each rival's, and then the job. Either trigger may be 0."""
    mover = table.mover
    push(table, job, mover, mover, 0, NOTHING)
    if job == words.NEXT and table.phase != words.START and deck.cues >> -TURN_END & 1:
        push(table, words.FIRE, mover, mover, TURN_END, NOTHING)
    for offset in range((deck.players - 1) * (deck.cues >> -watching & 1), 0, -1):
        push(table, words.FIRE, (mover + offset) % deck.players, mover, watching, NOTHING)
    if deck.cues >> -own & 1:
        push(table, words.FIRE, mover, mover, own, NOTHING)


@kernel
def _fire(
    deck: Record, table: Record, seat: int, target: int, cue: int, being: int, placer: int
) -> None:
    if deck.scripts[being, -cue, 1] and table.acts < MAX_ACTS:
        table.acts += 1
        push(table, words.STEPS, seat, target, cue, being).placer = placer


@kernel
def _pay(deck: Record, table: Record, cards: Record, count: int) -> None:
    for index in range(count):
        piles.carry(deck, table, piles.hand_of(table.mover), CHI_STACK, cards[index])


@kernel
def _store(deck: Record, table: Record, card: int) -> None:
    hand, after = piles.hand_of(table.mover), (table.mover + 1) % deck.players
    if card != NOTHING:
        piles.carry(deck, table, hand, hand + 1, card)
    if table.phase != words.START:
        _then(deck, table, words.NEXT, MEDITATION_END, RIVAL_MEDITATION)
    elif after == table.first:
        _then(deck, table, words.NEXT, 0, 0)
    else:
        table.mover = after


@kernel
def _pick_up(deck: Record, table: Record, source: int) -> None:
    seat = table.mover
    hand, being = piles.hand_of(seat), table.beings[seat]
    if source == words.MEMORY:
        piles.carry(deck, table, hand + 1, hand, table.piles[hand + 1, 0])
    elif source == words.BEING:
        due = piles.bill(table, seat, deck.traits[being].pickup_cost)
        _pay(deck, table, table.found, piles.count_out(deck, table, seat, due, table.found))
        piles.stand(table, seat, NOTHING, UNSET)
        piles.put(deck, table, hand, being, False)
    else:
        _then(deck, table, words.STORE, 0, 0)
        if deck.traits[being].insight and table.sizes[INSPIRATION] > 1:
            push(table, words.STEPS, seat, seat, INSIGHT, being)
        else:
            piles.draw(deck, table, seat, INSPIRATION, 1)


@kernel
def _act(deck: Record, table: Record, move: Record) -> None:
    seat = table.mover
    if move.shown != NOTHING:
        table.known[move.shown] = EVERYONE
        table.misread[seat] *= 0.7
    _pay(deck, table, move.pay, move.pays)
    piles.lift(deck, table, piles.hand_of(seat), move.card, False)
    if move.type == words.PLACE:
        piles.stand(table, move.target, move.card, seat)
        _then(deck, table, words.NEXT, 0, RIVAL_BEING)
        arm(deck, table, move.target, move.target, PLACED)
    else:
        _then(deck, table, words.NEXT, words.ATTACK, RIVAL_ATTACK)
        push(table, words.RETURN, seat, move.target, 0, move.card)
        push(table, words.MEET, seat, move.target, 0, move.card)


@kernel
def _lay_bare(table: Record, place: int) -> None:
    piles.show(table, EVERYONE, place, table.piles[place], table.sizes[place])


@kernel
def _answer(table: Record, move: Record) -> None:
    table.answered = move.picks
    for index in range(move.picks):
        table.answer[index] = move.pick[index]


@kernel
def begin(deck: Record, table: Record, move: Record) -> None:
    """The move of the seat whose `turn` it is. `work` must follow."""
    seat = table.mover
    being, placer = table.beings[seat], table.placers[seat]
    if move.type == words.PICK:
        _answer(table, move)
        return
    table.acts = 0
    if move.type == words.MEDITATE:
        piles.draw(deck, table, seat, CHI_STACK, 1 + deck.traits[being].chi_draw)
        _then(deck, table, words.PICKUP, MEDITATION_START, 0)
    elif move.type == words.PICKUP or move.type == words.STORE:
        source = move.source if move.type == words.PICKUP else 0
        if source:
            _pick_up(deck, table, source)
        if source != words.INSPIRATION:
            _store(deck, table, move.card)
        if source == words.BEING:
            _fire(deck, table, seat, seat, PICKED_UP, being, placer)
    elif move.type == words.DRAW:
        piles.draw(deck, table, seat, piles.place_of(seat, move.source), 1)
        table.mover = (seat + 1) % deck.players
        table.phase = words.START if table.mover == table.first else words.DRAW
    elif move.type != words.REVEAL:
        _act(deck, table, move)
    elif piles.wins(deck, table, seat):
        table.phase, table.winner = words.OVER, seat
    else:
        for place in range(piles.hand_of(seat), piles.hand_of(seat + 1)):
            _lay_bare(table, place)
        _then(deck, table, words.NEXT, REVELATION, RIVAL_REVELATION)


# The agenda


@kernel
def _next_turn(deck: Record, table: Record) -> None:
    table.extra_turn = table.owed[table.mover] > 0
    while not table.extra_turn:
        table.mover = 0 if table.mover + 1 == deck.players else table.mover + 1
        if table.mover == table.first:
            if 0 < table.round_limit <= table.round:
                table.phase = words.OVER
                return
            table.round += 1
        if table.owed[table.mover] >= 0:
            break
        table.owed[table.mover] = 0
    table.owed[table.mover] *= 1 - table.extra_turn
    table.turns += 1
    _then(deck, table, words.TURN, TURN_START, 0)


@kernel
def _block(deck: Record, table: Record, seat: int, card: int, rival: int) -> bool:
    """Whether the rival's Being has made the reflected Attack the task in hand."""
    being = table.beings[rival]
    if deck.traits[being].counter:
        push(table, words.STEPS, rival, rival, COUNTERED, being)
        push(table, words.STEPS, rival, seat, words.PLAYED, card)
        return False
    dismiss(deck, table, rival, being)
    push(table, words.STEPS, rival, seat, words.PLAYED, card).by_chance = True
    table.depth -= 1
    table.agenda[NOW] = table.agenda[table.depth]
    return bool(deck.traits[being].reflect)


@kernel
def work(deck: Record, table: Record, move: Record) -> None:
    """Until a seat must decide, which is then the table's `turn`. A drawn game has no `winner`."""
    task = table.agenda[NOW]
    while table.depth:
        table.depth -= 1
        table.agenda[NOW] = table.agenda[table.depth]
        job, seat, target, card = task.job, task.seat, task.target, task.card
        if job == words.STEPS:
            if run(deck, table):
                return
        elif job == words.NEXT:
            _next_turn(deck, table)
        elif job == words.FIRE:
            _fire(deck, table, seat, target, task.cue, table.beings[seat], table.placers[seat])
        elif job == words.RETURN:
            place = INSPIRATION if deck.cards[card].once else piles.hand_of(seat)
            piles.put(deck, table, place, card, False)
        elif job == words.MEET:
            victims = 0
            for later in range(seat, seat + deck.players):
                at = later - deck.players * (later >= deck.players)
                if not is_aimed(deck, table, seat, card, target, at):
                    continue
                if at == seat or not deck.traits[table.beings[at]].blocks:
                    victims |= 1 << at
                elif _block(deck, table, seat, card, at):
                    run(deck, table)
            if victims:
                _answer(table, move)
            if victims and deck.cards[card].aloud:
                push(table, words.STEPS, seat, target, words.PLAYED, card).victims = victims
            else:
                go_round(deck, table, seat, card, victims, 0)
        else:
            has_being = table.beings[seat] != NOTHING
            has_being &= deck.traits[table.beings[seat]].no_pickup == 0
            is_open = job != words.PICKUP or has_being or must_pick_up(deck, table, seat)
            table.phase = job if is_open else words.STORE
    table.turn = table.mover
    for seat in range(deck.players * deck.lays_bare):
        if deck.traits[table.beings[seat]].face_up:
            _lay_bare(table, piles.place_of(seat, deck.traits[table.beings[seat]].face_up))
