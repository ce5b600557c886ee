"""Naming, Attacks on every rival, reflection, drawing, and cards that act or leave."""

from functools import partial

import pytest

from mindtable import IllegalMoveError, mindgame
from mindtable.mindgame import Pick, Reveal
from mindtable.mindgame.inference.sightings import Sightings
from tests.mindgame import positions
from tests.mindgame.positions import TELEPATHY, attack, hand, last_event, meditate, memory

position = partial(positions.position, rules=mindgame.Rules(cards=TELEPATHY))


def told(game, seat):
    return [(it.do, it.owner, it.zone, it.cards) for it in last_event(game, seat).outcomes]


def aim(game, card):
    return next(it for it in game.view(0).legal.actions if it.card == card).targets[0]


def test_names_take_from_hand_and_memory_and_everyone_sees_it():
    game = position("one ask", "fire earth | water", "air")
    attack(game, "ask", pay="one", pick="water fire")
    assert (hand(game), hand(game, 1), memory(game, 1)) == ("fire water ask", "earth", "")
    assert told(game, None) == [
        ("name", 0, "mind", ("water", "fire")),
        ("hit", 1, "hand", ("fire",)),
        ("hit", 1, "memory", ("water",)),
    ]


def test_names_after_a_miss_are_never_said():
    game = position("one call", "fire earth", "air")
    attack(game, "call", pay="one", pick="fire air earth")
    assert hand(game) == "fire call"
    assert told(game, 2)[0] == ("name", 0, "mind", ("fire", "air"))
    assert "earth" not in repr(game.view(2).events)


@pytest.mark.parametrize(
    ("being", "names", "words"),
    [
        ("", "", "you must pick"),
        ("", "fire air life", "up to 2"),
        ("herald", "fire air life storm", "up to 3"),
        ("", "fire fire", "only 1 Fire"),
        ("", "wall", "no Wall"),
    ],
)
def test_only_so_many_affinities_can_be_named(being, names, words):
    with pytest.raises(IllegalMoveError, match=words):
        attack(position(f"one ask | | {being}", "fire"), "ask", pay="one", pick=names)


def test_a_guard_on_either_place_raises_the_cost_of_naming():
    assert aim(position("two ask", "fire | | vault"), "ask").cost == 2


def test_an_attack_on_all_skips_guards_and_spends_wards():
    game = position("one summon", "fire | | wall", "water | | decoy", "| air | calm", "earth")
    assert (aim(game, "summon").skips, aim(game, "summon").blockers) == ((1,), (2,))
    with pytest.raises(IllegalMoveError, match="every rival"):
        attack(game, "summon", 1, "one", pick="air")
    attack(game, "summon", 0, "one", pick="air earth fire")
    assert hand(game) == "earth air summon"
    assert (game.beings[1:], hand(game, 3)) == (("wall", None, "calm", None), "one")


def test_an_attack_on_all_stops_at_each_rival_who_alone_learns_their_loss():
    game = position("one sweep", "fire water", "", "air one")
    attack(game, "sweep", 0, "one")
    assert (game.resolving.target, game.view(0).seen) == (1, ("fire", "water"))
    game.play(Pick(0, ("fire", "water")))
    assert (game.resolving.target, game.view(0).seen) == (3, ("one", "air"))
    assert told(game, 3) == [
        ("take", 1, "hand", None),
        ("see", 2, "hand", None),
        ("see", 3, "hand", ("one", "air")),
    ]
    game.play(Pick(0, ("air",)))
    assert (hand(game), game.turn) == ("fire water air sweep", 1)


def test_a_reflected_attack_robs_its_player():
    game = position("one rip fire water wall", "earth | | mirror", "")
    assert aim(game, "rip").reflectors == (1,)
    event = attack(game, "rip", pay="one")
    assert (hand(game), hand(game, 1)) == ("wall rip", "fire water earth")
    assert (event.blocked, game.beings[1], game.turn) == (True, None, 1)
    assert [(it.do, it.by, it.cards) for it in last_event(game, 2).outcomes] == [
        ("reflect", None, ("mirror",)),
        ("see", 1, None),
        ("take", 1, None),
    ]


def test_a_one_use_card_draws_in_secret_and_goes_under_the_stack():
    game = position("one dig", "", inspiration="fire wall")
    attack(game, "dig", 0, "one")
    assert (hand(game), game.inspiration_stack[-1]) == ("fire wall", "dig")
    assert told(game, 1) == [("draw", 0, "inspiration", None), ("expire", 0, "hand", ("dig",))]


@pytest.mark.parametrize(("source", "kept"), [("inspiration", 0), ("memory", 0), ("being", 1)])
def test_a_being_leaves_after_a_meditation_unless_it_is_picked_up(source, kept):
    game = position("| fire | herald", "", inspiration="wall")
    meditate(game, source)
    assert (game.beings[0], game.hands[0].count("herald")) == (None, kept)
    assert (game.inspiration_stack[-1] == "herald") != kept


def test_a_being_leaves_after_the_attack_that_it_helped():
    game = position("rip | | flare", "fire")
    attack(game, "rip")
    assert game.beings[0] == "flare"
    game.play(Pick(0, ("fire",)))
    assert (game.beings[0], game.inspiration_stack[-1]) == (None, "flare")


def test_a_spy_shows_its_player_alone_and_a_blab_shows_everyone():
    game = position(
        "| | spy", "air | fire | blab", "| water", chi="one two", inspiration="wall ask"
    )
    meditate(game)
    assert told(game, 0) == [("see", 1, "memory", ("fire",)), ("see", 2, "memory", ("water",))]
    assert [cards for *_, cards in told(game, 1)] == [("fire",), None]
    meditate(game)
    assert told(game, None) == [("see", 1, "hand", ("two", "air", "ask"))]


def test_notes_follow_a_hit_and_forget_a_miss():
    game = position("", "fire water", "one ask")
    for seat in (0, 1):
        game.play(Reveal(seat))
    game._table.hands[1].remove("water")  # as if it had been taken unseen
    attack(game, "ask", 1, "one", pick="fire water")
    notes = Sightings().notes(game.view(0))
    assert [[note.card for note in page] for page in notes] == [[], [], ["fire", "ask"]]


def test_regular_names_what_it_has_seen_and_not_what_would_clash():
    game = position("one summon dark", "| fire light", "air", "wall")
    for seat in range(4):
        game.play(Reveal(seat))
    move = mindgame.bot("regular", seed=0).choose(game.view(0))
    assert (move.card, sorted(move.pick)) == ("summon", ["air", "fire"])
