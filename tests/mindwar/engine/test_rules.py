"""Each rule of Mind War and each of our rulings, on a position small enough to read."""

from random import Random

import pytest

from mindtable.core.errors import IllegalMoveError, MalformedError, OutOfTurnError
from mindtable.mindwar import (
    CARDS,
    HOUSES,
    REALMS,
    Ask,
    AskEvent,
    Claim,
    Lead,
    Rules,
    Sneak,
    deal,
    team_of,
)
from mindtable.mindwar.engine.game import deal_with
from mindtable.mindwar.engine.rules import read_rules
from tests.mindwar.positions import ask, cards, court, dealt, high, low, miss, sneak, started, take

# Four players. Dawn holds all of Gold and Dusk all of Iron; seats 0 and 1 share Ruby and Topaz.
FOUR = (
    f"{high('gold')} {high('ruby')} {high('topaz')} {high('silver')}",
    f"{high('iron')} {low('ruby')} {low('topaz')} {high('copper')}",
    f"{low('gold')} {low('copper')} sapphire",
    f"{low('iron')} {low('silver')} emerald",
)
# Eight players with a whole House each: Dawn has Gold, Copper, Sapphire and Ruby.
EIGHT = HOUSES
# Eight players. Once Silver is won, seat 1 has only the Ruby Dragon, which seat 0 can ask for.
LAST_CARD = (
    f"{court('ruby')} gold-dragon",
    f"{court('silver')} ruby-dragon",
    f"{court('gold')} topaz-dragon",
    f"{court('topaz')} silver-dragon",
    *("copper", "iron", "sapphire", "emerald"),
)


def refused(game, move, reason):
    with pytest.raises(IllegalMoveError, match=reason):
        game.play(move)


def with_seat_1_out():
    game = started(*LAST_CARD)
    game.play(sneak(0, "silver", 1, 1, 1, 1, 1, 3))
    take(game, 1, "ruby-dragon")
    assert game.hands[1] == ()
    return game


def with_only_dawn_left():
    """Dawn has stolen Dusk's four Houses, two of each realm."""
    game = started(*EIGHT)
    for seat in (1, 3, 5, 7):
        game.play(sneak(0, HOUSES[seat], seat))
    return game


def repeat(game, times):
    """Seats 0 and 1 of FOUR miss in turn. The first call makes each ask once, to set that up."""
    wanted = {0: (1, "silver-dragon"), 1: (0, "copper-dragon")}
    goal = game.view(None).repeats + times
    while not game.over and game.view(None).repeats < goal:
        miss(game, *wanted[game.turn])


class TestSetUp:
    def test_the_deck_is_eight_houses_of_six_in_two_realms(self):
        assert REALMS == {
            "stone": ("gold", "silver", "copper", "iron"),
            "gems": ("sapphire", "emerald", "ruby", "topaz"),
        }
        ranks = ("king", "queen", "prince", "princess", "wizard", "dragon")
        assert list(CARDS) == [f"{house}-{rank}" for house in HOUSES for rank in ranks]

    @pytest.mark.parametrize(("players", "size"), [(4, 12), (6, 8), (8, 6)])
    def test_all_48_cards_are_dealt_evenly(self, players, size):
        hands = deal(players, seed=1).hands
        assert [len(hand) for hand in hands] == [size] * players
        assert sorted(card for hand in hands for card in hand) == sorted(CARDS)

    @pytest.mark.parametrize("players", [0, 2, 3, 5, 7, 12])
    def test_only_four_six_or_eight_can_play(self, players):
        with pytest.raises(MalformedError, match="4, 6 or 8"):
            deal(players)

    def test_the_cards_are_shuffled(self):
        assert len({deal(seed=seed).hands for seed in range(20)}) == 20
        assert deal().hands != deal().hands

    def test_seats_alternate_between_dawn_and_dusk(self):
        assert [team_of(seat) for seat in range(8)] == ["dawn", "dusk"] * 4

    def test_a_hand_is_hidden_from_teammates_opponents_and_spectators(self):
        game = started(*FOUR)
        for seat in (1, 2, None):
            assert "topaz-king" not in repr(game.view(seat))
        assert "topaz-king" in game.view(0).hand
        assert game.view(None).hand == ()

    def test_every_ask_and_answer_is_public(self):
        game = started(*FOUR)
        take(game, 1, "ruby-dragon")
        miss(game, 3, "ruby-wizard")
        for seat in (0, 1, 2, 3, None):
            assert game.view(seat).events[1:] == (
                AskEvent(0, 1, "ruby-dragon", hit=True),
                AskEvent(0, 3, "ruby-wizard", hit=False),
            )

    def test_hand_sizes_are_public(self):
        game = started(*FOUR)
        take(game, 1, "ruby-dragon")
        assert game.view(None).counts == (13, 11, 12, 12)

    def test_who_held_each_card_of_a_house_laid_down_is_public(self):
        game = started(*FOUR)
        game.play(Claim(0, "silver"))
        holders = dict(zip(cards("silver"), [0, 0, 0, 3, 3, 3], strict=True))
        assert game.view(None).events[-1].revealed == holders


