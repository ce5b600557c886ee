"""Each published rule of Mind Game and each of our rulings, on a position small enough to read."""

from collections import Counter

import pytest

from mindtable.core.errors import IllegalMoveError, MalformedError, OutOfTurnError
from mindtable.mindgame import (
    Attack,
    Draw,
    Meditate,
    Pick,
    Pickup,
    Place,
    Reveal,
    Rules,
    Store,
    deal,
    load_cards,
)
from tests.mindgame.positions import (
    CARDS,
    attack,
    hand,
    last_event,
    meditate,
    memory,
    position,
)

PLAIN = ["fire", "water", "earth", "air", "life", "storm", "time", "time"]


def refused(game, move, words):
    before = game.record(), game.hands, game.chi_stack, game.view(game.turn)
    with pytest.raises(IllegalMoveError, match=words):
        game.play(move)
    assert (game.record(), game.hands, game.chi_stack, game.view(game.turn)) == before


def kinds(cards):
    return Counter(load_cards().by_id[card].kind for card in cards)


class TestTheDeck:
    def test_it_has_the_published_counts(self):
        chi, inspiration = load_cards().stacks()
        assert kinds(chi) == {"chi": 33}
        assert kinds(inspiration) == {"affinity": 10, "being": 27, "attack": 30}

    def test_chi_comes_in_zero_one_two_and_three(self):
        assert sorted(load_cards("classic").chi.values()) == [0, 1, 2, 3]

    def test_dark_and_light_are_among_the_affinities(self):
        assert {"dark", "light"} < load_cards("classic").affinities

    def test_beings_and_attacks_cost_one_two_or_three_in_many_kinds(self):
        for cards in (load_cards("classic").beings, load_cards("classic").attacks):
            assert {card.cost for card in cards.values()} == {1, 2, 3}
            assert len(cards) >= 14

    def test_beings_protect_promote_attacks_help_hinder_or_do_nothing(self):
        effects = [card.effect for card in load_cards("classic").beings.values()]
        assert any(effect.guard > 0 for effect in effects)
        assert any(effect.attack_cost < 0 for effect in effects)
        assert any(effect.chi_draw > 0 for effect in effects)
        assert any(effect.attack_cost > 0 for effect in effects)
        assert type(effects[0])() in effects

    def test_attacks_reach_hands_memories_and_beings_and_some_yourself(self):
        attacks = load_cards("classic").attacks.values()
        steps = [step for card in attacks for step in card.effect]
        assert {step.zone for step in steps} == {"hand", "memory", "being"}
        assert {"reverse", "swap"} < {step.do for step in steps}
        assert {card.target for card in attacks} == {"other", "self", "any"}

    def test_every_card_has_an_emblem_of_its_own(self):
        cards = load_cards("classic").cards
        assert len({card.emblem for card in cards}) == len(cards)


class TestSetUp:
    @pytest.mark.parametrize("players", [1, 8, 0, -2, True, "4"])
    def test_it_takes_two_to_seven_players(self, players):
        with pytest.raises(MalformedError, match="2, 3, 4, 5, 6 or 7 players"):
            deal(players)

    def test_the_two_stacks_are_shuffled_apart(self):
        one, other = (deal(2, seed=seed).record().deal for seed in (1, 2))
        assert (len(one.chi), len(one.inspiration)) == (33, 67)
        assert set(kinds(one.chi)) == {"chi"}
        assert one.chi != other.chi
        assert one.inspiration != other.inspiration

    def test_games_with_no_seed_differ(self):
        assert deal(2).record().deal != deal(2).record().deal

    @pytest.mark.parametrize("players", range(2, 8))
    def test_each_player_draws_two_chi_and_three_inspiration(self, players):
        game = deal(players, seed=1)
        assert [(len(cards), kinds(cards)["chi"]) for cards in game.hands] == [(5, 2)] * players

    def test_the_first_player_is_random(self):
        assert {deal(4, seed=seed).turn for seed in range(30)} == {0, 1, 2, 3}

    @pytest.mark.parametrize("stack", ["chi", "inspiration"])
    def test_you_see_five_cards_then_choose_the_stack_for_the_sixth(self, stack):
        game = deal(3, seed=1)
        seat, top = game.turn, getattr(game, f"{stack}_stack")[0]
        five = game.view(seat).hand
        game.play(Draw(seat, stack))
        assert Counter(game.hands[seat]) == Counter([*five, top])
        assert game.view(seat).dealt == five

    def test_any_one_card_must_start_your_memory_and_play_goes_clockwise(self):
        game = deal(3, seed=1)
        order = [(game.turn + step) % 3 for step in range(3)]
        for seat in order:
            game.play(Draw(seat, "chi"))
        refused(game, Store(order[0], None), "must start with a card")
        refused(game, Reveal(order[0]), "start your Memory")
        for seat in order:
            legal = game.view(seat).legal.store
            assert set(legal.cards) == set(game.hands[seat])
            game.play(Store(seat, legal.cards[0]))
            assert (len(game.hands[seat]), game.memories[seat]) == (5, legal.cards[:1])
        for seat in order * 2:
            assert game.turn == seat
            game.play(Reveal(seat))
        assert game.round == 3


