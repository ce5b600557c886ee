"""A seat's notes never exclude the truth, and hold every certainty that its view allows."""

from random import Random

import msgspec
import pytest

from mindtable.mindwar import CARDS, HOUSES, AskEvent, Claim, Lead, Odds, Rules, deal, replay
from mindtable.mindwar.engine.cards import BIT, HOUSE_CARDS, HOUSE_OF
from mindtable.mindwar.engine.record import read_record
from mindtable.mindwar.inference import clues
from mindtable.mindwar.inference.clues import Memory
from mindtable.mindwar.inference.deduction import Deduction, deduce
from mindtable.mindwar.inference.notes import NoteTaker
from tests.mindwar.inference.brute_force import notes_by_brute_force
from tests.mindwar.positions import cards, court, high, low, miss, started, take
from tests.mindwar.wild import positions
from tests.support.effort import by_effort, slow
from tests.support.helpers import cases

MIXES = [("wild",), ("random", "wild", "regular", "regular"), ("regular",)]


def notes(game, seat):
    return msgspec.json.decode(NoteTaker()(game.view(seat)))


def test_at_the_deal_a_seat_knows_only_its_own_hand():
    game = deal(4, seed=3)
    hand = game.hands[1]
    assert notes(game, 1)["cards"] == {card: [1] if card in hand else [0, 2, 3] for card in CARDS}
    assert notes(game, None) == {
        "cards": {card: [0, 1, 2, 3] for card in CARDS},
        "holds": {house: [] for house in HOUSES},
    }


def test_a_hit_places_the_card_and_a_miss_rules_out_both_players():
    game = started("ruby-king", "ruby-queen", "", "ruby-dragon")
    take(game, 1, "ruby-queen")
    miss(game, 1, "ruby-dragon")
    assert notes(game, None)["cards"]["ruby-queen"] == [0]
    assert notes(game, None)["cards"]["ruby-dragon"] == [2, 3]
    assert notes(game, 2)["cards"]["ruby-dragon"] == [3]


def test_an_ask_shows_that_the_asker_holds_another_card_of_the_house():
    game = started("ruby-king", "", "ruby-queen ruby-prince ruby-princess ruby-wizard", "")
    miss(game, 1, "ruby-dragon")
    assert notes(game, None)["holds"]["ruby"] == [0]
    assert notes(game, 2)["cards"]["ruby-king"] == [0]


def test_what_an_ask_showed_lapses_when_the_asker_loses_a_card_of_the_house():
    game = started("ruby-king ruby-queen", "ruby-prince", "", "")
    miss(game, 1, "ruby-dragon")
    take(game, 0, "ruby-king")
    assert notes(game, None)["holds"]["ruby"] == [1]
    assert 0 in notes(game, None)["cards"]["ruby-queen"]


def test_what_an_ask_showed_outlasts_a_card_won_and_lost_again():
    game = started("ruby-king", "ruby-queen ruby-prince", "", "")
    take(game, 1, "ruby-queen")
    miss(game, 1, "ruby-dragon")
    take(game, 0, "ruby-queen")
    assert notes(game, None)["holds"]["ruby"] == [0, 1]


def test_a_hand_that_is_accounted_for_has_room_for_nothing_else():
    game = started(
        f"{court('ruby')} gold-king", f"{court('silver')} ruby-dragon", *[""] * 6, lead=1
    )
    miss(game, 2, "ruby-king")
    game.play(Claim(2, "silver"))
    seen = notes(game, None)
    assert {HOUSE_OF[card] for card, seats in seen["cards"].items() if 1 in seats} == {"ruby"}


def test_houses_that_have_been_won_are_left_out():
    game = started(high("gold"), "", low("gold"), "")
    game.play(Claim(0, "gold"))
    assert list(notes(game, 0)["holds"]) == list(HOUSES[1:])
    assert list(notes(game, 0)["cards"]) == [card for card in CARDS if card not in cards("gold")]


@pytest.mark.parametrize("case", cases("odds"), ids=lambda case: len(case["record"]["moves"]))
def test_notes_rule_out_exactly_what_exact_odds_give_no_chance(case):
    seen = notes(replay(read_record(case["record"])), case["seat"])
    assert seen["cards"] == {
        card: [seat for seat, chance in enumerate(chances) if chance > 0]
        for card, chances in case["expect"]["cards"].items()
    }