class TestCoinAndLead:
    def test_a_fair_coin_picks_a_team(self):
        tosses = [team_of(deal(seed=seed).turn) for seed in range(400)]
        assert 170 < tosses.count("dawn") < 230

    def test_the_lowest_seat_speaks_for_a_team_of_bots(self):
        assert {deal_with(Random(seed), 6, None).turn for seed in range(20)} == {0, 1}

    def test_the_lowest_human_seat_speaks_for_a_team_with_people(self):
        assert {deal_with(Random(seed), 6, None, {5, 4, 3}).turn for seed in range(20)} == {4, 3}
        assert {deal_with(Random(seed), 6, None, {2}).turn for seed in range(20)} == {2, 1}

    def test_the_speaker_sees_their_hand_before_naming_the_lead(self):
        view = dealt(*FOUR, toss=1).view(1)
        assert (view.phase, view.turn, len(view.hand), view.can_declare) == ("lead", 1, 12, False)

    @pytest.mark.parametrize("target", [1, 3])
    def test_the_speaker_names_themselves_or_a_teammate_to_start(self, target):
        game = dealt(*FOUR, toss=1)
        game.play(Lead(1, target))
        assert (game.turn, game.view(target).can_declare) == (target, True)

    def test_the_lead_cannot_go_to_an_opponent(self):
        refused(dealt(*FOUR, toss=1), Lead(1, 2), "you or a teammate")

    def test_only_the_speaker_names_the_lead(self):
        refused(dealt(*FOUR, toss=1), Lead(3, 3), "out of turn")

    @pytest.mark.parametrize("move", [Ask(0, 1, "ruby-dragon"), Claim(0, "gold")])
    def test_nobody_plays_before_the_lead_is_named(self, move):
        refused(dealt(*FOUR), move, "first name who leads")

    def test_the_lead_is_named_only_once(self):
        refused(started(*FOUR), Lead(0, 2), "already been chosen")


class TestAsking:
    def test_on_a_hit_you_take_the_card_and_go_on(self):
        game = started(*FOUR)
        assert ask(game, 1, "ruby-dragon")
        assert ["ruby-dragon" in hand for hand in game.hands] == [True, False, False, False]
        assert game.turn == 0

    def test_on_a_miss_no_card_moves_and_the_player_asked_goes_next(self):
        game = started(*FOUR)
        before = game.hands
        assert not ask(game, 3, "ruby-dragon")
        assert (game.hands, game.turn) == (before, 3)

    def test_the_player_asked_may_then_ask_anyone_on_your_team(self):
        game = started(*FOUR)
        miss(game, 1, "silver-dragon")
        assert game.view(1).legal.ask.targets == (0, 2)
        assert ask(game, 2, "copper-dragon")

    @pytest.mark.parametrize("target", [0, 2])
    def test_you_ask_only_opponents(self, target):
        refused(started(*FOUR), Ask(0, target, "gold-dragon"), "choose an opponent")

    def test_you_must_hold_a_card_of_the_house(self):
        refused(started(*FOUR), Ask(0, 1, "iron-king"), "you hold no Iron card")

    def test_after_giving_away_your_last_card_of_a_house_you_cannot_ask_for_it(self):
        game = started(*FOUR)
        take(game, 1, low("ruby"))
        miss(game, 1, "silver-dragon")
        refused(game, Ask(1, 0, "ruby-dragon"), "you hold no Ruby card")

    def test_you_cannot_bluff_by_asking_for_a_card_that_you_hold(self):
        refused(started(*FOUR), Ask(0, 1, "ruby-king"), "already hold it")

    def test_only_the_player_on_turn_may_move(self):
        game = started(*FOUR)
        for move in (Ask(1, 0, "ruby-king"), Claim(2, "gold"), sneak(2, "emerald", 3)):
            with pytest.raises(OutOfTurnError):
                game.play(move)


