"""Each operation and trait does what its card's text says."""

from random import Random

import pytest

from mindtable.core.errors import IllegalMoveError
from mindtable.mindgame import Attack, Meditate, Pick, Pickup, Store
from mindtable.mindgame.engine.game import settle
from tests.mindgame.positions import attack, hand, last_event, memory, position


def choice(game):
    return game.view(0).legal.pick


def cost(game, card, seat=1):
    (action,) = (action for action in game.view(0).legal.actions if action.card == card)
    return next(target.cost for target in action.targets + action.closed if target.seat == seat)


def test_a_blind_take_finds_each_card_of_a_hand_about_equally():
    game, chance = position("one snatch", "zero fire rip"), Random(1)
    move = Attack(0, "snatch", 1, ("one",))
    found = [settle(game, move, chance).chance[0][0] for _ in range(600)]
    assert all(160 < found.count(card) < 240 for card in ("zero", "fire", "rip"))


def test_a_take_from_memory_leaves_the_rest_in_order():
    game = position("two delve", "| air fire rip")
    attack(game, "delve", pay="two")
    assert (choice(game).seen, choice(game).least, choice(game).most) == (("air", "fire"), 0, 2)
    game.play(Pick(0, ("fire",)))
    assert (hand(game), memory(game, 1)) == ("fire delve", "air rip")


def test_pick_is_a_must_and_only_limits_the_kind():
    game = position("two sift", "one fire rip")
    attack(game, "sift", pay="two")
    assert (choice(game).cards, choice(game).least, choice(game).to_seat) == (("fire",), 1, 0)
    for cards in ((), ("rip",), ("fire", "rip")):
        with pytest.raises(IllegalMoveError, match="pick"):
            game.play(Pick(0, cards))


@pytest.mark.parametrize("players", [2, 5])
def test_up_to_players_grows_with_the_table(players):
    game = position("three rip", "one " * 7, *[""] * (players - 2))
    attack(game, "rip", pay="three")
    assert choice(game).most == players


@pytest.mark.parametrize(
    ("card", "reason", "theirs", "empty"),
    [
        ("sift", "hand-not-larger", "one one one", []),
        ("drain", "chi-stack-not-empty", "one one", ["chi"]),
        ("dusk", "inspiration-stack-not-empty", "one one", ["inspiration"]),
    ],
)
def test_a_condition_must_hold(card, reason, theirs, empty):
    game = position(f"two {card}", "one one")
    assert game.view(0).legal.actions[0].reason == reason
    with pytest.raises(IllegalMoveError, match="Play this only"):
        attack(game, card, pay="two")
    assert attack(position(f"two {card}", theirs, empty=empty), card, pay="two").card == card


def test_cards_buried_blind_are_known_to_their_owner_alone_but_their_stacks_to_all():
    game = position("one dusk", "| two fire rip", "", empty=["inspiration"])
    attack(game, "dusk", pay="one")
    assert (game.chi_stack[-1], game.inspiration_stack) == ("two", ("fire",))
    outcomes = [last_event(game, seat).outcomes[0] for seat in range(3)]
    assert [outcome.cards for outcome in outcomes] == [None, ("two", "fire"), None]
    assert {outcome.chi for outcome in outcomes} == {1}


def test_sink_puts_cards_under_their_owners_memory():
    game = position("one stun", "two fire | rip")
    attack(game, "stun", pay="one")
    assert (hand(game, 1), memory(game, 1)) == ("", "rip two fire")


def test_a_choice_among_your_own_cards_is_part_of_the_attack_move():
    game = position("one dark gift", "")
    assert game.view(0).legal.actions[0].targets[0].pick.cards == ("one", "dark")
    with pytest.raises(IllegalMoveError, match="no One among"):
        attack(game, "gift", pay="one", pick="one")
    attack(game, "gift", pay="one", pick="dark")
    assert (game.hands, game.turn) == ((("gift",), ("dark",)), 1)


