"""One view, judged by the trained networks."""

from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np

from mindtable.mindwar.arrays import compiled_rules
from mindtable.mindwar.arrays.compiled_rules import COUNTS, HANDS, PHASE, TURN
from mindtable.mindwar.bots.networks import features, network
from mindtable.mindwar.bots.networks.beliefs import ONLOOKER, SUBJECTS, believe, level_tilts
from mindtable.mindwar.bots.networks.evidence import blank_ledger, note_ask
from mindtable.mindwar.bots.networks.signs import (
    ACTS,
    CELLS,
    MOVES_READ,
    SIGNS,
    Sheet,
    blank_sheet,
    write_acts,
    write_signs,
)
from mindtable.mindwar.compiling import Floats, Ints, Singles, kernel
from mindtable.mindwar.engine.cards import (
    HOUSE_CARDS,
    HOUSE_MASK,
    NUMBER,
    TEAMS,
    Owner,
    houses_ahead,
    mask_of,
    team_of,
)
from mindtable.mindwar.engine.moves import Ask, AskEvent, Claim, Event, Lead, Move, Sneak
from mindtable.mindwar.engine.race import certain_score
from mindtable.mindwar.engine.rules import deck_of
from mindtable.mindwar.engine.view import View
from mindtable.mindwar.inference.deduction import Deduction

_OWNERS = (*TEAMS, "void")
_ASK, _LEAD, _DECLARATION = range(3)


class Choice(NamedTuple):
    """Moves that are all alike to the player, such as asks for cards that nobody has named."""

    moves: tuple[Move, ...]
    preference: float
    success: float
    """The chance of a hit, or of being right."""
    win: float
    """The team's chance of winning after it, a draw counting half."""


@cache
def trained_weights(preset: str) -> network.Weights:
    """In double precision, so that a machine's way of rounding does not choose a move."""
    with (files(__package__) / f"{preset}.npz").open("rb") as file:
        return {name: array.astype(np.float64) for name, array in np.load(file).items()}


def choices(
    view: View, known: Deduction, weights: network.Weights, every: bool, *, reading: bool = True
) -> list[Choice]:
    """For the seat on turn, in play. Hopeless declarations are left out, unless `every`."""
    game, ledger, acts = public_facts(view, reading=reading)
    tilts = read_tilts(game, ledger, acts, weights) if reading else level_tilts()
    possible = np.zeros(8, np.int64)
    possible[: view.players] = known.may()
    rows = _describe(game, ledger, tilts, possible, every)
    verdicts = network.judge(weights, rows)[0]

    odds = (0.5 + 0.5 * np.tanh(verdicts / 2)).tolist()
    seat, deck, found = int(game[TURN]), deck_of(view.rules), []
    now = certain_score(view.rules, view.houses, seat)
    for (*_, number, target, what), row, verdict, chances in zip(
        rows.links.tolist(), rows.moves.tolist(), verdicts.tolist(), odds, strict=True
    ):
        house = list(deck.houses)[number]
        moves: tuple[Move, ...]
        if target >= 0:
            moves = tuple(Ask(seat, target, card) for card in deck.cards_in(what))
            good = bad = _score_at_limit(view, seat) if row[features.AT_LIMIT] else now
        else:
            moves = (_declaration(seat, house, what, bool(row[features.IS_SNEAK])),)
            good, bad = _scores_after(view, seat, house)
        good = chances[network.WIN_IF_SUCCESS] if good is None else good
        bad = chances[network.WIN_IF_FAILURE] if bad is None else bad
        # Only what deduction proves is certain: the network can come close, but no closer.
        success = row[features.CHANCE]
        if success not in (0, 1):
            success = chances[network.SUCCESS]
        win = good if success == 1 else bad + success * (good - bad)
        found.append(Choice(moves, round(verdict[network.PREFERENCE], 4), success, win))
    return found


def read_tilts(game: Ints, ledger: Singles, acts: Sheet, weights: network.Weights) -> Floats:
    sheet = blank_sheet(CELLS, SIGNS)
    write_signs(game, ledger, sheet, 0)
    (signs, cells), (rows, act_cells) = sheet.filled(), acts.filled()
    about = cells[:, None] == act_cells
    live = about.any(0)  # most subjects of a long game are settled
    traces = about[:, live].astype(np.float64) @ network.trace(weights, rows[live])
    tilts = level_tilts()
    tilts.reshape(CELLS, 2)[cells] = np.exp(network.read(weights, signs, traces))
    return tilts


