"""The rules again, compiled, for self-play. `game.py` is the reference that this is tested against.

A game is one row of integers. Cards and Houses are numbers in deck order. Nothing here checks
that a move is legal.
"""

import numpy as np

from mindtable.mindwar.compiling import Ints, bit_count, kernel
from mindtable.mindwar.engine import legal, presets
from mindtable.mindwar.engine.rules import Rules
from mindtable.mindwar.inference.clues import learn_from_ask

# The table, which a game leaves as it is.
PLAYERS, HOUSES, LITERATURE, OWN_TURN, STANDOFF_AT, LIMIT = range(6)
VOID_SPLITS, ANY_TIME, MAJORITY = range(6, 9)
# Public facts. `WON` starts three masks of Houses: Dawn's, Dusk's and the void ones.
PHASE, TURN, HAS_ASKED, REPEATS, STANDOFF, WINNER, REASON, IN_PLAY, MOVED, WON = range(9, 19)
# Each of these starts a value for each seat. The last three are as in `clues.py`.
COUNTS, MAY, SHOWN, NAMED = range(21, 53, 8)
# The only secret.
HANDS = 53
SIZE = 61

LEAD, PLAY, OVER = range(3)
DAWN, DUSK, NOBODY = range(3)
BY_REALM, BY_HOUSES, BY_LIMIT = range(3)

askable = kernel(legal.askable)
_learn_from_ask = kernel(learn_from_ask)


def blank_game(players: int, rules: Rules) -> Ints:
    """A row for that table, before the deal."""
    game = np.zeros(SIZE, np.int64)
    game[:PHASE] = (
        players,
        len(rules.houses),
        rules.preset == presets.LITERATURE.name,  # one flag, as the presets differ in every rule
        rules.declare != "turn-start",
        rules.standoff,
        rules.limit,
        rules.wrong_split == "void",
        rules.declare == "any-time",
        rules.stop == "majority",
    )
    return game


@kernel
def open_game(game: Ints, toss: int) -> None:
    """Set the public facts as they are after a deal."""
    for field in range(PHASE, HANDS):
        game[field] = 0
    game[TURN], game[IN_PLAY] = toss, (1 << 6 * game[HOUSES]) - 1
    for seat in range(game[PLAYERS]):
        game[COUNTS + seat], game[MAY + seat] = hand_size(game, seat, toss), game[IN_PLAY]