@pytest.mark.parametrize(
    ("players", "games", "most_houses"), [(4, by_effort(4, 14), 4), slow(6, 3, 2)]
)
def test_late_in_a_game_notes_equal_a_search_of_every_deal(players, games, most_houses):
    compared = 0
    for seed in range(games):
        for number, game in enumerate(positions(players, seed, levels=MIXES[seed % 2])):
            if number % 3 == 0 and not game.over and len(HOUSES) - len(game.houses) <= most_houses:
                view = game.view([None, *range(players)][compared % (players + 1)])
                assert notes(game, view.seat) == notes_by_brute_force(view)
                compared += 1
    assert compared >= games


def followed(players, seed, seat, every=1, **how):
    """A game at every so many moves, with the notes of a taker that is given only new events."""
    take_notes, since = NoteTaker(), 0
    for seq, game in enumerate(positions(players, seed, **how)):
        if seq % every == 0:
            yield game, msgspec.json.decode(take_notes(game.view(seat, since=since)))
            since = seq


@pytest.mark.parametrize("levels", MIXES, ids="+".join)
@pytest.mark.parametrize("players", [4, 6, 8])
def test_notes_never_exclude_the_truth(players, levels):
    for seed in range(by_effort(1, 6)):
        for game, seen in followed(players, seed, seed % players, levels=levels):
            holder = {card: seat for seat, hand in enumerate(game.hands) for card in hand}
            assert seen["cards"].keys() == holder.keys()
            assert all(holder[card] in seats for card, seats in seen["cards"].items())
            for house, seats in seen["holds"].items():
                assert set(seats) <= {holder[card] for card in HOUSE_CARDS[house]}


def notes_by_exact_odds(view):
    odds, seats = Odds(view), set(range(view.players))
    return {
        "cards": {
            card: [seat for seat, chance in enumerate(chances) if chance]
            for card, chances in odds.cards.items()
        },
        "holds": {
            house: [
                seat
                for seat in sorted(seats)
                if not odds.together(dict.fromkeys(HOUSE_CARDS[house], seats - {seat}))
            ]
            for house in odds.claim
        },
    }


@pytest.mark.parametrize(
    ("players", "rules"),
    [
        (4, None),
        (6, None),
        (8, None),
        (6, Rules(preset="literature", deck=54)),
        (8, Rules(preset="literature", deck=54, declare="any-time")),
    ],
)
def test_notes_kept_up_to_date_are_what_exact_odds_make_certain(players, rules):
    for seed in range(by_effort(2, 4)):
        how = {"rules": rules, "levels": MIXES[seed % 3]}
        for number, (game, seen) in enumerate(
            followed(players, seed, seed, [1, 7][seed % 2], **how)
        ):
            if number % 5 == 0 and (players < 8 or len(game.houses) > 2):
                assert seen == notes_by_exact_odds(game.view(seed))


@pytest.mark.parametrize("counting", [True, False])
def test_one_deduction_serves_views_of_any_game_in_any_order(counting):
    def findings(known):
        return {name: (it.seats, it.holding, it.single) for name, it in known.houses.items()}

    tables = [(4, None), (4, None), (6, None), (4, Rules(preset="literature", deck=54))]
    views = [
        game.view([None, 0, 1][number % 3])
        for seed, (players, rules) in enumerate(tables)
        for number, game in enumerate(positions(players, seed, rules))
    ]
    known, memory = Deduction(counting=counting), Memory()
    for view in [*views, *Random(1).sample(views, len(views))]:
        known.update(view, memory.recall(view))
        assert findings(known) == findings(deduce(view, counting=counting))


def test_a_view_that_differs_only_in_an_early_event_is_not_taken_for_the_same_game():
    def may_hold_after(card):
        events = (Lead(0, 0), AskEvent(0, 1, card, False), AskEvent(1, 0, "iron-king", False))
        heard = memory.recall(msgspec.structs.replace(view, events=events))
        return [seat for seat in range(4) if heard.may[seat] & BIT["gold-king"]]

    view, memory = deal(4, seed=1).view(None), Memory()
    assert may_hold_after("gold-king") == [2, 3]
    assert may_hold_after("ruby-king") == [0, 1, 2, 3]


def test_each_ask_is_read_once_however_long_the_game(monkeypatch):
    heard, memory = [], Memory()
    monkeypatch.setattr(clues, "learn_from_ask", lambda *ask: heard.append(ask))
    for game in positions(6, 1, levels=("random",)):
        memory.recall(game.view(0))
    assert len(heard) == sum(isinstance(it, AskEvent) for it in game.view(0).events)
