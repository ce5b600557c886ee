"""What a card is worth, and the verdict on it."""

from collections import Counter
from random import Random

import pytest

from mindtable.core.estimates import Estimate, Ratio, share
from mindtable.mindgame import Rules, read_cards
from mindtable.mindgame.balance.draws import BlindDraws
from mindtable.mindgame.balance.report import measure
from mindtable.mindgame.balance.verdicts import judge
from mindtable.mindgame.engine.facts import Moved, Seen
from mindtable.mindgame.engine.record import Deal

PLANTED = """
chi = [{ name = "Two", value = 2, copies = 20 }]
affinity = [{ name = "Ice", copies = 7 }]
being = [{ name = "Fog", cost = 2, copies = 12 }, { name = "Vault", cost = 3, copies = 1 }]
[[attack]]
name = "Plunder"
cost = 1
copies = 2
effect = [{ do = "take", from = "hand", pick = "all" }, { do = "take", from = "memory", pick = 9 }]
[[attack]]
name = "Pinch"
cost = 2
copies = 8
effect = { do = "take", from = "hand", see = 2, up_to = 1 }
"""


def drawn(seat, count, **more):
    return Moved(seat, None, "inspiration", seat, "hand", count, None, **more)


def test_only_cards_that_nobody_has_seen_count_as_drawn_blind():
    draws = BlindDraws(Deal(players=2, first=1, chi=(), inspiration=tuple("abcdefghijklmnop")))
    look = Seen(0, None, "inspiration", 3, None, False)
    on_top = Moved(0, 0, "hand", None, "stack", 1, None, top=True)
    draws.follow([drawn(0, 1), look, drawn(0, 1, among=3), drawn(1, 3), on_top, drawn(0, 2)])
    assert draws.drawers == {0: 1, 1: 1, 2: 1, 3: 0, 4: 0, 5: 0, 6: 0, 10: 1}


def test_worth_is_what_a_card_causes_though_the_leader_draws_far_more_cards():
    chance, worth = Random(0), {card: Ratio() for card in ("ace", "dud")}
    for _ in range(3000):
        order = tuple(chance.sample(["ace", *["dud"] * 19], 20))
        draws = BlindDraws(Deal(players=2, first=0, chi=(), inspiration=order))
        draws.follow([drawn(0, 14)])
        holder = draws.drawers[order.index("ace")]
        winner = int(chance.random() > (0.9 if holder == 0 else 0.7))
        for card, luck in draws.luck(winner, 2).items():
            worth[card].add(*luck)
    # Those who drew a dud won three games in four. Yet only the ace does anything.
    assert worth["dud"].estimate().value == pytest.approx(0, abs=0.01)
    assert not worth["ace"].estimate().excludes(_worth_of_the_ace())


def _worth_of_the_ace():
    """Over its places in the stack, its drawer's chance less that with any card from there on."""
    seats = [0, 0, 0, 1, 1, 1, *[0] * 14]
    first_wins = [0.7 if seat else 0.9 for seat in seats]
    gains = (first_wins[at] - sum(first_wins[at:]) / (20 - at) for at in range(20))
    return sum(-gain if seat else gain for gain, seat in zip(gains, seats, strict=True)) / 20


@pytest.mark.parametrize(
    ("low", "high", "able", "used", "won", "verdict"),
    [
        (0.09, 0.2, 900, 800, 1, "strong"),
        (0.07, 0.2, 900, 800, 1, "unsure"),
        (-0.2, -0.09, 900, 800, 1, "weak"),
        (-0.07, -0.01, 900, 200, 1, "fine"),
        (-0.07, -0.01, 900, 200, 0.1, "unsure"),
        (-0.07, 0.01, 900, 5, 1, "useless"),
        (-0.07, 0.01, 900, 40, 1, "unsure"),
        (-0.07, 0.01, 5, 5, 1, "unplayable"),
        (-0.07, 0.01, 60, 0, 1, "unsure"),
    ],
)
def test_a_verdict_needs_the_whole_interval(low, high, able, used, won, verdict):
    worth = Estimate((low + high) / 2, low, high)
    assert judge(worth, share(able, 1000), share(used, able), 4, won) == verdict


def test_planted_cards_are_found_and_a_few_games_prove_nothing():
    rules = Rules(cards=read_cards(PLANTED), round_limit=25)
    few, many = (measure(rules, 2, games, workers=1).cards for games in (3, 120))
    assert Counter(card.verdict for card in few.values()) == {"unsure": 4}
    assert (many["plunder"].verdict, many["fog"].verdict) == ("strong", "useless")
