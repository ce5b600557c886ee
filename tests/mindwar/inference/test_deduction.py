"""A seat's notes never exclude the truth, and hold every certainty that its view allows."""

import json
from collections import Counter
from itertools import product
from random import Random

import msgspec
import pytest

from mindtable.mindwar import CARDS, HOUSES, AskEvent, Claim, Lead, deal, replay
from mindtable.mindwar.engine.cards import HOUSE_CARDS, HOUSE_OF
from mindtable.mindwar.engine.record import read_record
from mindtable.mindwar.inference.clues import Clues
from mindtable.mindwar.inference.notes import NoteTaker
from tests.mindwar.inference.brute_force import notes_by_brute_force
from tests.mindwar.positions import cards, court, high, low, miss, started, take
from tests.mindwar.wild import positions
from tests.support.effort import by_effort, slow
from tests.support.helpers import cases

MIXES = [("wild",), ("random", "wild", "regular", "regular"), ("regular",)]


def notes(game, seat):
    return NoteTaker()(game.view(seat))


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
                assert NoteTaker()(view) == notes_by_brute_force(view)
                compared += 1
    assert compared >= games


@pytest.mark.parametrize("levels", MIXES, ids="+".join)
@pytest.mark.parametrize("players", [4, 6, 8])
def test_notes_never_exclude_the_truth(players, levels):
    for seed in range(by_effort(1, 6)):
        takers = {seat: NoteTaker() for seat in (None, seed % players)}
        for game in positions(players, seed, levels=levels):
            holder = {card: seat for seat, hand in enumerate(game.hands) for card in hand}
            for seat, take_notes in takers.items():
                seen = take_notes(game.view(seat))
                assert seen["cards"].keys() == holder.keys()
                assert all(holder[card] in seats for card, seats in seen["cards"].items())
                for house, seats in seen["holds"].items():
                    assert set(seats) <= {holder[card] for card in HOUSE_CARDS[house]}


def test_views_from_any_game_in_any_order_give_the_notes_that_a_fresh_start_gives():
    chance = Random(1)
    views = [
        game.view(chance.choice([None, 0, 3]))
        for players, seed in product([4, 6, 8], range(2))
        for game in positions(players, seed)
    ]
    take_notes = NoteTaker()
    for view in views + chance.sample(views, len(views)):
        assert json.loads(json.dumps(take_notes(view))) == NoteTaker()(view)


def test_a_view_that_differs_only_in_an_early_event_is_not_taken_for_the_same_game():
    def seen_after(card):
        events = (Lead(0, 0), AskEvent(0, 1, card, False), AskEvent(1, 0, "iron-king", False))
        return take_notes(msgspec.structs.replace(view, events=events))["cards"]

    view, take_notes = deal(4, seed=1).view(None), NoteTaker()
    assert seen_after("gold-king")["gold-king"] == [2, 3]
    assert seen_after("ruby-king")["gold-king"] == [0, 1, 2, 3]


def test_each_ask_is_read_once_however_long_the_game(monkeypatch):
    heard, hear = Counter(), Clues._hear_ask
    monkeypatch.setattr(Clues, "_hear_ask", lambda self, e: (heard.update([e]), hear(self, e)))
    take_notes = NoteTaker()
    for game in positions(6, 1, levels=("random",)):
        take_notes(game.view(0))
    assert heard == Counter(e for e in game.view(0).events if isinstance(e, AskEvent))
