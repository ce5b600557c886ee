"""The parts of the language, in cards that designers have wished for."""

import pytest

from mindtable import mindgame
from mindtable.core.errors import IllegalMoveError, OutOfTurnError
from mindtable.mindgame import Meditate, Pick, Pickup, Place, Reveal, Store
from mindtable.mindgame.effects.terms import MAX_ACTS
from mindtable.mindgame.engine.facts import Lacked, Moved, Seen, Turn
from tests.mindgame.positions import attack, hand, last_event, meditate, memory, scene


def pick(game, cards="", **target):
    return game.play(Pick(game.turn, tuple(cards.split()), **target))


def facts(game, seat, kind):
    return [fact for fact in last_event(game, seat).facts if isinstance(fact, kind)]


def test_mirror_monk_turns_an_attack_back_with_its_players_own_picks_and_then_goes_home():
    game = scene("rip three-chi fire one-chi", "water | | mirror-monk")
    attack(game, "rip", pay="three-chi")
    view = game.view(1)
    assert (view.turn, view.mover, view.legal.pick.cards) == (1, 0, ("one-chi", "fire"))
    assert game.view(0).seen == ()
    with pytest.raises(OutOfTurnError):
        game.play(Pick(0, ("one-chi",)))
    pick(game, "fire")
    assert (hand(game), hand(game, 1)) == ("one-chi rip", "fire water mirror-monk")
    assert (game.beings, game.turn, game.view(1).phase) == ((None, None), 1, "turn")


def test_chi_leech_sends_the_chi_to_whoever_placed_it():
    game = scene("chi-leech one-chi", "fire", "water", chi="three-chi")
    game.play(Place(0, "chi-leech", 1, ("one-chi",)))
    assert game.play(Meditate(1)).count == 0
    assert (hand(game), hand(game, 1), game.view(1).phase) == ("three-chi", "fire", "pickup")
    assert [it.cards for seat in range(3) for it in facts(game, seat, Moved)] == [
        ("three-chi",),
        None,
        None,
    ]


def test_berserker_attacks_for_less_and_stores_nothing():
    game = scene("snatch | fire | berserker", "water")
    assert game.view(0).legal.actions[0].targets[0].cost == 0
    game.play(Meditate(0))
    with pytest.raises(IllegalMoveError, match="forbids you to store"):
        game.play(Pickup(0, "memory", "snatch"))
    game.play(Pickup(0, "inspiration"))
    assert list(mindgame.legal_moves(game.view(0))) == [Store(0)]


@pytest.mark.parametrize(("being", "wins"), [("twilight-sage", True), ("oracle", False)])
def test_twilight_sage_wins_with_dark_and_light(being, wins):
    game = scene(f"dark light | fire water | {being}", "")
    assert game.view(0).legal.reveal.wins == game.play(Reveal(0)).won == wins


def test_chatterbox_lays_a_hand_bare_until_it_is_paid_off():
    game = scene("chatterbox one-chi", "fire", "", chi="two-chi")
    game.play(Place(0, "chatterbox", 1, ("one-chi",)))
    assert [(it.owner, it.cards) for it in game.view(None).face_up] == [(1, ("fire",))]
    game.play(Meditate(1))
    assert facts(game, 2, Seen)[-1].cards == ("two-chi", "fire")
    with pytest.raises(IllegalMoveError, match="no Two Chi"):
        game.play(Pickup(1, "being", "two-chi"))
    game.play(Pickup(1, "being"))
    assert (hand(game, 1), game.chi_stack[-1]) == ("fire chatterbox", "two-chi")
    assert game.view(None).face_up == ()


def test_everyone_sees_what_a_face_up_hand_picks_up_and_stores():
    game = scene("fire | water | chatterbox", "", chi="two-chi")
    game.play(Meditate(0))
    game.play(Pickup(0, "memory", "water"))
    assert [it.cards for it in facts(game, 1, Moved)] == [("water",), ("water",)]


@pytest.mark.parametrize("purse", ["zero-chi", "one-chi"])
def test_nobody_must_pay_for_their_only_pick_up_and_the_phase_tells_nothing(purse):
    game = scene(f"{purse} | | chatterbox", "", chi="zero-chi", empty=["inspiration"])
    game.play(Meditate(0))
    legal = game.view(0).legal
    assert (game.view(None).phase, bool(legal.pickup)) == ("pickup", purse == "one-chi")
    game.play(Store(0))
    assert game.turn == 1


