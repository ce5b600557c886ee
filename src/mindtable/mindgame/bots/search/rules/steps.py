"""Carrying out a card's orders, as `engine/steps.py` does."""

import numpy as np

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
from mindtable.mindgame.compiling import kernel
from mindtable.mindgame.effects.conditions import SIZES
from mindtable.mindgame.effects.terms import WHOLE

MOVE, NAME, SWAP, SHUFFLE, REVERSE, CHOOSE, TURNS, LEAVE, PAY = words.codes(
    "move name swap shuffle reverse choose turns leave pay"
)
_ASKED = -1
_PRIVATELY = tuple(words.codes("give show"))
_YOURS, _THEIRS, _EVERYONES = range(3)
_COUNTS = np.zeros((words.ROWS, 2), np.int64)
for _word, (_whose, _pile) in SIZES.items():
    _COUNTS[-words.CODES[_word]] = ("you", "them", "everyone").index(_whose), words.CODES[_pile]


# The agenda


@kernel
def push(table: Record, job: int, seat: int, target: int, cue: int, card: int) -> Record:
    task = table.agenda[table.depth]
    table.depth += 1
    task.job, task.seat, task.target, task.cue, task.card = job, seat, target, cue, card
    task.placer = task.chosen = UNSET
    task.victims = task.by_chance = task.step = task.member = 0
    task.agreed = task.result = task.tally = 0
    return task


@kernel
def arm(deck: Record, table: Record, seat: int, target: int, cue: int) -> None:
    if deck.cues >> -cue & 1:
        for index in range(table.depth):
            it = table.agenda[index]
            if it.job == words.FIRE and it.seat == seat and it.target == target and it.cue == cue:
                return
        push(table, words.FIRE, seat, target, cue, NOTHING)


@kernel
def go_round(deck: Record, table: Record, seat: int, card: int, victims: int, step: int) -> None:
    """After the names that were said to all, `step` is 1."""
    for victim in range(seat + deck.players - 1, seat - 1, -1):
        at = victim - deck.players * (victim >= deck.players)
        if victims >> at & 1:
            if at != seat:
                arm(deck, table, seat, at, words.STRIKE)
                arm(deck, table, at, seat, words.ATTACKED)
            task = push(table, words.STEPS, seat, at, words.PLAYED, card)
            task.step, task.result = step, step * table.hits[at]


# What an order's words stand for


@kernel
def members(deck: Record, order: Record) -> int:
    return int(deck.players - (order.group == words.RIVALS)) if order.group else 1


@kernel
def _seat(deck: Record, task: Record, who: int, member: int, beside: int) -> int:
    if who == words.YOU or who == words.TARGET:
        return int(task.seat if who == words.YOU else task.target)
    if who == words.CHOSEN or who == words.PLACER:
        return int(task.chosen if who == words.CHOSEN else task.placer)
    if who == words.LEFT or who == words.RIGHT:
        turn = 1 if who == words.LEFT else deck.players - 1
        return UNSET if beside == UNSET else int((beside + turn) % deck.players)
    return member


@kernel
def cast(deck: Record, table: Record, task: Record, order: Record, number: int) -> bool:
    """Sets the table's doer, owner, receiver and them. False if one of them is nobody."""
    member = task.seat + number + (order.group == words.RIVALS)
    member -= deck.players * (member >= deck.players)
    beside = table.doer = _seat(deck, task, order.doer, member, member)
    if order.group or order.doer == words.LEFT or order.doer == words.RIGHT:
        beside = member
    table.owner = _seat(deck, task, order.owner, member, beside)
    table.receiver = _seat(deck, task, order.receiver, member, beside)
    table.them = _seat(deck, task, order.them, member, beside)
    return bool(table.doer | table.owner | table.receiver | table.them >= 0)


