"""Learners' games with positions that are easy to explain wrongly."""

from functools import cache

import pytest

from mindtable import mindgame
from tests.mindgame.coach.careless import CASES
from tests.mindgame.coach.judging import hint_for, verdict_on
from tests.mindgame.positions import position
from tests.support.checking import SLIPS
from tests.support.effort import by_effort


@cache
def case(name):
    return mindgame.load(CASES / f"{name}.json")


def verdict_at(number, move):
    record = case(f"coach-game-{number}")
    return verdict_on(mindgame.replay(record, move - 1), record.moves[move - 1])


def test_a_blocked_attack_is_not_praised_for_its_text():
    verdict = verdict_at(1, 39)
    assert verdict.reasons[0].kind == "blocked"
    assert "Muse" in verdict.why
    assert "says" not in verdict.reasons[0].text


def test_a_name_that_comes_after_a_likely_miss_is_not_promised():
    own = verdict_at(2, 84).reasons[0]
    assert own.kind == "odds"
    assert own.facts["chance"] < 0.5
    assert "Light" not in own.text


def test_the_advice_is_not_the_move_played():
    verdict = verdict_at(2, 130)
    assert verdict.verdict not in SLIPS or verdict.best != verdict.played
    assert "pick up Two Chi from Memory and store Sentinel" not in verdict.why


def test_a_pick_up_that_changes_nothing_is_a_slip():
    verdict = verdict_at(2, 39)
    assert (verdict.verdict in SLIPS, verdict.reasons[0].kind) == (True, "nothing-new")


def test_an_action_that_can_be_paid_for_is_not_denied():
    view = mindgame.replay(case("coach-game-3"), 18).view(0)
    assert any(action.targets for action in view.legal.actions)
    assert verdict_at(3, 19).reasons[0].facts.get("how") != "no-action"


@pytest.mark.parametrize(("move", "card"), [(17, "Air"), (26, "Epiphany")])
def test_a_quiet_move_has_a_reason_that_names_its_card(move, card):
    assert card in verdict_at(4, move).reasons[0].text


def test_a_pick_up_is_faulted_for_the_chance_that_it_passes_up():
    assert verdict_at(4, 49).reasons[0].facts == {"how": "chance"}
    game = position("fire water | air | muse", "two | zero")
    game.play(mindgame.Meditate(0))
    verdict = verdict_on(game, mindgame.Pickup(0, "being"))
    assert verdict.verdict in SLIPS
    assert verdict.reasons[0].facts == {"how": "chance"}


def test_a_hand_that_was_seen_with_two_affinities_still_has_one_after_a_store():
    game = mindgame.replay(case("counting"), 18)
    verdict = verdict_on(game, mindgame.Attack(0, "rip", 1, ("two-chi",)))
    assert verdict.reasons[0].facts == {"chance": 1}
    for seed in range(30):
        imagined = mindgame.imagine(game.view(0), seed=seed)
        assert game.rules.cards.affinities & {*imagined.hands[1]}


@pytest.mark.parametrize(("move", "counted"), [(52, 0.56), (82, 0.5)])
def test_the_odds_of_a_draw_allow_for_the_cards_that_the_player_put_under(move, counted):
    record = case("counting")
    game = mindgame.replay(record, move - 1)
    own = verdict_on(game, record.moves[move - 1]).reasons[0]
    assert own.facts["chance"] == pytest.approx(counted, abs=0.07)
    view = game.view(0, legal=False)
    stacks = [mindgame.imagine(view, seed=seed).inspiration_stack for seed in range(20)]
    fixed = [at for at, cards in enumerate(zip(*stacks, strict=True)) if len({*cards}) == 1]
    assert len(fixed) >= 6
    assert all(stacks[0][at] == game.inspiration_stack[at] for at in fixed)


def test_a_rival_with_one_unseen_card_is_never_imagined_with_two_affinities():
    record = case("one-unseen")
    game = mindgame.replay(record, 44)
    assert verdict_on(game, record.moves[44]).reasons[0].facts["chance"] <= 2 / 6
    imagined = [mindgame.imagine(game.view(0), seed=seed) for seed in range(40)]
    assert {it.view(1).held for it in imagined} == {0, 1}


def test_storing_the_only_steal_is_told_with_its_cost():
    why = verdict_at(4, 31).why
    assert "Inquest" in why
    assert "cannot be used" in why
    assert "decoy" not in why


def test_a_set_without_dark_and_light_has_hints_and_verdicts():
    record = case("no-clash")
    assert not {"dark", "light"} & record.rules.cards.by_id.keys()
    for at in range(0, len(record.moves), by_effort(4, 1)):
        game = mindgame.replay(record, at)
        said = (*hint_for(game).reasons, *verdict_on(game, record.moves[at]).reasons)
        assert "clash" not in [it.kind for it in said]
