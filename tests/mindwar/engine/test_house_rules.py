"""Literature's house rules: claims out of turn, uneven deals, and stopping at a majority."""

import msgspec
import pytest

from mindtable import IllegalMoveError, MalformedError, OutOfTurnError, mindwar
from mindtable.mindwar import Ask, Claim, Game, Lead, Rules
from mindtable.mindwar.bots import LEVELS
from mindtable.mindwar.engine.cards import HOUSE_CARDS
from mindtable.mindwar.engine.story import tell
from tests.mindwar.positions import dealt, high, low, sneak, started
from tests.mindwar.wild import positions

ALL_THREE = Rules(preset="literature", declare="any-time", deck=54, stop="majority")


def any_time(*hands, **options):
    return started(*hands, preset="literature", declare="any-time", **options)


def claim(seat, house, *holders):
    return Claim(seat, house, sneak(seat, house, *holders).holders)


def test_a_claim_out_of_turn_leaves_the_turn_where_it_is_right_or_wrong():
    game = any_time("", "low-hearts", "", "")
    assert game.play(claim(1, "low-hearts", 1)).winner == "dusk"
    assert game.play(claim(3, "low-clubs", 3)).winner == "dawn"
    assert (game.turn, game.view(0).phase) == (0, "play")
    story = "".join(tell(game.record()))
    assert "Seat 1 claimed Low Hearts. That was out of turn. Right!" in story


def test_a_seat_with_no_cards_may_claim():
    game = any_time("", "low-hearts high-hearts", "", "low-spades")
    game.play(claim(1, "low-hearts", 1))
    game.play(claim(1, "high-hearts", 1))
    assert (game.hand_size(1), game.turn, game.view(1).phase) == (0, 0, "play")
    assert game.play(claim(1, "low-spades", 3)).winner == "dusk"


def test_the_seat_on_turn_names_who_goes_on_if_a_claim_empties_its_hand():
    game = any_time("low-hearts high-hearts", "", "", "")
    game.play(claim(2, "low-hearts", 0))
    game.play(claim(1, "high-hearts", 1))
    assert (game.turn, game.legal.lead.targets) == (0, (2,))
    assert game.view(2).legal.claim is None
    with pytest.raises(OutOfTurnError):
        game.play(claim(2, "low-clubs", 2))
    game.play(Lead(0, 2))
    assert game.view(0).can_declare


def test_nothing_else_may_be_done_out_of_turn():
    game = any_time("", "2-hearts", "", "")
    with pytest.raises(OutOfTurnError):
        game.play(Ask(1, 0, "3-hearts"))
    with pytest.raises(IllegalMoveError, match="choose your own team"):
        game.play(claim(1, "low-clubs", 0))
    assert game.view(None).legal.claim is None
    for closed in (
        started("", "", "", "", preset="literature", declare="own-turn"),
        dealt("", "", "", "", preset="literature", declare="any-time"),
    ):
        with pytest.raises(OutOfTurnError):
            closed.play(claim(1, "low-clubs", 1))


@pytest.mark.parametrize(
    ("players", "toss", "sizes"),
    [(4, 0, [14, 14, 13, 13]), (4, 3, [14, 13, 13, 14]), (8, 3, [7, 6, 6, 7, 7, 7, 7, 7])],
)
def test_54_cards_are_dealt_round_by_round_from_the_toss(players, toss, sizes):
    deck = [card for cards in ALL_THREE.houses.values() for card in cards]
    hands = [deck[(seat - toss) % players :: players] for seat in range(players)]
    assert list(Game(hands, toss, ALL_THREE).view(None).counts) == sizes
    with pytest.raises(MalformedError, match="but a deal from seat 1 gives it"):
        Game(hands, 1, ALL_THREE)


@pytest.mark.parametrize(("stop", "over"), [("all", False), ("majority", True)])
def test_a_majority_counts_void_half_suits_as_out_of_reach(stop, over):
    clubs, hearts = "low-clubs high-clubs", "low-hearts high-hearts"
    game = any_time(clubs, "low-spades", hearts, "", stop=stop)
    for house in clubs.split():
        game.play(claim(2, house, 0))
    game.play(Lead(0, 2))
    game.play(claim(2, "low-hearts", 2))
    assert game.play(claim(1, "low-spades", 3)).winner == "void"
    assert not game.over
    game.play(claim(2, "high-hearts", 2))
    assert (game.winner, game.reason) == (("dawn", "houses") if over else (None, None))


@pytest.mark.parametrize("players", [4, 6, 8])
def test_views_and_records_survive_json(players):
    for game in positions(players, players, ALL_THREE):
        view = game.view(len(game.view(None).events) % players)
        assert mindwar.read_view(msgspec.json.decode(msgspec.json.encode(view))) == view
    assert mindwar.replay(game.record()).view(0) == game.view(0)


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_claims_out_of_turn_only_what_it_can_place(level):
    game = any_time("", f"low-hearts {high('high-spades')}", "", low("high-spades"))
    player = mindwar.bot(level, seed=1)
    assert player.interject(game.view(0)) is None
    assert player.interject(game.view(1)) == claim(1, "low-hearts", 1)
    game.play(claim(1, "low-hearts", 1))
    assert player.interject(game.view(1)) is None
    with pytest.raises(OutOfTurnError):
        player.choose(game.view(1))


def test_a_review_judges_claims_out_of_turn_against_waiting():
    game = any_time("2-clubs", "low-hearts high-hearts", "", f"{high('high-spades')} 9-diamonds")
    game.play(claim(1, "low-hearts", 1))
    game.play(claim(2, "high-spades", 0))
    game.play(claim(1, "high-hearts", 1))
    game.play(claim(1, "low-clubs", 1))
    _, sure, guess, _, hopeless = mindwar.review(game.record()).moves
    assert (sure.verdict, sure.best) == ("best", game.record().moves[1])
    assert (hopeless.verdict, hopeless.best) == ("blunder", None)
    assert hopeless.why.endswith("Better to wait and listen.")
    assert (guess.verdict, guess.best.house) == ("mistake", "low-diamonds")
    assert set(HOUSE_CARDS["low-hearts"]) == set(sure.best.holders)