@kernel
def _count(deck: Record, table: Record, count: int, you: int, them: int, result: int) -> int:
    if count > words.FIRST:
        return count
    if count == words.RESULT or count == words.PLAYERS:
        return result if count == words.RESULT else int(deck.players)
    whose, total = _COUNTS[-count, 0], 0
    for seat in range(deck.players):
        if whose == _EVERYONES or seat == (you if whose == _YOURS else them):
            total += piles.size_of(table, seat, _COUNTS[-count, 1])
    return total


@kernel
def holds(deck: Record, table: Record, test: Record, you: int, them: int, result: int) -> bool:
    if test.greater == test.lesser:  # as when there is no test
        return bool(test.denied)
    greater = _count(deck, table, test.greater, you, them, result)
    return bool((greater > _count(deck, table, test.lesser, you, them, result)) != test.denied)


@kernel
def amount(deck: Record, table: Record, task: Record, order: Record) -> int:
    if order.leave or order.amount == words.HALF:
        size = piles.size_of(table, table.owner, order.zone)
        return int(max(0, size - order.leave)) if order.leave else size // 2
    return _count(deck, table, order.amount, task.seat, table.them, task.result)


@kernel
def extent(deck: Record, table: Record, task: Record, order: Record, count: int) -> tuple[int, int]:
    """How many cards an order sees, and how many it moves."""
    mine, theirs = deck.traits[table.beings[table.doer]], deck.traits[table.beings[table.owner]]
    see = order.see + 0
    if order.act == NAME:
        return 0, max(1, count + mine.voice)
    if task.cue != words.PLAYED or order.doer != words.YOU or table.doer == table.owner:
        return see, count
    if order.deed == words.SEE:
        return 0, count if count == WHOLE else max(1, count + mine.sight - theirs.veil)
    if 0 < see < WHOLE:
        see = max(1, see + mine.sight - theirs.veil)
    if order.asks and order.deed == words.TAKE:
        count = max(1, count + mine.reach - theirs.grip)
    return see, count


@kernel
def is_sealed(deck: Record, table: Record, task: Record, owner: int, zone: int) -> bool:
    is_raid = task.cue == words.PLAYED and owner != task.seat
    return bool(is_raid and deck.traits[table.beings[owner]].sealed == zone)


@kernel
def _holds_name(
    deck: Record, table: Record, task: Record, order: Record, owner: int, name: int
) -> int:
    """The first pile that the order reaches in which the card lies; 0 if there is none."""
    for zone in (words.HAND, words.MEMORY):
        is_named = order.zone == zone or order.zone == words.MIND
        is_open = is_named and not is_sealed(deck, table, task, owner, zone)
        if is_open and piles.find(table, piles.place_of(owner, zone), name, False) != UNSET:
            return zone
    return 0


@kernel
def _ask(table: Record, deed: int, most: int) -> int:
    table.phase, table.turn, table.asking, table.most = words.PICK, table.doer, deed, most
    return _ASKED


@kernel
def _take_answer(table: Record) -> int:
    count: int = table.answered
    table.answered = UNSET
    return count


# Moving and showing cards


@kernel
def _reach(table: Record, owner: int, zone: int, count: int, bottom: bool) -> int:
    """Lists in `found` the cards that an order comes upon, and returns how many."""
    size, found = piles.size_of(table, owner, zone), table.found
    count, place = min(count, size), piles.place_of(owner, zone)
    for index in range(size if zone == words.HAND else count):
        at = size - count + index if bottom else index
        found[index] = table.beings[owner] if zone == words.BEING else table.piles[place, at]
    if zone == words.HAND and count < size:
        piles.sample(table, found, size, count)
        for index in range(1, count):
            while index and found[index - 1] > found[index]:
                found[index - 1], found[index] = found[index], found[index - 1]
                index -= 1
    return count