@pytest.mark.parametrize(
    ("name", "mine", "theirs"),
    [("fire", "fire air name-the-thought", ""), ("water", "name-the-thought", "fire air")],
)
def test_name_the_thought_reaches_only_the_hand_and_a_miss_costs_a_card(name, mine, theirs):
    game = scene("name-the-thought two-chi air", "fire | water")
    attack(game, "name-the-thought", pay="two-chi", pick=name)
    assert (hand(game), hand(game, 1), memory(game, 1)) == (mine, theirs, "water")


@pytest.mark.parametrize("target", [0, 1])
def test_total_recall_empties_a_memory_unseen(target):
    game = scene("total-recall one-chi | air", "| fire water")
    attack(game, "total-recall", target, pay="one-chi")
    assert (memory(game, target), game.turn) == ("", 1)
    assert hand(game, target) == ["air total-recall", "fire water"][target]
    assert facts(game, 1 - target, Moved)[2].cards is None


def test_body_swap_exchanges_the_beings_of_any_two_players():
    game = scene("body-swap two-chi", "| | oracle", "| | monk")
    attack(game, "body-swap", pay="two-chi")
    assert game.view(0).legal.pick.seats == (2, 0)
    for wrong in (Pick(0), Pick(0, target=1), Pick(0, ("monk",), target=2)):
        with pytest.raises(IllegalMoveError, match="target"):
            game.play(wrong)
    assert pick(game, target=2).chosen == 2
    assert (game.beings, game.view(0).placers) == ((None, "monk", "oracle"), (None, 2, 1))


def test_in_a_psychic_storm_everyone_chooses_before_any_card_arrives():
    game = scene("psychic-storm two-chi fire air", "water", "", "earth")
    attack(game, "psychic-storm", 0, pay="two-chi")
    pick(game, "fire")
    assert (game.turn, game.view(1).legal.pick.cards, hand(game, 1)) == (1, ("water",), "water")
    pick(game, "water")
    pick(game, "earth")
    hands = [hand(game, seat) for seat in range(4)]
    assert hands == ["earth air psychic-storm", "fire", "water", ""]
    assert [it.cards for it in facts(game, 2, Moved)[:3]] == [None, ("water",), None]


@pytest.mark.parametrize(
    ("theirs", "shown", "turn"), [("fire", "fire", 1), ("fire", "", 2), ("monk", "", 2)]
)
def test_hypnosis_costs_a_turn_unless_an_affinity_is_shown_to_the_attacker(theirs, shown, turn):
    game = scene("hypnosis three-chi", theirs, "")
    attack(game, "hypnosis", pay="three-chi")
    assert game.turn == 1  # with no Affinity too, or everyone would know
    pick(game, shown)
    assert [facts(game, seat, Seen)[0].cards for seat in (0, 2)] == [tuple(shown.split()), None]
    assert (game.turn, game.view(0).owed) == (turn, (0, 0, 0))


def test_a_skipped_turn_still_counts_towards_the_round():
    game = scene("trick fire", "", card='{ do = "skip", on = "you" }', target="self")
    attack(game, "trick", 0, discount="fire")
    game.play(Reveal(1))
    assert [(it.owner, it.how, it.round) for it in facts(game, None, Turn)] == [
        (0, "skipped", 2),
        (1, "begins", 2),
    ]


def test_an_extra_turn_never_earns_another():
    game = scene("trick fire", "", card='{ do = "again" }', target="self")
    attack(game, "trick", 0, discount="fire")
    assert (game.turn, game.view(1).extra_turn) == (0, True)
    attack(game, "trick", 0, discount="fire")
    assert (game.turn, game.round) == (1, 1)


def test_beings_that_set_each_other_off_stop_at_the_limit():
    being = '{ when = "robbed", do = "take", from = "hand" }'
    game = scene("snatch one-chi fire | | odd", "water | | odd", being=being)
    attack(game, "snatch", pay="one-chi")
    assert sum(it.cause == "odd" for it in facts(game, None, Moved)) == MAX_ACTS
    assert game.turn == 1