@kernel
def hand_size(game: Ints, seat: int, toss: int) -> int:
    """At the deal, which goes round from `toss`."""
    players = game[PLAYERS]
    return int((6 * game[HOUSES] + players - 1 - (seat + players - toss) % players) // players)


@kernel
def seats_with_cards(game: Ints, team: int) -> int:
    seats = 0
    for seat in range(team, game[PLAYERS], 2):
        seats |= (game[COUNTS + seat] > 0) << seat
    return seats


@kernel
def leaders(game: Ints) -> int:
    """The mask of the seats that may be given the lead."""
    team = game[TURN] & 1
    return seats_with_cards(game, team) or seats_with_cards(game, 1 - team)


@kernel
def may_ask(game: Ints) -> bool:
    seat = game[TURN]
    return bool(askable(game[HANDS + seat]) != 0 and seats_with_cards(game, ~seat & 1) != 0)


@kernel
def may_declare(game: Ints) -> bool:
    return bool(game[OWN_TURN] or game[STANDOFF] or not game[HAS_ASKED] or not may_ask(game))


@kernel
def is_repeat(game: Ints, target: int, card: int) -> bool:
    return bool((game[MOVED] | game[NAMED + target]) >> card & 1)


@kernel
def lead(game: Ints, target: int) -> None:
    game[PHASE], game[TURN], game[HAS_ASKED] = PLAY, target, 0


@kernel
def ask(game: Ints, target: int, card: int) -> bool:
    seat, bit = game[TURN], game[HANDS + target] & 1 << card
    game[HANDS + target] ^= bit
    game[HANDS + seat] |= bit
    hear_ask(game, seat, target, card, bit != 0)
    return bool(bit != 0)


@kernel
def hear_ask(game: Ints, seat: int, target: int, card: int, hit: bool) -> None:
    """Bring the public facts up to date. No hand is looked at."""
    bit = 1 << card
    game[REPEATS] = game[REPEATS] + 1 if is_repeat(game, target, card) else 0
    _learn_from_ask(game, MAY, game[MOVED], seat, target, card, hit)
    game[NAMED + seat] |= bit
    game[NAMED + target] |= bit
    if hit:
        game[MOVED] |= bit
        game[COUNTS + seat] += 1
        game[COUNTS + target] -= 1
    game[TURN], game[HAS_ASKED] = seat if hit else target, hit
    if 0 < game[STANDOFF_AT] <= game[REPEATS]:
        game[STANDOFF] = 1
    if game[REPEATS] >= game[LIMIT]:
        _end(game, _leader(game), BY_LIMIT)


@kernel
def holders_of(game: Ints, house: int) -> int:
    """Who holds each card of a House, as six octal digits, the first card's lowest."""
    holders = 0
    for seat in range(1, game[PLAYERS]):
        for rank in range(6):
            holders |= (game[HANDS + seat] >> 6 * house + rank & 1) * seat << 3 * rank
    return holders


@kernel
def declare(game: Ints, house: int, named: int) -> int:
    """A declaration that names these holders, or a plain claim for -1. Gives the owner."""
    return declare_for(game, game[TURN] & 1, house, named)


@kernel
def declare_for(game: Ints, team: int, house: int, named: int) -> int:
    """The same by any seat of that team, on turn or not."""
    holders = holders_of(game, house)
    ours = holders & 0o111111 == team * 0o111111
    right = ours if named < 0 else named == holders
    owner = team if right else NOBODY if ours and game[VOID_SPLITS] else 1 - team
    for seat in range(game[PLAYERS]):
        game[HANDS + seat] &= ~(63 << 6 * house)
    hear_declaration(game, house, holders, owner)
    return owner


@kernel
def hear_declaration(game: Ints, house: int, holders: int, owner: int) -> None:
    """Bring the public facts up to date. No hand is looked at."""
    seat, realm = game[TURN], 15 << house // 4 * 4
    for rank in range(6):
        game[COUNTS + (holders >> 3 * rank & 7)] -= 1
    game[IN_PLAY] &= ~(63 << 6 * house)
    game[WON + owner] |= 1 << house
    game[REPEATS] = game[STANDOFF] = 0
    if not game[LITERATURE] and game[WON + owner] & realm == realm:
        _end(game, owner, BY_REALM)
    elif not game[IN_PLAY] or (game[MAJORITY] and 6 * abs(_ahead(game)) > bit_count(game[IN_PLAY])):
        _end(game, _leader(game), BY_HOUSES)
    elif game[LITERATURE]:
        game[PHASE] = PLAY if game[COUNTS + seat] else LEAD
    elif owner != seat & 1 or not game[COUNTS + seat]:
        seats = seats_with_cards(game, owner) or seats_with_cards(game, 1 - owner)
        for step in range(1, game[PLAYERS] + 1):
            if seats >> (seat + step) % game[PLAYERS] & 1:
                lead(game, (seat + step) % game[PLAYERS])
                break


@kernel
def _ahead(game: Ints) -> int:
    return bit_count(game[WON + DAWN]) - bit_count(game[WON + DUSK])


@kernel
def _leader(game: Ints) -> int:
    ahead = _ahead(game)
    return DAWN if ahead > 0 else DUSK if ahead < 0 else NOBODY


@kernel
def _end(game: Ints, winner: int, reason: int) -> None:
    game[PHASE], game[WINNER], game[REASON] = OVER, winner, reason