@kernel
def _promise(table: Record, zone: int, to: int, top: bool, cards: Record, count: int) -> None:
    """Adds a haul, from the table's owner to its receiver."""
    haul = table.hauls[table.promises]
    haul.doer, haul.owner, haul.receiver = table.doer, table.owner, table.receiver
    haul.zone, haul.to, haul.top, haul.start, haul.count = zone, to, top, table.hauled, count
    haul.placer = table.placers[table.owner] if zone == words.BEING else table.doer
    for index in range(count):
        table.haul[table.hauled + index] = cards[index]
    table.promises += 1
    table.hauled += count


@kernel
def _hold_back(table: Record) -> None:
    """A Being that was not passed on leaves no room for another."""
    for _ in range(table.promises):
        leaving = 0
        for number in range(table.promises):
            leaving |= min(1, table.hauls[number].count) << table.hauls[number].owner
        for number in range(table.promises):
            haul = table.hauls[number]
            if haul.count and table.beings[haul.receiver] != NOTHING:
                haul.count = leaving >> haul.receiver & 1


@kernel
def _carry(deck: Record, table: Record, order: Record) -> None:
    """Every haul is lifted before any is laid."""
    for number in range(table.promises):
        haul = table.hauls[number]
        for index in range(haul.start, haul.start + haul.count):
            if haul.zone == words.BEING:
                piles.stand(table, haul.owner, NOTHING, UNSET)
            else:
                place = piles.place_of(haul.owner, haul.zone)
                piles.lift(deck, table, place, table.haul[index], order.bottom > 0)
    for number in range(table.promises):
        haul = table.hauls[number]
        is_private = haul.zone == words.HAND or haul.zone == words.MEMORY
        for index in range(haul.count):
            card = table.haul[haul.start + (haul.count - 1 - index if haul.top else index)]
            if is_private:
                table.known[card] |= 1 << haul.owner | 1 << haul.receiver
            if haul.to == words.BEING:
                piles.stand(table, haul.receiver, card, haul.placer)
                continue
            place = piles.place_of(haul.receiver, haul.to)
            if haul.to == words.STACK and deck.cards[card].kind == words.CHI:
                place = CHI_STACK
            piles.put(deck, table, place, card, haul.top > 0)
        leaves = haul.to == words.STACK or haul.receiver != haul.owner
        if haul.count and leaves and is_private and haul.doer != haul.owner:
            arm(deck, table, haul.owner, haul.doer, words.ROBBED)
    table.promises = table.hauled = 0


@kernel
def _choose_cards(deck: Record, table: Record, task: Record, order: Record, blind: bool) -> int:
    """Lists in `answer` the cards that are to move, or with `blind` in `found`. Counts them."""
    if order.asks and not blind and table.answered != UNSET:
        return _take_answer(table)
    count, table.seen = amount(deck, table, task, order), 0
    is_full = order.to == words.BEING and table.beings[table.receiver] != NOTHING
    if (is_full and not order.together) or not count:
        return 0
    see, count = extent(deck, table, task, order, count)
    table.seen = _reach(table, table.owner, order.zone, see or count, order.bottom > 0)
    if see and order.deed not in _PRIVATELY:
        place, seats = piles.place_of(table.owner, order.zone), 1 << table.doer
        piles.show(table, EVERYONE if order.shown else seats, place, table.found, table.seen)
    if order.asks and table.seen and not (blind or task.by_chance):
        return _ask(table, order.deed, min(count, table.seen))
    fit, cards = 0, table.found if blind else table.answer
    for index in range(table.seen):
        if order.only == 0 or order.only == deck.cards[table.found[index]].kind:
            cards[fit] = table.found[index]
            fit += 1
    if order.asks:
        piles.sample(table, cards, fit, min(count, fit))
    return min(count, fit) if order.asks else fit


@kernel
def _set_rest_aside(table: Record, order: Record, count: int) -> None:
    """Those that were seen and not picked go under their stack."""
    found = table.found
    for picked in range(count):
        at = 0
        while at < table.seen - 1 and found[at] != table.answer[picked]:
            at += 1
        table.seen -= 1
        for later in range(at, table.seen):
            found[later] = found[later + 1]
    _promise(table, order.zone, words.STACK, False, found, table.seen)