class TestClaims:
    def test_a_claim_is_right_when_your_team_holds_all_six_whoever_has_which(self):
        game = started(*FOUR)
        game.play(Claim(0, "gold"))
        assert game.houses == {"gold": "dawn"}

    def test_after_a_right_claim_your_turn_goes_on(self):
        game = started(*FOUR)
        game.play(Claim(0, "gold"))
        assert game.turn == 0
        assert ask(game, 1, "ruby-dragon")

    def test_a_claim_with_even_one_card_missing_gives_the_house_away_and_ends_your_turn(self):
        game = started(*LAST_CARD)
        game.play(Claim(0, "ruby"))
        assert (game.houses, team_of(game.turn)) == ({"ruby": "dusk"}, "dusk")

    def test_you_need_no_card_of_a_house_to_claim_it(self):
        game = started(*FOUR)
        game.play(Claim(0, "sapphire"))
        assert game.houses == {"sapphire": "dawn"}


class TestSneakAttacks:
    def test_naming_every_holder_rightly_wins_the_house_and_your_turn_goes_on(self):
        game = started(*FOUR)
        game.play(sneak(0, "iron", 1, 1, 1, 3, 3, 3))
        assert (game.houses, game.turn) == ({"iron": "dawn"}, 0)

    def test_one_wrong_name_gives_the_house_away_and_ends_your_turn(self):
        game = started(*FOUR)
        game.play(sneak(0, "iron", 1, 1, 1, 3, 3, 1))
        assert (game.houses, game.turn) == ({"iron": "dusk"}, 1)

    @pytest.mark.parametrize("house", ["copper", "ruby"], ids=["a teammate", "you"])
    def test_an_attack_on_a_house_of_which_your_team_holds_a_card_is_legal_and_wrong(self, house):
        game = started(*FOUR)
        game.play(sneak(0, house, 1))
        assert game.houses == {house: "dusk"}

    @pytest.mark.parametrize("seat", [0, 2])
    def test_naming_yourself_or_a_teammate_is_illegal_not_wrong(self, seat):
        game = started(*FOUR)
        refused(game, sneak(0, "iron", 1, 1, 1, 3, 3, seat), "choose an opponent")
        assert game.houses == {}

    def test_naming_a_player_with_no_cards_is_illegal_not_wrong(self):
        game = started(*EIGHT)
        game.play(sneak(0, "silver", 1))
        refused(game, sneak(0, "iron", 1), "has no cards")

    def test_an_attack_names_a_holder_for_each_of_the_six_cards_and_no_other(self):
        game = started(*FOUR)
        refused(game, Sneak(0, "iron", dict.fromkeys(cards(court("iron")), 1)), "all six")
        extra = dict.fromkeys(cards("iron ruby-dragon"), 1)
        refused(game, Sneak(0, "iron", extra), "not a card of House Iron")

    def test_a_house_completed_by_asking_is_exposed_until_your_team_next_starts_a_turn(self):
        game = started(*FOUR)
        take(game, 1, low("ruby"))
        miss(game, 1, "silver-dragon")
        game.play(sneak(1, "ruby", 0))
        assert game.houses == {"ruby": "dusk"}


