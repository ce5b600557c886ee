"""Every sentence is read back, and checked against the real hands and the moves that it cites."""

import re
from collections import Counter
from itertools import islice

import pytest

from mindtable import MalformedError, mindwar
from mindtable.core.coaching import percent
from mindtable.games import rulebook
from mindtable.mindwar import Odds, Rules
from mindtable.mindwar.coach.squeezes import Squeezes
from mindtable.mindwar.coach.words import kind
from mindtable.mindwar.engine.cards import BIT, HOUSE_OF, card_name
from mindtable.mindwar.inference.clues import Clues
from tests.mindwar.positions import court, miss, started
from tests.support.effort import slow

NAMES = tuple(f"Seat {seat}" for seat in range(8))
explain = rulebook("mind-war").odds.explain


def positions(preset, players, seed, every):
    game = mindwar.deal(players, seed=seed, rules=Rules(preset=preset))
    bot = mindwar.bot("regular", seed=seed)
    for number in range(1, 160):
        if game.over:
            return
        game.play(bot.choose(game.view(game.turn)))
        if number % every == 0:
            yield game, game.view(number // every % players)


def check_citations(why, card, events):
    def event(number):
        return events[int(number) - 1]

    for seat, number in re.findall(r"Seat (\d) asked for (?:it|the [^,]*) at move (\d+)", why):
        assert (event(number).seat, event(number).card) == (int(seat), card)
    denials = r"Seat (\d) (?:did not have it|was asked for [^,]*) at move (\d+)"
    for seat, number in re.findall(denials, why):
        assert (event(number).target, event(number).card) == (int(seat), card)
        assert not event(number).hit
    for seat, house, number in re.findall(r"Seat (\d) asked for ([A-Z][\w ]*) at move (\d+)", why):
        assert (event(number).seat, kind(HOUSE_OF[event(number).card])) == (int(seat), house)
    for number in re.findall(r"at move (\d+), and nobody has taken it since", why):
        hits = [n for n, it in enumerate(events, 1) if getattr(it, "hit", 0) and it.card == card]
        assert hits[-1] == int(number)


@pytest.mark.parametrize(
    ("preset", "players", "seed"),
    [("mind-war", 4, 1), slow("mind-war", 8, 2), ("literature", 6, 3)],
)
def test_explanations_agree_with_the_hands_the_odds_and_the_moves(preset, players, seed):
    seen = Counter()
    for game, view in positions(preset, players, seed, every=11):
        odds, hands = Odds(view), game.hands
        for card in list(odds.cards)[len(view.events) % 2 :: 2]:
            for seat, chance in enumerate(odds.cards[card]):
                if 0 < chance < 1 and seat % 3:
                    continue
                why = explain(view, card, seat, NAMES)
                assert card_name(card) in why or "no cards left" in why
                check_citations(why, card, view.events)
                if stated := re.match(r"Seat \d has an? (.*%) chance of holding", why):
                    assert 0 < chance < 1
                    assert stated[1] == percent(chance)
                    seen["chance"] += 1
                elif taken := re.match(r"(?:Seat (\d)|You) (took|were dealt|must hold)", why):
                    holder = view.seat if taken[1] is None else int(taken[1])
                    assert card in hands[holder]
                    assert chance == (holder == seat)
                    seen[taken[2]] += 1
                else:
                    assert chance == 0
                    seen["counted" if "cannot hold" in why else "lacks"] += 1
                for asker, house in re.findall(r"Seat (\d) asked for ([A-Z][\w ]*) at move", why):
                    assert house in [kind(HOUSE_OF[held]) for held in hands[int(asker)]]
    assert set(seen) == {"chance", "took", "were dealt", "must hold", "counted", "lacks"}


@pytest.mark.parametrize("players", [4, 6, 8])
def test_a_counting_argument_is_a_proof(players):
    proofs = 0
    for game, view in positions("mind-war", players, players, every=3):
        clues = Clues(players, view.events)
        squeezes = Squeezes(view, clues)
        for card, chances in Odds(view).cards.items():
            open_to = {place.seat for place in squeezes.places if place.cards & BIT[card]}
            for seat in [seat for seat in open_to if not chances[seat]]:
                needing, crowding = squeezes.needing(BIT[card]), squeezes.crowding(seat, BIT[card])
                for places, cards in (needing, crowding):
                    assert sum(place.size for place in places) == cards.bit_count()
                    holders = {
                        n for n, hand in enumerate(game.hands) for it in hand if BIT[it] & cards
                    }
                    assert holders == {place.seat for place in places}
                assert needing.cards & BIT[card]
                assert not any(place.cards & ~needing.cards for place in needing.places)
                assert not crowding.cards & BIT[card]
                proofs += 1
    assert proofs > 20


def test_an_explanation_stays_the_same_when_unseen_cards_are_swapped():
    for game, view in islice(positions("mind-war", 6, 4, every=20), 3):
        other = Odds(view).imagine(1)
        assert other.hands != game.hands
        for card in mindwar.CARDS[::5]:
            for seat in range(6):
                swapped = explain(other.view(view.seat), card, seat, NAMES)
                assert swapped == explain(view, card, seat, NAMES)


def test_an_ask_places_the_only_card_that_can_explain_it():
    game = started(court("gold"), "gold-dragon", "", "", lead=1)
    miss(game, 2, "gold-king")
    assert explain(game.view(0), "gold-dragon", 1, NAMES) == (
        "Seat 1 must hold the Gold Dragon. Seat 1 asked for Gold at move 2, so has an unseen Gold "
        "card. Only the Gold Dragon is left for it to be."
    )
    assert explain(game.view(None), "gold-dragon", 1, NAMES).startswith("Seat 1 may hold")


@pytest.mark.parametrize(("card", "seat"), [("gold", 0), ("2-clubs", 0), ("gold-king", 4), (7, -1)])
def test_a_cell_that_is_not_in_the_grid_is_refused(card, seat):
    with pytest.raises(MalformedError):
        explain(mindwar.deal(4, seed=1).view(0), card, seat, NAMES)