@pytest.mark.parametrize(("answer", "got"), [({"target": 0}, "fire"), ({}, "three-chi")])
def test_a_step_that_may_be_declined_makes_a_choice_of_two(answer, got):
    being = """[
        { chi_draw = -1 },
        { when = "meditation-start", may = true, do = "draw", from = "inspiration" },
        { unless = "result", do = "draw", from = "chi" },
    ]"""
    game = scene("| | odd", "", being=being, chi="three-chi", inspiration="fire")
    game.play(Meditate(0))
    assert game.view(0).legal.pick.do == "may"
    pick(game, **answer)
    assert (hand(game), game.view(0).phase) == (got, "pickup")


def test_a_condition_is_tested_for_each_of_a_group():
    card = '{ by = "rivals", do = "give", if = "their-hand", above = "your-hand" }'
    game = scene("trick one-chi air", "fire", "water earth", card=card, target="self")
    attack(game, "trick", 0, pay="one-chi")
    assert game.turn == 2
    pick(game, "earth")
    assert hand(game) == "earth air trick"


@pytest.mark.parametrize(
    ("amount", "left"), [('pick = "half"', 3), ("leave = 4", 4), ('pick = "beings"', 4)]
)
def test_an_amount_may_be_counted(amount, left):
    card = f'{{ do = "bury", from = "hand", {amount} }}'
    game = scene("trick one-chi", "fire water air monk two-chi | | oracle", card=card)
    attack(game, "trick", pay="one-chi")
    assert len(game.hands[1]) == left


def test_names_said_to_every_rival_give_each_their_own_result():
    card = '[{ do = "name" }, { unless = "result", do = "skip" }]'
    game = scene("trick one-chi", "fire", "water", card=card, target="all")
    attack(game, "trick", 0, pay="one-chi", pick="fire")
    assert game.view(0).owed == (0, 0, -1)


def test_a_being_acts_on_what_rivals_do_and_at_the_start_of_its_turn():
    being = """[
        { when = "rival-meditation", do = "look", from = "memory" },
        { when = "turn-start", do = "draw", from = "chi" },
    ]"""
    game = scene("fire", "| | odd", being=being, chi="one-chi two-chi")
    meditate(game, store="fire")
    assert [facts(game, seat, Seen)[0].cards for seat in (1, None)] == [("fire",), None]
    assert hand(game, 1) == "two-chi"


def test_a_being_can_move_on_and_change_what_a_win_takes():
    being = '[{ needed = 1 }, { when = "revelation", do = "move", from = "being", to = "being", of = "left" }]'  # noqa: E501
    game = scene("fire water earth air | | odd", "", being=being)
    assert not game.play(Reveal(0)).won
    assert (game.beings, game.view(0).needs) == ((None, "odd"), (4, 5))


def test_a_sealed_pile_is_out_of_reach_but_the_rest_of_an_attack_goes_on():
    card = '[{ do = "name", up_to = 2 }, { do = "look", from = "memory" }]'
    game = scene("trick one-chi", "fire | water | odd", being='{ sealed = "memory" }', card=card)
    attack(game, "trick", pay="one-chi", pick="fire water")
    assert (hand(game), memory(game, 1), facts(game, 0, Seen)) == ("fire trick", "water", [])
    assert [(it.zone, it.cards) for it in facts(game, None, Lacked)] == [("hand", ("water",))]


@pytest.mark.parametrize(
    ("purse", "left", "skips"),
    [
        ("one-chi one-chi two-chi three-chi", "one-chi one-chi two-chi", False),
        ("zero-chi two-chi two-chi fire", "zero-chi fire", False),
        ("zero-chi two-chi fire", "fire", True),
    ],
)
def test_a_payment_is_the_least_that_covers_it_or_else_all_there_is(purse, left, skips):
    card = '[{ by = "target", do = "pay", pick = 3 }, { unless = "result", do = "skip" }]'
    game = scene("trick one-chi", purse, "", card=card)
    attack(game, "trick", pay="one-chi")
    assert (hand(game, 1), game.turn) == (left, 2 if skips else 1)