class TestDeclaring:
    @pytest.mark.parametrize(
        "move",
        [Claim(0, "gold"), Claim(0, "ruby"), sneak(0, "emerald", 3), sneak(0, "emerald", 1)],
    )
    def test_right_or_wrong_the_six_cards_leave_play(self, move):
        game = started(*FOUR)
        game.play(move)
        assert {card for hand in game.hands for card in hand} == set(CARDS) - set(cards(move.house))

    def test_a_house_that_has_been_won_cannot_be_declared_or_asked_for(self):
        game = started(*FOUR)
        game.play(Claim(0, "gold"))
        for move in (Claim(0, "gold"), sneak(0, "gold", 1), Ask(0, 1, "gold-king")):
            refused(game, move, "already been won")

    @pytest.mark.parametrize("move", [Claim(0, "gold"), sneak(0, "emerald", 3)])
    def test_you_declare_only_before_the_first_ask_of_your_turn(self, move):
        game = started(*FOUR)
        take(game, 1, "ruby-dragon")
        assert not game.view(0).can_declare
        refused(game, move, "too late")

    def test_you_may_declare_again_when_your_next_turn_starts(self):
        game = started(*FOUR)
        take(game, 1, low("ruby"))
        miss(game, 1, "silver-dragon")
        miss(game, 0, "copper-dragon")
        game.play(Claim(0, "ruby"))
        assert game.houses == {"ruby": "dawn"}

    def test_you_may_declare_several_times_before_your_first_ask(self):
        game = started(*FOUR)
        for move in (Claim(0, "gold"), sneak(0, "emerald", 3), Claim(0, "sapphire")):
            game.play(move)
        assert game.houses == {"gold": "dawn", "emerald": "dawn", "sapphire": "dawn"}

    def test_with_only_whole_houses_in_hand_you_may_and_must_declare_after_asking(self):
        game = started(*LAST_CARD)
        game.play(Claim(0, "gold"))
        take(game, 1, "ruby-dragon")
        assert game.view(0).legal.ask is None
        game.play(Claim(0, "ruby"))
        assert game.houses["ruby"] == "dawn"

    def test_when_no_opponent_has_cards_you_may_and_must_declare_after_asking(self):
        game = started(
            f"{high('ruby')} {high('gold')} copper",
            f"silver {court('iron')} ruby-dragon",
            "",
            f"emerald {court('topaz')} iron-dragon",
        )
        game.play(sneak(0, "silver", 1))
        game.play(sneak(0, "emerald", 3))
        game.play(sneak(0, "iron", 1, 1, 1, 1, 1, 3))
        game.play(Claim(0, "topaz"))  # wrong, which clears seat 3's hand
        miss(game, 0, "ruby-wizard")
        take(game, 1, "ruby-dragon")
        legal = game.view(0).legal
        assert (legal.ask, legal.sneak) == (None, None)
        game.play(Claim(0, "ruby"))
        assert game.houses["ruby"] == "dawn"

    def test_a_declaration_after_an_ask_does_not_restart_your_turn(self):
        game = started(*FOUR, standoff=2)
        repeat(game, 2)
        take(game, 1, "ruby-dragon")
        game.play(Claim(0, "gold"))
        refused(game, Claim(0, "sapphire"), "too late")


class TestPlayersWhoAreOut:
    def test_a_player_with_no_cards_cannot_be_asked(self):
        game = with_seat_1_out()
        assert game.view(0).legal.ask.targets == (3, 5, 7)
        refused(game, Ask(0, 1, "gold-king"), "has no cards")

    def test_a_player_with_no_cards_can_neither_ask_nor_declare(self):
        game = with_seat_1_out()
        miss(game, 3, "gold-king")
        assert not game.view(1).can_declare
        for move in (Ask(1, 0, "ruby-king"), Claim(1, "iron"), sneak(1, "ruby", 0)):
            refused(game, move, "out of turn")