def test_steps_run_in_order_each_with_its_own_pick():
    game = position("two zero trade", "fire")
    attack(game, "trade", pay="two")
    game.play(Pick(0, ("fire",)))
    assert (choice(game).do, choice(game).cards) == ("give", ("zero", "fire"))
    event = game.play(Pick(0, ("zero",)))
    assert [(outcome.do, outcome.cards) for outcome in event.outcomes] == [
        ("give", ("zero",)),
        ("take", ("zero",)),
    ]


def test_reverse_and_shuffle_rearrange_a_memory_that_only_its_owner_sees():
    game = position("one flip", "| air fire rip")
    assert attack(game, "flip", pay="one").outcomes[0].cards is None
    assert memory(game, 1) == "rip fire air"
    game = position("one stir", "| air fire rip")
    game.play(Attack(0, "stir", 1, ("one",), chance=(("fire", "air", "rip"),)))
    assert memory(game, 1) == "fire air rip"


@pytest.mark.parametrize(
    ("card", "beings", "where"),
    [
        ("banish", ("idler", None), lambda game: game.inspiration_stack[-1]),
        ("lure", ("idler", None), lambda game: game.hands[0][0]),
        ("lull", ("idler", None), lambda game: game.memories[1][-1]),
        ("swap", ("monk", "idler"), lambda game: game.beings[0]),
    ],
)
def test_attacks_move_beings(card, beings, where):
    game = position(f"three {card} | | idler", "| air | monk")
    attack(game, card, pay="three")
    assert (game.beings, where(game)) == (beings, "monk")


def test_each_guard_covers_its_own_place_and_piercing_ignores_them():
    game = position("snatch skim peek banish", "| | glove", "| | vault", "| | wall")
    costs = {
        card: [cost(game, card, seat) for seat in (1, 2, 3)]
        for card in ("snatch", "skim", "peek", "banish")
    }
    assert costs == {"snatch": [2, 1, 3], "skim": [1, 2, 3], "peek": [2, 2, 3], "banish": [3, 3, 3]}


def test_your_own_guard_and_ward_do_not_stop_you():
    assert cost(position("flip | | wall", ""), "flip", seat=0) == 1
    assert not attack(position("one flip | | decoy", ""), "flip", 0, "one").blocked


def test_a_ward_blocks_once():
    game = position("one snatch", "fire | | decoy")
    attack(game, "snatch", pay="one")
    assert (game.beings[1], game.inspiration_stack[-1]) == (None, "decoy")


@pytest.mark.parametrize(
    ("mine", "theirs", "seen", "most"),
    [("", "", 2, 1), ("owl", "", 3, 2), ("", "fog", 1, 1), ("owl", "fog", 1, 1)],
)
def test_sight_reach_veil_and_grip_add_up_to_at_least_one(mine, theirs, seen, most):
    game = position(f"two probe | | {mine}", f"one one one one | | {theirs}")
    attack(game, "probe", pay="two")
    assert (len(choice(game).seen), choice(game).most) == (seen, most)


def test_a_veil_does_not_hide_from_an_attack_that_sees_all():
    game = position("three rip", "one one one one | | fog")
    attack(game, "rip", pay="three")
    assert (len(choice(game).seen), choice(game).most) == (4, 1)


def test_insight_keeps_one_card_and_puts_the_rest_under():
    game = position("| | muse", "", chi="one", inspiration="rip fire air water")
    game.play(Meditate(0))
    game.play(Pickup(0, "inspiration"))
    assert (choice(game).seen, game.view(1).seen) == (("rip", "fire", "air"), ())
    game.play(Pick(0, ("fire",)))
    game.play(Store(0, None))
    stack = game.inspiration_stack
    assert (hand(game), stack[0], stack[-2:]) == ("one fire", "water", ("rip", "air"))


def test_penalties_stop_the_chi_draw_and_the_discount():
    legal = position("| | leech", "").view(0).legal
    assert (legal.meditate, [each.source for each in legal.pickup]) == (
        None,
        ["inspiration", "being"],
    )
    game = position("fire snatch | | doubt", "one")
    assert game.view(0).legal.discounts == ()
    with pytest.raises(IllegalMoveError, match="forbids"):
        attack(game, "snatch", discount="fire")
