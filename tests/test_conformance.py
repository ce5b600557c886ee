"""What the server and the commands assume of every game."""

import json
from random import Random

import msgspec
import pytest

from mindtable import IllegalMoveError, MalformedError, OutOfTurnError
from mindtable.core.parts import STAND_IN
from mindtable.core.record import read_envelope
from mindtable.games import GAMES, rulebook
from tests.toy.highcard.rulebook import HighCard

BOOKS = [*map(rulebook, GAMES), HighCard()]
TABLES = [
    (book, players)
    for book in BOOKS
    for players in sorted({book.player_counts[size] for size in (0, 1, -1)})
]


def wire(value):
    return json.loads(msgspec.json.encode(value))


@pytest.fixture(params=TABLES, ids=lambda table: f"{table[0].name}-{table[1]}")
def table(request):
    book, players = request.param
    return book, book.deal(players, book.read_rules(None, players), Random(players), [])


def turns(book, game, most=80):
    """Plays as the server does. Yields each move as sent, before it is made."""
    chance = Random(0)
    bots = [book.bots.make(level, 0) for level in list(book.bots.levels)[:3]]
    for number in range(most):
        if game.over:
            return
        sent = wire(bots[number % len(bots)].choose(game.view(game.turn)))
        yield sent
        book.apply(game, book.settle(game, book.read_move(sent), chance))


def everything(game):
    return wire([game.record(), *(game.view(seat) for seat in range(game.players))])


def test_settling_a_move_changes_nothing_and_keeps_its_fields(table):
    book, game = table
    for sent in turns(book, game, 40):
        before = everything(game)
        settled = wire(book.settle(game, book.read_move(sent), Random(1)))
        assert everything(game) == before
        assert settled | sent == settled
        assert sent["seat"] == game.turn


def test_a_move_out_of_turn_is_refused_and_changes_nothing(table):
    book, game = table
    for sent in turns(book, game, 40):
        before = everything(game)
        if book.may_interject(game) and sent["type"] != "ask":
            continue
        with pytest.raises(OutOfTurnError):
            game.play(book.read_move(sent | {"seat": (game.turn + 1) % game.players}))
        assert everything(game) == before


def test_each_move_adds_one_event_and_events_never_change(table):
    book, game = table
    seen = {seat: [] for seat in (None, 0, 1)}
    for number, _ in enumerate(turns(book, game)):
        for seat, events in seen.items():
            events += wire(game.view(seat, since=len(events)).events)
            assert len(events) == number
            assert events == wire(game.view(seat).events)


def test_the_common_and_own_fields_make_up_each_view(table):
    book, game = table
    for number, _ in enumerate(turns(book, game, 200)):
        since = max(0, number - 2)
        for seat in (None, *range(game.players)):
            parts = book.common_view(game, since) | book.own_view(game, seat, since)
            assert wire(parts) == wire(game.view(seat, since=since))


def test_a_view_survives_json_and_every_bot_can_play_from_it(table):
    book, game = table
    for number, _ in enumerate(turns(book, game, 50)):
        view = book.read_view(wire(game.view(game.turn)))
        assert book.unpack_view(msgspec.json.encode(game.view(game.turn))) == view
        assert wire(view) == wire(game.view(game.turn))
        if number % 25 == 4:
            for level in book.bots.levels:
                book.settle(game, book.bots.make(level, 0).choose(view), Random(0))


def test_a_spectator_has_no_hand_and_a_stray_seat_has_no_view(table):
    _, game = table
    view = wire(game.view(None))
    assert (view["game"], view["seat"], view["hand"]) == (game.record().game, None, [])
    assert not any(view["legal"].values())
    for seat in (-1, game.players):
        with pytest.raises(MalformedError):
            game.view(seat)


def test_a_game_ends_and_its_record_replays_to_the_same_end(table):
    book, game = table
    *_, last = turns(book, game, 100_000)
    assert (game.over, game.turn, game.view(0).turn) == (True, None, None)
    with pytest.raises(IllegalMoveError):
        game.play(book.read_move(last))
    record = book.read_record(read_envelope(game.record().to_json()))
    assert everything(book.replay(record)) == everything(game)
    assert len(list(book.tell(record))) > 3


@pytest.mark.parametrize("book", BOOKS, ids=lambda book: book.name)
def test_a_game_with_bots_has_one_to_stand_in(book):
    assert not book.bots or STAND_IN in book.bots.ladder


@pytest.mark.parametrize("book", BOOKS, ids=lambda book: book.name)
def test_the_ladder_has_levels_in_their_order(book):
    ladder = book.bots.ladder
    assert list(ladder) == [level for level in book.bots.levels if level in ladder]


def test_options_read_back_as_they_are_written(table):
    book, game = table
    rules = book.read_rules(None, game.players)
    assert book.read_rules(wire(rules), game.players) == rules
    with pytest.raises(MalformedError, match="unknown option"):
        book.read_rules({"nonsense": 1}, game.players)