class TestWhoseTurn:
    def test_a_right_declaration_that_empties_your_hand_passes_to_the_next_teammate(self):
        game = started(*EIGHT, lead=6)
        game.play(Claim(6, "ruby"))
        assert game.turn == 0

    def test_teammates_with_no_cards_are_passed_over(self):
        game = started(*EIGHT)
        game.play(Claim(0, "copper"))
        game.play(Claim(0, "gold"))
        assert game.turn == 4

    def test_the_teammate_s_turn_starts_afresh(self):
        game = started(*LAST_CARD)
        game.play(Claim(0, "gold"))
        take(game, 1, "ruby-dragon")
        game.play(Claim(0, "ruby"))
        view = game.view(2)
        assert (view.turn, view.can_declare, view.legal.ask is None) == (2, True, False)

    def test_with_no_teammate_left_the_turn_goes_to_the_next_player_with_cards(self):
        game = started(*EIGHT, lead=2)
        game.play(sneak(2, "iron", 3))
        for house in ("gold", "sapphire", "ruby", "copper"):
            game.play(Claim(2, house))
        assert game.turn == 5

    def test_a_wrong_declaration_passes_to_the_next_opponent_clockwise(self):
        game = started(*EIGHT, lead=2)
        game.play(Claim(2, "silver"))
        assert (game.turn, game.view(3).can_declare) == (3, True)

    def test_opponents_with_no_cards_are_passed_over(self):
        game = started(*EIGHT, lead=2)
        game.play(Claim(2, "iron"))
        assert game.turn == 5

    def test_with_no_opponent_left_a_wrong_declaration_passes_to_the_next_player(self):
        game = started(*EIGHT)
        for seat in (1, 3, 5):
            game.play(sneak(0, HOUSES[seat], seat))
        game.play(Claim(0, "topaz"))
        assert game.turn == 2

    def test_with_nobody_else_left_the_turn_comes_back_to_you(self):
        game = started(*EIGHT)
        for seat in range(1, 7):
            game.play(sneak(0, HOUSES[seat], seat) if seat % 2 else Claim(0, HOUSES[seat]))
        game.play(Claim(0, "topaz"))
        assert (game.houses["topaz"], game.turn) == ("dusk", 0)


class TestTheEnd:
    @pytest.mark.parametrize("realm", REALMS)
    def test_a_team_that_unites_a_realm_wins_at_once(self, realm):
        first, second, third, fourth = REALMS[realm]
        game = started(f"{first} {second}", "", f"{third} {fourth}", "")
        for house in REALMS[realm]:
            assert not game.over
            game.play(Claim(game.turn, house))
        assert (game.winner, game.reason, game.turn) == ("dawn", "realm", None)

    def test_a_realm_wins_also_when_its_fourth_house_comes_from_the_other_team_s_error(self):
        game = started("gold silver", "ruby topaz", "copper iron", "sapphire emerald")
        for house in ("gold", "silver", "copper"):
            game.play(Claim(game.turn, house))
        game.play(Claim(2, "ruby"))
        game.play(Claim(3, "iron"))
        assert (game.winner, game.reason) == ("dawn", "realm")

    def test_four_houses_from_both_realms_do_not_end_the_game(self):
        assert not with_only_dawn_left().over

    def test_play_goes_on_until_all_eight_are_won_and_the_team_with_more_wins(self):
        game = started(*EIGHT)
        game.play(sneak(0, "silver", 1))
        for house in ("gold", "copper", "sapphire", "ruby", "iron", "emerald", "topaz"):
            assert not game.over
            game.play(Claim(game.turn, house))
        assert list(game.houses.values()).count("dawn") == 5
        assert (game.winner, game.reason) == ("dawn", "houses")

    def test_four_houses_each_is_a_draw(self):
        game = started(*EIGHT)
        while not game.over:
            game.play(Claim(game.turn, HOUSES[game.turn]))
        assert (game.winner, game.reason) == ("draw", "houses")

    def test_nobody_moves_after_the_end(self):
        game = with_only_dawn_left()
        game.play(Claim(0, "copper"))
        game.play(Claim(0, "gold"))
        refused(game, Claim(4, "sapphire"), "already over")


