"""How everyone plays in a play-out: much as `regular` does, but compiled, and deducing less."""

from mindtable.mindwar.arrays import compiled_rules as rules
from mindtable.mindwar.arrays.compiled_rules import COUNTS, HANDS, IN_PLAY, MAY, PLAYERS, TURN
from mindtable.mindwar.bots import regular
from mindtable.mindwar.bots.hunches import LEAST_NERVE, SURE
from mindtable.mindwar.compiling import Floats, Ints, bit_count, kernel

# The rows of a player's knowledge, each with a value for every seat.
MAY_HOLD, MUST_HOLD, SPARE = range(3)
PLAIN_CLAIM = -1


@kernel
def _doubtful(known: Ints, players: int) -> int:
    once = twice = 0
    for seat in range(players):
        once, twice = once | known[MAY_HOLD, seat], twice | once & known[MAY_HOLD, seat]
    return twice


@kernel
def deduce(game: Ints, seat: int, known: Ints) -> int:
    """Fills `known` for a seat, or for -1 an onlooker. Gives the cards that it cannot place.

    A hand must hold an unplaced card of each House in `MUST_HOLD`, and has `SPARE` more.
    """
    players = game[PLAYERS]
    hand = game[HANDS + seat] if seat >= 0 else 0
    for other in range(players):
        known[MAY_HOLD, other] = game[MAY + other] & game[IN_PLAY] & ~hand
        if other == seat or not game[COUNTS + other]:
            known[MAY_HOLD, other] = hand if other == seat else 0
    for step in range(3):
        doubtful = _doubtful(known, players)
        for other in range(players):
            may = known[MAY_HOLD, other]
            dealt = may & ~doubtful & ~game[rules.MOVED]
            shown = game[rules.SHOWN + other] & game[IN_PLAY] & ~(rules.askable(dealt) | dealt)
            room = game[COUNTS + other] - bit_count(may & ~doubtful)
            known[MUST_HOLD, other], known[SPARE, other] = shown, room - bit_count(shown) // 6
            if step == 2:
                continue
            if known[SPARE, other] <= 0:
                known[MAY_HOLD, other] &= shown | ~doubtful
            sure = may if room >= bit_count(may & doubtful) else 0
            for first in range(0, 6 * game[rules.HOUSES], 6):
                cards = may & doubtful & shown & 63 << first
                sure |= cards if bit_count(cards) == 1 else 0
            for third in range(players if sure & doubtful else 0):
                known[MAY_HOLD, third] &= ~sure if third != other else -1
    return doubtful


@kernel
def _guess(game: Ints, house: int, known: Ints, doubtful: int, chances: Floats) -> None:
    """By rank and seat, rough chances for one House."""
    for other in range(game[PLAYERS]):
        may = known[MAY_HOLD, other]
        weight = max(known[SPARE, other], 0.01) / max(bit_count(may & doubtful), 1)
        cards = may & doubtful & known[MUST_HOLD, other] & 63 << 6 * house
        weight += 1 / (bit_count(cards) - 0.5) if cards else 0.0
        for rank in range(6):
            chances[rank, other] = weight * (may >> 6 * house + rank & 1)
    for rank in range(6):
        total, ours = 1e-30, 0.0
        for other in range(game[PLAYERS]):
            total += chances[rank, other]
        for other in range(game[PLAYERS]):
            chances[rank, other] *= 1 / total
            ours += chances[rank, other] * (~(other ^ game[TURN]) & 1)
        chances[rank, -1] = ours


@kernel
def _likeliest(game: Ints, chances: Floats, team: int) -> tuple[float, int]:
    """A holder of that team for each card, as `holders_of` gives them, after its chance."""
    chance, named = 1.0, 0
    for rank in range(6):
        holder = team
        for other in range(team + 2, game[PLAYERS], 2):
            holder = other if chances[rank, other] > chances[rank, holder] else holder
        chance, named = chance * chances[rank, holder], named | holder << 3 * rank
    return chance, named


