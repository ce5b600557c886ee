"""Learners' games with positions that are easy to explain wrongly."""

from functools import cache
from itertools import pairwise
from pathlib import Path

import pytest

from mindtable import mindwar
from mindtable.mindwar import Ask, Odds, Sneak
from tests.mindwar.coach.checkers import sure_asks
from tests.mindwar.coach.judging import COACH, hint_for, verdict_on
from tests.support.checking import SLIPS


@cache
def case(number):
    return mindwar.load(Path(__file__).parents[1] / f"cases/coach-war-{number}.json")


def verdict_at(number, move):
    return verdict_on(mindwar.replay(case(number), move - 1), case(number).moves[move - 1])


def test_a_hit_is_not_said_to_complete_a_house_that_is_far_from_whole():
    assert "complete" not in verdict_at(1, 62).why


@pytest.mark.parametrize(("number", "moves"), [(1, (98, 99)), (4, range(124, 135))])
def test_sure_hits_are_not_marked_down(number, moves):
    for move in moves:
        verdict = verdict_at(number, move)
        assert (verdict.chance, verdict.verdict in SLIPS) == (1, False)
        assert verdict.why.startswith("A sure hit.")


@pytest.mark.parametrize(("number", "move"), [(1, 100), (2, 83)])
def test_an_ask_that_cannot_hit_is_a_slip_and_cites_the_miss_that_shows_it(number, move):
    verdict = verdict_at(number, move)
    assert verdict.verdict in SLIPS
    assert (verdict.reasons[0].kind, verdict.reasons[0].clues) == ("cannot-hit", (81,))


def test_a_game_with_several_hopeless_asks_scores_badly_and_has_lessons():
    review = mindwar.review(case(1), seat=1)
    hopeless = [it for it in review.moves if it.chance == 0 and it.verdict in SLIPS]
    assert len(hopeless) >= 2
    assert all(it.headline for it in hopeless)
    assert review.accuracy[1] < 80


def test_a_long_shot_is_not_advised():
    game = mindwar.replay(case(3), 36)
    hint = hint_for(game)
    assert not isinstance(hint.move, Sneak)
    assert verdict_at(3, 37).best_chance > 0.1


def test_a_sure_hit_is_named_with_the_player_to_ask():
    verdict, hint = verdict_at(3, 41), hint_for(mindwar.replay(case(3), 40))
    assert verdict.why.startswith("This cannot hit")
    for why in (verdict.why, hint.why):
        assert "would be a sure hit" not in why


def test_a_gamble_has_one_figure():
    verdict = verdict_at(3, 57)
    assert "right is 5%" in verdict.why
    assert verdict.why.count("%") == 1 + (verdict.verdict in SLIPS and verdict.best_chance < 1)
    assert not any("5%," in it.why for it in COACH.course(case(3))[1] if it.number == 57)


def test_a_miss_is_never_told_as_a_gain_for_its_own_team():
    record = case(5)
    chart, points = COACH.course(record)
    events = mindwar.replay(record).view(None).events
    assert 115 not in [it.number for it in points]
    for point in points:
        if not getattr(event := events[point.number - 1], "hit", True):
            before, after = [*pairwise(chart.lines[event.seat % 2].values)][point.number - 1]
            assert after < before


def test_hints_seldom_pass_over_a_sure_hit_and_then_say_why():
    chances, passed = 0, []
    for at in range(1, len(case(4).moves), 3):
        game = mindwar.replay(case(4), at)
        if sure_asks(game, game.turn):
            chances, hint = chances + 1, hint_for(game)
            if isinstance(hint.move, Ask) and Odds(game.view(game.turn)).chance(hint.move) < 1:
                passed.append(hint)
    assert len(passed) < chances / 3
    assert all(hint.reasons and hint.reasons[0].text for hint in passed)


def test_a_certainty_is_proved_by_moves_and_not_by_itself():
    record, proofs = case(2), 0
    for number, move in enumerate(record.moves, 1):
        game = mindwar.replay(record, number - 1)
        if move in sure_asks(game, move.seat):
            verdict = verdict_on(game, move)
            assert "stall" not in verdict.why
            if verdict.reasons[0].kind == "sure":
                proofs += 1
                assert verdict.reasons[0].clues or sum(map(bool, game.hands)) == 2
    assert proofs > 5
