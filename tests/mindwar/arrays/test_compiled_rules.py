"""The compiled rules agree with the readable ones, move for move."""

from collections import Counter

import pytest

from mindtable.mindwar import Ask, Claim, Lead
from mindtable.mindwar.arrays import compiled_rules
from mindtable.mindwar.engine.cards import mask_of
from mindtable.mindwar.inference.clues import Clues
from tests.mindwar.arrays.tables import TABLES
from tests.mindwar.wild import positions

OWNERS = ("dawn", "dusk", "void")


def seats_in(mask):
    return tuple(seat for seat in range(8) if mask >> seat & 1)


def opened(game):
    row = compiled_rules.blank_game(game.players, game.rules)
    row[compiled_rules.HANDS :][: game.players] = [mask_of(hand) for hand in game.hands]
    compiled_rules.open_game(row, game.turn)
    return row


def play(row, rules, event):
    houses = rules.houses
    if isinstance(event, Lead):
        compiled_rules.lead(row, event.target)
    elif isinstance(event, Ask):
        card = mask_of([event.card]).bit_length() - 1
        assert compiled_rules.ask(row, event.target, card) == event.hit
    else:
        house = list(houses).index(event.house)

        def octal(holders):
            return sum(holders[card] << 3 * rank for rank, card in enumerate(houses[event.house]))

        assert compiled_rules.holders_of(row, house) == octal(event.revealed)
        named = octal(event.holders) if event.holders else -1
        owner = compiled_rules.declare_for(row, event.seat % 2, house, named)
        assert OWNERS[owner] == event.winner


def assert_alike(row, game, view, clues):
    def by_seat(field):
        return row[field : field + game.players].tolist()

    in_play = sum(map(mask_of, game.hands))
    assert by_seat(compiled_rules.HANDS) == [mask_of(hand) for hand in game.hands]
    assert by_seat(compiled_rules.COUNTS) == list(view.counts)
    assert [may & in_play for may in by_seat(compiled_rules.MAY)] == [
        may & in_play for may in clues.may
    ]
    assert (by_seat(compiled_rules.SHOWN), by_seat(compiled_rules.NAMED)) == (
        clues.shown,
        clues.named,
    )
    assert (row[compiled_rules.IN_PLAY], row[compiled_rules.MOVED]) == (in_play, clues.moved)
    assert (row[compiled_rules.REPEATS], row[compiled_rules.STANDOFF]) == (
        view.repeats,
        view.standoff,
    )
    assert ("lead", "play", "over")[row[compiled_rules.PHASE]] == view.phase
    assert view.houses == {
        house: owner
        for number, house in enumerate(game.rules.houses)
        for owner, won in zip(OWNERS, row[compiled_rules.WON :], strict=False)
        if won >> number & 1
    }
    if game.over:
        assert ("dawn", "dusk", "draw")[row[compiled_rules.WINNER]] == game.winner
        assert ("realm", "houses", "limit")[row[compiled_rules.REASON]] == game.reason
        return
    legal = game.legal
    assert row[compiled_rules.TURN] == game.turn
    if legal.lead:
        assert seats_in(compiled_rules.leaders(row)) == legal.lead.targets
        return
    assert (compiled_rules.may_ask(row), compiled_rules.may_declare(row)) == (
        bool(legal.ask),
        bool(legal.claim),
    )
    if legal.ask:
        assert compiled_rules.askable(row[compiled_rules.HANDS + game.turn]) == mask_of(
            legal.ask.cards
        )
        assert seats_in(compiled_rules.seats_with_cards(row, ~game.turn & 1)) == legal.ask.targets


def followed(players, rules, seed):
    """Play a game on both sets of rules, and yield what happens in it."""
    row, clues = None, Clues(players)
    for number, game in enumerate(positions(players, seed, rules)):
        view = game.view(None, since=max(0, number - 1))
        if row is None:
            row = opened(game)
        else:
            (event,) = view.events
            play(row, rules, event)
            clues.hear([event])
            if not isinstance(event, Lead | Ask):
                side = "void" if event.winner == "void" else event.winner == OWNERS[event.seat % 2]
                yield ("claim" if isinstance(event, Claim) else "sneak", side)
            yield from ["standoff"] * view.standoff + ["later lead"] * (view.phase == "lead")
        assert_alike(row, game, view, clues)
    yield from (game.reason, game.winner)


@pytest.mark.parametrize("preset", ["mind-war", "literature"])
def test_wild_games_go_the_same_way_at_every_table(preset):
    met = Counter(
        happening
        for players, rules in TABLES
        if rules.preset == preset
        for seed in range(12)
        for happening in followed(players, rules, seed)
    )
    own = {
        "mind-war": {("sneak", True), ("sneak", False), "standoff", "realm"},
        "literature": {("claim", "void"), "later lead"},
    }
    shared = {("claim", True), ("claim", False), "houses", "limit", "dawn", "dusk", "draw"}
    assert set(met) == shared | own[preset]