class TestATurn:
    def test_it_is_a_meditation_an_action_or_a_revelation_and_never_a_pass(self):
        game = position("one idler", "")
        legal = game.view(0).legal
        assert all([legal.meditate, legal.actions[0].targets, legal.reveal])
        refused(game, Store(0, None), "drawing Chi")
        refused(game, Pick(0, ()), "Meditation, an Action or a Revelation")

    def test_once_declared_it_cannot_become_another(self):
        game = position("one idler", "")
        game.play(Meditate(0))
        refused(game, Place(0, "idler", 0, ("one",)), "pick up a card")
        refused(game, Reveal(0), "pick up a card")

    def test_only_the_seat_on_turn_moves(self):
        with pytest.raises(OutOfTurnError):
            position("", "").play(Meditate(1))

    @pytest.mark.parametrize("target", [-1, 2])
    def test_a_target_must_be_at_the_table(self, target):
        refused(position("one idler", ""), Place(0, "idler", target, ("one",)), "no seat")


class TestMeditation:
    def test_it_draws_the_top_chi_before_the_pick_up_is_chosen(self):
        game = position("", "", chi="three zero")
        game.play(Meditate(0))
        assert (game.view(0).hand, game.chi_stack[0]) == (("three",), "zero")

    @pytest.mark.parametrize(
        ("source", "card", "left"),
        [
            ("inspiration", "fire", ("rip air", "idler")),
            ("memory", "rip", ("air", "idler")),
            ("being", "idler", ("rip air", None)),
        ],
    )
    def test_it_picks_up_one_card_from_one_of_three_places(self, source, card, left):
        game = position("| rip air | idler", "", chi="one", inspiration="fire water")
        meditate(game, source)
        assert (hand(game), game.turn) == (f"one {card}", 1)
        assert (memory(game), game.beings[0]) == left

    def test_a_card_may_go_to_the_bottom_of_your_memory(self):
        game = position("rip | air", "", chi="one", inspiration="fire")
        meditate(game, store="rip")
        assert (hand(game), memory(game), game.turn) == ("one fire", "air rip", 1)

    @pytest.mark.parametrize(("source", "card"), [("inspiration", "fire"), ("memory", "air")])
    def test_the_card_just_picked_up_may_be_the_one_stored(self, source, card):
        game = position("| air rip", "", inspiration="fire")
        meditate(game, source, store=card)
        assert game.memories[0][-1] == card

    def test_only_a_card_in_your_hand_is_stored(self):
        game = position("| air rip", "")
        game.play(Meditate(0))
        refused(game, Pickup(0, "memory", "rip"), "no Rip in your Hand")

    def test_an_unseen_card_cannot_be_guessed_at_by_storing_it(self):
        game = position("", "", inspiration="fire")
        game.play(Meditate(0))
        for guess in ("fire", "water"):
            refused(game, Pickup(0, "inspiration", guess), "see your Inspiration card first")

    def test_the_pick_up_is_required_and_closed_places_are_refused(self):
        game = position("", "")
        game.play(Meditate(0))
        refused(game, Store(0, None), "pick up a card")
        refused(game, Pickup(0, "memory"), "Memory is empty")
        refused(game, Pickup(0, "being"), "no Being")

    def test_an_empty_chi_stack_skips_that_draw(self):
        game = position("| air", "", empty=["chi"])
        refused(game, Meditate(0), "no Chi to draw")
        game.play(Pickup(0, "memory"))
        assert (hand(game), game.turn) == ("air", 1)

    def test_an_empty_inspiration_stack_is_closed_and_not_reshuffled(self):
        game = position("| air", "", empty=["inspiration"])
        game.play(Meditate(0))
        refused(game, Pickup(0, "inspiration"), "Inspiration Stack is empty")
        assert [option.source for option in game.view(0).legal.pickup] == ["memory"]

    def test_with_nothing_to_pick_up_it_goes_on_to_storing(self):
        game = position("", "", empty=["inspiration"])
        game.play(Meditate(0))
        assert game.view(0).phase == "store"
        game = position("rip", "", empty=["chi", "inspiration"])
        game.play(Store(0, "rip"))
        assert (memory(game), game.turn) == ("rip", 1)

    def test_your_memory_is_first_in_first_out_and_open_to_you_alone(self):
        game = position("| air rip fire", "")
        meditate(game, "memory", store="air")
        assert game.view(0).memory == ("rip", "fire", "air")
        assert (game.view(1).memory, game.view(1).memory_counts) == ((), (3, 0))

    def test_hands_and_memories_have_no_size_limit(self):
        game = position("", "")
        for turn in range(25):
            meditate(game, store=game.chi_stack[0] if turn < 20 else None)
            game.play(Reveal(1))
        assert (len(game.hands[0]), len(game.memories[0])) == (30, 20)


