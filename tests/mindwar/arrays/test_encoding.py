"""The encoding reaches every legal move, says what it should, and tells no secret."""

from itertools import islice, product
from random import Random

import numpy as np
import pytest

from mindtable import IllegalMoveError, MalformedError, OutOfTurnError, mindwar
from mindtable.mindwar import Ask, Claim, Encoding, Game, Lead, Rules, Sneak
from tests.mindwar.positions import miss, started, take
from tests.mindwar.wild import positions
from tests.support.reach import accepts, reachable

LITERATURE = Rules(preset="literature")


def candidates(game):
    """A superset of the legal moves, owing nothing to `game.legal`."""
    seat, seats = game.turn, range(game.players)
    yield from (Lead(seat, target) for target in seats)
    for house, cards in game.rules.houses.items():
        yield from (Ask(seat, target, card) for target in seats for card in cards)
        yield Claim(seat, house)
        for team in (seats[::2], seats[1::2]):
            for named in product(team, repeat=6):
                kind = Claim if game.rules.preset == "literature" else Sneak
                yield kind(seat, house, dict(zip(cards, named, strict=True)))


@pytest.mark.parametrize("rules", [Rules(), LITERATURE])
def test_the_masks_lead_to_exactly_the_legal_moves(rules):
    encoding, met = Encoding(4, rules), set()
    for seed in range(4):
        for game in positions(4, seed, rules):
            view = game.view(game.turn or 0)
            sort = (
                view.phase,
                view.can_declare,
                len(view.houses) > 4,
                tuple(map(bool, view.counts)),
            )
            if game.over or sort in met:
                continue
            met.add(sort)
            reached = list(reachable(encoding, view))
            legal = [move for move in candidates(game) if accepts(game, move)]
            assert sorted(repr(move) for move, _ in reached) == sorted(map(repr, legal))
            assert all(encoding.actions(view, move) == actions for move, actions in reached[::7])
    assert len(met) > 6


def test_an_observation_says_what_the_asks_have_shown():
    game = started("gold-king ruby-king", "gold-queen ruby-queen", "gold-prince", "gold-wizard")
    take(game, 1, "gold-queen")
    miss(game, 3, "gold-prince")
    encoding = Encoding(4)
    view = game.view(3)
    begun = encoding.actions(view, Sneak(3, "silver", dict.fromkeys(Rules().houses["silver"], 2)))
    parts = encoding.observation.split(encoding.observe(view, begun[:3])[0])

    def gold(name):
        return ["".join(map(str, row)) for row in parts[name].reshape(-1, 48)[:, :6]]

    # From seat 3, the rows are seats 3, 0, 1 and 2. Seat 0 was dealt the princess and dragon too.
    assert (gold("hand"), gold("moved")) == (["000010"], ["010000"])
    assert gold("may_hold") == ["100111", "110101", "101101", "101101"]
    assert gold("holds") == ["000000", "010000", "000000", "000000"]
    assert gold("named") == ["001000", "011000", "010000", "000000"]
    assert np.argwhere(parts["shown"]).tolist() == [[1, 0]]
    assert parts["counts"].tolist() == [12, 13, 11, 12]
    assert np.argwhere(parts["declaring"]).tolist() == [[1, 1]]
    assert np.argwhere(parts["holders"]).tolist() == [[0, 3], [1, 3]]
    assert np.flatnonzero(parts["next_card"]).tolist() == [8]


@pytest.mark.parametrize("rules", [Rules(), Rules(preset="literature", deck=54)])
def test_hidden_cards_do_not_change_an_observation(rules):
    chance, encoding, swaps = Random(0), Encoding(6, rules), 0
    for game in islice(positions(6, 1, rules), 0, 50):
        record, seat = game.record(), game.turn or 0
        for _ in range(4):
            hands = [list(hand) for hand in record.deal]
            one, other = chance.sample(hands[:seat] + hands[seat + 1 :], 2)
            here, there = chance.randrange(len(one)), chance.randrange(len(one))
            one[here], other[there] = other[there], one[here]
            twin = Game(hands, record.toss, rules)
            events = [twin.play(move) for move in record.moves if accepts(twin, move)]
            if tuple(events) == game.view(None).events:
                swaps += 1
                seen = encoding.observe(game.view(seat)), encoding.observe(twin.view(seat))
                assert all(map(np.array_equal, *seen))
    assert swaps > 30


def test_a_policy_plays_as_a_bot():
    game, encoding = mindwar.deal(6, seed=1, rules=LITERATURE), Encoding(6, LITERATURE)
    while not game.over:
        game.play(encoding.choose(game.view(game.turn), lambda _, mask: np.flatnonzero(mask)[-1]))
    assert game.reason == "houses"


def test_misuse_is_refused():
    game, encoding = started("gold-king", "", "", ""), Encoding(4)
    view, claim = game.view(0), encoding.action.starts["claim"]
    for error, message, attempt in [
        (MalformedError, "spectator", lambda: encoding.observe(game.view(None))),
        (MalformedError, "expected a Mind War view", lambda: encoding.observe(game)),
        (MalformedError, "another table size", lambda: Encoding(6).observe(view)),
        (MalformedError, "or deck", lambda: Encoding(4, LITERATURE).observe(view)),
        (MalformedError, "last axis", lambda: encoding.action.split(np.zeros(3))),
        (OutOfTurnError, "on turn", lambda: encoding.choose(game.view(1), None)),
        (OutOfTurnError, "on turn", lambda: encoding.move(game.view(1), [claim])),
        (IllegalMoveError, "whole move", lambda: encoding.observe(view, [claim])),
        (IllegalMoveError, "whole after 1", lambda: encoding.move(view, [claim, claim])),
        (IllegalMoveError, "not a legal", lambda: encoding.actions(view, Ask(0, 1, "gold-king"))),
        (IllegalMoveError, "not a legal", lambda: encoding.actions(view, Claim(0, "tin"))),
        (IllegalMoveError, "not a legal", lambda: encoding.actions(view, Claim(2, "gold"))),
    ]:
        with pytest.raises(error, match=message):
            attempt()