@kernel
def _misread_draw(deck: Record, table: Record, count: int) -> None:
    """Rivals take cards drawn unseen to hold their share of Affinities, or more if picked."""
    hoped = table.seen * table.held[INSPIRATION] / table.sizes[INSPIRATION]
    table.misread[table.receiver] += min(hoped, 0.3 * count + 0.4 * hoped, count)
    for index in range(count):
        table.misread[table.receiver] -= deck.cards[table.answer[index]].kind == words.AFFINITY


# The other acts


@kernel
def _name(deck: Record, table: Record, task: Record, order: Record) -> int:
    victims = (task.victims if task.victims else 1 << table.owner) & ~(1 << table.doer)
    names, count, kinds = table.answer, _take_answer(table), deck.kinds[-order.only]
    if count == UNSET:
        count = amount(deck, table, task, order)
        if not (victims and count and kinds):
            return 0
        count = min(extent(deck, table, task, order, count)[1], kinds)
        if not task.by_chance:
            return _ask(table, order.deed, count)
        for index in range(kinds):
            names[index] = deck.of_kind[-order.only, index]
        piles.sample(table, names, kinds, count)
    hit = 0
    for said in range(count if order.until_miss else 0):
        for victim in range(deck.players):
            if victims >> victim & 1 and hit == said:
                hit += _holds_name(deck, table, task, order, victim, names[said]) != 0
        if hit == said:
            count = said
            break
    total = 0
    for offset in range(deck.players):
        table.owner = victim = (task.seat + offset) % deck.players
        table.hits[victim] = 0
        for said in range(count * (victims >> victim & 1)):
            zone = _holds_name(deck, table, task, order, victim, names[said])
            if zone:
                table.found[0], table.known[names[said]] = names[said], EVERYONE
                _promise(table, zone, order.to, False, table.found, 1)
                _carry(deck, table, order)
                table.hits[victim] += 1
                table.misread[victim] *= 0.7
        total += table.hits[victim]
    return total


@kernel
def _pay(deck: Record, table: Record, order: Record, due: int) -> int:
    coins, count = table.coins[piles.hand_of(table.owner)], 0
    least, paid = WHOLE, (coins[3] + 0, coins[2] + 0, coins[1] + 0, coins[0] + 0)
    for threes in range(coins[3] + 1):
        for twos in range(coins[2] + 1):
            ones = max(0, due - 3 * threes - 2 * twos)
            if ones <= coins[1] and 3 * threes + 2 * twos + ones <= least:
                least, paid = 3 * threes + 2 * twos + ones, (threes, twos, ones, 0)
    for rank in range(4):
        for _ in range(paid[rank]):
            table.found[count] = deck.coins[3 - rank]
            count += 1
    _promise(table, order.zone, order.to, False, table.found, count)
    return int(least != WHOLE)


@kernel
def _swap(table: Record, order: Record) -> int:
    if table.owner == table.receiver and order.zone == order.to:
        return 0
    for side in range(2):
        zone, to = (order.to, order.zone) if side else (order.zone, order.to)
        count = _reach(table, table.owner, zone, WHOLE, False)
        _promise(table, zone, to, False, table.found, count)
        table.owner, table.receiver = table.receiver, table.owner
    return 1