class TestPaying:
    def test_spent_chi_is_shown_and_goes_under_the_chi_stack(self):
        game = position("one two wall", "", "")
        game.play(Place(0, "wall", 0, ("two", "one")))
        assert (hand(game), game.chi_stack[-2:]) == ("", ("two", "one"))
        assert last_event(game, None).pay == ("two", "one")

    def test_the_cost_must_be_met_in_chi_from_your_hand(self):
        game = position("one fire wall | two", "")
        refused(game, Place(0, "wall", 0, ("one",)), "costs 3 Chi, and you offer 1")
        refused(game, Place(0, "wall", 0, ("one", "two")), "no Two in your Hand")
        refused(game, Place(0, "wall", 0, ("one",) * 3), "only 1 One")
        refused(game, Place(0, "wall", 0, ("one", "fire")), "Fire is not a Chi card")

    def test_no_change_is_given(self):
        game = position("three idler", "")
        game.play(Place(0, "idler", 0, ("three",)))
        assert hand(game) == ""

    def test_at_most_three_chi_is_handed_over_so_two_twos_cannot_pay_three(self):
        game = position("two two wall", "")
        refused(game, Place(0, "wall", 0, ("two", "two")), "at most 3")
        assert game.view(0).legal.actions[0].reason == "too-little-chi"

    def test_zero_chi_pays_nothing_but_may_be_handed_over(self):
        game = position("zero one idler", "")
        refused(game, Place(0, "idler", 0, ("zero",)), "you offer 0")
        game.play(Place(0, "idler", 0, ("zero", "one")))
        assert hand(game) == ""

    def test_a_shown_affinity_saves_one_chi_and_stays_in_your_hand(self):
        game = position("two fire wall", "")
        game.play(Place(0, "wall", 0, ("two",), "fire"))
        assert (hand(game), last_event(game, 1).discount) == ("fire", "fire")

    def test_a_free_action_needs_no_chi_card(self):
        game = position("fire skim", "| air")
        attack(game, "skim", discount="fire")
        assert hand(game) == "fire air skim"

    def test_the_discount_is_one_only_and_never_automatic(self):
        game = position("one two fire water wall", "")
        refused(game, Place(0, "wall", 0, ("one",), "fire"), "costs 2")
        refused(game, Place(0, "wall", 0, ("two",)), "costs 3")
        assert game.play(Place(0, "wall", 0, ("one", "two"))).discount is None

    def test_the_discount_needs_an_affinity_in_your_hand(self):
        game = position("rip idler | fire", "")
        refused(game, Place(0, "idler", 0, (), "fire"), "no Fire in your Hand")
        refused(game, Place(0, "idler", 0, (), "rip"), "not an Affinity")

    def test_a_cost_is_printed_plus_penalties_less_discounts(self):
        game = position("two three fire snatch rip | | leech", "| | glove")
        snatch, rip = game.view(0).legal.actions
        (target,) = snatch.targets
        assert (target.printed, target.cost, target.discounted) == (1, 3, 2)
        assert [(each.seat, each.being, each.change) for each in target.changes] == [
            (0, "leech", 1),
            (1, "glove", 1),
        ]
        assert (target.cheapest.pay, target.cheapest.discount) == (("two",), "fire")
        assert rip.reason == "too-costly"
        refused(game, Attack(0, "rip", 1, ("three",), "fire"), "would cost 4")

    def test_a_cost_is_never_below_zero(self):
        game = position("skim | | fury", "| air")
        assert game.view(0).legal.actions[0].targets[0].cost == 0
        attack(game, "skim")
        assert hand(game) == "air skim"

    def test_the_cheapest_payment_shows_an_affinity_only_if_that_saves_chi(self):
        (action,) = position("three fire idler wall", "").view(0).legal.actions[:1]
        assert (action.card, action.targets[0].cheapest.discount) == ("wall", None)