@kernel
def _declaration(game: Ints, house: int, chances: Floats, restless: bool) -> tuple[float, int]:
    """The better of a claim and a Sneak Attack, after its gain over leaving the House in play."""
    team, hand, ours, lost = game[TURN] & 1, game[HANDS + game[TURN]], 1.0, 1.0
    for rank in range(6):
        ours, lost = ours * chances[rank, -1], lost * (1 - chances[rank, -1])
    sure = 3.0 if hand & ~(63 << 6 * house) else 2.0  # one that empties the hand comes last
    chance, named = (
        _likeliest(game, chances, team) if game[rules.LITERATURE] else (ours, PLAIN_CLAIM)
    )
    gain = sure if chance >= SURE else chance - (0.5 if restless else regular.NERVE)
    if lost >= LEAST_NERVE and not game[rules.LITERATURE]:
        chance, theirs = _likeliest(game, chances, 1 - team)
        cost = max(regular.HOPE * (1 - lost) + regular.TURN * (1 - chance), LEAST_NERVE)
        if chance - cost > gain:
            return sure if chance >= SURE else chance - cost, theirs
    return gain, named


@kernel
def _exposure(game: Ints, card: int, chances: Floats) -> float:
    """The chance that winning `card` completes a House which is then stolen."""
    completes, layouts = 1.0, 1
    for other in range(card - card % 6, card - card % 6 + 6):
        if other != card:
            holders = 0
            for mate in range(game[TURN] & 1, game[PLAYERS], 2):
                holders += game[MAY + mate] >> other & (game[COUNTS + mate] > 0)
            completes, layouts = completes * chances[other % 6, -1], layouts * max(holders, 1)
    return float(completes * layouts**-regular.GUESSWORK) if completes > 0.02 else 0.0


@kernel
def play(game: Ints, luck: int, known: Ints, chances: Floats) -> None:
    """One move. `luck` breaks ties, and alike in two games that are still alike."""
    seat, team = game[TURN], game[TURN] & 1
    if game[rules.PHASE] == rules.LEAD:
        leaders, leader = rules.leaders(game), seat
        for other in range(0 if game[COUNTS + seat] else game[PLAYERS]):
            if leaders >> other & 1 and game[COUNTS + other] > game[COUNTS + leader]:
                leader = other
        rules.lead(game, leader)
        return
    doubtful, rivals = deduce(game, seat, known), rules.seats_with_cards(game, 1 - team)
    askable, declares = rules.askable(game[HANDS + seat]) if rivals else 0, rules.may_declare(game)
    ahead = bit_count(game[rules.WON + team]) > bit_count(game[rules.WON + 1 - team])
    restless, repeats = game[rules.REPEATS] >= regular.PATIENCE and not ahead, game[rules.REPEATS]
    freely = game[rules.OWN_TURN] or game[rules.STANDOFF]
    wary = not (freely or restless or bit_count(askable) == 1)
    ending = (repeats + 1 >= game[rules.LIMIT]) * regular.DECISIVE * (1 if ahead else -1)
    begins_standoff = 0 < game[rules.STANDOFF_AT] <= repeats + 1
    best_gain, declared, naming, best, asked, wanted = -9.0, 0, 0, -1e9, 0, 0
    for house in range(game[rules.HOUSES]):
        if not (game[IN_PLAY] if declares else askable) >> 6 * house & 63:
            continue
        _guess(game, house, known, doubtful, chances)
        if declares:
            gain, named = _declaration(game, house, chances, restless)
            if gain > best_gain:
                best_gain, declared, naming = gain, house, named
        held = 0.0
        for rank in range(6):
            held += chances[rank, -1]
        for card in range(6 * house, 6 * house + 6):
            if not askable >> card & 1:
                continue
            worth = 1 + regular.PROGRESS * (held - chances[card % 6, -1]) / 5
            theft = regular.THEFT * _exposure(game, card, chances) if wary else 0.0
            for target in range(1 - team, game[PLAYERS], 2):
                hit = chances[card % 6, target]
                score = hit * (worth - theft) + regular.SURE_CARD * (freely and hit >= SURE)
                if rules.is_repeat(game, target, card):
                    score += ending + (hit * theft * begins_standoff if hit else regular.NUDGE)
                score += (luck * (8 * card + target + 1) >> 8 & 0xFFFF) * 1e-9
                if score > best and rivals >> target & 1:
                    best, asked, wanted = score, target, card
    if best_gain > 0 or not askable:
        rules.declare(game, declared, naming)
    else:
        rules.ask(game, asked, wanted)
