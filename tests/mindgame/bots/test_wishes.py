"""Each card of `wishes.toml`, in a position whose right play is plain."""

import pytest

from mindtable import mindgame
from mindtable.mindgame import Attack, Meditate, Pick, Pickup, Place, Reveal, Rules, Store
from mindtable.mindgame.bots.worth import effect_of
from tests.mindgame.positions import CARD_FILE, attack, meditate, position

WISHES = mindgame.load_cards(CARD_FILE.with_name("wishes.toml"))
RULES = Rules(cards=WISHES)


@pytest.fixture(params=["regular", "master"])
def choice(request):
    return lambda game: mindgame.bot(request.param, seed=0).choose(game.view(game.turn))


def regular(game):
    return mindgame.bot("regular", seed=0).choose(game.view(game.turn))


def shown(*seats, **stacks):
    """Seat 0's turn, after every seat has revealed."""
    game = position(*seats, rules=RULES, **stacks)
    for seat in range(len(seats)):
        game.play(Reveal(seat))
    return game


def aim(move):
    return getattr(move, "card", None), getattr(move, "target", None)


def test_a_mirror_monk_is_not_attacked_while_another_rival_is_as_rich(choice):
    for monk in (1, 2):
        rivals = ["earth air one-chi | | mirror-monk", "life storm one-chi"][
            :: 1 if monk == 1 else -1
        ]
        assert aim(choice(shown("three-chi rip fire water time", *rivals))) == ("rip", 3 - monk)


def test_a_mirror_monks_player_robs_the_attacker(choice):
    game = shown("three-chi rip fire water one-chi monk", "earth air | | mirror-monk")
    attack(game, "rip", pay="three-chi")
    assert sorted(choice(game).cards) == ["fire", "water"]


def test_a_mirror_monk_guards_a_rich_player():
    move = regular(shown("fire water earth one-chi mirror-monk", "three-chi rip"))
    assert aim(move) == ("mirror-monk", 0)


def test_a_chi_leech_goes_on_a_rival_who_picks_it_up(choice):
    game = shown("fire three-chi three-chi chi-leech", "water | monk")
    game.play(move := choice(game))
    assert aim(move) == ("chi-leech", 1)
    game.play(Meditate(1))
    assert regular(game).source == "being"


def test_an_oracle_keeps_the_affinity(choice):
    game = shown("one-chi | | oracle", "one-chi", inspiration="monk fire snatch")
    game.play(Meditate(0))
    game.play(move := choice(game))
    assert move == Pickup(0, "inspiration")
    assert choice(game) == Pick(0, ("fire",))


def test_a_berserker_makes_an_attack_affordable(choice):
    assert aim(choice(shown("one-chi rip fire water | | berserker", "earth air one-chi"))) == (
        "rip",
        1,
    )


def test_a_berserker_stores_nothing(choice):
    game = shown("fire water earth | | berserker", "one-chi", inspiration="monk")
    game.play(Meditate(0))
    game.play(Pickup(0, "inspiration"))
    assert choice(game) == Store(0, None)


def test_a_twilight_sage_turns_a_clash_into_a_win(choice):
    game = shown("dark light fire water two-chi twilight-sage", "one-chi")
    game.play(move := choice(game))
    assert aim(move) == ("twilight-sage", 0)
    meditate(game)
    assert choice(game) == Reveal(0)


def test_a_chatterbox_goes_on_a_rival():
    assert aim(
        regular(shown("fire three-chi three-chi chatterbox", "water earth air one-chi"))
    ) == ("chatterbox", 1)


def test_what_a_chatterbox_shows_is_named(choice):
    game = shown(
        "one-chi two-chi chatterbox name-the-thought fire water earth",
        "one-chi",
        inspiration="time",
    )
    game.play(Place(0, "chatterbox", 1, ("one-chi",)))
    meditate(game)
    move = choice(game)
    assert (move.card, move.pick) == ("name-the-thought", ("time",))


def test_a_chatterbox_is_picked_up_only_by_one_who_can_pay():
    for chi, source in (("one-chi", "being"), ("zero-chi", "inspiration")):
        game = shown("fire water earth | | chatterbox", "three-chi rip", chi=chi)
        game.play(Meditate(0))
        assert regular(game).source == source


def test_a_pickpocket_goes_where_it_cannot_miss(choice):
    game = shown(
        "one-chi pickpocket fire water earth air", "life one-chi two-chi monk seer", "storm"
    )
    assert aim(choice(game)) == ("pickpocket", 2)


def test_name_the_thought_names_what_is_in_the_hand(choice):
    move = choice(shown("two-chi name-the-thought fire water earth", "time one-chi | air life"))
    assert (move.card, move.pick) == ("name-the-thought", ("time",))


def test_name_the_thought_is_not_risked_on_a_sure_miss(choice):
    move = choice(shown("name-the-thought one-chi fire water earth", "one-chi two-chi | air life"))
    assert not isinstance(move, Attack)


def test_total_recall_fetches_a_buried_attack(choice):
    game = shown(
        "total-recall fire water | daydream zero-chi doubt rip three-chi", "earth air one-chi"
    )
    assert aim(choice(game)) == ("total-recall", 0)


def test_body_swap_takes_the_being_that_wins(choice):
    game = shown(
        "dark light fire water air two-chi body-swap",
        "one-chi | | monk",
        "one-chi | | twilight-sage",
    )
    while game.turn == 0:
        game.play(choice(game))
    assert game.beings[0] == "twilight-sage"


def test_a_psychic_storm_sheds_a_clash_and_costs_a_rival_only_junk(choice):
    game = shown(
        "dark light fire water air two-chi psychic-storm", "earth three-chi daydream zero-chi"
    )
    for _ in range(3):
        game.play(choice(game))
    assert len({"dark", "light"}.intersection(game.hands[0])) == 1
    assert "earth" in game.hands[1]


def test_an_affinity_is_shown_to_escape_hypnosis(choice):
    game = shown("three-chi hypnosis", "fire water earth three-chi rip", "one-chi")
    attack(game, "hypnosis", pay="three-chi")
    assert len(choice(game).cards) == 1


def test_hypnosis_holds_up_a_winner_with_nothing_to_show_until_another_can_rob_them(choice):
    mine = "three-chi glimpse hypnosis storm time dream dark"
    seats = mine, "| fire water earth air life", "three-chi dredge"
    game = position(*seats, rules=RULES, inspiration="monk")
    attack(game, "glimpse", discount="storm")
    meditate(game)
    game.play(Reveal(2))
    assert aim(choice(game)) == ("hypnosis", 1)


@pytest.mark.parametrize(
    ("being", "effect"),
    [
        ("mirror-monk", "helps"),
        ("twilight-sage", "helps"),
        ("chi-leech", "hinders"),
        ("chatterbox", "hinders"),
        ("berserker", "mixed"),
        ("daydream", "nothing"),
    ],
)
def test_whether_a_being_helps(being, effect):
    assert effect_of(WISHES, being) == effect
