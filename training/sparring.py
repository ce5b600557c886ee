"""Fixed players for the learner to meet and to partner, so that it does not only suit itself."""

import numpy as np

from mindtable.mindwar.arrays.compiled_rules import (
    COUNTS,
    HANDS,
    HOUSES,
    IN_PLAY,
    LITERATURE,
    MAY,
    MOVED,
    OWN_TURN,
    PLAYERS,
    REPEATS,
    STANDOFF,
    STANDOFF_AT,
    TURN,
    askable,
    is_repeat,
    may_ask,
    may_declare,
    seats_with_cards,
)
from mindtable.mindwar.bots.networks.beliefs import (
    believe,
    likeliest_layout,
    side_chance,
    whole_chance,
)
from mindtable.mindwar.bots.regular import GUESSWORK, HOPE, NERVE, SURE_CARD
from mindtable.mindwar.bots.regular import TURN as TURN_WORTH
from mindtable.mindwar.compiling import Floats, Ints, bit_count, kernel

# `STEADY` is `expert` on approximate odds. `BOLD` is `regular`, but blind to the realms.
# `CASUAL` is careless, and now and then asks at random. `PAST` is an earlier `master`.
STYLES = 5
LEARNER, STEADY, BOLD, CASUAL, PAST = range(STYLES)


@kernel
def spar(game: Ints, style: int, level_tilts: Floats, anything: Ints) -> tuple[int, int, int]:
    """A House, then a target and a card for an ask, or -1 and the holders for a declaration."""
    seat, team = game[TURN], game[TURN] & 1
    belief = believe(game, seat, level_tilts, anything)
    nerve = 0.5 if game[REPEATS] >= 40 else (0.0, 0.9, NERVE, 0.75)[style]
    most, move = nerve if may_ask(game) else -1.0, (-1, -1, -1)
    for house in range(game[HOUSES] if may_declare(game) else 0):
        if not game[IN_PLAY] >> 6 * house & 1:
            continue
        chance, named = whole_chance(game, belief, house, team, -1), -1
        if game[LITERATURE] and chance >= most:
            right, named = likeliest_layout(game, belief, house, team, chance)
            chance *= right
        if chance >= most:
            most, move = chance, (house, -1, named)
        lost = whole_chance(game, belief, house, 1 - team, -1)
        if not game[LITERATURE] and lost >= min(most, 0.3) and seats_with_cards(game, 1 - team):
            right, named = likeliest_layout(game, belief, house, 1 - team, lost)
            chance = lost * right
            if style == BOLD and chance > HOPE * (1 - lost) + TURN_WORTH * (1 - chance):
                chance = max(chance, nerve + 0.01 * chance)
            if chance >= most:
                most, move = chance, (house, -1, named)
    if move[0] >= 0:
        return move

    wanted, most = askable(game[HANDS + seat]), -100.0
    wary = style != CASUAL and not (game[OWN_TURN] or game[STANDOFF])
    noise = 1e-6 if style != CASUAL else 50.0 if np.random.random() < 0.2 else 0.4
    for card in range(6 * game[HOUSES]):
        if not wanted >> card & 1:
            continue
        house, share = card // 6, 0.0
        for other in range(6 * house, 6 * house + 6):
            share += side_chance(game, belief, other, team) / 6
        hidden = bit_count(63 << 6 * house & ~game[MOVED] & ~(1 << card))
        risk = 0.0
        if wary and askable(game[HANDS + seat] | 1 << card):
            exposure = _layouts(game, card) ** -GUESSWORK if style == BOLD else 1.0 * (hidden <= 1)
            risk = exposure * whole_chance(game, belief, house, team, card)
        for target in range(1 - team, game[PLAYERS], 2):
            if not game[COUNTS + target]:
                continue
            repeat = is_repeat(game, target, card)
            safe = repeat and 0 < game[STANDOFF_AT] <= game[REPEATS] + 1
            score = belief.chances[card, target] * (1 + share - (0 if safe else 3 * risk))
            score += SURE_CARD * (style == BOLD and not wary and belief.chances[card, target] == 1)
            score += noise * np.random.random() + 0.001 * (repeat and style == BOLD)
            if score > most:
                most, move = score, (house, target, card)
    return move


@kernel
def _layouts(game: Ints, card: int) -> float:
    """In how many ways the mover's team might be seen to hold the rest of this card's House."""
    layouts = 1.0
    for other in range(card // 6 * 6, card // 6 * 6 + 6):
        seats = 0
        for seat in range(game[TURN] & 1, game[PLAYERS], 2):
            seats += game[MAY + seat] >> other & 1
        layouts *= 1 if other == card else max(seats, 1)
    return layouts
