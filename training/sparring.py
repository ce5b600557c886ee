"""Fixed players for the learner to meet and to partner, so that it does not only suit itself."""

import numpy as np

from mindtable.mindwar.arrays.compiled_rules import (
    COUNTS,
    HANDS,
    HOUSES,
    IN_PLAY,
    LITERATURE,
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
from mindtable.mindwar.compiling import Floats, Ints, bit_count, kernel

# `STEADY` is `expert` on approximate odds. `BOLD` declares sooner, and guesses at lost Houses.
# `CASUAL` is careless, and now and then asks at random. `PAST` is an earlier `master`.
STYLES = 5
LEARNER, STEADY, BOLD, CASUAL, PAST = range(STYLES)


@kernel
def spar(game: Ints, style: int, level_tilts: Floats, anything: Ints) -> tuple[int, int, int]:
    """A House, then a target and a card for an ask, or -1 and the holders for a declaration."""
    seat, team = game[TURN], game[TURN] & 1
    belief = believe(game, seat, level_tilts, anything)
    nerve = 0.5 if game[REPEATS] >= 40 else (0.0, 0.9, 0.8, 0.75)[style]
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
        if not game[LITERATURE] and lost >= most and seats_with_cards(game, 1 - team):
            right, named = likeliest_layout(game, belief, house, 1 - team, lost)
            chance = lost * (min(right + 0.65, 1.0) if style == BOLD else right)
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
            exposure = 1.0 if hidden <= 1 else 0.7**hidden * (style == BOLD)
            risk = exposure * whole_chance(game, belief, house, team, card)
        for target in range(1 - team, game[PLAYERS], 2):
            if not game[COUNTS + target]:
                continue
            repeat = is_repeat(game, target, card)
            safe = repeat and 0 < game[STANDOFF_AT] <= game[REPEATS] + 1
            score = belief.chances[card, target] * (1 + share - (0 if safe else 3 * risk))
            score += noise * np.random.random() + 0.001 * (repeat and style == BOLD)
            if score > most:
                most, move = score, (house, target, card)
    return move