class TestBeings:
    @pytest.mark.parametrize("target", [0, 1])
    def test_one_goes_before_any_player_without_one_who_cannot_refuse(self, target):
        game = position("one leech", "", "")
        game.play(Place(0, "leech", target, ("one",)))
        assert (game.beings[target], game.turn, game.view(1).phase) == ("leech", 1, "turn")

    def test_a_player_has_only_one(self):
        game = position("one leech | | idler", "| | idler")
        refused(game, Place(0, "leech", 1, ("one",)), "already stands")
        assert game.view(0).legal.actions[0].reason == "occupied"

    def test_it_acts_on_the_player_it_stands_before_who_keeps_it_on_picking_it_up(self):
        game = position("one monk", "", chi="two three")
        game.play(Place(0, "monk", 1, ("one",)))
        meditate(game, "being")
        assert game.hands == ((), ("two", "three", "monk"))

    def test_only_a_being_is_placed_and_only_an_attack_is_played(self):
        game = position("one idler snatch", "")
        refused(game, Place(0, "snatch", 0, ("one",)), "not a Being")
        refused(game, Attack(0, "idler", 1, ("one",)), "not an Attack")
        refused(game, Place(0, "monk", 0, ("one",)), "no Monk in your Hand")
        refused(game, Place(0, "dragon", 0, ("one",)), 'no card "dragon"')


class TestAttacks:
    def test_the_card_returns_to_your_hand_and_the_turn_ends(self):
        game = position("one snatch", "fire")
        attack(game, "snatch", pay="one")
        assert (game.hands, game.turn) == ((("fire", "snatch"), ()), 1)

    def test_while_it_resolves_it_is_out_of_your_hand(self):
        game = position("three rip", "fire")
        attack(game, "rip", pay="three")
        assert (hand(game), game.view(1).resolving.card) == ("", "rip")
        refused(
            position("one forget", ""), Attack(0, "forget", 0, ("one",), None, ("forget",)), "pick"
        )

    def test_a_blocked_attack_costs_its_chi_and_returns(self):
        game = position("one snatch", "fire | | decoy")
        assert game.view(0).legal.actions[0].targets[0].blocked
        assert attack(game, "snatch", pay="one").blocked
        assert (game.hands, game.chi_stack[-1]) == ((("snatch",), ("fire",)), "one")

    def test_an_attack_that_finds_nothing_costs_its_chi_and_returns(self):
        game = position("two delve", "fire")
        assert game.view(0).legal.actions[0].targets[0].futile
        attack(game, "delve", pay="two")
        assert (hand(game), game.turn) == ("delve", 1)

    def test_the_targets_being_has_its_effect_before_the_turn_ends(self):
        game = position("three rip", "fire | | calm", chi="zero two")
        attack(game, "rip", pay="three")
        assert hand(game, 1) == "fire"
        game.play(Pick(0, ("fire",)))
        assert (hand(game, 1), game.turn) == ("zero two", 1)

    def test_you_attack_yourself_only_where_the_card_says_so(self):
        game = position("one snatch flip forget", "fire")
        refused(game, Attack(0, "snatch", 0, ("one",)), "cannot be played on you")
        refused(game, Attack(0, "forget", 1, ("one",)), "can only be played on you")
        aims = {
            action.card: [target.seat for target in action.targets]
            for action in game.view(0).legal.actions
        }
        assert aims == {"snatch": [1], "flip": [0, 1], "forget": [0]}

    @pytest.mark.parametrize(("card", "stack"), [("zero", "chi"), ("dark", "inspiration")])
    def test_a_removed_card_goes_under_the_stack_of_its_kind(self, card, stack):
        game = position("zero one dark forget", "")
        attack(game, "forget", 0, "one", pick=card)
        assert getattr(game, f"{stack}_stack")[-1] == card