def _describe(
    game: Ints, ledger: Singles, tilts: Floats, possible: Ints, every: bool
) -> features.Rows:
    mine = believe(game, int(game[TURN]), tilts, possible)
    public = believe(game, ONLOOKER, tilts, np.full(8, -1))
    rows = features.blank_rows(1)
    features.describe(game, ledger, mine, public, rows, every)
    return features.filled(rows)


def _declaration(seat: int, house: str, named: int, sneak: bool) -> Claim | Sneak:
    holders = {card: named >> 3 * rank & 7 for rank, card in enumerate(HOUSE_CARDS[house])}
    return (
        Sneak(seat, house, holders) if sneak else Claim(seat, house, None if named < 0 else holders)
    )


def _score_at_limit(view: View, seat: int) -> float:
    return (1 + float(np.sign(houses_ahead(view.houses, seat)))) / 2


def _scores_after(view: View, seat: int, house: str) -> tuple[float | None, float | None]:
    """If a declaration is right, and if it is wrong."""

    def score(owner: Owner) -> float | None:
        return certain_score(view.rules, view.houses | {house: owner}, seat)

    wrong = score(team_of(seat + 1))
    if view.rules.wrong_split == "void" and score("void") != wrong:
        wrong = None
    return score(team_of(seat)), wrong


def public_facts(view: View, *, reading: bool = True) -> tuple[Ints, Singles, Sheet]:
    """The referee's row, with no hand but the seat's own; the ledger; and the acts to read."""
    game, ledger = compiled_rules.blank_game(view.players, view.rules), blank_ledger()
    compiled_rules.open_game(game, view.toss)
    events = np.array([_numbers(event) for event in view.events], np.int64).reshape(-1, 5)
    read = min(len(events), MOVES_READ) if reading else 0
    acts = blank_sheet(SUBJECTS * read, ACTS)
    _hear(game, ledger, events, acts, read)
    # The view has the last word, so that even false events lead to a legal move.
    seat, houses = view.seat or 0, list(view.rules.houses)
    game[PHASE], game[TURN], game[HANDS + seat] = compiled_rules.PLAY, seat, mask_of(view.hand)
    game[COUNTS : COUNTS + view.players] = view.counts
    game[compiled_rules.IN_PLAY] = sum(
        HOUSE_MASK[house] for house in houses if house not in view.houses
    )
    for n, owner in enumerate(_OWNERS):
        won = [house for house, team in view.houses.items() if team == owner]
        game[compiled_rules.WON + n] = sum(1 << houses.index(house) for house in won)
    game[compiled_rules.REPEATS] = min(max(view.repeats, 0), view.rules.limit)
    game[compiled_rules.STANDOFF] = view.standoff
    if view.can_declare != compiled_rules.may_declare(game):
        game[compiled_rules.HAS_ASKED] = not view.can_declare
    return game, ledger, acts


def _numbers(event: Event) -> tuple[int, int, int, int, int]:
    if isinstance(event, AskEvent):
        return _ASK, event.seat, event.target, NUMBER[event.card], event.hit
    if isinstance(event, Lead):
        return _LEAD, event.seat, event.target, 0, 0
    cards = HOUSE_CARDS[event.house]
    holders = sum(event.revealed[card] << 3 * rank for rank, card in enumerate(cards))
    house = NUMBER[cards[0]] // 6
    return _DECLARATION, event.seat, house, holders, _OWNERS.index(event.winner)


@kernel
def _hear(game: Ints, ledger: Singles, events: Ints, acts: Sheet, read: int) -> None:
    for number, event in enumerate(events):
        kind, seat, first, second, third = event[0], event[1], event[2], event[3], event[4]
        game[TURN] = seat
        if kind == _ASK:
            if number < read:
                write_acts(game, ledger, first, second, acts, 0)
            note_ask(game, ledger, seat, first, second, third == 1)
            compiled_rules.hear_ask(game, seat, first, second, third == 1)
        elif kind == _LEAD:
            compiled_rules.lead(game, first)
        else:
            compiled_rules.hear_declaration(game, first, second, third)