class TestRepeats:
    def test_asking_for_a_card_that_has_changed_hands_is_a_repeat(self):
        game = started(*FOUR)
        take(game, 1, "ruby-dragon")
        miss(game, 1, "silver-dragon")
        assert game.view(None).repeats == 0
        miss(game, 2, "ruby-dragon")
        assert game.view(None).repeats == 1

    def test_asking_a_player_for_a_card_that_they_have_asked_for_is_a_repeat(self):
        game = started("ruby-king", "ruby-queen", "ruby-dragon", "")
        miss(game, 1, "ruby-dragon")
        assert game.view(None).repeats == 0
        miss(game, 0, "ruby-dragon")
        assert game.view(None).repeats == 1

    def test_asking_a_player_for_a_card_that_they_have_been_asked_for_is_a_repeat(self):
        game = started(*FOUR)
        miss(game, 1, "silver-dragon")
        miss(game, 0, "copper-dragon")
        assert game.view(None).repeats == 0
        miss(game, 1, "silver-dragon")
        assert game.view(None).repeats == 1

    def test_asking_a_new_player_for_the_same_card_is_no_repeat(self):
        game = started(*FOUR)
        miss(game, 1, "gold-dragon")
        miss(game, 0, "copper-dragon")
        miss(game, 3, "gold-dragon")
        assert game.view(None).repeats == 0

    def test_a_hit_can_be_a_repeat(self):
        game = started(*FOUR)
        take(game, 1, "ruby-dragon")
        miss(game, 1, "silver-dragon")
        take(game, 0, "ruby-dragon")
        assert game.view(None).repeats == 1

    def test_any_other_ask_sets_the_count_to_zero(self):
        game = started(*FOUR)
        repeat(game, 4)
        miss(game, 1, "silver-wizard")
        assert game.view(None).repeats == 0

    @pytest.mark.parametrize("house", ["gold", "ruby"], ids=["right", "wrong"])
    def test_any_declaration_sets_the_count_to_zero(self, house):
        game = started(*FOUR)
        repeat(game, 4)
        game.play(Claim(0, house))
        assert game.view(None).repeats == 0


class TestStandoffs:
    def test_twenty_repeats_in_a_row_begin_a_standoff(self):
        game = started(*FOUR)
        repeat(game, 19)
        assert not game.view(None).standoff
        repeat(game, 1)
        assert game.view(None).standoff

    def test_in_a_standoff_you_may_declare_at_any_point_of_your_own_turn(self):
        game = started(*FOUR, standoff=2)
        repeat(game, 2)
        take(game, 1, low("ruby"))
        refused(game, sneak(1, "ruby", 0), "out of turn")
        game.play(Claim(0, "ruby"))
        assert game.houses == {"ruby": "dawn"}

    def test_a_standoff_outlasts_a_new_ask_and_ends_with_the_next_declaration(self):
        game = started(*FOUR, standoff=2)
        repeat(game, 2)
        take(game, 1, "ruby-dragon")
        assert (game.view(None).repeats, game.view(None).standoff) == (0, True)
        game.play(Claim(0, "gold"))
        assert not game.view(None).standoff


class TestTheLimit:
    def test_two_hundred_repeats_in_a_row_end_the_game_and_a_tie_is_a_draw(self):
        game = started(*FOUR)
        repeat(game, 199)
        assert not game.over
        repeat(game, 1)
        assert (game.winner, game.reason) == ("draw", "limit")

    def test_the_houses_already_won_decide_it(self):
        game = started(*FOUR, limit=3)
        game.play(Claim(0, "gold"))
        repeat(game, 3)
        assert (game.winner, game.reason) == ("dawn", "limit")

    def test_the_ask_that_reaches_the_limit_takes_effect(self):
        game = started(*FOUR, limit=1)
        take(game, 1, "ruby-dragon")
        miss(game, 1, "silver-dragon")
        take(game, 0, "ruby-dragon")
        assert game.reason == "limit"
        assert "ruby-dragon" in game.hands[1]


class TestOptions:
    def test_the_defaults_are_turn_start_a_standoff_at_20_and_a_limit_of_200(self):
        assert read_rules("mind-war", {}) == Rules(declare="turn-start", standoff=20, limit=200)

    def test_under_own_turn_you_may_declare_at_any_point_of_your_turn(self):
        game = started(*FOUR, declare="own-turn")
        take(game, 1, low("ruby"))
        refused(game, sneak(1, "ruby", 0), "out of turn")
        game.play(Claim(0, "ruby"))
        game.play(sneak(0, "emerald", 3))
        assert game.houses == {"ruby": "dawn", "emerald": "dawn"}

    def test_standoff_0_turns_standoffs_off(self):
        game = started(*FOUR, standoff=0)
        repeat(game, 50)
        take(game, 1, "ruby-dragon")
        refused(game, Claim(0, "gold"), "too late")

    @pytest.mark.parametrize(("option", "least"), [("standoff", 0), ("limit", 1)])
    def test_a_count_runs_up_to_1000(self, option, least):
        for count in (least, 1000):
            assert getattr(read_rules("mind-war", {option: count}), option) == count
        for count in (least - 1, 1001):
            with pytest.raises(MalformedError, match=option):
                read_rules("mind-war", {option: count})