class TestWhatIsSeen:
    def test_sizes_beings_and_the_stack_drawn_from_are_public(self):
        game = position("one | air", "fire rip | | idler", chi="two", inspiration="water")
        meditate(game, store="one")
        view = game.view(None)
        assert (view.hand_counts, view.memory_counts) == ((2, 2), (2, 0))
        assert view.beings == (None, "idler")
        assert (view.chi_count, view.inspiration_count) == (31, 62)
        chi, pickup, store = view.events
        assert (chi.count, pickup.source, store.stored) == (1, "inspiration", True)
        assert (chi.cards, pickup.cards, store.card, view.hand) == (None, None, None, ())

    def test_only_thief_and_victim_learn_what_was_stolen(self):
        game = position("one snatch", "two", "")
        attack(game, "snatch", pay="one")
        stolen = [last_event(game, seat).outcomes[0] for seat in (0, 1, 2, None)]
        assert [outcome.cards for outcome in stolen] == [("two",), ("two",), None, None]
        assert {(outcome.count, outcome.chi) for outcome in stolen} == {(1, 0)}

    def test_what_you_were_shown_stays_in_your_view(self):
        game = position("one peek", "fire rip | air")
        shown = attack(game, "peek", pay="one")
        meditate(game, store="fire")
        assert game.view(0).events[0] == shown
        assert shown.outcomes[0].cards == ("fire", "rip")

    def test_a_pick_is_offered_whether_or_not_anything_fits(self):
        for theirs in ("fire one one", "two one one"):
            game = position("two sift", theirs)
            attack(game, "sift", pay="two")
            assert (game.view(None).phase, game.view(1).seen) == ("pick", ())

    def test_a_refusal_is_the_same_for_a_card_unseen_and_a_card_absent(self):
        for third in ("air", "life"):
            game = position("two delve", f"| fire water {third}")
            attack(game, "delve", pay="two")
            refused(game, Pick(0, ("air",)), "^there is no Air among the cards that you may pick$")


class TestRevelation:
    def test_it_shows_hand_and_memory_apart_to_everyone(self):
        game = position("one fire | rip air", "")
        game.play(Reveal(0))
        event = last_event(game, None)
        assert (event.hand, event.memory) == (("one", "fire"), ("rip", "air"))

    @pytest.mark.parametrize("players", range(2, 8))
    def test_it_wins_with_two_more_affinities_than_players(self, players):
        enough = ["dark", *PLAIN][: players + 2]
        game = position(f"{enough[0]} | {' '.join(enough[1:])}", *[""] * (players - 1))
        assert game.play(Reveal(0)).won
        assert (game.winner, game.turn, game.view(0).phase) == (0, None, "over")
        refused(game, Reveal(0), "already over")

    @pytest.mark.parametrize("players", range(2, 8))
    def test_one_short_it_costs_the_turn_and_leaves_the_cards_as_they_were(self, players):
        game = position(f"one | rip {' '.join(PLAIN[: players + 1])}", *[""] * (players - 1))
        before = game.hands, game.memories
        assert not game.play(Reveal(0)).won
        assert (game.hands, game.memories, game.turn) == (*before, 1)

    def test_more_than_enough_wins_too(self):
        assert position(" ".join(PLAIN), "").play(Reveal(0)).won

    @pytest.mark.parametrize("clash", ["dark light |", "dark | light", "| light dark"])
    def test_dark_with_light_cannot_win_wherever_they_lie(self, clash):
        game = position(f"{' '.join(PLAIN)} {clash}", "")
        assert (game.view(0).clash, game.view(0).legal.reveal.wins) == (True, False)
        assert (game.play(Reveal(0)).clash, game.winner) == (True, None)

    def test_a_card_sheds_the_clash(self):
        game = position("dark light fire water air forget", "")
        attack(game, "forget", 0, discount="fire", pick="dark")
        game.play(Reveal(1))
        assert game.play(Reveal(0)).won

    def test_only_your_own_revelation_wins(self):
        game = position("one peek", " ".join(PLAIN))
        attack(game, "peek", pay="one")
        meditate(game)
        assert game.winner is None


@pytest.mark.parametrize(("limit", "winner"), [(2, "draw"), (3, None), (0, None)])
def test_the_round_limit_ends_a_game_as_a_draw(limit, winner):
    game = position("", "", rules=Rules(round_limit=limit, cards=CARDS))
    for seat in (0, 1, 0, 1):
        game.play(Reveal(seat))
    assert (game.winner, Rules().round_limit) == (winner, 200)