@kernel
def _rearrange(table: Record, order: Record) -> int:
    place = piles.place_of(table.owner, order.zone)
    pile, size = table.piles[place], table.sizes[place]
    if order.act == REVERSE:
        for index in range(size // 2):
            pile[index], pile[size - 1 - index] = pile[size - 1 - index], pile[index]
    elif size > 1:
        piles.sample(table, pile, size, size)
    return 1


@kernel
def _choose_seat(deck: Record, table: Record, task: Record, order: Record) -> int:
    if _take_answer(table) > 0:
        task.chosen = table.answer[0]
    elif task.by_chance or deck.players == 2:
        task.chosen = (task.target + 1) % deck.players
    else:
        return _ask(table, order.deed, 1)
    return 1


@kernel
def _change_turns(table: Record, seat: int, change: int) -> int:
    if (change > 0 and table.extra_turn and seat == table.mover) or table.owed[seat] == change:
        return 0
    table.owed[seat] += change
    return 1


@kernel
def dismiss(deck: Record, table: Record, seat: int, being: int) -> int:
    if table.beings[seat] != being:
        return 0
    piles.stand(table, seat, NOTHING, UNSET)
    place = piles.hand_of(seat) if deck.traits[being].returns else INSPIRATION
    piles.put(deck, table, place, being, False)
    return 1


# A card's steps


@kernel
def _carry_out(deck: Record, table: Record, task: Record, order: Record, number: int) -> int:
    """One member's go at an order. Returns its result, and leaves what it moves promised."""
    is_open = cast(deck, table, task, order, number)
    if is_open and order.act != NAME:
        is_open = not is_sealed(deck, table, task, table.owner, order.zone)
    if is_open and order.act == SWAP:
        is_open = not is_sealed(deck, table, task, table.receiver, order.to)
    if not (is_open and holds(deck, table, order.test, task.seat, table.them, task.result)):
        if order.together:
            _promise(table, order.zone, order.to, False, table.found, 0)
        return 0
    if order.may and not (task.agreed or task.by_chance):
        agrees = _take_answer(table)
        if agrees <= 0:
            return _ask(table, words.MAY, 1) if agrees == UNSET else 0
    if order.act == MOVE:
        # An imagined table lacks the picks that others have made, so chance makes them again.
        blind = number < task.member
        count = _choose_cards(deck, table, task, order, blind)
        if count == _ASKED:
            return count
        cards = table.found if blind else table.answer
        if order.to:
            _promise(table, order.zone, order.to, order.top > 0, cards, count)
            if count and order.zone == words.INSPIRATION and order.to == words.HAND:
                _misread_draw(deck, table, count)
            if order.rest_under:
                _set_rest_aside(table, order, count)
        if order.shown or not order.to:
            place, seats = piles.place_of(table.owner, order.zone), 1 << table.receiver
            piles.show(table, EVERYONE if order.shown else seats, place, cards, count)
        return 0 if blind else count
    if order.act == NAME:
        return _name(deck, table, task, order)
    if order.act == PAY:
        return _pay(deck, table, order, amount(deck, table, task, order))
    if order.act == SWAP:
        return _swap(table, order)
    if order.act == CHOOSE:
        return _choose_seat(deck, table, task, order)
    if order.act == TURNS:
        return _change_turns(table, table.owner, amount(deck, table, task, order))
    if order.act == LEAVE:
        return dismiss(deck, table, task.seat, task.card)
    return _rearrange(table, order)


@kernel
def order_in_hand(deck: Record, task: Record) -> Record:
    return deck.orders[deck.scripts[task.card, -task.cue, 0] + task.step]


@kernel
def run(deck: Record, table: Record) -> bool:
    """The steps of the task in hand. If they stop at a question, it goes back on the agenda."""
    task = table.agenda[NOW]
    while task.step < deck.scripts[task.card, -task.cue, 1]:
        order = order_in_hand(deck, task)
        for number in range(
            table.promises if order.together else task.member, members(deck, order)
        ):
            got = _carry_out(deck, table, task, order, number)
            if got == _ASKED:
                task.member, task.agreed = number, order.may > 0 and table.asking != words.MAY
                table.agenda[table.depth] = task
                table.depth += 1
                return True
            task.tally, task.agreed = task.tally + got, False
            if number == members(deck, order) - 1 or not order.together:
                if order.together and order.to == words.BEING:
                    _hold_back(table)
                _carry(deck, table, order)
        if task.victims:
            go_round(deck, table, task.seat, task.card, task.victims, 1)
            break
        task.result = task.tally if order.reports else task.result
        task.step, task.member, task.tally = task.step + 1, 0, 0
    return False
