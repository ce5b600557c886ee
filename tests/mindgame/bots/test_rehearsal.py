"""`regular` on kinds of card that no built-in set has."""

import tomllib

import msgspec
import pytest

from mindtable import mindgame
from mindtable.mindgame import Attack, Pick, Place, Reveal, Rules
from mindtable.mindgame.bots.judge import Judge
from mindtable.mindgame.bots.regular import RegularBot
from mindtable.mindgame.bots.rehearsal import rehearse_attack
from mindtable.mindgame.cardsets.reading import read_sent_cards
from mindtable.mindgame.inference.beliefs import guess
from tests.mindgame.positions import CARDS, attack, position


def shown(kind, effect, *seats, more=""):
    """Seat 0's turn, after every seat has revealed, with one new card in the test set."""
    card = tomllib.loads(f'name = "New"\ncopies = 2\ncost = 1\neffect = {effect}\n{more}')
    cards = read_sent_cards(
        {"cards": [*msgspec.json.decode(msgspec.json.encode(CARDS.cards)), card | {"kind": kind}]}
    )
    game = position(*seats, rules=Rules(cards=cards))
    for seat in range(len(seats)):
        game.play(Reveal(seat))
    return game


def choice(game):
    return mindgame.bot("regular", seed=0).choose(game.view(game.turn))


def test_the_flows_of_an_attack_on_every_rival_heed_each_being():
    effect = '{ do = "take", from = "hand", see = 3, up_to = 2 }'
    seats = "one", "one | | fog", "new", "one | | wall"
    view = shown("attack", effect, *seats, more='target = "all"').view(2)
    victims = Judge(view, 2, guess(view))._aimed(view.rules.cards.attacks["new"], 2)
    flows = [it for victim in victims for it in rehearse_attack(view, "new", 2, victim).flows]
    assert [(it.owner, it.receiver, it.count, it.among) for it in flows] == [
        (0, 2, 2, 3),
        (1, 2, 1, 1),
    ]


@pytest.mark.parametrize(("hand", "agrees"), [("zero fire", True), ("fire", False)])
def test_an_offer_is_taken_only_if_it_pays(hand, agrees):
    effect = """[
        { by = "target", may = true, do = "give" },
        { if = "result", by = "target", do = "draw", from = "chi", pick = 3 },
    ]"""
    game = shown("attack", effect, "one new", hand)
    attack(game, "new", pay="one")
    assert choice(game) == (Pick(1, target=1) if agrees else Pick(1))


@pytest.mark.parametrize(("lost", "ransom"), [('"all"', ("fire",)), ("1", ())])
def test_a_ransom_is_paid_only_to_escape_worse(lost, ransom):
    effect = f"""[
        {{ by = "target", do = "give", up_to = 1, only = "affinity" }},
        {{ unless = "result", do = "take", from = "memory", pick = {lost} }},
    ]"""
    game = shown("attack", effect, "one new", "fire | zero water earth")
    attack(game, "new", pay="one")
    assert choice(game) == Pick(1, ransom)


def test_a_step_with_a_condition_is_aimed_where_it_holds():
    effect = '{ if = "their-hand", above = 3, do = "take", from = "memory", pick = "all" }'
    game = shown(
        "attack", effect, "one new", "one | fire water earth", "one one two two | air life"
    )
    assert choice(game) == Attack(0, "new", 2, ("one",))


def test_a_card_of_another_kind_is_named_if_a_rival_may_have_it():
    effect = '{ do = "name", only = "chi" }'
    game = shown("attack", effect, "one new", "three two")
    judge = Judge(view := game.view(0), 0, guess(view))
    assert judge.action(judge.actions()[0]).pick in [("two",), ("three",)]


def test_a_being_that_hurts_as_it_is_placed_goes_on_the_richest_rival():
    effect = '{ when = "placed", by = "placer", on = "you", do = "take", from = "hand", pick = 2 }'
    game = shown("being", effect, "one new", "one two", "fire water")
    assert choice(game) == Place(0, "new", 2, ("one",))


def test_a_being_that_robs_its_attackers_deters_them():
    effect = '{ when = "attacked", do = "take", from = "hand", see = "all", up_to = 3 }'
    game = shown("being", effect, "three rip fire water earth", "air one | | new")
    assert not isinstance(choice(game), Attack)


def test_a_being_is_worth_the_same_whether_it_expires_or_has_a_step_to_leave():
    worths = []
    for leaving in ('{ expires = "meditation" }', '{ when = "meditation-end", do = "leave" }'):
        game = shown("being", f"[{{ guard = 2 }}, {leaving}]", "three two new rip fire", "water")
        judge = Judge(view := game.view(0), 0, guess(view))
        worths += [it.worth for it in judge.actions() if it.card.id == "new" and it.target == 0]
    assert worths[0] == worths[1]


def test_a_fleeting_being_is_placed_with_no_attack_to_follow_if_it_wins():
    effect = '{ needed = -1, expires = "meditation" }'
    game = shown("being", effect, "new fire water earth", "one")
    assert choice(game) == Place(0, "new", 0, (), "fire")


def test_nothing_is_named_in_a_sealed_pile():
    cards = mindgame.read_cards(
        'extends = "classic"\n'
        'being = [{ name = "Vault", copies = 1, cost = 1, effect = { sealed = "hand" } }]\n'
        'attack = [{ name = "Guess", copies = 1, cost = 1, effect = { do = "name" } }]'
    )
    game = position("guess earth", "fire | water | vault", rules=Rules(cards=cards))
    game.play(Reveal(0))
    game.play(Reveal(1))
    assert choice(game).pick == ("water",)


def test_a_payment_is_worth_forcing_only_from_a_rival_with_chi():
    effect = '{ by = "target", do = "pay", on = "you", pick = 3 }'
    game = shown("attack", effect, "new fire", "monk muse rip", "two two monk muse")
    judge = RegularBot()._judge(game.view(0), 0)
    poor, rich = (it.worth for it in judge.actions())
    assert (poor, rich > 0.4) == (0, True)


def test_a_being_that_forbids_a_win_is_picked_up():
    game = shown("being", "{ no_revelation = true }", "one", "one")
    game = position("fire water earth air | | new", "one", rules=game.rules)
    game.play(choice(game))
    assert choice(game).source == "being"
