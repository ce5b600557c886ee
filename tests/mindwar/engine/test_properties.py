"""What holds in every game, whoever plays and whatever the options."""

import json
from itertools import combinations, islice, product
from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mindtable.core.errors import MindtableError
from mindtable.core.record import read_envelope
from mindtable.mindwar import CARDS, HOUSES, Ask, Claim, Lead, Rules, Sneak, deal, read_view, replay
from mindtable.mindwar.engine.cards import HOUSE_CARDS, HOUSE_OF
from mindtable.mindwar.engine.record import read_record
from mindtable.mindwar.inference.notes import NoteTaker
from tests.mindwar.positions import sneak
from tests.mindwar.wild import positions

MIXES = [("wild",), ("wild", "random", "novice", "regular"), ("novice", "regular")]

setups = st.tuples(
    st.sampled_from([4, 6, 8]),
    st.integers(0, 2**32),
    st.builds(
        Rules,
        declare=st.sampled_from(["turn-start", "own-turn"]),
        standoff=st.sampled_from([20, 0, 1, 3, 1000]),
        limit=st.sampled_from([200, 1, 5, 1000]),
    ),
    st.sampled_from(MIXES),
)


def some_positions(setup, step):
    """Every so many positions, and the last."""
    for number, game in enumerate(positions(*setup)):
        if number % step == 0 or game.over:
            yield game


def attempts(seat, players):
    """Moves of every type for `seat`, legal or not, some naming seats that do not exist."""
    seats = range(-1, players + 1)
    yield from (Lead(seat, target) for target in seats)
    yield from (Ask(seat, target, card) for target, card in product(seats, CARDS))
    yield from (Claim(seat, house) for house in HOUSES)
    for house, target in product(HOUSES, seats):
        yield sneak(seat, house, target)
        yield sneak(seat, house, *[(seat + 1) % players] * 5, target)


def offered(legal, move):
    match move:
        case Lead():
            return legal.lead and move.target in legal.lead.targets
        case Ask():
            return legal.ask and move.card in legal.ask.cards and move.target in legal.ask.targets
        case Claim():
            return legal.claim and move.house in legal.claim.houses
        case Sneak():
            return (
                legal.sneak
                and move.house in legal.sneak.houses
                and set(move.holders.values()) <= set(legal.sneak.targets)
            )


def refusal(game, move):
    try:
        game.check(move)
    except MindtableError as error:
        return error.code, str(error)
    return None


def everything(game):
    return game.record(), game.hands, [game.view(seat) for seat in range(game.players)]


def twin(game, seat, chance):
    """A game from another deal, with the same events and the same cards for `seat`; or None."""
    record = game.record()
    dealt_to = {card: other for other, hand in enumerate(record.deal) for card in hand}
    hidden = [
        card for card in CARDS if dealt_to[card] != seat and HOUSE_OF[card] not in game.houses
    ]
    pairs = [(a, b) for a, b in combinations(hidden, 2) if dealt_to[a] != dealt_to[b]]
    for a, b in chance.sample(pairs, min(len(pairs), 40)):
        hands = [[{a: b, b: a}.get(card, card) for card in hand] for hand in record.deal]
        try:
            other = replay(msgspec.structs.replace(record, deal=hands))
        except MindtableError:
            continue
        if other.view(None).events == game.view(None).events:
            return other
    return None


def all_sent_to(game, seat):
    view = game.view(seat)
    refusals = [] if seat is None else [refusal(game, m) for m in attempts(seat, game.players)]
    return msgspec.json.encode([view, NoteTaker()(view), refusals])


@given(setups)
def test_cards_are_conserved(setup):
    for game in positions(*setup):
        held = [card for hand in game.hands for card in hand]
        laid_down = [card for house in game.houses for card in HOUSE_CARDS[house]]
        assert sorted(held + laid_down) == sorted(CARDS)
        assert game.view(None).counts == tuple(map(len, game.hands))


@given(setups)
def test_the_seat_on_turn_always_has_cards_and_a_legal_move(setup):
    for game in positions(*setup):
        if not game.over:
            view = game.view(game.turn)
            assert view.hand
            assert any(
                offered(view.legal, move) and refusal(game, move) is None
                for move in attempts(game.turn, game.players)
            )


@given(setups)
def test_a_view_offers_exactly_the_moves_that_the_game_accepts(setup):
    chance = Random(0)
    for game in some_positions(setup, 13):
        for seat in {game.turn or 0, chance.randrange(game.players)}:
            legal = game.view(seat).legal
            for move in attempts(seat, game.players):
                assert bool(offered(legal, move)) == (refusal(game, move) is None), move


@given(setups)
def test_a_refused_move_changes_nothing(setup):
    chance = Random(0)
    for game in some_positions(setup, 7):
        before = everything(game)
        moves = [*attempts(game.turn or 0, game.players), Claim(9, "gold"), Claim(0, "tin"), None]
        for move in chance.sample(moves, 30) + moves[-3:]:
            if refusal(game, move):
                with pytest.raises(MindtableError):
                    game.play(move)
        assert everything(game) == before
    # Nor anything out of sight: the game went on as it does with no refusals.
    *_, untouched = positions(*setup)
    assert everything(game) == everything(untouched)


@given(setups)
def test_every_game_ends(setup):
    *_, game = islice(positions(*setup), 5000)
    assert game.over
    assert game.winner in ("dawn", "dusk", "draw")
    assert game.reason in ("realm", "houses", "limit")


@settings(max_examples=10)
@given(st.sampled_from([4, 6, 8]), st.integers(0, 2**32), st.integers(1, 8))
def test_a_game_ends_even_if_everyone_spins_it_out(players, seed, limit):
    """Nobody declares by choice, and a fresh ask is spent only to put off the limit."""
    chance, game = Random(seed), deal(players, seed=seed, rules=Rules(limit=limit))
    game.play(Lead(game.turn, game.turn))
    named, moved = set(), set()
    # Each fresh ask uses up a pair of a seat and a card, and each declaration a House.
    for _ in range((players * len(CARDS) + len(HOUSES) + 1) * limit):
        if game.over:
            break
        view = game.view(game.turn)
        if not view.legal.ask:
            game.play(Claim(view.seat, view.legal.claim.houses[0]))
            continue
        asks = list(product(view.legal.ask.targets, view.legal.ask.cards))
        fresh = [pair for pair in asks if pair not in named and pair[1] not in moved]
        target, card = chance.choice(fresh if fresh and view.repeats == limit - 1 else asks)
        if game.play(Ask(view.seat, target, card)).hit:
            moved.add(card)
        named |= {(view.seat, card), (target, card)}
    assert game.over


@given(setups)
def test_a_record_replays_to_the_same_position(setup):
    for game in some_positions(setup, 50):
        record = read_record(read_envelope(game.record().to_json()))
        assert everything(replay(record)) == everything(game)


@given(setups)
def test_a_view_reads_back_from_its_json_without_legal(setup):
    for game in some_positions(setup, 17):
        for seat in {game.turn, None, 1}:
            view = game.view(seat)
            fields = json.loads(msgspec.json.encode(view))
            del fields["legal"]
            assert read_view(fields) == view


@given(setups)
def test_two_deals_that_a_seat_cannot_tell_apart_give_it_the_same_bytes(setup):
    chance, twins = Random(0), 0
    for game in some_positions(setup, 23):
        for seat in {game.turn, chance.choice([None, *range(game.players)])}:
            if other := twin(game, seat, chance):
                twins += 1
                assert other.record().deal != game.record().deal
                assert all_sent_to(other, seat) == all_sent_to(game, seat)
    assert twins
